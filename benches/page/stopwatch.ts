// Serves the page, drives it in Chromium, and reports the longest task of each action.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chromium } from "playwright-core";
import sirv from "sirv";

const LONGEST_TASK_MS = 100;
/** The browser reports only tasks that take so long. */
const LONG_TASK_MS = 50;
/** For what an action leaves to be done later, such as a write. */
const AFTERMATH_MS = 600;

const server = createServer(sirv("dist", { dev: true })).listen(0, "127.0.0.1");
await once(server, "listening");
const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
export const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce" });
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

const devTools = await page.context().newCDPSession(page);
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });

/** Processor time, which a busy machine disturbs less than it does the lengths of tasks. */
async function mainThreadMs(): Promise<number> {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
}

// Playwright finds a role by walking the whole page in one task, which would count against it.
export const press = (text: string): Promise<void> =>
  page.locator(`button:text-is("${text}")`).first().click();
export const sees = (text: string): Promise<void> =>
  page.locator(`:is(p, caption, button):has-text("${text}")`).first().waitFor();
export const saves = (text: string): Promise<unknown> =>
  Promise.all([page.waitForEvent("download"), press(text)]);

export async function opens(fragment: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(home + fragment);
}

export async function types(label: string, text: string): Promise<void> {
  const box = page.locator(`input[aria-label="${label}"]:not([type=range])`).first();
  await box.fill(text);
  await box.press("Enter");
}

/** Prints a table, and closes the browser. */
export async function report(actions: Record<string, () => Promise<unknown>>): Promise<void> {
  console.log(
    `| Action | Seconds | Main thread, ms | Longest task, ms (target: ${LONGEST_TASK_MS}) |\n|---|--:|--:|--:|`,
  );
  for (const [name, action] of Object.entries(actions)) {
    const [start, before] = [performance.now(), await mainThreadMs()];
    await action();
    const seconds = (performance.now() - start) / 1000;
    await page.waitForTimeout(AFTERMATH_MS);
    // A new page counts from zero again.
    const isNewPage = await page.evaluate("!window.isCounted && (window.isCounted = true)");
    const busy = (await mainThreadMs()) - (isNewPage ? 0 : before);
    const longest: number = await page.evaluate(
      "Math.max(0, ...tasks.splice(0).filter((task) => task.startTime >= since).map((task) => task.duration))",
    );
    console.log(
      `| ${name} | ${seconds.toFixed(1)} | ${busy.toFixed(0)} | ${longest || `under ${LONG_TASK_MS}`} |`,
    );
  }
  await browser.close();
  server.close();
}
