// Answer boxes, the question editor and printed sheets, through the controls alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { numbersIn } from "../homework-formulas.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import { field, openLab, openTab, press, tick, unfold } from "./lab-helpers.mjs";

const select = (page, name, value) =>
  page.getByRole("combobox", { name, exact: true }).selectOption(value);

async function openShipped(t, name) {
  const page = await openPage(t, `${PAGE_URL}#homework=desk`);
  await select(page, "New…", name);
  return page;
}

test("the lab's answer boxes show how they read a text before it is entered", async (t) => {
  const page = await openLab(t, { lesson: "sticking", step: 1 });
  await field(page, "Your answer").fill("4.5×10-2");
  await page.getByText("Read as 0.045 m/s").waitFor();
  await field(page, "Your answer").fill("2·5");
  await press(page, "Check");
  await page.getByRole("status").getByText("could mean 2.5 or 2×5").waitFor();

  const predicting = await openLab(t, { lesson: "head-on", parameters: {} });
  await openTab(predicting, "Predict");
  await tick(predicting, "Hide the outcome");
  await predicting.locator("carom-predict").getByRole("textbox").first().fill("-36 km/hr");
  await predicting.getByText("Read as −10 m/s").waitFor();
});

test("the tick stays with the right option, and a double click deletes only one", async (t) => {
  const page = await openShipped(t, "line");
  const options = () =>
    page
      .locator("input.option")
      .evaluateAll((boxes) =>
        boxes.map((box) => (box.previousElementSibling.checked ? "✓" : "") + box.value.slice(0, 4)),
      );
  for (const text of ["Heat", "None"]) {
    await press(page, "Add an option");
    await page.locator("input.option").last().fill(text);
  }
  await press(page, "Move Option 2 up");
  assert.deepEqual(await options(), ["✓Mome", "Kine", "Both", "Heat", "None"]);
  await press(page, "Move Option 2 up");
  assert.deepEqual(await options(), ["Kine", "✓Mome", "Both", "Heat", "None"]);
  await page.getByRole("button", { name: "before deleting Option 2" }).click({ force: true });
  await page.getByRole("button", { name: "Delete Option 3" }).dblclick();
  await press(page, "Delete Option 1");
  assert.deepEqual(await options(), ["✓Mome", "Heat", "None"]);
});

test("one press says that the text states what the warnings miss", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await press(page, "Make a question");
  await unfold(page);
  for (const name of ["u1", "u2"]) await select(page, `${name}: what students are told`, "unsaid");
  await page.getByText("which students are not given").waitFor();
  await press(page, "My text states these");
  await page.getByText("which students are not given").waitFor({ state: "detached" });
  const role = page.getByRole("combobox", { name: "u2: what students are told" });
  assert.equal(await role.inputValue(), "stated");
});

test("The mystery mass can be answered from its printed sheet", async (t) => {
  const page = await openShipped(t, "mystery");
  await page.evaluate("window.print = () => {}");
  await press(page, "Hand out");
  await field(page, "Names, one on each line, or a number of versions").fill("1");
  await press(page, "Print, with the answer key");
  const sheet = page.getByRole("article").first();
  await sheet.getByRole("heading", { name: "Question 1 (Version 1)" }).waitFor();
  await sheet.getByText("Name:").waitFor();
  assert.doesNotMatch(await sheet.innerText(), /Run the experiment/);
  const section = sheet.locator("section").first();
  assert.match(await section.locator(".blank").innerText(), /^m2\s=\s+kg$/);
  const velocities = async (name) =>
    numbersIn(
      (await section.getByRole("row", { name }).locator("td:last-child").allTextContents()).join(
        " ",
      ),
    );
  const [[u1, u2], [v1, v2]] = [
    await velocities("Before impact"),
    await velocities("After impact"),
  ];
  const [m1] = numbersIn(await section.locator(".text").first().textContent());
  const key = await page
    .getByRole("row", { name: "Version 1" })
    .getByRole("cell")
    .first()
    .textContent();
  assert.ok(Math.abs((m1 * (u1 - v1)) / (v2 - u2) / Number.parseFloat(key) - 1) < 0.002, key);
});
