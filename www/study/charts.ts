import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { World } from "../api/world.ts";
import { define } from "../ui/panel.ts";
import { richText } from "../ui/rich-text.ts";
import { StudyElement } from "./element.ts";
import { timePlot } from "./plot.ts";
import { rangeAround, type Series } from "./plot-options.ts";
import { Recorder } from "./recorder.ts";
import { hiddenNote, labFrameNote } from "./widgets.ts";

const MOST_DISCS_LISTED = 200;
const TABLE_ROWS = 11;

interface Chart {
  title: string;
  series: Series[];
  /** Values this small are rounding, which its axis must not magnify into a signal. */
  noise?: number;
}

function measure(world: World, disc: number | undefined): number[] {
  const { kinetic, potential, dissipated, momentum } = world.totals();
  const velocity = disc === undefined ? [0, 0] : world.body(disc).velocity;
  const total = kinetic + potential + dissipated;
  return [kinetic, potential, dissipated, total, ...momentum, ...velocity];
}

function components(letter: string, [x = [], y = []]: number[][]): Series[] {
  return [
    { label: `${letter}_x`, colour: "accent", values: x },
    { label: `${letter}_y`, colour: "impulse", values: y, style: "dashed" },
  ];
}

/** Energy, momentum and one disc's velocity over time. */
class ChartsPanel extends StudyElement {
  readonly #recorder = new Recorder(this);
  #isTableOpen = false;

  protected override render(): TemplateResult {
    const { session } = this;
    const { translate, selectedBody } = session;
    const listed = this.#listedDiscs();
    const disc = listed.find((id) => id === selectedBody) ?? listed[0];
    const { times, columns } = this.#recorder.read((world) => measure(world, disc), String(disc));
    const charts = this.#charts(columns, disc);
    const plots = charts.map(({ title, series, noise }) => {
      const range = rangeAround(
        series.map(({ values }) => values),
        noise,
      );
      return timePlot(session, times, {
        title,
        series,
        y: { range },
        height: 140,
        showsValues: true,
      });
    });
    const onChange = (event: Event): void =>
      session.selectBody(Number((event.target as HTMLSelectElement).value));
    return html`<div class="stack">
      ${labFrameNote(session)}
      ${hiddenNote(session)}
      ${this.#recorder.isLive ? html`<p class="hint">${translate("charts.live")}</p>` : nothing}
      ${plots}
      <label class="row" ?hidden=${listed.length < 2}>${translate("charts.disc")}
        <select @change=${onChange}>${listed.map(
          (id) =>
            html`<option value=${id} .selected=${live(id === disc)}>${session.bodyTitle(id)}</option>`,
        )}</select>
      </label>
      <details @toggle=${this.#onToggle}>
        <summary>${translate("charts.table")}</summary>
        ${this.#isTableOpen ? charts.map((chart) => this.#table(times, chart)) : nothing}
      </details>
    </div>`;
  }

  /** The first discs that can move, and the one picked in the figure. */
  #listedDiscs(): number[] {
    const { scene, world, selectedBody } = this.session;
    const canMove = (id: number): boolean => !scene.bodies[id]?.fixed;
    const ids: number[] = [];
    for (let id = 0; id < world.count && ids.length < MOST_DISCS_LISTED; id++) {
      if (canMove(id)) ids.push(id);
    }
    const isUnlisted = selectedBody !== undefined && !ids.includes(selectedBody);
    return isUnlisted && canMove(selectedBody) ? [...ids, selectedBody] : ids;
  }

  #charts(columns: number[][], disc: number | undefined): Chart[] {
    const { session } = this;
    const { translate } = session;
    const [kinetic = [], potential = [], dissipated = [], total = []] = columns;
    const energies: Series[] = [
      { label: translate("charts.kinetic"), colour: "accent", values: kinetic },
      { label: translate("charts.potential"), colour: "after", values: potential, style: "dashed" },
      { label: translate("charts.dissipated"), colour: "before", values: dissipated },
      { label: translate("charts.total"), colour: "ink", values: total, style: "dotted" },
    ];
    const energy = { title: translate("charts.energy"), series: energies };
    if (disc === undefined) return [energy];
    const noise = 1e-9 * Math.sqrt(session.world.body(disc).mass * Math.max(0, ...kinetic));
    return [
      energy,
      { title: translate("charts.momentum"), series: components("p", columns.slice(4)), noise },
      {
        title: translate("charts.velocity", { body: session.bodyTitle(disc) }),
        series: components("v", columns.slice(6)),
      },
    ];
  }

  #onToggle(event: Event): void {
    this.#isTableOpen = (event.target as HTMLDetailsElement).open;
    this.requestUpdate();
  }

  #table(times: readonly number[], { title, series }: Chart): TemplateResult {
    const { translate, format } = this.session;
    const count = Math.min(TABLE_ROWS, times.length);
    const rows = Array.from({ length: count }, (_, row) =>
      Math.round((row * (times.length - 1)) / Math.max(1, count - 1)),
    );
    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${title}><table>
      <caption>${title}</caption>
      <thead><tr>
        <th scope="col">${translate("plot.time")}</th>
        ${series.map(({ label }) => html`<th scope="col">${richText(label)}</th>`)}
      </tr></thead>
      <tbody>${rows.map(
        (index) => html`<tr>
          <th scope="row">${format(times[index] as number)}</th>
          ${series.map(({ values }) => html`<td>${format(values[index] as number)}</td>`)}
        </tr>`,
      )}</tbody>
    </table></div>`;
  }
}

define("carom-charts", ChartsPanel);
