// A hand-in says what it answers and when, so that no later edit changes a mark unannounced.
import assert from "node:assert/strict";
import { test } from "node:test";
import { writeWorkFile } from "../../www/base/store/work-file.ts";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { init } from "../../www/engine/init.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { handInsIn } from "../../www/model/classroom/brought.ts";
import { codesIn } from "../../www/model/classroom/code-text.ts";
import { FOLDERS } from "../../www/model/classroom/folder.ts";
import { readCode } from "../../www/model/classroom/hand-in.ts";
import { handoutOf } from "../../www/model/classroom/handout.ts";
import { begin } from "../../www/model/classroom/students.ts";
import {
  announced,
  deskWith,
  ENGLISH,
  editPart,
  editQuestion,
  handIn,
  marksAt,
  newDesk,
  paste,
  respond,
  rightAnswer,
  SHEET,
  studentOf,
  tableOf,
} from "../classroom.mjs";
import { Computer, settle } from "../computer.mjs";

await init();

const LINE = shipped("line", "en");

function codeOf(student, typed = ["1"], assignment = LINE) {
  const attempt = new Attempt(assignment, student);
  for (const text of typed) respond(attempt, 0, 0, text);
  return handIn(attempt);
}

/** Ann is right throughout. Bo is 4% high, picks Energy, and writes nothing. */
function deskWithClass() {
  const desk = newDesk();
  const [ann, bo] = ["Ann", "Bo"].map((name) => studentOf(desk, name));
  for (const question of [0, 2]) {
    respond(ann, question, 0, rightAnswer(ann, question));
    respond(bo, question, 0, 1.04 * rightAnswer(bo, question));
  }
  respond(ann, 1, 0, "Momentum");
  respond(ann, 1, 1, "No outside force acts.");
  respond(bo, 1, 0, "Energy");
  paste(desk, handIn(ann), handIn(bo));
  const marks = marksAt(desk);
  desk.award(marks, marks.rows[0], marks.columns[2], 4);
  assert.deepEqual(tableOf(marksAt(desk)), MARKS);
  return desk;
}

const MARKS = { Ann: [2, 1, 4, 3], Bo: [0, 0, 0, 0] };

const HARMLESS = {
  "swapping options and moving the tick": (desk) =>
    editPart(desk, 1, 0, { options: ["Momentum", "Energy", "Speed"], right: 0 }),
  "rewording an option as it moves": (desk) =>
    editPart(desk, 1, 0, { options: ["The momentum", "Energy", "Speed"], right: 0 }),
  "swapping two options and rewording both": (desk) =>
    editPart(desk, 1, 0, { options: ["Total momentum", "Kinetic energy", "Speed"], right: 0 }),
  "deleting a wrong option": (desk) =>
    editPart(desk, 1, 0, { options: ["Momentum", "Speed"], right: 0 }),
  "adding an option in front": (desk) =>
    editPart(desk, 1, 0, { options: ["Mass", "Energy", "Momentum", "Speed"], right: 2 }),
  "changing a range": (desk) =>
    editQuestion(desk, 0, ({ quantities }) => ({
      quantities: quantities.with(0, { ...quantities[0], range: { from: 7, to: 9, step: 1 } }),
    })),
  "changing the scene": (desk) =>
    editQuestion(desk, 0, () => ({ setup: SHEET.questions[2].setup })),
  "asking for another quantity": (desk) => editPart(desk, 2, 0, { asks: "v1x@1" }),
};

for (const [name, edit] of Object.entries(HARMLESS)) {
  test(`${name} after hand-ins changes no mark`, () => {
    const desk = deskWithClass();
    edit(desk);
    const marks = marksAt(desk);
    assert.deepEqual([tableOf(marks), announced(marks), marks.problems], [MARKS, [], []]);
  });
}

