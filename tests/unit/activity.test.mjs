// Steps with sliders, readings, trials and challenges, from the student's lab to the teacher's marks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { NumberStyle } from "../../www/base/text/numbers.ts";
import { init } from "../../www/engine/init.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { newQuestion, withGapsFor, withQuantities } from "../../www/model/activity/new-question.ts";
import { review } from "../../www/model/activity/review.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { mergeSittings, newSitting } from "../../www/model/activity/sitting.ts";
import { Template } from "../../www/model/activity/version.ts";
import { outcomesOn, QuestionWords } from "../../www/model/activity/wording.ts";
import { ClassMarks } from "../../www/model/classroom/class-marks.ts";
import { codesIn } from "../../www/model/classroom/code-text.ts";
import { folderFor } from "../../www/model/classroom/folder.ts";
import { writeCode } from "../../www/model/classroom/hand-in.ts";
import { NO_MARKS } from "../../www/model/classroom/markbook.ts";
import { trialsSheet } from "../../www/model/classroom/marks-sheet.ts";
import { StepLab } from "../../www/model/classroom/step-lab.ts";
import { recordTrial } from "../../www/model/lab/trials.ts";
import { namesAtImpact, namesAtMoment } from "../../www/model/quantities/names.ts";
import { assertClose } from "./close.mjs";
import { textsIn } from "./lab-on.mjs";

await init();
const STYLE = new NumberStyle("en");
const { atan, atan2, hypot, sqrt, PI } = Math;
const degrees = (radians) => (180 * radians) / PI;

function stepIn(t, attempt, index = 0) {
  const step = new StepLab(attempt, index, { language: "en" });
  t.after(() => step.lab.free());
  return step;
}

const SCENE = {
  restitution: 0.6,
  bodies: [
    { position: [-2, 0], velocity: [2, 0], radius: 0.4, mass: 1.5 },
    { position: [0, 0], radius: 0.4, mass: 3.7 },
  ],
};

const activityOf = (question, rest) =>
  readActivity({
    ...{ homework: 1, id: "a", title: "", dealing: "attempt", ...rest },
    questions: [
      { text: "", setup: { scene: SCENE, oneDimensional: true }, experiment: true, ...question },
    ],
  });

const MYSTERY = {
  sliders: [{ name: "u1", range: { from: 1, to: 4, step: 0.1 } }],
  readings: ["v2x@impact"],
  shows: ["trials"],
  parts: [{ kind: "number", asks: "m2" }],
};

test("no quantity of a step tells its hidden mass, until it is solved", async (t) => {
  const attempt = new Attempt(activityOf(MYSTERY), "Ann");
  const step = stepIn(t, attempt);
  const { lab } = step;
  await lab.playback.seek(2);
  const names = [
    ...namesAtImpact(lab.doc, lab.shown.encounter, "impact"),
    ...namesAtMoment(lab.doc, "now"),
  ];
  const known = names.filter((name) => lab.shown.read(name) !== undefined);
  assert.deepEqual(
    known.filter((name) =>
      /^(mass2|[pK](-[a-z]+)?2|[pK](-[a-z]+)?(-x)?@|lost|dissipated|\w+-x@)/.test(name),
    ),
    [],
  );
  assertClose(lab.shown.read("v2x@impact"), (1.6 * 1.5 * 2) / 5.2, 1e-12);
  assert.deepEqual(textsIn(lab, /kg/), ["1.5 kg", "? kg"]);
  step.act(() => attempt.give(0, 0, 3.7));
  assert.equal(lab.shown.read("mass2@impact"), 3.7);
});

