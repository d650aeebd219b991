// The course as a whole: its data, its links, and every lesson at both ends of every slider.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GUIDE, withCourse } from "../../scripts/course-guide.ts";
import { positionIn, radiusIn } from "../../www/base/maths/frame.ts";
import { contains } from "../../www/base/maths/vector.ts";
import { init, World } from "../../www/engine/index.ts";
import { moveSliders } from "../../www/model/document/commands/problem.ts";
import { stepOf, variantOf } from "../../www/model/document/document.ts";
import { openSetup } from "../../www/model/document/open.ts";
import { readLink } from "../../www/model/format/link.ts";
import { LESSON_IDS } from "../../www/model/format/names.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { marksOf, readingsOf, readoutsOf } from "../../www/model/lab/lesson-context.ts";
import { answerStep, hasLeftStep, heatNow, progressIn } from "../../www/model/lab/steps.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { LESSONS } from "../../www/model/models/index.ts";
import { stepWords, TERM } from "../../www/model/models/step-words.ts";

await init();

function labOn(t, topic) {
  const lab = new Lab(freshWork(topic));
  t.after(() => lab.free());
  return lab;
}

test("every lesson is in the course, with two to five steps that use every variant", () => {
  assert.deepEqual(LESSONS.map(({ id }) => id).sort(), [...LESSON_IDS].sort());
  for (const { id, steps, variants } of LESSONS) {
    assert.ok(steps.length >= 2 && steps.length <= 5, id);
    const ids = (list) => [...new Set(list.map(({ id }) => id))];
    assert.deepEqual(ids(steps.map(({ variant }) => variant)), ids(variants), id);
    for (const { variant, sliders, given = {} } of steps) {
      assert.ok(sliders.length <= 3, id);
      for (const name of [...sliders, ...Object.keys(given)])
        assert.ok(name in variant.sliders, name);
    }
  }
});

test("every step has its words, its choices and its coloured terms in every language", () => {
  const kindsIn = (text) => text.split(TERM).filter((_, part) => part % 3 === 1);
  const partsOf = (language, id, step) =>
    Object.values(stepWords({ language, epsilon: "ε" }, id, step)).flat();
  for (const language of ["en", "es", "de"]) {
    for (const { id, steps } of LESSONS) {
      for (const [index, { answer }] of steps.entries()) {
        const [parts, english] = [language, "en"].map((each) => partsOf(each, id, index + 1));
        assert.ok(parts.every(Boolean));
        const name = `${language} ${id}/${index + 1}`;
        assert.ok(
          "choice" in answer ? parts.length > Math.max(5, 4 + answer.choice) : parts.length === 4,
          name,
        );
        assert.deepEqual(parts.map(kindsIn), english.map(kindsIn), name);
        assert.match(parts.flatMap(kindsIn).join(""), /^[123uvpn]*$/, name);
      }
    }
  }
});

test("the teachers' guide is what the lessons say; scripts/write-guide.ts renews it", () => {
  const guide = readFileSync(GUIDE, "utf8");
  assert.equal(guide, withCourse(guide));
});

test("each step has a link, and a set-up with its own sliders has no step", async () => {
  const opened = async (fragment) => openSetup((await readLink(fragment)).setup).doc;
  for (const { id, steps } of LESSONS) {
    for (const [index, step] of steps.entries())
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
  await lab.change(answerStep(1));
  assert.equal(lab.shown.totals.momentum[0], 1);
  await lab.change(answerStep(0.5));
  assert.equal(lab.shown.totals.momentum[0], 0.5);
  for (const { id: lesson, steps } of LESSONS) {
    for (const [index, { answer, sliders, asks = {} }] of steps.entries()) {
      const doc = answerStep(answer.choice ?? answer.value)(
        freshWork({ lesson, step: index + 1 }).doc,
      );
      assert.ok(
        Object.keys(asks).every((name) => sliders.includes(name)),
        `${lesson}/${index + 1}`,
      );
      assert.deepEqual(openSetup(doc), {
        doc: { ...doc, parameters: { ...doc.parameters, ...asks } },
      });
    }
  }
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

function settingsOf({ id: lesson, variants, steps }) {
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
    ...variants.flatMap((variant) => ends(variant, visible(variant))),
    ...steps
      .filter(({ given }) => given)
      .flatMap(({ variant, sliders, given }) => ends(variant, sliders, given)),
  ];
}

/** A run with no end is watched for some seconds. */
function endOfPlay({ scene, parameters, ...doc }) {
  const { duration, isOver } = variantOf({ ...doc, parameters });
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
  const variant = variantOf(lab.doc);
  // Two spheres is a plot of the impact, which the approach and the parting run out of.
  const mustStay = variant.look !== "plot" && !MAY_LEAVE.includes(`${setup.lesson}/${variant.id}`);
  const end = endOfPlay(lab.doc);
  for (let look = 0; look <= LOOKS; look++) {
    const time = (end * look) / LOOKS;
    await lab.playback.seek(time);
    const { frame, masses, totals } = lab.shown;
    if (lab.shown.time !== time || lab.focus.notice) faults.add(`stalls at ${lab.shown.time} s`);
    const readings = readingsOf(lab).map(([, value]) => value ?? 0);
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
