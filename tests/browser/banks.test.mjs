import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { csvParseRows } from "d3-dsv";
import { strFromU8, unzipSync } from "fflate";
import { readMoodle, readQti } from "../bank-readers.mjs";
import { FORMULAS, numbersIn } from "../homework-formulas.mjs";
import { openPage } from "./harness.mjs";
import {
  answer,
  begin,
  handIn,
  openShipped,
  pasteCodes,
  select,
  statementOf,
} from "./homework-helpers.mjs";
import { field, press, saved, type } from "./lab-helpers.mjs";

const PHONE = { viewport: { width: 360, height: 740 } };

async function assertShows(page, ...texts) {
  for (const text of texts) await page.getByText(text).filter({ visible: true }).first().waitFor();
}

async function openBank(t, name, options) {
  const page = await openShipped(t, name, options);
  await press(page, "Hand out");
  await page.getByText("Question bank, for marks that count").click();
  return page;
}

const isWellFormed = (page, texts) =>
  page.evaluate(
    (all) =>
      all.every(
        (xml) => !new DOMParser().parseFromString(xml, "text/xml").querySelector("parsererror"),
      ),
    texts,
  );

async function assertFits(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => [
    ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
    ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  ]);
  assert.deepEqual(faults, []);
}

test("a bank for each site has its own figure and key for each version", async (t) => {
  const page = await openBank(t, "line", PHONE);
  await type(page, "Versions of each question", "4");
  const xml = await saved(page, "Download the bank");
  await assertShows(page, "Questions saved: 16");
  await select(page, "Site", "canvas");
  await assertShows(page, "each part gets its own numbers");
  await assertFits(page);
  const zip = await saved(page, "Download the bank");
  const inZip = Object.values(unzipSync(zip)).map((bytes) => strFromU8(bytes));
  assert.ok(await isWellFormed(page, [`${xml}`, ...inZip]));
  for (const [{ questions }] of [
    await readMoodle(new Blob([xml])),
    await readQti(new Blob([zip])),
  ]) {
    assert.equal(questions.length, 4);
    for (const { story, figure, boxes } of questions) {
      const numbers = numbersIn(story);
      assert.ok(Math.abs(boxes[0].key - FORMULAS.line[0](...numbers)[0]) < 1e-6);
      assert.ok(figure.includes(`${numbers[0]} kg`), figure);
    }
  }
});

test("a hidden mass is in neither the figure nor its description", async (t) => {
  const page = await openBank(t, "mystery");
  await assertShows(page, "readings replace the experiment");
  await type(page, "Versions of each question", "3");
  const pools = await readMoodle(new Blob([await saved(page, "Download the bank")]));
  for (const { story, figure, description } of pools.flatMap(({ questions }) => questions))
    for (const text of [figure, description])
      assert.deepEqual([...new Set(text.match(/[\d.]+(?= kg)/g))], [`${numbersIn(story)[0]}`]);
});

test("a bank can be cancelled, and one with nothing in it is not offered", async (t) => {
  const page = await openBank(t, "line");
  page.on("download", () => assert.fail("nothing should be saved"));
  await type(page, "Versions of each question", "201");
  await page.getByRole("alert").getByText("200").waitFor();
  await press(page, "Download the bank");
  await type(page, "Versions of each question", "200");
  await press(page, "Download the bank");
  await press(page, "Cancel");
  await page.getByRole("button", { name: "Download the bank" }).waitFor();
  const other = await openBank(t, "challenges");
  await assertShows(other, "1, 2, 3, 4, 5, 6:", "Nothing is left.");
  assert.ok(await other.getByRole("button", { name: "Download the bank" }).isDisabled());
});

test("a teacher sees who is missing, settles a name, comments, and saves grades and reports", async (t) => {
  const page = await openShipped(t, "line", PHONE);
  await press(page, "Hand out");
  const student = await openPage(t, await field(page, "Link").inputValue());
  await begin(student, "Annie");
  await answer(student, 0, `${FORMULAS.line[0](...numbersIn(await statementOf(student)))[0]}`);
  await pasteCodes(page, await handIn(student));
  await page.getByText("Class list").click();
  const list = page.getByRole("textbox", { name: "One student on each line" });
  await list.fill("Ann Lee\nAnn Lee");
  await press(page, "Use this list");
  await assertShows(page, "is on the list twice");
  assert.equal(await list.inputValue(), "Ann Lee\nAnn Lee");
  for (const [choice, id] of [
    ["They are ids", "60"],
    ["Leave them out", "–"],
  ]) {
    await list.fill("Ann Lee\t60\nBo Chen\t63");
    await press(page, "Use this list");
    await press(page, choice);
    await page.getByRole("row", { name: `Ann Lee ${id} –`, exact: true }).waitFor();
  }
  await list.fill("Name\tEmail\nAnn Lee\tann@school.example\n<b>Bo</b>\tbo@school.example");
  await press(page, "Use this list");
  await assertShows(page, "Handed in: 0 of 2", "“Annie” matches no single student");
  await select(page, "This is…", "Ann Lee");
  await assertShows(page, "Handed in: 1 of 2", "<b>Bo</b>");
  assert.equal(await field(page, "Their addresses").inputValue(), "bo@school.example");
  await press(page, "Ann Lee");
  await field(page, "Comment").pressSequentially("Go on & finish");
  await page
    .locator('a[href^="mailto:ann@school.example?"][href*="Go%20on%20%26%20finish"]')
    .waitFor();
  await assertFits(page);
  await page.reload();
  await press(page, "Marks");
  const [, grades] = csvParseRows(`${await saved(page, "Save grades for Moodle")}`);
  assert.deepEqual(grades, [
    "ann@school.example",
    "Ann Lee",
    "2",
    "11.76471",
    "Go on &#38; finish",
  ]);
  const reports = unzipSync(await saved(page, "Save a report for each student"));
  assert.match(strFromU8(reports["carom-ann-lee.txt"]), /Total: 2 \/ 17\n\nGo on & finish/);
});
