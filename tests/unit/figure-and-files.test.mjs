// What the figure draws, and what goes into saved tables and pictures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { namesOnShow } from "../../www/model/lab/trials.ts";
import {
  latestCollisionSheet,
  wholeCollisionSheet,
} from "../../www/ui/lab/measure/collision-sheet.ts";
import { drawPlotForPaper } from "../../www/ui/widgets/plot-files.ts";
import { assertClose } from "./close.mjs";
import { labOn, shapesIn, textsIn } from "./lab-on.mjs";

test("a sphere that is stopped dead reads 0 in the figure and in every table", async (t) => {
  let residues = 0;
  for (const restitution of [0.1, 0.3, 0.6, 0.7, 0.9, 1]) {
    for (const u1 of [0.7, 2.3, 5.9]) {
      // It stops where m₁ = ε m₂.
      const parameters = { restitution, m1: 3 * restitution, m2: 3, u1, u2: 0 };
      const lab = await labOn(t, { lesson: "head-on", parameters });
      await lab.playback.seek(1.1);
      const { shown } = lab;
      if (shown.frame[2] !== 0) residues++;
      assert.equal(textsIn(lab, /m\/s/)[1], "0.00 m/s");
      const quantities = namesOnShow(lab).map((name) => shown.read(name));
      const cells = [...latestCollisionSheet(lab)[1], ...quantities];
      assert.deepEqual(
        cells.filter((cell) => cell && Math.abs(cell) < 1e-9),
        [],
      );
    }
  }
  assert.ok(residues > 0, "some of these leave a rounding error");
});

test("the figure has the decimal places that are chosen", async (t) => {
  const lab = await labOn(t, { lesson: "head-on", step: 2, digits: 5 });
  assert.ok(textsIn(lab, /m\/s/).includes("−0.66667 m/s"));
});

test("on a track, unequal discs touch as they collide", async (t) => {
  const lab = await labOn(t, { lesson: "head-on", parameters: { m1: 0.1, m2: 10 } });
  const [a, b] = shapesIn(lab).filter(({ isShaded }) => isShaded);
  const apart = Math.hypot(a.centre[0] - b.centre[0], a.centre[1] - b.centre[1]);
  assertClose(apart, a.radius + b.radius, 1e-6);
});

test("a saved list has every collision, and one that is cut short says so", async (t) => {
  const bodies = [{ position: [1, 1], velocity: [1, 0], radius: 0.5 }];
  const lab = await labOn(t, { box: { min: [0, 0], max: [2, 2] }, bodies });
  await lab.playback.seek(9000);
  const [, ...rows] = await wholeCollisionSheet(lab);
  const numbersAndTimes = Array.from({ length: 9000 }, (_, index) => [index + 1, index + 0.5]);
  assert.deepEqual(
    rows.map((row) => row.slice(0, 2)),
    numbersAndTimes,
  );
  assert.match((await wholeCollisionSheet(lab, 5000)).at(-1)[0], /collisions 1 to 5000 of 9000/);
  assert.match(latestCollisionSheet(lab).at(-1)[0], /collisions 4905 to 9000 of 9000/);
});

test("a chart's picture has the title and its findings, above the plot", async (t) => {
  const { words } = await labOn(t, { title: "Period 3" });
  const scale = { range: [0, 1], label: "x", values: [0, 1] };
  const series = [{ label: "y", colour: "accent", values: [0, 1] }];
  const plot = { title: "y", x: scale, y: scale, series, findings: [["Slope", "1.000"]] };
  const picture = drawPlotForPaper(plot, words);
  const above = picture.around.filter(({ at }) => at[1] < picture.plot.min[1]);
  assert.deepEqual(
    above.map(({ text }) => text),
    ["Period 3 · y", "Slope: 1.000"],
  );
});
