import assert from "node:assert/strict";
import { test } from "node:test";
import { csvParse, dsvFormat, tsvParse } from "d3-dsv";
import { strFromU8, unzipSync } from "fflate";
import {
  assertShows,
  onLab,
  openLab,
  openTab,
  press,
  saved,
  TEXTBOOK,
  tick,
  type,
} from "./lab-helpers.mjs";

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

const save = async (page, name = "Save as CSV") =>
  new TextDecoder().decode(await saved(page, name));

test("the saved CSV has the reader's own numbers, whatever the lab's language", async (t) => {
  const columns = ["t (s)", "m1 (kg)", "v1x (m/s)", "v1y (m/s)", "v2x (m/s)", "v2y (m/s)"];
  const answer = ["0.44", "2", "1.16", "-2.88", "2.56", "1.92"];
  for (const [locale, lang, button, delimiter, mark] of [
    ["en-GB", "de", "Als CSV speichern", ",", "."],
    ["de-DE", "en", "Save as CSV", ";", ","],
  ]) {
    const page = await openLab(t, { scene: TEXTBOOK, lang, controls: ["collisions"] }, { locale });
    await onLab(page, (lab) => lab.seek(1));
    const rows = dsvFormat(delimiter).parse(await save(page, button));
    assert.deepEqual(
      rows.map((row) => columns.map((name) => row[name])),
      [answer.map((text) => text.replace(".", mark))],
    );
  }
});

test("the saved workbook holds numbers as numbers and labels as text", async (t) => {
  const bodies = [{ ...TEXTBOOK.bodies[0], label: "=1+1 <b>" }, TEXTBOOK.bodies[1]];
  const page = await openTable(t, { bodies }, 1);
  const sheet = strFromU8(
    unzipSync(await saved(page, "Save as spreadsheet"))["xl/worksheets/sheet1.xml"],
  );
  const cells = await page.evaluate((xml) => {
    const [, row] = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("row");
    return [...row.children].map((cell) =>
      cell.getAttribute("t") ? cell.textContent : Number(cell.textContent),
    );
  }, sheet);
  assert.deepEqual(cells.slice(0, 8), [1, 0.44, "=1+1 <b>", 2, 5, 0, 1.16, -2.88]);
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

test("light discs and neutrons keep their digits in every tab and export", async (t) => {
  for (const [mass, speed, radius, shownMass, energy] of [
    [0.0025, 0.5, 0.5, "0.0025", "0.000313"],
    [1.67e-27, 2.6e7, 1e-12, "1.67e−27", "5.645e−13"],
  ]) {
    const bodies = [
      { position: [0, 0], velocity: [speed, 0], radius, mass },
      { position: [3 * radius, 0], radius, mass: 0.0045 * (mass / 0.0025) },
    ];
    const page = await openLab(t, { bodies });
    await assertShows(page, energy);
    await openTab(page, "Solution");
    await assertShows(page, shownMass, energy);
    await press(page, "Next collision");
    await openTab(page, "Charts");
    await page.getByText("The charts as tables").click();
    await page.getByRole("cell", { name: energy }).first().waitFor();
    await openTab(page, "Collisions");
    assert.equal(Number(csvParse(await save(page))[0]["m1 (kg)"]), mass);
    await openTab(page, "Predict");
    await tick(page, "Hide the outcome");
    await assertShows(page, `${shownMass} kg`);
  }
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

test("a long run lists its latest 4,096 collisions and saves all, also after going back", async (t) => {
  const page = await openTable(t, SHUTTLE, 5000);
  await page.getByText("Only the latest 4096").waitFor();
  const numbers = async () => csvParse(await save(page)).map((row) => Number(row["No."]));
  const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
  assert.deepEqual(await numbers(), range(1, 5000));
  await type(page, "Time in seconds", "3");
  await page.getByRole("button", { name: "Show collision 3", exact: true }).waitFor();
  assert.deepEqual(await numbers(), range(1, 3));
});
