// What every browser test needs: one Chromium for the file, a fresh page and servers for a test.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const ROOT = new URL("../../", import.meta.url);

/** dist/index.html, opened from disk. Append a fragment such as `#lesson=gas`. */
export const PAGE_URL = new URL("dist/index.html", ROOT).href;

export const WITH_MOTION = { reducedMotion: "no-preference" };

/** Each new window would draw its address bar in a process of its own: two fifths of a short test. */
const NEEDLESS_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  // This list takes the place of Playwright's, which has these.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
];

let launching;
after(async () => (await launching)?.close());

function launch() {
  assert.ok(process.env.CHROMIUM, "run this with ./build.sh test FILE, or set CHROMIUM");
  launching ??= chromium.launch({
    executablePath: process.env.CHROMIUM,
    // WebGL in software, so that it is the same with and without a graphics card.
    // All other drawing is far quicker without that emulation.
    args: [
      "--disable-quic",
      `--disable-features=${NEEDLESS_FEATURES}`,
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-gpu-rasterization",
      "--disable-accelerated-2d-canvas",
    ],
  });
  return launching;
}

/**
 * A page of its own for test `t`, which fails if the page throws. `options` are those of
 * Playwright's `newContext`. With a `url` it goes there.
 */
export async function openPage(t, url, options) {
  const browser = await launch();
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    // Or a lesson would play by itself as it opens.
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.CAROM_TEST_PATIENCE_MS ?? 60_000));
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, [], "the page threw");
  });
  const page = await context.newPage();
  if (url) await page.goto(url);
  return page;
}

/**
 * Serves the repository on loopback for test `t`, and returns its origin. `routes` maps further
 * paths to HTML text, or to `{ body, headers }`.
 */
export async function serve(t, routes = {}) {
  const files = sirv(fileURLToPath(ROOT), { dev: true });
  const server = createServer((request, response) => {
    const route = routes[request.url];
    if (route === undefined) return files(request, response);
    const { body, headers } = typeof route === "string" ? { body: route } : route;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Someone else's page, with `html` as its body and dist/carom-sim.js loaded. */
export async function openHost(t, html, options) {
  const origin = await serve(t, {
    "/host": `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
      <body>${html}<script src="/dist/carom-sim.js"></script>`,
  });
  return openPage(t, `${origin}/host`, { ...WITH_MOTION, ...options });
}

/** Another tab of the same browser. With `close`, the first is closed before it opens. */
export async function openTabBeside(page, url, { close = false } = {}) {
  const other = await page.context().newPage();
  if (close) {
    page.on("dialog", (dialog) => dialog.accept());
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  }
  await other.goto(url);
  return other;
}
