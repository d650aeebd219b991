import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { TEXTBOOK } from "../worked-example.mjs";
import { openHost, openPage, PAGE_URL, serve } from "./harness.mjs";
import { openFile } from "./lab-helpers.mjs";
import {
  frameAt,
  lab,
  load,
  nudgeSlider,
  openShareTab,
  saveWith,
  sees,
  setupOf,
  shared,
} from "./shipped.mjs";

const MARKUP = `</script><!--<script>"'><img src=x onerror="alert(1)"> $& /* script */ Stöße`;
const LABELLED = { bodies: [{ ...TEXTBOOK.bodies[0], label: MARKUP }, TEXTBOOK.bodies[1]] };

/** A teacher's scene, with markup in its title and a label, and no Share tab for students. */
async function prepare(page) {
  await load(page, LABELLED);
  await openShareTab(page);
  await page.getByText("Choose what students see").click();
  await page.getByRole("textbox", { name: "Title" }).fill(MARKUP);
  await page.getByRole("checkbox", { name: "Share" }).uncheck();
  return frameAt(page, 1);
}

async function assertStudentView(place, frame) {
  await place.getByRole("heading", { name: MARKUP }).waitFor();
  assert.deepEqual(await frameAt(place, 1), frame);
  assert.equal((await setupOf(place)).scene.bodies[0].label, MARKUP);
  assert.equal(await place.getByRole("button", { name: "Share" }).count(), 0);
  assert.equal(await place.locator("img").count(), 0);
}

test("the link and both snippets give students the teacher's scene, with text as text", async (t) => {
  const page = await openPage(t, `${await serve(t)}/dist/index.html`);
  const frame = await prepare(page);
  const [link, iframe, script] = [
    await shared(page, "Link"),
    await shared(page, "Iframe"),
    await shared(page, "Script"),
  ];
  assert.equal(await page.getByRole("link", { name: "new tab" }).getAttribute("href"), link);
  const site = await serve(t, { "/frame": iframe, "/script": script });
  await page.goto(`${site}/frame`);
  assert.equal(await page.locator("iframe").getAttribute("title"), MARKUP);
  await assertStudentView(page.frameLocator("iframe"), frame);
  for (const address of [`${site}/script`, link]) {
    await page.goto(address);
    await assertStudentView(page, frame);
  }
});

for (const [name, open] of Object.entries({
  "from disk": (t) => openPage(t, PAGE_URL),
  "in someone else's page": (t) => openHost(t, "<carom-sim></carom-sim>"),
})) {
  test(`the offline page is made ${name} with no network, and opens with none`, async (t) => {
    const page = await open(t);
    await page.context().setOffline(true);
    const frame = await prepare(page);
    await page.goto((await saveWith(t, page, "Download offline page")).href);
    await assertStudentView(page, frame);
  });
}

test("an offline page makes the same offline page again", async (t) => {
  const page = await openPage(t, PAGE_URL);
  const copies = [];
  while (copies.length < 2) {
    await openShareTab(page);
    const file = await saveWith(t, page, "Download offline page");
    copies.push(readFileSync(file, "utf8"));
    await page.goto(file.href);
  }
  assert.ok(copies[0] === copies[1]);
});

