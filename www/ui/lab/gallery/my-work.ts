import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Outlook, outlook, saveWorkFile } from "../../../base/store/browser.ts";
import type { Item } from "../../../base/store/item.ts";
import { remember } from "../../../base/store/settings.ts";
import { type Catalogue, catalogueOf } from "../../../base/text/catalogues.ts";
import { timeText } from "../../../base/text/time.ts";
import { EMPTY, newFolderId } from "../../../model/classroom/desk.ts";
import { FOLDERS, newFolder } from "../../../model/classroom/folder.ts";
import { assignmentLink, deskLink } from "../../../model/classroom/links.ts";
import type { Homework } from "../../../model/classroom/session.ts";
import { LONGEST_TEXT } from "../../../model/format/names.ts";
import { freshWork, ownSeries, preferencesIn, withFields } from "../../../model/lab/work.ts";
import { duplicate, erase, rename, type Thing, thingsIn } from "../../../model/my-work/things.ts";
import { button, fileButton, iconButton, typedIn } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";
import { openFile } from "../share/open-file.ts";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 60;

/** All that this browser keeps for its user. */
export class MyWork extends LabElement {
  static override styles = css`
    section { padding: var(--space-3); border: 1px solid var(--grid); border-radius: var(--radius-card); background: var(--background); }
    h3 { margin-inline-end: auto; font-size: 1.1em; }
    ul { margin: 0; padding: 0; list-style: none; }
    li { padding: 0.3em 0; border-top: 1px solid var(--grid); }
    .what { flex: 1 1 14em; min-width: 0; overflow-wrap: anywhere; }
    .what button { min-height: 1.8em; padding: 0; border: 0; background: none; text-align: start; text-decoration: underline; white-space: normal; }
    .what input { width: 100%; }
  `;

  /** Assignments open in a page of their own, which only Carom's own page can lead to. */
  declare isOwnPage: boolean;
  #catalogue: Catalogue | undefined;
  @reactive private accessor things: Thing[] | undefined;
  @reactive private accessor shown = FIRST_SHOWN;
  @reactive private accessor search = "";
  @reactive private accessor renamed: string | undefined;
  @reactive private accessor isAskingToEmpty = false;
  @reactive private accessor outlook: Outlook | undefined;

  protected override onFrame(): void {}

  override connectedCallback(): void {
    super.connectedCallback();
    const { events } = this.lab.shelf.store;
    events.on("change", () => this.#list(), this.life);
    events.on("written", this.refresh, this.life);
    void outlook().then((found) => (this.outlook = found));
  }

  protected override willUpdate(): void {
    if (this.#catalogue !== catalogueOf(this.lab.words.language)) void this.#list();
  }

  async #list(): Promise<void> {
    const { shelf, words } = this.lab;
    this.#catalogue = catalogueOf(words.language);
    const things = await this.inSlices(thingsIn(shelf.store, shelf.place, words.translate));
    this.things = things?.filter(({ sort }) => this.isOwnPage || sort === "scene") ?? this.things;
  }

  #save(items: readonly Item[], title: string): Promise<void> {
    return saveWorkFile(this.lab.shelf.store, items, title);
  }

