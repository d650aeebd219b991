import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { init } from "../../www/engine/init.ts";
import { PART_KINDS } from "../../www/model/activity/parts/index.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { SHIPPED_NAMES, shipped } from "../../www/model/activity/shipped.ts";
import { bankOf } from "../../www/model/classroom/banks/bank.ts";
import { moodleXml } from "../../www/model/classroom/banks/moodle.ts";
import { planFor } from "../../www/model/classroom/banks/plan.ts";
import { qtiPackage } from "../../www/model/classroom/banks/qti.ts";
import { readMoodle, readQti, textOf } from "../bank-readers.mjs";
import { SHEET } from "../classroom.mjs";
import { FORMULAS, headOn, numbersIn } from "../homework-formulas.mjs";
import { givensIn, LESSON_FORMULAS } from "../lesson-formulas.mjs";
import { problemOf } from "../worded.mjs";

await init();

const SITES = { moodle: [moodleXml, readMoodle], canvas: [qtiPackage, readQti] };

/** Node has no DOM to paint in. The browser's test has the real figures. */
const draw = ({ shown }) => `<svg>${shown.frame.join(" ")}</svg>`;

function exported(assignment, site, versions = 3, withLabSteps = false) {
  const plan = atOnce(planFor(assignment, site, withLabSteps));
  const bank = atOnce(bankOf(plan, { title: assignment.title, language: "en", versions, draw }));
  const [write, read] = SITES[site];
  return read(atOnce(write(bank)));
}

const lossesOf = (assignment, site) => Object.fromEntries(atOnce(planFor(assignment, site)).losses);

const activityOf = (...questions) =>
  readActivity({
    homework: 1,
    title: "Test",
    questions: questions.map((each) => ({ text: "", experiment: false, ...each })),
  });

const disc = (x, u, mass) => ({ position: [x, 0], velocity: [u, 0], radius: 0.25, mass });
const given = (...names) => names.map((name) => ({ name, role: "given" }));
const number = (asks, more) => ({ kind: "number", asks, ...more });

/** 2 kg at 3 m/s meets 1 kg at rest, with ε = 0.5, and they leave at 1.5 and 3 m/s. */
const pair = (parts, more, bodies = [disc(-1, 3, 2), disc(1, 0, 1)]) => ({
  setup: { scene: { restitution: 0.5, bodies }, oneDimensional: true },
  quantities: given("m1", "m2", "u1", "u2", "e"),
  parts,
  ...more,
});

/** From the text and the table of readings alone, by momentum along x. */
function mystery({ story, readings }) {
  const [m1] = numbersIn(story);
  const velocity = (body, moment) =>
    numbersIn(readings.find((row) => row[0] === `Disc ${body}` && row[1].startsWith(moment))[4])[0];
  const [u1, u2, v1, v2] = ["Before", "After"].flatMap((moment) =>
    [1, 2].map((body) => velocity(body, moment)),
  );
  return [(m1 * (u1 - v1)) / (v2 - u2), (v2 - v1) / (u1 - u2)];
}

const CHOICES = {
  line: "Momentum but not kinetic energy",
  plane: "90°",
  mystery: "Momentum is conserved in every collision",
};

for (const name of Object.keys(CHOICES))
  for (const site of Object.keys(SITES))
    test(`in 200 versions of each question of ${name} for ${site}, the key is the formula's`, async () => {
      const assignment = shipped(name, "en");
      const pools = await exported(assignment, site, 200);
      const parts = assignment.questions.flatMap(({ parts }, index) =>
        parts.map((part, at) => ({ part, index, at })),
      );
      for (const { questions } of pools) {
        const own = parts.splice(0, questions[0].boxes.length);
        assert.equal(questions.length, 200);
        assert.equal(new Set(questions.map(({ html }) => html)).size >= 190, true);
        for (const question of questions) {
          assert.match(question.figure, /^<svg>/);
          assert.match(question.solution, /Right answer: .*\n(.*\n){5}/s);
          for (const [place, { part, index, at }] of own.entries()) {
            const box = question.boxes[place];
            assert.equal(box.marks, part.marks);
            if (part.options) {
              assert.equal(box.key, CHOICES[name]);
              continue;
            }
            const right = (FORMULAS[name]?.[index](...numbersIn(question.story)) ??
              mystery(question))[at];
            // Readings have four digits, and so has an outcome that is given.
            const isRounded = name === "mystery" || (name === "line" && index > 1);
            const where = `${question.story} ${box.key} ${right}`;
            assert.ok(Math.abs(box.key / right - 1) < (isRounded ? 5e-3 : 1e-6), where);
            const step = part.asks.includes("angle") ? 180 / Math.PI / 100 : right / 100;
            for (const miss of [0, 1.5, -1.5]) assert.ok(box.accepts(right + miss * step), where);
            for (const wrong of [right + 7 * step, right - 7 * step, -right, 10 * right])
              assert.ok(
                !box.accepts(wrong) || Math.abs((wrong - right) % 360) < 2,
                `${where} ${wrong}`,
              );
          }
        }
      }
      assert.deepEqual(parts, []);
    });

