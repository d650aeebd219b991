import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../../base/files/download.ts";
import { catalogueOf, englishTexts } from "../../../base/text/catalogues.ts";
import {
  hasSameGaps,
  keepTranslation,
  LONGEST_MESSAGE,
  TAG_KEY,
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

  /** Its own words stay in the language that it was opened in. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.language = this.lab.words.language;
    this.lab.events.on("change", this.refresh, this.life);
  }

  #keep(file: unknown): void {
    const { lab } = this;
    const lang = keepTranslation(lab.shelf.store, file);
    if (lang === lab.words.language) lab.events.emit("change");
    else lab.present({ lang });
  }

  #entry(language: string, key: string, english: string): TemplateResult {
    const own = catalogueOf(language)(key) ?? "";
    const enter = (event: Event): unknown =>
      this.act(() => this.#keep({ [TAG_KEY]: language, [key]: typedIn(event) }));
    return html`<div class="two">
      <label for=${key} lang="en">${english} <small class="hint">${key}</small></label>
      <div><textarea id=${key} rows=${english.length > 60 ? 3 : 1} lang=${language} dir="auto" maxlength=${LONGEST_MESSAGE} .value=${own} @change=${enter}></textarea>
        ${own && !hasSameGaps(key, own) ? html`<p class="error" role="alert">${this.say("translator.gaps")}</p>` : nothing}</div>
    </div>`;
  }

  #list(language: string): TemplateResult {
    const [own, sought] = [catalogueOf(language), this.search.trim().toLowerCase()];
    const all = [...englishTexts()];
    const open = all.filter(([key]) => !own(key) || !hasSameGaps(key, own(key) ?? ""));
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
        ${this.fileButton("translator.file", async ([file]) => this.#keep(await readJsonFile(file)))}
        ${this.button("lab.close", () => this.dispatchEvent(new Event("close")), "pushed")}
      </div>
      ${this.notice} ${language === "en" ? nothing : this.#list(language)}
    </section>`;
  }
}

defineTag("carom-translator", Translator);
