import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { MODELS } from "../../www/model/models/index.ts";
import { openHost } from "./harness.mjs";
import {
  assertShows,
  figureOf,
  gas,
  onLab,
  openLab,
  openTab,
  panelsOf,
  press,
  TEXTBOOK,
  tick,
  type,
} from "./lab-helpers.mjs";

const EVERY_LESSON = Object.entries(MODELS).flatMap(([id, variants]) =>
  variants.map((variant) => ({ lesson: id, variant: variant.id })),
);

async function assertAccessible(page, place) {
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${place}: ${id} at ${nodes[0].html}`),
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any tab or lesson, in the ${colorScheme} theme`, async (t) => {
    const page = await openLab(t, undefined, { colorScheme });
    await page.evaluate(axe.source);
    await assertAccessible(page, "the first screen");
    await onLab(page, (lab) => lab.load({ lesson: "billiards", parameters: {} }));
    await press(page, "Record trial");
    for (const name of await panelsOf(page)) {
      await openTab(page, name);
      await assertAccessible(page, name);
    }
    for (const [name, back] of [
      ["Lessons", "Lessons"],
      ["Present", "Stop presenting"],
    ]) {
      await press(page, name);
      await assertAccessible(page, name);
      await press(page, back);
    }
    await openTab(page, "Predict");
    await tick(page, "Hide the outcome");
    await type(page, "Prediction v1x", "fast");
    await assertAccessible(page, "predicting");
    await press(page, "Reveal");
    await assertAccessible(page, "revealed");
    await openTab(page, "Lesson");
    for (const setup of EVERY_LESSON) {
      await onLab(page, (lab, setup) => lab.load(setup), setup);
      await assertAccessible(page, setup.lesson);
    }
  });
}

test("nothing is wider than a phone, in any tab, lesson or language", async (t) => {
  const page = await openLab(t, undefined, { viewport: { width: 360, height: 740 } });
  const assertFits = async (place) =>
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, place);
  for (const lang of ["en", "es", "de", "fr", "ar"]) {
    for (const setup of [...EVERY_LESSON, {}]) {
      await onLab(page, (lab, setup) => lab.load(setup), { ...setup, lang });
      await assertFits(`${lang} ${setup.lesson}`);
    }
    for (const panel of (await onLab(page, ({ lab }) => lab.panels)).reverse()) {
      await onLab(page, ({ lab }, panel) => lab.focus.openPanel(panel), panel);
      await assertFits(`${lang} ${panel}`);
    }
  }
});

test("a screen reader gets the scene as a table, and a sentence for a collision", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  const table = page.getByRole("table", { name: "The scene at 0.000 s" });
  assert.match(await table.ariaSnapshot(), /Disc 2 \(3\.000, 0\.600\) \(0\.000, 0\.000\) 0\.5 3/);
  await press(page, "Next collision");
  assert.equal(
    await page.locator("carom-narrator [aria-live]").textContent(),
    "At 0.44 s, Disc 1 hits Disc 2. Disc 1 leaves at (1.16, −2.88) m/s. Disc 2 leaves at (2.56, 1.92) m/s.",
  );
});

test("a gas's collisions are counted aloud, not told one by one", async (t) => {
  const page = await openLab(t, gas(400));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.locator("carom-narrator [aria-live]").evaluate((region) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(region.textContent)).observe(region, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await onLab(page, (lab) => lab.play());
  for (let second = 0; second < 9; second++) await page.clock.fastForward(1000);
  const spoken = await page.evaluate(() => window.spoken);
  assert.equal(spoken.length, 2);
  assert.match(spoken[1], /^\d{2,} collisions\. The last: At /);
});

test("a German reader gets German, with commas, marked as model-translated", async (t) => {
  const page = await openLab(t, undefined, { locale: "de-AT" });
  await assertShows(page, "v1 = (−0,400; 0,019)", "Stoßzahl");
  await page.getByText("Von einem Sprachmodell").waitFor();
  await page.getByRole("combobox", { name: "Sprache" }).selectOption("es");
  await assertShows(page, "Restitución");
});

test("with reduced motion, autoplay waits for the reader", async (t) => {
  for (const [reducedMotion, playing] of [
    ["reduce", false],
    ["no-preference", true],
  ]) {
    const page = await openHost(
      t,
      `<carom-sim autoplay scene='${JSON.stringify(TEXTBOOK)}'></carom-sim>`,
      { reducedMotion },
    );
    assert.equal(await onLab(page, (lab) => lab.ready.then(() => lab.playing)), playing);
  }
});

test("the tabs work by arrow keys", async (t) => {
  const page = await openLab(t);
  await page.getByRole("tab", { name: "Lesson" }).focus();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.getByRole("tab", { selected: true }).allInnerTexts(), [
    "Measure",
    "Table",
  ]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Edit");
});

test("on a phone the figure stays in sight, and never hides the control with the focus", async (t) => {
  const page = await openLab(t, undefined, { viewport: { width: 360, height: 740 } });
  await openTab(page, "Solution");
  const steps = await page.getByRole("tabpanel").getByRole("listitem").all();
  for (const step of steps.reverse()) {
    await step.focus();
    const [figure, box] = [await figureOf(page).boundingBox(), await step.boundingBox()];
    assert.ok(figure.y >= 0, `the figure is at ${figure.y}`);
    assert.ok(box.y >= figure.y + figure.height - 1, `the step is at ${box.y}`);
  }
});

test("in German at 360 px, a lesson opens at its top, with whole words and columns", async (t) => {
  const page = await openLab(t, { lang: "de" }, { viewport: { width: 360, height: 640 } });
  for (const title of ["Ballistisches Pendel", "Zentraler Stoß"]) {
    await press(page, "Lektionen");
    await page.getByRole("button", { name: title }).click();
    const lines = await page.getByRole("heading", { name: title }).evaluate((heading) => {
      const text = [...heading.childNodes].find(
        ({ nodeName, data }) => nodeName === "#text" && data,
      );
      const word = new Range();
      word.setStart(text, 0);
      word.setEnd(text, text.data.indexOf(" "));
      return word.getClientRects().length;
    });
    assert.deepEqual([lines, await page.evaluate(() => scrollY)], [1, 0], title);
  }
  const table = page.locator(".scrolls:has(.sides)");
  assert.equal(await table.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
});
