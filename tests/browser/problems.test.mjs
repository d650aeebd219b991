// Worded problems, through the controls.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { TEXTBOOK } from "../textbook.mjs";
import { problemOf } from "../worded.mjs";
import { eventually } from "./eventually.mjs";
import { openPage } from "./harness.mjs";
import { onLab, openLab, openTab, press, tick } from "./lab-helpers.mjs";

const box = (page, name) => page.locator(`carom-problem input[name="${name}"]`);
const choose = (name, label) => (page) =>
  page.getByRole("combobox", { name, exact: true }).last().selectOption({ label });
const stick = choose("Outcome", "They stick together");
const then = (label) => choose("Then…", label);
const another = (label) => choose("Another quantity…", label);

async function fill(page, givens) {
  for (const [name, text] of Object.entries(givens)) {
    await box(page, name).fill(text);
    await page.keyboard.press("Tab");
  }
}

/** As the box shows it, with any ? taken out. */
async function found(page, name) {
  const text = (await box(page, name).getAttribute("placeholder")) ?? "";
  return Number(text.split(/[=≈]/).at(-1).replaceAll("−", "-") || Number.NaN);
}

/** The kind to start from, the further actions, the givens, and answers that are published or worked here. */
const PROBLEMS = {
  "CP8.23": [
    "Impact on a line",
    [stick],
    { m1: "150 000", u1: "0.300", m2: "110 000", u2: "−0.120" },
    { V: 0.122 },
  ],
  "CP8.45": [
    "Impact in a plane",
    [],
    { m1: "m", m2: "m", u1: "6.00", u2: "0", e: "1", v1angle: "30" },
    { v2: 3, v2angle: -60 },
  ],
  "CP8.31": [
    "Wall",
    [another("Kinetic energy lost, Q")],
    { m1: "0.240", u1: "3.00", v1: "-2.40", t: "0.0150" },
    { F: 86.4, Q: 0.389 },
  ],
  "CP8.37": [
    "Explosion",
    [],
    { U: "0", m1: "1500", m2: "4800", E: "5 kJ" },
    { v1: -2.25, v2: 0.704 },
  ],
  "UP9.103": [
    "Explosion",
    [(page) => tick(page, "In a plane"), choose("Number of pieces", "3 pieces")],
    {
      U: "0",
      m1: "70",
      v1: "1.2",
      v1angle: "east",
      m2: "80",
      v2: "1.4",
      v2angle: "south-east",
      m3: "55",
    },
    { v3: Math.hypot(84 + 112 * Math.SQRT1_2, 112 * Math.SQRT1_2) / 55 },
  ],
  "CP8.15": [
    "Push or stop",
    [],
    { m1: "1.00×10^7", u1: "0.750", v1: "0", d: "6.00 m" },
    { F: 4.69e5 },
  ],
  "CP8.AP3": [
    "Push or stop",
    [choose("Before that…", "Body 1 falls")],
    { m1: "1.0", "h1-0": "1.5", v1: "0", t: "0.045" },
    { F: 120.5 },
  ],
  "CP8.AP16": [
    "Pendulum",
    [],
    { m1: "40", u1: "5.0", m2: "120", u2: "0" },
    { V: 1.25, "h12-b": 1.25 ** 2 / 19.62 },
  ],
  "CP8.52": [
    "Explosion",
    [then("All coast for a time")],
    { U: "0", m1: "90.0", m2: "0.150", v2: "45.0", "s2-b": "15.0" },
    { "s1-b": -0.025 },
  ],
  "CP10.43": [
    "Rod or roundabout",
    [],
    { m1: "50.0 g", u1: "30.0", m2: "2.00", l: "1.20", r: "0.100" },
    { spin: 0.156 },
  ],
  "UP11.61": [
    "Rod or roundabout",
    [choose("What is struck", "2 is a disc, pivoted at its centre")],
    { m1: "50", u1: "4.0", I: "300", R: "2.0" },
    { spin: 0.8 },
  ],
  "a spring": [
    "Spring",
    [],
    { m1: "20 g", u1: "300", m2: "2.98", u2: "0", "k12-b": "1.2 kN/m" },
    { "x12-b": 0.1 },
  ],
};

