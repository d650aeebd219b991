import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../www/base/store/store.ts";
import { isWorkFile, openWorkFile, writeWorkFile } from "../../www/base/store/work-file.ts";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { translator } from "../../www/base/text/index.ts";
import { init } from "../../www/engine/init.ts";
import { Desk } from "../../www/model/classroom/desk.ts";
import { begin } from "../../www/model/classroom/students.ts";
import { massField } from "../../www/model/document/fields.ts";
import { SCENES } from "../../www/model/lab/scenes.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { KINDS } from "../../www/model/my-work/kinds.ts";
import { duplicate, erase, rename, thingsIn } from "../../www/model/my-work/things.ts";
import {
  announced,
  editQuestion,
  handIn,
  marksAt,
  newDesk,
  paste,
  respond,
  SHEET,
  studentOf,
  tableOf,
} from "../classroom.mjs";
import { Computer, MemoryDisk, settle } from "../computer.mjs";

await init();

function sceneOf(mass) {
  const { doc, origin } = freshWork({});
  return { doc: massField(0).write(mass)(doc), origin };
}

const masses = (store) =>
  store
    .list(SCENES)
    .map(({ value }) => value.doc.scene.bodies[0].mass)
    .sort();
const things = (store) => atOnce(thingsIn(store, "", translator("en")));
const carry = async (from, to, items = from.all) =>
  openWorkFile(to, await writeWorkFile(from, items));

test("an edit in one tab reaches the other, and leaves one revision", async () => {
  const computer = new Computer();
  const [first, second] = [await computer.open(), await computer.open()];
  for (const [store, mass] of [
    [first, 2],
    [second, 3],
    [first, 4],
  ]) {
    store.put(SCENES, "a", sceneOf(mass));
    await settle(first, second);
  }
  assert.deepEqual([masses(first), masses(second), computer.disk.texts.size], [[4], [4], 1]);
});

test("two tabs that edit one scene unknown to each other both keep theirs, once", async () => {
  const computer = new Computer();
  const first = await computer.open();
  first.put(SCENES, "a", sceneOf(2));
  await first.flush();
  const second = await computer.open();
  first.put(SCENES, "a", sceneOf(3));
  second.put(SCENES, "a", sceneOf(4));
  await Promise.all([first.flush(), second.flush()]);
  const third = await computer.open();
  await settle(first, second, third);
  for (const store of [first, second, third, await computer.open()])
    assert.deepEqual(masses(store), [3, 4]);
});

test("a full disk keeps the last state that fitted, says so, and takes the rest once there is room", async () => {
  const computer = new Computer();
  const store = await computer.open();
  store.put(SCENES, "a", sceneOf(2));
  await store.flush();
  computer.disk.quota = computer.disk.text.length + 10;
  store.put(SCENES, "b", sceneOf(3));
  await store.flush();
  assert.deepEqual(
    [store.trouble, store.isAtRisk("a"), store.isAtRisk("b")],
    ["full", false, true],
  );
  assert.deepEqual(masses(await computer.open()), [2]);
  assert.deepEqual(masses(await computer.open(store.tab)), [2, 3]);
  const elsewhere = new Store(KINDS);
  await carry(store, elsewhere);
  assert.deepEqual(masses(elsewhere), [2, 3]);
  computer.disk.quota = Infinity;
  await settle(store);
  assert.deepEqual([store.trouble, masses(await computer.open())], [undefined, [2, 3]]);
});

test("with no lasting disk the store says so, and a reload still finds the work", async () => {
  const tab = new MemoryDisk();
  const [before, after] = [new Store(KINDS, { tab }), new Store(KINDS, { tab })];
  before.put(SCENES, "a", sceneOf(2));
  await settle(before, after);
  assert.deepEqual([after.trouble, after.isAtRisk("a"), masses(after)], ["missing", true, [2]]);
});

