// An activity of several steps, from the teacher's editor through a student to the marks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { csvParseRows } from "d3-dsv";
import { strFromU8, unzipSync } from "fflate";
import { assertClose } from "../unit/close.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import { begin, handIn, openShipped, pasteCodes, select } from "./homework-helpers.mjs";
import { field, press, saved, tick, type, unfold } from "./lab-helpers.mjs";

const verdict = (page, text) => page.locator(".verdict").filter({ hasText: text }).waitFor();

/** The lesson's balls: 1 kg at 2 m/s meets a mass `m2` at −0.5 m/s, elastically. */
const v2 = (m2, u1 = 2) => (2 * u1 + (m2 - 1) * -0.5) / (1 + m2);

function rowsIn(workbook) {
  const rows = strFromU8(unzipSync(workbook)["xl/worksheets/sheet1.xml"]).match(/<row.*?<\/row>/gs);
  return rows.map((row) => row.match(/<c .*?<\/c>/gs).map((cell) => cell.replace(/<.*?>/g, "")));
}

async function newStep(page, title) {
  await page.goto(`${PAGE_URL}#lesson=head-on`);
  await press(page, "Make a question");
  await field(page, "Title of the step").fill(title);
  await unfold(page);
}

async function writeFourSteps(page) {
  await newStep(page, "Slide");
  await select(page, "Ask for", "v2x@1");
  await select(page, "Add a slider…", "m2");
  await select(page, "Add a reading…", "v2x@impact");
  await field(page, "Reason, shown afterwards").fill("Momentum and energy are both kept.");

  await newStep(page, "Hidden mass");
  await type(page, "m2", "3,7");
  await select(page, "Ask for", "m2");
  await select(page, "Add a reading…", "v2x@impact");
  await select(page, "Before they answer, students", "measure");

  await newStep(page, "Trials");
  await press(page, "Delete Part a");
  await select(page, "Add a slider…", "u1");
  await select(page, "Add a reading…", "v2x@impact");
  await select(page, "Before they answer, students", "measure");
  await tick(page, "Table of trials");
  await select(page, "Add a part…", "written");
  await field(page, "Wording").fill("How does v2 depend on u1?");

  await newStep(page, "Challenge");
  await press(page, "Delete Part a");
  await select(page, "Add a slider…", "u1");
  await select(page, "Add a part…", "challenge");
  await select(page, "Goal 1", "v2x@1");
  await type(page, "Goal 1: value", "1.5");
  await type(page, "Goal 1: within", "0.03");
}

test("a teacher writes four steps, a student does them, and the marks and trials come back", async (t) => {
  const teacher = await openPage(t);
  await writeFourSteps(teacher);
  await press(teacher, "Hand out");
  const student = await openPage(t, await field(teacher, "Link").inputValue());
  const reading = student.locator("carom-bench").getByRole("row").last().getByRole("cell");
  const runToEnd = () => student.getByRole("slider", { name: "Timeline" }).press("End");
  const slide = async (value) => {
    await student.locator("carom-task .sliders").getByRole("textbox").fill(value);
    await student.keyboard.press("Enter");
  };
  await begin(student, "Ann");

  await runToEnd();
  await reading.filter({ hasText: "?" }).waitFor();
  await type(student, "Your answer", v2(2).toFixed(3));
  await verdict(student, /Right\..*both kept/s);
  await slide("3");
  await runToEnd();
  await reading.filter({ hasText: v2(3).toFixed(2) }).waitFor();

  await press(student, "Next");
  await runToEnd();
  await reading.filter({ hasText: /0\.56/ }).waitFor();
  assert.doesNotMatch(await student.locator("body").ariaSnapshot(), /3\.7/);
  const speed = Number.parseFloat(await reading.innerText());
  await type(student, "Your answer", ((4.5 - speed) / (speed + 0.5)).toFixed(2));
  await verdict(student, "Right.");

  await press(student, "Next");
  for (const [at, u1] of ["1", "2.5", "4"].entries()) {
    await slide(u1);
    await press(student, "Record trial");
    await student.locator("carom-trials tbody tr").nth(at).waitFor();
  }
  await student.reload();
  await student.locator("carom-trials tbody tr").nth(2).waitFor();
  await student.locator("carom-task textarea").fill("In a straight line.");

  await press(student, "Next");
  await slide("1");
  await press(student, "Try it");
  await verdict(student, "Missed.");
  await slide("2.5");
  await press(student, "Try it");
  await verdict(student, "Right.");

  await pasteCodes(teacher, await handIn(student));
  const [, marks] = csvParseRows(`${await saved(teacher, "Save as CSV")}`.slice(1));
  assert.deepEqual(marks.slice(0, 7), ["Ann", "1", "1", "", "1", "3", "4"]);
  const [headings, ...trials] = rowsIn(await saved(teacher, "Save the trials"));
  assert.deepEqual(headings, ["Student", "Step", "u1 (m/s)", "v2 (m/s)"]);
  assert.deepEqual(
    trials.map((row) => row.slice(0, 3)),
    ["1", "2.5", "4"].map((u1) => ["Ann", "3", u1]),
  );
  for (const [, , u1, after] of trials) assertClose(Number(after), v2(2, Number(u1)), 1e-5);
});

test("a shipped lesson is changed, takes a step of another, and is presented with a clicker", async (t) => {
  const page = await openShipped(t, "head-on");
  await field(page, "Title of the step").fill("My own start");
  await press(page, "Add a step");
  await select(page, "From another activity…", "impulse");
  await page.getByRole("button", { name: /^Take/ }).first().click();
  await press(page, "Step 1");
  await press(page, "Present");
  await page.getByRole("heading", { name: "My own start" }).waitFor();
  await page.getByRole("slider", { name: "Mass m2" }).waitFor();
  const headings = new Set(["My own start"]);
  for (let presses = 0; presses < 120 && headings.size < 5; presses++) {
    await page.keyboard.press("PageDown");
    for (const text of await page.locator("carom-lesson h2").allInnerTexts()) headings.add(text);
  }
  assert.equal(headings.size, 5, [...headings].join());
  await page.getByText("Impulse").first().waitFor();
  await page.keyboard.press("Escape");
  await field(page, "Title of the step").waitFor();
});