  #openAssignment(id: string): void {
    remember(this.lab.shelf.store, { assignment: id });
    location.assign(deskLink({ lang: this.lab.words.language }, undefined));
  }

  #open({ sort, item }: Thing): void {
    const { lab } = this;
    const work = lab.shelf.get(item.id);
    if (sort === "assignment") this.#openAssignment(item.id);
    else if (sort === "homework")
      location.assign(assignmentLink((item.value as Homework).assignment));
    else if (work) {
      lab.focus.set({ isInGallery: false });
      if (work.id !== lab.work.id) lab.goTo(withFields(work, { lang: lab.doc.lang }));
    }
  }

  #newScene(): void {
    const { lab } = this;
    lab.focus.set({ isInGallery: false });
    lab.goTo(withFields(freshWork({}, ownSeries(lab.shelf.place)), preferencesIn(lab.doc)));
    lab.keep();
  }

  #newAssignment(): void {
    const id = newFolderId();
    this.lab.shelf.store.put(FOLDERS, id, newFolder(EMPTY));
    this.#openAssignment(id);
  }

  #titleBox({ item, title }: Thing): TemplateResult {
    const { shelf, words } = this.lab;
    const onKey = (event: KeyboardEvent): void => {
      event.stopPropagation();
      const box = event.target as HTMLInputElement;
      if (event.key === "Escape") box.value = title;
      if (event.key === "Escape" || event.key === "Enter") box.blur();
    };
    return html`<input aria-label=${words.translate("share.title")} maxlength=${LONGEST_TEXT} .value=${title}
      @change=${(event: Event) => rename(shelf.store, item.id, typedIn(event))} @keydown=${onKey} @blur=${() => (this.renamed = undefined)}>`;
  }

  #what(thing: Thing): TemplateResult {
    const { lab } = this;
    const { translate, language } = lab.words;
    const { sort, item, items, title, detail } = thing;
    const isPassing = items.some(({ isKept }) => !isKept);
    const notes = [
      sort !== "unread" && translate(`work.sort.${sort}`),
      item.isCopy && !item.isBinned && translate("work.otherVersion"),
      detail,
      timeText(Math.max(...items.map(({ changedAt }) => changedAt)), language),
    ];
    const name =
      item.isBinned || sort === "unread"
        ? html`<strong>${title}</strong>`
        : html`<button @click=${() => lab.attempt(() => this.#open(thing))}>${title}</button>`;
    return html`<div class="what">${this.renamed === item.id ? this.#titleBox(thing) : name}
      <p class="hint">${notes.filter(Boolean).join(" · ")} ${isPassing ? html`<span class="error">${translate("work.passing")}</span>` : nothing}</p></div>`;
  }

  #row(thing: Thing): TemplateResult {
    const { lab, say } = this;
    const { store, place } = lab.shelf;
    const { sort, item, items, title: name } = thing;
    if (item.isBinned)
      return html`<li class="row">${this.#what(thing)} ${button(lab, "work.bringBack", () => store.setState(item.id, { isBinned: false }))}</li>`;
    const startRenaming = async (): Promise<void> => {
      this.renamed = item.id;
      const box = await this.rendered<HTMLInputElement>(".what input");
      box?.select();
      box?.focus();
    };
    const copy = (): void => duplicate(store, item.id, say("work.copyOf", { name }), place);
    const editing = html`${iconButton(say("work.rename", { name }), "rename", startRenaming)}
      ${iconButton(say("work.duplicate", { name }), "duplicate", copy)}`;
    return html`<li class="row">${this.#what(thing)}
      <div class="row">${sort === "scene" || sort === "assignment" ? editing : nothing}
        ${iconButton(say("work.saveOne", { name }), "save", () => lab.attempt(() => this.#save(items, name)))}
        ${iconButton(say("edit.delete", { name }), "remove", () => store.setState(item.id, { isBinned: true }))}</div>
    </li>`;
  }

  #rows(things: readonly Thing[], most: number): unknown {
    const showMore = () => (this.shown += MORE_SHOWN);
    const row = (thing: Thing): unknown => this.#row(thing);
    return html`<ul>${repeat(things.slice(0, most), ({ item }) => item.id, row)}</ul>
      ${things.length > most ? html`<div><button class="small" @click=${showMore}>${this.say("work.more", { count: `${things.length - most}` })}</button></div>` : nothing}`;
  }

  #bin(binned: readonly Thing[]): unknown {
    const { lab, say } = this;
    if (!binned[0]) return nothing;
    const ask = (isOn: boolean) => () => (this.isAskingToEmpty = isOn);
    const empty = (): void => {
      for (const thing of binned) erase(lab.shelf.store, thing);
      ask(false)();
    };
    const question = html`<p>${say("work.empty.sure")}</p>${button(lab, "work.erase", empty)} ${button(lab, "work.cancel", ask(false))}`;
    return html`<details><summary>${say("work.bin", { count: `${binned.length}` })}</summary><div class="stack">
      ${this.#rows(binned, this.shown + FIRST_SHOWN)}
      <div class="row small">${this.isAskingToEmpty ? question : button(lab, "work.empty", ask(true))}</div>
    </div></details>`;
  }

  #warning(): unknown {
    const { shelf, words, isPreviewing } = this.lab;
    const state = shelf.store.trouble ?? this.outlook;
    if (!state || state === "safe" || isPreviewing) return nothing;
    return html`<p class=${state === "evictable" ? "hint" : "error"}>${words.translate(`work.${state}`)}</p>`;
  }

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const { store } = lab.shelf;
    const all = this.things ?? [];
    const live = all.filter(({ item }) => !item.isBinned);
    const wanted = this.search.toLowerCase();
    const found = live.filter(({ title, detail }) =>
      `${title} ${detail}`.toLowerCase().includes(wanted),
    );
    const search = (event: Event) => (this.search = typedIn(event));
    const saveAll = (): unknown =>
      this.#save(
        store.all.filter(({ kind }) => this.isOwnPage || kind === "scene"),
        say("work.title"),
      );
    return html`<section class="stack" aria-labelledby="heading">
      <div class="row">
        <h3 id="heading">${say("work.title")}</h3>
        <div class="row small">
          ${button(lab, "work.newScene", () => this.#newScene())}
          ${this.isOwnPage ? button(lab, "work.newAssignment", () => this.#newAssignment()) : nothing}
          ${button(lab, "work.saveAll", saveAll)}
          ${fileButton(say("desk.open"), ([file]) => openFile(lab, file))}
        </div>
      </div>
      ${live.length > FIRST_SHOWN ? html`<input type="search" aria-label=${say("work.find")} placeholder=${say("work.find")} @input=${search}>` : nothing}
      ${live[0] ? this.#rows(found, this.shown) : this.things && html`<p class="hint">${say("work.none")}</p>`}
      ${this.#bin(all.filter(({ item }) => item.isBinned))} ${this.#warning()}
    </section>`;
  }
}

defineTag("carom-my-work", MyWork);
