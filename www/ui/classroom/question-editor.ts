import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { amended, replaced, without } from "../../base/maths/lists.ts";
import { withWorld } from "../../base/maths/with-world.ts";
import { Refusal } from "../../base/text/refusal.ts";
import {
  askedOf,
  LIMITS,
  type Part,
  type Quantity,
  type Question,
  RANGES,
  type Range,
  ROLES,
  SOLUTION_TIMES,
  statedIn,
} from "../../model/classroom/format.ts";
import { newPart, newRange, withNewNeedsGiven } from "../../model/classroom/new-question.ts";
import { type Remark, review } from "../../model/classroom/review.ts";
import { degreesAllowed } from "../../model/classroom/tolerance.ts";
import { Template, type Version } from "../../model/classroom/version.ts";
import { type Listed, outcomesOn, QuestionWords, unitOf } from "../../model/classroom/wording.ts";
import { writeLink } from "../../model/format/link.ts";
import { LONGEST_TEXT } from "../../model/format/names.ts";
import type { Setup } from "../../model/format/setup.ts";
import { explain } from "../../model/shown/explain.ts";
import { choice, iconButton, typedIn } from "../widgets/controls.ts";
import { define } from "../widgets/lab-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { ClassroomElement } from "./base.ts";
import "./experiment.ts";

const TELLINGS = [...ROLES, "unsaid"] as const;
const TELLINGS_OF_A_CONSTANT = ["given", "stated"] as const;
/** Versions are tried once the typing has stopped for so long. */
const PAUSE_MS = 300;

/** The controls that set one question. */
class QuestionEditor extends ClassroomElement {
  static override properties = { question: { attribute: false }, onEdit: { attribute: false } };
  static override styles = [
    ...ClassroomElement.styles,
    css`
      .quantity { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2em 0.5em; padding: 0.25em 0; border-top: 1px solid var(--grid); }
      .quantity > p { flex: 1 1 11em; }
      .quantity > .row { flex: 100%; justify-content: end; }
      .warning, .fault { color: var(--before); }
      /* Old remarks keep their room, so that the controls below stay where they are. */
      .callout { display: grid; }
      .callout > * { grid-area: 1 / 1; }
      .stale { visibility: hidden; }
      .fault { font-weight: 600; }
      input.option { flex-basis: 6em; }
      .up svg { rotate: 90deg; }
    `,
  ];

