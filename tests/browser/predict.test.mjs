import assert from "node:assert/strict";
import { test } from "node:test";
import { OVERLAY_NAMES } from "../../www/model/format/names.ts";
import { TRIANGLE } from "../worked-example.mjs";
import { openPage } from "./harness.mjs";
import {
  assertShows,
  drag,
  figureOf,
  onLab,
  openLab,
  openTab,
  panelsOf,
  press,
  saved,
  TEXTBOOK,
  textIn,
  tick,
  type,
} from "./lab-helpers.mjs";
import { openShareTab, sees, setupOf, shared } from "./shipped.mjs";

async function hide(page) {
  await openTab(page, "Predict");
  await tick(page, "Hide the outcome");
}

/** Charts are recorded in slices, and are whole once they reach the time on show. */
async function untilRecorded(page) {
  const time = await onLab(page, (sim) => sim.time);
  const hasArrived = ([
    {
      plot: { x },
    },
    time,
  ]) => x.label !== "Time (s)" || Math.abs(x.values.at(-1) - time) < 1e-9;
  for (const chart of await page.locator("carom-plot").elementHandles())
    await page.waitForFunction(hasArrived, [chart, time]);
}

/** All that a person or a screen reader can get out of the lab, but for links, which hold the scene. */
async function everything(page) {
  const seen = {};
  for (const tab of (await panelsOf(page)).filter((name) => name !== "Share")) {
    await openTab(page, tab);
    if (tab === "Charts") await page.getByText("The charts as tables").click();
    if (tab === "Charts")
      await page.getByRole("table", { name: "Energy (J)", exact: true }).waitFor();
    if (tab === "Solution")
      await page.getByRole("listitem").filter({ hasText: "Check: momentum" }).focus();
    if (tab === "View") seen.svg = `${await saved(page, "Save figure as SVG")}`;
    const isSavable =
      ["Table", "Collisions"].includes(tab) &&
      (await page.getByRole("button", { name: "Save as CSV" }).isEnabled());
    if (isSavable) seen[`${tab} as CSV`] = `${await saved(page, "Save as CSV")}`;
    await untilRecorded(page);
    seen[tab] = await page.locator("carom-sim").ariaSnapshot();
    seen[`${tab}'s figure`] = await figureOf(page).evaluate((canvas) => canvas.toDataURL());
  }
  await openTab(page, "Charts");
  await untilRecorded(page);
  seen.charts = JSON.stringify(
    await page.locator("carom-plot").evaluateAll((plots) => plots.map(({ plot }) => plot.series)),
  );
  seen.timeline = await page
    .locator(".marks i")
    .evaluateAll((marks) => marks.map(({ style }) => style.left).join());
  return seen;
}

const WALL = { from: [6, -9], to: [7, 9] };
/** In each, ε changes the outcome of the impact asked about, and nothing before it. */
const QUESTIONS = {
  "a lesson on a track": (restitution) => ({ lesson: "head-on", parameters: { restitution } }),
  "three discs at once": (restitution) => ({
    scene: { ...TRIANGLE, restitution, walls: [WALL], wallRestitution: 1 },
  }),
  "a second collision, from the centre of mass": (wallRestitution) => ({
    scene: { ...TEXTBOOK, walls: [WALL], wallRestitution },
    frame: "centre-of-mass",
  }),
};

for (const [name, setupWith] of Object.entries(QUESTIONS)) {
  test(`nothing that is shown depends on a hidden outcome: ${name}`, async (t) => {
    const views = [];
    for (const restitution of [0.37, 0.83]) {
      const setup = { ...setupWith(restitution), overlays: OVERLAY_NAMES };
      const page = await openLab(t, setup);
      // Every part has seen the outcome, and what follows it, before it is hidden.
      await openTab(page, "Charts");
      await onLab(page, (lab) => lab.seek(6));
      await press(page, "Reset");
      for (let steps = setup.frame ? 2 : 1; steps > 0; steps--) await press(page, "Next collision");
      await openTab(page, "Trials");
      await press(page, "Record trial");
      await hide(page);
      await onLab(page, (lab) => lab.seek(9));
      const entries = Object.entries(await everything(page));
      views.push(
        Object.fromEntries(
          entries.map(([part, text]) => [
            part,
            /svg|figure|charts|timeline/.test(part) ? text : text.replaceAll(`${restitution}`, "ε"),
          ]),
        ),
      );
      await openTab(page, "Predict");
      await press(page, "Reveal");
      await assertShows(page, "Outcome");
      views.push(await figureOf(page).evaluate((canvas) => canvas.toDataURL()));
    }
    const [hidden, revealed, otherHidden, otherRevealed] = views;
    for (const part of Object.keys({ ...hidden, ...otherHidden })) {
      if (part.endsWith("figure")) assert.ok(hidden[part] === otherHidden[part], part);
      else assert.deepEqual(hidden[part].split(/\n|></), otherHidden[part].split(/\n|></));
    }
    assert.ok(revealed !== otherRevealed);
    assert.match(hidden.Solution, /The outcome is hidden/);
  });
}

