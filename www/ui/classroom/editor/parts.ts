import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { amended, movedUp, replaced, without } from "../../../base/maths/lists.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { asUnit } from "../../../base/text/units.ts";
import {
  type ChoicePart,
  isChoice,
  isNumber,
  LIMITS,
  type NumberPart,
  type Part,
  type Quantity,
  RANGES,
} from "../../../model/activity/format.ts";
import { columnsIn } from "../../../model/activity/instruments.ts";
import { degreesAllowed } from "../../../model/activity/marking/tolerance.ts";
import { newPart, withParts, withQuantities } from "../../../model/activity/new-question.ts";
import {
  type Challenge,
  type Goal,
  goalOn,
  MOST_GOALS,
} from "../../../model/activity/parts/challenge.ts";
import { kindOf, PART_KINDS } from "../../../model/activity/parts/index.ts";
import type { NumberControl } from "../../../model/activity/parts/kind.ts";
import { isSlope, type Slope } from "../../../model/activity/parts/slope.ts";
import { LONGEST_TEXT } from "../../../model/format/names.ts";
import { plainHeading } from "../../../model/quantities/headings.ts";
import { iconButton, labelledChoice, menu, tickBox, typedIn } from "../../widgets/controls.ts";
import { defineTag, reactive } from "../../widgets/element.ts";
import { richText } from "../../widgets/rich-text.ts";
import { StepSection } from "./base.ts";

type Setter = (changes: object, gesture?: string) => void;

const MARKS: NumberControl = { key: "marks", label: "desk.marks", limits: RANGES.marks };

/** A step's parts. The kind of each says which of these controls it has. */
export class PartsEditor extends StepSection {
  @reactive accessor isPractice!: boolean;

