// Random work in several tabs, which close, fall behind each other, go Back, preview, edit an
// assignment after its hand-ins, and restore old files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openWorkFile, writeWorkFile } from "../../www/base/store/work-file.ts";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { init } from "../../www/engine/init.ts";
import { idOf } from "../../www/model/activity/identity.ts";
import { Desk } from "../../www/model/classroom/desk.ts";
import { nameKey } from "../../www/model/classroom/names.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { deleteTrials, setStudentsControl, startAfresh } from "../../www/model/lab/intents.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { SCENES } from "../../www/model/lab/scenes.ts";
import { Shelf } from "../../www/model/lab/shelf.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import {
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
} from "../classroom.mjs";
import { Computer, settle } from "../computer.mjs";
import { seeded } from "../random.mjs";

await init();

const TOPICS = [
  {},
  { lesson: "head-on" },
  { lesson: "head-on", step: 2 },
  { lesson: "two-spheres" },
];
/** Everything private is a number from here up, so that it can be looked for in any text. */
const FIRST_TOKEN = 7_700_000;

class Person {
  computer = new Computer();
  tabs = [];
  files = [];
  underWay = [];
  made = [];
  previewed = [];
  students = [];
  /** By the seed of each attempt. */
  given = new Map();
  /** By student and part, the marks as the teacher last saw and accepted them. */
  accepted = new Map();
  tokens = FIRST_TOKEN;

  async openTab() {
    const store = await this.computer.open();
    const shelf = new Shelf(store);
    const first = freshWork(TOPICS[3]);
    const lab = new Lab(shelf.resumed(first) ?? first, shelf);
    const tab = { store, lab, desk: new Desk(store, this.folder), history: [lab.work.id], at: 0 };
    lab.events.on("navigate", () => {
      if (!lab.isPreviewing) tab.history = [...tab.history.slice(0, ++tab.at), lab.work.id];
    });
    this.tabs.push(tab);
  }

