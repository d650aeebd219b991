// Works the lab as a person would: by the names of its controls, and by places in the figure.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Camera } from "../../www/drawing/camera.ts";
import { openPage, PAGE_URL } from "./harness.mjs";

/** dist/index.html from disk, on its first screen or with a set-up loaded. */
export async function openLab(t, setup, options) {
  const page = await openPage(t, PAGE_URL, options);
  await onLab(page, (lab) => lab.ready);
  if (setup) await onLab(page, (lab, setup) => lab.load(setup), setup);
  return page;
}

export const onLab = (page, action, argument) =>
  page.locator("carom-sim").evaluate(action, argument);
export const bodiesOf = (page) =>
  onLab(page, ({ lab: { shown } }) =>
    [...shown.masses].map((mass, id) => {
      const [x, y, vx, vy, radius] = shown.frame.slice(5 * id);
      return { position: [x, y], velocity: [vx, vy], radius, mass };
    }),
  );
export const figureOf = (page) => page.getByRole("application");
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const TABS = {
  Measure: ["Table", "Crowd", "Trials", "Charts", "Force", "Collisions", "Ruler", "Data"],
  Solve: ["Solution", "Predict", "Backwards"],
};

/** Opens a panel by its name, through the tab or the button that leads to it. */
export async function openTab(page, name) {
  const tab = (name) => page.getByRole("tab", { name, exact: true });
  const panel = page.getByRole("tabpanel", { name, exact: true });
  await page.getByRole("tabpanel").waitFor();
  if (await panel.count()) return;
  if (name === "View" || name === "Share") return press(page, name);
  const close = page.getByRole("button", { name: "Close", exact: true });
  if (await close.count()) await close.click();
  const group = Object.keys(TABS).find((group) => TABS[group].includes(name));
  if (group) await tab(group).click();
  if (!(await panel.count())) await tab(name).click();
}

/** The names of all the panels that there are. */
export function panelsOf(page) {
  return onLab(page, ({ lab: { panels, words, doc } }) =>
    panels.map((name) =>
      words.translate(
        {
          lesson: doc.worded ? "tab.problem" : doc.lesson ? "tab.lesson" : "tab.scene",
          crowd: "tab.crowd",
        }[name] ?? `control.${name}`,
      ),
    ),
  );
}

/** Opens all the folded sections that are in sight. */
export async function unfold(place) {
  await place.locator("details").first().waitFor();
  await place.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
}

export async function unfoldTransport(place) {
  const more = place.getByRole("button", { name: "More play buttons" });
  await more.waitFor();
  if ((await more.getAttribute("aria-expanded")) !== "true") await more.click();
}

export const tick = (page, name) => page.getByRole("checkbox", { name, exact: true }).click();

export async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

export const textIn = (page, name) => field(page, name).inputValue();

export async function pickLesson(page, title) {
  await press(page, "Lessons");
  await page.getByRole("button", { name: title }).click();
}

/** The bytes of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path());
}

export async function openFile(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open scene…"),
  ]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
}

export async function assertShows(page, ...texts) {
  const shown = (await page.getByRole("tabpanel").ariaSnapshot())
    .replaceAll("\u00a0", " ")
    .replace(/\b([uvm]) (\d)/g, "$1$2");
  for (const text of texts) assert.ok(shown.includes(text), `"${text}" is not in\n${shown}`);
}

/** Where a point of the scene is on the screen. */
export async function screenPoint(page, point) {
  const { x, y, width, height } = await figureOf(page).boundingBox();
  const { view, size, margins } = await onLab(
    page,
    ({ lab: { view, overlays, words, focus } }) => ({
      view,
      size: focus.figureSize,
      margins: words.isOnLine ? "none" : overlays.includes("grid") ? "axes" : "legend",
    }),
  );
  const pixel = new Camera(size, view, margins).toPixels(point);
  return [x + (pixel[0] * width) / size[0], y + (pixel[1] * height) / size[1]];
}

export async function drag(page, from, to) {
  const [start, end] = [await screenPoint(page, from), await screenPoint(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 5 });
  await page.mouse.up();
}

/** The colour that the figure has at a point of the scene, as `#rrggbb`. */
export async function colourAt(page, point) {
  return figureOf(page).evaluate(
    (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext("2d")
        .getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1);
      return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
    },
    await screenPoint(page, point),
  );
}

export const untilPaused = (page) =>
  page.waitForFunction(() => !document.querySelector("carom-sim").playing);

/** Replaces the browser's frames with ones that `runFrames` hands out, at any rate. */
export function takeOverFrames(page) {
  return page.evaluate(() => {
    const waiting = new Map();
    let [lastId, now] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.runFrames = (count, milliseconds) => {
      for (let frame = 0; frame < count; frame++) {
        now += milliseconds;
        const callbacks = [...waiting.values()];
        waiting.clear();
        for (const callback of callbacks) callback(now);
      }
    };
  });
}

export const runFrames = (page, count, milliseconds) =>
  page.evaluate(
    ([count, milliseconds]) => window.runFrames(count, milliseconds),
    [count, milliseconds],
  );

export { TEXTBOOK } from "../worked-example.mjs";

export function gas(count) {
  const side = Math.sqrt(count);
  return {
    box: { min: [0, 0], max: [side, side] },
    bodies: [],
    fills: [{ count, radius: 0.2, temperature: 1 }],
  };
}
