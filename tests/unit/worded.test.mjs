import assert from "node:assert/strict";
import { test } from "node:test";
import { translator } from "../../www/base/text/index.ts";
import { plainText } from "../../www/base/text/notation.ts";
import { NumberStyle } from "../../www/base/text/numbers.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { newQuestion, withQuantities } from "../../www/model/activity/new-question.ts";
import { QuestionWords } from "../../www/model/activity/wording.ts";
import { StepLab } from "../../www/model/classroom/step-lab.ts";
import { readLink, writeLink } from "../../www/model/format/link.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { editProblem, startProblem } from "../../www/model/lab/problem.ts";
import { give, removeEvent, setPlane } from "../../www/model/worded/edits.ts";
import { solved } from "../../www/model/worded/solve.ts";
import { stagingOf } from "../../www/model/worded/staging.ts";
import { ProblemWords } from "../../www/model/worded/words.ts";
import { eventually } from "../browser/eventually.mjs";
import { problemOf } from "../worded.mjs";
import { assertClose } from "./close.mjs";
import { labOn, textsIn } from "./lab-on.mjs";

const STYLE = new NumberStyle("en");
const event = (kind, bodies, givens, rest) => ({ kind, bodies, givens, ...rest });
const SPHERES = { m1: "m", m2: "2m", u1: "u", u2: "0", e: "2/3" };
const BACK_AGAIN = { after: [event("wall", [1], { e: "1/2" }), event("impact", [0, 1])] };

function solve(...problem) {
  const verdict = solved(problemOf(...problem));
  const words = new ProblemWords(verdict.system, {
    translate: translator("en"),
    numbers: STYLE,
    digits: 3,
  });
  const [solution] = verdict.solutions;
  const texts = (...names) => names.map((name) => words.text(solution.answer(name)));
  const range = (letter, intervals = solution.ranges().get(letter)) =>
    plainText(words.range(letter, intervals));
  return {
    ...verdict,
    solution,
    texts,
    range,
    failure: verdict.failure && words.failure(verdict.failure),
  };
}

test("masses m and 2m, a speed u and a wall give fractions of u", () => {
  const { texts, solution } = solve("line", SPHERES, BACK_AGAIN);
  assert.deepEqual(texts("v1", "v2", "v2-b", "v1-c", "v2-c"), [
    "−u/9",
    "5u/9",
    "−5u/18",
    "−8u/27",
    "−5u/27",
  ]);
  // ½ μ (1 − e²) u², with a reduced mass of 2m/3.
  assert.deepEqual(texts("Q"), ["5mu²/27"]);
  assert.deepEqual(
    solution.sequels().map(({ verdict }) => verdict),
    [false],
  );
});

test("fractions and surds stay exact, and a decimal is never taken for a fraction", () => {
  const pair = { m1: "2", u1: "15", m2: "5", u2: "0" };
  assert.deepEqual(solve("line", { ...pair, e: "0" }).texts("v1"), ["30/7 ≈ 4.286"]);
  assert.deepEqual(solve("line", { ...SPHERES, e: "0.6667" }).texts("v1"), ["−0.1111u"]);
  assert.deepEqual(
    solve("wall", { u1: "u", u1angle: "60", e: "1/3" }, { plane: true }).texts("v1"),
    ["u√7/3"],
  );
  assert.deepEqual(
    solve("wall", { u1: "10", u1angle: "arctan 3/4", e: "1/2" }, { plane: true }).texts(
      "v1x",
      "v1y",
    ),
    ["−4", "6"],
  );
  const bounce = { before: [event("fall", [0], { h1: "h" })], after: [event("rise", [0])] };
  assert.deepEqual(solve("wall", { e: "e", g: "g" }, bounce).texts("u1", "h1-b"), [
    "−√(2gh)",
    "e²h",
  ]);
});

