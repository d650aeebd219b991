import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { cached, memo } from "../../../base/maths/memo.ts";
import { breathe } from "../../../base/tasks/scheduler.ts";
import type { Palette } from "../../../base/theme/palette.ts";
import { paintCanvas } from "../../../drawing/paint-canvas.ts";
import type { Drawing } from "../../../drawing/shapes.ts";
import { LESSONS, type Lesson, lessonTitle } from "../../../model/format/lessons.ts";
import type { LessonId } from "../../../model/format/names.ts";
import { COURSE_PARTS } from "../../../model/format/names.ts";
import { openPanel } from "../../../model/lab/intents.ts";
import { startProblem } from "../../../model/lab/problem.ts";
import { titleOf } from "../../../model/lab/scenes.ts";
import { nextInCourse, progressIn } from "../../../model/lab/steps.ts";
import type { Topic } from "../../../model/lab/work.ts";
import { STARTS, type Start } from "../../../model/worded/chain.ts";
import { drawThumbnail, THUMBNAIL_SIZE } from "../../figure/thumbnail.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";
import "./my-work.ts";

const drawingsIn = memo((_: Palette) => new Map<LessonId, Promise<Drawing>>());

/** Every lesson as a picture, by topic. */
export class Gallery extends LabElement {
  static override styles = css`
    .stack { max-width: 76em; margin: 0 auto; padding: var(--space-3) 0; gap: var(--space-3); }
    .top h2 { margin-inline-end: auto; }
    h2 { font: 700 1.9em / 1.2 var(--serif); }
    h3 { margin-bottom: var(--space-1); font-size: 1.1em; }
    h3 span { margin-inline-start: 0.3em; color: var(--muted); font-size: var(--text-small); font-weight: 400; }
    ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15em, 44%), 1fr)); gap: var(--space-3); margin: 0; padding: 0; list-style: none; }
    li button { display: flex; flex-direction: column; width: 100%; height: 100%; padding: 0 0 var(--space-2); overflow: hidden; border-color: var(--grid); border-radius: var(--radius-card); text-align: start; }
    li button:hover, li button[aria-current="true"] { border-color: var(--accent); background: var(--background); box-shadow: 0 0 0 1px var(--accent); }
    canvas { width: 100%; height: auto; margin-bottom: var(--space-1); border-bottom: 1px solid var(--grid); }
    li :is(strong, span) { padding: 0 0.8em; }
    li span { font-weight: 400; }
  `;

  declare isOwnPage: boolean;
  #paintedIn: Palette | undefined;
  /** Whether My work is open. Until the user says, it is if there is any. */
  @reactive private accessor showsWork: boolean | undefined;

  protected override onFrame(): void {}

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.shelf.store.events.on("written", this.refresh, this.life);
  }

  /** The button that was pressed goes with the gallery, so the focus moves to the panel. */
  #close(): void {
    const root = this.getRootNode() as ShadowRoot;
    this.lab.focus.set({ isInGallery: false });
    requestAnimationFrame(
      () => root.activeElement ?? root.getElementById("panel")?.focus({ preventScroll: true }),
    );
  }

  #open(topic: Topic): void {
    this.#close();
    this.lab.visit(topic);
  }

  /** A step would hide the panel until it is answered. */
  #bringData(): void {
    if (this.lab.shown.hasSecrets) this.lab.visit({});
    openPanel(this.lab, "data");
  }

  #card(lesson: Lesson): TemplateResult {
    const { words, doc } = this.lab;
    const { id, summary } = lesson;
    const progress = progressIn(this.lab, lesson);
    const solved = progress.filter(Boolean).length;
    return html`<li><button aria-current=${doc.lesson === id} @click=${() => this.#open(doc.lesson === id ? doc : { lesson: id })}>
      <canvas data-lesson=${id} width=${THUMBNAIL_SIZE[0]} height=${THUMBNAIL_SIZE[1]} aria-hidden="true"></canvas>
      <strong>${lessonTitle(lesson, words.translate)} ${solved ? html`<small class="after">✓ ${solved}/${progress.length}</small>` : nothing}</strong> <span class="hint">${words.translate.content(`${id}.summary`, summary)}</span>
    </button></li>`;
  }

  #starts(): TemplateResult {
    const { lab, say } = this;
    const begin = (start: Start): void => {
      this.#close();
      startProblem(lab, start);
    };
    const kinds = (Object.keys(STARTS) as Start[]).map(
      (start) =>
        html`<button @click=${() => begin(start)}>${say(`problem.start.${start}`)}</button>`,
    );
    return html`<section>
      <h3>${say("problem.title")} <span>${say("problem.title.note")}</span></h3>
      <div class="row small">${kinds}</div>
    </section>`;
  }

  #progress(): unknown {
    const { lab, say } = this;
    const next = nextInCourse(lab);
    const steps = LESSONS.flatMap((lesson) => progressIn(lab, lesson));
    const counts = { solved: `${steps.filter(Boolean).length}`, count: `${steps.length}` };
    if (!next && counts.solved === "0") return nothing;
    if (!next) return html`<p class="callout">${say("work.progress", counts)}</p>`;
    const place = titleOf(next, say);
    return html`<div class="callout row spread">
      <p>${say("work.progress", counts)}</p>
      <button class="primary" @click=${() => this.#open(next)}>${say("work.continue", { place })}</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const { store } = lab.shelf;
    const { notice } = lab.focus;
    const showsWork = this.showsWork ?? store.all.some(({ kind }) => !store.kindOf(kind)?.isLocal);
    return html`<div class="stack">
      <div class="row top">
        <h2>${say("gallery.title")}</h2>
        <div class="row"><button aria-expanded=${showsWork} @click=${() => (this.showsWork = !showsWork)}>${say("work.title")}</button>
        ${this.isOwnPage ? html`<button @click=${() => location.assign(`#homework=challenges&lang=${lab.words.language}`)}>${say("gallery.challenges")}</button>` : nothing}
        ${lab.panels.includes("data") ? html`<button @click=${() => this.#bringData()}>${say("gallery.data")}</button>` : nothing}
        <button class="primary" @click=${() => this.#open({})}>${say("gallery.build")}</button></div>
      </div>
      <p role="status" class=${notice ? (notice.kind === "error" ? "error" : "") : "visually-hidden"}>${notice?.text}</p>
      ${this.#progress()}
      ${showsWork ? keyed(store, html`<carom-my-work .lab=${lab} .isOwnPage=${this.isOwnPage}></carom-my-work>`) : nothing}
      ${this.#starts()}
      ${COURSE_PARTS.map(
        (part) => html`<section>
          <h3>${say(`course.${part}`)} <span>${say(`course.${part}.note`)}</span></h3>
          <ul>${LESSONS.filter(({ course }) => course.part === part).map((lesson) => this.#card(lesson))}</ul>
        </section>`,
      )}
    </div>`;
  }

  protected override updated(): void {
    if (this.#paintedIn !== this.lab.palette) void this.#paint(this.lab.palette);
  }

  /** One at a time, since each runs its scene. */
  async #paint(palette: Palette): Promise<void> {
    this.#paintedIn = palette;
    for (const canvas of this.renderRoot.querySelectorAll("canvas")) {
      const id = canvas.dataset.lesson as LessonId;
      const draw = () => breathe().then(() => drawThumbnail(id, palette));
      const drawing = await cached(drawingsIn(palette), id, draw);
      if (!this.isConnected || this.#paintedIn !== palette) return;
      paintCanvas(canvas, drawing, 1.5);
    }
  }
}

defineTag("carom-gallery", Gallery);
