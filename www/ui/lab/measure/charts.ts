import { html, nothing } from "lit";
import { indices } from "../../../base/maths/lists.ts";
import { withoutNoise } from "../../../base/maths/rounding.ts";
import { capitalised } from "../../../base/maths/text.ts";
import { BODIES } from "../../../base/tasks/limits.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { discColour } from "../../../base/theme/palette.ts";
import type { Plot, Series } from "../../../drawing/plot-options.ts";
import type { Doc } from "../../../model/document/document.ts";
import {
  type DiscState,
  type Moment,
  OF_STATE,
  type Value,
} from "../../../model/quantities/registry.ts";
import type { Wording } from "../../../model/quantities/wording.ts";
import { labelledChoice } from "../../widgets/controls.ts";
import { defineTag, ReadingElement, reactive } from "../../widgets/element.ts";
import { frameNote, hiddenNote } from "../../widgets/notes.ts";
import { timePlot } from "../../widgets/plot.ts";
import { richText } from "../../widgets/rich-text.ts";
import { scrolling, table, tableRow } from "../../widgets/tables.ts";
import { barChart, barStyles } from "./bars.ts";

const MOST_DISCS = 6;
const TABLE_ROWS = 11;
const ACCOUNTS = [
  ["kinetic", "accent", "solid"],
  ["potential", "after", "dashed"],
  ["elastic", "momentum", "dashed"],
  ["dissipated", "before", "solid"],
  ["supplied", "impulse", "dashed"],
] as const;
const BARS = ["chart-energy-bars", "chart-p-bars"];
const STATES = Object.entries(OF_STATE);

/** The names by which a step chooses them. */
export function chartsFor(doc: Doc): string[] {
  const offered = STATES.filter(([, { isOffered }]) => isOffered?.(doc) !== false);
  return [...offered.map(([name]) => `chart-${name}`), "chart-energy", ...BARS];
}

export function chartTitle(name: string, words: Wording, along = ""): string {
  const { translate, about } = words;
  if (BARS.includes(name))
    return translate("charts.asBars", {
      title: chartTitle(name.replace("-bars", ""), words, along),
    });
  const state = name.slice("chart-".length);
  const { unit, isVector } = OF_STATE[state] ?? {};
  if (unit === undefined) return translate("charts.energy");
  return `${capitalised(translate(`quantity.${state}` as MessageKey, { about }))}${isVector ? along : ""} (${unit})`;
}

interface Chart {
  name: string;
  series: Series[];
}

/** The accounts, and then each of the `STATES` for all the discs together and for each in turn. */
function measure(moment: Moment, discs: readonly number[], axis: 0 | 1, doc: Doc): number[] {
  const states = STATES.map(([, state]) =>
    state.isLoad && !state.isOffered?.(doc) ? undefined : state,
  );
  const part = (value: Value = NaN): number => (typeof value === "number" ? value : value[axis]);
  const { totals } = moment;
  // The engine counts the springs' energy as potential, and here it has a line of its own.
  const accounts = { ...totals, potential: totals.potential - totals.elastic };
  const ofDisc = (disc?: DiscState): number[] =>
    states.map((state) => part(disc && state?.of(disc, moment.about)));
  return [
    ...ACCOUNTS.map(([name]) => accounts[name]),
    ...states.map((state) => part(state?.together?.(moment))),
    ...discs.map(moment.disc).flatMap(ofDisc),
  ];
}

const largest = (series: readonly Series[]): number =>
  Math.max(0, ...series.map(({ values }) => Math.max(...values.map(Math.abs))));

/** Position, velocity, momentum and energy against time, for the discs and their centre of mass. */
export class ChartsPanel extends ReadingElement {
  static override styles = barStyles;

  /** Shows just these charts. */
  @reactive accessor only: readonly string[] | undefined;
  @reactive private accessor axis: 0 | 1 = 0;
  @reactive private accessor form: "lines" | "bars" = "lines";
  @reactive private accessor isTableOpen = false;

