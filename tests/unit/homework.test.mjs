import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readNumber } from "../../www/base/text/read-number.ts";
import { init } from "../../www/engine/init.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { deal } from "../../www/model/activity/deal.ts";
import { identityOf } from "../../www/model/activity/identity.ts";
import { newPart, newQuestion } from "../../www/model/activity/new-question.ts";
import { verdictOn } from "../../www/model/activity/parts/index.ts";
import { review } from "../../www/model/activity/review.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { outcomesOn, QuestionWords } from "../../www/model/activity/wording.ts";
import { assignmentLink, readHomeworkLink } from "../../www/model/classroom/links.ts";
import { MODELS } from "../../www/model/models/index.ts";
import { Simulation } from "../../www/model/run/simulation.ts";
import { deskWith, ENGLISH, marksAt, respond } from "../classroom.mjs";
import { FORMULAS, headOn, numbersIn } from "../homework-formulas.mjs";
import { lessonPrints } from "../lesson-prints.mjs";

await init();

const LINE = shipped("line", "en");

function finished(task) {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}

const disc = (x, u, mass, more) => ({
  position: [x, 0],
  velocity: [u, 0],
  radius: 0.25,
  mass,
  ...more,
});
const PAIR = { restitution: 0.5, bodies: [disc(-1, 3, 2), disc(1, 0, 1)] };

function question(scene, asks, given, more) {
  const quantities = given.map((name) => (name.name ? name : { name, role: "given" }));
  const setup = { scene, oneDimensional: !scene.gravity && !more?.polar, polar: more?.polar };
  const { polar, ...rest } = more ?? {};
  return {
    ...newQuestion(setup),
    quantities,
    parts: [newPart("number", undefined, [asks])],
    ...rest,
  };
}

const verdict = (asked, answer) => verdictOn(deal(asked, 0, "Ann"), asked.parts[0], answer);
const remarks = (asked, level) =>
  finished(review(asked, "en")).flatMap((remark) => (remark.level === level ? [remark.text] : []));

/** As a student would: from the velocities on screen, to their three decimals. */
function measured({ doc }, m1) {
  const run = new Simulation(doc);
  const read = () => [0, 1].map((id) => Number(run.world.body(id).velocity[0].toFixed(3)));
  const [u1, u2] = read();
  run.nextCollision(100, {});
  const [v1, v2] = read();
  run.free();
  return [(m1 * (u1 - v1)) / (v2 - u2), (v2 - v1) / (u1 - u2)];
}

/** An angle's tolerance is a share of a radian, whatever the axes: 2% is 1.15°. */
const missOf = ({ asks }, answer) => (asks.includes("angle") ? 1.5 : 0.05 * answer);

for (const name of ["line", "plane", "mystery"]) {
  test(`${name}: 1,000 versions take the answer from the printed givens, and none 5% off`, () => {
    for (const [index, asked] of shipped(name, "en").questions.entries()) {
      assert.deepEqual([...remarks(asked, "fault"), ...remarks(asked, "warning")], []);
      const texts = new Set();
      for (let student = 0; student < 1000; student++) {
        const version = deal(asked, index, `student ${student}`);
        const text = new QuestionWords(version.template, "en").filled(asked.text, version);
        const given = numbersIn(text);
        const answers = FORMULAS[name]?.[index](...given) ?? measured(version, ...given);
        for (const [at, part] of asked.parts.filter(({ asks }) => asks).entries()) {
          const off = answers[at] + (student % 2 ? 1 : -1) * missOf(part, answers[at]);
          const typed = Number(answers[at].toPrecision(3));
          assert.equal(verdictOn(version, part, typed), "right", `${text} ${part.asks}`);
          assert.notEqual(verdictOn(version, part, off), "right", `${text} ${part.asks}`);
        }
        texts.add(JSON.stringify(version.values));
      }
      assert.ok(texts.size > 300, `question ${index + 1} has ${texts.size} versions`);
    }
  });
}

test("released assignments, numbers and codes stay as they are", () => {
  const fixture = JSON.parse(readFileSync("tests/fixtures/homework/1.json", "utf8"));
  for (const name of ["line", "plane", "mystery"])
    assert.equal(identityOf(shipped(name, "de")), fixture.identities[name]);
  const assignment = readActivity(fixture.assignment);
  for (const [student, numbers] of Object.entries(fixture.numbers)) {
    for (const [index, asked] of assignment.questions.entries())
      for (const [name, value] of Object.entries(numbers[index]))
        assert.equal(deal(asked, index, student).values[name], value);
  }
  const marks = marksAt(deskWith(assignment, [fixture.code]));
  assert.equal(marks.totalOf(marks.rows[0].script), fixture.marks);
});

