// The course as a whole: its data, its links, and every lesson at both ends of every slider.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GUIDE, withCourse } from "../../scripts/course-guide.ts";
import { positionIn, radiusIn } from "../../www/base/maths/frame.ts";
import { contains } from "../../www/base/maths/rectangle.ts";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { catalogueOf } from "../../www/base/text/catalogues.ts";
import { withTexts } from "../../www/base/text/lesson-texts.ts";
import { init, World } from "../../www/engine/index.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { review } from "../../www/model/activity/review.ts";
import { PLACEHOLDER, TERM } from "../../www/model/activity/roles.ts";
import { SHIPPED_NAMES, shipped } from "../../www/model/activity/shipped.ts";
import { moveSliders } from "../../www/model/document/commands/problem.ts";
import { modelOf, modelsIn, startOf, stepOf } from "../../www/model/document/document.ts";
import { openSetup } from "../../www/model/document/open.ts";
import { LESSONS } from "../../www/model/format/lessons.ts";
import { readLink } from "../../www/model/format/link.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { marksOf, readoutsOf } from "../../www/model/lab/lesson-context.ts";
import { hasLeftStep, heatNow, progressIn } from "../../www/model/lab/steps.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { MODELS } from "../../www/model/models/index.ts";
import { assertClose } from "./close.mjs";
import { answerStep, readingsOn } from "./lab-on.mjs";

await init();

function labOn(t, topic) {
  const lab = new Lab(freshWork(topic));
  t.after(() => lab.free());
  return lab;
}

test("every lesson has two to five steps, each with one answer and few sliders, and every model is used", () => {
  for (const { id } of LESSONS) {
    const { questions } = shipped(id, "en");
    assert.ok(questions.length >= 2 && questions.length <= 5, id);
    for (const { parts, sliders = [] } of questions) {
      assert.match(parts.map(({ kind }) => kind).join(), /^(number|choice)$/, id);
      assert.ok(sliders.length <= 3, id);
    }
  }
  const used = LESSONS.flatMap(({ questions }) => modelsIn(questions));
  assert.deepEqual(
    Object.values(MODELS)
      .flat()
      .filter((model) => !used.includes(model)),
    [],
  );
});

test("a translation has the gaps and the coloured terms of the English", () => {
  const marksIn = (text) => [
    text.split(TERM).filter((_, at) => at % 3 === 1),
    text.match(PLACEHOLDER)?.sort(),
  ];
  for (const language of ["es", "de", "fr", "ar"])
    for (const name of SHIPPED_NAMES)
      withTexts(shipped(name, "en"), (key, english) => {
        assert.deepEqual(marksIn(catalogueOf(language)(key) ?? english), marksIn(english), key);
        return english;
      });
});

const { sqrt, PI } = Math;
/** By the textbook, for each step that asks for a number. A second number is what chance may add. */
const ANSWERS = {
  "head-on": [1 * 2 - 3 * 0.5, 1, 1 / 2.5, (0.75 * (2 / 3) * 2.5 ** 2) / 2],
  sticking: [6 / 6, -6 / 3, undefined, 0.7],
  recoil: [5, (6 * 9) / 10, 8 + 0.2 + sqrt(16)],
  impulse: [5 * 2, 6 / 100, 12],
  boat: [undefined, (-60 * 1.5) / 180, (3 * 90) / 150],
  airbag: [undefined, 3000 / 0.4, (30 * 12 ** 2) / 12000, sqrt(100 - 4500 / 60)],
  springs: [undefined, 2 / 4, 6 - 0.5 * 4 * 1.5 ** 2],
  bullet: [2 / 2, sqrt(2 * 4 * 1.125) / 0.02, (0.02 * 40) / 0.2],
  // Fifty throws fall a little short of a steady stream.
  rocket: [(4 * 75) / 100, 1.5 + 2.4, undefined, [4 * Math.log(7), 0.25]],
  successive: [4 * 0.75 ** 2, 0.5, -2],
  cradle: [3, (3 * 4) / 3, 3 / 5],
  "light-and-heavy": [(-9.9 * 2) / 10.1, (20 * 2) / 10.1, (-9.9 * 2 - 20) / 10.1],
  "stacked-drop": [((3 * 2 - 0.01) / 2.01) ** 2, 0.3],
  pi: [314, Math.floor(PI * sqrt(400))],
  "two-spheres": [
    1.3 - 2 * 1.4,
    undefined,
    (-0.1 * Math.cos((35 * PI) / 180) + 2.3 * Math.sin((35 * PI) / 180)) / 2.3,
    0,
  ],
  billiards: [90, 60],
  crash: [12000 / 1500, sqrt(2 * 5 * 8.1), 15 * sqrt(3), 26 / 1.5 / sqrt(3)],
  "ballistic-pendulum": [(0.05 * 60) / 2, (100 * 0.05) / 2, 20 * sqrt(2 * 9.81 * 0.2)],
  "fixed-circle": [1.6 * sqrt(0.5), 1 / 3],
  roundabout: [150 / 300, (200 * 1.2) / 300, -120 / 100],
  // The textbook's clay sticks on the rod's axis, and ours to its side.
  rod: [undefined, 1.6 / 0.8, [(Math.acos(1 - 1.6 / 9.81 / 0.95) * 180) / PI, 0.5], (2 * 1.2) / 3],
  rolling: [undefined, undefined, (3.5 * 5) / 7, 5],
  superball: [(3.5 * 5) / 7, 1.5],
  gas: [[100 * (1 - 1 / Math.E), 4], [2, 0.1], undefined, [2, 0.15]],
  piston: [[2, 0.15], undefined, [1, 0.02]],
  mixing: [[3, 0.2], [0.5, 0.05], 100],
  brownian: [
    [4, 0.6],
    [0.5, 0.07],
  ],
  chaos: [undefined, 9],
};

