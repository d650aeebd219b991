// Right answers are marked right, and wrong ones are not. Expected values are the textbook's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/init.ts";
import { deal } from "../../www/model/activity/deal.ts";
import { identityOf } from "../../www/model/activity/identity.ts";
import { newPart, newQuestion, withNewNeedsGiven } from "../../www/model/activity/new-question.ts";
import { isRight, verdictOn } from "../../www/model/activity/parts/index.ts";
import { readingsOf } from "../../www/model/activity/readings.ts";
import { review } from "../../www/model/activity/review.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { outcomesOn, QuestionWords } from "../../www/model/activity/wording.ts";
import { setGuess } from "../../www/model/document/commands/prediction.ts";
import { answersTo } from "../../www/model/shown/verdict.ts";
import { FORMULAS, headOn, numbersIn } from "../homework-formulas.mjs";
import { assertClose } from "./close.mjs";

await init();

const DEGREE = Math.PI / 180;
const toFigures = (value, figures) => Number(value.toPrecision(figures));
const disc = (x, u, mass, y = 0) => ({ position: [x, y], velocity: [u, 0], radius: 0.25, mass });

/** One version of a question that gives every input but those that it asks for. */
function posed(scene, asks, more = {}) {
  const isOnLine = !scene.gravity && scene.bodies.every(({ position }) => position[1] === 0);
  const question = {
    ...newQuestion({ scene, oneDimensional: isOnLine }),
    parts: asks.map((name) => newPart("number", undefined, [name])),
    ...more,
  };
  const version = deal(question, 0, "Ann");
  const verdict = (part, ...rest) => verdictOn(version, question.parts[part], ...rest);
  return { question, version, verdict };
}

function warningsOn(question) {
  const task = review(question, "en");
  for (let step = task.next(); ; step = task.next())
    if (step.done) return step.value.filter(({ level }) => level !== "note");
}

/** Each student's version of a shipped question, with the numbers that its text prints. */
function* classOf(name, index, size = 500) {
  const question = shipped(name, "en").questions[index];
  for (let student = 0; student < size; student++) {
    const version = deal(question, index, `student ${student}`);
    const text = new QuestionWords(version.template, "en").filled(question.text, version);
    const takes = (part, answer, ...earlier) =>
      isRight(version, question.parts[part], answer, {
        earlier: earlier.map((value, at) => [question.parts[at].asks, value]),
      });
    yield { version, text, given: numbersIn(text), takes };
  }
}

function pendulums(length, swing) {
  const start = [-length * Math.sin(swing * DEGREE), length * (1 - Math.cos(swing * DEGREE))];
  return {
    gravity: [0, -9.81],
    bodies: [start, [0.1, 0]].map((position) => ({ position, radius: 0.05 })),
    strings: [0, 1].map((body) => ({ body, anchor: [body / 10, length], length })),
  };
}

test("the first of two equal pendulums stops, in homework and in a prediction", () => {
  for (const length of [0.3, 1, 2.5]) {
    for (const swing of [5, 30, 60, 89]) {
      const asks = ["v1speed@1", "v1x@1", "v2y@1", "K-after1@1", "p-after1x@1", "lost@1"];
      const { version, verdict } = posed(pendulums(length, swing), asks);
      const speed = Math.sqrt(2 * 9.81 * length * (1 - Math.cos(swing * DEGREE)));
      for (const [part, name] of asks.entries()) {
        assert.equal(version.values[name], 0, name);
        assert.equal(verdict(part, 0), "right");
        assert.notEqual(verdict(part, 0.1 * speed), "right");
      }
      const offered = ["v1angle@1", "v2angle@1"].map((name) =>
        outcomesOn(version.doc).includes(name),
      );
      assert.deepEqual(offered, [false, true]);
      const doc = setGuess({ body: 0, x: 0, y: 0 })(version.doc);
      assert.equal(answersTo(version.course.encounter({ impact: 1 }), doc)[0].grade, "right");
    }
  }
});