test("any inputs can be unknown, and every solution is found", () => {
  // 3 kg at 4 m/s and 2 kg at −1 m/s, with e = 1/2, part at 1 and 7/2 m/s and lose 45/4 J.
  const { texts } = solve("line", { m1: "3", u2: "-1", v1: "1", v2: "7/2", Q: "45/4" });
  assert.deepEqual(texts("m2", "u1", "e"), ["2", "4", "1/2 = 0.5"]);
  // Disc 2 takes 32 m / (1 + m)² of the 8 J, which is 6 J for m = 3 and for m = 1/3.
  const { solutions } = solve("line", { m1: "1", u1: "4", u2: "0", e: "1", Kafter2: "6" });
  assertClose(solutions.map((each) => each.answer("m2").number).sort(), [1 / 3, 3], 1e-14);
  // A heavy disc that is turned by 20° can leave at two speeds.
  const turned = solve("plane", {
    m1: "2",
    m2: "1",
    u1: "3",
    u2: "0",
    e: "1",
    v1angle: "20",
  }).solutions;
  const [cos, sin] = [Math.cos(Math.PI / 9), Math.sin(Math.PI / 9)];
  const speeds = [-1, 1].map((sign) => 2 * cos + sign * Math.sqrt(1 - 4 * sin ** 2));
  assertClose(turned.map((each) => each.answer("v1").number).sort(), speeds, 1e-12);
});

test("an impact is known by who meets, and a letter is found if the givens fix it", () => {
  const after = [
    event("impact", [1, 2], { e: "2/3", u3: "0" }),
    event("wall", [2], { e: "1/4", v3: "-0.25" }),
  ];
  assert.deepEqual(
    solve("line", { m1: "1", m2: "2", u1: "6", u2: "0", e: "1/2" }, { after }).texts("m3-b"),
    ["8"],
  );
  assert.deepEqual(solve("line", { ...SPHERES, m2: "km", e: "1/2", v1: "0" }).texts("$k"), ["2"]);
  // Three equal impacts down a row pass on ((1 + e) / 2)³ of the speed.
  const row = [2, 3].map((body) =>
    event("impact", [body - 1, body], { [`m${body + 1}`]: "m", [`u${body + 1}`]: "0", e: "e" }),
  );
  row[1].givens.v4 = "27u/64";
  assert.deepEqual(solve("line", { ...SPHERES, m2: "m", e: "" }, { after: row }).texts("e"), [
    "1/2 = 0.5",
  ]);
});

test("where no solution fits, it says why", () => {
  assert.match(
    solve("line", { m1: "1", u1: "3", u2: "0", e: "1/2", v1: "5" }).failure,
    /No solution fits: m_2 would not be positive/,
  );
  assert.match(
    solve("line", { m1: "1", u1: "3", m2: "1", u2: "0", v1: "1", v2: "5" }).failure,
    /go against “Momentum is conserved”/,
  );
  assert.match(
    solve("plane", { m1: "2", m2: "1", u1: "3", u2: "0", e: "1", v1angle: "40" }).failure,
    /No solution fits/,
  );
  const after = [event("impact", [0, 1])];
  assert.match(solve("line", SPHERES, { after }).failure, /\(b\).*they would not meet/);
});

test("givens that agree only as rounded numbers do are taken, and that is said", () => {
  const { solution } = solve(
    "line",
    { m1: "2", u1: "15", m2: "5", u2: "0", V: "4.29" },
    { first: { outcome: "stick" } },
  );
  assertClose([solution.slacks[0].share], [1 - 30 / 7 / 4.29], 1e-12);
});

test("what is not settled gets the further givens that would settle it", () => {
  const needs = (givens) => solve("line", givens).needs.get("v1");
  assert.deepEqual(needs({ m1: "1", u1: "3", u2: "0", e: "1/2", v1: "?" }), {
    names: ["m2", "v2"],
    isEither: true,
  });
  assert.deepEqual(needs({ m1: "1", u1: "3", e: "1/2", v1: "?" }), {
    names: ["m2", "u2"],
    isEither: false,
  });
  assert.equal(solve("line", { m1: "1", u1: "3", e: "1/2" }).solution.answer("v1"), undefined);
});

test("it finds the values of a letter for which something happens", () => {
  const wall = { after: [event("wall", [1], { e: "1/2" })] };
  const { solution, range } = solve("line", { ...SPHERES, m2: "3m", e: "e" }, wall);
  // (1 − 3e)/4 > −(1 + e)/8.
  assert.equal(range("$e", solution.sequels()[0].verdict.intervals), "0 ≤ e < 3/5");
  assert.equal(
    solve("line", { ...SPHERES, m2: "3m", e: "" }, BACK_AGAIN).range("$e"),
    "0 ≤ e < 3/5",
  );
  assert.equal(solve("line", { ...SPHERES, e: "?", v1: "< 0" }).range("$e"), "1/2 < e ≤ 1");
  assert.equal(solve("line", { ...SPHERES, m2: "km", v1: "<0" }).range("$k"), "k > 3/2");
});