test("trials have the step's columns, outlast a merge, and come back in the hand-in", async (t) => {
  const activity = activityOf(MYSTERY, { practice: true });
  const attempt = new Attempt(activity, "Ann", newSitting("x"));
  const step = stepIn(t, attempt);
  const record = async (speed) => {
    await step.slider("u1").apply(speed);
    await recordTrial(step.lab);
  };
  await record(1);
  const other = new Attempt(activity, "Ann", attempt.sitting);
  other.setBench(0, {}, [...other.trials(0), { u1: 4, "v2x@impact": 1.84615 }]);
  await record(3);
  attempt.sitting = mergeSittings(other.sitting, attempt.sitting);
  attempt.give(0, 0, 3.7);
  attempt.handIn(STYLE);
  const marks = atOnce(
    ClassMarks.of(folderFor(activity), { ...NO_MARKS, codes: codesIn(writeCode(attempt)) }, "en"),
  );
  assert.deepEqual(marks.rows[0].script.finished, [1]);
  const [headings, ...rows] = atOnce(trialsSheet(marks, "en"));
  assert.deepEqual(headings, ["Student", "Step", "u1 (m/s)", "v2 (m/s)"]);
  assert.deepEqual(rows.map((row) => row[2]).sort(), [1, 3, 4]);
  for (const [, , before, after] of rows) assertClose(after, (1.6 * 1.5 * before) / 5.2, 1e-5);
});

test("for marks, watching shows no result after a wrong answer; in practice it does", async (t) => {
  for (const practice of [false, true]) {
    const question = {
      ...MYSTERY,
      experiment: "watch",
      parts: [{ kind: "number", asks: "v2x@1" }],
    };
    const attempt = new Attempt(activityOf(question, { practice }), "Ann");
    const step = stepIn(t, attempt);
    await step.lab.playback.seek(2);
    assert.equal(step.lab.shown.read("v2x@now"), undefined);
    step.act(() => attempt.give(0, 0, 99));
    assert.equal(step.lab.shown.read("v2x@now") !== undefined, practice);
  }
});

test("practice keeps a right answer through any number of tries", () => {
  const attempt = new Attempt(activityOf(MYSTERY, { practice: true }), "Ann");
  for (let tries = 1; tries < 40; tries++) attempt.give(0, 0, 100 + tries);
  assert.deepEqual([attempt.isOpen(0, 0), attempt.answer(0, 0).responses.length], [true, 10]);
  attempt.give(0, 0, 3.7);
  assert.equal(attempt.verdict(0, 0), "right");
});

test("a part for trials counts different settings, as soon as they are recorded", () => {
  const parts = [{ kind: "trials", count: 2 }];
  const attempt = new Attempt(activityOf({ ...MYSTERY, parts }), "Ann");
  attempt.setBench(0, {}, [{ u1: 1 }, { u1: 1 }]);
  attempt.check(0, 0, STYLE);
  assert.deepEqual([attempt.verdict(0, 0), attempt.triesLeft(0, 0)], ["blank", 3]);
  attempt.setBench(0, {}, [{ u1: 1 }, { u1: 2 }]);
  assert.equal(attempt.verdict(0, 0), "right");
  assert.match(atOnce(review(activityOf({ parts }).questions[0], "en"))[0].text, /^To record/);
});

/** The textbook's way to each shipped challenge. */
const WAYS = [
  ({ a, x1 }) => ({ u1: sqrt(2 * a * (3 - x1)) }),
  ({ m1, m2, u1 }) => ({ u2: (-m1 * u1) / m2 }),
  ({ m1, m2, e }) => ({ u1: (2 * (m1 + m2)) / ((1 + e) * m1) }),
  ({ x1, y1, x2, y2 }) => {
    const back = 0.1 / hypot(2 - x2, 1 - y2);
    return { angle1: degrees(atan2(y2 - back * (1 - y2) - y1, x2 - back * (2 - x2) - x1)) };
  },
  ({ x1, y1, eWalls }) => ({ angle1: degrees(atan(-(y1 - 0.05 + 0.95 / eWalls) / (2 - x1))) }),
  ({ m2 }) => ({ u1: (sqrt(2 * 9.81 * 0.1) * (0.05 + m2)) / 0.05 }),
];