  get #askable(): string[] {
    return [...this.outcomes, ...this.template.inputs.map(({ name }) => name)];
  }

  #setParts(parts: readonly Part[]): void {
    this.onEdit(withParts(this.question, parts));
  }

  /** An input may be asked for as whatever gives some outcome, and the engine then finds it. */
  #goalOfInput(name: string): unknown {
    const { template, words } = this;
    const { solves } = template.quantity(name) ?? {};
    const [first] = this.outcomes;
    const set = (to: Quantity["solves"]): void =>
      this.onEdit(withQuantities(this.question, [name], { solves: to, range: undefined }));
    const aim = (outcome: string): void => set({ outcome, value: goalOn(template, outcome).value });
    if (!template.input(name) || !first) return nothing;
    const tick = tickBox(this.say("desk.solves"), Boolean(solves), (isOn) =>
      isOn ? aim(first) : set(undefined),
    );
    if (!solves) return tick;
    const unit = words.unit(solves.outcome);
    return html`${tick}<div class="row">${this.quantityChoice(this.say("desk.goal"), this.outcomes, solves.outcome, aim)}
      ${this.smallBox("=", { label: this.say("desk.goal.value"), value: solves.value, unit: asUnit(unit), apply: (value) => set({ ...solves, value }) })} ${unit}</div>`;
  }

  #quantity(part: NumberPart, at: number): TemplateResult {
    const { words } = this;
    const ask = (asks: string): void =>
      this.#setParts(replaced(this.question.parts, at, { ...part, asks } as Part));
    const changes = Object.entries(this.template.quantity(part.asks)?.ratioAt ?? {})
      .map(([name, value]) => `${words.symbol(name)} = ${words.amount(name, value)}`)
      .join(", ");
    return html`${this.field(this.say("desk.asks"), this.quantityChoice(this.say("desk.asks"), this.#askable, part.asks, ask))}
      ${changes ? html`<p class="hint">${richText(this.say("desk.ratio", { changes }))}</p>` : nothing} ${this.#goalOfInput(part.asks)}`;
  }

  #goals({ goals }: Challenge, place: number, set: Setter): TemplateResult {
    const { template, words } = this;
    const row = (goal: Goal, at: number): TemplateResult => {
      const name = this.say("desk.goal.number", { number: `${at + 1}` });
      const change = (to: Partial<Goal>): void =>
        set({ goals: replaced(goals, at, { ...goal, ...to }) });
      const unit = words.unit(goal.outcome);
      const box = (key: "value" | "within", sign: string): TemplateResult =>
        this.smallBox(sign, {
          label: this.say.labelled(name, `${this.say(`desk.goal.${key}`)}`),
          id: `${place} ${at} ${key}`,
          value: goal[key],
          unit: asUnit(unit),
          limits: key === "within" ? RANGES.within : {},
          apply: (value) => change({ [key]: value }),
        });
      const aim = (outcome: string): void => change(goalOn(template, outcome));
      return html`${this.field(name, this.quantityChoice(name, this.outcomes, goal.outcome, aim))}
        <div class="row">${box("value", "=")} ${box("within", "±")} ${unit}
          ${goals[1] ? iconButton(this.say("edit.delete", { name }), "remove", () => set({ goals: without(goals, at) })) : nothing}</div>`;
    };
    const add = (outcome: string): void => set({ goals: [...goals, goalOn(template, outcome)] });
    return html`${goals.map(row)}
      ${goals.length < MOST_GOALS ? html`<div class="small">${this.quantityChoice(this.say("desk.addGoal"), this.outcomes, "", add)}</div>` : nothing}`;
  }

  #axes(part: Slope, set: Setter): TemplateResult {
    const options = columnsIn([], this.words).map(
      (column) => [column.name, plainHeading(column)] as const,
    );
    const axis = (key: "x" | "y"): TemplateResult =>
      labelledChoice(this.say(`trials.${key}`), options, part[key], (name) => set({ [key]: name }));
    return html`<div class="row">${axis("y")} ${axis("x")}</div>`;
  }

  #choices(part: ChoicePart, place: number, set: Setter) {
    const { options, right } = part;
    const row = (option: string, at: number): TemplateResult => {
      const name = this.say("desk.option", { number: `${at + 1}` });
      const isRight = at === right;
      const remove = (): void => {
        if (!isRight) set({ options: without(options, at), right: right - Number(at < right) });
      };
      const moveUp = (): void => {
        if (at === 0) return;
        const order = movedUp([...options.keys()], at);
        set({ options: order.map((index) => options[index] ?? ""), right: order.indexOf(right) });
      };
      return html`<div class="row">
        <input type="radio" name="right-${place}" aria-label="${name}: ${this.say("marks.key")}" .checked=${live(isRight)} @change=${() => set({ right: at })}>
        <input class="grow option" aria-label=${name} placeholder=${name} maxlength=${LONGEST_TEXT} .value=${live(option)}
          @input=${(event: Event) => set({ options: replaced(options, at, typedIn(event)) }, `option ${at}`)}>
        <span class="up">${iconButton(this.say("desk.optionUp", { name }), "stepBack", moveUp, at === 0)}</span>
        ${options.length > 2 ? iconButton(this.say(isRight ? "desk.keepRight" : "edit.delete", { name }), "remove", remove, isRight) : nothing}
      </div>`;
    };
    return html`${options.map(row)}
      <div class="row small"><span class="hint">${this.say("desk.tickRight")}</span>
        ${options.length < LIMITS.options ? this.button("desk.addOption", () => set({ options: [...options, ""] })) : nothing}</div>`;
  }

  #part(part: Part, at: number): TemplateResult {
    const { parts } = this.question;
    const { numbers: controls = [], isChallenge, prompt } = kindOf(part);
    const set: Setter = (changes, gesture) =>
      this.edit(
        { parts: replaced(parts, at, amended(part, changes)) },
        gesture && `${at} ${gesture}`,
      );
    const name = this.say("desk.part", { letter: String.fromCharCode(97 + at) });
    const numbers = [...(this.isPractice ? [] : [MARKS]), ...controls].map((control) => {
      const { key, label, isOptional } = control;
      return this.numberBox({
        ...control,
        ...{ label: this.say(label), id: `${key} ${at}`, value: Reflect.get(part, key) },
        apply: (value) => set({ [key]: value }),
        clear: isOptional ? () => set({ [key]: undefined }) : undefined,
      });
    });
    const isAngle =
      isNumber(part) && part.within === undefined && this.words.unit(part.asks) === "°";
    return html`<div class="stack part" role="group" aria-label=${name}>
      <div class="row spread"><h3>${name}</h3>
        ${iconButton(this.say("edit.delete", { name }), "remove", () => this.#setParts(without(parts, at)))}</div>
      ${isNumber(part) ? this.#quantity(part, at) : nothing}
      ${isSlope(part) ? this.#axes(part, set) : nothing}
      ${isChallenge ? this.#goals(part as Challenge, at, set) : nothing}
      ${this.textBox(this.say("desk.partText"), part.text, (text) => set({ text }, "text"), prompt?.(part, this.words))}
      ${isChoice(part) ? this.#choices(part, at, set) : nothing}
      <details><summary>${this.say(this.isPractice ? "desk.part.morePractice" : "desk.part.more")}</summary><div class="stack">
        ${this.textBox(this.say("desk.reason"), part.reason ?? "", (reason) => set({ reason: reason || undefined }, "reason"))}
        <div class="row ends">${numbers} ${isAngle ? html`<span class="hint">±${this.numbers.brief(degreesAllowed(part.tolerance), 2)}°</span>` : nothing}</div>
      </div></details>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { template } = this;
    const { parts } = this.question;
    const free = this.#askable.filter(
      (name) => ![...template.given, ...template.hidden].includes(name),
    );
    const kinds = this.options(Object.keys(PART_KINDS), (kind) => `part.${kind}` as MessageKey);
    const add = (kind: string): unknown =>
      this.act(() => {
        const part = newPart(kind, template, free);
        if (!part) throw new Refusal("desk.nothingToAsk");
        this.#setParts([...parts, part]);
      });
    return html`<div class="stack">${parts.map((part, at) => this.#part(part, at))}
      ${parts.length < LIMITS.parts ? html`<div>${menu(this.say("desk.addPart"), kinds, add)}</div>` : nothing} ${this.notice}</div>`;
  }
}

defineTag("carom-parts-editor", PartsEditor);