test("momenta that cancel leave zero, and a small answer is not zero", () => {
  for (const [m1, u1, m2] of [
    [0.3, 0.7, 0.1],
    [1.1, 2.7, 3.3],
    [0.7, 0.1, 0.07],
  ]) {
    const scene = { stick: true, bodies: [disc(-1, u1, m1), disc(1, (-m1 * u1) / m2, m2)] };
    const { verdict } = posed(scene, ["v1x@1", "p-after2x@1", "K-after@1"]);
    assert.deepEqual(
      [0, 1, 2].map((part) => verdict(part, 0)),
      ["right", "right", "right"],
    );
  }
  const flyOnLorry = { restitution: 0, bodies: [disc(-1, 3, 1e-5), disc(1, 0, 1e4)] };
  const { verdict } = posed(flyOnLorry, ["v2x@1", "K-after2@1"]);
  assert.deepEqual([verdict(0, 3e-9), verdict(1, 4.5e-14)], ["right", "right"]);
  assert.ok(verdict(0, 0) !== "right" && verdict(1, 0) !== "right");
});

test("an answer that is rounded as the givens are is right, and the next such number is not", () => {
  for (const [name, index] of [
    ["line", 0],
    ["line", 1],
    ["line", 3],
    ["plane", 2],
  ]) {
    for (const { text, given, takes } of classOf(name, index)) {
      for (const [part, answer] of FORMULAS[name][index](...given).entries()) {
        assert.ok(takes(part, toFigures(answer, 2)), text);
        const step = 10 ** (Math.floor(Math.log10(Math.abs(answer))) - 1);
        const others = [-1, 1].map((side) => toFigures(toFigures(answer, 2) + side * step, 2));
        for (const other of others)
          if (Math.abs(other - answer) > Math.max(0.51 * step, 0.025 * Math.abs(answer)))
            assert.ok(!takes(part, other), `${text} ${other}`);
      }
    }
  }
});

test("givens with three figures ask for three, and no answer may have just one", () => {
  const coupled = (m1, m2, u) =>
    posed({ restitution: 0, bodies: [disc(-1, u, m1), disc(1, 0, m2)] }, ["v1x@1"]);
  // 1.14 m/s, and 1.14 m/s.
  assert.notEqual(coupled(1.25, 1.25, 2.28).verdict(0, 1.1), "right");
  assert.equal(coupled(2, 2, 2.28).verdict(0, 1.1), "right");
  assert.notEqual(coupled(2, 2, 2.28).verdict(0, 1), "right");
});

/** Ways to work on from an answer to the first part, from the printed givens. */
const WORKINGS = [
  ["line", 0, (v, m1, u, m2) => (m1 * u ** 2 - (m1 + m2) * v ** 2) / 2],
  ["line", 0, (v, m1, _, m2) => (((m1 + m2) * v ** 2) / 2) * (m2 / m1)],
  ["line", 1, (v, m1, u1) => m1 * (u1 - v)],
  ["line", 1, (v, _, u1, m2, u2, e) => m2 * (v + e * (u1 - u2) - u2)],
  ["line", 2, (v2, m1, m2, v1) => (m1 * v1 ** 2 + m2 * v2 ** 2) / 2],
  ["line", 3, (e, m, u) => -m * u * (1 + e)],
  ["plane", 1, (v, _, u, angle) => Math.acos((u * Math.cos(angle * DEGREE)) / v) / DEGREE],
  ["plane", 1, (v, _, u, angle, e) => Math.asin((-e * u * Math.sin(angle * DEGREE)) / v) / DEGREE],
  [
    "plane",
    2,
    (v, m1, R1, u, m2, R2, offset, e) => {
      const { v2 } = headOn(m1, m2, u * Math.cos(Math.asin(offset / (R1 + R2))), 0, e);
      return (m1 * (u ** 2 - v ** 2) - m2 * v2 ** 2) / 2;
    },
  ],
];

test("a later part follows through from any answer that was accepted", () => {
  for (const [name, index, workOn] of WORKINGS) {
    for (const { text, given, takes } of classOf(name, index, 200)) {
      const [first] = FORMULAS[name][index](...given);
      for (const own of [toFigures(first, 2), toFigures(1.014 * first, 3)]) {
        const later = workOn(own, ...given);
        assert.ok(takes(0, own), text);
        if (later > 0 || index === 3)
          assert.ok(takes(1, toFigures(later, 3), own), `${text} ${own}`);
      }
    }
  }
});

