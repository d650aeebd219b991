import { onLab } from "./lab-helpers.mjs";

export const seek = (page, time) => onLab(page, (lab, time) => lab.seek(time), time);

/** The data of the chart with this title, once its x values end at `until`. */
export async function plotted(page, title, until) {
  const chart = await page.locator("carom-plot").filter({ hasText: title }).elementHandle();
  await page.waitForFunction(
    ([{ plot }, until]) => Math.abs(plot.x.values.at(-1) - until) < 1e-9,
    [chart, until],
  );
  return chart.evaluate(({ plot }) => ({
    x: plot.x.values,
    lines: plot.series.map(({ values }) => values),
  }));
}

/** Waits for a row of a table of readings to match. */
export const reading = (page, name, value) =>
  page
    .getByRole("row")
    .filter({ hasText: name })
    .getByRole("cell")
    .filter({ hasText: value })
    .waitFor();
