import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { amended, replaced, without } from "../../base/maths/lists.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { MOST_OWN_COLUMNS } from "../../model/format/names.ts";
import type { OwnColumn } from "../../model/format/setup.ts";
import {
  LONGEST_FORMULA,
  nameOfOwn,
  readFormula,
  type TrialColumn,
  typedSymbol,
  writeFormula,
} from "../../model/quantities/trial-table.ts";
import { iconButton, typedIn } from "./controls.ts";
import { defineTag, reactive } from "./element.ts";
import { FormElement } from "./form-element.ts";

const LONGEST_LABEL = 16;
const SYMBOLS_NAMED = 12;

/** Adds columns to a table of trials: typed ones, and ones that a formula fills. */
export class OwnColumns extends FormElement {
  static override styles = css`
    .row { flex-wrap: nowrap; }
    .row label { flex: 1 1 3.5em; min-width: 0; }
    .row label.grow { flex: 2 1 7em; }
    .row input, .row input.short { width: 100%; }
  `;

  /** All of the table's. */
  @reactive accessor columns!: readonly TrialColumn[];
  @reactive accessor own!: readonly OwnColumn[];
  /** So many of the first are the author's. */
  @reactive accessor fixed = 0;
  /** No new column may have these, whose values are still in the table. */
  @reactive accessor spentIds: readonly number[] = [];
  @reactive accessor onChange!: (own: readonly OwnColumn[]) => unknown;

  #row(column: OwnColumn, at: number): TemplateResult {
    const { say, columns, own } = this;
    const earlier = columns.slice(
      0,
      columns.findIndex(({ name }) => name === nameOfOwn(column)),
    );
    const set = (changes: Partial<OwnColumn>): unknown =>
      this.onChange(replaced(own, at, amended(column, changes)));
    const box = (
      key: "symbol" | "formula" | "unit",
      text: string,
      enter: (text: string) => unknown,
    ): TemplateResult =>
      this.field(
        say(key === "unit" ? "data.unit" : `trials.${key}`),
        html`<input autocomplete="off" spellcheck="false" maxlength=${key === "formula" ? LONGEST_FORMULA : LONGEST_LABEL} .value=${text}
          @change=${(event: Event) => this.act(() => enter(typedIn(event).trim()))}>`,
        key === "formula" ? "grow" : "",
      );
    const rename = (symbol: string): unknown => {
      if (
        !symbol ||
        columns.some(
          (other) => other.own !== column && typedSymbol(other) === symbol.replace("_", ""),
        )
      )
        throw new Refusal("trials.nameTaken");
      return set({ symbol });
    };
    // Until it is given a name, a column goes by its formula.
    const setFormula = (text: string): unknown => {
      const formula = text ? readFormula(text, earlier) : undefined;
      const isUnnamed = column.symbol === `c${column.id}` && text && text.length <= LONGEST_LABEL;
      return set({ formula, ...(isUnnamed && { symbol: text }) });
    };
    const doubt = this.numberBox({
      ...{
        label: "±",
        id: `${column.id}`,
        value: column.uncertainty,
        limits: { min: 0, max: 1e30 },
      },
      apply: (uncertainty) => set({ uncertainty }),
      clear: () => set({ uncertainty: undefined }),
    });
    return html`<div class="row ends small" role="group" aria-label=${column.symbol}>
      ${box("symbol", column.symbol, rename)} ${box("formula", writeFormula(column.formula ?? "", columns), setFormula)}
      ${box("unit", column.unit ?? "", (unit) => set({ unit: unit || undefined }))} ${column.formula ? nothing : doubt}
      ${iconButton(say("edit.delete", { name: column.symbol }), "remove", () => this.act(() => this.onChange(without(own, at))))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { own, fixed, columns } = this;
    const id = Math.max(0, ...this.spentIds, ...own.map((each) => each.id)) + 1;
    const add = (): unknown => this.onChange([...own, { id, symbol: `c${id}` }]);
    const known = columns.slice(0, SYMBOLS_NAMED).map(typedSymbol).join(", ");
    return html`<div class="stack">
      ${own.map((column, at) => (at < fixed ? nothing : keyed(column.id, this.#row(column, at))))} ${this.notice}
      ${own.length > fixed ? html`<p class="hint">${this.say("trials.formulaHint", { known })}</p>` : nothing}
      ${own.length < MOST_OWN_COLUMNS ? html`<div class="small">${this.button("trials.addColumn", add)}</div>` : nothing}
    </div>`;
  }
}

defineTag("carom-own-columns", OwnColumns);
