// Real measurements, through the page's own controls.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { carts, csvOf, rowsOf } from "../carts.mjs";
import { seeded } from "../random.mjs";
import { assertClose } from "../unit/close.mjs";
import { openPage, PAGE_URL, ROOT } from "./harness.mjs";
import { answer, begin, handIn, openShipped, pasteCodes, select } from "./homework-helpers.mjs";
import { field, onLab, openLab, openTab, press, saved, tick, type } from "./lab-helpers.mjs";

const fixture = (name) => readFileSync(new URL(`tests/fixtures/data/${name}`, ROOT), "utf8");
const sees = (page, text) => page.getByText(text).first().waitFor();
const unfold = (page, name) => page.locator("summary", { hasText: name }).click();

const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);

const paste = (place, text) =>
  place.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    target.dispatchEvent(
      new ClipboardEvent("paste", {
        clipboardData,
        bubbles: true,
        cancelable: true,
        composed: true,
      }),
    );
  }, text);

/** The numbers in the first row of a table that has this heading. */
async function numbersIn(page, name) {
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
  await row.first().waitFor();
  const cells = await row.first().getByRole("cell").allTextContents();
  return cells.map((text) => Number.parseFloat(text.replace("−", "-")));
}

async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test("a dropped file gives its impact, takes masses and a model, and is still there after a reload", async (t) => {
  const page = await openLab(t);
  await drop(page, { "run.csv": fixture("two-detectors.csv") });
  assertClose(await numbersIn(page, /^v ?1/), [0.7743, -0.224], 0.01);
  assertClose(await numbersIn(page, /^v ?2/), [-0.1328, 0.3607], 0.01);
  await sees(page, "The detector of 2 faces backwards, so");
  await type(page, "Mass of 1", "325.2 g");
  await type(page, "Mass of 2", "0,6578");
  await sees(page, "Momentum is kept");
  assert.match(`${await saved(page, "Save as CSV")}`, /^v1 \(m\/s\),0\.77\d+,0\.000\d+,-0\.22/m);
  await press(page, "Lay the model over it");
  await sees(page, /rms 0\.\d+ mm/);
  await unfold(page, "Columns");
  await unfold(page, "Windows and fit");
  await assertAccessible(page);
  await page.reload();
  await sees(page, "Momentum is kept");
  await openTab(page, "Table");
  assertClose(await onLab(page, ({ lab }) => lab.shown.read("v2x@impact")), 0.3607, 0.01);
});

test("the units, the windows and the detector's direction can be changed, and undone", async (t) => {
  const page = await openLab(t);
  await paste(page.locator("body"), fixture("tracker-commas.txt"));
  await sees(page, "metres and seconds are assumed");
  await unfold(page, "Columns");
  await select(page, "t: Unit", "ms");
  await sees(page, "The columns are read in ms");
  assertClose((await numbersIn(page, /^v ?1x/))[0], 576.5, 10);
  await drop(page, { "run.csv": fixture("two-detectors.csv") });
  await sees(page, "faces backwards, so");
  await unfold(page, "Windows and fit");
  await tick(page, "The detector of 2 faces backwards");
  await sees(page, "do not change together");
  await press(page, "Back to Carom’s choices");
  await type(page, "After, to", "1.05");
  await sees(page, "Each window needs at least 3 points");
  await page.keyboard.press("Control+z");
  await sees(page, "Measured at t = 0.946");
  const { x, y, width } = await page.locator("carom-tracks canvas").boundingBox();
  await page.mouse.move(x + 0.08 * width, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 0.3 * width, y + 50, { steps: 3 });
  await page.mouse.up();
  assertClose(Number(await field(page, "Before, from").inputValue()), 0.43, 0.1);
});

test("a file that cannot be read says why and changes nothing, and a lost track gives no ε", async (t) => {
  const page = await openLab(t);
  const before = await onLab(page, ({ setup }) => setup);
  await drop(page, { "notes.txt": "Bring your carts." });
  await sees(page, "Could not open notes.txt: it has no rows of numbers");
  assert.deepEqual(await onLab(page, ({ setup }) => setup), before);
  const rows = rowsOf(carts(), seeded(1)).map(([time, a, b]) => [
    time,
    a,
    time < 0.8 ? b : undefined,
  ]);
  await drop(page, { "lost.csv": csvOf(rows, "t,x <img src=x>,x B") });
  await sees(page, "Track B is lost at 0.767 s");
  assert.equal(await page.getByRole("rowheader", { name: "ε" }).count(), 0);
});

