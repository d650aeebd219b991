// Photogates, detectors, readings that scatter, the table of trials, and questions on data.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { areaUnder, estimatesOf, fitPowers, qualityOf } from "../../www/base/maths/fit.ts";
import { meanWithError } from "../../www/base/maths/statistics.ts";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { NumberStyle } from "../../www/base/text/numbers.ts";
import { readNumber, withoutUncertainty } from "../../www/base/text/read-number.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { givenPositions, givenTrials, measure } from "../../www/model/activity/instruments.ts";
import { newQuestion } from "../../www/model/activity/new-question.ts";
import { review } from "../../www/model/activity/review.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { SITTING, writeSitting } from "../../www/model/activity/sitting.ts";
import { QuestionWords } from "../../www/model/activity/wording.ts";
import { handoutOf } from "../../www/model/classroom/handout.ts";
import { StepLab } from "../../www/model/classroom/step-lab.ts";
import { sceneFor } from "../../www/model/data/lay-over.ts";
import { choose, studyInSteps } from "../../www/model/data/study.ts";
import { detectorData, readingOn } from "../../www/model/lab/instruments.ts";
import { recordTrial } from "../../www/model/lab/trials.ts";
import { readFormula, trialColumns, withMeans } from "../../www/model/quantities/trial-table.ts";
import { study } from "../carts.mjs";
import { assertClose } from "./close.mjs";
import { labOn, textsIn } from "./lab-on.mjs";

const STYLE = new NumberStyle("en");

/** By the textbook's formula. */
function slopeOf(xs, ys) {
  const sum = (term) => xs.reduce((all, x, at) => all + term(x, ys[at]), 0);
  const [n, sx, sy] = [xs.length, sum((x) => x), sum((_, y) => y)];
  return (n * sum((x, y) => x * y) - sx * sy) / (n * sum((x) => x * x) - sx * sx);
}

function stepOf(t, attempt, index = 0) {
  const step = new StepLab(attempt, index, { language: "en", controls: ["sliders"] });
  t.after(() => step.lab.free());
  return step;
}

function answer(attempt, part, text, question = 0) {
  attempt.type(question, part, `${text}`);
  attempt.check(question, part, STYLE);
  return attempt.verdict(question, part);
}

test("a fit has the textbook's uncertainties of slope and intercept", () => {
  // By hand: Sxx = 10, Sxy = 8, and the squared residuals sum to 3.6.
  const [intercept, slope] = estimatesOf(fitPowers([1, 2, 3, 4, 5], [1, 3, 2, 5, 4], [0, 1]));
  assertClose(slope.value, 0.8, 1e-12);
  assertClose(slope.uncertainty, Math.sqrt(1.2 / 10), 1e-12);
  assertClose(intercept.value, 0.6, 1e-12);
  assertClose(intercept.uncertainty, Math.sqrt(1.2 * (1 / 5 + 9 / 10)), 1e-12);
  assertClose(qualityOf(fitPowers([0, 1, 2], [0, 2, 1], [0, 1]), [0, 2, 1]), 0.25, 1e-15);
  assert.equal(fitPowers([2, 2, 2], [1, 2, 3], [0, 1]), undefined);
  assert.equal(areaUnder([0, 1, 3], [0, 2, 0]), 3);
});

test("a value is written to the place of its uncertainty", () => {
  const write = (value, uncertainty) =>
    STYLE.estimate({ value, uncertainty }, 3).replaceAll("\u00a0", " ");
  assert.deepEqual(
    [write(0.72543, 0.0041), write(-0.72543, 0.00123), write(1234, 56), write(2, NaN)],
    ["0.725 ± 0.004", "−0.7254 ± 0.0012", "1230 ± 60", "2.000"],
  );
});

test("a photogate times each passage, and a detector reads the distance to the near side", async (t) => {
  const bodies = [
    { position: [0, 0], velocity: [2, 0], radius: 0.1, mass: 1 },
    { position: [2, 0], radius: 0.2, mass: 3 },
  ];
  const lab = await labOn(t, { scene: { bodies }, gates: [1, 3], detectors: [-5] });
  await lab.playback.seek(0.5);
  assert.equal(lab.shown.read("gate-a1@now"), undefined);
  await recordTrial(lab);
  const [trial] = lab.doc.trials;
  // They part at 1 m/s each.
  for (const [name, seconds] of Object.entries({
    "gate-a1": 0.1,
    "gate-a-again1": 0.2,
    "gate-b2": 0.4,
  }))
    assertClose(trial[`${name}@now`], seconds, 1e-8);
  assert.equal(trial["gate-b1@now"], undefined);
  const [times, distances] = detectorData(lab).columns;
  assertClose(distances.values[5], 4.9 + 2 * times.values[5], 1e-6);
});