test("mean and peak force, contact time and stopping distance follow from each other", () => {
  const stop = { m1: "2", u1: "6", v1: "0" };
  assert.deepEqual(
    solve("push", { ...stop, d: "3" }, { first: { shape: "triangle" } }).texts("t", "F", "Fmax"),
    ["1", "12", "24"],
  );
  assertClose(
    [
      solve("push", { ...stop, Fmax: "10" }, { first: { shape: "sine" } }).solution.answer("t")
        .number,
    ],
    [0.6 * Math.PI],
    1e-14,
  );
  // A force that rises evenly to its end takes away t²: the mean speed is two thirds of the first.
  const ramp = solve(
    "push",
    { ...stop, t: "1", tp: "1", tq: "1" },
    { first: { shape: "trapezium" } },
  );
  assert.deepEqual(ramp.texts("Fmax", "d"), ["24", "4"]);
  // A bullet's depth in a block is the energy lost over the force.
  const lodged = solve(
    "line",
    { m1: "1", u1: "12", m2: "5", u2: "0", F: "300" },
    { first: { outcome: "stick" } },
  );
  assert.deepEqual(lodged.texts("Q", "d"), ["60", "1/5 = 0.2"]);
});

test("a box that cannot be read is left out, says why, and keeps its text", () => {
  const refusal = (key, text) => {
    const { system } = solve("line", { ...SPHERES, [key]: text });
    assert.deepEqual([...system.unread], [key]);
    return () => system.reader.read(system.quantities.get(key));
  };
  assert.throws(refusal("u1", "5 m"), /cannot be turned into m\/s/);
  assert.throws(refusal("m2", "2u²"), /not of this kind|cannot be turned/);
  assert.throws(refusal("m2", "1,500"), /could mean/);
  assert.throws(refusal("u1", "u/2k"), /brackets/);
  assert.throws(refusal("u1", "fast"), /not a number|not of this kind/);
  for (const text of ["e^40^40", "1e999999 e", "((((1/9)^40)^40)^40)^40"])
    assert.ok(solve("line", { ...SPHERES, e: text }).system);
});

test("quick edits all arrive, undo takes one back, and a link brings the problem whole", async (t) => {
  const lab = await labOn(t, {});
  startProblem(lab, "line");
  await Promise.all(
    Object.entries(SPHERES).map(([key, text]) => editProblem(lab, give(0, key, text))),
  );
  assert.deepEqual(lab.doc.worded.events[0].givens, SPHERES);
  assert.deepEqual(
    textsIn(lab, /m$|kg|m\/s/).filter((text) => !/\d m$/.test(text)),
    ["m", "2m"],
  );
  const other = await labOn(t, (await readLink(writeLink({ setup: handout(lab) }))).setup);
  assert.deepEqual(other.doc.worded, lab.doc.worded);
  lab.undo(-1);
  assert.equal(lab.doc.worded.events[0].givens.e, undefined);
});

test("an event that could not happen is refused, and nothing changes", async (t) => {
  assert.throws(() => setPlane(true)(problemOf("pendulum", {})), /could then not happen/);
  const row = problemOf("line", {}, { after: [event("impact", [1, 2]), event("wall", [2])] });
  assert.throws(() => removeEvent(1)(row), /could then not happen/);
  const events = [{ kind: "skid", bodies: [0] }];
  await assert.rejects(labOn(t, { worded: { events } }), /worded\.events\[0\]/);
  await assert.rejects(labOn(t, { worded: { events: [] } }), /worded\.events\[0\]/);
});

test("an explosion into twenty pieces is solved and shown", () => {
  const pieces = Array.from({ length: 20 }, (_, at) => at + 1);
  const givens = Object.fromEntries(
    pieces.flatMap((n) => [
      [`m${n}`, "1"],
      [`v${n}`, n < 20 ? `${n}` : ""],
    ]),
  );
  const problem = ["explosion", { U: "0", ...givens }, { pieces: 20 }];
  assert.deepEqual(solve(...problem).texts("v20"), ["−190"]);
  assert.deepEqual(stagingOf(problemOf(...problem)).shown, [0]);
});

function homeworkOn(worded, change = (question) => question) {
  return { homework: 1, title: "", questions: [change(newQuestion({ worded }))] };
}

function verdictsOn(activity, ...texts) {
  const attempt = new Attempt(activity, "Ada");
  return texts.map((text, at) => {
    attempt.type(0, at, text);
    attempt.check(0, at, STYLE);
    return attempt.verdict(0, at);
  });
}