  declare question: Question;
  /** Edits that share a `gesture` are undone together. */
  declare onEdit: (question: Question, gesture?: string) => void;
  #remarks: Remark[] = [];
  /** Finding them takes many runs, so they too wait for a pause in the typing. */
  #constants: Listed[] = [];
  #isReviewed = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** These depend on the set-up alone, so typing a text leaves them as they are. */
  #ofSetup: { setup: Setup; outcomes: string[]; version: Version | undefined } | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    const { question } = this;
    if (!changed.has("question") && !changed.has("language")) return;
    if (this.#ofSetup?.setup !== question.setup) {
      const bare = Template.of({ ...question, text: "", quantities: [], parts: [] });
      const version = bare.versionWith(bare.own);
      this.#ofSetup = { setup: question.setup, outcomes: outcomesOn(version.doc), version };
    }
    this.#isReviewed = false;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#review(question), PAUSE_MS);
  }

  async #review(question: Question): Promise<void> {
    this.#remarks = (await this.inSlices(review(question, this.language))) ?? this.#remarks;
    const template = Template.of(this.question);
    const own = template.versionIfAny(template.own);
    this.#constants = own ? new QuestionWords(template, this.language).constants(own) : [];
    this.#isReviewed ||= question === this.question;
    this.requestUpdate();
  }

  #edit(changes: Partial<Question>, gesture?: string): void {
    this.onEdit({ ...this.question, ...changes }, gesture);
  }

  #setQuantities(names: readonly string[], changes: Partial<Quantity>): void {
    const { quantities } = this.question;
    const added = names.filter((name) => !quantities.some((quantity) => quantity.name === name));
    const list = [...quantities, ...added.map((name): Quantity => ({ name }))].map((quantity) =>
      names.includes(quantity.name) ? amended<Quantity>(quantity, changes) : quantity,
    );
    this.#edit({ quantities: list.filter(({ role, range }) => role || range) });
  }

  #setQuantity(name: string, changes: Partial<Quantity>): void {
    this.#setQuantities([name], changes);
  }

  /** For an edit of what is asked. */
  #setParts(parts: readonly Part[]): void {
    this.onEdit(withNewNeedsGiven(this.question, { ...this.question, parts }));
  }

  /** Throws if the engine refuses the scene with that value. */
  #setValue(template: Template, name: string, value: number, say: QuestionWords): void {
    try {
      const setup = template.input(name)?.field.write(value)(template.doc) ?? template.doc;
      withWorld(setup.scene, () => {});
      this.#edit({ setup });
    } catch (error) {
      throw new Refusal("desk.cause", { cause: explain(error, say.words) });
    }
  }

  #textBox(label: string, text: string, apply: (text: string) => void, placeholder = "", rows = 2) {
    return this.field(
      label,
      html`<textarea rows=${rows} maxlength=${LIMITS.text} placeholder=${placeholder} .value=${live(text)}
        @input=${(event: Event) => apply(typedIn(event))}></textarea>`,
    );
  }

  #text(template: Template, say: QuestionWords): TemplateResult {
    const insert = (name: string): void => {
      const box = this.renderRoot.querySelector("textarea") as HTMLTextAreaElement;
      box.setRangeText(`{${name}}`, box.selectionStart, box.selectionEnd, "end");
      box.focus();
      this.#edit({ text: box.value.slice(0, LIMITS.text) });
    };
    return html`${this.#textBox(this.say("desk.text"), this.question.text, (text) => this.#edit({ text }, "text"), "", 4)}
      <div class="row small"><span class="hint">${this.say("desk.insert")}</span>
        ${template.given.map((name) => html`<button title=${say.title(name)} aria-label="${this.say("desk.insert")} ${name}" @click=${() => insert(name)}>${richText(say.symbol(name))}</button>`)}
      </div>`;
  }

  #range(template: Template, name: string, range: Range, owner: string): TemplateResult {
    const { unit, limits } = template.input(name)?.field ?? {};
    const box = (
      key: keyof Range,
    ): unknown => html`<span class="hint" aria-hidden="true">${this.say(`desk.${key}`)}</span>
      ${this.numberBox({
        label: `${owner} ${this.say(`desk.${key}`)}`,
        value: range[key],
        unit,
        limits: key === "step" ? { above: 0 } : limits,
        isBare: true,
        apply: (value) => this.#setQuantity(name, { range: { ...range, [key]: value } }),
      })}`;
    return html`<div class="row">${box("from")}${box("to")}${box("step")}</div>`;
  }

  #quantity(template: Template, say: QuestionWords, name: string): TemplateResult {
    const { range } = this.question.quantities.find((quantity) => quantity.name === name) ?? {};
    const input = template.input(name);
    const unit = unitOf(template, name);
    const roleOrder = ["hidden", "stated", "given"] as const;
    const role = roleOrder.find((each) => template[each].includes(name)) ?? "unsaid";
    const roles = TELLINGS.map((each) => [each, this.say(`desk.${each}`)] as const);
    const setRole = (to: (typeof TELLINGS)[number]): void =>
      this.#setQuantity(name, { role: to === "unsaid" ? undefined : to });
    const vary = (isOn: boolean): void =>
      this.#setQuantity(name, {
        range: isOn ? newRange(template, name) : undefined,
        ...(isOn && role !== "hidden" && { role: "given" }),
      });
    const value = this.numberBox({
      label: name,
      value: template.own[name],
      ...input?.field,
      isBare: true,
      apply: (to) => this.#setValue(template, name, to, say),
    });
    return html`<div class="quantity">
      <p>${richText(say.symbol(name))} <span class="hint">${say.title(name)}${unit && ` (${unit})`}</span></p>
      ${input && !range ? value : nothing}
      ${askedOf(this.question).includes(name) ? html`<span class="hint">${this.say("desk.asked")}</span>` : choice(`${name}: ${this.say("desk.role")}`, roles, role, setRole)}
      ${input ? this.checkbox(this.say("desk.varies"), Boolean(range), vary, `${name} ${this.say("desk.varies")}`) : nothing}
      ${range ? this.#range(template, name, range, name) : nothing}
    </div>`;
  }

  /** A number of the scene that the answers need. It is listed unless the teacher's words have it. */
  #constant({ name, title, equation }: Listed): TemplateResult {
    const roles = TELLINGS_OF_A_CONSTANT.map((each) => [each, this.say(`desk.${each}`)] as const);
    const role = statedIn(this.question).includes(name) ? "stated" : "given";
    return html`<div class="quantity">
      <p>${richText(equation)} <span class="hint">${title}</span></p>
      ${choice(`${title}: ${this.say("desk.role")}`, roles, role, (to) => this.#setQuantity(name, { role: to === "stated" ? to : undefined }))}
    </div>`;
  }

  #remarkList(): TemplateResult {
    const unsaid = [...new Set(this.#remarks.flatMap((remark) => remark.unsaid ?? []))];
    const stateAll = (): void => this.#setQuantities(unsaid, { role: "stated" });
    const list = (areNotes: boolean): TemplateResult[] =>
      this.#remarks
        .filter(({ level }) => (level === "note") === areNotes)
        .map(({ level, text }) => html`<p class=${level}>${richText(text)}</p>`);
    return html`${list(false)}
      ${unsaid[0] ? html`<div class="small">${this.button("desk.stateAll", stateAll)}</div>` : nothing} ${list(true)}`;
  }

  #quantities(template: Template, say: QuestionWords): TemplateResult {
    const { given, hidden, inputs, outcomes } = template;
    const listed = this.question.quantities.map(({ name }) => name);
    const isInUse = (name: string): boolean => [...given, ...hidden, ...listed].includes(name);
    const asked = askedOf(this.question);
    const names = inputs.map(({ name }) => name);
    const shown = [...names.filter(isInUse), ...outcomes.filter((name) => !asked.includes(name))];
    const others = [...names, ...(this.#ofSetup?.outcomes ?? [])].filter((name) => !isInUse(name));
    const options = [["", this.say("desk.addGiven")] as const, ...this.#options(others, say)];
    return html`<h3>${this.say("desk.numbers")}</h3>
      <div>${shown.map((name) => this.#quantity(template, say, name))}${this.#constants.map((constant) => this.#constant(constant))}</div>
      ${listed.length < LIMITS.quantities ? choice(this.say("desk.addGiven"), options, "", (name) => name && this.#setQuantity(name, { role: "given" })) : nothing}`;
  }

  #askable({ inputs }: Template): string[] {
    return [...(this.#ofSetup?.outcomes ?? []), ...inputs.map(({ name }) => name)];
  }

  #options(names: readonly string[], say: QuestionWords): (readonly [string, string])[] {
    return names.map((name) => [name, `${say.title(name)}, ${say.symbol(name).replace("_", "")}`]);
  }

  #choices(
    part: Part & { kind: "choice" },
    place: number,
    set: (changes: Partial<Part>, gesture?: string) => void,
  ) {
    const { options, right } = part;
    const row = (option: string, at: number): TemplateResult => {
      const name = this.say("desk.option", { number: `${at + 1}` });
      const isRight = at === right;
      const remove = (): void => {
        if (!isRight) set({ options: without(options, at), right: right - Number(at < right) });
      };
      const moveUp = (): void => {
        if (at === 0) return;
        const order = options.map((_, index) =>
          index === at ? at - 1 : index === at - 1 ? at : index,
        );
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

  #part(template: Template, say: QuestionWords, part: Part, at: number): TemplateResult {
    const { parts } = this.question;
    const set = (changes: Partial<Part>, gesture?: string): void =>
      this.#edit(
        { parts: replaced(parts, at, { ...part, ...changes } as Part) },
        gesture && `${at} ${gesture}`,
      );
    const name = this.say("desk.part", { letter: String.fromCharCode(97 + at) });
    const askable = this.#askable(template);
    const isNumber = part.kind === "number";
    return html`<div class="stack part" role="group" aria-label=${name}>
      <div class="row spread"><h3>${name}</h3>
        ${iconButton(this.say("edit.delete", { name }), "remove", () => this.#edit({ parts: without(parts, at) }))}</div>
      ${
        isNumber
          ? this.field(
              this.say("desk.asks"),
              choice(
                this.say("desk.asks"),
                this.#options([...new Set([...askable, part.asks])], say),
                part.asks,
                (asks) => this.#setParts(replaced(parts, at, { ...part, asks })),
              ),
            )
          : nothing
      }
      ${this.#textBox(this.say("desk.partText"), part.text, (text) => set({ text }, "text"), isNumber ? say.title(part.asks) : "")}
      ${part.kind === "choice" ? this.#choices(part, at, set) : nothing}
      <div class="row ends">
        ${this.numberBox({ label: this.say("desk.marks"), id: `marks ${at}`, value: part.marks, limits: RANGES.marks, apply: (marks) => set({ marks }) })}
        ${isNumber ? this.numberBox({ label: this.say("desk.tolerance"), id: `tolerance ${at}`, unit: "%", value: part.tolerance, limits: RANGES.tolerance, apply: (tolerance) => set({ tolerance }) }) : nothing}
        ${isNumber && unitOf(template, part.asks) === "°" ? html`<span class="hint">±${this.numbers.brief(degreesAllowed(part.tolerance), 2)}°</span>` : nothing}
      </div>
    </div>`;
  }

  #rules(): TemplateResult {
    const { question, say } = this;
    const times = SOLUTION_TIMES.map((time) => [time, say(`desk.solution.${time}`)] as const);
    const box = (key: "attempts" | "digits"): TemplateResult =>
      this.numberBox({
        label: say(`desk.${key}`),
        value: question[key],
        limits: RANGES[key],
        apply: (value) => this.#edit({ [key]: value }),
      });
    return html`<div class="row ends part">
        ${box("attempts")} ${box("digits")}
        ${this.field(
          say("desk.solution"),
          choice(say("desk.solution"), times, question.solution, (solution) =>
            this.#edit({ solution }),
          ),
        )}
      </div>
      ${this.checkbox(say("desk.experiment"), question.experiment, (experiment) => this.#edit({ experiment }))}`;
  }

  protected override render(): TemplateResult {
    const { question } = this;
    const { parts } = question;
    const template = Template.of(question);
    const say = new QuestionWords(template, this.language);
    const askable = this.#askable(template);
    const next = askable.find((name) => ![...template.given, ...template.hidden].includes(name));
    const adder = (kind: Part["kind"]): unknown =>
      parts.length < LIMITS.parts && (kind !== "number" || next)
        ? this.button(`desk.add.${kind}`, () => this.#setParts([...parts, newPart(kind, next)]))
        : nothing;
    const openInLab = (): void => location.assign(writeLink({ setup: question.setup }));
    return html`<div class="two">
      <div class="stack">
        ${this.#text(template, say)}
        ${parts.map((part, at) => this.#part(template, say, part, at))}
        <div class="row small">${(["number", "choice", "written"] as const).map(adder)}</div>
        ${this.#rules()}
      </div>
      <div class="stack">
        <carom-experiment .version=${this.#ofSetup?.version} .stage=${"picture"} .language=${this.language}></carom-experiment>
        <div class="callout" role="status"><div class=${this.#isReviewed ? "" : "stale"}>${this.#remarkList()}</div>
          ${this.#isReviewed ? nothing : html`<p aria-hidden="true">${this.say("desk.trying")}</p>`}</div>
        ${this.#quantities(template, say)}
        <div class="small">${this.button("desk.openInLab", openInLab)}</div> ${this.notice}
      </div>
    </div>`;
  }
}

define("carom-question-editor", QuestionEditor);