test("readings scatter normally about the truth, in steps of the resolution", () => {
  const readings = Array.from({ length: 4000 }, (_, at) =>
    measure(2, { name: "a", scatter: 0.1, resolution: 0.002 }, `${at}`),
  );
  const { value, uncertainty } = meanWithError(readings);
  assertClose(value, 2, 0.005);
  assertClose(uncertainty * Math.sqrt(4000), 0.1, 0.004);
  assertClose(readings.filter((each) => Math.abs(each - 2) < 0.101).length / 4000, 0.6875, 0.025);
  assert.ok(readings.every((each) => Math.abs(each * 500 - Math.round(each * 500)) < 1e-9));
});

const HEADINGS = { t: { symbol: "Δt_1A", error: 0.01 }, e: { symbol: "ε" }, u: { symbol: "u_1" } };
const columnsOf = (trials, own) => trialColumns(trials, { own }, (name) => HEADINGS[name]);

test("formulas are typed with the columns' symbols, and carry their uncertainties", () => {
  const trials = [{ t: 0.5, e: 0.8, u: -3 }];
  const computed = (text) => {
    const formula = readFormula(text, columnsOf(trials));
    return columnsOf(trials, [{ id: 1, symbol: "c", formula }]).at(-1);
  };
  const values = {
    "1/Δt": 2,
    "1/dt1A": 2,
    "ε²": 0.64,
    "e^2": 0.64,
    "0,5 u1^2": 4.5,
    "2e3*e": 1600,
    "=sqrt(1-ε^2)": 0.6,
    "u_1 ε": -2.4,
  };
  for (const [text, value] of Object.entries(values))
    assertClose(computed(text).values[0], value, 1e-9);
  assertClose(computed("1/Δt").errors[0], 0.01 / 0.25, 1e-5);
  assert.equal(computed("1/(u1+3)").values[0], undefined);
  for (const text of ["1/q", "u2", "(ε", "alert(1)", "{t}{"])
    assert.throws(() => computed(text), { key: "trials.badFormula" }, text);
});

test("repeats give their mean and its standard error", () => {
  const columns = columnsOf([1, 2, 6].map((t) => ({ u: 1, t })).concat({ u: 2, t: 5 }));
  const {
    columns: [, times],
    counts,
  } = withMeans(columns, [columns[0]]);
  assert.deepEqual(
    [counts, times.values],
    [
      [3, 1],
      [3, 5],
    ],
  );
  assertClose(times.errors[0], Math.sqrt(7 / 3), 1e-12);
});

test("the two activities can be handed out whole, with no warning", () => {
  for (const name of ["our-track", "scattered-mass"]) {
    const assignment = shipped(name, "en");
    assert.deepEqual(
      handoutOf({ assignment, editions: [] }, "", "en").questions,
      assignment.questions,
    );
    for (const question of assignment.questions)
      assert.deepEqual(
        atOnce(review(question, "en", 0.1)).filter(({ level }) => level !== "note"),
        [],
      );
  }
});

async function weigh(t, student) {
  const attempt = new Attempt(shipped("scattered-mass", "en"), student);
  const step = stepOf(t, attempt);
  for (const speed of [0.3, 0.4, 0.5, 0.7, 0.9, 1.2]) {
    await step.slider("u1").apply(speed);
    await recordTrial(step.lab);
  }
  const [xs, ys] = ["gate-a1@now", "gate-b2@now"].map((name) =>
    attempt.trials(0).map((trial) => trial[name]),
  );
  return { attempt, step, xs, slope: slopeOf(xs, ys) };
}

test("each student gets readings of their own, and finds the mystery mass from their own slope", async (t) => {
  const seen = new Set();
  for (let student = 0; student < 20; student++) {
    const { attempt, xs, slope } = await weigh(t, `student ${student}`);
    seen.add(`${xs}`);
    assert.equal(answer(attempt, 1, 1.1 * slope), "wrong");
    assert.equal(answer(attempt, 1, slope.toPrecision(3)), "right");
    assert.equal(answer(attempt, 2, attempt.version(0).values.m1 * (slope - 1)), "right");
  }
  assert.equal(seen.size, 20);
  assert.ok(seen.has(`${(await weigh(t, "Student 3")).xs}`));
});

test("the true values are hidden, a repeat reads afresh, and later trials change no mark", async (t) => {
  const { attempt, step, slope } = await weigh(t, "Ann");
  const { lab } = step;
  for (const name of ["v2x@now", "v1x@1", "position1x@now", "p-x@now"])
    assert.equal(lab.shown.read(name), undefined, name);
  assert.deepEqual(textsIn(lab, /\d m\/s/), []);
  for (let count = 0; count < 4; count++) await recordTrial(lab);
  const repeats = attempt
    .trials(0)
    .slice(5)
    .map((trial) => trial["gate-b2@now"]);
  assert.ok(new Set(repeats).size > 2);
  assert.equal(readingOn(lab, "gate-b2@now"), repeats.at(-1));
  answer(attempt, 1, slope);
  attempt.setBench(0, {}, []);
  assert.equal(attempt.verdict(0, 1), "right");
});