test("a student answers in letters, in any form", () => {
  const activity = homeworkOn(problemOf("line", SPHERES));
  for (const text of ["-u/9", "−(1/9)u", "-1/9 u", "v1 = -0.111u", "u/3 - 4u/9"])
    assert.deepEqual(verdictsOn(activity, text), ["right"], text);
  assert.deepEqual(verdictsOn(activity, "u/9"), ["sign"]);
  assert.deepEqual(verdictsOn(activity, "-mu/9"), ["wrong"]);
  assert.deepEqual(verdictsOn(activity, "-u²/9"), ["wrong"]);
  assert.throws(() => verdictsOn(activity, "-0.111"), /as a formula in m, u/);
  // v₂ = v₁ + 2u/3 from the student's own v₁.
  assert.deepEqual(verdictsOn(activity, "-u/6", "u/2"), ["wrong", "right"]);
  const inE = homeworkOn(problemOf("line", { ...SPHERES, e: "e" }));
  assert.deepEqual(verdictsOn(inE, "u(1-2e)/3", "u/3 + eu/3"), ["right", "right"]);
  assert.deepEqual(verdictsOn(inE, "-u/9"), ["wrong"]);
});

test("a question takes either root, asks for a bound, and varies its givens", () => {
  const twice = homeworkOn(
    problemOf("line", { m1: "1", u1: "4", u2: "0", e: "1", Kafter2: "6", m2: "?" }),
  );
  assert.deepEqual(
    ["3", "1/3", "2"].flatMap((text) => verdictsOn(twice, text)),
    ["right", "right", "wrong"],
  );
  const bounded = homeworkOn(problemOf("line", { ...SPHERES, e: "?", v1: "<0" }));
  assert.deepEqual(verdictsOn(bounded, "1/2"), ["right"]);
  const vary = (question) =>
    withQuantities(question, ["u1"], { range: { from: 5, to: 25, step: 1 } });
  const stop = homeworkOn(
    problemOf("push", { m1: "250 g", u1: "10", v1: "0", d: "2 cm", F: "?" }),
    vary,
  );
  const speeds = ["Ada", "Ben", "Cy", "Di"].map((name) => {
    const attempt = new Attempt(stop, name);
    const { values } = attempt.version(0);
    assertClose([values["F@solved"]], [(0.125 * values.u1 ** 2) / 0.02], 1e-9);
    const givens = new QuestionWords(attempt.template(0), "en").otherGivens(attempt.version(0));
    assert.deepEqual(
      givens.map(([, text]) => text.replace("\u00a0", " ")),
      ["m = 250 g", `u = ${values.u1} m/s`, "v = 0 m/s", "d = 2 cm"],
    );
    return values.u1;
  });
  assert.ok(new Set(speeds).size > 1);
});

test("a question's picture writes no number that is not given", (t) => {
  const worded = problemOf("line", { m1: "3", u2: "-1", e: "1/2", v1: "0", v2: "4" });
  const { lab } = new StepLab(new Attempt(homeworkOn(worded), "Ada"), 0, { language: "en" });
  t.after(() => lab.free());
  assert.deepEqual(textsIn(lab, /\d.*(kg|m\/s)/).sort(), ["3 kg", "−1.00 m/s"]);
});

const keysOf = (activity) => {
  const attempt = new Attempt(activity, "Ada");
  const say = new QuestionWords(attempt.template(0), "en");
  return activity.questions[0].parts.map(({ asks }) => say.value(asks, attempt.version(0), 4));
};

test("each key in letters, typed as it is printed, is right", () => {
  const oblique = { m1: "m", m2: "m", u1: "u", u2: "0", e: "e", phi: "45", v1: "?", v2: "?" };
  const slanting = { m1: "m", u1: "u", u1angle: "45", e: "e", v1: "?", J1: "?" };
  for (const problem of [
    ["plane", oblique],
    ["wall", slanting, { plane: true }],
    ["rod", { m1: "m", u1: "v", m2: "M", l: "L", spin: "?" }],
    ["line", { m1: "m", m2: "km", u1: "ku", u2: "-u", e: "1/2" }],
  ]) {
    const activity = homeworkOn(problemOf(...problem));
    const keys = keysOf(activity);
    assert.deepEqual(
      verdictsOn(activity, ...keys),
      keys.map(() => "right"),
      `${keys}`,
    );
  }
  assert.deepEqual(solve("wall", slanting, { plane: true }).texts("v1", "J1"), [
    "u√(2(1 + e²))/2",
    "mu(1 + e)√2/2",
  ]);
  const rod = homeworkOn(problemOf("rod", { m1: "m", u1: "v", m2: "M", l: "l", spin: "?" }));
  assert.deepEqual(verdictsOn(rod, "3mv/(Ml+3ml) rad/s"), ["right"]);
});