test("an error is carried forward, but zeros, copies and wild numbers earn nothing", () => {
  // v = 2 m/s, and 3 J of the 9 J are lost.
  const scene = { restitution: 0, bodies: [disc(-1, 3, 2), disc(1, 0, 1)] };
  const { verdict } = posed(scene, ["v1x@1", "lost@1", "v2x@1"]);
  const takes = (part, answer, ...tries) =>
    verdict(part, answer, { earlier: tries.map((value) => ["v1x@1", value]) }) === "right";
  const lost = (v) => 9 - 1.5 * v ** 2;
  assert.ok(takes(1, lost(1.5), 1.5) && takes(1, lost(1.5), 1.5, 2) && takes(1, 3, 1.5));
  assert.ok(!takes(1, lost(1.5)) && !takes(1, lost(1.5), 2) && !takes(1, 1.1 * lost(1.5), 1.5));
  assert.ok(!takes(1, 9, 0) && !takes(1, 0, 0) && !takes(1, lost(0.01), 0.01));
  assert.ok(!takes(1, 0, Math.sqrt(6)) && !takes(1, lost(3), 3));
  assert.ok(!takes(2, 1.5, 1.5) && !takes(2, 77, 77));
});

test("a guess at a later part seldom scores from a wrong first part", () => {
  let [guesses, scored] = [0, 0];
  for (const index of [0, 1, 2, 3]) {
    for (const { given, takes } of classOf("line", index, 100)) {
      const [first, second] = FORMULAS.line[index](...given);
      for (const factor of [0.3, 0.45, 0.6, 0.8, 1.2, 1.5, 2, 3]) {
        guesses++;
        scored += takes(1, toFigures(factor * second, 3), toFigures(1.3 * first, 3));
      }
    }
  }
  // At most three ways of working, each 4% wide, among guesses that span a factor of ten.
  assert.ok(scored / guesses < (3 * 0.04) / Math.log(10), `${scored} of ${guesses}`);
});

test("answers follow through to a height, a later impact, an energy and an input", () => {
  const follows = (scene, asks, own, answer, more) => {
    const { verdict } = posed(scene, asks, more);
    const earlier = own.map((value, at) => [asks[at], value]);
    assert.notEqual(verdict(own.length, answer), "right", `${asks}`);
    assert.equal(verdict(own.length, answer, { earlier }), "right", `${asks}`);
  };
  follows(pendulums(1, 60), ["v2speed@1", "rise2@1"], [2.5], 2.5 ** 2 / (2 * 9.81));
  follows(pendulums(1, 60), ["rise2@1", "v2speed@1"], [0.4], Math.sqrt(2 * 9.81 * 0.4));
  const three = { restitution: 0.5, bodies: [disc(-1, 3, 2), disc(0, -0.5, 1), disc(5, -1, 3)] };
  follows(three, ["v2x@1", "v3x@2"], [2.4], headOn(1, 3, 2.4, -1, 0.5).v2);
  const pair = { restitution: 0.5, bodies: [disc(-1, 3, 2), disc(1, -1, 1)] };
  follows(pair, ["v1x@1", "v2x@1"], [1.3], 5 - 2 * 1.3);
  follows(pair, ["v1x@1", "v2x@1"], [1.3], 1.3 + 0.5 * 4);
  follows(pair, ["v1x@1", "v2x@1", "lost@1"], [1.3, 2.2], 9.5 - 1.3 ** 2 - 2.2 ** 2 / 2);
  follows(pair, ["K-after@1", "lost@1"], [7], 2.5);
  follows(pair, ["impulse@1", "v1x@1"], [5], 3 - 5 / 2);
  const quantities = ["m1", "m2", "u1", "u2", "v1x@1"].map((name) => ({ name, role: "given" }));
  follows(pair, ["v2x@1", "e"], [2.6], (2.6 - 1) / 4, { quantities });
});