test("a slope with too few rows costs no try, and a student's own columns outlast the step's lab", async (t) => {
  const attempt = new Attempt(shipped("our-track", "en"), "Ann");
  assert.throws(() => answer(attempt, 0, 1, 1), { key: "part.slope.tooFew" });
  assert.equal(attempt.triesLeft(1, 0), 3);
  const { lab } = stepOf(t, attempt, 1);
  const own = [...lab.doc.trialTable.own, { id: 101, symbol: "r", formula: "{own-2}/{own-1}" }];
  await lab.change((doc) => ({ ...doc, trialTable: { ...doc.trialTable, own } }));
  assert.deepEqual(stepOf(t, attempt, 1).lab.doc.trialTable.own, own);
});

/** Question 2 of our track, with rows of u1, v1 and v2 for two carts of 0.5 kg. */
function ourTrack(rows, trialTable) {
  const activity = structuredClone(shipped("our-track", "en"));
  Object.assign(activity.questions[1].setup.trialTable, trialTable);
  const attempt = new Attempt(activity, "Ann");
  const names = ["u1x", "v1x", "v2x", "u2x", "mass1", "mass2"].map((name) => `${name}@impact`);
  const trialOf = (row) =>
    Object.fromEntries([...row, 0, 0.5, 0.5].map((value, at) => [names[at], value]));
  attempt.setBench(1, {}, rows.map(trialOf));
  return attempt;
}

test("the slope of either line on offer is right, as it is shown", () => {
  const rows = [
    [0.4, 0.01, 0.38],
    [0.6, 0.02, 0.55],
    [0.8, 0.02, 0.74],
    [1, 0.03, 0.92],
  ];
  const verdict = (text, table, own = rows) => answer(ourTrack(own, table), 0, text, 1);
  // By hand: Σxy/Σx² = 2.056/2.16 through the origin, and Sxy/Sxx = 0.187/0.2 for the free line.
  for (const text of [2.056 / 2.16, 0.187 / 0.2, "0.952 ± 0.004", "(0.935 +/- 0.009)"])
    assert.equal(verdict(text), "right", text);
  assert.equal(verdict(0.97), "wrong");
  assert.equal(verdict(2.056 / 2.16, { fit: "none" }), "wrong");
  // For y = x + 4 at x = 1 to 4, the line through the origin has 7/3 ± 0.6, which is shown as 2.3.
  const offset = [1, 2, 3, 4].map((x) => [x, 0, x + 4]);
  assert.deepEqual(
    ["2.3", "2.4"].map((text) => verdict(text, {}, offset)),
    ["right", "wrong"],
  );
});

test("scattered rows do not make any slope right", () => {
  // By hand, the free line has 0.8 ± 0.35, and the line through the origin 53/55.
  const rows = [1, 3, 2, 5, 4].map((y, at) => [at + 1, 0, y]);
  assert.deepEqual(
    [0.75, 0.6].map((text) => answer(ourTrack(rows), 0, text, 1)),
    ["right", "wrong"],
  );
});

test("a table too long to keep is refused, and one that was kept costs no answer", () => {
  const attempt = ourTrack([1, 2, 3, 4].map((x) => [x, 0, x]));
  answer(attempt, 0, 1, 1);
  assert.throws(() => attempt.setTable(1, "x".repeat(1068)), { key: "trials.longFormula" });
  attempt.setTable(1, "LONG");
  const stored = JSON.stringify(writeSitting(attempt.sitting)).replace("LONG", "x".repeat(1068));
  const sitting = v.parse(SITTING, JSON.parse(stored));
  assert.equal(new Attempt(attempt.assignment, "Ann", sitting).verdict(1, 0), "right");
});

test("formulas can be nested to any depth, and a source used twice counts once", () => {
  const own = [1, 2, 3, 4].map((id) => ({
    id,
    symbol: `c${id}`,
    formula: Array(20)
      .fill(id > 1 ? `{own-${id - 1}}` : "{t}")
      .join("+"),
  }));
  const { values, errors } = columnsOf([{ t: 0.5 }], own).at(-1);
  assertClose([values[0], errors[0]], [0.5 * 20 ** 4, 0.01 * 20 ** 4], 1e-3);
});