test("the letters that books use are taken, also where a quantity has the same symbol", () => {
  assert.deepEqual(solve("explosion", { U: "0", m1: "m", m2: "M", v1: "-v" }).texts("v2"), [
    "mv/M",
  ]);
  assert.deepEqual(solve("explosion", { U: "0", m1: "M/3", m2: "2", v1: "-4" }).texts("v2"), ["2"]);
  const joining = { m1: "m_A", m2: "m_A", u1: "3V", u2: "V" };
  assert.deepEqual(solve("line", joining, { first: { outcome: "stick" } }).texts("V"), ["2V"]);
  const wall = { after: [event("wall", [1], { e: "f" })] };
  assert.deepEqual(solve("line", SPHERES, wall).texts("v2-b"), ["−5fu/9"]);
  const squeezing = problemOf("spring", { m1: "m", m2: "3m", u1: "u", u2: "0" });
  const spring = homeworkOn(give(1, "x12", "?")(give(1, "k12", "k")(squeezing)));
  assert.deepEqual(verdictsOn(spring, "(u/2) √(m/k)"), ["right"]);
});

const swinging = (givens, swing) =>
  Object.entries(swing).reduce(
    (worded, [key, text]) => give(1, key, text)(worded),
    problemOf("pendulum", { u2: "0", ...givens }),
  );

test("g is a letter where all the speeds and lengths are", () => {
  const activity = homeworkOn(swinging({ m1: "m", m2: "M", u1: "?" }, { h12: "h" }));
  assert.deepEqual(verdictsOn(activity, "(M+m)√(2gh)/m"), ["right"]);
  const [inMetres] = solved(swinging({ m1: "m", m2: "m" }, { h12: "0.2" })).solutions;
  assertClose([inMetres.answer("u1").number], [2 * Math.sqrt(2 * 9.81 * 0.2)], 1e-12);
});

test("a pendulum goes no higher than its string lets it", () => {
  const at = (u1) => solved(swinging({ m1: "1", m2: "1", u1 }, { l12: "1" }));
  assert.equal(at("20").failure.condition.why, "problem.why.over");
  const whys = (u1) => at(u1).solutions[0].broken.map(({ why }) => why);
  assert.deepEqual([whys("12"), whys("8")], [["problem.why.slack"], []]);
});

test("a question asks in the order of the working, so that a slip is carried forward", () => {
  const worded = swinging({ m1: "0.01", m2: "2.49", u1: "?", V: "?" }, { h12: "0.1" });
  const slipped = Math.sqrt(9.81 * 0.1);
  assert.deepEqual(
    verdictsOn(homeworkOn(worded), `${slipped}`, `${250 * slipped}`).map(
      (verdict) => verdict === "right",
    ),
    [false, true],
  );
});

test("answers from two solutions are not right together", () => {
  // Disc 2 takes three quarters of the energy, whether it has three times the mass or a third.
  const twice = homeworkOn(
    problemOf("line", { m1: "1", u1: "4", u2: "0", e: "1", Kafter2: "6", m2: "?", v2: "?" }),
  );
  assert.deepEqual(verdictsOn(twice, "3", "2"), ["right", "right"]);
  assert.deepEqual(verdictsOn(twice, "1/3", "6"), ["right", "right"]);
  assert.notEqual(verdictsOn(twice, "3", "6")[1], "right");
});

test("a bound may be typed as a range", () => {
  const bounded = homeworkOn(problemOf("line", { ...SPHERES, e: "?", v1: "<0" }));
  for (const text of ["e > 1/2", "1/2 < e ≤ 1", "1 >= e > 0.5"])
    assert.deepEqual(verdictsOn(bounded, text), ["right"], text);
  assert.throws(() => verdictsOn(bounded, "e < 1/2"));
  const heavier = { m1: "m", u1: "3u", m2: "km", u2: "-u", e: "1/2", v2: ">0" };
  assert.equal(solve("line", heavier).range("$k"), "0 < k < 5");
});