/** A disc that leaves a cushion in this direction, from a path that is 40° off it. */
function leavingAt(direction) {
  const towards = (angle, size) => [
    size * Math.cos(angle * DEGREE),
    size * Math.sin(angle * DEGREE),
  ];
  const scene = {
    bodies: [
      { position: towards(direction + 140, 3), velocity: towards(direction - 40, 2), radius: 0.1 },
    ],
    walls: [{ from: towards(direction + 160, 9), to: towards(direction - 20, 9) }],
  };
  return posed(scene, ["v1angle@1", "deflection1@1"], { quantities: [] }).verdict;
}

test("the tolerance on an angle is the same whichever way the axes point", () => {
  for (const direction of [2.3, -174, 0, 90, 179.8, -45]) {
    const verdict = leavingAt(direction);
    const taken = [-1.2, -1.1, 0, 1.1, 1.2, 361].map(
      (miss) => verdict(0, direction + miss) === "right",
    );
    assert.deepEqual(taken, [false, true, true, true, false, true], `${direction}°`);
  }
});

test("an angle that the first release took stays right for those who gave it", () => {
  const verdict = leavingAt(-174);
  assert.notEqual(verdict(0, -171), "right");
  assert.equal(verdict(0, -171, { isReleased: true }), "right");
  assert.notEqual(verdict(0, -170, { isReleased: true }), "right");
});

test("a slip is named only if it is one", () => {
  const verdict = leavingAt(70);
  assert.equal(verdict(1, 0.698), "radians");
  // In degrees, 69.8 radians are 39.25° and eleven whole turns.
  assert.equal(verdict(1, 69.8), "wrong");
  for (let answer = 7; answer < 360; answer += 0.37) assert.notEqual(verdict(1, answer), "radians");
  // Disc 2 would leave at 3 m/s if no energy were lost. It is also the speed that disc 1 came with.
  const equal = posed({ restitution: 0.5, bodies: [disc(-1, 3, 1), disc(1, 0, 1)] }, ["v2x@1"]);
  assert.deepEqual([equal.verdict(0, 3), equal.verdict(0, 1.5)], ["wrong", "together"]);
});

/** What students are shown of a question from a lesson, by symbol. */
function shownOf(setup, asks, edit = (question) => question) {
  const first = newQuestion(setup);
  const question = edit(
    withNewNeedsGiven(first, { ...first, parts: [newPart("number", undefined, [asks])] }),
  );
  const version = deal(question, 0, "Ann");
  const lines = new QuestionWords(version.template, "en").otherGivens(version);
  const pairs = lines.map(([, line]) => line.split(" = "));
  return {
    question,
    shown: Object.fromEntries(pairs.map(([symbol, value]) => [symbol, numbersIn(value)[0]])),
    takes: (answer) => isRight(version, question.parts[0], answer),
  };
}

test("a question from a lesson can be worked from what it shows", () => {
  const cases = [
    [
      { lesson: "ballistic-pendulum" },
      "rise2@1",
      ({ m_1, m_2, u_1, g }) => ((m_1 * u_1) / (m_1 + m_2)) ** 2 / (2 * g),
    ],
    [
      { lesson: "billiards" },
      "v1speed@1",
      ({ m_1, m_2, u_1, φ, ε }) =>
        Math.hypot(
          headOn(m_1, m_2, u_1 * Math.cos(φ * DEGREE), 0, ε).v1,
          u_1 * Math.sin(φ * DEGREE),
        ),
    ],
    [
      { lesson: "superball", parameters: { friction: 0, grip: 0 } },
      "v1speed@1",
      (shown) => Math.hypot(shown.u_x, shown["ε (Walls)"] * shown.u_y),
    ],
    [
      { lesson: "superball", parameters: { friction: 1, grip: 0.5 } },
      "v1x@1",
      ({ u_x, k, β, μ }) => μ * u_x * (1 - ((1 + β) * k) / (1 + k)),
    ],
    [{ lesson: "stacked-drop" }, "u1speed@1", ({ g, h }) => Math.sqrt(2 * g * h)],
    [
      { lesson: "head-on" },
      "time@1",
      ({ x_1, x_2, R_1, R_2, u_1, u_2 }) => (x_2 - x_1 - R_1 - R_2) / (u_1 - u_2),
    ],
  ];
  for (const [setup, asks, work] of cases) {
    const { question, shown, takes } = shownOf(setup, asks);
    assert.ok(takes(work(shown)), `${setup.lesson} ${asks} from ${JSON.stringify(shown)}`);
    assert.deepEqual(warningsOn(question), []);
  }
});

