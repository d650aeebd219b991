import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { randomId } from "../../base/maths/text.ts";
import type { Language } from "../../base/text/languages.ts";
import { createSwatches } from "../../base/theme/swatches.ts";
import { Attempt } from "../../model/activity/attempt.ts";
import { type Activity, hasBench } from "../../model/activity/format.ts";
import { newSitting } from "../../model/activity/sitting.ts";
import { type Keeping, StepLab } from "../../model/classroom/step-lab.ts";
import { mount } from "../figure/mount.ts";
import { layout } from "../lab/frame/layout.ts";
import { layoutStyles } from "../lab/frame/layout-styles.ts";
import { defineTag, reactive, View } from "../widgets/element.ts";
import { StepHolder } from "./experiment.ts";

/** An activity on the whole screen, as the lab presents a lesson. Nothing that is done here is kept. */
export class Presenter extends View {
  static override styles = layoutStyles;

  declare activity: Activity;
  declare first: number;
  @reactive accessor language!: Language;
  readonly #holder = new StepHolder(this);
  readonly #swatches = createSwatches();
  #attempt: Attempt | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#attempt = new Attempt({ ...this.activity, practice: true }, "", newSitting(randomId()));
    this.#open(this.first);
    // The page round it has the theme.
    const theme = document.documentElement.className;
    if (theme) this.setAttribute("theme", theme);
    this.requestFullscreen?.().catch(() => {});
  }

  #open(index: number): void {
    const attempt = this.#attempt;
    if (!attempt?.assignment.questions[index]) return;
    const keeping: Keeping = {
      act: (command) => {
        command(attempt);
        this.requestUpdate();
      },
      turn: (direction) => this.#open(index + direction),
    };
    const controls = ["text", "sliders", "results", "solution"] as const;
    const step = new StepLab(attempt, index, { language: this.language, controls }, keeping);
    step.lab.focus.isPresenting = true;
    step.lab.events.on("change", () =>
      step.lab.focus.isPresenting ? this.requestUpdate() : this.#close(),
    );
    const signal = this.#holder.replace(step);
    this.requestUpdate();
    void this.rendered<HTMLCanvasElement>("canvas[tabindex]").then((canvas) => {
      if (!canvas || signal.aborted) return;
      mount(step.lab, this, canvas, this.#swatches, signal);
      canvas.focus();
    });
  }

  #close(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    this.dispatchEvent(new Event("close"));
  }

  protected override willUpdate(): void {
    const { step } = this.#holder;
    if (!step || step.isCurrent) return;
    this.#open(step.index);
    if (step.stage === "solution" && !hasBench(step.question)) this.#holder.step?.playThrough();
  }

  protected override render(): unknown {
    const lab = this.#holder.step?.lab;
    const shell = { setPresenting: () => this.#close() };
    return html`<div class="root presenting">${this.#swatches}${lab ? keyed(lab, layout(lab, shell)) : nothing}</div>`;
  }
}

defineTag("carom-presenter", Presenter);
