// Poses each of the textbooks' problems in a lab, and then sets it as a question and marks it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NumberStyle } from "../../www/base/text/numbers.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { newQuestion } from "../../www/model/activity/new-question.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { QuestionWords } from "../../www/model/activity/wording.ts";
import { editProblem, solutionIn, stagingIn, startProblem } from "../../www/model/lab/problem.ts";
import { give } from "../../www/model/worded/edits.ts";
import { solved } from "../../www/model/worded/solve.ts";
import { TEXTBOOK } from "../textbook.mjs";
import { editsFor } from "../worded.mjs";
import { labOn } from "./lab-on.mjs";

const STYLE = new NumberStyle("en");

/** A book's answer is held to its last digit, and a formula's to rounding. */
function assertAgrees(found, expected, name) {
  const [digits, exponent = 0] = `${expected}`.split("e");
  const lastDigit = 10 ** (exponent - (digits.split(".")[1]?.length ?? 0));
  const allowed = typeof expected === "string" ? 0.51 * lastDigit : 1e-9 * Math.abs(expected);
  assert.ok(Math.abs(found - expected) <= allowed, `${name} is ${found}, and not ${expected}`);
}

async function posed(t, [, start, givens, answers, more]) {
  const lab = await labOn(t, {});
  startProblem(lab, start);
  for (const edit of editsFor(start, givens, more)) await editProblem(lab, edit);
  for (const name of Object.keys(answers)) {
    const { place, key } = solutionIn(lab.doc).system.quantities.get(name);
    await editProblem(lab, give(place, key, "?"));
  }
  return lab;
}

test("the list has all but the two problems that are given as graphs", () => {
  assert.equal(new Set(TEXTBOOK.map(([id]) => id)).size, 91);
});

for (const problem of TEXTBOOK) {
  const [id, , , answers] = problem;
  test(`${id} is solved from its givens, shown by the engine, and marked`, async (t) => {
    const { doc } = await posed(t, problem);
    const { solutions, system } = solved(doc.worded);
    assert.deepEqual([solutions.length, ...system.unread], [1]);
    const [solution] = solutions;
    const { letters } = solution.calculation;
    const values = Object.fromEntries(
      [...letters].map(([name, { number }]) => [name.slice(1), number]),
    );
    const expected = (name) => answers[name].call?.(null, values) ?? answers[name];
    for (const name of Object.keys(answers)) {
      assert.ok(solution.isFixed(name), name);
      assertAgrees(solution.answer(name).at(letters).number, expected(name), name);
    }
    const shown = system.sheets.filter(({ event }) => event.kind !== "brake");
    assert.deepEqual(
      stagingIn(doc).shown,
      shown.map(({ place }) => place),
    );

    const activity = readActivity(
      JSON.parse(JSON.stringify({ homework: 1, title: id, questions: [newQuestion(doc)] })),
    );
    const [{ parts }] = activity.questions;
    assert.deepEqual(
      parts.map(({ asks }) => asks).sort(),
      Object.keys(answers)
        .map((name) => `${name}@solved`)
        .sort(),
    );
    for (const [factor, isRight] of [
      [1, true],
      [1.3, false],
    ])
      for (const [at, { asks }] of parts.entries()) {
        const [attempt, name] = [new Attempt(activity, "Ada"), asks.split("@")[0]];
        const inLetters = () =>
          `${factor} (${new QuestionWords(attempt.template(0), "en").value(asks, attempt.version(0), 4)})`;
        attempt.type(
          0,
          at,
          answers[name].call ? inLetters() : `${factor * expected(name) || factor - 1}`,
        );
        attempt.check(0, at, STYLE);
        assert.equal(attempt.verdict(0, at) === "right", isRight, `${name} times ${factor}`);
      }
  });
}