test("links point beside the script, or to the address that is typed", async (t) => {
  const page = await openHost(t, "<carom-sim></carom-sim>", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await openShareTab(page);
  assert.ok(
    (await shared(page, "Link")).startsWith(`${new URL(page.url()).origin}/dist/index.html#v1=`),
  );
  await sees(page, "works only on your computer");

  const address = page.getByRole("textbox", { name: "Address" });
  await address.fill("javascript:void 0");
  assert.match(await shared(page, "Iframe"), /^<iframe src="index\.html#/);
  await sees(page, "Type the address of a copy");
  for (const typed of ["school.example/carom", " https://school.example/carom "]) {
    await address.fill(typed);
    assert.match(await shared(page, "Link"), /^https:\/\/school\.example\/carom\/#v1=/);
    assert.match(await shared(page, "Script"), /"https:\/\/school\.example\/carom\/carom-sim\.js"/);
  }
  await address.fill("https://school.example/carom/#old");
  assert.match(
    await shared(page, "Script"),
    /^<script src="https:\/\/school\.example\/carom\/carom-sim\.js"/,
  );
  await page.getByRole("button", { name: "Copy: Link" }).click();
  await sees(page, "Copied.");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^https:\/\/school\.example\/carom\/#v1=[\w-]+$/,
  );
});

async function drop(target, files) {
  const dataTransfer = await target.evaluateHandle((_, files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent("drop", { dataTransfer });
}

test("a saved scene opens again by the button", async (t) => {
  const page = await openPage(t, PAGE_URL);
  const saved = await nudgeSlider(page);
  await openShareTab(page);
  const file = await saveWith(t, page, "Save scene");
  assert.match(file.href, /carom-two-spheres\.json$/);
  await load(page, TEXTBOOK);
  await openShareTab(page);
  await openFile(page, "mine.json", readFileSync(file));
  await sees(page, "Opened mine.json");
  assert.deepEqual(await setupOf(page), saved);
});

test("a broken file gets its place and cause, and the scene stays", async (t) => {
  const page = await openPage(t, PAGE_URL);
  const before = await setupOf(page);
  await openShareTab(page);
  for (const [content, cause] of [
    ['{\r\n"bodies": [\r\n{"radius" 1}]}', /Could not open bad\.json: .*line 3\b.*column 11/],
    ['{"bodies": [{"position": [0, 0], "radius": 1, "mass": -1}]}', "bodies[0].mass is -1"],
    ['{"bodies": [{"position": [0, 0], "raduis": 1}]}', "raduis"],
    ['{"version": 2, "bodies": []}', "version is 2"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), "UTF-8"],
    [Buffer.alloc(2 ** 24 + 1, " "), "limit of 16 MB"],
  ]) {
    await openFile(page, "bad.json", content);
    await sees(page, cause);
    assert.deepEqual(await setupOf(page), before);
  }
});

test("a dropped file goes to the element under it, if that shows the Share tab", async (t) => {
  const page = await openHost(
    t,
    '<carom-sim></carom-sim><carom-sim controls="playback"></carom-sim><p>Text',
  );
  const windows = `\ufeff${JSON.stringify(TEXTBOOK, null, 2).replaceAll("\n", "\r\n")}`;
  await setupOf(page);
  for (const other of [page.locator("carom-sim").last(), page.locator("body > p")]) {
    await drop(other, { "a.json": '{"lesson": "billiards"}' });
  }
  await drop(lab(page), { "a.json": windows, "b.json": windows });
  await sees(page, "one scene file at a time");
  await drop(lab(page).locator("canvas").last(), { "a.json": windows });
  await sees(page, "Opened a.json");
  assert.deepEqual((await setupOf(page)).scene.bodies[1].position, [3, 0.6]);
  assert.equal(
    await page
      .locator("carom-sim")
      .last()
      .evaluate((other) => other.setup.lesson),
    "two-spheres",
  );
});

test("version 1 files open when dragged in from the desktop", async (t) => {
  const page = await openPage(t, PAGE_URL);
  const browser = await page.context().newCDPSession(page);
  await setupOf(page);
  for (const name of readdirSync("tests/fixtures/v1/files")) {
    const path = resolve("tests/fixtures/v1/files", name);
    const text = readFileSync(path, "utf8");
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
    await sees(page, `Opened ${name}`);
    const [file, setup] = [JSON.parse(text.trim()), await setupOf(page)];
    assert.deepEqual(setup, { ...setup, ...(file.bodies ? { scene: file } : file) });
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`the panel passes axe and fits a phone, in ${colorScheme}`, async (t) => {
    const page = await openPage(t, PAGE_URL, {
      colorScheme,
      viewport: { width: 360, height: 740 },
    });
    await prepare(page);
    await shared(page, "Link");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}
