// Goes through the whole course as a student would, with the controls and the numbers on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/init.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { LESSONS } from "../../www/model/format/lessons.ts";
import { SOLUTIONS } from "./course-solutions.mjs";
import { eventually } from "./eventually.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import {
  assertShows,
  field,
  figureOf,
  onLab,
  openTab,
  press,
  saved,
  type,
} from "./lab-helpers.mjs";

/** Once the lab has caught up: the rows and lines of the results, and what its plots say. */
async function resultsIn(sim) {
  const { lab } = sim;
  for (let isBusy = true; isBusy; ) {
    const listening = new AbortController();
    isBusy = lab.playback.isSeeking;
    lab.events.on("change", () => (isBusy = true), listening.signal);
    // A long task can use up the first wait before the work that it has put off is due.
    for (const wait of [8, 8]) await new Promise((resolve) => setTimeout(resolve, wait));
    listening.abort();
  }
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      node,
      ...(node.shadowRoot ? inside(node.shadowRoot) : []),
    ]);
  const panel = inside(sim.shadowRoot).find(({ localName }) => localName === "carom-lesson");
  return inside(panel.shadowRoot)
    .filter((node) => node.matches("tr, p, [role=img]") && !node.closest(".callout"))
    .map((node) =>
      (node.ariaLabel ?? [...(node.cells ?? [node])].map((part) => part.textContent).join(" "))
        .replace(/\s+/g, " ")
        .trim(),
    );
}

const numbersIn = (text) =>
  (text.replaceAll("−", "-").match(/(?<![\w.])-?\d+(\.\d+)?(e-?\d+)?/g) ?? []).map(Number);

function studentAt(page) {
  // On a slow machine, a chart that is still being recorded can look idle for a moment.
  const line = (name) =>
    eventually(async () => {
      const lines = await onLab(page, resultsIn);
      const found = lines.findLast((text) => (name.test ? name.test(text) : text.startsWith(name)));
      assert.ok(found && !found.endsWith("–"), `${name} has no value in\n${lines.join("\n")}`);
      return found;
    });
  const student = {
    set: (slider, value) => type(page, slider, String(value)),
    async runTo(time) {
      await onLab(page, resultsIn);
      if (time) await type(page, "Time in seconds", String(time));
      else await page.getByRole("slider", { name: "Timeline" }).press("End");
    },
    row: async (name) => numbersIn(await line(name)),
    read: async (name) => (await student.row(name)).at(-1),
    async readAt(times, name) {
      const readings = [];
      for (const time of times)
        readings.push((await student.runTo(time)) ?? (await student.read(name)));
      return readings;
    },
  };
  return student;
}

const verdictOf = (page) => page.locator(".verdict").innerText();

/** All that a student can get from the lab just now: text, names for screen readers, and a saved figure. */
async function allThatIsSaid(page) {
  const said = [await page.locator("carom-bench").ariaSnapshot()];
  said.push(...(await page.getByRole("status").allInnerTexts()));
  said.push(await figureOf(page).evaluate((figure) => figure.ariaLabel));
  await press(page, "View");
  const drawing = `${await saved(page, "Save figure as SVG")}`.match(/<text.*?<\/text>/g) ?? [];
  said.push(
    ...drawing.map((text) => text.replace(/<.*?>/g, "")).filter((text) => /\d \D|=/.test(text)),
  );
  await press(page, "Close");
  return said.join("\n");
}

const isAbout = (value) => (shown) =>
  Math.abs(shown - value) <= Math.max(0.006 * Math.abs(value), value ? 0 : 0.02);

/** A step that can be measured starts at another case. Any other shows no result, wherever it has run to. */
async function assertHidden(page, student, question, key) {
  const [{ asks }] = question.parts;
  const atStart = await allThatIsSaid(page);
  await student.runTo();
  await onLab(page, resultsIn);
  const reading = await onLab(
    page,
    ({ lab }, name) => lab.shown.read(name) ?? lab.doc.parameters[name],
    liveName(asks ?? ""),
  );
  if (question.experiment === true)
    return assert.ok(!asks || !isAbout(key)(reading), `it starts at ${reading}`);
  assert.equal(reading, undefined);
  const fresh = numbersIn(await allThatIsSaid(page)).filter(
    (each) => !numbersIn(atStart).includes(each),
  );
  if (asks) assert.deepEqual(fresh.filter(isAbout(key)), [], "the run tells the answer");
  for (const tab of await page.getByRole("tab", { name: /^(Measure|Solve)$/ }).all()) {
    await tab.click();
    assert.doesNotMatch(await page.getByRole("tabpanel").ariaSnapshot(), /\d|Save/);
  }
  await openTab(page, "Lesson");
}

