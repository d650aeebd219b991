import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertClose } from "../unit/close.mjs";
import { gas, onLab, openLab, openTab, TEXTBOOK, type } from "./lab-helpers.mjs";
import { plotted, reading, seek } from "./study-helpers.mjs";

const load = (page, setup) => onLab(page, (lab, setup) => lab.load(setup), setup);

/** Each line must have one value before the textbook's impact, and another after it. */
function assertSteps({ x, lines }, before, after) {
  assert.equal(x[0], 0);
  assert.ok(x.length > 10);
  for (const [index, time] of x.entries()) {
    assertClose(
      lines.map((line) => line[index]),
      time < 0.44 ? before : after,
      1e-12,
    );
  }
}

test("the charts hold the whole run, however late they open, after a rewind and an edit", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await type(page, "Time in seconds", "3");
  await openTab(page, "Charts");
  assertSteps(await plotted(page, "Balance", 3), [25, 0, 0, 25], [25, 0, 0, 25]);
  // Each disc, and then their total or their centre of mass.
  assertSteps(await plotted(page, "Momentum, x", 3), [10, 0, 10], [2.32, 7.68, 10]);
  assertSteps(await plotted(page, "Velocity, x", 3), [5, 0, 2], [1.16, 2.56, 2]);
  assertSteps(await plotted(page, "Kinetic energy (J)", 3), [25, 0, 25], [9.64, 15.36, 25]);
  await page.getByRole("combobox", { name: "Component" }).selectOption("y");
  await type(page, "Time in seconds", "1");
  assertSteps(await plotted(page, "Velocity, y", 1), [0, 0, 0], [-2.88, 1.92, 0]);

  // Sticking loses ½ · 1.2 kg · (4 m/s)².
  await load(page, { ...TEXTBOOK, restitution: 0 });
  await type(page, "Time in seconds", "2");
  assertSteps(await plotted(page, "Balance", 2), [25, 0, 0, 25], [15.4, 0, 9.6, 25]);
  await page.getByRole("img", { name: "Kinetic: from 25 to 15.4." }).waitFor();
  await page.getByText("The charts as tables").press("Enter");
  await page.getByRole("row", { name: "2.000 15.400 0.000 9.600 25.000" }).waitFor();
});

test("the lines are drawn in the colours of the theme in force", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await openTab(page, "Charts");
  await seek(page, 5);
  for (const [colorScheme, accent] of [
    ["light", "29,85,184,255"],
    ["dark", "138,180,255,255"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(
      ([chart, accent]) => {
        const canvas = chart.shadowRoot.querySelector("canvas");
        const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return pixels?.data.join().includes(accent);
      },
      [await page.locator("carom-plot").last().elementHandle(), accent],
    );
  }
});

test("a chart's samples are bounded in a long run, and a crowd is sampled as it goes", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await openTab(page, "Charts");
  for (const time of [9, 100, 1e5]) {
    await seek(page, time);
    const { x } = await plotted(page, "Balance", time);
    assert.ok(x.length >= 200 && x.length <= 802, `${x.length} samples at ${time} s`);
  }
  await load(page, gas(3000));
  for (const time of [0.5, 1, 0.75]) {
    await seek(page, time);
    await plotted(page, "Balance", time);
  }
  const { x, lines } = await plotted(page, "Balance", 0.75);
  assert.deepEqual(x, [0, 0.5, 0.75]);
  assertClose(lines[0], [3000, 3000, 3000], 1e-8);
});

const INSTRUMENT_RUNS = [
  [{ lesson: "chaos", parameters: { gap: 1e-3 } }, 6, ["Time to reach", /\d\ss/]],
  [{ lesson: "cradle", parameters: { pulled: 3 } }, 1, ["The last ball", "3.00 m/s"]],
  [{ lesson: "stacked-drop", parameters: { m1: 0.3 } }, 1.2, ["Highest rebound", "4.00 h"]],
  // 1000 J over (19.82 m − 0.2 m) × (15.85 m − 0.2 m).
  [{ lesson: "gas", step: 2 }, 1, ["Ideal gas", "3.26 N/m"]],
  [{ lesson: "brownian", parameters: {} }, 1, ["Mean energy of a molecule", /3\.[89]\d\sJ/]],
  [{ lesson: "galton", parameters: { rows: 3, count: 20 } }, 8, ["Balls landed", "20"]],
];

test("the instruments show what the lessons claim", async (t) => {
  const page = await openLab(t);
  for (const [setup, time, expected] of INSTRUMENT_RUNS) {
    await load(page, setup);
    await seek(page, time);
    await reading(page, ...expected);
  }
  await load(page, { lesson: "chaos", variant: "bounces", parameters: {} });
  await seek(page, 13);
  const [bounces] = (await plotted(page, "Bounces so far", 1)).lines;
  assert.deepEqual([bounces[0], bounces.at(-1)], [9, 1]);

  await load(page, { lesson: "pi", parameters: {} });
  for (const [mass, count] of [
    ["100", "31"],
    ["1e6", "3141"],
  ]) {
    await type(page, "Mass m2", mass);
    await seek(page, 10);
    await reading(page, /collisions/i, new RegExp(`^${count}$`));
  }
  await load(page, { lesson: "head-on", parameters: { restitution: 0.4 } });
  await reading(page, "Speed of approach", "2.50 m/s");
  await reading(page, "Speed of parting", "1.00 m/s");
  await reading(page, "Kinetic energy lost", "1.75 J");
});

test("an instrument copes with a link that pairs its lesson with another scene", async (t) => {
  const page = await openLab(t);
  const lessons = [...INSTRUMENT_RUNS.map(([{ lesson }]) => lesson), "pi"];
  for (const scene of [{ bodies: [] }, TEXTBOOK]) {
    for (const setup of [
      ...lessons.map((lesson) => ({ lesson })),
      { lesson: "chaos", variant: "bounces", parameters: {} },
    ]) {
      await load(page, { ...setup, parameters: {}, scene });
      await seek(page, 1);
      assert.doesNotMatch(await page.getByRole("tabpanel").ariaSnapshot(), /NaN|undefined/);
    }
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in mid-run on a phone, in the ${colorScheme} theme`, async (t) => {
    const page = await openLab(t, undefined, {
      colorScheme,
      viewport: { width: 360, height: 740 },
    });
    await page.evaluate(axe.source);
    const check = async (place) => {
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${place}: ${id} at ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, place);
    };
    for (const [setup, time, expected] of INSTRUMENT_RUNS) {
      await load(page, setup);
      await seek(page, time);
      await reading(page, ...expected);
      await check(setup.lesson);
    }
    await load(page, { lesson: "billiards", variant: "break", digits: 8 });
    await seek(page, 1);
    for (const tab of ["Solution", "Table", "Collisions", "Charts"]) {
      await openTab(page, tab);
      if (tab === "Charts") await page.getByText("The charts as tables").click();
      await check(tab);
    }
  });
}
