import { html, nothing, type TemplateResult } from "lit";
import { withWorld } from "../../../base/maths/with-world.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { LIMITS, type Quantity, ROLES, rangeAbout } from "../../../model/activity/format.ts";
import { withGapsFor, withQuantities } from "../../../model/activity/new-question.ts";
import { askedOf, statedIn } from "../../../model/activity/roles.ts";
import type { Listed } from "../../../model/activity/wording.ts";
import { pose } from "../../../model/document/commands/worded.ts";
import { explain } from "../../../model/quantities/explain.ts";
import { choice, tickBox } from "../../widgets/controls.ts";
import { defineTag, reactive } from "../../widgets/element.ts";
import { richText } from "../../widgets/rich-text.ts";
import { StepSection } from "./base.ts";

const TELLINGS = [...ROLES, "unsaid"] as const;

/** A step's numbers: which vary, and what students are told of each. */
export class NumbersEditor extends StepSection {
  @reactive accessor constants!: readonly Listed[];

  #set(name: string, changes: Partial<Quantity>): void {
    this.onEdit(withQuantities(this.question, [name], changes));
  }

  /** Throws if the engine refuses the scene with that value. */
  #setValue(name: string, value: number): void {
    const { template } = this;
    try {
      const written = template.input(name)?.field.write(value)(template.doc) ?? template.doc;
      const setup = written.worded ? pose(written.worded)(written) : written;
      withWorld(setup.scene, () => {});
      this.edit({ setup });
    } catch (error) {
      throw new Refusal("desk.cause", { cause: explain(error, this.words.words) });
    }
  }

  #quantity(name: string): TemplateResult {
    const { template } = this;
    const { range, solves } = template.quantity(name) ?? {};
    const input = solves || template.input(name)?.isFixed ? undefined : template.input(name);
    const roleOrder = ["hidden", "stated", "given"] as const;
    const role = roleOrder.find((each) => template[each].includes(name)) ?? "unsaid";
    const roles = this.options(TELLINGS, (each) => `desk.${each}`);
    const setRole = (to: (typeof TELLINGS)[number]): void =>
      this.#set(name, { role: to === "unsaid" ? undefined : to });
    const vary = (isOn: boolean): void => {
      const isGiven = isOn && role !== "hidden";
      const worded = isGiven ? withGapsFor(this.question, name, this.words) : this.question;
      const range = isOn && input ? rangeAbout(template.preset[name] ?? 0, input.field) : undefined;
      this.onEdit(withQuantities(worded, [name], isGiven ? { range, role: "given" } : { range }));
    };
    const value = this.numberBox({
      label: name,
      value: template.preset[name],
      ...input?.field,
      clear: undefined,
      isBare: true,
      apply: (to) => this.#setValue(name, to),
    });
    return html`<div class="quantity">
      ${this.nameOf(name)} ${input && !range ? value : nothing}
      ${askedOf(this.question).includes(name) ? html`<span class="hint">${this.say("desk.asked")}</span>` : choice(`${name}: ${this.say("desk.role")}`, roles, role, setRole)}
      ${input ? tickBox(this.say("desk.varies"), Boolean(range), vary, `${name} ${this.say("desk.varies")}`) : nothing}
      ${range ? html`<div class="row">${this.rangeBoxes(name, name, range, (range) => this.#set(name, { range }))}</div>` : nothing}
    </div>`;
  }

  /** A number of the scene that the answers need. It is listed unless the teacher's words have it. */
  #constant({ name, title, equation }: Listed): TemplateResult {
    const roles = this.options(["given", "stated"], (each) => `desk.${each}`);
    const role = statedIn(this.question).includes(name) ? "stated" : "given";
    return html`<div class="quantity">
      <p>${richText(equation)} <span class="hint">${title}</span></p>
      ${choice(`${title}: ${this.say("desk.role")}`, roles, role, (to) => this.#set(name, { role: to === "stated" ? to : undefined }))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { given, hidden, inputs, outcomes, sliders } = this.template;
    const listed = this.question.quantities.map(({ name }) => name);
    const isInUse = (name: string): boolean =>
      [...given, ...hidden, ...listed, ...sliders.keys()].includes(name);
    const asked = askedOf(this.question);
    const names = inputs.map(({ name }) => name);
    const shown = [...names.filter(isInUse), ...outcomes.filter((name) => !asked.includes(name))];
    const others = [...names, ...this.outcomes].filter((name) => !isInUse(name));
    const add = (name: string): void => this.#set(name, { role: "given" });
    return html`<div class="stack">
      <div>${shown.map((name) => this.#quantity(name))}${this.constants.map((constant) => this.#constant(constant))}</div>
      ${listed.length < LIMITS.quantities ? this.quantityChoice(this.say("desk.addGiven"), others, "", add) : nothing}
    </div>`;
  }
}

defineTag("carom-numbers-editor", NumbersEditor);