test("marks follow their questions and parts when those are moved or added to", () => {
  const desk = deskWithClass();
  desk.edit({ questions: desk.assignment.questions.toReversed() });
  editQuestion(desk, 1, ({ parts }) => ({ parts: parts.toReversed() }));
  desk.addQuestion(SHEET.questions[0]);
  const marks = marksAt(desk);
  assert.deepEqual([tableOf(marks).Ann, announced(marks)], [[3, 4, 1, 2, 0], []]);
});

test("a mark that an edit does change is announced until the teacher has seen it", () => {
  const desk = deskWithClass();
  editPart(desk, 1, 1, { marks: 2 });
  editPart(desk, 0, 0, { tolerance: 5 });
  editPart(desk, 1, 0, { right: 0 });
  desk.edit({ questions: desk.assignment.questions.slice(0, 2) });
  const expected = [
    "Ann 2a 1 0",
    "Ann 2b 4 2",
    "Ann undefined 3 undefined",
    "Bo 1 0 2",
    "Bo 2a 0 1",
  ];
  for (let look = 0; look < 2; look++) assert.deepEqual(announced(marksAt(desk)).sort(), expected);
  assert.deepEqual(tableOf(marksAt(desk)), { Ann: [2, 0, 2], Bo: [2, 1, 0] });
  atOnce(desk.see(marksAt(desk), true));
  assert.deepEqual(announced(marksAt(desk)), []);
});

test("a wider tolerance still holds for earlier hand-ins once the scene has changed too", () => {
  const desk = deskWithClass();
  editPart(desk, 0, 0, { tolerance: 5 });
  HARMLESS["changing the scene"](desk);
  assert.deepEqual(tableOf(marksAt(desk)).Bo, [2, 0, 0, 0]);
});

test("a desk that has only the later link still marks swapped options, and names an edition that it lacks", () => {
  const first = deskWithClass();
  HARMLESS["swapping options and moving the tick"](first);
  const elsewhere = () => {
    const desk = deskWith(handoutOf(first.folder, "Sheet", "en"));
    desk.take(first.book.codes);
    return marksAt(desk);
  };
  assert.deepEqual(tableOf(elsewhere()), { ...MARKS, Ann: [2, 1, undefined, 3] });
  HARMLESS["changing the scene"](first);
  assert.deepEqual(
    elsewhere().problems.map(({ fault }) => fault),
    ["unknown-edition", "unknown-edition"],
  );
});

test("of one student's hand-ins the latest counts, in any order, unless the teacher chooses another", async () => {
  const desk = newDesk();
  const [failed, again] = [studentOf(desk, "Ann"), studentOf(desk, "ANN ")];
  for (const wrong of [70, 80, 90]) respond(failed, 0, 0, wrong);
  const older = handIn(failed);
  await new Promise((resolve) => setTimeout(resolve, 20));
  respond(again, 0, 0, rightAnswer(again, 0));
  paste(desk, handIn(again), older);
  const total = () => Object.values(tableOf(marksAt(desk))).map(([marks]) => marks);
  assert.deepEqual(total(), [2]);
  const [row] = marksAt(desk).rows;
  desk.choose(row, row.scripts[1].code);
  assert.deepEqual(total(), [0]);
  desk.setRemoved([row.scripts[1].code], true);
  assert.deepEqual(total(), [2]);
});

test("an improved written answer counts though the old code is quoted below it, and is marked afresh", () => {
  const desk = newDesk();
  desk.edit({
    questions: desk.assignment.questions.map((each) => ({ ...each, solution: "never" })),
  });
  const ann = studentOf(desk, "Ann");
  respond(ann, 1, 1, "Because.");
  const older = handIn(ann);
  paste(desk, older);
  const first = marksAt(desk);
  desk.award(first, first.rows[0], first.columns[2], 1);
  ann.type(1, 1, "Because no outside force acts.");
  assert.deepEqual([ann.isHandedIn, ann.news.map(({ label }) => label)], [false, ["2b"]]);
  paste(desk, handIn(ann), older);
  const marks = marksAt(desk);
  assert.equal(
    marks.entryOf(marks.rows[0].script, marks.columns[2]).response,
    "Because no outside force acts.",
  );
  assert.deepEqual(announced(marks), ["Ann 2b 1 undefined"]);
});

