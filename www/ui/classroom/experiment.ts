import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { indices } from "../../base/maths/lists.ts";
import { breathe } from "../../base/tasks/scheduler.ts";
import { createSwatches } from "../../base/theme/swatches.ts";
import { parseOutcome } from "../../model/classroom/outcomes.ts";
import type { Version } from "../../model/classroom/version.ts";
import { mount } from "../figure/mount.ts";
import type { Step, Working } from "../lab/solve/solution/working.ts";
import { define } from "../widgets/lab-element.ts";
import { withAskedSteps } from "./asked-steps.ts";
import { ClassroomElement } from "./base.ts";
import { type QuestionLab, questionLab, type Stage } from "./question-lab.ts";

const MOST_ROWS = 8;

/** A question's figure: still, as an experiment with its readings, or with its worked solution. */
class Experiment extends ClassroomElement {
  static override properties = { version: { attribute: false }, stage: { attribute: false } };
  static override styles = [
    ...ClassroomElement.styles,
    css`
      .stack { container-type: inline-size; }
      .scene { overflow: hidden; border: 1px solid var(--grid); border-radius: var(--radius-control); }
      .figure { position: relative; height: clamp(230px, 66cqi, 400px); }
      .figure.track { height: clamp(215px, 46cqi, 270px); }
      canvas { position: absolute; inset: 0; width: 100%; height: 100%; font-size: 15px; outline-offset: -2px; }
      .swatches i { position: absolute; transition: color 1ms; }
    `,
  ];

  declare version: Version;
  declare stage: Stage;
  readonly #swatches = createSwatches();
  #open: QuestionLab | undefined;
  #life = new AbortController();
  #isMounted = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#close();
  }

  /** Its first drawing is a task of its own, apart from that of the page around it. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await breathe();
    super.scheduleUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.#open && changed.size === 0) return;
    this.#close();
    this.#life = new AbortController();
    this.#open = questionLab(this.version, this.stage, this.language);
    const { lab } = this.#open;
    if (this.stage === "experiment") lab.events.on("frame", () => this.requestUpdate());
    if (this.stage !== "solution") return;
    // It plays up to the impact that is asked about, whose working then stands beside it.
    const impacts = this.version.template.outcomes.map((name) => parseOutcome(name)?.impact ?? 1);
    const impact = this.version.course.instants.at(
      Math.min(Math.max(1, ...impacts), this.version.course.instants.length) - 1,
    )?.[0];
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const ends = this.version.course.sequels.map(({ time }) => time);
    if (changed.get("stage") && !isCalm)
      lab.playback.tour(impact && Math.max(2 * impact.time + lab.shown.speed, ...ends));
    else if (impact) lab.playback.goTo(impact.time);
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector("canvas");
    if (this.#isMounted || !this.#open || !canvas) return;
    this.#isMounted = true;
    const { lab, veil } = this.#open;
    mount(lab, this, canvas, this.#swatches, this.#life.signal, veil);
  }

  #close(): void {
    const lab = this.#open?.lab;
    this.#life.abort();
    this.#open = undefined;
    this.#isMounted = false;
    // Its panels may still have an update due, and must be gone first.
    lab?.playback.pause();
    setTimeout(() => lab?.free());
  }

  #readings({ lab, isVelocityShown, hasScale }: QuestionLab): TemplateResult {
    const { shown, words } = lab;
    const row = (body: number): TemplateResult => html`<tr>
      <th scope="row">${words.bodyTitle(body)}</th>
      <td>${hasScale ? words.vector(shown.positionOf(body)) : "?"}</td>
      <td>${isVelocityShown(body) ? words.directed(shown.velocityOf(body)) : "?"}</td>
    </tr>`;
    return html`<table>
      <thead><tr><td></td><th scope="col">${this.say("slider.position")} (m)</th><th scope="col">${this.say("slider.velocity")} (m/s)</th></tr></thead>
      ${indices(Math.min(shown.count, MOST_ROWS))
        .filter((body) => shown.masses[body])
        .map(row)}
    </table>`;
  }

  protected override render(): unknown {
    const open = this.#open as QuestionLab;
    const { lab } = open;
    const isStill = this.stage === "picture";
    const content = html`<div class="scene">
        <div class="figure ${lab.words.isOnLine ? "track" : ""}">
          <canvas role="img" .style=${isStill ? "pointer-events: none" : ""} aria-label=${this.say("student.figure")}></canvas>
        </div>
        <carom-transport .lab=${lab}></carom-transport>
      </div>
      ${this.stage === "experiment" ? this.#readings(open) : nothing}
      ${this.stage === "solution" ? html`<carom-narrator .lab=${lab}></carom-narrator><carom-solution .lab=${lab} .withOwnSteps=${(steps: Step[], work: Working) => withAskedSteps(this.version, steps, work)}></carom-solution>` : nothing}`;
    return html`${this.#swatches}<div class="stack">${keyed(lab, content)}</div>`;
  }
}

define("carom-experiment", Experiment);
