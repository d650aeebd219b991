import { css, html, nothing, type TemplateResult } from "lit";
import type { Sheet } from "../../../base/files/sheet.ts";
import { fitLine } from "../../../base/maths/fit.ts";
import { without } from "../../../base/maths/lists.ts";
import { type Plot, rangeAround, type Series } from "../../../drawing/plot-options.ts";
import { deleteTrials } from "../../../model/lab/intents.ts";
import { readingsOf } from "../../../model/lab/lesson-context.ts";
import { recordTrial, WHICH_IMPACT } from "../../../model/lab/trials.ts";
import { type Heading, headingOf, plainHeading } from "../../../model/quantities/headings.ts";
import type { Wording } from "../../../model/quantities/wording.ts";
import { button, iconButton, labelledChoice } from "../../widgets/controls.ts";
import { LabElement, tag } from "../../widgets/element.ts";
import { hiddenNote } from "../../widgets/notes.ts";
import { showPlot } from "../../widgets/plot.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { saveButtons } from "../../widgets/saving.ts";
import { scrolling, table, tableRow } from "../../widgets/tables.ts";

const COLUMNS_SHOWN = 5;
/** A longer one was dragged or worked out, and gets the decimal places of a result. */
const LONGEST_GIVEN = 8;

interface Column extends Heading {
  name: string;
  values: (number | undefined)[];
  varies: boolean;
}

/** A trial has each velocity in both forms. */
function isInForm({ name }: Column, { isPolar }: Wording): boolean {
  return !(isPolar ? /^[uv]\d+[xy]@/ : /^[uv]\d+(speed|angle)@/).test(name);
}

/** The recorded trials as a table, and any of its columns against another. */
@tag("carom-trials")
export class TrialsPanel extends LabElement {
  static override styles = css`
    .scrolls { max-height: 15em; }
    table { font-size: 0.92em; }
    thead th { position: sticky; top: 0; background: var(--background); }
    th small { display: block; }
    td { white-space: nowrap; }
    td button { min-height: 1.7em; padding: 0 0.4em; border-color: transparent; }
  `;

  /** In a step, where it has only the step's columns, and shows them all. */
  declare isBrief: boolean;

  protected override onFrame(): void {}

  protected override render(): unknown {
    const { lab, say } = this;
    // An earlier trial may be of this very problem.
    if (lab.shown.isHidden || lab.shown.policy.results)
      return this.isBrief ? nothing : hiddenNote(lab);
    const columns = this.#columns();
    const [x, y] = this.#axes(columns);
    return html`<div class="stack">
      <div class="row">
        <button class="primary" @click=${() => lab.attempt(() => recordTrial(lab))}>${say("trials.record")}</button>
        ${x && !this.isBrief ? button(lab, "trials.clear", () => deleteTrials(lab)) : nothing}
      </div>
      ${x && y ? [this.#table(columns, x, y), x.values.length > 1 || !this.isBrief ? this.#plot(columns, x, y) : nothing] : html`<p class="hint">${say("trials.none")}</p>`}
      ${x ? saveButtons(lab, "trials", () => this.#sheet(columns)) : nothing}
      ${x && !this.isBrief ? html`<p class="hint">${say("trials.saved")}</p>` : nothing}
    </div>`;
  }