test("names that differ by an accent are two students, until the teacher says that they are one", () => {
  const desk = newDesk();
  paste(desk, ...["Renée", "Rene\u0301e", "Renee"].map((name) => handIn(studentOf(desk, name))));
  const { rows, namesakes } = marksAt(desk);
  assert.deepEqual([rows.map(({ scripts }) => scripts.length), namesakes.length], [[1, 2], 1]);
  desk.assign(desk.book.codes, "Renée");
  assert.deepEqual(Object.keys(tableOf(marksAt(desk))), ["Renée"]);
});

test("a written answer is a draft until it is handed in, also once the solution shows", () => {
  const ann = studentOf(newDesk(), "Ann");
  respond(ann, 1, 0, "Momentum");
  respond(ann, 1, 1, "First thoughts");
  assert.deepEqual([ann.isRevealed(1), ann.isOpen(1, 1)], [true, true]);
  ann.type(1, 1, "Second thoughts");
  handIn(ann);
  assert.deepEqual([ann.response(1, 1), ann.isOpen(1, 1)], ["Second thoughts", false]);
});

test("a later part follows through from the student's own answer, and keeps its mark when that is mended", () => {
  const desk = deskWith(LINE);
  const ann = studentOf(desk, "Ann");
  const { m1, m2, u1 } = ann.version(0).values;
  const speed = (m1 * u1) / (m1 + m2);
  respond(ann, 0, 0, 0.8 * speed);
  respond(ann, 0, 1, (m1 * u1 ** 2 - (m1 + m2) * (0.8 * speed) ** 2) / 2);
  assert.deepEqual([ann.score.marks, ann.isCarried(0, 1)], [2, true]);
  respond(ann, 0, 0, speed);
  paste(desk, handIn(ann));
  assert.deepEqual([ann.score.marks, tableOf(marksAt(desk)).Ann.slice(0, 2)], [4, [2, 2]]);
});

test("each attempt at a new assignment has its own numbers, and a released one goes by the name", () => {
  const numbers = (desk) =>
    new Set(
      [1, 2, 3, 4, 5].map(() => JSON.stringify(studentOf(desk, "Ann").dealAll().sitting.workings)),
    );
  assert.deepEqual([numbers(newDesk()).size, numbers(deskWith(SHEET)).size], [5, 1]);
});

test("a new assignment from a shipped one also marks those who followed the short link", () => {
  const desk = newDesk();
  desk.create(LINE, LINE);
  const attempt = new Attempt(shipped("line", "de"), "Ann");
  const { options, right } = attempt.assignment.questions[0].parts[2];
  respond(attempt, 0, 2, options[right]);
  paste(desk, handIn(attempt));
  assert.deepEqual(tableOf(marksAt(desk)).Ann.slice(0, 3), [0, 0, 1]);
});

test("removed hand-ins come back by undo, by a button and by pasting, until they are deleted for good", () => {
  const desk = deskWithClass();
  const { codes } = desk.book;
  for (const back of [
    () => desk.undo(-1),
    () => desk.setRemoved(codes, false),
    () => desk.take(codes),
  ]) {
    desk.setRemoved(codes, true);
    assert.deepEqual(tableOf(marksAt(desk)), {});
    back();
    assert.deepEqual(tableOf(marksAt(desk)), MARKS);
  }
  desk.setRemoved([codes[0]], true);
  desk.emptyRemoved(marksAt(desk));
  assert.doesNotMatch(
    JSON.stringify({ ...desk.book, codes: desk.book.codes.map(readCode) }),
    /ann/i,
  );
});