for (const [lesson, answers] of Object.entries(ANSWERS)) {
  test(`the engine answers ${lesson} as the textbook does, and takes the textbook's answers`, () => {
    const attempt = new Attempt(shipped(lesson, "en"), "");
    for (const [index, { parts }] of attempt.assignment.questions.entries()) {
      assert.equal(answers[index] === undefined, parts[0].kind === "choice");
      if (answers[index] === undefined) continue;
      const [value, scatter = 1e-3 * Math.abs(value)] = [answers[index]].flat();
      assertClose(attempt.version(index).values[parts[0].asks], value, scatter);
      attempt.give(index, 0, value);
      assert.equal(attempt.verdict(index, 0), "right", `step ${index + 1}`);
    }
  });
}

test("every shipped lesson can be handed out with no warning", () => {
  for (const { id } of LESSONS)
    for (const question of shipped(id, "en").questions)
      assert.deepEqual(
        atOnce(review(question, "en")).filter(({ level }) => level !== "note"),
        [],
        id,
      );
});

test("the teachers' guide is what the lessons say; scripts/write-guide.ts renews it", () => {
  const guide = readFileSync(GUIDE, "utf8");
  assert.equal(guide, withCourse(guide));
});

test("each step has a link, and a set-up with its own sliders has no step", async () => {
  const opened = async (fragment) => openSetup((await readLink(fragment)).setup).doc;
  for (const { id, questions } of LESSONS) {
    for (const [index, step] of questions.entries())
      assert.equal(stepOf(await opened(`#lesson=${id}/${index + 1}`)), step);
  }
  assert.equal((await opened("#lesson=head-on")).step, 1);
  assert.equal((await opened("#lesson=billiards/break")).step, 4);
  assert.equal(openSetup({ lesson: "head-on", parameters: { m1: 3 } }).doc.step, undefined);
  for (const step of [0, 5])
    await assert.rejects(opened(`#lesson=head-on/${step}`), /step is \d; it must be from 1 to 4/);
  assert.throws(() => openSetup({ lesson: "billiards", variant: "break", step: 1 }), /variant/);
});

test("a released scene keeps its sliders where the lesson's own has changed", () => {
  for (const name of ["cradle.row", "billiards.break", "galton.board", "brownian.grain"]) {
    const saved = JSON.parse(readFileSync(`tests/fixtures/0.1.0/files/${name}.json`, "utf8"));
    const { doc, mismatch } = openSetup(saved);
    assert.deepEqual(
      [mismatch, doc.parameters, doc.scene],
      [undefined, saved.parameters, saved.scene],
    );
  }
});

test("each step keeps its own work and its answer, which is not handed on", async (t) => {
  const lab = labOn(t, { lesson: "head-on" });
  await lab.change((doc) => ({ ...moveSliders({ m2: 3 })(doc), stepAnswer: 0.5 }));
  assert.equal(handout(lab).stepAnswer, undefined);
  assert.equal(hasLeftStep(lab.doc), false);
  lab.visit({ lesson: "head-on", step: 2 });
  await lab.change((doc) => ({ ...moveSliders({ u1: 1 })(doc), stepAnswer: 2 }));
  assert.deepEqual([lab.doc.parameters.m2, hasLeftStep(lab.doc)], [2, true]);
  assert.deepEqual(progressIn(lab, LESSONS[0]), [true, false, false, false]);
  lab.visit({ lesson: "head-on" });
  assert.equal(lab.doc.parameters.m2, 3);
});