test("the scenes and limits that questions from lessons are dealt by stay as they are", () => {
  const released = JSON.parse(readFileSync("tests/fixtures/homework/lessons.json", "utf8"));
  const now = lessonPrints();
  for (const [name, print] of Object.entries(released)) assert.equal(now[name], print, name);
});

test("case, accents and spaces in a name do not change the numbers", () => {
  const numbers = (student) => deal(LINE.questions[1], 1, student).values;
  assert.deepEqual(numbers("  JOSE\u0301   núñez "), numbers("Jose Nunez"));
  assert.notDeepEqual(numbers("Jose Nunes"), numbers("Jose Nunez"));
});

test("feedback names the usual slips", () => {
  const asked = question(PAIR, "v2x@1", ["m1", "m2", "u1", "u2", "e"]);
  const v2 = (e) => headOn(2, 1, 3, 0, e).v2;
  const expected = [
    [v2(0.5), "right"],
    [-v2(0.5), "sign"],
    [v2(1), "energy"],
    [v2(0), "together"],
    [100 * v2(0.5), "power"],
    [1.04 * v2(0.5), "close"],
    [17, "wrong"],
    [undefined, "blank"],
  ];
  for (const [answer, slip] of expected) assert.equal(verdict(asked, answer), slip);
  // ½ m₁ u² = ½ (m₁ + m₂) v², for discs that stay together.
  const coupled = question({ ...PAIR, restitution: 0 }, "v2x@1", ["m1", "m2", "u1", "u2", "e"]);
  assert.equal(verdict(coupled, 3 * Math.sqrt(2 / 3)), "energy");

  const [angle, e] = [-Math.PI / 6, 0.5];
  const slant = {
    restitution: e,
    bodies: [{ position: [0, 1], velocity: [4 * Math.cos(angle), -2], radius: 0.25 }],
    walls: [{ from: [-50, 0], to: [50, 0] }],
  };
  const bounce = (asks) => question(slant, asks, ["u1", "angle1", "eWalls"], { polar: true });
  const out = Math.atan(e * Math.tan(-angle));
  assert.equal(verdict(bounce("v1angle@1"), (out * 180) / Math.PI - 360), "right");
  assert.equal(verdict(bounce("v1angle@1"), out), "radians");
  assert.equal(verdict(bounce("v1x@1"), 4 * Math.cos(-30)), "degrees");
});

test("an answer of zero is not matched by a blank, or by any number", () => {
  const scene = { bodies: [disc(-1, 3, 1), disc(1, 0, 1)] };
  const asked = question(scene, "v1x@1", ["m1", "m2", "u1", "u2", "e"]);
  const verdicts = [0, 0.001, 0.1, undefined].map((answer) => verdict(asked, answer) === "right");
  assert.deepEqual(verdicts, [true, true, false, false]);
});

test("distances, times and heights after an impact are those of the closed forms", () => {
  const { v2 } = headOn(2, 1, Math.sqrt(9 - 2 * 1.5 * 1.5), 0, 0.5);
  const skid = { ...PAIR, deceleration: 1.5 };
  const drop = {
    restitution: 0.5,
    gravity: [0, -10],
    bodies: [{ position: [0, 5.25], radius: 0.25 }],
    walls: [{ from: [-1, 0], to: [1, 0] }],
  };
  const three = { bodies: [disc(-1, 2, 1), disc(0, 0, 1), disc(2, 0, 1)] };
  const twoPairs = { bodies: [disc(-1, 1, 1), disc(0, 0, 1), disc(9, 1, 2), disc(10, 0, 1)] };
  const cases = [
    [skid, "travel2@1", v2 ** 2 / 3],
    [skid, "travel-time2@1", v2 / 1.5],
    [skid, "approach1@1", 1.5],
    [drop, "rise1@1", 1.25],
    [drop, "time@2", 2],
    [three, "travel2@1", 1.5],
    [three, "count@end", 2],
    [twoPairs, "v4x@1", 4 / 3],
    [twoPairs, "v2x@1", 1],
    [three, "v3x@end", 2],
  ];
  for (const [scene, name, value] of cases) {
    const got = deal(question(scene, name, []), 0, "").values[name];
    assert.ok(Math.abs(got - value) < 1e-9, `${name} is ${got}, not ${value}`);
  }
});