test("a deleted assignment comes back by undo, with its marks", () => {
  const desk = deskWithClass();
  desk.remove();
  assert.equal(desk.assignment.questions.length, 0);
  desk.undo(-1);
  assert.deepEqual(tableOf(marksAt(desk)), MARKS);
});

test("damaged, foreign and newer hand-ins are named, and a damaged one goes once the good one comes", () => {
  const bo = codeOf("Bo Damaged");
  const desk = deskWith(LINE, [
    codeOf("Ann"),
    bo.slice(0, -30),
    codeOf("Cy", ["1"], shipped("plane", "en")),
    codeOf("Ed").replace("CAROM-2", "CAROM-3"),
  ]);
  const problems = () => marksAt(desk).problems.map(({ fault, student }) => `${student} ${fault}`);
  assert.deepEqual(problems(), ["Bo Damaged damaged", "Cy foreign", "Ed newer"]);
  assert.deepEqual(
    [paste(desk, bo), paste(desk, bo), problems()],
    [0, 1, ["Cy foreign", "Ed newer"]],
  );
});

test("a hand-in with a draft that cannot be read changes nothing", () => {
  const attempt = new Attempt(LINE, "Ann").dealAll();
  attempt.type(0, 0, "1");
  attempt.type(0, 1, "a lot");
  const { sitting } = attempt;
  assert.throws(() => attempt.handIn(ENGLISH, (label) => assert.fail(label)), /1b/);
  assert.equal(attempt.sitting, sitting);
});

test("two tabs of one attempt share its tries, even if they hear of each other late", async () => {
  const computer = new Computer();
  const [first, second] = [await computer.open(), await computer.open()];
  const { assignment } = newDesk();
  const here = begin(first, assignment, "Ann");
  first.setState(here.id, { isKept: true });
  await settle(first, second);
  const there = begin(second, assignment, "ann");
  here.act((attempt) => respond(attempt, 0, 0, rightAnswer(attempt, 0)));
  there.act((attempt) => respond(attempt, 0, 0, 99));
  there.act((attempt) => respond(attempt, 2, 0, rightAnswer(attempt, 2)));
  await settle(first, second);
  for (const { attempt } of [here, there])
    assert.deepEqual([attempt.score.marks, attempt.triesLeft(0, 0)], [5, 1]);
});

test("a blank attempt in a second tab does not displace the work in the first", async () => {
  const computer = new Computer();
  const [first, second] = [await computer.open(), await computer.open()];
  const { assignment } = newDesk();
  const here = begin(first, assignment, "Ann");
  here.act((attempt) => respond(attempt, 0, 0, rightAnswer(attempt, 0)));
  second.setState(begin(second, assignment, "Ann").id, { isKept: true });
  await settle(first, second);
  assert.deepEqual(
    [here, begin(await computer.open(), assignment, "Ann")].map(
      ({ attempt }) => attempt.score.marks,
    ),
    [2, 2],
  );
});

test("opening a link that was handed out earlier makes no twin, and keeps the wider tolerance", () => {
  const desk = deskWithClass();
  const { id } = desk;
  const earlier = studentOf(desk, "").assignment;
  assert.equal(desk.open(earlier), false);
  editPart(desk, 0, 0, { tolerance: 5 });
  assert.deepEqual([desk.open(earlier), desk.id, desk.store.list(FOLDERS).length], [true, id, 1]);
  assert.deepEqual(tableOf(marksAt(desk)).Bo, [2, 0, 0, 0]);
});

test("the file of a student's work is marked like their code, once they have handed in", async () => {
  const [store, desk] = [await new Computer().open(), newDesk()];
  const session = begin(store, studentOf(desk, "").assignment, "Ann");
  session.act((attempt) => respond(attempt, 1, 0, "Momentum"));
  const codes = async () => (await handInsIn(await writeWorkFile(store, store.all))).codes;
  assert.deepEqual(await codes(), []);
  session.act(handIn);
  desk.take(await codes());
  assert.deepEqual(tableOf(marksAt(desk)), { Ann: [0, 1, 0, 0] });
});

