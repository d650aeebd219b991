import { html, nothing, type TemplateResult } from "lit";
import { positionIn, velocityIn, weightedMean } from "../../../base/maths/frame.ts";
import { dot, withoutNoise } from "../../../base/maths/vector.ts";
import { BODIES } from "../../../base/tasks/limits.ts";
import { discColour } from "../../../base/theme/palette.ts";
import { rangeAround, type Series } from "../../../drawing/plot-options.ts";
import type { WorldReader } from "../../../model/run/simulation.ts";
import { SOLID_SPHERE } from "../../../model/shown/encounter.ts";
import type { Shown } from "../../../model/shown/shown.ts";
import { choice } from "../../widgets/controls.ts";
import { define, ReadingElement } from "../../widgets/lab-element.ts";
import { frameNote, hiddenNote } from "../../widgets/notes.ts";
import { timePlot } from "../../widgets/plot.ts";
import { richText } from "../../widgets/rich-text.ts";

const MOST_DISCS = 6;
const TABLE_ROWS = 11;
const ACCOUNTS = [
  ["kinetic", "accent", "solid"],
  ["potential", "after", "dashed"],
  ["dissipated", "before", "solid"],
  ["supplied", "impulse", "dashed"],
] as const;
const KINDS = ["position", "velocity", "momentum", "kinetic", "spin"] as const;

interface Chart {
  name: (typeof KINDS)[number] | "energy";
  title: string;
  series: Series[];
}

/** The accounts, and then the `KINDS` for all the discs together and for each in turn. */
function measure(
  world: WorldReader,
  shown: Shown,
  discs: readonly number[],
  axis: 0 | 1,
): number[] {
  const [{ totals, frame }, { masses }] = [shown.seen(world), shown];
  const centre = weightedMean(frame, masses);
  const ofDisc = (id: number): number[] => {
    const { radius, spin = 0, inertiaFactor } = world.body(id);
    const velocity = velocityIn(frame, id);
    const [mass = 0, turning] = [
      masses[id],
      (inertiaFactor ?? SOLID_SPHERE) * (radius * spin) ** 2,
    ];
    return [
      positionIn(frame, id)[axis],
      velocity[axis],
      mass * velocity[axis],
      0.5 * mass * (dot(velocity, velocity) + turning),
      spin,
    ];
  };
  const together = [
    centre.position[axis],
    centre.velocity[axis],
    totals.momentum[axis],
    totals.kinetic,
    0,
  ];
  return [...ACCOUNTS.map(([name]) => totals[name]), ...together, ...discs.flatMap(ofDisc)];
}

const largest = (series: readonly Series[]): number =>
  Math.max(0, ...series.map(({ values }) => Math.max(...values.map(Math.abs))));

/** Position, velocity, momentum and energy against time, for the discs and their centre of mass. */
class ChartsPanel extends ReadingElement {
  static override properties = { only: { attribute: false } };

  /** Shows just this chart. */
  declare only: Chart["name"] | undefined;
  #axis: 0 | 1 = 0;
  #isTableOpen = false;

  protected override render(): unknown {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate, isOnLine } = words;
    const [discs, axis] = [this.#discs(), isOnLine ? 0 : this.#axis];
    const { times, columns, isLive } = shown.record(
      `charts ${discs} ${axis} ${lab.doc.frame}`,
      (world) => measure(world, shown, discs, axis),
    );
    const charts = this.#charts(columns, discs, isOnLine ? "" : `, ${"xy"[axis]}`).filter(
      ({ name }) => name === (this.only ?? name),
    );
    const plots = charts.map(({ title, series }) => {
      // Rounding must not be magnified into a signal.
      const typical = largest(series);
      const clean = series.map((line) => ({
        ...line,
        values: line.values.map((value) => withoutNoise(value, typical)),
      }));
      return timePlot(lab, times, {
        title,
        series: clean,
        y: { range: rangeAround(clean.map(({ values }) => values)) },
        showsValues: !this.only,
      });
    });
    if (this.only) return plots;
    const pickAxis = (picked: 0 | 1): void => {
      this.#axis = picked;
      this.requestUpdate();
    };
    return html`<div class="stack">
      ${frameNote(lab)} ${hiddenNote(lab)}
      ${isLive ? html`<p class="hint">${translate("charts.live")}</p>` : nothing}
      ${
        isOnLine
          ? nothing
          : html`<label class="choice">${translate("charts.axis")} ${choice<0 | 1>(
              translate("charts.axis"),
              [
                [0, "x"],
                [1, "y"],
              ],
              axis,
              pickAxis,
            )}</label>`
      }
      ${plots}
      <details @toggle=${this.#onToggle}>
        <summary>${translate("charts.table")}</summary>
        ${this.#isTableOpen ? charts.map((chart) => this.#table(times, chart)) : nothing}
      </details>
    </div>`;
  }

  /** The first few that can move, or one of a crowd, and the one picked in the figure. */
  #discs(): number[] {
    const {
      shown: { count, masses },
      focus,
    } = this.lab;
    const picked = masses[focus.selection.body ?? -1] ? [focus.selection.body as number] : [];
    const first = count > BODIES.named ? [masses.findIndex(Boolean)] : [...masses.keys()];
    const discs = [...new Set([...picked, ...first])].filter((id) => masses[id]);
    return discs.slice(0, count > BODIES.named ? 1 : MOST_DISCS).sort((a, b) => a - b);
  }

  #charts(columns: number[][], discs: readonly number[], along: string): Chart[] {
    const { words, shown } = this.lab;
    const { translate } = words;
    const column = (owner: number, kind: number): number[] =>
      columns[ACCOUNTS.length + KINDS.length * owner + kind] ?? [];
    const charts = KINDS.map((name, kind): Chart => {
      const own = discs.map(
        (id, place): Series => ({
          label: words.bodyTitle(id),
          colour: discColour(id),
          values: column(place + 1, kind),
        }),
      );
      const isSum = name === "momentum" || name === "kinetic";
      const together: Series = {
        label: translate(isSum ? "table.total" : "overlay.centre-of-mass"),
        colour: "muted",
        style: "dashed",
        values: column(0, kind),
      };
      const isWanted =
        name !== "spin" && shown.masses.filter(Boolean).length > 1 && (shown.hasTotals || !isSum);
      return {
        name,
        title: translate(`charts.of.${name}`, { along }),
        series: isWanted ? [...own, together] : own,
      };
    }).filter(({ name }) => name !== "spin" || shown.canTurn);
    if (!shown.hasTotals) return charts;
    const accounts = ACCOUNTS.map(
      ([name, colour, style], index): Series => ({
        label: translate(`charts.${name}`),
        colour,
        style,
        values: columns[index] ?? [],
      }),
    );
    const [kinetic = [], potential = [], dissipated = [], supplied = []] = columns;
    const balance = kinetic.map(
      (value, at) => value + (potential[at] ?? 0) + (dissipated[at] ?? 0) - (supplied[at] ?? 0),
    );
    const series = [
      ...accounts.slice(0, supplied.some(Boolean) ? undefined : -1),
      {
        label: translate("charts.total"),
        colour: "ink",
        style: "dotted",
        values: balance,
      } as const,
    ];
    return [...charts, { name: "energy", title: translate("charts.energy"), series }];
  }

  #onToggle(event: Event): void {
    this.#isTableOpen = (event.target as HTMLDetailsElement).open;
    this.requestUpdate();
  }

  #table(times: readonly number[], { title, series }: Chart): TemplateResult {
    const { words } = this.lab;
    const [count, typical] = [Math.min(TABLE_ROWS, times.length), largest(series)];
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
