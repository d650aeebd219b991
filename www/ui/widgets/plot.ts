import { css, html, LitElement, nothing, svg, type TemplateResult } from "lit";
import { withoutNoise } from "../../base/maths/vector.ts";
import { BASE_TEXT_SIZE } from "../../base/theme/tokens.ts";
import { paintCanvas } from "../../drawing/paint-canvas.ts";
import { drawPlot } from "../../drawing/plot-drawing.ts";
import { DASHES, PLOT_HEIGHT, type Plot, type Series } from "../../drawing/plot-options.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { controlStyles } from "./control-styles.ts";
import { define } from "./lab-element.ts";
import { readings } from "./notes.ts";
import { savePlotData, savePlotPicture } from "./plot-files.ts";
import { richText } from "./rich-text.ts";

function swatch({ colour, style = "solid" }: Series): TemplateResult {
  const paint = `var(--${colour})`;
  const shape =
    style === "bars" || style === "points" || style === "area"
      ? svg`<rect x="5" y="1" width="8" height="8" rx=${style === "bars" ? 0 : 4} fill=${paint} />`
      : svg`<path d="M0 5H18" stroke=${paint} stroke-width="2.5" stroke-linecap="round" stroke-dasharray=${DASHES[style].join(" ")} />`;
  return html`<svg width="18" height="10" aria-hidden="true">${shape}</svg>`;
}

/** One chart, with its title and legend as text. */
class PlotElement extends LitElement {
  static override properties = { lab: { attribute: false }, plot: { attribute: false } };
  static override styles = [
    controlStyles,
    css`
      h2 { font-size: 0.96em; }
      header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.9em; }
      header span { font-size: 0.9em; font-variant-numeric: tabular-nums; white-space: nowrap; }
      .values { display: grid; flex: 100%; grid-template-columns: repeat(2, minmax(0, 1fr)); }
      header .values span { white-space: normal; }
      .keys { display: flex; flex-wrap: wrap; gap: 0 0.9em; }
      .keys { flex: 100%; }
      .note { color: var(--momentum); font-weight: 600; }
      .save { margin-inline-start: auto; }
      .save button { min-height: 24px; padding: 0 0.4em; border-color: transparent; color: var(--muted); font-size: 0.72em; }
      .chart { position: relative; }
      canvas { position: absolute; width: 100%; height: 100%; }
    `,
  ];

  declare lab: Lab;
  declare plot: Plot;
  /** Where each x value is, as a share of the width. */
  #columns: readonly number[] = [];
  #width = 0;
  /** The index of the values under the pointer. */
  #pointed: number | undefined;
  readonly #resizes = new ResizeObserver(([entry]) => {
    this.#width = Math.floor(entry?.contentRect.width ?? 0);
    this.requestUpdate();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render(): TemplateResult {
    const { title, note, summary, series, x, y, showsValues, height = PLOT_HEIGHT } = this.plot;
    const key = (line: Series): TemplateResult => {
      const value = showsValues ? line.values.at(this.#pointed ?? -1) : undefined;
      return html`<span>${swatch(line)} ${line.label === title ? nothing : richText(value === undefined ? line.label : `${line.label}:`)} ${value === undefined ? nothing : this.lab.words.quantity(value, Math.max(...y.range.map(Math.abs)))}</span>`;
    };
    const save = (format: string, onClick: () => unknown): TemplateResult =>
      html`<button aria-label=${this.lab.words.translate("plot.save", { title, format })} @click=${onClick}>${format}</button>`;
    const pointedX = x.values[this.#pointed ?? -1];
    return html`<header>
        <h2>${title}</h2>
        ${note ? html`<span class="note">${note}</span>` : nothing}
        <div class="save">${save("PNG", () => savePlotPicture(this.plot, this.lab.words))}${save("XLSX", () => savePlotData(this.plot, this.lab.words))}</div>
        ${pointedX === undefined ? nothing : html`<span>${x.label}: ${this.lab.words.quantity(pointedX)}</span>`}
        ${series.length > 1 || showsValues ? html`<div class=${showsValues ? "values" : "keys"}>${series.map(key)}</div>` : nothing}
      </header>
      <div class="chart" role="img" aria-label=${summary} .style=${`height: ${height / BASE_TEXT_SIZE}em`}>
        <canvas @pointermove=${this.#point} @pointerleave=${this.#point}></canvas>
      </div>
      ${this.plot.findings ? readings(this.plot.findings) : nothing}`;
  }

  protected override updated(): void {
    if (this.#width === 0 || !this.isConnected) return;
    const { plot, lab } = this;
    const zoom = Number.parseFloat(getComputedStyle(this).fontSize) / BASE_TEXT_SIZE;
    const size = [this.#width / zoom, plot.height ?? PLOT_HEIGHT] as const;
    const chart = drawPlot(plot, size, lab.palette, lab.words.numbers, { pointed: this.#pointed });
    this.#columns = chart.columns.map((column) => column / size[0]);
    paintCanvas(this.#canvas, chart, zoom * devicePixelRatio);
  }

  get #canvas(): HTMLCanvasElement {
    return this.renderRoot.querySelector("canvas") as HTMLCanvasElement;
  }

  #point({ type, offsetX }: PointerEvent): void {
    const gaps = this.#columns.map((column) => Math.abs(column - offsetX / this.#width));
    const isOver = type === "pointermove" && this.plot.showsValues && gaps.length > 0;
    const index = isOver ? gaps.indexOf(Math.min(...gaps)) : undefined;
    if (index === this.#pointed) return;
    this.#pointed = index;
    this.requestUpdate();
  }
}

define("carom-plot", PlotElement);

export function showPlot(lab: Lab, plot: Plot): TemplateResult {
  return html`<carom-plot .lab=${lab} .plot=${plot}></carom-plot>`;
}

/** A plot against the timeline, described by where each of its lines starts and ends. */
export function timePlot(
  lab: Lab,
  times: readonly number[],
  plot: Omit<Plot, "x" | "summary">,
): TemplateResult {
  const { translate, numbers } = lab.words;
  const largest = Math.max(...plot.y.range.map(Math.abs));
  const rough = (value = 0): string =>
    numbers.brief(plot.y.logarithmic ? value : withoutNoise(value, largest), 3);
  const lines = plot.series.map(({ label, values }) =>
    translate("plot.line", {
      label: label.replace("_", ""),
      first: rough(values[0]),
      last: rough(values.at(-1)),
    }),
  );
  const span = translate("plot.span", {
    title: plot.title,
    time: lab.words.time(times.at(-1) ?? 0),
  });
  return showPlot(lab, {
    ...plot,
    summary: [span, ...(times.length > 0 ? lines : [])].join(" "),
    x: { label: translate("plot.time"), values: times, range: [0, lab.shown.end || 1] },
  });
}
