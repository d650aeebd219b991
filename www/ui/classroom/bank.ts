import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { download, fileName } from "../../base/files/download.ts";
import type { Activity } from "../../model/activity/format.ts";
import { bankOf, VERSIONS } from "../../model/classroom/banks/bank.ts";
import { moodleXml } from "../../model/classroom/banks/moodle.ts";
import { type Plan, planFor, type Site } from "../../model/classroom/banks/plan.ts";
import { qtiPackage } from "../../model/classroom/banks/qti.ts";
import { choice, tickBox } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { stillPicture } from "./still-picture.ts";

const FIGURE_WIDTH = 520;
const USUAL_VERSIONS = 30;
const NAMES = [
  ["moodle", "Moodle (XML)"],
  ["canvas", "Canvas (QTI 1.2)"],
] as const;
const FILES = { moodle: [moodleXml, "xml"], canvas: [qtiPackage, "zip"] } as const;

/** Says what a question bank would lack, and then makes it. */
export class BankView extends FormElement {
  @reactive accessor assignment!: Activity;
  /** It is set together with `assignment`. */
  declare name: string;
  #site: Site = "moodle";
  #versions = USUAL_VERSIONS;
  #withLabSteps = false;
  #plan: Plan | undefined;
  /** The plan on show stays until the next is ready. */
  #isPlanning = false;
  /** From 0 to 1, while a bank is being made. */
  #progress: number | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("assignment")) this.#replan();
  }

  /** It also stops a bank that is being made. */
  #replan(): void {
    this.#isPlanning = true;
    this.#show(undefined);
    void this.act(async () => {
      const plan = await this.inSlices(planFor(this.assignment, this.#site, this.#withLabSteps));
      if (!plan) return;
      this.#plan = plan;
      this.#isPlanning = false;
    });
  }

  #show(progress: number | undefined): void {
    this.#progress = progress;
    this.requestUpdate();
  }

  *#file(plan: Plan): Generator<void, readonly [Blob, number]> {
    const { name: title, language } = this;
    const onProgress = (share: number): void => this.#show(share);
    const bank = yield* bankOf(plan, {
      title,
      language,
      versions: this.#versions,
      draw: (lab) => stillPicture(lab, FIGURE_WIDTH),
      onProgress,
    });
    const count = bank.pools.reduce((sum, { items }) => sum + items.length, 0);
    return [yield* FILES[plan.site][0](bank), count];
  }

  async #save(plan: Plan): Promise<void> {
    // A number that was refused still stands in its box.
    if (this.renderRoot.querySelector("[aria-invalid=true]")) return;
    this.#show(0);
    const made = await this.inSlices(this.#file(plan)).catch((error) => {
      this.#progress = undefined;
      throw error;
    });
    if (!made) return;
    const [file, count] = made;
    this.#progress = undefined;
    download(fileName(`${this.name} ${plan.site}`, FILES[plan.site][1]), file);
    const size = this.numbers.brief(file.size / 2 ** 20, 2);
    this.notify(this.say("bank.saved", { count: `${count}`, size }));
  }

  #offer(plan: Plan): TemplateResult {
    const { say } = this;
    const takeLabSteps = (isOn: boolean): void => {
      this.#withLabSteps = isOn;
      this.#replan();
    };
    const action =
      this.#progress === undefined
        ? html`<button class="primary" ?disabled=${!plan.groups[0] || this.#isPlanning} @click=${() => this.act(() => this.#save(plan))}>${say("bank.save")}</button>`
        : html`<progress aria-label=${say("bank.save")} .value=${this.#progress}></progress> ${this.button("work.cancel", () => this.#replan())}`;
    return html`<h3>${say("bank.losses")}</h3>
      <ul>${[...plan.losses].map(([key, labels]) => html`<li><strong>${labels.join(", ")}:</strong> ${say(key)}</li>`)}
        <li>${say("bank.loss.marking")}</li>
        <li>${say(`bank.loss.${plan.site}`)}</li></ul>
      ${plan.hasLabSteps ? tickBox(say("bank.withLabSteps"), this.#withLabSteps, takeLabSteps) : nothing}
      ${plan.groups[0] ? nothing : html`<p class="error">${say("bank.nothing")}</p>`}
      <div class="row">${action}</div>`;
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const pick = (site: Site): void => {
      this.#site = site;
      this.#replan();
    };
    const versions = this.numberBox({
      label: say("bank.versions"),
      value: this.#versions,
      limits: VERSIONS,
      apply: (value) => (this.#versions = value),
    });
    return html`<div class="stack">
      <p>${say("bank.hint")}</p>
      <div class="row ends">${this.field(say("bank.site"), choice(say("bank.site"), NAMES, this.#site, pick))} ${versions}</div>
      ${this.#plan ? this.#offer(this.#plan) : nothing} ${this.notice}
    </div>`;
  }
}

defineTag("carom-bank", BankView);