test("each answer is judged by its own size, and a blank is no answer", async (t) => {
  const bodies = [
    { position: [0, 0], velocity: [400, 0], radius: 0.5, mass: 0.01 },
    { position: [9, 0], radius: 0.5, mass: 2 },
  ];
  const page = await openLab(t);
  for (const [answers, verdict] of [
    [[], "Not every velocity was predicted"],
    [["-5", "8"], "Not quite"],
    [["4/2.01"], "Not every velocity was predicted"],
    [["1.99", "4/2.01 m/s"], "Your prediction is right"],
  ]) {
    await onLab(page, (lab, scene) => lab.load({ scene, predict: true }), {
      bodies,
      restitution: 0,
    });
    for (const [index, text] of answers.entries())
      await type(page, `Prediction v${index + 1}x`, text);
    await press(page, "Reveal");
    await assertShows(page, verdict, "(1.990, 0.000) m/s");
  }
});

test("Reveal waits for a field that cannot be read", async (t) => {
  const page = await openLab(t, { scene: TEXTBOOK, predict: true });
  await type(page, "Prediction v1x", "9,9,");
  await press(page, "Reveal");
  await sees(page, "Mend or clear the field");
});

test("a wrong guess at a wall gets a hint about walls", async (t) => {
  const page = await openLab(t, {
    scene: { bodies: [TEXTBOOK.bodies[0]], walls: [{ from: [3, -2], to: [3, 2] }] },
    predict: true,
  });
  await type(page, "Prediction vx", "5");
  await press(page, "Reveal");
  await assertShows(page, "What is fixed does not give way");
});

test("a blow through two touching discs is one impact of three", async (t) => {
  const row = [0, 3, 4].map((x) => ({ position: [x, 0], velocity: [x ? 0 : 1, 0], radius: 0.5 }));
  const page = await openLab(t, { scene: { bodies: row }, predict: true });
  for (const [disc, speed] of ["0", "0", "1"].entries())
    await type(page, `Prediction v${disc + 1}x`, speed);
  await press(page, "Reveal");
  await assertShows(page, "Your prediction is right");
});

test("a link asks about the collision that was picked, and holds no one's guess", async (t) => {
  const page = await openLab(t, { lesson: "stacked-drop", parameters: {} });
  for (const _ of [1, 2]) await press(page, "Next collision");
  await hide(page);
  const heading = await page.getByRole("heading", { name: "Impact at" }).innerText();
  await type(page, "Prediction v2y", "7");
  await openShareTab(page);
  const student = await openPage(t, await shared(page, "Link"));
  await sees(student, heading);
  assert.deepEqual((await setupOf(student)).prediction, { collision: 1 });
});

test("a guess survives a reload, and undo takes back the guess alone", async (t) => {
  const page = await openLab(t, {
    scene: TEXTBOOK,
    view: { min: [-2, -3], max: [7, 4] },
    predict: true,
  });
  await type(page, "Prediction v2x", "2");
  await type(page, "Prediction v2y", "1");
  await page.reload();
  assert.equal(await textIn(page, "Prediction v2x"), "2");
  const scale = await onLab(page, ({ lab }) => lab.shown.appearance.arrowScale);
  await drag(page, [3 + 2 * scale, 0.6 + scale], [3, 3]);
  assert.notEqual(await textIn(page, "Prediction v2x"), "2");
  await page.keyboard.press("Control+z");
  assert.equal(await textIn(page, "Prediction v2x"), "2");
  await page.getByRole("button", { name: "Reveal" }).waitFor();
});
