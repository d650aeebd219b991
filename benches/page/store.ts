// The command behind `./build.sh bench store`: the longest task while a large store is used.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { fullStore } from "./full-store.ts";

const [SCENES = 500, HAND_INS = 2000] = process.argv.slice(2).map(Number);
const LONGEST_TASK_MS = 100;
/** The browser reports only tasks that take so long. */
const LONG_TASK_MS = 50;
/** For what an action leaves to be done later, such as a write. */
const AFTERMATH_MS = 600;

const file = Buffer.from(await (await fullStore(SCENES, HAND_INS)).arrayBuffer());
const path = "build/full-store.json";
writeFileSync(path, file);
const server = createServer(sirv("dist", { dev: true })).listen(0, "127.0.0.1");
await once(server, "listening");
const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce" });
page.setDefaultTimeout(300_000);
// A page's own start, before it turns to the store, is the same for any store.
await page.addInitScript(`{
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const { getAllKeys } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAllKeys = function () {
    window.since ??= performance.now();
    return getAllKeys.call(this);
  };
}`);

// Playwright finds a role by walking the whole page in one task, which would count against it.
const press = (text: string): Promise<void> =>
  page.locator(`button:text-is("${text}")`).first().click();
const sees = (text: string): Promise<void> =>
  page.locator(`:is(p, caption, button):has-text("${text}")`).first().waitFor();
const saves = (text: string): Promise<unknown> =>
  Promise.all([page.waitForEvent("download"), press(text)]);

async function opens(fragment: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(home + fragment);
}

async function types(label: string, text: string): Promise<void> {
  const box = page.locator(`input[aria-label="${label}"]:not([type=range])`).first();
  await box.fill(text);
  await box.press("Enter");
}

const ACTIONS: Record<string, () => Promise<unknown>> = {
  "Open the lab, with an empty store": () => opens("").then(() => sees("Lessons")),
  "Open the gallery, with an empty store": () => page.locator("[aria-label=Lessons]").click(),
  "Merge the file": async () => {
    await press("My work");
    await page.locator("carom-my-work input[type=file]").setInputFiles(path);
    await sees("New here");
    await sees("Show more");
  },
  "Open the desk": () => opens("#homework=desk").then(() => sees("Versions: ")),
  "Mark every hand-in": async () => {
    await press("Marks");
    await sees(`Students: ${HAND_INS}`);
  },
  "Keep the marks on this computer": () => page.locator("input[type=checkbox]").check(),
  "Give a mark": () => types("Student 1 1d", "2"),
  "Save the marks as CSV": () => saves("Save as CSV"),
  "Save the marks as a spreadsheet": () => saves("Save as spreadsheet"),
  "Open the lab": () => opens("").then(() => sees("Lessons")),
  "Change a scene": () => types("Mass m1", "3"),
  "Open the gallery and My work": () =>
    page
      .locator("[aria-label=Lessons]")
      .click()
      .then(() => sees("Show more")),
  "Save all to a file": () => saves("Save all to a file"),
};

console.log(
  `${SCENES} scenes and ${HAND_INS} hand-ins, ${(file.length / 2 ** 20).toFixed(1)} MB as a file\n`,
);
console.log(`| Action | Seconds | Longest task, ms (target: ${LONGEST_TASK_MS}) |\n|---|--:|--:|`);
for (const [name, action] of Object.entries(ACTIONS)) {
  const start = performance.now();
  await action();
  const seconds = (performance.now() - start) / 1000;
  await page.waitForTimeout(AFTERMATH_MS);
  const longest: number = await page.evaluate(
    "Math.max(0, ...tasks.splice(0).filter((task) => task.startTime >= since).map((task) => task.duration))",
  );
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${longest || `under ${LONG_TASK_MS}`} |`);
}
await browser.close();
server.close();
