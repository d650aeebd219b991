// The settings in which hosts put Carom. Two loopback servers differ in port, and so in origin.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LESSON_IDS } from "../../www/model/format/lessons.ts";
import { assertNear, TEXTBOOK, TEXTBOOK_AFTER } from "../worked-example.mjs";
import { openPage, PAGE_URL, serve } from "./harness.mjs";
import { openTab, panelsOf } from "./lab-helpers.mjs";
import {
  frameAt,
  lab,
  load,
  nudgeSlider,
  openShareTab,
  scratchFolder,
  sees,
  seesWorkedExample,
  setupOf,
  shared,
} from "./shipped.mjs";

const INDEX = readFileSync("dist/index.html", "utf8");
const SCRIPT = readFileSync("dist/carom-sim.js", "utf8");
const NO_WASM = { "content-security-policy": "script-src 'self' 'unsafe-inline'" };
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>';
const ELEMENT = `${HEAD}<carom-sim></carom-sim><script src="/dist/carom-sim.js"></script>`;
const SRCDOC = `srcdoc="${INDEX.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

const framing = (attributes) => `${HEAD}<iframe width="1200" height="780" ${attributes}></iframe>`;

async function openServed(t, route, routes) {
  return openPage(t, `${await serve(t, { "/host": route, ...routes })}/host`);
}

async function openFramed(t, attributes, headers) {
  return (await openServed(t, { body: framing(attributes), headers })).frameLocator("iframe");
}

async function openFromDisk(t, html) {
  const file = join(scratchFolder(t), "host.html");
  writeFileSync(file, html);
  return openPage(t, pathToFileURL(file).href);
}

/** It shows the first lesson, takes an edit, runs it, and makes a link of it. */
async function assertWorks(place) {
  await seesWorkedExample(place);
  await load(place, TEXTBOOK);
  const frame = await frameAt(place, 1);
  assertNear([frame.slice(2, 4), frame.slice(7, 9)], TEXTBOOK_AFTER);
  await openShareTab(place);
  assert.match(await shared(place, "Link"), /#v1=[\w-]+$/);
  // Long enough for the page to have tried to write its address, which must not throw.
  await lab(place).evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
}

const SETTINGS = {
  "the page over plain http": async (t) => openPage(t, `${await serve(t)}/dist/index.html`),
  "the script over plain http": (t) => openServed(t, ELEMENT),
  "the page from disk": (t) => openPage(t, PAGE_URL),
  "the script from disk": (t) =>
    openFromDisk(t, ELEMENT.replace("/dist/carom-sim.js", new URL("carom-sim.js", PAGE_URL))),
  "a frame from disk": async (t) =>
    (await openFromDisk(t, framing(`src="${PAGE_URL}"`))).frameLocator("iframe"),
  "a server with wrong MIME types, and a page in a legacy encoding": (t) =>
    openServed(
      t,
      { body: ELEMENT, headers: { "content-type": "text/html; charset=windows-1252" } },
      { "/dist/carom-sim.js": { body: SCRIPT, headers: { "content-type": "text/plain" } } },
    ),
  "a policy that allows only the script and wasm": (t) =>
    openServed(t, {
      body: ELEMENT,
      headers: {
        "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
      },
    }),
  "a sandboxed frame from another origin": async (t) =>
    openFramed(t, `sandbox="allow-scripts" src="${await serve(t)}/dist/index.html"`),
  "a sandboxed srcdoc frame": (t) =>
    openFramed(t, `sandbox="allow-scripts allow-downloads" ${SRCDOC}`),
  "a frame with src, in a host that forbids wasm": async (t) =>
    openFramed(t, `src="${await serve(t)}/dist/index.html"`, NO_WASM),
};

for (const [name, open] of Object.entries(SETTINGS)) {
  test(`it works in this setting: ${name}`, async (t) => assertWorks(await open(t)));
}

const WITHOUT_WASM = {
  "the page": (t) => openServed(t, { body: INDEX, headers: NO_WASM }),
  "the script": (t) => openServed(t, { body: ELEMENT, headers: NO_WASM }),
  "a srcdoc frame": (t) => openFramed(t, SRCDOC, NO_WASM),
};

for (const [name, open] of Object.entries(WITHOUT_WASM)) {
  test(`where wasm is forbidden, ${name} says so`, async (t) => {
    const place = await open(t);
    await sees(place, /WebAssembly/);
    await assert.rejects(setupOf(place), /WebAssembly/);
  });
}

test("work left in one srcdoc frame does not turn up in the next", async (t) => {
  const page = await openServed(t, framing(SRCDOC));
  const edited = await nudgeSlider(page.frameLocator("iframe"));
  await page.reload();
  assert.deepEqual(await setupOf(page.frameLocator("iframe")), edited);
  const other = INDEX.replace(
    "<carom-sim>",
    '$&<script type="application/json">{"title":"Next"}</script>',
  );
  await page.locator("iframe").evaluate(async (frame, srcdoc) => {
    await new Promise((onload) => Object.assign(frame, { onload, srcdoc }));
  }, other);
  const next = await setupOf(page.frameLocator("iframe"));
  assert.equal(next.title, "Next");
  assert.notDeepEqual(next.scene, edited.scene);
});

test("no lesson or tab makes a network request", async (t) => {
  const address = `${await serve(t)}/dist/index.html`;
  const page = await openPage(t);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  page.on("websocket", (socket) => requests.push(socket.url()));
  await page.goto(address);
  await setupOf(page);
  for (const name of await panelsOf(page)) await openTab(page, name);
  for (const lesson of LESSON_IDS) {
    await load(page, { lesson });
    await frameAt(page, 0.1);
  }
  assert.deepEqual(
    requests.filter((url) => !/^(data|blob):/.test(url)),
    [address],
  );
});