test("typed rows get a computed column, means, and a fit with its uncertainties", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Trials");
  for (const [row, [x, y]] of [
    [1, 1],
    [2, 3],
    [3, 2],
    [4, 5],
    [5, 4],
  ].entries()) {
    await press(page, "Type a row");
    await type(page, `x, row ${row + 1}`, `${x}`);
    await type(page, `y, row ${row + 1}`, `${y}`);
  }
  await sees(page, "0.8 ± 0.3");
  await sees(page, "0.6 ± 1.1");
  await unfold(page, "Columns, means and fit");
  await press(page, "Add a column");
  const formula = page.getByRole("textbox", { name: "Formula" }).last();
  for (const [text, outcome] of [
    ["1/z", "“1/z” cannot be worked out"],
    ["x²/2", "12.500"],
  ]) {
    await formula.fill(text);
    await formula.press("Enter");
    await sees(page, outcome);
  }
  await assertAccessible(page);
  await type(page, "x, row 2", "1");
  await tick(page, "Show the means of repeats");
  await sees(page, "2.0 ± 1.0");
});

test("a chart gives a slope and an area by keyboard, and photogates give their times", async (t) => {
  const bodies = [{ position: [-4, 0], velocity: [2, 0], radius: 0.5 }];
  const page = await openLab(t, {
    scene: { bodies },
    oneDimensional: true,
    view: { min: [-5, -1], max: [5, 1] },
  });
  await onLab(page, ({ lab }) => lab.playback.seek(10));
  await openTab(page, "Charts");
  await page.getByRole("button", { name: "Slope and area" }).first().press("Enter");
  assert.deepEqual([await numbersIn(page, "Slope"), await numbersIn(page, "Area")], [[2], [60]]);
  await page.getByRole("slider", { name: "Position (m): to" }).press("PageDown");
  await sees(page, "45.000 m·s");
  await openTab(page, "Ruler");
  await tick(page, "Photogates");
  assert.deepEqual(await numbersIn(page, "time in gate B"), [0.5]);
});

test("a student weighs the mystery cart from scattered trials, and the desk marks it", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#homework=scattered-mass`);
  await begin(page, "Ann");
  for (const [count, speed] of ["0.3", "0.4", "0.6", "0.8", "1", "1.2"].entries()) {
    await type(page, "Velocity u1", speed);
    await press(page, "Record trial");
    await page.getByRole("button", { name: `Delete trial ${count + 1}` }).waitFor();
  }
  const [slope] = await numbersIn(page, "Slope");
  const mass = Number(
    /mass ([\d.]+)/.exec(await page.locator("carom-question .text").first().textContent())[1],
  );
  await answer(page, 1, `${slope}`);
  await answer(page, 2, `${mass * (slope - 1)}`);
  const code = await handIn(page);
  const desk = await openShipped(t, "scattered-mass");
  await pasteCodes(desk, code);
  assert.deepEqual(
    (await numbersIn(desk, "Ann")).filter(Number.isFinite).slice(0, 4),
    [1, 2, 2, 5],
  );
});

test("a student's own files fill the table of our track, whose slope is marked", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#homework=our-track`);
  await begin(page, "Ann");
  await press(page, "Next");
  for (const speed of [0.5, 0.7, 0.9, 1.1]) {
    await paste(
      field(page, "Or paste it here"),
      csvOf(rowsOf(carts({ before: [speed, -0.1], time: speed }), seeded(2))),
    );
    await sees(page, new RegExp(`Measured at t = (${speed}0|${(speed - 0.01).toFixed(2)}9)`));
    await type(page, "Mass of 1", "0.3");
    await type(page, "Mass of 2", "0.7");
    await sees(page, /^Momentum (is kept|changes)/);
    await press(page, "Add to trials");
  }
  await answer(page, 0, "1.00");
  await sees(page, "Right.");
});

test("a teacher makes a question of a pasted table, and gives a reading a scatter", async (t) => {
  const page = await openLab(t);
  await paste(page.locator("body"), fixture("typed-in-a-sheet.csv"));
  await press(page, "Lay the model over it");
  await press(page, "Make a question");
  await unfold(page, "Instruments and data");
  await select(page, "As", "both");
  await type(page, "Photogates A", "30 cm");
  await unfold(page, "Sliders, readings and tools");
  await select(page, "Add a reading…", "gate-a1@now");
  await type(page, "Cart 1: time in gate A: scatter", "2 ms");
  await press(page, "Preview");
  await page.getByRole("cell", { name: "0.768", exact: true }).waitFor();
  await page.getByRole("button", { name: "Slope and area" }).waitFor();
  await sees(page, "Cart 1: time in gate A");
});