test("correct working from rounded givens is right, and the teacher is warned of the rounding", () => {
  // m₂ = m₁ (u₁ − v₁) / v₂, where u₁ − v₁ loses two of v₁'s three digits.
  const scene = { restitution: 0.5, bodies: [disc(-1, 3, 2), disc(1, 0, 0.021)] };
  const given = ["m1", "u1", "u2", "v1x@1", "v2x@1"];
  const rough = question(scene, "m2", given, { digits: 3 });
  const { v1, v2 } = headOn(2, 0.021, 3, 0, 0.5);
  const worked = (2 * (3 - Number(v1.toPrecision(3)))) / Number(v2.toPrecision(3));
  assert.ok(Math.abs(worked / 0.021 - 1) > 0.05);
  assert.equal(verdict(rough, worked), "right");
  assert.match(remarks(rough, "warning").join(), /As rounded/);
  assert.deepEqual(remarks({ ...rough, digits: 6 }, "warning"), []);
});

test("both roots of a problem are right", () => {
  // A speed of 1 after an elastic impact: on with m₂ = 1, or back with m₂ = 4.
  const scene = { ...PAIR, restitution: 1 };
  const asked = question(scene, "m2", ["m1", "u1", "u2", "e", "v1speed@1"]);
  assert.deepEqual(
    [1, 4, 2].map((mass) => verdict(asked, mass) === "right"),
    [true, true, false],
  );
  assert.match(remarks(asked, "note").join(), /Another value of m_2/);
  const signed = question(scene, "m2", ["m1", "u1", "u2", "e", "v1x@1"]);
  assert.doesNotMatch(remarks(signed, "note").join(), /Another value/);
});

test("the teacher is told what the givens leave open", () => {
  const warnings = (...args) => remarks(question(PAIR, ...args), "warning").join();
  assert.match(warnings("v1x@1", ["m1", "m2", "u1", "u2"]), /v_1 depends on ε/);
  assert.match(warnings("m2", ["m1", "u1", "u2", "e"]), /Nothing that is given fixes m_2/);
  assert.equal(warnings("m2", ["m1"], { experiment: true }), "");
});

test("the teacher is warned when a spin needs inertia factors that are not given", () => {
  const scene = {
    stick: true,
    gravity: [0, 0],
    bodies: [disc(-1, 3, 2), disc(1, 0, 1, { position: [1, 0.2] })],
  };
  assert.match(remarks(question(scene, "spin1@1", []), "warning").join(), /k_1, .*k_2/);
});

test("the teacher is told when an answer depends on where a wall is", () => {
  const scene = { bodies: [disc(0, 2, 1)], walls: [{ from: [3, -1], to: [3, 1] }] };
  const notes = (asks) =>
    remarks(question(scene, asks, ["u1", "x1", "R1", "eWalls"]), "note").join();
  assert.match(notes("time@1"), /where the walls are/);
  assert.doesNotMatch(notes("v1x@1"), /where the walls are/);
});

test("a pendulum is given by its length and swing, and rises as energy says", () => {
  const scene = {
    gravity: [0, -10],
    bodies: [disc(0, 0, 1, { position: [-1, 1] }), disc(0.5, 0, 3)],
    strings: [0, 1].map((body) => ({ body, anchor: [body / 2, 1], length: 1 })),
  };
  const asked = question(scene, "rise2@1", []);
  const { template, values } = deal(asked, 0, "");
  assert.deepEqual([template.input("x1"), template.input("swing1").name], [undefined, "swing1"]);
  assert.ok(Math.abs(values["rise2@1"] - 0.25) < 1e-4, `${values["rise2@1"]}`);
});

test("a radius that is printed is the one that is run, whatever the mass", () => {
  const { scene } = newQuestion({ lesson: "head-on" }).setup;
  const mass = { name: "m1", role: "given", range: { from: 0.5, to: 0.9, step: 0.1 } };
  const { values } = deal(question(scene, "time@1", [mass, "R1", "R2", "x1", "x2"]), 0, "Ann");
  const { x1, x2, R1, R2, u1, u2 } = values;
  assert.ok(Math.abs(values["time@1"] - (x2 - x1 - R1 - R2) / (u1 - u2)) < 1e-12);
});

test("braces round what is no quantity stay text, and a range of one is refused", () => {
  const asked = question(PAIR, "v1x@1", [], { text: "{q1x@1} {m2@1}" });
  const version = deal(asked, 0, "");
  assert.equal(new QuestionWords(version.template, "en").filled(asked.text, version), asked.text);
  const range = { from: 1, to: 2, step: 1 };
  assert.throws(() => deal(question(PAIR, "v1x@1", [{ name: "m7", range }]), 0, ""), /m7/);
});