for (const name of SHIPPED_NAMES.filter((each) => !(each in CHOICES)))
  for (const site of Object.keys(SITES))
    test(`in each question of ${name} for ${site}, the key is the formula's`, async () => {
      const pools = await exported(shipped(name, "en"), site, 200, true);
      assert.equal(pools.length, LESSON_FORMULAS[name].length);
      for (const [index, formula] of LESSON_FORMULAS[name].entries()) {
        // A lesson's numbers do not vary, so its 200 versions are one.
        assert.equal(pools[index].questions.length, 1);
        const [{ html, boxes }] = pools[index].questions;
        const [box] = boxes;
        if (typeof formula !== "function") {
          assert.equal(box?.key, formula);
          continue;
        }
        const right = formula(givensIn(textOf(html)));
        // A key that is solved for has five digits, and a spring is run in time steps.
        const { value = right, within = 1e-4 * Math.abs(value) + 1e-9 } = right;
        const where = `step ${index + 1}: ${box.key}, by the formula ${value}`;
        assert.ok(Math.abs(box.key - value) <= within, where);
        assert.ok(box.accepts(value), where);
        assert.ok(!box.accepts(2 * value + 10), where);
      }
    });

test("a given with no symbol is listed once, by its title", async () => {
  const listed = async (name) => {
    const [{ questions }] = await exported(shipped(name, "en"), "moodle", 1, true);
    return textOf(questions[0].html).match(/^(Fuel|Balls pulled).*/gm);
  };
  assert.deepEqual(await listed("rocket"), ["Fuel: 75\u00a0kg"]);
  assert.deepEqual(await listed("cradle"), ["Balls pulled: 3"]);
});

test("every shipped activity exports, and each part is either there or named as left out", async () => {
  for (const name of SHIPPED_NAMES) {
    const assignment = shipped(name, "en");
    const pools = await exported(assignment, "canvas", 1, true);
    const lost = lossesOf(assignment, "canvas")["bank.loss.part"] ?? [];
    assert.equal(
      pools.length + lost.length,
      assignment.questions.flatMap(({ parts }) => parts).length,
      name,
    );
    for (const { questions } of pools)
      assert.doesNotMatch(
        textOf(questions[0].html) + questions[0].description + questions[0].solution,
        /NaN|undefined|\{\w+\}/,
        name,
      );
  }
});

test("Moodle names each slip, and Canvas gives no marks for one", async () => {
  const assignment = activityOf(pair([number("v2x@1")]));
  const [[moodle], [canvas]] = await Promise.all(
    Object.keys(SITES).map((site) => exported(assignment, site)),
  );
  const slips = [
    [-3, /sign/],
    [3.1, /Close/],
    [headOn(2, 1, 3, 0, 1).v2, /kinetic energy is conserved/],
    [headOn(2, 1, 3, 0, 0).v2, /no bounce/],
    [300, /power of ten/],
  ];
  for (const [typed, words] of slips) {
    const { isRight, feedback } = moodle.questions[0].boxes[0].judge(typed);
    assert.equal(isRight, false);
    assert.match(feedback, words);
    assert.equal(canvas.questions[0].boxes[0].accepts(typed), false);
  }
  assert.match(
    canvas.questions[0].ifWrong,
    /\n−3: [^\n]*sign.*\n4: [^\n]*energy.*\n2: [^\n]*no bounce/s,
  );
  assert.equal(canvas.picks, 1);
});

test("an answer that is rounded as the givens are is right, and an angle is right in either turn", async () => {
  const oblique = {
    setup: {
      scene: {
        bodies: [{ ...disc(0, 3, 1), position: [0, -1], velocity: [3, 3] }],
        walls: [{ from: [-5, 0], to: [5, 0] }],
      },
      polar: true,
    },
    parts: [number("v1angle@1")],
  };
  // 2.1 kg at 1.4 m/s sends 2.3 kg off at 1.0023 m/s, and keeps 0.3023.
  const assignment = activityOf(
    pair([number("v1x@1", { tolerance: 0.1 })], {}, [disc(-1, 1.4, 2.1), disc(1, 0, 2.3)]),
    oblique,
  );
  for (const site of Object.keys(SITES)) {
    const [speed, angle] = (await exported(assignment, site)).map(
      ({ questions }) => questions[0].boxes[0],
    );
    assert.deepEqual([0.3, 0.302, 0.301, 0.31].map(speed.accepts), [true, true, false, false]);
    assert.deepEqual([-45, 315, 45, -Math.PI / 4].map(angle.accepts), [true, true, false, false]);
  }
});