test("a right answer takes the figure to the case that was asked, and a wrong one leaves it", async (t) => {
  const lab = labOn(t, { lesson: "head-on" });
  answerStep(lab, 1);
  assert.equal(lab.shown.read("p-after-x@impact"), 1);
  answerStep(lab, 0.5);
  assert.equal(lab.shown.read("p-after-x@impact"), 0.5);
  assert.equal(handout(lab).parameters.m2, 2);
  lab.visit({ lesson: "head-on", step: 2 });
  lab.posing.act((attempt) => attempt.giveUp(1));
  assert.deepEqual([lab.doc.parameters.m2, handout(lab).parameters.m2], [1, 2]);
});

test("heating the gas keeps the lesson, and takes the place of later heating", async (t) => {
  const lab = labOn(t, { lesson: "gas", parameters: { count: 100 } });
  for (const [time, factor] of [
    [1, 2],
    [3, 2],
    [2, 0.5],
  ]) {
    await lab.playback.seek(time);
    await heatNow(lab, factor);
  }
  assert.deepEqual(
    lab.doc.actions.map(({ time }) => time),
    [1, 2],
  );
  assert.ok(lab.shown.parameters);
});

/** Looks at the run this often. */
const LOOKS = 8;
/** The chaos balls drop off the circle for good, which is the point. */
const MAY_LEAVE = ["chaos/bounces"];
/** Each of its runs takes seconds, so only crowd-lessons.test.mjs makes them. */
const RUN_ELSEWHERE = "galton";

function settingsOf({ id: lesson, questions }) {
  const ends = (variant, names, given) =>
    names.flatMap((name) =>
      [variant.sliders[name].min, variant.sliders[name].max].map((value) => ({
        lesson,
        variant: variant.id,
        parameters: { ...given, [name]: value },
      })),
    );
  const visible = ({ sliders }) => Object.keys(sliders).filter((name) => !sliders[name].hidden);
  return [
    ...modelsIn(questions).flatMap((variant) => ends(variant, visible(variant))),
    ...questions
      .filter(({ setup, sliders = [] }) =>
        Object.keys(setup.parameters ?? {}).some(
          (name) => !sliders.some((each) => each.name === name),
        ),
      )
      .flatMap((step) =>
        ends(
          modelsIn([step])[0],
          (step.sliders ?? []).map(({ name }) => name),
          startOf(step),
        ),
      ),
  ];
}

/** A run with no end is watched for some seconds. */
function endOfPlay({ scene, parameters, ...doc }) {
  const { duration, isOver } = modelOf({ ...doc, parameters });
  if (duration) return duration(parameters);
  if (!isOver) return scene.fills ? 2 : 10;
  const world = new World(scene);
  while (!isOver(world.frame(), parameters) && world.time < 30) world.advance(0.02);
  const { time } = world;
  world.free();
  return time;
}

async function faultsOf(setup) {
  const lab = new Lab(freshWork(setup));
  const faults = new Set();
  const variant = modelOf(lab.doc);
  // Two spheres is a plot of the impact, which the approach and the parting run out of.
  const mustStay = variant.look !== "plot" && !MAY_LEAVE.includes(`${setup.lesson}/${variant.id}`);
  const end = endOfPlay(lab.doc);
  for (let look = 0; look <= LOOKS; look++) {
    const time = (end * look) / LOOKS;
    await lab.playback.seek(time);
    const { frame, masses, totals } = lab.shown;
    if (lab.shown.time !== time || lab.focus.notice) faults.add(`stalls at ${lab.shown.time} s`);
    const readings = readingsOn(lab).map((value) => value ?? 0);
    if (![...frame, totals.kinetic, ...readings].every(Number.isFinite)) faults.add("overflows");
    if (
      /NaN|Infinity|∞/.test(
        [...readoutsOf(lab), ...marksOf(lab).map(({ text, line }) => text ?? line)].join(),
      )
    )
      faults.add("writes no number");
    const { view } = lab;
    const isOut = (body) =>
      masses[body] && radiusIn(frame, body) && !contains(view, positionIn(frame, body));
    if (mustStay && [...masses.keys()].some(isOut)) faults.add("leaves the view");
  }
  lab.free();
  return [...faults].map(
    (fault) => `${setup.variant} ${JSON.stringify(setup.parameters)} ${fault}`,
  );
}

for (const lesson of LESSONS.filter(({ id }) => id !== RUN_ELSEWHERE)) {
  test(`${lesson.id} runs in view, with finite numbers, at both ends of every slider`, async () => {
    const faults = [];
    for (const setup of settingsOf(lesson)) faults.push(...(await faultsOf(setup)));
    assert.deepEqual(faults, []);
  });
}