test("what cannot be read is named, goes into a file, and is never written over", async () => {
  const store = await new Computer().open();
  const damaged = { id: "a", kind: "scene", clock: { x: 1 }, isBinned: false, json: '{"setup":' };
  for (const revision of [damaged, { ...damaged, id: "b", kind: "of a later release" }])
    store.takeIn(revision);
  store.put(SCENES, "a", sceneOf(2));
  assert.deepEqual(
    things(store)
      .map(({ sort }) => sort)
      .sort(),
    ["scene", "unread", "unread"],
  );
  const { items } = JSON.parse(await (await writeWorkFile(store, store.all)).text());
  assert.equal(items.filter(({ json }) => json === damaged.json).length, 2);
});

test("names and marks reach the lasting disk only by choice, and leave it again", async () => {
  const computer = new Computer();
  const store = await computer.open();
  const desk = newDesk(store);
  paste(desk, handIn(studentOf(desk, "Ann Lee")));
  marksAt(desk);
  const session = begin(store, desk.assignment, "Bo Chen");
  const isOnDisk = async () => {
    await store.flush();
    return ["ann lee", "Bo Chen"].map((name) => computer.disk.text.includes(name));
  };
  assert.deepEqual(await isOnDisk(), [false, false]);
  assert.equal((await computer.open(store.tab)).all.filter(({ isKept }) => !isKept).length, 2);
  assert.equal(things(await computer.open()).flatMap(({ items }) => items).length, 1);
  desk.keepMarks(true);
  store.setState(session.id, { isKept: true });
  assert.deepEqual(await isOnDisk(), [true, true]);
  desk.keepMarks(false);
  store.erase(session.id);
  assert.deepEqual(await isOnDisk(), [false, false]);
});

test("a file merges marks that were given on two computers, and does not leave them on the second", async () => {
  const [home, school] = [await new Computer().open(), await new Computer().open()];
  const desk = newDesk(home);
  const codes = ["Ann", "Bo", "Cy"].map((name) => {
    const attempt = studentOf(desk, name);
    respond(attempt, 1, 1, `${name} says so`);
    return handIn(attempt);
  });
  paste(desk, codes[0], codes[1]);
  await carry(home, school);
  const other = new Desk(school);
  assert.equal(other.items[1].isKept, false);
  paste(other, codes[2]);
  for (const [at, row, value] of [
    [desk, 0, 3],
    [other, 1, 2],
  ]) {
    const marks = marksAt(at);
    at.award(marks, marks.rows[row], marks.columns[2], value);
  }
  await carry(school, home);
  assert.deepEqual(tableOf(marksAt(desk)), {
    Ann: [0, 0, 3, 0],
    Bo: [0, 0, 2, 0],
    Cy: [0, 0, undefined, 0],
  });
  assert.deepEqual([(await carry(school, home)).count, things(home).length], [0, 1]);
});

test("an older file undoes nothing, and brings back what was deleted", async () => {
  const store = await new Computer().open();
  for (const [id, mass] of [
    ["a", 2],
    ["b", 3],
    ["c", 4],
  ])
    store.put(SCENES, id, sceneOf(mass));
  const file = await writeWorkFile(store, store.all);
  store.put(SCENES, "a", sceneOf(5));
  store.setState("b", { isBinned: true });
  store.erase("c");
  await openWorkFile(store, file);
  assert.deepEqual(masses(store), [3, 4, 5]);
  assert.deepEqual(
    store.all.filter(({ isBinned }) => isBinned).map(({ value }) => value.doc.scene.bodies[0].mass),
    [2],
  );
  assert.equal((await openWorkFile(store, file)).count, 0);
});

test("a file bins nothing, and a scene that was only looked at does not displace work", async () => {
  const [home, school] = [new Store(KINDS), new Store(KINDS)];
  for (const id of ["a", "b"]) home.put(SCENES, id, sceneOf(2));
  await carry(home, school, [home.item("a")]);
  home.setState("a", { isBinned: true });
  const { doc, origin } = freshWork({});
  school.put(SCENES, "b", { doc: { ...doc, digits: 5 }, origin });
  await carry(home, school);
  assert.deepEqual(masses(school), [2, 2]);
});

