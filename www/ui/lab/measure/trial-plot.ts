// Columns of trials against one of them, with error bars and a fit.

import { estimatesOf, fitPowers, qualityOf } from "../../../base/maths/fit.ts";
import { indices, total } from "../../../base/maths/lists.ts";
import { discColour } from "../../../base/theme/palette.ts";
import { type Plot, rangeAround, type Series } from "../../../drawing/plot-options.ts";
import { unitOfSlope } from "../../../model/activity/parts/slope.ts";
import type { TrialTable } from "../../../model/format/setup.ts";
import { plainHeading } from "../../../model/quantities/headings.ts";
import { pointsOf, type TrialColumn } from "../../../model/quantities/trial-table.ts";
import type { Wording } from "../../../model/quantities/wording.ts";

const POWERS = { line: [1, 0], origin: [1], parabola: [2, 1, 0], none: [] };
const CURVE_POINTS = 30;

export function columnsPlot(words: Wording, x: TrialColumn, ys: readonly TrialColumn[]): Plot {
  const series = ys.map((y, at): Series => {
    const { xs, ys: values, xErrors, yErrors } = pointsOf(x, y);
    const own = ys[1]
      ? { label: y.symbol, colour: discColour(at), at: xs }
      : ({ label: words.translate("control.trials"), colour: "accent" } as const);
    return { ...own, style: "points", values, errors: yErrors, errorsAcross: xErrors };
  });
  const [first = x] = ys;
  const title = ys[1] ? `${words.translate("slider.position")} (m)` : plainHeading(first);
  const values = ys[1] ? x.values.map(Number) : pointsOf(x, first).xs;
  const tips = series.flatMap(({ values, errors }) =>
    [-1, 1].map((side) => values.map((value, row) => value + side * (errors?.[row] ?? 0))),
  );
  return {
    ...{
      title,
      unit: first.unit,
      series,
      height: 190,
      hasTools: true,
      y: { range: rangeAround(tips) },
    },
    summary: words.translate("trials.summary", {
      x: plainHeading(x),
      y: title,
      count: values.length,
    }),
    x: { label: plainHeading(x), values, range: rangeAround([values]) },
  };
}

/** The fit is to every trial, also where the plot shows their means. */
export function withFit(
  plot: Plot,
  words: Wording,
  x: TrialColumn,
  y: TrialColumn,
  kind: TrialTable["fit"] = "line",
): Plot {
  const { translate } = words;
  const { xs, ys } = pointsOf(x, y);
  const powers = POWERS[kind];
  const fit = kind === "none" ? undefined : fitPowers(xs, ys, powers);
  if (!fit) return plot;
  const [height, width] = [ys, xs].map((values) => Math.max(...values.map(Math.abs))) as [
    number,
    number,
  ];
  const findings = estimatesOf(fit).map((estimate, at): [string, string] => {
    const power = powers[at] ?? 0;
    const name =
      kind === "parabola" ? `${"abc"[at]}` : translate(power ? "trials.slope" : "trials.intercept");
    const unit = power > 1 ? "" : unitOfSlope(power ? x.unit : "", y.unit);
    const typical = height / width ** power;
    const text = words.estimate(
      {
        ...estimate,
        uncertainty: estimate.uncertainty > 1e-7 * typical ? estimate.uncertainty : 0,
      },
      Math.abs(estimate.value) < 1e-9 * typical ? 1e3 * typical : 0,
    );
    return [name, `${text} ${unit}`.trim()];
  });
  const [from, to] = plot.x.range;
  const at = indices(CURVE_POINTS + 1).map((step) => from + ((to - from) * step) / CURVE_POINTS);
  const values = at.map((place) =>
    total(fit.coefficients.map((each, index) => each * place ** (powers[index] ?? 0))),
  );
  const label = kind === "parabola" ? "y = ax² + bx + c" : translate("trials.fit");
  return {
    ...plot,
    series: [
      ...plot.series,
      { label, colour: "impulse", style: "dashed", isFit: true, at, values },
    ],
    findings: [...findings, ["R²", words.fixed(qualityOf(fit, ys), 4)]],
  };
}