for (const [index, way] of WAYS.entries()) {
  test(`challenge ${index + 1} has fresh numbers at each try, and the textbook's way meets its goal`, () => {
    const attempt = new Attempt(shipped("challenges", "en"), "", newSitting("seed"));
    const seen = new Set();
    for (let round = 0; round < 25; round++) {
      const { values } = attempt.version(index);
      const [[name, right]] = Object.entries(way(values));
      const isAimed = round % 5 > 0;
      seen.add(JSON.stringify(values));
      assert.equal(attempt.stage(index), "picture");
      attempt.setBench(index, {
        [name]: isAimed ? right : right * 0.7 + (name === "angle1" ? 20 : 0),
      });
      attempt.check(index, 0, STYLE);
      assert.equal(
        attempt.latestVerdict(index, 0),
        isAimed ? "right" : "wrong",
        JSON.stringify(values),
      );
      assert.equal(attempt.canSlide(index), false);
      attempt.dealAfresh(index);
    }
    assert.ok(seen.size >= 12, `${seen.size} sets of numbers`);
    assert.equal(attempt.verdict(index, 0), "right");
  });
}

test("a challenge for marks is judged again from the hand-in, and handing in uses no try", () => {
  const activity = { ...shipped("challenges", "en"), practice: undefined };
  const attempt = new Attempt(activity, "Bo", newSitting("seed"));
  attempt.check(0, 0, STYLE);
  attempt.dealAfresh(0);
  attempt.setBench(0, WAYS[0](attempt.version(0).values));
  attempt.check(0, 0, STYLE);
  attempt.handIn(STYLE);
  const marks = atOnce(
    ClassMarks.of(folderFor(activity), { ...NO_MARKS, codes: codesIn(writeCode(attempt)) }, "en"),
  );
  const { script } = marks.rows[0];
  assert.deepEqual([marks.totalOf(script), script.tries, script.finished], [1, 2, [1]]);
});

test("a challenge that cannot be met is not handed out", () => {
  const parts = [{ kind: "challenge", goals: [{ outcome: "v2x@1", value: 9, within: 0.1 }] }];
  const faultsOf = (sliders) =>
    atOnce(review(activityOf({ sliders, parts }).questions[0], "en")).map(
      ({ level, text }) => `${level}: ${text}`,
    );
  assert.match(faultsOf(MYSTERY.sliders)[0], /^fault: No setting/);
  assert.match(faultsOf([])[0], /^fault: A challenge needs/);
});

test("neither a disc's state nor the impact holds what a step asks, whatever that is", async (t) => {
  const scene = {
    ...{ restitution: 0.63, friction: 0.21, deceleration: 1.1 },
    bodies: [
      { position: [-2.1, 0.13], velocity: [2.7, 0.3], radius: 0.43, mass: 1.57, spin: 4.4 },
      { position: [0.2, 0.6], velocity: [-0.35, 0.12], radius: 0.37, mass: 3.7, spin: -1.3 },
    ],
  };
  const asking = (asks) => ({ setup: { scene }, parts: [{ kind: "number", asks }] });
  const { doc, inputs } = Template.of(activityOf(asking("m1")).questions[0]);
  const names = [...outcomesOn(doc), ...inputs.map(({ name }) => name)];
  assert.ok(names.length > 60);
  const told = [];
  for (const asks of names) {
    const attempt = new Attempt(activityOf(asking(asks)), "Ann");
    const key = attempt.version(0).values[asks];
    const { lab } = stepIn(t, attempt);
    for (const time of [0, lab.shown.end]) {
      await lab.playback.seek(time);
      const discs = [0, 1].map(lab.shown.moment().disc);
      const numbers = [
        ...discs.flatMap(({ mass, position, velocity, spin }) => [mass, position, velocity, spin]),
        ...lab.shown.encounter.movers.flatMap(({ before, after, spin }) => [
          before,
          after,
          spin.before,
          spin.after,
        ]),
      ].flat();
      if (key && numbers.some((each) => Math.abs(each / key - 1) < 1e-9)) told.push(asks);
    }
  }
  assert.deepEqual(told, []);
});

