// The slope of a chart's lines, and the area under them, between two values of x.

import { areaUnder, estimatesOf, fitPowers } from "../../base/maths/fit.ts";
import type { Plot, Series } from "../../drawing/plot-options.ts";
import { unitOfSlope } from "../../model/activity/parts/slope.ts";
import type { Wording } from "../../model/quantities/wording.ts";

const unitIn = (label: string): string => /\(([^()]*)\)$/.exec(label)?.[1] ?? "";

/** With the stretch shaded, each series' best line drawn over it, and the numbers among the findings. */
export function withTools(
  plot: Plot,
  edges: number[],
  move: (edge: number, to: number) => void,
  words: Wording,
): Plot {
  const [from, to] = [Math.min(...edges), Math.max(...edges)];
  const [across, up] = [unitIn(plot.x.label), plot.unit ?? unitIn(plot.title)];
  const areaUnit =
    across === "s" && up.endsWith("/s") ? up.slice(0, -2) : [up, across].filter(Boolean).join("·");
  const slopeUnit = across === "s" && up.endsWith("/s") ? `${up}²` : unitOfSlope(across, up);
  const measured = plot.series.filter(({ isFit }) => !isFit);
  const height = Math.max(...plot.y.range.map(Math.abs));
  const [lines, findings]: [Series[], [string, string][]] = [[], []];
  for (const { values, at = plot.x.values, label, colour, style } of measured) {
    const slack = 1e-9 * (to - from);
    const rows = [...values.keys()].filter(
      (row) => Number(at[row]) >= from - slack && Number(at[row]) <= to + slack,
    );
    const [xs, ys] = [rows.map((row) => at[row] ?? 0), rows.map((row) => values[row] ?? 0)];
    const fit = fitPowers(xs, ys, [0, 1]);
    const [intercept, slope] = fit ? estimatesOf(fit) : [];
    if (!intercept || !slope) continue;
    // The area goes right up to an edge that lies between two points.
    const edgeAt = (x: number, row = 0, step: number): [number, number][] => {
      const [x0 = 0, x1, y0 = 0, y1 = 0] = [
        at[row],
        at[row + step],
        values[row],
        values[row + step],
      ];
      return x1 === undefined ? [] : [[x, y0 + ((y1 - y0) * (x - x0)) / (x1 - x0)]];
    };
    const outline = [
      ...edgeAt(from, rows[0], -1),
      ...xs.map((x, row) => [x, ys[row] ?? 0] as const),
      ...edgeAt(to, rows.at(-1), 1),
    ];
    const area = areaUnder(
      outline.map(([x]) => x),
      outline.map(([, y]) => y),
    );
    const owner = measured[1] ? words.translate.labelled(label, "") : "";
    // A line from the model has no scatter, however it bends.
    const steepness = style === "points" ? slope : { ...slope, uncertainty: 0 };
    lines.push({
      label: "",
      colour,
      style: "dashed",
      isFit: true,
      at: [from, to],
      values: [from, to].map((x) => intercept.value + slope.value * x),
    });
    findings.push(
      [
        owner + words.translate("trials.slope"),
        `${words.estimate(steepness, (1e3 * height) / (to - from))} ${slopeUnit}`,
      ],
      [
        owner + words.translate("plot.area"),
        `${words.quantity(area, height * (to - from))} ${areaUnit}`,
      ],
    );
  }
  return {
    ...plot,
    series: [...measured, ...lines],
    findings,
    bands: { edges, colours: ["accent"], move },
  };
}
