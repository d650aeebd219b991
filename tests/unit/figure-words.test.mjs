// What a reader who cannot see the figure is told of rods and pivots.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { StepLab } from "../../www/model/classroom/step-lab.ts";
import { figureInWords } from "../../www/model/lab/figure-words.ts";
import { COURSE_STEPS } from "../../www/model/lab/work.ts";
import { labOn } from "./lab-on.mjs";

test("a rod is told with its length, its tilt and its pivot", async (t) => {
  const lab = await labOn(t, { lesson: "rod", parameters: {} });
  assert.match(figureInWords(lab), /Rod 2: 1\.25 kg; upright; has a pivot straight up from its/);
  assert.deepEqual(lab.shown.leverOf(1), { length: 1.2, tilt: 90, pivot: [0, 0] });
  assert.deepEqual(lab.shown.leverOf(0), {});
});

test("a swing that is asked for is not told", async (t) => {
  const lab = await labOn(t, { lesson: "rod", step: 3 });
  assert.equal(lab.shown.leverOf(1).tilt, 90);
  await lab.playback.seek(0.4);
  assert.equal(lab.shown.leverOf(1).tilt, Number.NaN);
  assert.doesNotMatch(figureInWords(lab), /°/);
});

test("a figure with no scale gives no length and no place of a pivot", (t) => {
  const bodies = [
    { position: [-1, 0], velocity: [2, 0], radius: 0.1, mass: 1 },
    { position: [0, 0], length: 1.37, angle: Math.PI / 2, radius: 0.02, mass: 2 },
  ];
  const question = {
    ...{ text: "", experiment: false, quantities: [] },
    setup: { scene: { bodies, pivots: [{ body: 1, at: [0, 0.5] }] } },
    parts: [{ kind: "number", asks: "spin2@1" }],
  };
  const activity = readActivity({ homework: 1, title: "Rod", questions: [question] });
  const { lab } = new StepLab(new Attempt(activity, "Ann"), 0, { language: "en" });
  t.after(() => lab.free());
  const { length, pivot } = lab.shown.leverOf(1);
  assert.deepEqual([length, ...pivot], [Number.NaN, Number.NaN, Number.NaN]);
  assert.doesNotMatch(figureInWords(lab), /1\.37|0\.5/);
});

test("while a step of the course hides its results, the run adds no number to the description", async (t) => {
  const lab = await labOn(t, { lesson: "rod" });
  const told = () => figureInWords(lab).match(/\d+(\.\d+)?/g) ?? [];
  let checked = 0;
  for (const step of COURSE_STEPS) {
    await lab.load(step, "program");
    if (!lab.shown.policy.results || !lab.shown.isForecast) continue;
    const atStart = told();
    await lab.playback.seek(lab.shown.end);
    const fresh = told().filter((number) => !atStart.includes(number));
    assert.deepEqual(fresh, [], JSON.stringify(step));
    checked += 1;
  }
  assert.ok(checked > 20, `${checked} steps`);
});
