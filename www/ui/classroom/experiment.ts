import { css, html, type LitElement, nothing, type ReactiveController } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { breathe } from "../../base/tasks/scheduler.ts";
import { createSwatches } from "../../base/theme/swatches.ts";
import { hasBench } from "../../model/activity/format.ts";
import type { StepLab } from "../../model/classroom/step-lab.ts";
import { figureInWords } from "../../model/lab/figure-words.ts";
import type { Posing } from "../../model/lab/posing.ts";
import { withAskedSteps } from "../../model/solution/asked-steps.ts";
import type { Step, Working } from "../../model/solution/working.ts";
import { mount } from "../figure/mount.ts";
import { defineTag, LabElement } from "../widgets/element.ts";
import "../figure/narrator.ts";
import "../figure/transport.ts";
import "../lab/solve/solution-panel.ts";

/** A step's figure: still or running, and afterwards with its worked solution. */
export class Experiment extends LabElement {
  static override styles = css`
    .stack { container-type: inline-size; }
    .scene { overflow: hidden; border: 1px solid var(--grid); border-radius: var(--radius-control); }
    .figure { position: relative; height: clamp(230px, 60cqi, 410px); }
    .figure.track { height: clamp(215px, 44cqi, 300px); }
    canvas { position: absolute; inset: 0; width: 100%; height: 100%; font-size: 15px; outline-offset: -2px; }
  `;

  readonly #swatches = createSwatches();

  protected override onFrame(): void {}

  /** Its first drawing is a task of its own, apart from that of the page around it. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await breathe();
    super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    const canvas = this.renderRoot.querySelector("canvas");
    if (canvas) mount(this.lab, this, canvas, this.#swatches, this.life);
  }

  #solution({ attempt, index, question }: Posing): unknown {
    const { lab } = this;
    const withOwnSteps = (steps: Step[], work: Working): Step[] =>
      withAskedSteps(attempt.version(index), steps, work);
    if (!hasBench(question) || lab.doc.worded)
      return html`<carom-solution .lab=${lab} .withOwnSteps=${withOwnSteps}></carom-solution>`;
    if (!lab.shown.isForecast || !lab.shown.encounter) return nothing;
    return html`<details><summary>${lab.words.translate("control.solution")}</summary><carom-solution .lab=${lab}></carom-solution></details>`;
  }

  protected override render(): unknown {
    const { lab } = this;
    const posing = lab.posing as Posing;
    const { stage, question } = posing;
    const { notice } = lab.focus;
    return html`${this.#swatches}<div class="stack">
      <div class="scene">
        <div class="figure ${lab.words.isOnLine ? "track" : ""}">
          <canvas role="img" .style=${stage === "picture" ? "pointer-events: none" : ""} aria-label=${figureInWords(lab)}></canvas>
        </div>
        <carom-transport .lab=${lab}></carom-transport>
      </div>
      ${notice ? html`<p role="status" class=${notice.kind}>${notice.text}</p>` : nothing}
      ${stage === "solution" || hasBench(question) ? html`<carom-narrator .lab=${lab}></carom-narrator>` : nothing}
      ${stage === "solution" ? this.#solution(posing) : nothing}
    </div>`;
  }
}

defineTag("carom-experiment", Experiment);

/** Holds the lab of one step for an element, and frees it when that is done with it. */
export class StepHolder implements ReactiveController {
  step: StepLab | undefined;
  #life = new AbortController();

  constructor(host: LitElement) {
    host.addController(this);
  }

  /** The signal aborts when this step is given up in its turn. */
  replace(step: StepLab | undefined): AbortSignal {
    const old = this.step?.lab;
    this.#life.abort();
    this.#life = new AbortController();
    this.step = step;
    // Its panels may still have an update due, and must be gone first.
    old?.playback.pause();
    setTimeout(() => old?.free());
    return this.#life.signal;
  }

  hostDisconnected(): void {
    this.replace(undefined);
  }

  get figure(): unknown {
    const lab = this.step?.lab;
    return lab ? keyed(lab, html`<carom-experiment .lab=${lab}></carom-experiment>`) : nothing;
  }
}
