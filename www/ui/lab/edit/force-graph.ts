import { css, html, nothing, type TemplateResult } from "lit";
import { neighbours, total } from "../../../base/maths/lists.ts";
import { clamp, roundDown, roundTo } from "../../../base/maths/rounding.ts";
import { distance } from "../../../base/maths/vector.ts";
import { BASE_TEXT_SIZE } from "../../../base/theme/tokens.ts";
import { paintCanvas } from "../../../drawing/paint-canvas.ts";
import { type Chart, drawPlot } from "../../../drawing/plot-drawing.ts";
import { PLOT_HEIGHT, type Plot } from "../../../drawing/plot-options.ts";
import type { Vector } from "../../../engine/types.ts";
import { drawTo, movePoint } from "../../../model/document/commands/forces.ts";
import { peakOf } from "../../../model/document/mechanisms.ts";
import { labelledChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";

/** In pixels. A press this near to a point takes hold of it. */
const REACH = { mouse: 9, finger: 16 };
/** What is drawn is rounded to a step that gives at least so many along each axis. */
const STEPS = 16;
const AXES = [
  [0, "x"],
  [1, "y"],
] as const;

type Ranges = readonly [time: [number, number], force: [number, number]];

/** The graph of a given force. A point can be dragged, and a stroke anywhere else draws new ones. */
export class ForceGraph extends LabElement {
  static override styles = css`
    canvas { display: block; width: 100%; height: ${PLOT_HEIGHT / BASE_TEXT_SIZE}em; cursor: crosshair; touch-action: none; }
    .row { justify-content: space-between; }
  `;

  /** Among the scene's forces. */
  @reactive accessor index = 0;
  @reactive private accessor chosenAxis: 0 | 1 = 0;
  /** The axes hold still under a stroke. It has the point that it drags, or else the time that it has got to. */
  @reactive private accessor stroke: { ranges: Ranges; point: number; time: number } | undefined;
  #chart: Chart | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const resizes = new ResizeObserver(this.refresh);
    resizes.observe(this);
    this.life.addEventListener("abort", () => resizes.disconnect());
  }

  protected override onFrame(): void {}

  get #axis(): 0 | 1 {
    return this.lab.words.isOnLine ? 0 : this.chosenAxis;
  }

  /** Each as a time and a part of the force. */
  get #points(): Vector[] {
    const { times = [], values = [] } = this.lab.doc.scene.forces?.[this.index] ?? {};
    return times.map((time, at) => [time, values[at]?.[this.#axis] ?? 0]);
  }

  get #ranges(): Ranges {
    const force = this.lab.doc.scene.forces?.[this.index];
    const [last, peak] = [force?.times.at(-1) || 1, (force && peakOf(force)) || 1];
    const least = this.#points.some(([, part]) => part < 0) ? -1.5 : -0.5;
    return (
      this.stroke?.ranges ?? [
        [0, 1.5 * last],
        [least * peak, 1.5 * peak],
      ]
    );
  }

  get #area(): string {
    const strips = neighbours(this.#points).map(
      ([from, to]) => ((to[0] - from[0]) * (from[1] + to[1])) / 2,
    );
    const typical = Math.max(0, ...strips.map(Math.abs));
    return this.say("inside.area", { impulse: this.lab.words.quantity(total(strips), typical) });
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const choose = (axis: 0 | 1): unknown => (this.chosenAxis = axis);
    return html`<div class="row">
        <span>${say("inside.title")}${say("text.colon")} ${this.#area}</span>
        ${this.lab.words.isOnLine ? nothing : labelledChoice(say("charts.axis"), AXES, this.#axis, choose)}
      </div>
      <canvas role="img" aria-label=${say("edit.graph", { name: String(this.index + 1) })}
        @pointerdown=${this.#press} @pointermove=${this.#drag} @pointerup=${this.#release} @pointercancel=${this.#release}></canvas>
      <p class="hint">${say("edit.graph.hint")}</p>`;
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector("canvas") as HTMLCanvasElement;
    if (canvas.clientWidth === 0) return;
    const { palette, words } = this.lab;
    const [points, [time, force]] = [this.#points, this.#ranges];
    const values = points.map(([, part]) => part);
    const plot: Plot = {
      ...{ title: "", summary: "" },
      x: { label: this.say("plot.time"), values: points.map(([each]) => each), range: time },
      y: { range: force },
      series: (["area", "points"] as const).map((style) => ({
        label: "",
        colour: "impulse",
        values,
        style,
      })),
    };
    const zoom = canvas.clientHeight / PLOT_HEIGHT;
    this.#chart = drawPlot(
      plot,
      [canvas.clientWidth / zoom, PLOT_HEIGHT],
      palette,
      words.numbers,
      {},
    );
    paintCanvas(canvas, this.#chart, zoom * devicePixelRatio);
  }

  #pixelOf({ clientX, clientY, currentTarget }: PointerEvent): Vector {
    const { left, top, height } = (currentTarget as Element).getBoundingClientRect();
    return [((clientX - left) * PLOT_HEIGHT) / height, ((clientY - top) * PLOT_HEIGHT) / height];
  }

  /** The round time and force under the pointer. */
  #pointAt(event: PointerEvent): Vector {
    const [pixel, { field }] = [this.#pixelOf(event), this.#chart as Chart];
    return ([0, 1] as const).map((axis) => {
      const [least, most] = this.#ranges[axis];
      const share = clamp(
        (pixel[axis] - field.min[axis]) / (field.max[axis] - field.min[axis]),
        0,
        1,
      );
      const value = least + (most - least) * (axis ? 1 - share : share);
      return roundTo([value, 0], roundDown((most - least) / STEPS))[0];
    }) as Vector;
  }

  #press(event: PointerEvent): void {
    const chart = this.#chart;
    if (event.button !== 0 || !chart) return;
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const gaps = this.#points.map((point) => distance(chart.pixelOf(point), this.#pixelOf(event)));
    const nearest = Math.min(...gaps, event.pointerType === "touch" ? REACH.finger : REACH.mouse);
    const point = gaps.lastIndexOf(nearest);
    this.stroke = { ranges: this.#ranges, point, time: this.#pointAt(event)[0] };
    if (point < 0) this.#drag(event);
  }

  #drag(event: PointerEvent): void {
    const stroke = this.stroke;
    if (!stroke) return;
    const [{ index }, to] = [this, this.#pointAt(event)];
    const command =
      stroke.point < 0
        ? drawTo(index, this.#axis, stroke.time, to)
        : movePoint(index, stroke.point, this.#axis, to);
    this.lab.try(command, "graph");
    stroke.time = to[0];
  }

  #release(): void {
    this.stroke = undefined;
    this.lab.undoStack.endGesture();
  }
}

defineTag("carom-force-graph", ForceGraph);