  #columns(): Column[] {
    const { doc, shown, words } = this.lab;
    const trials = doc.trials ?? [];
    return [...new Set(trials.flatMap(Object.keys))].flatMap((name) => {
      const heading = headingOf(name, doc, words);
      const values = trials.map((trial) => trial[name]);
      return heading && !shown.isSecret(name)
        ? [{ ...heading, name, values, varies: new Set(values).size > 1 }]
        : [];
    });
  }

  /** Until they are chosen: what was varied, and the first thing that followed it. */
  #axes(columns: readonly Column[]): (Column | undefined)[] {
    const { x, y } = this.lab.doc.trialAxes ?? {};
    const pick = (chosen: string | undefined, isGiven: boolean): Column | undefined => {
      const readings = readingsOf(this.lab);
      const isWanted = (column: Column): boolean =>
        this.isBrief || isInForm(column, this.lab.words);
      const kin = columns
        .filter((column) => column.isGiven === isGiven && isWanted(column))
        .sort((a, b) => Number(readings.includes(b.name)) - Number(readings.includes(a.name)));
      const usual = kin.find(({ varies }) => varies) ?? kin[0] ?? columns[0];
      return columns.find(({ name }) => name === chosen) ?? usual;
    };
    return [pick(x, true), pick(y, false)];
  }

  #table(all: readonly Column[], x: Column, y: Column): TemplateResult {
    const { lab, say } = this;
    const { words, doc } = lab;
    const readings = readingsOf(lab);
    const isTelling = (column: Column): boolean =>
      column.isGiven || column.name === WHICH_IMPACT
        ? column.varies && isInForm(column, words)
        : readings.includes(column.name) ||
          (/^v\d|@now/.test(column.name) && isInForm(column, words));
    const impacts = all.filter(({ name, varies }) => name === WHICH_IMPACT && varies);
    const wanted = [...new Set([x, y, ...impacts, ...all.filter(isTelling)])].slice(
      0,
      COLUMNS_SHOWN,
    );
    const columns = all.filter((column) => this.isBrief || wanted.includes(column));
    const cell = ({ values, isGiven, name }: Column, row: number): string => {
      const value = values[row];
      if (value === undefined) return "";
      const isExact = isGiven || name === "collisions@now" || name === WHICH_IMPACT;
      return isExact && `${value}`.length <= LONGEST_GIVEN
        ? words.numbers.given(value)
        : words.quantity(value);
    };
    const remove = (row: number): void =>
      lab.try((doc) => ({ ...doc, trials: without(doc.trials ?? [], row) }));
    const heading = (column: Column) =>
      html`${symbol(column.symbol)}<small>${column.unit || "\u00a0"}</small>`;
    const rows = doc.trials?.map((_, row) => {
      const label = say("trials.delete", { number: String(row + 1) });
      const texts = columns.map((column) => cell(column, row));
      return tableRow(row + 1, [...texts, iconButton(label, "remove", () => remove(row))]);
    });
    const headings = [say("collisions.number"), ...columns.map(heading), ""];
    return scrolling(say("control.trials"), table(headings, rows));
  }

  #plot(columns: readonly Column[], x: Column, y: Column): TemplateResult {
    const { lab, say } = this;
    const { words } = lab;
    const points = x.values
      .flatMap((across, row): [number, number][] =>
        across === undefined || y.values[row] === undefined ? [] : [[across, y.values[row]]],
      )
      .sort((a, b) => a[0] - b[0]);
    const [xs, ys] = [points.map(([value]) => value), points.map(([, value]) => value)];
    const line = fitLine(points);
    const series: Series[] = [
      { label: say("control.trials"), colour: "accent", values: ys, style: "points" },
    ];
    if (line)
      series.push({
        label: say("trials.fit"),
        colour: "impulse",
        values: xs.map((value) => line.intercept + line.slope * value),
        style: "dashed",
      });
    const options = columns.map((column) => [column.name, plainHeading(column)] as const);
    const axis = (name: "x" | "y", chosen: Column): TemplateResult =>
      labelledChoice(say(`trials.${name}`), options, chosen.name, (to) =>
        lab.present({ trialAxes: { x: x.name, y: y.name, [name]: to } }),
      );
    const summary = say("trials.summary", {
      x: plainHeading(x),
      y: plainHeading(y),
      count: points.length,
    });
    const typical = Math.max(0, ...ys.map(Math.abs));
    const findings: Plot["findings"] = line && [
      [say("trials.slope"), words.quantity(line.slope)],
      [say("trials.intercept"), words.quantity(line.intercept, 1e3 * typical)],
      ["R²", words.fixed(line.quality, 4)],
    ];
    return html`<div class="row">${axis("y", y)} ${axis("x", x)}</div>
      ${showPlot(lab, { title: plainHeading(y), summary, series, findings, height: 190, x: { label: plainHeading(x), values: xs, range: rangeAround([xs]) }, y: { range: rangeAround([ys]) } })}`;
  }

  #sheet(columns: readonly Column[]): Sheet {
    const { doc, words } = this.lab;
    const rows = (doc.trials ?? []).map((_, row) => [
      row + 1,
      ...columns.map(({ values }) => values[row]),
    ]);
    return [[words.translate("collisions.number"), ...columns.map(plainHeading)], ...rows];
  }
}
