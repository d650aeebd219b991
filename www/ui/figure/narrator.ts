import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Agent } from "../../model/lab/lab.ts";
import { readingTexts } from "../../model/lab/reading-texts.ts";
import type { Encounter, Mover } from "../../model/quantities/encounter.ts";
import type { Wording } from "../../model/quantities/wording.ts";
import type { Shown } from "../../model/shown/shown.ts";
import { defineTag, LabElement } from "../widgets/element.ts";
import { table, tableRow } from "../widgets/tables.ts";
import { massText } from "./describe.ts";

const MOST_ROWS = 30;
const MOST_DISCS_TOLD = 4;
/** About as long as one sentence takes to hear. */
const QUIET_MS = 5000;
/** A slider that has stood still for so long has settled. */
const SETTLED_MS = 600;
const SPOKEN_DIGITS = 2;
const COLUMNS = [
  ["slider.position", "m"],
  ["legend.velocity", "m/s"],
  ["slider.radius", "m"],
  ["slider.mass", "kg"],
] as const;
/** Each is there only if some body has a use for it. */
const LEVER_COLUMNS = [
  ["edit.length", "m"],
  ["edit.rodAngle", "°"],
  ["narrator.pivot", "m"],
] as const;

/** What a screen reader gets in place of the figure: a table, and a sentence for each impact or change. */
export class Narrator extends LabElement {
  /** A sentence holds only for its own run, and only once its impact has happened. */
  #said: { sentence: string; runNumber: number; time: number } | undefined;
  /** What the table was last written from. Each document has its own words. */
  #tabled: { shown: Shown; words: Wording } | undefined;
  #untold = 0;
  #quiet: ReturnType<typeof setTimeout> | undefined;

  /** While time runs, collisions that come too fast are counted, and only the last is told. */
  override connectedCallback(): void {
    super.connectedCallback();
    const onCollisions = (_: unknown, count: number): void => {
      this.#untold += count;
      if (this.#quiet === undefined || !this.lab.playback.isPlaying) this.#speak();
    };
    this.lab.events.on("collisions", onCollisions, this.life);
    let { runNumber } = this.lab.playback;
    let settling: ReturnType<typeof setTimeout> | undefined;
    const onDocument = (agent: Agent): void => {
      if (runNumber === this.lab.playback.runNumber) return;
      runNumber = this.lab.playback.runNumber;
      clearTimeout(settling);
      if (agent === "user") settling = setTimeout(() => this.#tellOutcome(), SETTLED_MS);
    };
    this.lab.events.on("document", onDocument, this.life);
    this.life.addEventListener("abort", () => {
      clearTimeout(settling);
      this.#untold = 0;
      this.#speak();
    });
  }

  /** A table that changes while it is being read cannot be read. */
  protected override onFrame(): void {
    if (!this.lab.playback.isPlaying) super.onFrame();
  }

  #speak(): void {
    const count = this.#untold;
    this.#untold = 0;
    clearTimeout(this.#quiet);
    this.#quiet = count > 0 ? setTimeout(() => this.#speak(), QUIET_MS) : undefined;
    const latest = count > 0 ? this.lab.shown.seenImpact(this.lab.shown.latest) : undefined;
    if (!latest) return;
    const others =
      count > latest.indices.length ? this.say("narrator.many", { count: String(count) }) : "";
    this.#tell([others, ...this.#sentencesOn(latest)], latest.time);
  }

  /** What a change has led to, once a slider has been left alone. */
  #tellOutcome(): void {
    const { shown, playback, doc } = this.lab;
    // A worded problem tells its own answers.
    if (playback.isPlaying || doc.worded) return;
    const encounter = shown.isForecast ? shown.seenEncounter : undefined;
    const isTold = encounter?.kind !== "parting" && encounter?.movers[0].after;
    const readings = readingTexts(this.lab).filter(([, text]) => /\d/.test(text));
    this.#tell(
      [
        ...readings.map(([title, text]) => `${this.say.labelled(title, text)}.`),
        ...(encounter && isTold ? this.#sentencesOn(encounter) : []),
      ],
      0,
    );
  }

  #sentencesOn({ contacts: [contact], time, movers }: Encounter): string[] {
    const words = this.lab.words.rounded(SPOKEN_DIGITS);
    const leaving = ({ id, after, spin, isRod, isPivoted }: Mover): string => {
      if (!after) return "";
      return words.translate(isRod || isPivoted ? "narrator.turns" : "narrator.leaves", {
        body: words.bodyTitle(id),
        velocity: words.directed(after, "m/s"),
        spin: words.quantity(spin.after ?? NaN),
      });
    };
    const meeting = this.say(
      contact.kind === "impact" ? "narrator.hit" : `narrator.${contact.kind}`,
      {
        time: words.quantity(time),
        body: words.bodyTitle(contact.a.id),
        partner: words.partnerTitle(contact),
      },
    );
    return [meeting, ...movers.slice(0, MOST_DISCS_TOLD).map(leaving)];
  }

  #tell(sentences: readonly string[], time: number): void {
    const { runNumber } = this.lab.playback;
    this.#said = { sentence: sentences.join(" ").trim(), runNumber, time };
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { playback, shown } = this.lab;
    const said = this.#said;
    if (said?.runNumber !== playback.runNumber || !shown.isOpen(said.time)) this.#said = undefined;
  }

  #table(): unknown {
    const { shown, words, playback, building } = this.lab;
    const isBusy = playback.isPlaying || playback.isSeeking || building;
    if (words === this.#tabled?.words && (isBusy || shown === this.#tabled.shown)) return noChange;
    this.#tabled = { shown, words };
    const { translate, numbers } = words;
    const bodies = shown.bodies(MOST_ROWS);
    if (bodies.length === 0) return nothing;
    const counts = { shown: String(bodies.length), count: String(shown.count) };
    const levers = bodies.map((_, body) => shown.leverOf(body));
    const leverCells = levers.map(({ length, tilt, pivot }) => [
      length === undefined ? undefined : numbers.given(length),
      tilt === undefined ? undefined : words.quantity(tilt, 360),
      pivot && words.vector(pivot),
    ]);
    const isUsed = (_: unknown, column: number): boolean => leverCells.some((row) => row[column]);
    const rows = bodies.map(({ position, velocity, radius }, body) =>
      tableRow(words.bodyTitle(body), [
        words.vector(position),
        words.directed(velocity),
        numbers.given(radius),
        shown.masses[body] ? massText(this.lab, body) : translate("narrator.fixed"),
        ...(leverCells[body] ?? []).filter(isUsed).map((text) => text ?? "–"),
      ]),
    );
    const headings = [...COLUMNS, ...LEVER_COLUMNS.filter(isUsed)].map(
      ([key, unit]) => `${translate(key)} (${unit})`,
    );
    const caption = translate("narrator.scene", { time: words.time(shown.time), ...counts });
    return table([translate("narrator.body"), ...headings], rows, caption);
  }

  protected override render(): TemplateResult {
    return html`<div class="visually-hidden">
      <p aria-live="polite" aria-atomic="true">${this.#said?.sentence}</p>
      ${this.#table()}
    </div>`;
  }
}

defineTag("carom-narrator", Narrator);
