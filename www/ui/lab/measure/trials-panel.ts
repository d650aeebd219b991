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
import { controlStyles } from "../../widgets/control-styles.ts";
import { button, choice, iconButton } from "../../widgets/controls.ts";
import { define, LabElement } from "../../widgets/lab-element.ts";
import { hiddenNote } from "../../widgets/notes.ts";
import { showPlot } from "../../widgets/plot.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { saveButtons } from "../../widgets/saving.ts";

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
class TrialsPanel extends LabElement {
  static override styles = [
    controlStyles,
    css`
      .scrolls { max-height: 15em; }
      table { font-size: 0.92em; }
      thead th { position: sticky; top: 0; background: var(--background); }
      th small { display: block; }
      td { white-space: nowrap; }
      td button { min-height: 1.7em; padding: 0 0.4em; border-color: transparent; }
    `,
  ];

  /** In a step, where it has only the step's columns, and shows them all. */
  declare isBrief: boolean;

  protected override onFrame(): void {}

  protected override render(): unknown {
    const { lab } = this;
    const { translate } = lab.words;
    // An earlier trial may be of this very problem.
    if (lab.shown.isHidden || lab.shown.policy.results)
      return this.isBrief ? nothing : hiddenNote(lab);
    const columns = this.#columns();
    const [x, y] = this.#axes(columns);
    return html`<div class="stack">
      <div class="row">
        <button class="primary" @click=${() => lab.attempt(() => recordTrial(lab))}>${translate("trials.record")}</button>
        ${x && !this.isBrief ? button(lab, "trials.clear", () => deleteTrials(lab)) : nothing}
      </div>
      ${x && y ? [this.#table(columns, x, y), x.values.length > 1 || !this.isBrief ? this.#plot(columns, x, y) : nothing] : html`<p class="hint">${translate("trials.none")}</p>`}
      ${x ? saveButtons(lab, "trials", () => this.#sheet(columns)) : nothing}
      ${x && !this.isBrief ? html`<p class="hint">${translate("trials.saved")}</p>` : nothing}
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
      const kin = columns
        .filter(
          (column) =>
            column.isGiven === isGiven && (this.isBrief || isInForm(column, this.lab.words)),
        )
        .sort((a, b) => Number(readings.includes(b.name)) - Number(readings.includes(a.name)));
      return (
        columns.find(({ name }) => name === chosen) ??
        kin.find(({ varies }) => varies) ??
        kin[0] ??
        columns[0]
      );
    };
    return [pick(x, true), pick(y, false)];
  }

  #table(all: readonly Column[], x: Column, y: Column): TemplateResult {
    const { lab } = this;
    const { words, doc } = lab;
    const { translate } = words;
    const readings = readingsOf(lab);
    const isTelling = (column: Column): boolean =>
      column.isGiven || column.name === WHICH_IMPACT
        ? column.varies && isInForm(column, words)
        : readings.includes(column.name) ||
          (/^v\d|@now/.test(column.name) && isInForm(column, words));
    const wanted = [
      ...new Set([
        x,
        y,
        ...all.filter(({ name, varies }) => name === WHICH_IMPACT && varies),
        ...all.filter(isTelling),
      ]),
    ].slice(0, COLUMNS_SHOWN);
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
      lab.attempt(() => lab.change((doc) => ({ ...doc, trials: without(doc.trials ?? [], row) })));
    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${translate("control.trials")}><table>
      <thead><tr>
        <th scope="col">${translate("collisions.number")}</th>
        ${columns.map((column) => html`<th scope="col">${symbol(column.symbol)}<small>${column.unit || "\u00a0"}</small></th>`)}<td></td>
      </tr></thead>
      <tbody>${doc.trials?.map(
        (_, row) => html`<tr>
          <th scope="row">${row + 1}</th>${columns.map((column) => html`<td>${cell(column, row)}</td>`)}
          <td>${iconButton(translate("trials.delete", { number: String(row + 1) }), "remove", () => remove(row))}</td>
        </tr>`,
      )}</tbody>
    </table></div>`;
  }

  #plot(columns: readonly Column[], x: Column, y: Column): TemplateResult {
    const { lab } = this;
    const { words } = lab;
    const { translate } = words;
    const points = x.values
      .flatMap((across, row): [number, number][] =>
        across === undefined || y.values[row] === undefined ? [] : [[across, y.values[row]]],
      )
      .sort((a, b) => a[0] - b[0]);
    const [xs, ys] = [points.map(([value]) => value), points.map(([, value]) => value)];
    const line = fitLine(points);
    const series: Series[] = [
      { label: translate("control.trials"), colour: "accent", values: ys, style: "points" },
    ];
    if (line)
      series.push({
        label: translate("trials.fit"),
        colour: "impulse",
        values: xs.map((value) => line.intercept + line.slope * value),
        style: "dashed",
      });
    const options = columns.map((column) => [column.name, plainHeading(column)] as const);
    const axis = (name: "x" | "y", chosen: Column): TemplateResult =>
      html`<label class="choice">${translate(`trials.${name}`)} ${choice(
        translate(`trials.${name}`),
        options,
        chosen.name,
        (to) => lab.present({ trialAxes: { x: x.name, y: y.name, [name]: to } }),
      )}</label>`;
    const summary = translate("trials.summary", {
      x: plainHeading(x),
      y: plainHeading(y),
      count: points.length,
    });
    const typical = Math.max(0, ...ys.map(Math.abs));
    const findings: Plot["findings"] = line && [
      [translate("trials.slope"), words.quantity(line.slope)],
      [translate("trials.intercept"), words.quantity(line.intercept, 1e3 * typical)],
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

define("carom-trials", TrialsPanel);