test("an answer that lies halfway is right when rounded up or down", async () => {
  // 2.5 m/s is shared as 1.25 and 2.5.
  const assignment = activityOf(pair([number("v1x@1")], {}, [disc(-1, 2.5, 2), disc(1, 0, 1)]));
  const [{ questions }] = await exported(assignment, "moodle");
  assert.deepEqual([1.2, 1.3, 1.21, 1.4].map(questions[0].boxes[0].accepts), [
    true,
    true,
    false,
    false,
  ]);
});

test("either root is right", async () => {
  // The energy that disc 2 gets is 18 m2 / (1 + m2)² J, which is 4 J for both 2 kg and 0.5 kg.
  const scene = { restitution: 1, bodies: [disc(-1, 3, 1), disc(1, 0, 2)] };
  const quantities = given("m1", "u1", "u2", "e", "K-after2@1");
  const assignment = activityOf({
    setup: { scene, oneDimensional: true },
    quantities,
    parts: [number("m2")],
  });
  for (const site of Object.keys(SITES)) {
    const [{ questions }] = await exported(assignment, site);
    assert.deepEqual([2, 0.5, 1].map(questions[0].boxes[0].accepts), [true, true, false]);
  }
});

test("a worded problem has its key and its working, and an answer in letters is marked by hand", async () => {
  const worded = (givens) => ({
    setup: { worded: problemOf("line", givens) },
    quantities: given(...Object.keys(givens)),
    parts: [number("v2@solved")],
  });
  const assignment = activityOf(
    worded({ m1: "2", m2: "1", u1: "3", u2: "0", e: "0.5" }),
    worded({ m1: "2m", m2: "m", u1: "u", u2: "0", e: "1" }),
  );
  assert.deepEqual(lossesOf(assignment, "moodle")["bank.loss.essay"], ["2"]);
  const [[inNumbers], [inLetters]] = (await exported(assignment, "moodle")).map(
    (pool) => pool.questions,
  );
  assert.equal(inNumbers.boxes[0].key, 3);
  assert.match(inNumbers.solution, /momentum/i);
  assert.equal(inLetters.type, "essay");
  assert.match(inLetters.forMarker, /4u\/3/);
  assert.doesNotMatch(inLetters.description, /m\/s|kg/);
});

test("what a bank does not know is named and left out", async (t) => {
  PART_KINDS.later = PART_KINDS.number;
  t.after(() => delete PART_KINDS.later);
  const [known] = activityOf(pair([number("v2x@1")])).questions;
  const [part] = known.parts;
  const questions = [
    { ...known, parts: [part, { ...part, kind: "later" }, { ...part, laterField: true }] },
    { ...known, laterField: true },
    { ...known, parts: [] },
  ];
  const assignment = { ...SHEET, questions };
  assert.deepEqual(lossesOf(assignment, "moodle"), {
    "bank.loss.part": ["1b", "1c", "2", "3"],
    "bank.loss.fixed": ["1"],
  });
  assert.deepEqual(
    (await exported(assignment, "moodle")).map(({ questions }) =>
      questions.map(({ boxes }) => boxes.length),
    ),
    [[1]],
  );
  assert.deepEqual(lossesOf(shipped("head-on", "en"), "moodle")["bank.loss.lab"], ["2", "3"]);
  assert.deepEqual(lossesOf(SHEET, "moodle"), {
    "bank.loss.essay": ["2b"],
    "bank.loss.apart": ["2"],
  });
});

test("a solution that is never shown is not in the bank, nor are the slips that would tell it", async () => {
  const assignment = activityOf(
    pair([number("v2x@1", { reason: "Secret" })], { solution: "never" }),
  );
  const [
    {
      questions: [moodle],
    },
  ] = await exported(assignment, "moodle");
  const [
    {
      questions: [canvas],
    },
  ] = await exported(assignment, "canvas");
  assert.deepEqual([moodle.solution, canvas.solution, canvas.ifWrong], ["", "", ""]);
});

test("marks keep their proportions, and a choice never has so many tries that all can be tried", async () => {
  const choice = { kind: "choice", marks: 0.5, options: ["A", "B", "C"], right: 2 };
  const [{ name, questions }] = await exported(
    activityOf(pair([number("v2x@1", { marks: 1.25 }), choice], { attempts: 5 })),
    "moodle",
  );
  assert.match(name, /1\.75 marks/);
  assert.deepEqual(
    questions[0].boxes.map(({ marks }) => marks),
    [5, 2],
  );
  assert.equal(questions[0].tries, 2);
});