test("two students who are parted share no mark", () => {
  const desk = newDesk();
  paste(desk, ...["Sam", "Sam"].map((name) => handIn(studentOf(desk, name))));
  desk.assign([desk.book.codes[1]], "Sam B");
  const marks = marksAt(desk);
  desk.award(marks, marks.rows[0], marks.columns[2], 3);
  assert.deepEqual(tableOf(marksAt(desk)), { Sam: [0, 0, 3, 0], "Sam B": [0, 0, 0, 0] });
});

test("a desk whose assignment is binned elsewhere does not pass its marks to a new one", () => {
  const desk = deskWithClass();
  const { id, store } = desk;
  store.setState(id, { isBinned: true });
  desk.edit({ title: "Another" });
  assert.deepEqual(desk.book.codes, []);
  store.setState(id, { isBinned: false });
  desk.select(id);
  assert.deepEqual(tableOf(marksAt(desk)), MARKS);
});

test("a corrected link to a new assignment goes on with the work", async () => {
  const [store, desk] = [await new Computer().open(), newDesk()];
  begin(store, studentOf(desk, "").assignment, "Ann").act((attempt) => {
    respond(attempt, 1, 0, "Momentum");
    respond(attempt, 2, 0, rightAnswer(attempt, 2));
  });
  HARMLESS["swapping options and moving the tick"](desk);
  desk.edit({ questions: desk.assignment.questions.slice(1) });
  assert.deepEqual(begin(store, studentOf(desk, "").assignment, "Ann").attempt.score, {
    marks: 4,
    most: 4,
  });
});

test("an assignment goes out with nothing of the teacher's own work on its scenes", () => {
  const own = { title: "Secret", stepAnswer: 1, trials: [{ m1: 1 }], unknown: { value: 2 } };
  const [{ setup }] = SHEET.questions;
  const desk = deskWith({
    ...SHEET,
    questions: [{ ...SHEET.questions[0], setup: { ...setup, ...own } }],
  });
  assert.deepEqual(studentOf(desk, "Ann").assignment.questions[0].setup, setup);
});

test("codes survive mail", () => {
  const code = codeOf("Zoë “Z” O'Neill 李");
  const wrapped = (width, between) => code.match(new RegExp(`.{1,${width}}`, "g")).join(between);
  const mails = [
    `Hi, my Carom-1 homework:\n${code}\nBye`,
    `On Monday, Zoë wrote:\r\n> > ${wrapped(33, "\r\n> > ")}\r\n>`,
    wrapped(4, " \n| "),
    `${wrapped(75, "=\r\n")}=20`,
    code.toLowerCase().replaceAll("-", "–"),
    `"${wrapped(10, "\u00ad\u200b")}".`,
    `<div>&gt; ${wrapped(40, "<br />&gt;&nbsp;")}</div>`,
    `<${code}>`,
    code.replace(/(?<=.{8})0/g, "O"),
  ];
  for (const mail of mails) {
    assert.deepEqual(
      codesIn(mail).map((found) => readCode(found).student),
      ["Zoë “Z” O'Neill 李"],
      mail,
    );
  }
});

test("any one letter changed in a code is noticed", () => {
  const [code] = codesIn(codeOf("Ann"));
  for (let at = 2; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === "7" ? "8" : "7") + code.slice(at + 1);
    assert.equal(readCode(changed).fault, "damaged");
  }
});

test("any one letter or hyphen dropped from a code is noticed, or does no harm", () => {
  const code = codeOf("Ann");
  for (let at = "CAROM-1-".length; at < code.length - "-FIN".length; at++) {
    const found = codesIn(code.slice(0, at) + code.slice(at + 1)).map(readCode);
    assert.deepEqual(
      found.map(({ fault }) => fault),
      [code[at] === "-" ? undefined : "damaged"],
    );
  }
});
