// Goes through the whole course as a student would, with the controls and the numbers on screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../www/model/models/index.ts";
import { SOLUTIONS } from "./course-solutions.mjs";
import { eventually } from "./eventually.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import { assertShows, field, onLab, press, type } from "./lab-helpers.mjs";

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
    press: (name) => press(page, name),
    async runTo(time) {
      await onLab(page, resultsIn);
      if (time) await type(page, "Time in seconds", String(time));
      else await page.getByRole("slider", { name: "Timeline" }).press("End");
    },
    row: async (name) => numbersIn(await line(name)),
    plot: async (name) => numbersIn(await line(new RegExp(`^${name}.*:`))),
    read: async (name) => (await student.row(name)).at(-1),
    shows: async (text) => (await onLab(page, resultsIn)).some((line) => line.startsWith(text)),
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

test("each step's answer can be had from the screen, and each step and lesson leads to the next", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=${LESSONS[0].id}`);
  const student = studentAt(page);
  await onLab(page, (sim) => sim.ready);
  for (const { id, steps } of LESSONS) {
    for (const index of steps.keys()) {
      await t.test(`${id}/${index + 1}`, async () => {
        assert.deepEqual(await onLab(page, ({ setup }) => [setup.lesson, setup.step]), [
          id,
          index + 1,
        ]);
        const answer = await SOLUTIONS[id][index](student);
        if (typeof answer === "number") await type(page, "Your answer", String(answer));
        else await press(page, String(answer));
        assert.match(await verdictOf(page), /^Right\./, `the screen gave ${answer}`);
      });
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
  assert.match(await verdictOf(page), /^Not yet.*Show the answer$/s);
  await page.getByText("Show the answer").click();
  assert.match(await verdictOf(page), /1 kg\. Only an equal mass/);
  await type(page, "Your answer", "-1");
  assert.match(await verdictOf(page), /^The size is right/);
  await type(page, "Your answer", "5 bananas");
  assert.equal(await verdictOf(page), "");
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