test("Canvas is asked for a tiny answer in a smaller unit", async () => {
  const assignment = activityOf(
    pair([number("impulse@1")], {}, [disc(-1, 3, 2e-5), disc(1, 0, 1e-5)]),
  );
  const [
    {
      questions: [question],
    },
  ] = await exported(assignment, "canvas");
  assert.equal(question.boxes[0].key, 30);
  assert.match(textOf(question.html), /Unit of the answer: 10⁻⁶\s(N|kg)/);
});

test("a teacher's text stays text", async () => {
  const text = `<b>x</b> ]]> &amp; {1:SA:=a} ~ # } \\ "q" @@PLUGINFILE@@ $IMS$ &`;
  const choice = { kind: "choice", text, options: [text, `=${text}`, "%100%x"], right: 1 };
  for (const site of Object.keys(SITES)) {
    const [
      {
        questions: [question],
      },
    ] = await exported(activityOf(pair([choice], { text })), site);
    assert.equal(question.story.trim(), text);
    assert.deepEqual(
      question.boxes.map(({ answers }) => answers.map((each) => each.text)),
      [choice.options],
    );
    assert.equal(question.boxes[0].key, `=${text}`);
  }
});

test("the figure's description tells what is drawn, and nothing that is hidden", async () => {
  const descriptionOf = async (question) =>
    (await exported(activityOf(question), "moodle"))[0].questions[0].description;
  assert.equal(
    await descriptionOf(pair([number("v2x@1")])),
    "Motion along a line. Disc 1: 2 kg; moves to the right at 3 m/s. Disc 2: 1 kg; lies to the right from Disc 1; at rest.",
  );
  const hiding = pair(
    [number("m2"), number("u1")],
    { quantities: given("m1", "u2", "e", "v1x@1", "v2x@1") },
    [disc(-1, 3.7, 2), disc(1, 0, 1.3)],
  );
  const description = await descriptionOf(hiding);
  assert.match(description, /Disc 1: 2 kg; velocity not shown\. Disc 2: mass not shown/);
  assert.doesNotMatch(description, /3\.7|1\.3/);
  const [
    {
      questions: [plane],
    },
  ] = await exported(shipped("plane", "en"), "moodle", 1);
  assert.match(
    plane.description,
    /Disc 1: .*moves to the right\. Disc 2: .*lies up and to the right from Disc 1; at rest/,
  );
});

test("every text of a bank says its language and its direction", async () => {
  for (const [language, direction] of [
    ["ar", "rtl"],
    ["en", "ltr"],
  ])
    for (const [site, [write]] of Object.entries(SITES)) {
      const plan = atOnce(planFor(shipped("line", language), site));
      const file = atOnce(write(atOnce(bankOf(plan, { title: "T", language, versions: 1, draw }))));
      const bytes = new Uint8Array(await file.arrayBuffer());
      const files = site === "canvas" ? Object.values(unzipSync(bytes)) : [bytes];
      const texts = files.flatMap(
        (each) => strFromU8(each).match(/(?<=CDATA\[)(?!\]\]>).{30}/g) ?? [],
      );
      const starts = new Set(texts.map((text) => text.split(">")[0]));
      assert.deepEqual([...starts], [`<div lang="${language}" dir="${direction}"`]);
    }
});

test("in an Arabic bank, a key and an equation keep their own direction", () => {
  const plan = atOnce(planFor(activityOf(pair([number("v1x@1")])), "moodle"));
  const { pools } = atOnce(bankOf(plan, { title: "T", language: "ar", versions: 1, draw }));
  const text = textOf(pools[0].items[0].solution);
  assert.match(text, /: \u20681\.5\sm\/s\u2069/);
  assert.match(text, /^\u2068m1\s=\s2\skg\u2069$/m);
});

function textOfBank(name, language) {
  const plan = atOnce(planFor(shipped(name, language), "moodle"));
  const { pools } = atOnce(bankOf(plan, { title: "T", language, versions: 1, draw }));
  return pools.map(({ items }) => textOf(items[0].statement("") + items[0].solution)).join("\n");
}

test("a negative angle has its degree sign inside the brackets", () => {
  const text = textOfBank("plane", "en");
  assert.match(text, /cos\(−\d+°\)/);
  assert.doesNotMatch(text, /\)°/);
});

test("a reading keeps its sign in front in Arabic, and French has a space before each colon", () => {
  assert.match(textOfBank("mystery", "ar"), /\u2068\(?−\d[^\u2069]*\u2069/);
  for (const name of ["line", "plane", "mystery"]) {
    const text = textOfBank(name, "fr");
    assert.match(text, /\s: /);
    assert.doesNotMatch(text, /\S: /);
  }
});
