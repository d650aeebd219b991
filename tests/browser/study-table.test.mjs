import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { csvParse, dsvFormat, tsvParse } from "d3-dsv";
import { assertShows, onLab, openLab, openTab, press, TEXTBOOK, type } from "./lab-helpers.mjs";

/** One disc that hits a side of its box at 0.5 s, 1.5 s, 2.5 s and so on. */
const SHUTTLE = {
  box: { min: [-1, -1], max: [1, 1] },
  bodies: [{ position: [0, 0], velocity: [1, 0], radius: 0.5 }],
};

async function openTable(t, scene, seconds, options) {
  const page = await openLab(t, scene, options);
  await type(page, "Time in seconds", String(seconds));
  await openTab(page, "Collisions");
  return page;
}

async function save(page, name = "Save as CSV") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  assert.equal(download.suggestedFilename(), "collisions.csv");
  return new TextDecoder().decode(await readFile(await download.path()));
}

test("the saved CSV reads back as the textbook's answer, in each language's form", async (t) => {
  const page = await openTable(t, TEXTBOOK, 1);
  await page.getByLabel("Decimal places").selectOption("2");
  const [row, ...others] = csvParse(await save(page));
  assert.equal(others.length, 0);
  const columns = ["t (s)", "v1x (m/s)", "v1y (m/s)", "v2x (m/s)", "v2y (m/s)", "Impulse (N·s)"];
  assert.deepEqual(
    columns.map((name) => row[name]),
    ["0.44", "1.16", "-2.88", "2.56", "1.92", "9.60"],
  );

  await page.getByLabel("Language").selectOption("de");
  const [german] = dsvFormat(";").parse(await save(page, "Als CSV speichern"));
  assert.equal(german["v1y (m/s)"], "-2,88");
});

test("labels stay text, in the table and in a spreadsheet", async (t) => {
  const labels = ["=1+1", 'Ann, "<b>red</b>"'];
  const bodies = TEXTBOOK.bodies.map((body, index) => ({ ...body, label: labels[index] }));
  const page = await openTable(t, { bodies }, 1, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("cell", { name: labels[1] }).waitFor();
  await press(page, "Copy");
  await page.getByText("The table is copied").waitFor();
  const pasted = await page.evaluate(() => navigator.clipboard.readText());
  for (const [row] of [csvParse(await save(page)), tsvParse(pasted)]) {
    assert.deepEqual([row["Body 1"], row["Body 2"]], ["'=1+1", labels[1]]);
  }
});

test("a tiny negative is never −0.00, and more digits show it", async (t) => {
  const bodies = [
    { position: [0, 0], velocity: [1, 0], radius: 0.5 },
    { position: [2, 0], radius: 0.5, mass: 1.004 },
  ];
  const page = await openTable(t, { bodies }, 2);
  await page.getByLabel("Decimal places").selectOption("2");
  assert.doesNotMatch(await page.getByRole("table").first().innerText(), /[-−]/);
  assert.doesNotMatch(await save(page), /[-−]/);
  await page.getByLabel("Decimal places").selectOption("6");
  // −0.004 / 2.004
  await assertShows(page, "(−0.001996, 0.000000)");
});

test("a row picks its collision by keyboard, and the later rows stay", async (t) => {
  const page = await openTable(t, SHUTTLE, 30);
  await assertShows(page, "19–30 of 30");
  await page.getByRole("button", { name: "Earlier" }).press("Enter");
  const row = page.getByRole("button", { name: "Show collision 8" });
  await row.press("Enter");
  assert.equal(await onLab(page, (lab) => lab.time), 7.5);
  await page.getByRole("button", { name: "Show collision 8", pressed: true }).waitFor();
  assert.ok(await row.evaluate((button) => button.matches(":focus")));
  await assertShows(page, "7–18 of 30");
  await openTab(page, "Solution");
  await assertShows(page, "Collision 8, at t = 7.500 s", "Left wall");
});

test("a long run keeps its latest 4,096 collisions, also after going back", async (t) => {
  const page = await openTable(t, SHUTTLE, 5000);
  await page.getByText("Only the latest 4096").waitFor();
  const numbers = async () => csvParse(await save(page)).map((row) => Number(row["No."]));
  const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
  assert.deepEqual(await numbers(), range(905, 4096));
  await type(page, "Time in seconds", "3");
  await page.getByRole("button", { name: "Show collision 3", exact: true }).waitFor();
  assert.deepEqual(await numbers(), range(1, 3));
});