test("a body comes towards its wall, and its two velocities can say how that lies", () => {
  const inPlane = (givens) => solve("wall", givens, { plane: true });
  const { solutions } = inPlane({ u1: "u", e: "1/2", phi: "0", v1: "u√7/4", u1angle: "?" });
  const cosines = solutions.map((each) =>
    Math.cos((each.answer("u1angle").number * Math.PI) / 180),
  );
  assertClose(cosines, [Math.sqrt(0.75), Math.sqrt(0.75)], 1e-9);
  assert.deepEqual(inPlane({ u1x: "4", u1y: "-1", v1x: "1", v1y: "3", e: "?" }).texts("e"), [
    "9/16 = 0.5625",
  ]);
  assert.match(solve("wall", { m1: "0.15", u1: "20", v1: "15" }).failure, /other sign/);
});

test("a ball falls from the height that it has reached", () => {
  const bouncing = (givens, last) =>
    solve("wall", givens, {
      before: [event("fall", [0], { h1: "2" })],
      after: [event("rise", [0]), event("fall", [0]), event("wall", [0]), event("rise", [0], last)],
    });
  assertClose([bouncing({ e: "1/2" }).solution.answer("h1-e").number], [2 * 0.5 ** 4], 1e-12);
  assertClose([bouncing({}, { h1: "0.125" }).solution.answer("e").number], [0.5], 1e-9);
});

test("zero is no answer where the key has letters, whatever the figure takes them to be", () => {
  for (const givens of [{ m2: "M", e: "1" }, { e: "e" }])
    assert.deepEqual(verdictsOn(homeworkOn(problemOf("line", { ...SPHERES, ...givens })), "0"), [
      "wrong",
    ]);
});

test("a question's picture writes no value that a box only hints at", (t) => {
  const known = { m1: "3", u1: "4", u2: "0", e: "1/2" };
  for (const [givens, expected] of [
    [{ m1: "m", m2: "km", u1: "u", u2: "0", e: "1/2", v1: "0" }, ["m"]],
    [{ ...known, m1: "?", m2: "2 m1", Kafter2: "8" }, ["0.00 m/s", "4.00 m/s"]],
    [{ ...known, m2: "> 1", v1: "0", v2: "?" }, ["0.00 m/s", "3 kg", "4.00 m/s"]],
    [{ ...known, m2: "6", u1: "> 0", K1: "24", v2: "?" }, ["0.00 m/s", "3 kg", "6 kg"]],
  ]) {
    const attempt = new Attempt(homeworkOn(problemOf("line", givens)), "Ada");
    const { lab } = new StepLab(attempt, 0, { language: "en" });
    t.after(() => lab.free());
    assert.deepEqual(textsIn(lab, /\d.*(kg|m\/s)|^\d*m$/).sort(), expected);
  }
});

test("an equation of a high degree is solved where its letters are only a scale", () => {
  const { solutions } = solve("line", { ...SPHERES, m2: "km", e: "1", Kafter2: "3mu²/8" });
  assertClose(solutions.map((each) => each.answer("$k").number).sort(), [1 / 3, 3], 1e-12);
});

test("a decimal stays a measurement when its unit is converted", () => {
  const lorries = { m1: "1.5 t", m2: "1.2 t", u1: "20", u2: "0", e: "0" };
  assert.deepEqual(solve("line", lorries).texts("v1"), ["11.11"]);
});

test("a question is made from a scene that has been edited by hand", () => {
  const worded = problemOf("line", { m1: "1", m2: "2", u1: "3", u2: "0", e: "1" });
  const { scene } = stagingOf(worded).setup;
  const bodies = [{ ...scene.bodies[0], mass: 7 }, scene.bodies[1]];
  const { setup } = newQuestion({ worded, scene: { ...scene, bodies } });
  assert.deepEqual([setup.worded, setup.scene.bodies[0].mass], [undefined, 7]);
  assert.ok(newQuestion({ worded, scene }).setup.worded);
});

test("a problem that comes with its scene is solved, whichever panel is open", async (t) => {
  const { scene } = stagingOf(problemOf("line", { ...SPHERES, m2: "5m" })).setup;
  const worded = problemOf("line", { ...SPHERES, m2: "5m", v1: "?" });
  const lab = await labOn(t, { worded, scene });
  await eventually(() => assert.deepEqual(textsIn(lab, /^\d*m$/).sort(), ["5m", "m"]));
});
