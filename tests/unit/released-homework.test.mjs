// What the first release of homework stored opens whole, with the numbers and marks that it showed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init } from "../../www/engine/init.ts";
import { readActivity } from "../../www/model/activity/schema.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { QuestionWords } from "../../www/model/activity/wording.ts";
import { CourseSite, percentOf } from "../../www/model/classroom/course-site.ts";
import { Desk } from "../../www/model/classroom/desk.ts";
import { FOLDERS } from "../../www/model/classroom/folder.ts";
import { readHomeworkLink } from "../../www/model/classroom/links.ts";
import {
  releasedDrafts,
  takeOverDesk,
  takeOverHomework,
  UNREAD,
} from "../../www/model/classroom/released-storage.ts";
import { Scorm } from "../../www/model/classroom/scorm.ts";
import { attemptsAt, begin } from "../../www/model/classroom/students.ts";
import { announced, deskWith, editPart, marksAt, studentOf } from "../classroom.mjs";
import { Computer, oldStorage } from "../computer.mjs";
import { numbersIn } from "../homework-formulas.mjs";
import { StandInSite } from "../stand-in-site.mjs";

await init();

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/released/${name}.json`, "utf8"));
const { shown } = fixture("teacher");
const OWN = readActivity(fixture("assignment"));

function numbersOf(attempt) {
  return attempt.assignment.questions.map(({ text }, index) => {
    const version = attempt.version(index);
    return numbersIn(new QuestionWords(version.template, "en").filled(text, version));
  });
}

function studentsIn(marks) {
  const row = ({ name, script }) => {
    const cells = marks.columns.map((each) =>
      marks.entryOf(script, each).verdict === "blank"
        ? "–"
        : `${marks.marksOf(script, each) ?? "?"}`,
    );
    const numbers = numbersOf([...script.entries.values()][0].place.attempt);
    return [name, { numbers, marks: cells, total: `${marks.totalOf(script)}` }];
  };
  return Object.fromEntries(marks.rows.map(row));
}

const without = (name) =>
  Object.fromEntries(
    Object.entries(shown[name].students).map(([student, { verdicts, ...rest }]) => [student, rest]),
  );

for (const name of ["teacher", "teacher-reopened"]) {
  test(`${name}: the desk opens with every student's numbers and marks, and stays`, async () => {
    const computer = new Computer();
    const storage = oldStorage(fixture(name).localStorage);
    await takeOverDesk(await computer.open(), storage, "en");
    const store = await computer.open();
    const classes = store.list(FOLDERS).map(({ id }) => marksAt(new Desk(store, id)));
    const byTotals = (a, b) => JSON.stringify(a).length - JSON.stringify(b).length;
    assert.deepEqual(
      classes.map(studentsIn).sort(byTotals),
      ["line", "own", "ownChanged"].map(without).sort(byTotals),
    );
    assert.deepEqual([classes.flatMap(({ problems }) => problems), storage.left.size], [[], 0]);
  });
}

test("a desk stays in localStorage until the store has it, and is taken over once", async () => {
  const computer = new Computer();
  const storage = oldStorage(fixture("teacher").localStorage);
  computer.disk.quota = 5000;
  await takeOverDesk(await computer.open(), storage, "en");
  assert.equal(storage.left.size, 1);
  computer.disk.quota = Infinity;
  await takeOverDesk(await computer.open(), storage, "en");
  const store = await computer.open();
  assert.deepEqual(
    store
      .list(FOLDERS)
      .map(({ id }) => marksAt(new Desk(store, id)).rows.length)
      .sort(),
    [2, 4, 4],
  );
});

test("a desk or a folder that does not parse is kept aside as it was", async () => {
  const whole = fixture("teacher").localStorage["carom desk 1"];
  for (const [text, folders] of [
    [whole.slice(0, -40), 0],
    [whole.replace('"codes":[', '"codes":[7,'), 2],
  ]) {
    const store = await new Computer().open();
    await takeOverDesk(store, oldStorage({ "carom desk 1": text }), "en");
    assert.equal(store.list(FOLDERS).length, folders);
    assert.ok(
      text.includes(store.list(UNREAD)[0].value) && store.list(UNREAD)[0].value.length > 1000,
    );
  }
});