test("a coefficient that the answer is flat in is still missed, and a disc's own is shown", () => {
  const without = (question) => ({
    ...question,
    quantities: question.quantities.filter(({ name }) => name !== "restitution"),
  });
  const { question } = shownOf({ lesson: "billiards" }, "v1speed@1", without);
  assert.match(warningsOn(question)[0].text, /depends on ε/);
  const scene = { bodies: [{ ...disc(-1, 3, 1), deceleration: 0.7 }, disc(1, 0, 2)] };
  assert.equal(shownOf({ scene, oneDimensional: true }, "v2x@1").shown.a, 0.7);
});

test("what a lesson builds in never gives away what is hidden", () => {
  const { shown } = shownOf({ lesson: "ballistic-pendulum" }, "u1", (question) => ({
    ...question,
    quantities: [...question.quantities, { name: "rise2@1", role: "given" }],
  }));
  assert.deepEqual(Object.keys(shown).sort(), ["g", "h_2", "m_1", "m_2", "u_2"]);
});

test("a given can be stated in the teacher's own words", () => {
  const velocity = [5 * Math.cos(30 * DEGREE), -2.5];
  const scene = {
    bodies: [{ position: [0, 1], velocity, radius: 0.1 }],
    walls: [{ from: [-9, 0], to: [9, 0] }],
  };
  const withRole = (role, more) =>
    posed(scene, ["v1x@1", "v1y@1"], {
      text: "A ball hits an elastic cushion at 5 m/s, at 30° to it.",
      quantities: ["u1x", "u1y", "eWalls"].map((name) => ({ name, role, ...more })),
    });
  const [unsaid, stated] = [withRole(undefined), withRole("stated")];
  assert.deepEqual(
    warningsOn(unsaid.question).flatMap((each) => each.unsaid),
    ["u1x", "u1y", "eWalls"],
  );
  assert.deepEqual(warningsOn(stated.question), []);
  assert.deepEqual(
    new QuestionWords(stated.version.template, "en").otherGivens(stated.version),
    [],
  );
  assertClose(stated.version.values["v1x@1"], velocity[0], 1e-12);
  const assignment = ({ question }) => ({ homework: 1, title: "", questions: [question] });
  const saved = readActivity(JSON.parse(JSON.stringify(assignment(stated))));
  assert.equal(identityOf(saved), identityOf(assignment(unsaid)));
  const quantities = [{ name: "u1x", role: "stated", range: { from: 3, to: 5, step: 1 } }];
  assert.match(
    warningsOn({ ...stated.question, quantities })
      .map(({ text }) => text)
      .join(),
    /cannot state it/,
  );
});

test("the readings for paper answer each mystery, and keep the screen's secrets", () => {
  for (const index of [0, 1, 2]) {
    for (const { version, given, takes } of classOf("mystery", index, 50)) {
      const readings = readingsOf(version);
      const change = (body) => {
        const at = (moment) =>
          readings.find((each) => each.body === body && each.moment === moment);
        return at("after").velocity[0].toFixed(3) - at("before").velocity[0].toFixed(3);
      };
      assert.ok(takes(0, (-given[0] * change(0)) / change(1)));
    }
  }
  const scene = { restitution: 0.5, bodies: [disc(-1, 3, 2), disc(1, 0, 1)] };
  const { version } = posed(scene, ["v2x@1"], { experiment: true });
  const [after, later] = readingsOf(version)
    .filter(({ body }) => body === 1)
    .slice(-2);
  assert.deepEqual([...after.velocity, ...later.velocity], [NaN, NaN, NaN, NaN]);
  assertClose(
    (later.position[0] - after.position[0]) / (later.time - after.time),
    headOn(2, 1, 3, 0, 0.5).v2,
    1e-9,
  );
});
