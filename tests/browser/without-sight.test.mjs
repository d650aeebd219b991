// What a student can do with a keyboard, the accessibility tree and their ears.

import assert from "node:assert/strict";
import { test } from "node:test";
import { headOn, numbersIn } from "../homework-formulas.mjs";
import { eventually } from "./eventually.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import { answer, begin, openShipped } from "./homework-helpers.mjs";
import { field, openLab, press } from "./lab-helpers.mjs";

const MOST_PRESSES = 10;

/** Finds controls by their roles and names alone, and counts the keys that it presses. */
class Keyboard {
  presses = 0;

  constructor(page) {
    this.page = page;
  }

  async press(key) {
    this.presses += 1;
    await this.page.keyboard.press(key);
  }

  async tabTo(role, name) {
    const control = this.page.getByRole(role, { name, exact: true });
    await control.first().waitFor();
    for (let tabs = 0; !(await control.and(this.page.locator(":focus")).count()); tabs++) {
      assert.ok(tabs < 80, `Tab never reaches the ${role} "${name}"`);
      await this.press("Tab");
    }
  }

  async push(name) {
    await this.tabTo("button", name);
    await this.press("Enter");
  }

  async enter(name, text) {
    await this.tabTo("textbox", name);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }
}

const focusOn = (control) => control.and(control.page().locator(":focus")).waitFor();

const hears = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

test("a lesson is done by keyboard, and its first answer is near", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  const keys = new Keyboard(page);
  await keys.push("Skip to the answer");
  await keys.tabTo("textbox", "Your answer");
  assert.ok(keys.presses <= MOST_PRESSES, `${keys.presses} presses`);
  for (const role of ["banner", "main"]) assert.equal(await page.getByRole(role).count(), 1);

  const steps = [
    ["Passing it on", 1 * 2 + 3 * -0.5],
    ["A clean handover", 1],
    ["Restitution", 1 / 2.5],
    ["What is lost", 2.08 * (1 - 0.5 ** 2)],
  ];
  for (const [at, [title, answer]] of steps.entries()) {
    if (at) await keys.push("Next step");
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    await keys.enter("Your answer", `${answer}`);
    await hears(page, "Right");
  }
});

test("an assignment is done and handed in by keyboard, and its first answer is near", async (t) => {
  const teacher = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await press(teacher, "Make a question");
  await field(teacher, "Text of the step").fill("{m1} at {u1} meets {m2} at {u2}, elastically.");
  await press(teacher, "Hand out");
  const page = await openPage(t, await field(teacher, "Link").inputValue());
  const keys = new Keyboard(page);
  await keys.push("Skip to the answer");
  await keys.enter("Your name or id", "Ada");
  await keys.tabTo("textbox", "Your answer");
  assert.ok(keys.presses < MOST_PRESSES, `${keys.presses} presses, and one after the name`);

  const statement = await page.getByRole("paragraph").getByText("elastically").textContent();
  const [m1, u1, m2, u2] = numbersIn(statement);
  await keys.enter("Your answer", headOn(m1, m2, u1, u2, 1).v1.toFixed(3));
  await hears(page, "Right");
  for (const name of ["Next", "Hand in now"]) await keys.push(name);
  await focusOn(page.getByRole("status").filter({ hasText: "One step is left" }));
  assert.match(await field(page, "Your code").inputValue(), /^CAROM-.+-FIN$/);
});

test("the outcome is told once a slider has settled", async (t) => {
  const page = await openLab(t, { lesson: "head-on", parameters: { m2: 1 } });
  const keys = new Keyboard(page);
  await keys.tabTo("slider", "Restitution ε");
  await keys.press("Home");
  // Equal masses at 2 and −0.5 m/s go on together at the mean.
  const told = page.locator("carom-narrator [aria-live]");
  await told.getByText(/Disc 1 leaves at \(?0\.75.*Disc 2 leaves at \(?0\.75/).waitFor();
});

test("a slider tells nothing of an outcome that is still asked for", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await page.clock.install();
  const keys = new Keyboard(page);
  await keys.tabTo("slider", "Restitution ε");
  await keys.press("Home");
  await page.clock.runFor(2000);
  assert.doesNotMatch(await page.locator("carom-narrator [aria-live]").textContent(), /leaves/);
});

test("a body's tone follows its speed, and ends with the run", async (t) => {
  const parameters = { m1: 1, m2: 1, u1: 2, u2: 0, restitution: 1 };
  const page = await openLab(t, { lesson: "head-on", parameters });
  await page.evaluate(() => {
    window.tones = [];
    window.OscillatorNode = class extends OscillatorNode {
      pitches = [];
      constructor(...settings) {
        super(...settings);
        this.frequency.setTargetAtTime = (pitch) => this.pitches.push(pitch);
        this.onended = () => (this.hasEnded = true);
        window.tones.push(this);
      }
    };
  });
  await press(page, "Sound");
  await press(page, "Play");
  const heard = () =>
    page.evaluate(() =>
      window.tones
        .filter(({ pitches }) => pitches.length)
        .map(({ pitches, hasEnded }) => ({ pitches: [...new Set(pitches)], hasEnded })),
    );
  // Equal balls swap their speeds, and so their tones.
  await eventually(async () => {
    const [first, second] = await heard();
    assert.equal(first.pitches.length, 2);
    assert.ok(first.pitches[0] > 2 * first.pitches[1]);
    assert.deepEqual(second.pitches, first.pitches.toReversed());
  });
  await page.locator("carom-sim").evaluate((sim) => sim.pause());
  await eventually(async () => assert.ok((await heard()).every(({ hasEnded }) => hasEnded)));
});

test("the focus stays in a question through its last try, and through asking for the solution", async (t) => {
  const teacher = await openShipped(t, "line");
  await press(teacher, "Hand out");
  const page = await openPage(t, await field(teacher, "Link").inputValue());
  await begin(page, "Ada");
  for (const text of ["91", "92", "93"]) await answer(page, 0, text);
  await hears(page, "Not right. No tries are left.");
  const keys = new Keyboard(page);
  await keys.push("Show the solution");
  await focusOn(page.getByRole("button", { name: "Cancel" }));
  await keys.press("Enter");
  await focusOn(page.getByRole("button", { name: "Show the solution" }));
  await keys.press("Enter");
  await focusOn(page.getByRole("button", { name: "Cancel" }));
  await keys.press("Shift+Tab");
  await keys.press("Enter");
  await focusOn(page.getByRole("status").filter({ hasText: "Right answer" }));
});

test("the focus goes into the translator and back", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await field(page, "Your answer").fill("7");
  await page.getByText("Read as 7 kg·m/s").waitFor();
  const languages = page.getByRole("combobox", { name: "Language" });
  await languages.selectOption("Translate…");
  await focusOn(field(page, "Language tag, such as sw or pt-BR"));
  await new Keyboard(page).push("Close");
  await focusOn(languages);
});

test("a lesson's figure has a description, and its table has the rod", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=rod`);
  const description = await page
    .getByRole("application")
    .evaluate((canvas) => canvas.ariaDescribedByElements.map((each) => each.textContent).join(" "));
  assert.match(description, /Rod 2: .*upright; has a pivot/);
  const table = page.locator("carom-narrator");
  await table.getByRole("row", { name: /Length \(m\) Tilt \(°\) Pivot \(m\)$/ }).waitFor();
  await table.getByRole("row", { name: /^Rod 2 .* 1\.2 90\.0+ \(0\.0+, 0\.0+\)$/ }).waitFor();
});