test("links and codes give the same marks, also after options are swapped and a question is moved", async () => {
  for (const [name, { link, handIns }] of Object.entries(fixture("handouts"))) {
    const desk = deskWith(
      (await readHomeworkLink(link)).assignment,
      handIns.map(({ code }) => code),
    );
    const totals = (marks) =>
      handIns.map(({ student }) =>
        marks.totalOf(marks.rows.find((row) => row.name === student).script),
      );
    const expected = handIns.map(({ score }) => numbersIn(score)[0]);
    assert.deepEqual(totals(marksAt(desk)), expected, name);
    const { question, index, part } = marksAt(desk).columns.find((column) => column.part.options);
    editPart(desk, question, index, {
      options: part.options.toReversed(),
      right: part.options.length - 1 - part.right,
    });
    desk.edit({ questions: desk.assignment.questions.toReversed() });
    assert.deepEqual([totals(marksAt(desk)), announced(marksAt(desk))], [expected, []], name);
  }
});

function assertShows(attempt, { questions, score }) {
  assert.deepEqual(
    numbersOf(attempt),
    questions.map(({ numbers }) => numbers),
  );
  assert.equal(attempt.score.marks, numbersIn(score)[0]);
  for (const [question, { parts }] of questions.entries()) {
    for (const [at, { box, isOpen }] of parts.entries()) {
      const { kind } = attempt.assignment.questions[question].parts[at];
      const text = attempt.draft(question, at) ?? attempt.response(question, at) ?? "";
      if (kind !== "choice") assert.equal(text, box);
      if (kind !== "written") assert.equal(attempt.isOpen(question, at), isOpen);
    }
  }
}

for (const [name, { link, student, localStorage, shown }] of Object.entries(fixture("students"))) {
  test(`${name}: a student's stored work opens with its numbers, boxes and marks`, async () => {
    const computer = new Computer();
    const linked = (await readHomeworkLink(link)).assignment;
    const assignment = typeof linked === "string" ? shipped(linked, "en") : linked;
    const storage = oldStorage(localStorage);
    await takeOverHomework(await computer.open(), storage, assignment);
    const store = await computer.open();
    assert.deepEqual(
      [attemptsAt(store, assignment).map(({ value }) => value.student), storage.left.size],
      [[student], 0],
    );
    const { attempt } = begin(store, assignment, student);
    assertShows(attempt, shown);
    assert.equal(attempt.isHandedIn, name === "handedIn");
  });
}

async function launched({ cmi, localStorage }, assignment) {
  const site = new StandInSite({ student: cmi.core.student_id });
  Object.assign(site.latest, {
    "cmi.suspend_data": cmi.suspend_data,
    "cmi.core.lesson_status": cmi.core.lesson_status,
    "cmi.core.score.raw": Number(cmi.core.score.raw),
  });
  const page = await CourseSite.open(Scorm.connect(site.launch()), assignment, {
    store: await new Computer().open(),
    isOnline: () => true,
    releasedDrafts: (student) => releasedDrafts(oldStorage(localStorage), assignment, student),
  });
  page.finish();
  return { site, attempt: page.session.attempt };
}

test("a course site's progress opens with its numbers, boxes and score", async () => {
  const { partWay, finished } = fixture("course-site");
  for (const visit of [partWay, finished]) {
    const { site, attempt } = await launched(visit, studentOf(deskWith(OWN), "").assignment);
    assertShows(attempt, visit.shown);
    assert.deepEqual(
      [percentOf(attempt), site.grade],
      Array(2).fill(Number(visit.cmi.core.score.raw)),
    );
  }
});

test("that progress also fits a package with a question fewer, and is carried along by one that it does not fit", async () => {
  const { partWay } = fixture("course-site");
  const desk = deskWith(OWN);
  desk.edit({ questions: desk.assignment.questions.toSpliced(1, 1) });
  const { site, attempt } = await launched(partWay, studentOf(desk, "").assignment);
  assert.deepEqual(
    numbersOf(attempt),
    partWay.shown.questions.toSpliced(1, 1).map(({ numbers }) => numbers),
  );
  assert.deepEqual([percentOf(attempt), site.grade], [66.67, 66.67]);
  editPart(desk, 0, 0, { asks: "v2x@1" });
  assert.equal((await launched(partWay, studentOf(desk, "").assignment)).site.grade, 28.57);
});
