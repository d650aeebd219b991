import { css, html, nothing, type TemplateResult } from "lit";
import type { Sheet } from "../../../base/files/sheet.ts";
import { amended, replaced, without } from "../../../base/maths/lists.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { asUnit } from "../../../base/text/units.ts";
import { LIMITS } from "../../../model/activity/format.ts";
import { columnsIn, instrumentFor } from "../../../model/activity/instruments.ts";
import { tableText } from "../../../model/activity/own-table.ts";
import { isSlope } from "../../../model/activity/parts/slope.ts";
import { QuestionWords } from "../../../model/activity/wording.ts";
import type { Field } from "../../../model/document/fields.ts";
import { TRIAL_FITS } from "../../../model/format/names.ts";
import type { TrialTable } from "../../../model/format/setup.ts";
import { deleteTrials } from "../../../model/lab/intents.ts";
import { readingsOf, showsOf } from "../../../model/lab/lesson-context.ts";
import { addTrial, recordTrial, trialWords, WHICH_IMPACT } from "../../../model/lab/trials.ts";
import { headingOf, plainHeading } from "../../../model/quantities/headings.ts";
import {
  type TrialColumn,
  TYPED,
  trialColumns,
  withMeans,
} from "../../../model/quantities/trial-table.ts";
import type { Wording } from "../../../model/quantities/wording.ts";
import { button, checkbox, iconButton, labelledChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";
import { hiddenNote } from "../../widgets/notes.ts";
import { numberField } from "../../widgets/number-field.ts";
import { showPlot } from "../../widgets/plot.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { saveButtons } from "../../widgets/saving.ts";
import { scrolling, table, tableRow } from "../../widgets/tables.ts";
import { columnsPlot, withFit } from "./trial-plot.ts";
import "../../widgets/own-columns.ts";

const COLUMNS_SHOWN = 5;
/** A longer one was dragged or worked out, and gets the decimal places of a result. */
const LONGEST_GIVEN = 8;
/** What a table that is typed from the start has. */
const FIRST_COLUMNS = ["x", "y"].map((symbol, at) => ({ id: at + 1, symbol }));

/** A step's author may yet add columns, which get ids up to this. */
const AUTHORS_IDS = 100;

const varies = ({ values }: TrialColumn): boolean => new Set(values).size > 1;

/** A trial has each velocity in both forms. */
function isInForm({ name }: TrialColumn, { isPolar }: Wording): boolean {
  return !(isPolar ? /^[uv]\d+[xy]@/ : /^[uv]\d+(speed|angle)@/).test(name);
}

/** The recorded trials as a table, and any of its columns against another. */
export class TrialsPanel extends LabElement {
  static override styles = css`
    .scrolls { max-height: 15em; }
    table { font-size: 0.92em; }
    thead th { position: sticky; top: 0; z-index: 1; background: var(--background); }
    th small { display: block; }
    td { white-space: nowrap; }
    td button { min-height: 1.7em; padding: 0 0.4em; border-color: transparent; }
    .cell { display: grid; min-width: 4em; white-space: normal; }
    .columns { grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr)); max-height: 9em; overflow: auto; font-size: var(--text-small); }
    details > .stack { margin-top: var(--space-1); }
  `;

  /** In a step, where it has only the step's columns, and shows them all. */
  declare isBrief: boolean;
  @reactive private accessor isOpen = false;

  protected override onFrame(): void {}

  protected override render(): unknown {
    const { lab, say, isBrief } = this;
    // An earlier trial may be of this very problem.
    if (lab.shown.isHidden || lab.shown.policy.results) return isBrief ? nothing : hiddenNote(lab);
    const all = this.#columns();
    const [x, y] = this.#axes(all);
    const { trials = [], trialTable } = lab.doc;
    const canRecord = isBrief
      ? readingsOf(lab)[0] || lab.posing?.question.sliders?.[0]
      : lab.shown.count > 0;
    const actions = html`<div class="row">
      ${canRecord ? html`<button class="primary" @click=${() => lab.attempt(() => recordTrial(lab))}>${say("trials.record")}</button>` : nothing}
      ${!isBrief || showsOf(lab).includes("typed") ? button(lab, "trials.type", () => this.#typeRow(all)) : nothing}
      ${trials[0] && !isBrief ? button(lab, "trials.clear", () => deleteTrials(lab)) : nothing}
    </div>`;
    if (!x || !y || !trials[0])
      return html`<div class="stack">${actions} ${canRecord ? html`<p class="hint">${say("trials.none")}</p>` : nothing}</div>`;
    const settings = all.filter(
      (column) =>
        column.isGiven && !column.errors.some(Boolean) && trials.every((trial) => !trial[TYPED]),
    );
    const means = trialTable?.means ? withMeans(all, settings[0] ? settings : [x]) : undefined;
    const seen = (column: TrialColumn): TrialColumn =>
      means?.columns[all.indexOf(column)] ?? column;
    const shown = this.#shown(all, x, y);
    // Where the fit's slope is marked, no tool may show another.
    const hasTools = trialTable?.fit === "none" || !lab.posing?.question.parts.some(isSlope);
    const plot = withFit(
      { ...columnsPlot(lab.words, seen(x), [seen(y)]), hasTools },
      lab.words,
      x,
      y,
      trialTable?.fit,
    );
    return html`<div class="stack">
      ${actions} ${this.#table(shown.map(seen), means?.counts)}
      <details @toggle=${(event: Event) => (this.isOpen = (event.target as HTMLDetailsElement).open)}>
        <summary>${say("trials.more")}</summary>${this.isOpen ? this.#choices(all, shown) : nothing}
      </details>
      ${trials[1] || !isBrief ? [this.#axisChoices(all, x, y), showPlot(lab, plot)] : nothing}
      ${saveButtons(lab, "trials", () => this.#sheet(all.map(seen), means?.counts))}
      ${isBrief ? nothing : html`<p class="hint">${say("trials.saved")}</p>`}
    </div>`;
  }

  #columns(): TrialColumn[] {
    const { doc, shown, words, posing } = this.lab;
    const { trials = [], trialTable } = doc;
    if (posing && !doc.step)
      return columnsIn(
        trials,
        new QuestionWords(posing.attempt.template(posing.index), words.language),
        trialTable,
      ).filter(({ name }) => instrumentFor(posing.question, name) || !shown.isSecret(name));
    const own = trialWords(this.lab);
    return trialColumns(trials, trialTable, (name) =>
      shown.isSecret(name) ? undefined : headingOf(name, doc, own),
    );
  }

  /** Throws if a step could not keep it. */
  #setTable(changes: Partial<TrialTable>): Promise<void> {
    const { lab } = this;
    const trialTable = amended(lab.doc.trialTable ?? {}, changes);
    const text = lab.posing ? tableText({ ...lab.doc, trialTable }, lab.posing.question) : "";
    if (text.length > LIMITS.writtenAnswer - 2 * LIMITS.name)
      throw new Refusal("trials.longFormula");
    return lab.change((doc) => ({ ...doc, trialTable }));
  }

  async #typeRow(columns: readonly TrialColumn[]): Promise<void> {
    const { lab } = this;
    const { trials = [], trialTable } = lab.doc;
    if (!columns[0]) await this.#setTable({ own: FIRST_COLUMNS });
    else if (trialTable?.means) await this.#setTable({ means: false });
    await addTrial(lab, { [TYPED]: Math.max(0, ...trials.map((trial) => trial[TYPED] ?? 0)) + 1 });
    const cell = await this.rendered<LabElement>("tbody tr:last-child carom-number");
    await cell?.updateComplete;
    cell?.shadowRoot?.querySelector("input")?.focus();
  }

  /** Until they are chosen: what was varied, and the first thing that followed it. */
  #axes(columns: readonly TrialColumn[]): (TrialColumn | undefined)[] {
    const { x, y } = this.lab.doc.trialAxes ?? {};
    const pick = (
      chosen: string | undefined,
      isGiven: boolean,
      other?: TrialColumn,
    ): TrialColumn | undefined => {
      const readings = readingsOf(this.lab);
      const isWanted = (column: TrialColumn): boolean =>
        column !== other && (this.isBrief || isInForm(column, this.lab.words));
      const kin = columns
        .filter((column) => column.isGiven === isGiven && isWanted(column))
        .sort((a, b) => Number(readings.includes(b.name)) - Number(readings.includes(a.name)));
      const usual = kin.find(varies) ?? kin[0] ?? columns[0];
      return columns.find(({ name }) => name === chosen) ?? usual;
    };
    const across = pick(x, true);
    return [across, pick(y, false, across)];
  }

  #shown(all: readonly TrialColumn[], x: TrialColumn, y: TrialColumn): TrialColumn[] {
    const { lab } = this;
    const { words, doc } = lab;
    const readings = readingsOf(lab);
    const isTelling = (column: TrialColumn): boolean =>
      column.isGiven || column.name === WHICH_IMPACT
        ? varies(column) && isInForm(column, words)
        : readings.includes(column.name) ||
          (/^v\d|@now/.test(column.name) && isInForm(column, words));
    const impacts = all.filter((column) => column.name === WHICH_IMPACT && varies(column));
    const usual = [...new Set([x, y, ...impacts, ...all.filter(isTelling)])].slice(
      0,
      COLUMNS_SHOWN,
    );
    const wanted = doc.trialTable?.columns ?? usual.map(({ name }) => name);
    return all.filter(({ name, own }) => this.isBrief || own || wanted.includes(name));
  }

  #cellField({ name, unit }: TrialColumn, row: number): Field {
    const write =
      (value?: number): ReturnType<Field["write"]> =>
      (doc) => {
        const { trials = [] } = doc;
        return {
          ...doc,
          trials: replaced(trials, row, amended(trials[row] ?? {}, { [name]: value })),
        };
      };
    return {
      key: `trial ${row} ${name}`,
      unit: asUnit(unit, true),
      read: (doc) => doc.trials?.[row]?.[name],
      write,
      clear: write(),
    };
  }

  /** With `counts`, each row is the mean of so many trials. */
  #table(columns: readonly TrialColumn[], counts?: readonly number[]): TemplateResult {
    const { lab, say } = this;
    const { words, doc, posing } = lab;
    const cell = (column: TrialColumn, row: number): unknown => {
      const { values, errors, isGiven, name, own } = column;
      const [value, uncertainty = 0] = [values[row], errors[row]];
      const label = say("trials.cell", { name: plainHeading(column), number: `${row + 1}` });
      if (!counts && (own ? !own.formula : doc.trials?.[row]?.[TYPED]))
        return html`<div class="cell">${numberField(lab, this.#cellField(column, row), { name: label })}</div>`;
      if (value === undefined) return "";
      const { resolution } = instrumentFor(posing?.question, name) ?? {};
      if (resolution && !counts) return words.numbers.toStep(value, resolution);
      const isExact =
        !uncertainty && (isGiven || name === "collisions@now" || name === WHICH_IMPACT);
      return isExact && `${value}`.length <= LONGEST_GIVEN
        ? words.numbers.given(value)
        : words.estimate({ value, uncertainty });
    };
    const remove = (row: number): void =>
      lab.try((doc) => ({ ...doc, trials: without(doc.trials ?? [], row) }));
    const heading = (column: TrialColumn) =>
      html`${symbol(column.symbol)}<small>${column.unit || "\u00a0"}</small>`;
    const rows = (counts ?? doc.trials)?.map((_, row) => {
      const label = say("trials.delete", { number: String(row + 1) });
      const texts = columns.map((column) => cell(column, row));
      return tableRow(row + 1, [
        ...texts,
        counts?.[row] ?? iconButton(label, "remove", () => remove(row)),
      ]);
    });
    const headings = [say("collisions.number"), ...columns.map(heading), counts ? symbol("n") : ""];
    return scrolling(say("control.trials"), table(headings, rows));
  }

  #choices(all: readonly TrialColumn[], shown: readonly TrialColumn[]): TemplateResult {
    const { lab, say } = this;
    const { own = [], means = false, fit = "line" } = lab.doc.trialTable ?? {};
    const authors = lab.doc.step ? undefined : lab.posing?.question.setup.trialTable;
    const names = shown.flatMap(({ name, own }) => (own ? [] : name));
    const box = (column: TrialColumn): unknown =>
      checkbox(lab, plainHeading(column), shown.includes(column), (isOn) =>
        this.#setTable({
          columns: isOn ? [...names, column.name] : names.filter((name) => name !== column.name),
        }),
      );
    const fits = TRIAL_FITS.map((each) => [each, say(`fit.${each}`)] as const);
    const spentIds = (lab.doc.trials ?? [])
      .flatMap(Object.keys)
      .map((name) => Number(/^own-(\d+)$/.exec(name)?.[1] ?? 0));
    return html`<div class="stack">
      ${this.isBrief ? nothing : html`<div class="columns" role="group" aria-label=${say("data.columns")}>${all.filter(({ own }) => !own).map(box)}</div>`}
      <carom-own-columns .language=${lab.words.language} .columns=${[...new Set([...shown.filter(({ own }) => !own), ...all])]} .own=${own} .fixed=${authors?.own?.length ?? 0}
        .spentIds=${[this.isBrief ? AUTHORS_IDS : 0, ...new Set(spentIds)]} .onChange=${(own: TrialTable["own"]) => this.#setTable({ own })}></carom-own-columns>
      ${checkbox(lab, say("trials.means"), means, (means) => this.#setTable({ means }))}
      ${authors?.fit === "none" ? nothing : labelledChoice(say("fit.title"), fits, fit, (fit) => lab.attempt(() => this.#setTable({ fit })))}
    </div>`;
  }

  #axisChoices(columns: readonly TrialColumn[], x: TrialColumn, y: TrialColumn): TemplateResult {
    const options = columns.map((column) => [column.name, plainHeading(column)] as const);
    const axis = (name: "x" | "y", chosen: TrialColumn): TemplateResult =>
      labelledChoice(this.say(`trials.${name}`), options, chosen.name, (to) =>
        this.lab.present({ trialAxes: { x: x.name, y: y.name, [name]: to } }),
      );
    return html`<div class="row">${axis("y", y)} ${axis("x", x)}</div>`;
  }

  /** A column with uncertainties is followed by a column of them. */
  #sheet(columns: readonly TrialColumn[], counts?: readonly number[]): Sheet {
    const lists = columns.flatMap((column) => [
      [plainHeading(column), ...column.values],
      ...(column.errors.some(Boolean) ? [[`u(${plainHeading(column)})`, ...column.errors]] : []),
    ]);
    if (counts) lists.push(["n", ...counts]);
    const first = this.lab.words.translate("collisions.number");
    return (lists[0] ?? []).map((_, row) => [row || first, ...lists.map((list) => list[row])]);
  }
}

defineTag("carom-trials", TrialsPanel);
