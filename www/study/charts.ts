import { html, nothing, type TemplateResult } from "lit";
import { withoutNoise } from "../maths/vector.ts";
import type { WorldReader } from "../run/simulation.ts";
import { choice } from "../widgets/controls.ts";
import { define, ReadingElement } from "../widgets/lab-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { timePlot } from "./plot.ts";
import { rangeAround, type Series } from "./plot-options.ts";
import { hiddenNote, labFrameNote } from "./widgets.ts";

const MOST_DISCS_LISTED = 200;
const TABLE_ROWS = 11;

interface Chart {
  title: string;
  series: Series[];
  /** The size of its kind of value. Rounding beside that must not be magnified into a signal. */
  typical: number;
}

function measure(world: WorldReader, disc: number | undefined): number[] {
  const { kinetic, potential, dissipated, momentum } = world.totals();
  const velocity = disc === undefined ? [0, 0] : world.body(disc).velocity;
  const total = kinetic + potential + dissipated;
  return [kinetic, potential, dissipated, total, ...momentum, ...velocity];
}

const largest = (columns: readonly number[][]): number =>
  Math.max(0, ...columns.flat().map(Math.abs));

function components(letter: string, columns: number[][], typical: number): Series[] {
  const [x = [], y = []] = columns.map((values) =>
    values.map((value) => withoutNoise(value, typical)),
  );
  return [
    { label: `${letter}_x`, colour: "accent", values: x },
    { label: `${letter}_y`, colour: "impulse", values: y, style: "dashed" },
  ];
}

/** Energy, momentum and one disc's velocity over time. */
class ChartsPanel extends ReadingElement {
  #isTableOpen = false;

  protected override render(): TemplateResult {
    const { lab } = this;
    const { words, focus } = lab;
    const { translate } = words;
    const listed = this.#listedDiscs();
    const disc = listed.find((id) => id === focus.selection.body) ?? listed[0];
    const { times, columns, isLive } = lab.shown.record(`charts ${disc}`, (world) =>
      measure(world, disc),
    );
    const charts = this.#charts(columns, disc);
    const plots = charts.map(({ title, series }) => {
      const range = rangeAround(series.map(({ values }) => values));
      return timePlot(lab, times, { title, series, y: { range }, height: 140, showsValues: true });
    });
    const discs = listed.map((id) => [id, words.bodyTitle(id)] as const);
    return html`<div class="stack">
      ${labFrameNote(lab)}
      ${hiddenNote(lab)}
      ${isLive ? html`<p class="hint">${translate("charts.live")}</p>` : nothing}
      ${plots}
      <label class="row" ?hidden=${listed.length < 2}>${translate("charts.disc")}
        ${choice(translate("charts.disc"), discs, disc ?? 0, (body) => focus.select({ body }))}
      </label>
      <details @toggle=${this.#onToggle}>
        <summary>${translate("charts.table")}</summary>
        ${this.#isTableOpen ? charts.map((chart) => this.#table(times, chart)) : nothing}
      </details>
    </div>`;
  }

  /** The first discs that can move, and the one picked in the figure. */
  #listedDiscs(): number[] {
    const { count, masses } = this.lab.shown;
    const selectedBody = this.lab.focus.selection.body;
    const canMove = (id: number): boolean => Boolean(masses[id]);
    const ids: number[] = [];
    for (let id = 0; id < count && ids.length < MOST_DISCS_LISTED; id++) {
      if (canMove(id)) ids.push(id);
    }
    const isUnlisted = selectedBody !== undefined && !ids.includes(selectedBody);
    return isUnlisted && canMove(selectedBody) ? [...ids, selectedBody] : ids;
  }

  #charts(columns: number[][], disc: number | undefined): Chart[] {
    const { words, shown } = this.lab;
    const { translate } = words;
    const [kinetic = [], potential = [], dissipated = [], total = []] = columns;
    const energies: Series[] = [
      { label: translate("charts.kinetic"), colour: "accent", values: kinetic },
      { label: translate("charts.potential"), colour: "after", values: potential, style: "dashed" },
      { label: translate("charts.dissipated"), colour: "before", values: dissipated },
      { label: translate("charts.total"), colour: "ink", values: total, style: "dotted" },
    ];
    const energy = {
      title: translate("charts.energy"),
      series: energies,
      typical: largest(columns.slice(0, 4)),
    };
    if (disc === undefined) return [energy];
    const momentum = Math.sqrt(shown.totalMass * largest([kinetic]));
    const speed = largest(columns.slice(6));
    return [
      energy,
      {
        title: translate("charts.momentum"),
        series: components("p", columns.slice(4, 6), momentum),
        typical: momentum,
      },
      {
        title: translate("charts.velocity", { body: words.bodyTitle(disc) }),
        series: components("v", columns.slice(6), speed),
        typical: speed,
      },
    ];
  }

  #onToggle(event: Event): void {
    this.#isTableOpen = (event.target as HTMLDetailsElement).open;
    this.requestUpdate();
  }

  #table(times: readonly number[], { title, series, typical }: Chart): TemplateResult {
    const { words } = this.lab;
    const count = Math.min(TABLE_ROWS, times.length);
    const rows = Array.from({ length: count }, (_, row) =>
      Math.round((row * (times.length - 1)) / Math.max(1, count - 1)),
    );
    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${title}><table>
      <caption>${title}</caption>
      <thead><tr>
        <th scope="col">${words.translate("plot.time")}</th>
        ${series.map(({ label }) => html`<th scope="col">${richText(label)}</th>`)}
      </tr></thead>
      <tbody>${rows.map(
        (index) => html`<tr>
          <th scope="row">${words.time(times[index] as number)}</th>
          ${series.map(({ values }) => html`<td>${words.quantity(values[index] as number, typical)}</td>`)}
        </tr>`,
      )}</tbody>
    </table></div>`;
  }
}

define("carom-charts", ChartsPanel);