test("an edit of sliders or ranges leaves an answer with the numbers that it was given for", () => {
  const parts = [{ kind: "number", asks: "v2x@1" }];
  const range = { from: 1, to: 3, step: 0.1 };
  const varied = { quantities: [{ name: "u1", range, role: "given" }], parts };
  const solves = { name: "m2", solves: { outcome: "v1x@1", value: -0.1 } };
  const solved = { quantities: [solves], parts: [{ kind: "number", asks: "m2" }] };
  for (const [before, after] of [
    [{ ...varied, sliders: [{ name: "u1" }] }, varied],
    [varied, { parts, text: "{u1}" }],
    [solved, { ...solved, quantities: [solves, ...varied.quantities] }],
  ]) {
    const attempt = new Attempt(activityOf(before), "Ann", newSitting("x"));
    const { values } = attempt.version(0);
    attempt.setBench(0, { u1: 3.9 });
    attempt.give(0, 0, values[before.parts[0].asks]);
    const later = new Attempt(activityOf(after), "Ann", attempt.sitting);
    assert.deepEqual(
      [later.verdict(0, 0), later.onShow(0).u1, later.printed(0).values.u1],
      ["right", values.u1, values.u1],
    );
  }
});

test("a merge brings no deleted trial back", () => {
  const attempt = new Attempt(activityOf(MYSTERY), "Ann");
  attempt.setBench(0, {}, [{ u1: 1 }, { u1: 2 }]);
  const earlier = attempt.sitting;
  attempt.setBench(0, {}, [{ u1: 2 }]);
  attempt.sitting = mergeSittings(earlier, attempt.sitting);
  assert.deepEqual(attempt.trials(0), [{ u1: 2 }]);
});

const remarksOn = (question) =>
  atOnce(review(question, "en")).flatMap(({ level, text }) =>
    level === "note" ? [] : `${level}: ${text}`,
  );

test("a number that is made to vary takes its wording along, and a reason that keeps it is named", () => {
  const [step] = shipped("head-on", "en").questions;
  const worded = withGapsFor(step, "m2", new QuestionWords(Template.of(step), "en"));
  assert.match(worded.parts[0].text, /m_1 = 1 kg and m_2 = \{m2\}\./);
  const varied = withQuantities(worded, ["m2"], { range: { from: 2, to: 4, step: 0.5 } });
  assert.match(remarksOn(varied).join(), /^warning: m_2 varies, but .* the number 3\./);
  for (const name of ["line", "plane", "mystery"])
    assert.deepEqual(shipped(name, "en").questions.flatMap(remarksOn), [], name);
});

test("a hidden mass that a slider overrides is not handed out", () => {
  const [step] = activityOf({ ...MYSTERY, sliders: [{ name: "m2" }] }).questions;
  assert.match(remarksOn(step)[0], /^fault: The slider sets m_2/);
});

test("a still picture shows the case that is asked about, but not an input that is to be found", (t) => {
  const attempt = new Attempt(shipped("head-on", "en"), "");
  const masses = [0, 1].map((index) => {
    const { lab } = new StepLab(attempt, index, { language: "en", isStill: true });
    t.after(() => lab.free());
    return textsIn(lab, /kg/)[1];
  });
  assert.deepEqual(masses, ["3 kg", "? kg"]);
});

test("a question on two spheres that gives their contact angle needs nothing of the layout", () => {
  const remarks = atOnce(review(newQuestion({ lesson: "two-spheres", parameters: {} }), "en"));
  assert.doesNotMatch(remarks.map(({ text }) => text).join(), /where the walls are/);
});

test("other digits reopen a step only if they round one of its givens", () => {
  for (const [text, verdict] of [
    ["{m1}", "right"],
    ["{v1x@1}", "blank"],
  ]) {
    const step = { text, parts: [{ kind: "number", asks: "v2x@1" }] };
    const attempt = new Attempt(activityOf(step), "Ann");
    attempt.give(0, 0, (1.6 * 1.5 * 2) / 5.2);
    const later = new Attempt(activityOf({ ...step, digits: 3 }), "Ann", attempt.sitting);
    assert.equal(later.verdict(0, 0), verdict);
  }
});