  protected override render(): unknown {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate, isOnLine } = words;
    const [discs, axis] = [this.#discs(), isOnLine ? 0 : this.axis];
    const { times, columns, isLive } = shown.record(
      `charts ${discs} ${axis} ${lab.doc.frame} ${shown.hasSecrets && lab.posing?.stage}`,
      (world) => measure(shown.moment(true, world), discs, axis, lab.doc),
    );
    const isChosen = (name: string): boolean => BARS.includes(name) === (this.form === "bars");
    const wanted = this.only ?? chartsFor(lab.doc).filter(isChosen);
    const all = this.#charts(columns, discs);
    const titleOf = (name: string): string =>
      chartTitle(name, words, isOnLine ? "" : `, ${"xy"[axis]}`);
    const bars = all
      .filter(({ name, series }) => wanted.includes(`${name}-bars`) && series[0])
      .map(({ name, series }) => barChart(words, titleOf(name), series, times.at(-1)));
    const charts = all
      .filter(({ name, series }) => wanted.includes(name) && series[0])
      .map(({ name, series }) => ({ title: titleOf(name), series }));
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
        showsValues: !this.only,
        hasTools: !this.only || (lab.posing !== undefined && !lab.doc.step),
      });
    });
    if (this.only && isOnLine) return [plots, bars];
    const forms = (["lines", "bars"] as const).map(
      (form) => [form, translate(`charts.${form}`)] as const,
    );
    const axes = ([0, 1] as const).map((each) => [each, "xy".charAt(each)] as const);
    return html`<div class="stack">
      ${frameNote(lab)} ${this.only ? nothing : hiddenNote(lab)}
      ${isLive ? html`<p class="hint">${translate("charts.live")}</p>` : nothing}
      <div class="row">
        ${this.only ? nothing : labelledChoice(translate("charts.form"), forms, this.form, (to) => (this.form = to))}
        ${isOnLine ? nothing : labelledChoice(translate("charts.axis"), axes, axis, (to) => (this.axis = to))}
      </div>
      ${plots} ${bars}
      <details ?hidden=${charts.length === 0} @toggle=${(event: Event) => (this.isTableOpen = (event.target as HTMLDetailsElement).open)}>
        <summary>${translate("charts.table")}</summary>
        ${this.isTableOpen ? charts.map((chart) => this.#table(times, chart)) : nothing}
      </details>
    </div>`;
  }

  /** The first few that can move, or one of a crowd, and the one picked in the figure. */
  #discs(): number[] {
    const { count, masses } = this.lab.shown;
    const { focus } = this.lab;
    const picked = masses[focus.selection.body ?? -1] ? [focus.selection.body as number] : [];
    const first = count > BODIES.named ? [masses.findIndex(Boolean)] : [...masses.keys()];
    const discs = [...new Set([...picked, ...first])].filter((id) => masses[id]);
    return discs.slice(0, count > BODIES.named ? 1 : MOST_DISCS).sort((a, b) => a - b);
  }

  #charts(columns: number[][], discs: readonly number[]): Chart[] {
    const { words, shown } = this.lab;
    const column = (owner: number, kind: number): number[] =>
      columns[ACCOUNTS.length + STATES.length * owner + kind] ?? [];
    const charts = STATES.map(
      ([name, { isSummed, isLoad, together: hasTogether }], kind): Chart => {
        const own = discs.map((id, place) => ({
          label: words.bodyTitle(id),
          colour: discColour(id),
          values: column(place + 1, kind),
        }));
        const together: Series = {
          label: this.say(isSummed ? "table.total" : "overlay.centre-of-mass"),
          colour: "muted",
          style: "dashed",
          values: column(0, kind),
        };
        const isKnown = shown.hasTotals || !(isSummed || shown.hasSecrets);
        const hasSeveral = shown.masses.filter(Boolean).length > 1;
        const all = hasTogether && isKnown && hasSeveral ? [...own, together] : own;
        const series = all.filter(({ values }) => !values.some(Number.isNaN));
        const isIdle = isLoad && !this.only && largest(series) === 0;
        return { name: `chart-${name}`, series: isIdle ? [] : series };
      },
    );
    if (!shown.hasTotals) return charts;
    const [kinetic = [], potential = [], elastic = [], dissipated = [], supplied = []] = columns;
    const balance = kinetic.map(
      (value, at) =>
        value +
        (potential[at] ?? 0) +
        (elastic[at] ?? 0) +
        (dissipated[at] ?? 0) -
        (supplied[at] ?? 0),
    );
    const hasSprings = Boolean(this.lab.doc.scene.springs?.length);
    const unused = [!hasSprings && "elastic", !supplied.some(Boolean) && "supplied"];
    const series = ACCOUNTS.flatMap(([name, colour, style], index): Series[] =>
      unused.includes(name)
        ? []
        : [
            {
              label: this.say(
                `charts.${name === "potential" && hasSprings ? "gravitational" : name}`,
              ),
              colour,
              style,
              values: columns[index] ?? [],
            },
          ],
    );
    const label = this.say("charts.total");
    series.push({ label, colour: "ink", style: "dotted", values: balance });
    return [...charts, { name: "chart-energy", series }];
  }

  #table(times: readonly number[], { title, series }: Pick<Plot, "title" | "series">): unknown {
    const { words } = this.lab;
    const [count, typical] = [Math.min(TABLE_ROWS, times.length), largest(series)];
    const rows = indices(count).map((row) => {
      const at = Math.round((row * (times.length - 1)) / Math.max(1, count - 1));
      const texts = series.map(({ values }) => words.quantity(values[at] as number, typical));
      return tableRow(words.time(times[at] as number), texts);
    });
    const headings = [this.say("plot.time"), ...series.map(({ label }) => richText(label))];
    return scrolling(title, table(headings, rows, title));
  }
}

defineTag("carom-charts", ChartsPanel);
