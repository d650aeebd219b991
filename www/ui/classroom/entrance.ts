import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { askToPersist } from "../../base/store/browser.ts";
import type { Item } from "../../base/store/item.ts";
import type { Store } from "../../base/store/store.ts";
import { isWorkFile, openWorkFile } from "../../base/store/work-file.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { timeText } from "../../base/text/time.ts";
import { type Activity, LIMITS } from "../../model/activity/format.ts";
import { nameKey } from "../../model/classroom/names.ts";
import { takeOverHomework } from "../../model/classroom/released-storage.ts";
import type { Homework, Session } from "../../model/classroom/session.ts";
import { attemptsAt, begin, giveName } from "../../model/classroom/students.ts";
import { tickBox } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { onEnter } from "../widgets/keys.ts";
import { isReload, noteInHistory } from "./history.ts";
import { oldStorage } from "./old-storage.ts";
import type { StudentView } from "./student.ts";
import "./student.ts";

/** Asks who is there, and then shows them their work. No one else's shows unless they chose to keep it. */
export class Entrance extends FormElement {
  @reactive accessor store!: Store;
  @reactive accessor assignment!: Activity;
  /** Starts at once, for someone who has come to practise by themselves. */
  declare isNameless: boolean;
  @reactive private accessor session: Session | undefined;
  @reactive private accessor isKept = false;
  /** Whoever is asked for a name has just been practising without one. */
  #wasNameless = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.store.events.on("change", this.refresh, this.life);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("assignment")) return;
    const { store, assignment } = this;
    // Only a reload goes straight on. Whoever follows the link afresh may be someone else.
    const open = this.session?.id ?? (isReload() ? history.state?.work : undefined);
    const own = attemptsAt(store, assignment).find(({ id }) => id === open);
    if (own) void this.act(() => this.#goOn(own));
    else if (this.isNameless && !changed.get("assignment")) void this.act(() => this.#start());
    else void this.act(() => takeOverHomework(store, oldStorage(), assignment));
  }

  #enter(session: Session | undefined): void {
    this.session?.close();
    this.session = session;
    noteInHistory({ work: session?.id });
  }

  #goOn({ id, value }: Item<Homework>): void {
    this.#enter(begin(this.store, this.assignment, value?.student ?? "", id));
  }

  async #start(): Promise<void> {
    const { store, assignment } = this;
    const name = this.renderRoot.querySelector("input")?.value.trim() ?? "";
    if (!nameKey(name) && !assignment.practice) throw new Refusal("student.noName");
    await takeOverHomework(store, oldStorage(), assignment, name);
    if (this.#wasNameless) giveName(store, assignment, name);
    const session = begin(store, assignment, name);
    this.#enter(session);
    // Work with no name on it is kept, as in the lab.
    if (!this.isKept && nameKey(name)) return;
    store.setState(session.id, { isKept: true });
    this.isKept = false;
    if (nameKey(name)) void askToPersist();
  }

  async #openFile(file: File): Promise<void> {
    const { store, assignment } = this;
    const { ids } = (await isWorkFile(file)) ? await openWorkFile(store, file) : { ids: new Set() };
    const own = attemptsAt(store, assignment).find(({ id }) => ids.has(id));
    if (!own) throw new Refusal("student.noWorkIn", { name: file.name });
    this.#goOn(own);
  }

  /** The form is gone once someone has entered, and the focus would go with it. */
  async #enterBy(command: () => unknown): Promise<void> {
    await this.act(command);
    await (await this.rendered<StudentView>("carom-student"))?.focusPage();
  }

  #earlier(item: Item<Homework>): TemplateResult {
    const name = item.value?.student ?? "";
    return html`<button @click=${() => this.#enterBy(() => this.#goOn(item))}>${this.say("student.goOn", { name })}
      <small class="hint">${timeText(item.changedAt, this.language)}</small></button>`;
  }

  #form(): TemplateResult {
    const { say, store, assignment } = this;
    const earlier = attemptsAt(store, assignment).filter(
      ({ isKept, value }) => isKept && value?.student,
    );
    const start = (): unknown => this.#enterBy(() => this.#start());
    const keeping =
      store.trouble === "missing"
        ? html`<p class="error">${say("student.notKept")}</p>`
        : html`${tickBox(say("student.keep"), this.isKept, (isOn) => (this.isKept = isOn))}
          <p class="hint">${say(this.isKept ? "student.keep.on" : "student.keep.off")}</p>`;
    return html`<div class="card stack" data-question data-answer @keydown=${onEnter(start)}>
      <div class="row ends">
        ${this.field(say("student.name"), html`<input ?required=${!assignment.practice} autocomplete="off" maxlength=${LIMITS.name}>`)}
        <button class="primary" @click=${start}>${say("student.start")}</button>
      </div>
      ${assignment.practice ? html`<p class="hint">${say("student.name.optional")}</p>` : nothing}
      ${assignment.dealing === "attempt" ? nothing : html`<p class="hint">${say("student.name.hint")}</p>`}
      ${keeping} ${this.notice}
      <div class="row small">${earlier.map((item) => this.#earlier(item))} ${this.fileButton("student.openFile", ([file]) => this.#openFile(file))}</div>
    </div>`;
  }

  protected override render(): unknown {
    const session = this.session;
    if (!session || session.isGone) return this.#form();
    const leave = (): void => {
      this.#wasNameless = !session.attempt.student;
      this.#enter(undefined);
    };
    return keyed(
      session,
      html`<carom-student .session=${session} .onLeave=${leave} .language=${this.language}></carom-student>`,
    );
  }
}

defineTag("carom-entrance", Entrance);
