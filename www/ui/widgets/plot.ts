import { css, html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { replaced } from "../../base/maths/lists.ts";
import { clamp, withoutNoise } from "../../base/maths/rounding.ts";
import { BASE_TEXT_SIZE } from "../../base/theme/tokens.ts";
import { paintCanvas } from "../../drawing/paint-canvas.ts";
import { drawPlot } from "../../drawing/plot-drawing.ts";
import {
  DASHES,
  PLOT_HEIGHT,
  type Plot,
  rangeAround,
  type Scale,
  type Series,
} from "../../drawing/plot-options.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { defineTag, reactive, View } from "./element.ts";
import { savePlotData, savePlotPicture } from "./plot-files.ts";
import { withTools } from "./plot-tools.ts";
import { richText } from "./rich-text.ts";
import { readings } from "./tables.ts";

const TOOL_STEPS = 200;

function swatch({ colour, style = "solid" }: Series): TemplateResult {
  const paint = `var(--${colour})`;
  const shape =
    style === "bars" || style === "points" || style === "area"
      ? svg`<rect x="5" y="1" width="8" height="8" rx=${style === "bars" ? 0 : 4} fill=${paint} />`
      : svg`<path d="M0 5H18" stroke=${paint} stroke-width="2.5" stroke-linecap="round" stroke-dasharray=${DASHES[style].join(" ")} />`;
  return html`<svg width="18" height="10" aria-hidden="true">${shape}</svg>`;
}

/** One chart, with its title and legend as text. */
export class PlotElement extends View {
  static override styles = css`
    h2 { font-size: 0.96em; }
    header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.9em; }
    header span { font-size: 0.9em; font-variant-numeric: tabular-nums; white-space: nowrap; }
    .values { display: grid; flex: 100%; grid-template-columns: repeat(2, minmax(0, 1fr)); }
    header .values span { white-space: normal; }
    .keys { display: flex; flex: 100%; flex-wrap: wrap; gap: 0 0.9em; }
    .note { color: var(--momentum); font-weight: 600; }
    .save { margin-inline-start: auto; }
    .save button { min-height: 24px; padding: 0 0.4em; border-color: transparent; color: var(--muted); font-size: 0.72em; }
    .chart { position: relative; }
    canvas { position: absolute; width: 100%; height: 100%; }
    canvas.movable { cursor: ew-resize; touch-action: pan-y; }
    .save button[aria-pressed="true"] { color: var(--background); }
  `;

  @reactive accessor lab!: Lab;
  @reactive accessor plot!: Plot;
  /** Where each x value is, as a share of the width. */
  #columns: readonly number[] = [];
  @reactive private accessor width = 0;
  /** The index of the values under the pointer. */
  @reactive private accessor pointed: number | undefined;

  /** The stretch that the slope and the area are taken over, as shares of the x axis. */
  @reactive private accessor stretch: readonly number[] | undefined;
  /** The edge of a band that is being dragged. */
  #held: number | undefined;
  /** Where the x axis begins and ends, as shares of the width. */
  #ends = [0, 1];

  /** With the stretch in it, while the tools are open. */
  get #shown(): Plot {
    const { plot } = this;
    const stretch = this.stretch;
    if (!stretch || !plot.hasTools) return plot;
    const [least, most] = plot.x.range;
    const move = (edge: number, to: number): void => {
      this.stretch = replaced(stretch, edge, (to - least) / (most - least));
    };
    return withTools(
      plot,
      stretch.map((share) => least + share * (most - least)),
      move,
      this.lab.words,
    );
  }

  #toolControls({ x, bands }: Plot): unknown {
    if (!this.stretch || !this.plot.hasTools) return nothing;
    const { translate, numbers } = this.lab.words;
    const [least, most] = x.range;
    const slider = (value: number, edge: number): TemplateResult => {
      const name = translate(edge ? "desk.to" : "desk.from");
      return html`<span aria-hidden="true">${name}</span><input type="range" aria-label="${this.plot.title}: ${name}" aria-valuetext=${numbers.brief(value, 4)}
        min=${least} max=${most} step=${(most - least) / TOOL_STEPS} .value=${live(`${value}`)} .style=${`--share: ${(value - least) / (most - least)}`}
        @input=${(event: Event) => bands?.move?.(edge, (event.target as HTMLInputElement).valueAsNumber)}><span>${numbers.brief(value, 3)}</span>`;
    };
    return html`<div class="sliders small">${bands?.edges.map(slider)}</div>`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const resizes = new ResizeObserver(([entry]) => {
      this.width = Math.floor(entry?.contentRect.width ?? 0);
    });
    resizes.observe(this);
    this.life.addEventListener("abort", () => resizes.disconnect());
  }

  protected override render(): TemplateResult {
    const plot = this.#shown;
    const { title, note, summary, x, y, showsValues, height = PLOT_HEIGHT } = plot;
    const series = plot.series.filter(({ label }) => label);
    const toggleTools = (): unknown => (this.stretch = this.stretch ? undefined : [0, 1]);
    const tools = html`<button aria-pressed=${Boolean(this.stretch)} @click=${toggleTools}>${this.lab.words.translate("plot.tools")}</button>`;
    const key = (line: Series): TemplateResult => {
      const value = showsValues ? line.values.at(this.pointed ?? -1) : undefined;
      return html`<span>${swatch(line)} ${line.label === title ? nothing : richText(value === undefined ? line.label : `${line.label}:`)} <bdi>${value === undefined ? nothing : this.lab.words.quantity(value, Math.max(...y.range.map(Math.abs)))}</bdi></span>`;
    };
    const save = (format: string, onClick: () => unknown): TemplateResult =>
      html`<button aria-label=${this.lab.words.translate("plot.save", { title, format })} @click=${onClick}>${format}</button>`;
    const pointedX = x.values[this.pointed ?? -1];
    return html`<header role="none">
        <h2>${richText(title)}</h2>
        ${note ? html`<span class="note">${note}</span>` : nothing}
        <div class="save">${plot.hasTools ? tools : nothing}${save("PNG", () => savePlotPicture(plot, this.lab.words))}${save("XLSX", () => savePlotData(this.plot, this.lab.words))}</div>
        ${pointedX === undefined ? nothing : html`<span>${x.label}${this.lab.words.translate("text.colon")} ${this.lab.words.quantity(pointedX)}</span>`}
        ${series.length > 1 || showsValues ? html`<div class=${showsValues ? "values" : "keys"}>${series.map(key)}</div>` : nothing}
      </header>
      <div class="chart" role="img" aria-label=${summary} .style=${`height: ${height / BASE_TEXT_SIZE}em`}>
        <canvas class=${plot.bands?.move ? "movable" : nothing} @pointermove=${this.#point} @pointerleave=${this.#point}
          @pointerdown=${this.#take} @pointerup=${this.#letGo} @pointercancel=${this.#letGo}></canvas>
      </div>
      ${this.#toolControls(plot)} ${plot.findings ? readings(plot.findings) : nothing}`;
  }

  protected override updated(): void {
    if (this.width === 0 || !this.isConnected) return;
    const [plot, lab] = [this.#shown, this.lab];
    const zoom = Number.parseFloat(getComputedStyle(this).fontSize) / BASE_TEXT_SIZE;
    const size = [this.width / zoom, plot.height ?? PLOT_HEIGHT] as const;
    const chart = drawPlot(plot, size, lab.palette, lab.words.numbers, { pointed: this.pointed });
    this.#columns = chart.columns.map((column) => column / size[0]);
    this.#ends = [chart.field.min[0] / size[0], chart.field.max[0] / size[0]];
    const canvas = this.renderRoot.querySelector("canvas") as HTMLCanvasElement;
    paintCanvas(canvas, chart, zoom * devicePixelRatio);
  }

  #xAt(offsetX: number): number {
    const [[from = 0, to = 1], [least, most]] = [this.#ends, this.plot.x.range];
    return least + (most - least) * clamp((offsetX / this.width - from) / (to - from), 0, 1);
  }

  #take(event: PointerEvent): void {
    const { edges = [], move } = this.#shown.bands ?? {};
    if (!move || event.button !== 0) return;
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    const gaps = edges.map((edge) => Math.abs(edge - this.#xAt(event.offsetX)));
    this.#held = gaps.indexOf(Math.min(...gaps));
  }

  #letGo(): void {
    this.#held = undefined;
    this.lab.undoStack.endGesture();
  }

  #point({ type, offsetX }: PointerEvent): void {
    if (this.#held !== undefined) this.#shown.bands?.move?.(this.#held, this.#xAt(offsetX));
    const gaps = this.#columns.map((column) => Math.abs(column - offsetX / this.width));
    const isOver = type === "pointermove" && this.plot.showsValues && gaps.length > 0;
    this.pointed = isOver ? gaps.indexOf(Math.min(...gaps)) : undefined;
  }
}