test("a version with an overlap or no collision is never dealt", () => {
  const ranged = (name, from, to) => ({ name, role: "given", range: { from, to, step: 0.1 } });
  const asked = question(PAIR, "v1x@1", [ranged("u2", -2, 6), ranged("x2", -1.2, 1)]);
  assert.match(remarks(asked, "note").join(), /of 200 versions tried are unfit/);
  for (let student = 0; student < 200; student++) {
    const { u2, x2 } = deal(asked, 0, `${student}`).values;
    assert.ok(u2 < 3 && x2 >= -0.5, `${u2} ${x2}`);
  }
  const hopeless = question(PAIR, "v1x@1", [ranged("u2", 4, 6)]);
  assert.match(remarks(hopeless, "fault").join(), /Nothing collides/);
});

test("a hidden mass does not show in its disc's size or place", () => {
  const range = { from: 0.5, to: 8, step: 0.5 };
  const asked = {
    ...newQuestion({ lesson: "head-on" }),
    quantities: [{ name: "m2", role: "hidden", range }],
  };
  const discs = ["a", "b", "c", "d", "e"].map(
    (student) => deal(asked, 0, student).doc.scene.bodies[1],
  );
  assert.ok(new Set(discs.map(({ mass }) => mass)).size > 2);
  assert.equal(new Set(discs.map(({ radius, position }) => `${radius} ${position}`)).size, 1);
});

test("every lesson makes a question that can be dealt, and all that it offers has words", () => {
  for (const [lesson, variants] of Object.entries(MODELS)) {
    for (const { id: variant } of variants) {
      const asked = newQuestion({ lesson, variant });
      const version = deal(asked, 0, "Ann");
      const say = new QuestionWords(version.template, "es");
      for (const name of outcomesOn(version.doc)) {
        assert.doesNotMatch(
          say.title(name) + say.symbol(name),
          /[{@]|undefined/,
          `${lesson} ${name}`,
        );
      }
    }
  }
});

test("blanks, repeats and unreadable text use no attempt, and a right answer closes its part", () => {
  const attempt = new Attempt({ questions: [question(PAIR, "v2x@1", [], { attempts: 2 })] }, "Ann");
  respond(attempt, 0, 0, "  ");
  assert.throws(() => respond(attempt, 0, 0, "fast"), /fast/);
  for (const typed of ["7", "7.0 m/s"]) respond(attempt, 0, 0, typed);
  assert.equal(attempt.triesLeft(0, 0), 1);
  assert.ok(!attempt.isRevealed(0));
  for (const typed of ["300 cm/s", "9"]) respond(attempt, 0, 0, typed);
  assert.deepEqual(attempt.score, { marks: 1, most: 1 });
  assert.ok(attempt.isRevealed(0));
});

test("answers are read with their symbol, a unit in words, or in per cent", () => {
  const typed = [
    ["h = 37 cm", "m", 0.37],
    ["v₁′≈1,5", "m/s", 1.5],
    ["3 julios", "J", 3],
    ["80%", undefined, 0.8],
  ];
  for (const [text, unit, value] of typed) assert.equal(readNumber(text, ENGLISH, unit), value);
});

test("wording, marks and tolerance can be mended after handing out, but not the numbers", () => {
  const [first, ...rest] = LINE.questions;
  const withFirst = (changes) =>
    identityOf({ ...LINE, questions: [{ ...first, ...changes }, ...rest] });
  const parts = first.parts.map((part) => ({
    ...part,
    marks: 5,
    ...(part.asks && { tolerance: 9 }),
  }));
  assert.equal(withFirst({ text: "Other words", parts }), identityOf(LINE));
  assert.notEqual(withFirst({ quantities: first.quantities.slice(1) }), identityOf(LINE));
  assert.notEqual(identityOf({ ...LINE, id: "resit" }), identityOf(LINE));
});

test("a link gives its assignment back, and a bad one is refused with its cause", async () => {
  const link = assignmentLink(LINE);
  assert.deepEqual((await readHomeworkLink(`${link}&lang=es`)).assignment, LINE);
  await assert.rejects(readHomeworkLink(link.slice(0, -9)), /cut short|damaged/);
  await assert.rejects(
    readHomeworkLink("#homework=lines"),
    /use challenges, line, mystery, .*plane/,
  );
  assert.throws(() => readActivity({ ...LINE, homework: 2 }), /newer Carom/);
  assert.throws(() => readActivity({ ...LINE, questions: Array(21).fill(0) }), /at most 20/);
});
