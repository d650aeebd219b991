// The table or the graph that a step gives.

import { html, nothing } from "lit";
import { paintSvg } from "../../../drawing/paint-svg.ts";
import type { Attempt } from "../../../model/activity/attempt.ts";
import { columnsIn, givenPositions, givenTrials } from "../../../model/activity/instruments.ts";
import { isSlope } from "../../../model/activity/parts/slope.ts";
import type { QuestionWords } from "../../../model/activity/wording.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import type { TrialColumn } from "../../../model/quantities/trial-table.ts";
import { showPlot } from "../../widgets/plot.ts";
import { drawPlotForPaper } from "../../widgets/plot-files.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { cells, scrolling, table } from "../../widgets/tables.ts";
import { columnsPlot } from "../measure/trial-plot.ts";

/** On paper there are no instruments to work, so their readings are given. With no `lab`, the graph is a picture. */
export function givenData(
  say: QuestionWords,
  attempt: Attempt,
  index: number,
  isOnPaper: boolean,
  lab?: Lab,
): unknown {
  const { question } = say.template;
  const { words } = say;
  const inPlace =
    isOnPaper &&
    question.instruments?.[0] &&
    ({ of: question.readings?.[0] ? "trials" : "positions", as: "table" } as const);
  const given = question.given ?? inPlace;
  if (!given) return nothing;
  const [version, seed] = [attempt.version(index), attempt.seedOf(index)];
  const columns =
    given.of === "trials"
      ? columnsIn(givenTrials(version, seed), say)
      : givenPositions(version, seed, say);
  const [first, ...rest] = columns;
  if (!first) return nothing;
  const axes = question.parts.find(isSlope) ?? question.setup.trialAxes;
  const named = (name?: string): TrialColumn | undefined =>
    columns.find((column) => column.name === name);
  const [x, ys] =
    given.of === "trials"
      ? [named(axes?.x) ?? first, [named(axes?.y) ?? rest.at(-1) ?? first]]
      : [first, rest];
  const plot = { ...columnsPlot(words, x, ys), height: 230 };
  const row = (at: number) =>
    html`<tr>${cells(columns.map(({ values }) => (values[at] === undefined ? "" : words.numbers.brief(values[at], 4))))}</tr>`;
  const headings = columns.map(
    (column) => html`${symbol(column.symbol)} ${column.unit && `(${column.unit})`}`,
  );
  const numbers = table(
    headings,
    first.values.map((_, at) => row(at)),
  );
  const picture = (): string =>
    `data:image/svg+xml,${encodeURIComponent(paintSvg(drawPlotForPaper(plot, words), ""))}`;
  const graph =
    given.as === "table"
      ? nothing
      : lab
        ? showPlot(lab, plot)
        : html`<img src=${picture()} alt=${plot.summary}>`;
  // A reader who cannot see the graph gets its numbers.
  if (given.as === "graph")
    return html`<div class="given">${graph}<div class="visually-hidden">${numbers}</div></div>`;
  return html`<div class="given">${graph} ${lab ? scrolling(plot.title, numbers) : numbers}</div>`;
}