const liveName = (name) => name.replace(/@\d+$/, "@impact").replace(/@(finish|end)$/, "@now");

/** Sets each slider to the case that is asked about, and gives the numbers that the results then have. */
async function measured(page, student, values) {
  const boxes = page.locator("carom-task .sliders").getByRole("textbox");
  for (const [at, value] of values.entries()) {
    await boxes.nth(at).fill(`${value}`);
    await boxes.nth(at).press("Enter");
  }
  await student.runTo();
  return numbersIn((await onLab(page, resultsIn)).join("\n"));
}

/** What the screen must show for a number to be the answer: itself, or the goal that it meets. */
async function assertReached(page, student, { question, template, values }) {
  const [{ asks, tolerance, within }] = question.parts;
  const { solves } = template.quantity(asks) ?? {};
  const names = [...template.sliders.keys()];
  const [wanted] = solves ? [solves.value] : template.read(values, [asks]);
  const numbers = await measured(
    page,
    student,
    names.map((name) => values[name]),
  );
  // A mean over a gas depends on the moments at which it is looked at.
  const scatter = template.doc.scene.fills ? (within ?? (tolerance / 100) * wanted) : 0.005;
  const isShown = (each) => isAbout(wanted)(each) || Math.abs(each - wanted) < scatter;
  assert.ok(numbers.some(isShown), `${wanted} is not among ${numbers}`);
}

test("no step tells its answer beforehand, its controls reach it afterwards, and each leads to the next", async (t) => {
  await init();
  const page = await openPage(t, `${PAGE_URL}#lesson=${LESSONS[0].id}`);
  const student = studentAt(page);
  await onLab(page, (sim) => sim.ready);
  for (const { id } of LESSONS) {
    const attempt = new Attempt(shipped(id, "en"), "");
    for (const [index, question] of attempt.assignment.questions.entries()) {
      await t.test(`${id}/${index + 1}`, async () => {
        assert.deepEqual(await onLab(page, ({ setup }) => [setup.lesson, setup.step]), [
          id,
          index + 1,
        ]);
        const [{ asks, right }] = question.parts;
        const { template, values } = attempt.version(index);
        await assertHidden(page, student, question, values[asks]);
        if (asks) await type(page, "Your answer", values[asks].toPrecision(4));
        else {
          await page.getByRole("radio").nth(right).check();
          await press(page, "Check");
        }
        assert.match(await verdictOf(page), /^Right\./);
        if (asks) return assertReached(page, student, { question, template, values });
        const found = await SOLUTIONS[`${id}/${index + 1}`](student);
        assert.equal(question.parts[0].options[right].replaceAll("_", ""), found);
      });
      await openTab(page, "Lesson");
      await page.locator(".onward").click();
    }
  }
  await page.getByRole("button", { name: /Chaos ✓ 3\/3/ }).waitFor();
});

test("on a phone, a wrong answer is marked, the reason can be asked for, and a reload keeps both", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on/2`, {
    viewport: { width: 390, height: 664 },
  });
  await field(page, "Your answer").fill("2");
  await press(page, "Check");
  assert.match(await verdictOf(page), /^Not yet/);
  await page.getByText("Show the answer").click();
  assert.match(await verdictOf(page), /1\skg\. Only an equal mass/);
  await type(page, "Your answer", "-1");
  assert.match(await verdictOf(page), /check the sign/);
  await type(page, "Your answer", "5 bananas");
  assert.match(await verdictOf(page), /^“bananas” is no unit/);
  await type(page, "Your answer", "1000 g");
  const { y, height } = await page.locator(".verdict").boundingBox();
  assert.ok(y + height <= 664, "the reply is in view");
  await press(page, "Next step");
  await page.getByRole("heading", { name: "Restitution" }).waitFor();
  await page.reload();
  await press(page, "Step 2 of 4. Right.");
  assert.match(await verdictOf(page), /^Right\./);
  assert.equal(await page.getByRole("tabpanel").getByRole("slider").count(), 1);
  await press(page, "Explore");
  await assertShows(page, "Restitution ε", "Mass m1", "More");
  await press(page, "Lessons");
  await page.goto(`${PAGE_URL}#lesson=stacked-drop/1`);
  await type(page, "Your answer", "9h");
  assert.match(await verdictOf(page), /^Right\./);
});
