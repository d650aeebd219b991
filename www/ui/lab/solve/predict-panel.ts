import { css, html, nothing, type TemplateResult } from "lit";
import { distance, length } from "../../../base/maths/vector.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import type { VectorInput } from "../../../engine/types.ts";
import type { GuessPart } from "../../../model/document/commands/prediction.ts";
import { guessField } from "../../../model/document/fields.ts";
import { inertiaOf, pivotOf } from "../../../model/document/mechanisms.ts";
import { predictNext, revealOutcome } from "../../../model/lab/intents.ts";
import {
  type Contact,
  type Encounter,
  hasLever,
  involvesSpin,
  isAlongX,
  isHidden,
} from "../../../model/quantities/encounter.ts";
import { type Answer, answersTo, overallGrade } from "../../../model/shown/verdict.ts";
import { polarChoice, symbolField } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { labFrameNote } from "../../widgets/notes.ts";
import { richText, symbol } from "../../widgets/rich-text.ts";
import { tableRow } from "../../widgets/tables.ts";
import { outcomeSwitch } from "../measure/results.ts";

const MOST_CONTACTS_LISTED = 8;

/** What to think about after a wrong answer. */
function hintFor(encounter: Encounter): MessageKey {
  const { contacts, movers } = encounter;
  if (movers.some(({ isPivoted }) => isPivoted)) return "predict.hint.pivot";
  if (hasLever(encounter)) return "predict.hint.rod";
  if (contacts.some(({ stuck }) => stuck)) return "predict.hint.stuck";
  if (contacts.some(({ friction }) => friction > 0)) return "predict.hint.rough";
  const obstacles = contacts.filter(({ isObstacle }) => isObstacle).length;
  if (contacts.length === 1) return obstacles ? "predict.hint.obstacle" : "predict.hint.pair";
  return obstacles || movers.length === 1 ? "predict.hint.mixed" : "predict.hint.several";
}

