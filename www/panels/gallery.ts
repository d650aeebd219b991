import { css, html, nothing, type TemplateResult } from "lit";
import { paintCanvas } from "../drawing/paint-canvas.ts";
import type { Drawing } from "../drawing/shapes.ts";
import { drawThumbnail, THUMBNAIL_SIZE } from "../figure/thumbnail.ts";
import { progressIn } from "../lab/steps.ts";
import type { Topic } from "../lab/work.ts";
import { COURSE } from "../lessons/index.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { breathe } from "../run/slices.ts";
import type { LessonId } from "../setup/index.ts";
import type { Palette } from "../theme/palette.ts";
import { controlStyles } from "../widgets/control-styles.ts";
import { define, LabElement } from "../widgets/lab-element.ts";

const drawings = new WeakMap<Palette, Map<LessonId, Drawing>>();

/** Every lesson as a picture, by topic. */
class Gallery extends LabElement {
  static override styles = [
    controlStyles,
    css`
      .stack { max-width: 76em; margin: 0 auto; padding: var(--space-3) 0; gap: var(--space-3); }
      .top { justify-content: space-between; }
      h2 { font: 700 1.9em / 1.2 var(--serif); }
      h3 { margin-bottom: var(--space-1); font-size: 1.1em; }
      h3 span { margin-inline-start: 0.3em; color: var(--muted); font-size: var(--text-small); font-weight: 400; }
      ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15em, 44%), 1fr)); gap: var(--space-3); margin: 0; padding: 0; list-style: none; }
      li button { display: flex; flex-direction: column; width: 100%; height: 100%; padding: 0 0 var(--space-2); overflow: hidden; border-color: var(--grid); border-radius: var(--radius-card); text-align: start; }
      li button:hover, li button[aria-current="true"] { border-color: var(--accent); background: var(--background); box-shadow: 0 0 0 1px var(--accent); }
      canvas { width: 100%; height: auto; margin-bottom: var(--space-1); border-bottom: 1px solid var(--grid); }
      li :is(strong, span) { padding: 0 0.8em; }
      li span { font-weight: 400; }
    `,
  ];

  #paintedIn: Palette | undefined;

  protected override onFrame(): void {}

  #open(topic: Topic): void {
    this.lab.focus.set({ isInGallery: false });
    this.lab.visit(topic);
  }

  #card(lesson: Lesson): TemplateResult {
    const { words, doc } = this.lab;
    const { id, title } = lesson;
    const progress = progressIn(this.lab, lesson);
    const solved = progress.filter(Boolean).length;
    return html`<li><button aria-current=${doc.lesson === id} @click=${() => this.#open(doc.lesson === id ? doc : { lesson: id })}>
      <canvas data-lesson=${id} width=${THUMBNAIL_SIZE[0]} height=${THUMBNAIL_SIZE[1]} aria-hidden="true"></canvas>
      <strong>${words.translate(title)} ${solved ? html`<small class="after">✓ ${solved}/${progress.length}</small>` : nothing}</strong> <span class="hint">${words.translate(`gallery.${id}`)}</span>
    </button></li>`;
  }

  protected override render(): TemplateResult {
    const { translate } = this.lab.words;
    return html`<div class="stack">
      <div class="row top">
        <h2>${translate("gallery.title")}</h2>
        <button class="primary" @click=${() => this.#open({})}>${translate("gallery.build")}</button>
      </div>
      ${COURSE.map(
        ({ part, lessons }) => html`<section>
          <h3>${translate(`course.${part}`)} <span>${translate(`course.${part}.note`)}</span></h3>
          <ul>${lessons.map((lesson) => this.#card(lesson))}</ul>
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
    const known = drawings.get(palette) ?? new Map<LessonId, Drawing>();
    drawings.set(palette, known);
    for (const canvas of this.renderRoot.querySelectorAll("canvas")) {
      const id = canvas.dataset.lesson as LessonId;
      if (!known.has(id)) await breathe();
      const drawing = known.get(id) ?? (await drawThumbnail(id, palette));
      known.set(id, drawing);
      if (!this.isConnected || this.#paintedIn !== palette) return;
      paintCanvas(canvas, drawing, 1.5);
    }
  }
}

define("carom-gallery", Gallery);