async function twoDesks() {
  const here = newDesk(new Store(KINDS));
  const attempt = studentOf(here, "Ann");
  respond(attempt, 1, 1, "Because.");
  paste(here, handIn(attempt), handIn(studentOf(here, "Bo")));
  const store = new Store(KINDS);
  await carry(here.store, store);
  return [here, new Desk(store)];
}

function award(desk, value) {
  const marks = marksAt(desk);
  desk.award(marks, marks.rows[0], marks.columns[2], value);
}

test("a mark that another computer has overruled is announced, and one that was undone stays undone", async () => {
  const [here, there] = await twoDesks();
  award(here, 4);
  await new Promise((resolve) => setTimeout(resolve, 5));
  award(there, 1);
  paste(here, handIn(studentOf(here, "Cy")));
  await carry(there.store, here.store);
  assert.deepEqual(announced(marksAt(here)), ["Ann 2b 4 1"]);
  award(here, 3);
  await carry(here.store, there.store);
  here.undo(-1);
  paste(there, handIn(studentOf(there, "Di")));
  await carry(there.store, here.store);
  assert.equal(tableOf(marksAt(here)).Ann[2], 1);
});

test("a hand-in that was deleted for good comes back from a file as a removed one, with its mark", async () => {
  const [desk] = await twoDesks();
  award(desk, 4);
  const file = await writeWorkFile(desk.store, desk.items);
  const [code] = desk.book.codes;
  desk.setRemoved([code], true);
  desk.emptyRemoved(marksAt(desk));
  await openWorkFile(desk.store, file);
  assert.deepEqual(
    marksAt(desk).removed.map(({ student }) => student),
    ["Ann"],
  );
  desk.setRemoved([code], false);
  assert.equal(tableOf(marksAt(desk)).Ann[2], 4);
});

test("parts that two computers add are told apart", async () => {
  const desks = await twoDesks();
  for (const desk of desks)
    editQuestion(desk, 0, ({ parts }) => ({
      parts: [...parts, { kind: "written", text: "", marks: 1 }],
    }));
  assert.notEqual(...desks.map(({ assignment }) => assignment.questions[0].parts[1].id));
});

test("a file that is cut short, or is of a later release, is refused and changes nothing", async () => {
  const store = new Store(KINDS);
  store.put(SCENES, "a", sceneOf(2));
  const text = await (await writeWorkFile(store, store.all)).text();
  const other = new Store(KINDS);
  await assert.rejects(openWorkFile(other, new Blob([text.slice(0, -20)])), /cut short/);
  await assert.rejects(openWorkFile(other, new Blob([text.replace(":1", ":2")])), /newer/);
  assert.equal(other.all.length, 0);
  await openWorkFile(
    other,
    new Blob([`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`]),
  );
  assert.deepEqual(masses(other), [2]);
  assert.ok(
    await isWorkFile(new Blob([JSON.stringify({ items: JSON.parse(text).items, caromWork: 1 })])),
  );
});

test("things are renamed, duplicated, binned and erased, and a copy of an assignment has no marks", () => {
  const store = new Store(KINDS);
  const desk = newDesk(store);
  paste(desk, handIn(studentOf(desk, "Ann")));
  store.put(SCENES, "a", sceneOf(2));
  rename(store, "a", " Trolleys ");
  for (const id of ["a", desk.id]) duplicate(store, id, "Copy", "");
  const listed = () =>
    things(store)
      .map(({ title, detail }) => `${title} ${detail}`.trim())
      .sort();
  assert.deepEqual(listed(), ["Copy", "Copy", `${SHEET.title} Hand-ins: 1`, "Trolleys"]);
  desk.remove();
  erase(
    store,
    things(store).find(({ item }) => item.isBinned),
  );
  assert.deepEqual(listed(), ["Copy", "Copy", "Trolleys"]);
  assert.ok(store.all.every(({ kind }) => kind !== "marks"));
});