  async closeTab(tab) {
    await tab.store.flush();
    tab.lab.free();
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  settle() {
    return settle(...this.tabs.map(({ store }) => store));
  }
}

function labSteps(random, person, tab) {
  const { lab } = tab;
  const make = () => {
    const token = ++person.tokens;
    (lab.isPreviewing ? person.previewed : person.made).push(token);
    const rest = { stepAnswer: lab.doc.step && 0.5, unknown: { value: FIRST_TOKEN } };
    return lab.change((doc) => ({
      ...doc,
      ...rest,
      trials: [...(doc.trials ?? []), { m1: token }],
    }));
  };
  const go = (direction) => async () => {
    const id = tab.history[tab.at + direction];
    if (!id) return;
    tab.at += direction;
    await lab.endPreview();
    await lab.open(lab.shelf.recall(id), "program");
  };
  const follow = (setup) =>
    lab.load(
      setup,
      "user",
      (doc) => lab.shelf.resumed(lab.shelf.start(doc)) ?? lab.shelf.start(doc),
    );
  const openFile = async () => {
    await lab.load(handout(lab), "user", (doc) => lab.shelf.fromFile(doc));
    lab.keep();
  };
  return [
    ...Array(5).fill(make),
    ...Array(3).fill(() => lab.visit(random.pick(TOPICS))),
    go(-1),
    go(-1),
    go(1),
    () => (lab.isPreviewing ? lab.endPreview() : lab.preview()),
    () => follow(random.chance(0.5) ? handout(lab) : random.pick(TOPICS.slice(1))),
    () => lab.load(random.pick(TOPICS.slice(1)), "program"),
    () => setStudentsControl(lab, "solution", random.chance(0.5)),
    () => (random.chance(0.5) ? deleteTrials(lab) : startAfresh(lab)),
    () => lab.shelf.store.setState(lab.work.id, { isBinned: true }),
    openFile,
  ];
}

/** Returns, by the ids of its question and part, by what factor each number was out, or what was picked. */
function answerAtRandom(random, attempt) {
  const given = {};
  for (const [question, each] of attempt.assignment.questions.entries()) {
    for (const [index, part] of each.parts.entries()) {
      const choice = random.pick(part.asks ? [1, 1, 1.04, -1] : (part.options ?? ["Because."]));
      respond(
        attempt,
        question,
        index,
        part.asks ? choice * rightAnswer(attempt, question) : choice,
      );
      given[`${idOf(each, question)} ${idOf(part, index)}`] = choice;
    }
  }
  return given;
}

/** An option's first word tells it from the others, however it has been reworded. */
function isRight(part, given) {
  if (part.asks) return Math.abs(given - 1) < part.tolerance / 100;
  return part.options[part.right].split(" ")[0] === given.split(" ")[0];
}

function deskSteps(random, person, { desk }) {
  const { questions } = desk.assignment;
  const at = random.below(questions.length);
  const index = random.below(questions[at].parts.length);
  const part = questions[at].parts[index];
  const takeHandIn = () => {
    const attempt = studentOf(desk, `Student ${random.below(4)}`);
    assert.doesNotMatch(JSON.stringify(attempt.assignment), /Student \d|CAROM|770\d{4}/);
    person.given.set(attempt.sitting.seed, answerAtRandom(random, attempt));
    person.students.push(attempt.student);
    paste(desk, handIn(attempt));
    desk.keepMarks(true);
  };
  const editOptions = () => {
    const reword = (option) =>
      option.startsWith("Momentum") ? `Momentum ${random.below(3)}` : option;
    const options = part.options.toReversed().map(reword);
    return { options, right: random.chance(0.8) ? options.length - 1 - part.right : 0 };
  };
  return [
    takeHandIn,
    () => editPart(desk, at, index, { marks: 1 + random.below(5) }),
    () =>
      editPart(
        desk,
        at,
        index,
        part.options ? editOptions() : part.asks && { tolerance: random.pick([2, 5]) },
      ),
    () => editQuestion(desk, at, () => ({ setup: random.pick(SHEET.questions).setup })),
    () =>
      desk.edit({
        questions: questions[1] && random.chance(0.3) ? questions.slice(1) : questions.toReversed(),
      }),
    () => desk.addQuestion(random.pick(SHEET.questions)),
  ];
}

/** The teacher looks at the marks, reads what has changed, and gives one. */
async function lookAtMarks(random, person, { desk }, tally) {
  await person.settle();
  for (const file of person.underWay.splice(0)) await openWorkFile(desk.store, file);
  desk.keepMarks(true);
  const marks = marksAt(desk);
  assert.deepEqual(
    marks.rows.map(({ name }) => name),
    [...new Set(person.students)].sort(),
  );
  for (const row of marks.rows) {
    const changes = marks.changesOf(row);
    for (const column of marks.columns.filter(({ part }) => part.kind !== "written")) {
      const given = person.given.get(row.script.sitting.seed)[column.key];
      const { verdict } = marks.entryOf(row.script, column);
      assert.equal(
        verdict === "right",
        given !== undefined && isRight(column.part, given),
        `${given}`,
      );
    }
    for (const [key, [before]] of Object.entries(person.accepted.get(row.name) ?? {})) {
      const column = marks.columns.find((each) => each.key === key);
      const now = (column && marks.marksOf(row.script, column)) ?? 0;
      assert.ok(now <= (column?.part.marks ?? 0));
      if (now !== before)
        assert.ok(
          changes.some((change) => change.column === column),
          `${row.name} ${key}`,
        );
      tally.changedMarks += Number(now !== before);
    }
  }
  atOnce(desk.see(marks, true));
  const [row, column] = [random.pick(marks.rows), random.pick(marks.columns)];
  if (row) desk.award(marks, row, column, random.pick([0, column.part.marks]));
  const after = marksAt(desk);
  for (const each of after.rows) person.accepted.set(each.name, after.seenOf(each));
  assert.deepEqual(
    Object.keys(desk.book.seen).sort(),
    after.rows.map(({ name }) => nameKey(name)),
  );
}

/** A file goes to another computer, something is made there, and the result is merged back later. */
async function workElsewhere(random, person, store) {
  const other = await new Computer().open();
  await openWorkFile(other, await writeWorkFile(store, store.all));
  const shelf = new Shelf(other);
  const fresh = freshWork(random.pick(TOPICS.slice(1)));
  const tab = {
    lab: new Lab(shelf.resumed(fresh) ?? fresh, shelf),
    desk: new Desk(other, person.folder),
  };
  await labSteps(random, person, tab)[0]();
  deskSteps(random, person, tab)[0]();
  tab.lab.free();
  person.underWay.push(await writeWorkFile(other, other.all));
}

function tabSteps(random, person, tab, tally) {
  const { store } = tab;
  const reopen = async () => {
    await person.closeTab(tab);
    await person.openTab();
  };
  return [
    () => store.flush(),
    () => store.sync(),
    () => (person.tabs.length < 3 ? person.openTab() : person.closeTab(tab)),
    reopen,
    async () => person.files.push(await writeWorkFile(store, store.all)),
    () => person.files[0] && openWorkFile(store, random.pick(person.files)),
    () => workElsewhere(random, person, store),
    () => lookAtMarks(random, person, tab, tally),
  ];
}

async function play(seed, steps, tally) {
  const random = seeded(seed);
  const person = new Person();
  const desk = newDesk(await person.computer.open());
  await desk.store.flush();
  person.folder = desk.id;
  await person.openTab();
  for (let step = 0; step < steps; step++) {
    const tab = random.pick(person.tabs);
    await random.pick(
      [labSteps, labSteps, deskSteps, tabSteps].flatMap((of) => of(random, person, tab, tally)),
    )();
    assert.doesNotMatch(
      JSON.stringify(handout(tab.lab)),
      /770\d{4}|stepAnswer/,
      `seed ${seed}, step ${step}`,
    );
  }
  await lookAtMarks(random, person, person.tabs[0], tally);
  for (const tab of person.tabs) await person.closeTab(tab);
  const nextDay = await person.computer.open();
  const scenes = nextDay.all.filter(({ kind }) => kind === SCENES.name);
  const found = new Set(scenes.flatMap(({ value }) => value.doc.trials ?? []).map(({ m1 }) => m1));
  assert.deepEqual([...found].sort(), person.made, `seed ${seed}`);
  tally.made += person.made.length;
  tally.previewed += person.previewed.length;
  tally.copies += scenes.filter(({ id, isBinned }) => id.includes("~") && !isBinned).length;
}

test("nothing made is lost, no mark changes unannounced, and nothing private goes out", async () => {
  const tally = { made: 0, previewed: 0, copies: 0, changedMarks: 0 };
  const seeds = Number(process.env.CAROM_SEEDS ?? 20);
  for (let seed = 1; seed <= seeds; seed++) await play(seed, 150, tally);
  assert.ok(
    Object.values(tally).every((count) => count >= seeds),
    JSON.stringify(tally),
  );
});