test("problems of every kind are entered with at most five actions beyond their givens", async (t) => {
  const page = await openLab(t);
  for (const [id, [kind, actions, givens, answers]] of Object.entries(PROBLEMS)) {
    const all = [
      () => press(page, "Lessons"),
      () => page.getByRole("button", { name: kind, exact: true }).first().click(),
      ...actions,
    ];
    assert.ok(all.length <= 5);
    for (const action of all) await action(page);
    await fill(page, givens);
    for (const [name, answer] of Object.entries(answers))
      await eventually(async () => {
        const value = await found(page, name);
        assert.ok(Math.abs(value / answer - 1) < 0.004, `${id}: ${name} is ${value}`);
      });
  }
});

async function openSpheres(t, options) {
  const page = await openLab(t, undefined, options);
  await press(page, "Lessons");
  await press(page, "Impact on a line");
  await fill(page, { m1: "m", u1: "u", m2: "2m", u2: "0", e: "2/3" });
  await then("Body 2 hits a wall")(page);
  await fill(page, { "e-b": "1/2" });
  await press(page, "Add it");
  await page.getByPlaceholder("−8u/27").waitFor();
  return page;
}

test("a chain in letters is followed, outlasts a reload, and is copied, saved and printed", async (t) => {
  const page = await openSpheres(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.reload();
  await page.getByPlaceholder("−5u/27").waitFor();
  await press(page, "Show the working");
  const take = choose("Copy, print or save…", "Copy as text");
  const copied = (text) =>
    eventually(async () =>
      assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(text)),
    );
  await take(page);
  await copied("v_2c − v_1c = 2/3 (−u/9 − (−5u/18))");
  await choose("Copy, print or save…", "Copy as LaTeX")(page);
  await copied("-\\frac{8u}{27}");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose("Copy, print or save…", "Save with figures")(page),
  ]);
  const file = await openPage(t);
  await file.setContent(await readFile(await download.path(), "utf8"));
  const pictures = await file
    .locator("img")
    .evaluateAll((all) => all.map(({ alt, naturalWidth, src }) => [alt, naturalWidth > 0, src]));
  assert.deepEqual(
    pictures.map((each) => each.slice(0, 2)),
    [
      ["Before", true],
      ["After", true],
    ],
  );
  assert.notEqual(pictures[0][2], pictures[1][2]);
  await file.getByText("Why it happens").last().waitFor();

  await page.addInitScript(
    () => (window.print = () => (parent.printed = document.body.textContent)),
  );
  await choose("Copy, print or save…", "Print")(page);
  await page.waitForFunction(() => window.printed?.includes("Momentum is conserved"));
});

test("a problem in letters becomes a question, which takes an answer in letters", async (t) => {
  const page = await openSpheres(t);
  await fill(page, { "v1-c": "?" });
  await eventually(async () =>
    assert.equal(await onLab(page, ({ lab }) => lab.doc.worded.events[2].givens?.v1), "?"),
  );
  await press(page, "Make a question");
  await page.getByText("Preview", { exact: true }).click();
  await page.getByText("Body 2 hits a wall").first().waitFor();
  const answer = page.getByRole("textbox", { name: "Your answer" });
  await answer.fill("-8/27 u");
  await page.getByText("Read as −8/27 u").waitFor();
  await answer.press("Enter");
  await page.getByText("Right", { exact: false }).first().waitFor();
  await page.getByText("Solve these together").last().waitFor();
});

test("a box says why it cannot be read, in the reader's numbers, and two solutions can be picked", async (t) => {
  const worded = problemOf("line", { m1: "1", u1: "4", u2: "0", e: "1", Kafter2: "6.0" });
  const page = await openLab(t, { worded, lang: "de" }, { locale: "de-DE" });
  assert.equal(await box(page, "Kafter2").inputValue(), "6,0");
  const first = await box(page, "m2").getAttribute("placeholder");
  await press(page, "Lösung 2");
  await eventually(async () =>
    assert.deepEqual([first, await box(page, "m2").getAttribute("placeholder")].sort(), [
      "0,3333",
      "3",
    ]),
  );
  await fill(page, { m1: "1.500" });
  await page.getByRole("alert").filter({ hasText: "1,5" }).waitFor();
  assert.equal(await box(page, "m1").inputValue(), "1.500");
});

test("a scene that is edited by hand keeps its problem, and can show it again", async (t) => {
  const [, start, givens] = TEXTBOOK.find(([id]) => id === "CP8.30");
  const page = await openLab(t, { worded: problemOf(start, givens) });
  await openTab(page, "Edit");
  await press(page, "Add disc");
  await openTab(page, "Problem");
  assert.equal(await box(page, "m1").inputValue(), "0.150");
  await press(page, "Show the problem");
  await eventually(async () =>
    assert.equal(await onLab(page, ({ lab }) => lab.doc.scene.bodies.length), 2),
  );
});
