import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { download, fileName } from "../../base/files/download.ts";
import { Camera } from "../../drawing/camera.ts";
import { paintSvg } from "../../drawing/paint-svg.ts";
import type { Activity } from "../../model/activity/format.ts";
import { bankOf, VERSIONS } from "../../model/classroom/banks/bank.ts";
import { moodleXml } from "../../model/classroom/banks/moodle.ts";
import { type Plan, planFor, SITES, type Site } from "../../model/classroom/banks/plan.ts";
import { qtiPackage } from "../../model/classroom/banks/qti.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { marginsOf } from "../figure/describe.ts";
import { drawForPaper } from "../figure/save.ts";
import { choice, tickBox } from "../widgets/controls.ts";
import { reactive, tag } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";

const FIGURE = { width: 520, height: 330, onLine: 200 };
const USUAL_VERSIONS = 30;
const FILES = { moodle: [moodleXml, "xml"], canvas: [qtiPackage, "zip"] } as const;

function draw(lab: Lab): string {
  const size = [FIGURE.width, lab.words.isOnLine ? FIGURE.onLine : FIGURE.height] as const;
  return paintSvg(drawForPaper(lab, new Camera(size, lab.view, marginsOf(lab))), "");
}

/** Says what a question bank would lack, and then makes it. */
@tag("carom-bank")
export class BankView extends FormElement {
  @reactive accessor assignment!: Activity;
  @reactive accessor name!: string;
  @reactive accessor #site: Site = "moodle";
  @reactive accessor #versions = USUAL_VERSIONS;
  @reactive accessor #withLabSteps = false;
  @reactive accessor #plan: Plan | undefined;
  /** From 0 to 1, while a bank is being made. */
  @reactive accessor #progress: number | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("assignment")) this.#replan();
  }

  /** It also stops a bank that is being made. */
  #replan(): void {
    this.#progress = undefined;
    void this.act(async () => {
      const plan = await this.inSlices(planFor(this.assignment, this.#site, this.#withLabSteps));
      if (plan) this.#plan = plan;
    });
  }

  *#file(plan: Plan): Generator<void, readonly [Blob, number]> {
    const { name: title, language } = this;
    const onProgress = (share: number): unknown => (this.#progress = share);
    const bank = yield* bankOf(plan, {
      title,
      language,
      versions: this.#versions,
      draw,
      onProgress,
    });
    const count = bank.pools.reduce((sum, { items }) => sum + items.length, 0);
    return [yield* FILES[plan.site][0](bank), count];
  }

  async #save(plan: Plan): Promise<void> {
    // A number that was refused still stands in its box.
    if (this.renderRoot.querySelector("[aria-invalid=true]")) return;
    this.#progress = 0;
    const made = await this.inSlices(this.#file(plan)).catch((error) => {
      this.#progress = undefined;
      throw error;
    });
    if (!made) return;
    const [file, count] = made;
    this.#progress = undefined;
    download(fileName(`${this.name} ${plan.site}`, FILES[plan.site][1]), file);
    const size = this.numbers.brief(file.size / 2 ** 20, 2);
    this.notify(
      `${this.say("bank.saved", { count: `${count}`, size })} ${this.say(`bank.next.${plan.site}`)}`,
    );
  }

  #offer(plan: Plan): TemplateResult {
    const { say } = this;
    const isCurrent = plan.site === this.#site && plan.assignment === this.assignment;
    const takeLabSteps = (isOn: boolean): void => {
      this.#withLabSteps = isOn;
      this.#replan();
    };
    const action =
      this.#progress === undefined
        ? html`<button class="primary" ?disabled=${!plan.groups[0] || !isCurrent} @click=${() => this.act(() => this.#save(plan))}>${say("bank.save")}</button>`
        : html`<progress aria-label=${say("bank.save")} .value=${this.#progress}></progress> ${this.button("work.cancel", () => this.#replan())}`;
    return html`<h3>${say("bank.losses")}</h3>
      <ul>${[...plan.losses].map(([key, labels]) => html`<li><strong>${labels.join(", ")}:</strong> ${say(key)}</li>`)}
        <li>${say("bank.loss.marking")}</li>
        ${plan.site === "canvas" ? html`<li>${say("bank.loss.slips")}</li>` : nothing}</ul>
      ${plan.hasLabSteps ? tickBox(say("bank.withLabSteps"), this.#withLabSteps, takeLabSteps) : nothing}
      ${plan.groups[0] ? nothing : html`<p class="error">${say("bank.nothing")}</p>`}
      <div class="row">${action}</div>`;
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const sites = this.options(SITES, (site) => `bank.site.${site}`);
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
      <div class="row ends">${this.field(say("bank.site"), choice(say("bank.site"), sites, this.#site, pick))} ${versions}</div>
      ${this.#plan ? this.#offer(this.#plan) : nothing} ${this.notice}
    </div>`;
  }
}
