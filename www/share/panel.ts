import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { MessageKey } from "../locales/index.ts";
import { CONTROL_NAMES, type ControlName, type Setup } from "../setup/index.ts";
import { LONGEST_TEXT } from "../setup/read.ts";
import { controlStyles } from "../ui/control-styles.ts";
import { download } from "../ui/download.ts";
import { define, SessionElement } from "../ui/panel.ts";
import type { Session } from "../ui/session.ts";
import { guessAddress, locate } from "./home.ts";
import { writeLink } from "./link.ts";
import { offlinePage } from "./offline.ts";
import { openFile } from "./open-file.ts";
import { frameSnippet, scriptSnippet } from "./page-html.ts";
import { describeCause } from "./refusal.ts";
import { fileName, writeSceneFile } from "./scene-file.ts";

/** What the teacher has chosen for students. It never changes the teacher's own lab. */
interface Choices {
  address: string;
  title: string;
  controls?: readonly ControlName[];
}

/** The panel exists only while it is open, and its choices should outlast that. */
const choicesBySession = new WeakMap<Session, Choices>();

type Encoding = { fragment: string } | { error: unknown };

function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

class SharePanel extends SessionElement {
  static override styles = [
    controlStyles,
    css`
      .field { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.15em 0.4em; }
      .field label { grid-column: 1 / -1; }
      .field input:last-child { grid-column: 1 / -1; }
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
    `,
  ];

  #encodedText = "";
  #encoding: Encoding | undefined;

  get #choices(): Choices {
    return choicesBySession.get(this.session) ?? { address: guessAddress(), title: "" };
  }

  get #title(): string {
    return this.#choices.title.trim() || this.session.title;
  }

  /** The set-up as students get it. */
  get #shared(): Setup {
    const { title, controls = this.session.controls } = this.#choices;
    const setup = { ...this.session.setup, controls, lang: this.session.language };
    return title.trim() ? { ...setup, title: title.trim() } : setup;
  }

  #choose(changes: Partial<Choices>): void {
    choicesBySession.set(this.session, { ...this.#choices, ...changes });
    this.requestUpdate();
  }

  /** A set-up holds the start of the run, so time changes nothing here. */
  protected override onFrame(): void {}

  /** Packing takes a moment, during which there is no link rather than a stale one. */
  async #encode(setup: Setup): Promise<void> {
    const text = JSON.stringify(setup);
    if (text === this.#encodedText) return;
    this.#encodedText = text;
    this.#encoding = undefined;
    const encoding = await writeLink({ setup }).then(
      (fragment) => ({ fragment }),
      (error: unknown) => ({ error }),
    );
    if (text !== this.#encodedText) return;
    this.#encoding = encoding;
    this.requestUpdate();
  }

  async #copy(id: string): Promise<void> {
    const field = this.renderRoot.querySelector(`#${id}`) as HTMLTextAreaElement;
    field.select();
    // Frames and plain http pages may have no clipboard.
    const outcome = await (async () => navigator.clipboard.writeText(field.value))().then(
      (): MessageKey => "share.copied",
      (): MessageKey => "share.copyByHand",
    );
    this.session.notify(this.session.translate(outcome));
  }

  async #open(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await openFile(this.session, file);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  #output(id: "link" | "frame" | "script", text: string): TemplateResult {
    const { translate } = this.session;
    const label = translate(`share.output.${id}`);
    return html`<div class="field">
      <label for=${id}>${label}</label>
      <textarea id=${id} readonly rows="1" wrap="off" .value=${text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      <button class=${id === "link" ? "primary" : ""} ?disabled=${text === ""}
        aria-label="${translate("share.copy")}: ${label}" @click=${() => this.#copy(id)}
      >${translate("share.copy")}</button>
    </div>`;
  }

  #renderChoices(shown: readonly ControlName[]): TemplateResult {
    const { translate, title } = this.session;
    const toggle = (name: ControlName): void =>
      this.#choose({
        controls: CONTROL_NAMES.filter((other) => shown.includes(other) !== (other === name)),
      });
    return html`<details>
      <summary>${translate("share.forStudents")}</summary>
      <div class="stack">
        <div class="field">
          <label for="title">${translate("share.title")}</label>
          <input id="title" maxlength=${LONGEST_TEXT} placeholder=${title} .value=${this.#choices.title}
            @input=${(event: Event) => this.#choose({ title: typedIn(event) })}>
        </div>
        <fieldset>
          <legend>${translate("share.controls")}</legend>
          <div class="columns">${CONTROL_NAMES.map(
            (name) => html`<label class="choice">
              <input type="checkbox" .checked=${live(shown.includes(name))} @change=${() => toggle(name)}>
              ${translate(`control.${name}`)}
            </label>`,
          )}</div>
        </fieldset>
      </div>
    </details>`;
  }

  #renderLinks(setup: Setup): TemplateResult {
    const { translate } = this.session;
    const { address } = this.#choices;
    const home = locate(address);
    const encoding = this.#encoding;
    const link = encoding && "fragment" in encoding ? home.page + encoding.fragment : "";
    const fault = encoding && "error" in encoding ? describeCause(encoding.error, translate) : "";
    const preview = html`<p><a href=${link} target="_blank">${translate("share.preview")}</a></p>`;
    return html`
      ${this.#output("link", link)}
      ${link && home.reach !== "unknown" ? preview : nothing}
      ${fault ? html`<p class="error" role="alert">${fault}</p>` : nothing}
      ${this.#output("frame", link && frameSnippet(link, this.#title))}
      ${this.#output("script", scriptSnippet(home.script, setup))}
      <div class="field">
        <label for="address">${translate("share.address")}</label>
        <input id="address" type="url" aria-describedby="reach" .value=${address}
          @input=${(event: Event) => this.#choose({ address: typedIn(event) })}>
      </div>
      <p id="reach" class="hint">${translate(`share.reach.${home.reach}`)}</p>`;
  }

  #renderFiles(): TemplateResult {
    const { translate } = this.session;
    const saveOffline = (): void =>
      download(fileName(this.#title, "html"), offlinePage(this.#shared));
    const saveScene = (): void =>
      download(fileName(this.session.title, "json"), writeSceneFile(this.session.setup));
    const chooseFile = (): void => this.renderRoot.querySelector<HTMLElement>("#file")?.click();
    return html`
      <div class="row">
        <button @click=${saveOffline}>${translate("share.offline")}</button>
        <button @click=${saveScene}>${translate("share.save")}</button>
        <button @click=${chooseFile}>${translate("share.open")}</button>
        <input id="file" type="file" accept=".json,.txt" hidden @change=${this.#open}>
      </div>
      <p class="hint">
        ${translate("share.filesHint")}
        ${window.parent === window ? nothing : translate("share.framedHint")}
      </p>`;
  }

  protected override render(): TemplateResult {
    const setup = this.#shared;
    void this.#encode(setup);
    return html`<div class="stack">
      <section class="stack">${this.#renderChoices(setup.controls ?? [])}${this.#renderLinks(setup)}</section>
      <section class="stack">${this.#renderFiles()}</section>
    </div>`;
  }
}

define("carom-share", SharePanel);