export class PredictPanel extends LabElement {
  static override styles =
    css`.fields { grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr)); align-items: start; }`;

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const { asked } = lab.shown;
    const isOn = lab.doc.predict === true;
    return html`<div class="stack">
      <p>${say("predict.text")}</p>
      <div class="columns">${outcomeSwitch(lab)} ${asked ? polarChoice(lab) : nothing}</div>
      ${asked ? this.#exercise(asked) : nothing}
      ${isOn && !asked && !lab.playback.isSearching ? html`<p class="hint">${say("predict.nothing")}</p>` : nothing}
    </div>`;
  }

  #exercise(asked: Encounter): TemplateResult {
    const { lab, say } = this;
    const answers = answersTo(asked, lab.doc);
    const isAsking = isHidden(asked);
    const act = (): void => lab.attempt(() => (isAsking ? revealOutcome(lab) : predictNext(lab)));
    return html`<div>
        <h2>${lab.words.eventTitle(asked)}</h2>
        ${labFrameNote(lab)}
        ${asked.contacts.slice(0, MOST_CONTACTS_LISTED).map((contact) => this.#contact(contact, asked.energySupplied))}
        ${hasLever(asked) ? this.#places(asked) : nothing}
      </div>
      ${answers.map((answer) => this.#disc(asked, answer, isAsking ? this.#fields(asked, answer) : this.#comparison(answer)))}
      <p role="status">${this.#verdict(asked, answers)}</p>
      <div class="row"><button class="primary" @click=${act}>${say(isAsking ? "predict.reveal" : "predict.next")}</button></div>`;
  }

  /** With a rod or a pivot, the outcome depends on where the blow falls. */
  #places({ contacts, movers }: Encounter): TemplateResult[] {
    const { words, doc } = this.lab;
    const pivots = movers.flatMap(({ id }) => pivotOf(doc.scene, id) ?? []);
    const line = (key: MessageKey, point: VectorInput): TemplateResult =>
      html`<p>${words.translate(key)}${words.translate("text.colon")} ${words.vector(point)} m</p>`;
    return [
      ...contacts
        .slice(0, MOST_CONTACTS_LISTED)
        .flatMap(({ point, obstacleVelocity }) => [
          line("solution.contact", point),
          ...(length(obstacleVelocity) > 0
            ? [html`<p>${symbol("w")} = ${words.vector(obstacleVelocity)} m/s</p>`]
            : []),
        ]),
      ...pivots.map(({ at }) => line("edit.addPivot", at)),
    ];
  }

  #contact(contact: Contact, energy: number): TemplateResult {
    const { words } = this.lab;
    const isBurst = contact.kind === "burst";
    const { numbers } = words;
    const roughness = html`${numbers.separator} ${symbol("μ")} = ${numbers.given(contact.friction)}${numbers.separator}
      ${symbol("β")} = ${numbers.given(contact.tangentialRestitution)}`;
    const bounce = html`${symbol(words.epsilon)} = ${numbers.given(contact.restitution)}${contact.friction > 0 ? roughness : nothing}`;
    const given = isBurst
      ? html`${symbol("E")} = ${numbers.given(energy)} J`
      : contact.stuck
        ? words.translate("predict.stick")
        : bounce;
    const normal = html`${words.numbers.separator} ${symbol("n")} = ${words.vector(contact.normal)}`;
    const names = { first: words.bodyTitle(contact.a.id), second: words.partnerTitle(contact) };
    return html`<p>${words.translate(isBurst ? "predict.burst" : "predict.contact", names)}
      ${given}${words.isOnLine ? nothing : normal}</p>`;
  }

  #disc(asked: Encounter, { mover }: Answer, rest: unknown): TemplateResult {
    const { words } = this.lab;
    const { id, mass, before, spin, radius, inertiaFactor } = mover;
    const given = (letter: string, value: number, unit: string): TemplateResult =>
      html`${words.numbers.separator} ${symbol(words.symbol(letter, id))} = ${words.numbers.given(value)}${unit}`;
    const turning = [
      given("ω", spin.before, " rad/s"),
      hasLever(asked)
        ? [
            given("I", inertiaOf(mover), " kg·m²"),
            html`${words.numbers.separator} ${symbol(words.symbol("r", id))} = ${words.vector(mover.position)} m`,
          ]
        : [given("R", radius, " m"), given("k", inertiaFactor, "")],
    ];
    return html`<section>
      <h2>${words.bodyTitle(id)}</h2>
      <p>
        ${symbol(words.symbol("m", id))} = ${words.numbers.given(mass)} kg${words.numbers.separator}
        ${symbol(words.symbol("u", id))} = ${words.givenVelocity(before)}${involvesSpin(asked) ? turning : nothing}
      </p>
      ${rest}
    </section>`;
  }

  #fields(asked: Encounter, { mover: { id } }: Answer): TemplateResult {
    const { lab } = this;
    const { words } = lab;
    const owner = words.translate("legend.guess");
    const field = (part: GuessPart, name: string, placeholder?: string): TemplateResult =>
      symbolField(lab, guessField(id, part), owner, name, { placeholder, isAnswer: true });
    const along = (axis: "x" | "y"): string => words.symbol("v", id, words.isOnLine ? "" : axis);
    const zero = isAlongX(asked) ? "0" : undefined;
    const fields = words.isPolar
      ? [field("speed", words.symbol("v", id)), field("angle", words.symbol("β", id), zero)]
      : [field("x", along("x")), words.isOnLine && zero ? nothing : field("y", along("y"), zero)];
    return html`<div class="fields">${fields}</div>`;
  }

  #comparison({ mover: { after }, guess, grade }: Answer): unknown {
    const { words } = this.lab;
    if (!after || !grade) return nothing;
    const row = (key: MessageKey, text: unknown): TemplateResult => tableRow(this.say(key), [text]);
    return html`<table class="results">
      ${row("legend.guess", guess ? words.directed(guess, "m/s") : this.say("predict.noAnswer"))}
      ${row("predict.outcome", html`<span class="after">${words.directed(after, "m/s")}</span>`)}
      ${guess ? row("predict.error", `${words.quantity(distance(guess, after), length(after))} m/s`) : nothing}
    </table>`;
  }

  #verdict(asked: Encounter, answers: readonly Answer[]): unknown {
    const { say } = this;
    const grade = overallGrade(answers);
    if (!grade) return nothing;
    const isWrong = answers.some((answer) => answer.grade === "wrong");
    return richText([say(`predict.${grade}`), isWrong ? say(hintFor(asked)) : ""].join(" ").trim());
  }
}

defineTag("carom-predict", PredictPanel);
