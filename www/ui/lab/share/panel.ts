import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { download, fileName, saveText } from "../../../base/files/download.ts";
import { lastAnswer } from "../../../base/maths/memo.ts";
import { remember } from "../../../base/store/settings.ts";
import { translationScript } from "../../../model/activity/translations.ts";
import type { Doc } from "../../../model/document/document.ts";
import { writeLink } from "../../../model/format/link.ts";
import { type ControlName, LONGEST_TEXT } from "../../../model/format/names.ts";
import { writeSceneFile } from "../../../model/format/scene-file.ts";
import { handout } from "../../../model/lab/handout.ts";
import { setPreviewing, setStudentsControl } from "../../../model/lab/intents.ts";
import { isRestricted } from "../../../model/lab/restrictions.ts";
import { explain } from "../../../model/quantities/explain.ts";
import {
  button,
  checkbox,
  copyBeside,
  fileButton,
  tickBox,
  typedIn,
} from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { homeIn } from "./home.ts";
import { linkWarning } from "./link-warning.ts";
import { offlineText } from "./offline.ts";
import { openFile } from "./open-file.ts";
import { elementHtml, frameSnippet, scriptSnippet } from "./page-html.ts";

/** Ctrl+Z in a text box belongs to its text. */
const keepKeys = (event: Event): void => event.stopPropagation();

export class SharePanel extends LabElement {
  static override styles = css`
    .field { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.15em 0.4em; }
    .field label, .field input:last-child { grid-column: 1 / -1; }
    #link, #frame, #script {
      padding-block: 0;
      line-height: 1.9;
      overflow: hidden;
      white-space: pre;
      resize: none;
      color: var(--muted);
    }
    details > .stack { margin-top: 0.4em; }
    section + section { padding-top: 0.75em; border-top: 1px solid var(--border); }
  `;

  /** Packing a large scene takes a while, so it is done once for each. */
  readonly #packed = lastAnswer<{ fragment?: string; error?: unknown }>();

  /** A document holds the start of the run, so time changes nothing here. */
  protected override onFrame(): void {}

  #pack(setup: Doc) {
    try {
      return { fragment: writeLink({ setup }) };
    } catch (error) {
      return { error };
    }
  }

  #output(id: "link" | "frame" | "script", text: string): TemplateResult {
    const { say } = this;
    const label = say(`share.output.${id}`);
    const copy = async (event: Event) => this.lab.focus.notify(say(await copyBeside(event)));
    return html`<div class="field">
      <label for=${id}>${label}</label>
      <textarea id=${id} readonly rows="1" wrap="off" .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      <button class=${id === "link" ? "primary" : ""} ?disabled=${text === ""}
        aria-label="${say("share.copy")}: ${label}" @click=${copy}
      >${say("share.copy")}</button>
    </div>`;
  }

  #choices(): TemplateResult {
    const { lab } = this;
    const { translate, topic } = lab.words;
    const shown = lab.audience.studentsControls(lab.work);
    const setTitle = (event: Event): void =>
      lab.present({ title: typedIn(event) || undefined }, "title");
    const box = (name: ControlName): TemplateResult =>
      tickBox(translate(`control.${name}`), shown.includes(name), (isOn) =>
        setStudentsControl(lab, name, isOn),
      );
    return html`<details>
      <summary>${translate("share.forStudents")}</summary>
      <div class="stack">
        <div class="field">
          <label for="title">${translate("share.title")}</label>
          <input id="title" maxlength=${LONGEST_TEXT} placeholder=${topic} .value=${live(lab.doc.title ?? "")}
            @input=${setTitle} @change=${() => lab.undoStack.endGesture()} @keydown=${keepKeys}>
        </div>
        <fieldset>
          <legend>${translate("share.controls")}</legend>
          <div class="columns">${lab.audience.offeredControls(lab.work).map(box)}</div>
        </fieldset>
        ${lab.work.origin.hideTotals ? nothing : checkbox(lab, translate("share.hideTotals"), !lab.shown.hasTotals, (isOn) => lab.present({ hideTotals: isOn || undefined }))}
      </div>
    </details>`;
  }

  #links(): TemplateResult {
    const { lab } = this;
    const { translate, title, language } = lab.words;
    const setup = handout(lab);
    const home = homeIn(lab.shelf.store);
    const { fragment, error } = this.#packed([JSON.stringify(setup)], () => this.#pack(setup));
    const link = fragment ? home.page + fragment : "";
    const setAddress = (event: Event): void => {
      remember(lab.shelf.store, { address: typedIn(event) });
      this.requestUpdate();
    };
    return html`
      ${this.#output("link", link)}
      <div class="row">
        ${button(lab, "share.previewHere", () => setPreviewing(lab, true))}
        ${link && home.reach !== "unknown" ? html`<a href=${link} target="_blank">${translate("share.preview")}</a>` : nothing}
      </div>
      ${error ? html`<p class="error" role="alert">${explain(error, lab.words)}</p>` : nothing}
      ${linkWarning(language)}
      ${this.#output("frame", link && frameSnippet(link, title))}
      ${this.#output("script", translationScript(language) + scriptSnippet(home.script, setup))}
      <div class="field">
        <label for="address">${translate("share.address")}</label>
        <input id="address" inputmode="url" spellcheck="false" aria-describedby="reach"
          .value=${home.typed ?? (home.reach === "unknown" ? "" : home.page)} @input=${setAddress} @keydown=${keepKeys}>
      </div>
      <p id="reach" class="hint">${translate(`share.reach.${home.reach}`)}</p>`;
  }

  #files(): TemplateResult {
    const { lab } = this;
    const { translate, title } = lab.words;
    // A scene file opens with no restrictions, so a handout gives none.
    return html`
      <div class="row">
        ${button(lab, "share.offline", () => saveText(title, "html", offlineText(elementHtml(handout(lab)), lab.words.language)))}
        ${isRestricted(lab.work.origin) ? nothing : button(lab, "share.save", () => download(fileName(title, "json"), writeSceneFile(lab.audience.setup(lab.doc))))}
        ${fileButton(translate("share.open"), ([file]) => openFile(lab, file))}
      </div>
      <p class="hint">
        ${translate("share.filesHint")}
        ${window.parent === window ? nothing : translate("share.framedHint")}
      </p>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <section class="stack">${this.#choices()}${this.#links()}</section>
      <section class="stack">${this.#files()}</section>
    </div>`;
  }
}

defineTag("carom-share", SharePanel);
