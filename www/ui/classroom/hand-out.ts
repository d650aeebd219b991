import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { download, fileName, saveText } from "../../base/files/download.ts";
import { indices } from "../../base/maths/lists.ts";
import { remember } from "../../base/store/settings.ts";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { Attempt } from "../../model/activity/attempt.ts";
import { type Activity, LIMITS } from "../../model/activity/format.ts";
import { type Remark, review } from "../../model/activity/review.ts";
import type { Desk } from "../../model/classroom/desk.ts";
import { handoutOf } from "../../model/classroom/handout.ts";
import { assignmentLink } from "../../model/classroom/links.ts";
import { scormPackage } from "../../model/classroom/scorm-package.ts";
import { homeIn } from "../lab/share/home.ts";
import { linkWarning } from "../lab/share/link-warning.ts";
import { offlineText } from "../lab/share/offline.ts";
import { homeworkHtml } from "../lab/share/page-html.ts";
import { typedIn } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { paperStyles, papers } from "./paper.ts";
import "./bank.ts";

const MOST_PRINTED = 200;
/** Google Classroom takes no longer one. */
const LONGEST_LINK = 2024;

/** All but the notes, each with the number of its step. */
function* reviewAll({ questions }: Activity, language: Language): Generator<void, Remark[]> {
  const remarks: Remark[] = [];
  for (const [index, question] of questions.entries())
    for (const { level, text } of yield* review(question, language, 1 / questions.length))
      if (level !== "note")
        remarks.push({ level, text: translator(language).labelled(`${index + 1}`, text) });
  return remarks;
}

const areFit = (remarks?: Remark[]) => remarks?.every(({ level }) => level !== "fault");

/** The ways to give an assignment out. */
export class HandOut extends FormElement {
  static override styles = paperStyles;

  @reactive accessor desk!: Desk;
  @reactive accessor assignment!: Activity;
  @reactive private accessor wantsBank = false;
  #findings: Remark[] | undefined;
  #sheets: TemplateResult[] | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!["desk", "assignment", "language"].some((name) => changed.has(name))) return;
    this.#findings = this.#sheets = undefined;
    void this.act(async () => {
      this.#findings = await this.inSlices(reviewAll(this.assignment, this.language));
      if (areFit(this.#findings)) this.desk.handOut();
    });
  }

  get #title(): string {
    return this.assignment.title.trim() || this.say("homework.title");
  }

  get #handout(): Activity {
    return handoutOf(this.desk.folder, this.#title, this.language);
  }

  async #print(): Promise<void> {
    const typed = this.renderRoot.querySelector<HTMLTextAreaElement>("#names")?.value.trim() || "1";
    // A lone number asks for so many versions, and any other line is a name or an id.
    const names = /^\d{1,3}$/.test(typed)
      ? indices(Number(typed)).map((index) => `${index + 1}`)
      : typed.split("\n").flatMap((line) => line.trim().slice(0, LIMITS.name) || []);
    if (names.length > MOST_PRINTED)
      throw new Refusal("paper.tooMany", { limit: `${MOST_PRINTED}` });
    const assignment = this.#handout;
    const attempts = names.map((name) => new Attempt(assignment, name));
    this.#sheets = await this.inSlices(papers(attempts, this.language));
    this.requestUpdate();
    await this.updateComplete;
    await Promise.all([...this.renderRoot.querySelectorAll("img")].map((image) => image.decode()));
    print();
  }

  #link(): unknown {
    const { store } = this.desk;
    const home = homeIn(store);
    const setAddress = (event: Event): void => {
      remember(store, { address: typedIn(event) });
      this.requestUpdate();
    };
    try {
      const address = html`<input inputmode="url" spellcheck="false" maxlength=${LONGEST_LINK} .value=${home.typed ?? home.page} @input=${setAddress}>`;
      const link = home.page + assignmentLink(this.#handout);
      const lengths = {
        length: this.numbers.brief(link.length, 7),
        limit: this.numbers.brief(LONGEST_LINK),
      };
      return html`${this.copyable(this.say("share.output.link"), link)}
        ${link.length > LONGEST_LINK ? html`<p class="callout">${this.say("out.longLink", lengths)}</p>` : nothing}
        ${linkWarning(this.language)}
        ${this.field(this.say("share.address"), address)}
        <p class="hint">${this.say(`share.reach.${home.reach}`)}</p>`;
    } catch (error) {
      return html`<p class="error">${this.causeOf(error)}</p>`;
    }
  }

  #ways(): TemplateResult {
    const { say } = this;
    const title = this.#title;
    const page = (isForSite: boolean): string =>
      offlineText(homeworkHtml(this.#handout, isForSite), this.language);
    const saveFile = (): void => saveText(title, "html", page(false));
    const saveZip = (): void =>
      download(fileName(title, "zip"), scormPackage(this.#handout, title, page(true)));
    const saveQuestions = (): void =>
      saveText(
        `${title} ${say("desk.tab.questions")}`,
        "json",
        JSON.stringify(this.#handout, null, 1),
      );
    return html`<div class="two">
      <section class="card stack">
        <h2>${say("out.link")}</h2><p>${say("out.link.hint")}</p>
        ${this.#link()} <div class="row">${this.button("share.offline", saveFile)} ${this.button("out.questionsFile", saveQuestions)}</div>
      </section>
      <div class="stack">
        <section class="card stack">
          <h2>${say("out.site")}</h2><p>${say("out.site.hint")}</p>
          <div>${this.button("out.zip", saveZip)}</div>
          <details @toggle=${() => (this.wantsBank = true)}><summary>${say("bank.title")}</summary>
            ${this.wantsBank ? html`<carom-bank .assignment=${this.assignment} .name=${title} .language=${this.language}></carom-bank>` : nothing}</details>
        </section>
        <section class="card stack">
          <h2>${say("out.paper")}</h2>
          ${this.field(say("out.names"), html`<textarea id="names" rows="3"></textarea>`)}
          <div>${this.button("out.print", () => this.#print())}</div>
        </section>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const [warnings = [], isFit] = [this.#findings, areFit(this.#findings)];
    return html`<div class="stack screen">
        ${this.#findings ? nothing : html`<p>${this.say("desk.trying")}</p>`}
        ${warnings[0] ? html`<div class="card"><p>${this.say(isFit ? "out.warnings" : "out.faults")}</p><ul class="error">${warnings.map(({ text }) => html`<li>${richText(text)}</li>`)}</ul></div>` : nothing}
        ${isFit ? this.#ways() : nothing} ${this.notice}
        <p class="hint">${this.say("out.notExams")}</p>
      </div>
      ${this.#sheets}`;
  }
}

defineTag("carom-hand-out", HandOut);
