// Steps that the tests of sharing and embedding have in common. `place` is a page or a frame.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openTab } from "./lab-helpers.mjs";

export const lab = (place) => place.locator("carom-sim").first();

/** Waits until the element is defined and has a scene, then returns its set-up. */
export function setupOf(place) {
  return lab(place).evaluate(async (element) => {
    await customElements.whenDefined("carom-sim");
    await element.ready;
    return element.setup;
  });
}

export function load(place, setup) {
  return lab(place).evaluate((element, setup) => element.load(setup), setup);
}

/** Moves the slider for ε down by one step, and returns the set-up once that has changed. */
export async function nudgeSlider(place, name = "Restitution") {
  await lab(place).evaluate((element) => {
    window.changed = new Promise((resolve) => element.addEventListener("change", () => resolve()));
  });
  await place.getByRole("slider", { name }).first().press("ArrowLeft");
  await lab(place).evaluate(() => window.changed);
  return setupOf(place);
}

/** x, y, vx, vy and radius of every body at `time`. */
export function frameAt(place, time) {
  return lab(place).evaluate(async (element, time) => {
    await element.seek(time);
    return [...element.lab.shown.frame];
  }, time);
}

/** Stops the page's timers, so that whatever comes next is too soon for them. */
export function holdTimers(place) {
  return lab(place).evaluate(() => {
    window.setTimeout = () => 1e9;
  });
}

export function sees(place, text) {
  return place.getByText(text).filter({ visible: true }).first().waitFor();
}

/** The velocities after the worked example's impact, which only a running engine can give. */
export async function seesWorkedExample(place) {
  await sees(place, "(−0.400, 0.019)");
  await sees(place, "(0.420, 2.275)");
}

export function openShareTab(place) {
  return openTab(place, "Share");
}

/** The link or a snippet, once the Share panel has made it. */
export async function shared(place, label) {
  await place.getByRole("button", { name: `Copy: ${label}`, disabled: false }).waitFor();
  return place.getByRole("textbox", { name: label }).inputValue();
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Presses a button of the Share panel and returns the URL of the file that it saves. */
export async function saveWith(t, page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  const path = join(scratchFolder(t), download.suggestedFilename());
  await download.saveAs(path);
  return pathToFileURL(path);
}
