import { html, nothing, type TemplateResult } from "lit";
import { amended, replaced } from "../../../base/maths/lists.ts";
import { asUnit } from "../../../base/text/units.ts";
import {
  GIVEN_DATA,
  GIVEN_FORMS,
  type Instrument,
  RANGES,
} from "../../../model/activity/format.ts";
import { columnsIn, DETECTOR, instrumentFor, RULER } from "../../../model/activity/instruments.ts";
import { withGivenData } from "../../../model/activity/new-question.ts";
import { MOST_INSTRUMENTS, TRIAL_FITS, VIEW_RANGE } from "../../../model/format/names.ts";
import type { Setup, TrialTable } from "../../../model/format/setup.ts";
import { GATE_LETTERS } from "../../../model/quantities/photogates.ts";
import { choice } from "../../widgets/controls.ts";
import { defineTag } from "../../widgets/element.ts";
import { StepSection } from "./base.ts";
import "../../widgets/own-columns.ts";

/** A step's instruments and their scatter, the data that it gives, and its table of trials. */
export class MeasuringEditor extends StepSection {
  #setUp(changes: Setup): void {
    this.edit({ setup: amended(this.question.setup, changes) });
  }

  #places(kind: "gates" | "detectors"): TemplateResult {
    const { setup, experiment } = this.question;
    const places = setup[kind] ?? [];
    const set = (to: readonly number[]): void =>
      this.edit({
        setup: amended(setup, { [kind]: to.length > 0 ? to : undefined }),
        experiment: experiment || to.length > 0,
      });
    const box = (letter: string, at: number): TemplateResult =>
      this.smallBox(letter, {
        ...{
          label: `${this.say(`tools.${kind}`)} ${letter}`,
          value: places[at],
          unit: "m",
          limits: VIEW_RANGE,
        },
        apply: (x) => set(at < places.length ? replaced(places, at, x) : [...places, x]),
        clear: () => set(places.slice(0, at)),
      });
    return html`<div class="quantity"><p>${this.say(`tools.${kind}`)} <span class="hint">x (m)</span></p>
      ${GATE_LETTERS.slice(0, Math.min(places.length + 1, MOST_INSTRUMENTS)).map(box)}</div>`;
  }

  #instrument(name: string): TemplateResult {
    const { instruments = [] } = this.question;
    const isTool = name === DETECTOR || name === RULER;
    const title = isTool
      ? this.say(name === RULER ? "tools.ruler" : "desk.positions")
      : this.words.title(name);
    const own = instrumentFor(this.question, name) ?? { name };
    const set = (changes: Partial<Instrument>): void => {
      const all = [
        ...instruments.filter((each) => each.name !== name && this.#names.includes(each.name)),
        amended(own, changes),
      ];
      const kept = all.filter(({ scatter, resolution }) => scatter || resolution);
      this.edit({ instruments: kept[0] && kept });
    };
    const box = (key: "scatter" | "resolution"): TemplateResult =>
      this.smallBox(this.say(`desk.${key}`), {
        ...{
          label: this.say.labelled(title, `${this.say(`desk.${key}`)}`),
          value: own[key],
          limits: RANGES.within,
        },
        unit: isTool ? "m" : asUnit(this.words.unit(name)),
        apply: (value) => set({ [key]: value }),
        clear: () => set({ [key]: undefined }),
      });
    return html`<div class="quantity">${isTool ? html`<p>${title} <span class="hint">(m)</span></p>` : this.nameOf(name)}
      <div class="row">${box("scatter")} ${box("resolution")}</div></div>`;
  }

  /** Those that have a scatter stay, so that it can be taken off. */
  get #names(): string[] {
    const { readings = [], shows = [], setup, given, instruments = [] } = this.question;
    const tools = [
      (setup.detectors || given?.of === "positions") && DETECTOR,
      shows.includes(RULER) && RULER,
    ];
    return [
      ...new Set([
        ...readings,
        ...tools.filter((name) => typeof name === "string"),
        ...instruments.map(({ name }) => name),
      ]),
    ];
  }

  #given(): TemplateResult {
    const { question, say } = this;
    const { given, setup } = question;
    const sources = this.options(["none", ...GIVEN_DATA], (each) => `desk.give.${each}`);
    const give = (of: (typeof sources)[number][0]): void =>
      this.onEdit(
        withGivenData(question, of === "none" ? undefined : { as: given?.as ?? "graph", of }),
      );
    const source = this.field(
      say("desk.give"),
      choice(say("desk.give"), sources, given?.of ?? "none", give),
    );
    if (!given) return source;
    const set = (changes: Partial<typeof given>): void =>
      this.edit({ given: amended(given, changes) });
    const form = choice(
      say("desk.give.as"),
      this.options(GIVEN_FORMS, (each) => `desk.give.${each}`),
      given.as,
      (as) => set({ as }),
    );
    const box = (key: "until" | "every"): TemplateResult =>
      this.numberBox({
        label: say(`desk.${key}`),
        value: given[key],
        unit: "s",
        limits: RANGES.time,
        apply: (value) => set({ [key]: value }),
      });
    return html`${source}<div class="row ends">${this.field(say("desk.give.as"), form)} ${given.of === "positions" && !setup.measured ? [box("until"), box("every")] : nothing}</div>`;
  }

  #table(): unknown {
    const { setup, shows, given } = this.question;
    if (!shows?.includes("trials") && given?.of !== "trials") return nothing;
    const { own = [], fit = "line" } = setup.trialTable ?? {};
    const set = (changes: TrialTable): void =>
      this.#setUp({ trialTable: { ...setup.trialTable, ...changes } });
    const fits = choice(
      this.say("fit.title"),
      this.options(TRIAL_FITS, (each) => `fit.${each}`),
      fit,
      (fit) => set({ fit }),
    );
    return html`<h3>${this.say("shows.trials")}</h3>
      <carom-own-columns .language=${this.language} .columns=${columnsIn([], this.words)} .own=${own} .onChange=${(own: TrialTable["own"]) => set({ own })}></carom-own-columns>
      ${this.field(this.say("fit.title"), fits)}`;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <div>${this.#places("gates")} ${this.#places("detectors")} ${this.#names.map((name) => this.#instrument(name))}</div>
      <p class="hint">${this.say("desk.scatterHint")}</p> ${this.#given()} ${this.#table()}
    </div>`;
  }
}

defineTag("carom-measuring-editor", MeasuringEditor);
