// Works the Edit tab by the names of its controls.
import { onLab, openLab, pickLesson, type } from "./lab-helpers.mjs";

export const choose = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });
export const more = (page, name) => page.getByLabel(`More of ${name}`, { exact: true }).click();
export const seek = (page, time) => onLab(page, ({ lab }, time) => lab.playback.seek(time), time);

export async function typeAll(page, owner, entries) {
  for (const [name, text] of Object.entries(entries)) await type(page, `${owner} ${name}`, text);
}

export async function newScene(t, options) {
  const page = await openLab(t, undefined, options);
  await pickLesson(page, "Build a scene");
  await page.getByText("More things to add").click();
  return page;
}

/** The first number in the row with this heading. */
export async function reading(page, name) {
  const row = page
    .getByRole("tabpanel")
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name }) });
  return Number.parseFloat((await row.getByRole("cell").first().innerText()).replace("−", "-"));
}