defineTag("carom-plot", PlotElement);

/** With no `y`, the axis takes in all the series. */
type Wanted = Omit<Plot, "y"> & { y?: Partial<Scale> };

function scaleOf({ y, series }: Pick<Wanted, "y" | "series">): Scale {
  return { ...y, range: y?.range ?? rangeAround(series.map(({ values }) => values)) };
}

export function showPlot(lab: Lab, plot: Wanted): TemplateResult {
  return html`<carom-plot .lab=${lab} .plot=${{ ...plot, y: scaleOf(plot) }}></carom-plot>`;
}

/** Where each line starts and ends, for a reader who cannot see it. */
export function describeLines({ words }: Lab, series: readonly Series[], typical = 0): string[] {
  const rough = (value = 0): string => words.numbers.brief(withoutNoise(value, typical), 3);
  return series.map(({ label, values }) => {
    const ends = { first: rough(values[0]), last: rough(values.at(-1)) };
    return words.translate("plot.line", { label: label.replace("_", ""), ...ends });
  });
}

/** A plot against the timeline. */
export function timePlot(
  lab: Lab,
  times: readonly number[],
  plot: Omit<Wanted, "x" | "summary">,
): TemplateResult {
  const { translate } = lab.words;
  const y = scaleOf(plot);
  const typical = y.logarithmic ? 0 : Math.max(...y.range.map(Math.abs));
  const lines = describeLines(lab, plot.series, typical);
  const span = translate("plot.span", {
    title: plot.title,
    time: lab.words.time(times.at(-1) ?? 0),
  });
  return showPlot(lab, {
    ...plot,
    y,
    summary: [span, ...(times.length > 0 ? lines : [])].join(" "),
    x: { label: translate("plot.time"), values: times, range: [0, lab.shown.end || 1] },
  });
}
