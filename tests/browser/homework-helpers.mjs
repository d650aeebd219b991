// Steps that the tests of homework have in common. `place` is a page or a frame.
import { openPage, PAGE_URL } from "./harness.mjs";
import { field, press, tick } from "./lab-helpers.mjs";

export const select = (place, name, value) =>
  place.getByRole("combobox", { name, exact: true }).last().selectOption(value);

export const statementOf = (place) => place.locator("carom-question .text").first().textContent();

export const answerBox = (place, part) =>
  place.locator("carom-question .part").nth(part).getByRole("textbox");

export async function begin(place, name, isKept = false) {
  await field(place, "Your name or id").fill(name);
  if (isKept) await tick(place, "This is my own computer: keep my work on it");
  await press(place, "Start");
}

export async function answer(place, part, text) {
  await answerBox(place, part).fill(text);
  await answerBox(place, part).press("Enter");
}

export async function handIn(place) {
  await press(place, "Hand in");
  await press(place, "Hand in now");
  return field(place, "Your code").inputValue();
}

export async function openShipped(t, name, options) {
  const page = await openPage(t, `${PAGE_URL}#homework=desk`, options);
  await select(page, "New…", name);
  return page;
}

export async function pasteCodes(page, text) {
  await press(page, "Marks");
  await field(page, "Paste codes, or whole mails with codes in them, or drop files here").fill(
    text,
  );
  await press(page, "Mark");
}
