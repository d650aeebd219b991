// Steps that the tests of homework's models have in common.

import assert from "node:assert/strict";
import { Store } from "../www/base/store/store.ts";
import { atOnce } from "../www/base/tasks/scheduler.ts";
import { readersStyle } from "../www/base/text/numbers.ts";
import { Attempt } from "../www/model/activity/attempt.ts";
import { picked } from "../www/model/activity/parts/choice.ts";
import { ClassMarks } from "../www/model/classroom/class-marks.ts";
import { codesIn } from "../www/model/classroom/code-text.ts";
import { Desk } from "../www/model/classroom/desk.ts";
import { writeCode } from "../www/model/classroom/hand-in.ts";
import { handoutOf } from "../www/model/classroom/handout.ts";
import { firstSitting } from "../www/model/classroom/students.ts";
import { KINDS } from "../www/model/my-work/kinds.ts";
import { headOn } from "./homework-formulas.mjs";

export const ENGLISH = readersStyle("en", ["en-GB"]);

const disc = (x, u, mass) => ({ position: [x, 0], velocity: [u, 0], radius: 0.25, mass });

function headOnQuestion(restitution, parts) {
  const varied = (name, from, to) => ({ name, role: "given", range: { from, to, step: 0.01 } });
  const given = ["m2", "u2", "e"].map((name) => ({ name, role: "given" }));
  return {
    text: "",
    setup: {
      scene: { restitution, bodies: [disc(-1, 3, 2), disc(1, 0, 1)] },
      oneDimensional: true,
    },
    quantities: [varied("m1", 1.5, 4), varied("u1", 2, 5), ...given],
    parts,
    attempts: 3,
    experiment: false,
    solution: "finished",
    digits: 4,
  };
}

const number = (asks, marks) => ({ kind: "number", text: "", marks, asks, tolerance: 2 });

/** Worth 2; 1 and 4; 3. */
export const SHEET = {
  homework: 1,
  title: "Sheet",
  questions: [
    headOnQuestion(0.5, [number("v2x@1", 2)]),
    headOnQuestion(0, [
      {
        kind: "choice",
        text: "Kept?",
        marks: 1,
        options: ["Energy", "Momentum", "Speed"],
        right: 1,
      },
      { kind: "written", text: "Why?", marks: 4 },
    ]),
    headOnQuestion(1, [number("v2x@1", 3)]),
  ],
};

/** The second disc's velocity in a question of `SHEET`, by the textbook's formula. */
export function rightAnswer(attempt, question) {
  const { m1, m2, u1, e } = attempt.version(question).values;
  return headOn(m1, m2, u1, 0, e).v2;
}

/** Types and checks. A choice is answered by the text of an option. */
export function respond(attempt, question, index, typed) {
  const part = attempt.assignment.questions[question].parts[index];
  attempt.type(
    question,
    index,
    part.options ? picked(part, part.options.indexOf(typed)) : `${typed}`,
  );
  attempt.check(question, index, ENGLISH);
}

export function handIn(attempt) {
  attempt.handIn(ENGLISH, (label) => assert.fail(`${label} was not read`));
  return writeCode(attempt);
}

/** A student who has just started on what the desk hands out. */
export function studentOf(desk, name) {
  desk.handOut();
  const assignment = JSON.parse(
    JSON.stringify(handoutOf(desk.folder, desk.assignment.title, "en")),
  );
  return new Attempt(assignment, name, firstSitting(assignment, name));
}

export const paste = (desk, ...texts) => desk.take(codesIn(texts.join("\nRegards\n")));

export function deskWith(assignment, codes = []) {
  const desk = new Desk(new Store(KINDS));
  desk.open(assignment);
  paste(desk, ...codes);
  return desk;
}

export function newDesk(store = new Store(KINDS)) {
  const desk = new Desk(store);
  desk.create(SHEET);
  return desk;
}

/** What the Marks tab shows. Looking at it is what makes a mark one that has been seen. */
export function marksAt(desk) {
  const marks = atOnce(ClassMarks.of(desk.folder, desk.book, "en"));
  atOnce(desk.see(marks));
  return marks;
}

export function tableOf(marks) {
  const row = ({ name, script }) => [
    name,
    marks.columns.map((each) => marks.marksOf(script, each)),
  ];
  return Object.fromEntries(marks.rows.map(row));
}

export function announced(marks) {
  return marks.rows
    .flatMap((row) => marks.changesOf(row))
    .map(({ row, column, before, now }) => `${row.name} ${column?.label} ${before} ${now}`);
}

export function editQuestion(desk, index, change) {
  const { questions } = desk.assignment;
  desk.edit({
    questions: questions.with(index, { ...questions[index], ...change(questions[index]) }),
  });
}

export function editPart(desk, question, index, changes) {
  editQuestion(desk, question, ({ parts }) => ({
    parts: parts.with(index, { ...parts[index], ...changes }),
  }));
}