test("an answer may have its ±, with the unit once or twice", () => {
  const texts = [
    "25 ± 3 cm/s",
    "(25±3) cm/s",
    "25 cm/s ± 3 cm/s",
    "0.25 ± 2%",
    "(2.5 ± 0.3)×10^-1",
    "2.5e-1 ± 3e-2",
    "2.5×10⁻¹ ± 3×10⁻² m/s",
  ];
  for (const text of texts)
    assertClose(readNumber(withoutUncertainty(text), STYLE, "m/s"), 0.25, 1e-15);
  assert.throws(() => readNumber(withoutUncertainty("± 3"), STYLE), { key: "number.notANumber" });
});

test("the detectors' readings give the momentum that is asked for", async (t) => {
  for (let student = 0; student < 10; student++) {
    const attempt = new Attempt(shipped("our-track", "en"), `${student}`);
    const { lab } = stepOf(t, attempt);
    await lab.playback.seek(lab.shown.end);
    const { m1, m2 } = attempt.version(0).values;
    const { data } = choose({ masses: { " A": m1, " B": m2 } })({ data: detectorData(lab) });
    assert.equal(
      answer(attempt, 0, atOnce(studyInSteps(data)).results.momentum.before[0].value),
      "right",
    );
  }
});

test("trials that a step gives have the law in them, and their slope is marked", () => {
  const [question] = shipped("scattered-mass", "en").questions;
  const given = {
    ...question,
    experiment: false,
    given: { of: "trials", as: "table" },
    parts: [question.parts[1]],
  };
  const attempt = new Attempt(readActivity({ homework: 1, title: "", questions: [given] }), "Ann");
  const version = attempt.version(0);
  const trials = givenTrials(version, attempt.seedOf(0));
  const value = slopeOf(
    ...["gate-a1@now", "gate-b2@now"].map((name) => trials.map((trial) => trial[name])),
  );
  assertClose(value, 1 + version.values.m2 / version.values.m1, 0.1);
  assert.equal(answer(attempt, 0, value), "right");
  const altered = structuredClone(attempt.sitting);
  altered.workings[0].answers[0].responses = ["99 0 99"];
  assert.equal(new Attempt(attempt.assignment, "Ann", altered).verdict(0, 0), "wrong");
});

// The numbers are from OpenStax, College Physics 2e, chapter 8, test prep 37 and 38 (CC BY 4.0).
const GRAPH =
  "t (s),xA (m),xB (m)\n0,0,2\n0.2,0.5,1.8333\n0.4,1,1.6667\n0.6,1.5,1.5\n0.8,1,1.6667\n1,0.5,1.8333\n1.2,0,2";

test("a textbook's graph of positions can be set as a question on momentum and energy", () => {
  const made = newQuestion(sceneFor(study(GRAPH, { masses: [1, 3] })));
  const answers = {
    "p-before-x@1": 0,
    "p-before1x@1": 2.5,
    "p-before2x@1": -2.5,
    "p-after1x@1": -2.5,
    "p-after2x@1": 2.5,
    "K-before1@1": 3.125,
    "K-after2@1": 25 / 24,
  };
  const numbers = Object.keys(answers).map((asks) => ({ kind: "number", asks }));
  const choice = { kind: "choice", text: "It is", options: ["elastic", "inelastic"], right: 0 };
  const assignment = readActivity({
    homework: 1,
    title: "",
    questions: [{ ...made, parts: [...numbers, choice] }],
  });
  const attempt = new Attempt(
    readActivity(handoutOf({ assignment, editions: [] }, "", "en")),
    "Ann",
  );
  const [version, [question]] = [attempt.version(0), attempt.assignment.questions];
  const say = new QuestionWords(version.template, "en");
  const columns = givenPositions(version, "", say).map(({ values }) => values);
  assert.deepEqual(columns.slice(1), [
    [0, 0.5, 1, 1.5, 1, 0.5, 0],
    [2, 1.833, 1.667, 1.5, 1.667, 1.833, 2],
  ]);
  assert.deepEqual(
    say.otherGivens(version).map(([, equation]) => equation),
    ["m_1 = 1\u00a0kg", "m_2 = 3\u00a0kg"],
  );
  assert.deepEqual(
    atOnce(review(question, "en")).filter(({ level }) => level !== "note"),
    [],
  );
  for (const [part, value] of Object.values(answers).entries())
    assert.equal(answer(attempt, part, value), "right", numbers[part].asks);
});

test("the teacher is warned if the scene has left the points that are given", () => {
  const made = newQuestion(sceneFor(study(GRAPH, { masses: [1, 3] })));
  const edited = {
    ...made,
    setup: { ...made.setup, scene: { ...made.setup.scene, restitution: 0.8 } },
  };
  assert.match(atOnce(review(edited, "en"))[0].text, /measured points/);
});

test("on paper, what the instruments would read is not listed exactly", () => {
  const version = new Attempt(shipped("our-track", "en"), "Ann").version(0);
  assert.deepEqual(new QuestionWords(version.template, "en").otherGivens(version, true), []);
});
