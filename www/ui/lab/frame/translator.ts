import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../../base/files/download.ts";
import { catalogueOf, englishTexts } from "../../../base/text/catalogues.ts";
import {
  formsToAdd,
  hasSameGaps,
  keepTranslation,
  LONGEST_MESSAGE,
  storeTranslation,
  TAG_KEY,
  textsAtStake,
  translationFile,
} from "../../../model/activity/translations.ts";
import { readJsonFile } from "../../../model/format/scene-file.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { tickBox, typedIn } from "../../widgets/controls.ts";
import { defineTag, reactive } from "../../widgets/element.ts";
import { FormElement } from "../../widgets/form-element.ts";

const MOST_LISTED = 20;

/** Where a volunteer translates the lab's language, beneath the lab that shows it. It fires `close`. */
export class Translator extends FormElement {
  static override styles = css`
    :host { padding: var(--space-2); border-top: 2px solid var(--accent); overflow: auto; }
    .two { gap: 0 var(--space-3); }
  `;

  @reactive accessor lab!: Lab;
  @reactive private accessor search = "";
  @reactive private accessor showsAll = false;
  /** A file that waits, since it would replace texts that were written here. */
  @reactive private accessor waiting: object | undefined;

  /** Its own words stay in the language that it was opened in. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.language = this.lab.words.language;
    this.lab.events.on("change", this.refresh, this.life);
  }

  async focusStart(): Promise<void> {
    (await this.rendered("input"))?.focus();
  }

  #keep(file: unknown): void {
    const { lab } = this;
    const lang = keepTranslation(lab.shelf.store, file);
    if (lang === lab.words.language) lab.events.emit("change");
    else lab.present({ lang });
  }

  async #open(file: unknown): Promise<void> {
    this.waiting = undefined;
    if (!Object.keys(textsAtStake(this.lab.shelf.store, file))[0]) return this.#keep(file);
    this.waiting = file as object;
    (await this.rendered("[role=alertdialog] button"))?.focus();
  }

  #question(file: object): TemplateResult {
    const own = textsAtStake(this.lab.shelf.store, file);
    const question = this.say("translator.differs", { count: Object.keys(own).length });
    const settle = (texts?: object) => (): Promise<void> => {
      this.waiting = undefined;
      if (texts) this.#keep(texts);
      return this.focusStart();
    };
    return html`<div class="callout row" role="alertdialog" aria-label=${question}>
      <p class="grow">${question}</p>
      ${this.button("translator.keepOwn", settle({ ...file, ...own }), "small")}
      ${this.button("translator.takeFile", settle(file), "small")}
      ${this.button("work.cancel", settle(), "small")}
    </div>`;
  }

  /** Why a text is not done yet. */
  #fault(language: string, key: string, text: string): string | undefined {
    if (!hasSameGaps(key, text)) return this.say("translator.gaps");
    const forms = formsToAdd(key, text, language).join(", ");
    return forms && this.say("translator.forms", { forms });
  }

  #entry(language: string, key: string, english: string): TemplateResult {
    const own = catalogueOf(language)(key) ?? "";
    const fault = own && this.#fault(language, key, own);
    const typed = (event: Event): object => ({ [TAG_KEY]: language, [key]: typedIn(event) });
    // It is put to use only once it is left, or its box would leave the list in mid-word.
    const store = (event: Event): unknown => storeTranslation(this.lab.shelf.store, typed(event));
    const enter = (event: Event): unknown => this.act(() => this.#keep(typed(event)));
    return html`<div class="two">
      <label for=${key} lang="en">${english} <small class="hint">${key}</small></label>
      <div><textarea id=${key} rows=${english.length > 60 ? 3 : 1} lang=${language} dir="auto" maxlength=${LONGEST_MESSAGE} .value=${own} @input=${store} @change=${enter}></textarea>
        ${fault ? html`<p class="error" role="alert">${fault}</p>` : nothing}</div>
    </div>`;
  }

  #list(language: string): TemplateResult {
    const [own, sought] = [catalogueOf(language), this.search.trim().toLowerCase()];
    const all = [...englishTexts()];
    const open = all.filter(([key]) => !own(key) || this.#fault(language, key, own(key) ?? ""));
    const listed = (this.showsAll ? all : open)
      .filter(([key, english]) =>
        `${key} ${english} ${own(key) ?? ""}`.toLowerCase().includes(sought),
      )
      .slice(0, MOST_LISTED);
    const save = (): void => download(`${language}.json`, new Blob([translationFile(language)]));
    return html`<div class="row ends">
        ${this.field(this.say("translator.search"), html`<input type="search" @input=${(event: Event) => (this.search = typedIn(event))}>`, "grow")}
        ${tickBox(this.say("translator.all"), this.showsAll, (isOn) => (this.showsAll = isOn))}
        ${this.button("translator.save", save, "primary")}
      </div>
      <p class="hint" role="status">${this.say("translator.missing", { count: open.length, all: all.length })}</p>
      ${repeat(
        listed,
        ([key]) => `${language} ${key}`,
        (entry) => this.#entry(language, ...entry),
      )}`;
  }

  protected override render(): TemplateResult {
    const language = this.lab.words.language;
    const start = (event: Event): unknown =>
      this.act(() => this.#keep({ [TAG_KEY]: typedIn(event) }));
    return html`<section class="stack" lang=${this.language} aria-label=${this.say("translator.open")}>
      <div class="row ends">
        ${this.field(this.say("translator.tag"), html`<input .value=${language === "en" ? "" : language} @change=${start}>`)}
        ${this.fileButton("translator.file", async ([file]) => this.#open(await readJsonFile(file)))}
        ${this.button("lab.close", () => this.dispatchEvent(new Event("close")), "pushed")}
      </div>
      ${this.waiting ? this.#question(this.waiting) : nothing}
      ${this.notice} ${language === "en" ? nothing : this.#list(language)}
    </section>`;
  }
}

defineTag("carom-translator", Translator);
