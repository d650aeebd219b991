import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { LESSON_IDS } from "../../www/model/format/lessons.ts";
import { assertNear, TEXTBOOK, TEXTBOOK_AFTER } from "../worked-example.mjs";
import { openPage, PAGE_URL, WITH_MOTION } from "./harness.mjs";
import { openFile, press } from "./lab-helpers.mjs";
import {
  frameAt,
  holdTimers,
  load,
  nudgeSlider,
  openShareTab,
  sees,
  seesWorkedExample,
  setupOf,
  shared,
} from "./shipped.mjs";

const go = (page, fragment) =>
  page.evaluate((hash) => Object.assign(location, { hash }) && 0, fragment);

function reachesLesson(page, lesson) {
  return page.waitForFunction(
    (lesson) => document.querySelector("carom-sim").setup?.lesson === lesson,
    lesson,
  );
}

test("index.html, opened from disk, shows the worked example without scrolling", async (t) => {
  const page = await openPage(t, PAGE_URL);
  await seesWorkedExample(page);
  assert.equal(await page.title(), "Two spheres – Carom");
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("each lesson has a short link, and Back returns from it", async (t) => {
  const page = await openPage(t, PAGE_URL);
  await seesWorkedExample(page);
  await go(page, "#lesson=billiards/break");
  await reachesLesson(page, "billiards");
  assert.equal((await setupOf(page)).variant, "break");
  await page.goBack();
  await seesWorkedExample(page);
  for (const lesson of LESSON_IDS) {
    await go(page, `#lesson=${lesson}`);
    await reachesLesson(page, lesson);
    assert.equal(page.url(), `${PAGE_URL}#lesson=${lesson}`);
  }
});

test("a link chooses language, theme, controls and autoplay", async (t) => {
  const page = await openPage(
    t,
    `${PAGE_URL}#lesson=billiards&lang=de&theme=dark&controls=playback&autoplay`,
    WITH_MOTION,
  );
  await page.waitForFunction(() => document.querySelector("carom-sim").time > 0);
  const { lesson, controls } = await setupOf(page);
  assert.deepEqual([lesson, controls], ["billiards", ["playback"]]);
  const root = () => [
    document.documentElement.lang,
    getComputedStyle(document.documentElement).colorScheme,
  ];
  assert.deepEqual(await page.evaluate(root), ["de", "dark"]);
  await go(page, "#lesson%3Dpi");
  await reachesLesson(page, "pi");
  assert.equal(await page.locator("carom-sim").getAttribute("theme"), null);
});

test("the page speaks the reader's language when the link names none", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#v1=cut`, { locale: "es-MX" });
  await sees(page, "No se pudo abrir este enlace: está dañado");
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
});

test("a link gives the same chaotic run, bit for bit", async (t) => {
  const teacher = await openPage(t, `${PAGE_URL}#lesson=billiards/break`);
  await reachesLesson(teacher, "billiards");
  await nudgeSlider(teacher, "Aim");
  const [start, end] = [await frameAt(teacher, 0), await frameAt(teacher, 30)];
  assert.notDeepEqual(start, end);
  await openShareTab(teacher);
  const student = await openPage(t, await shared(teacher, "Link"));
  await reachesLesson(student, "billiards");
  assert.deepEqual(await frameAt(student, 30), end);
});

test("a reload keeps an edit, in the address or too fresh for it", async (t) => {
  const page = await openPage(t, PAGE_URL);
  const first = await setupOf(page);
  const edited = await nudgeSlider(page);
  assert.notDeepEqual(edited, first);
  await page.waitForURL(/#v1=/);
  assert.deepEqual((await setupOf(await openPage(t, page.url()))).scene, edited.scene);
  await page.reload();
  assert.deepEqual(await setupOf(page), edited);

  await holdTimers(page);
  const fresh = await nudgeSlider(page);
  assert.notDeepEqual(fresh, edited);
  await page.reload();
  assert.deepEqual(await setupOf(page), fresh);
});

test("a scene too large for a link says so, and still survives a reload", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=billiards`);
  await reachesLesson(page, "billiards");
  const bodies = Array.from({ length: 60_000 }, (_, i) => ({
    position: [(i % 200) + Math.sin(i) / 4, Math.floor(i / 200) + Math.cos(i) / 4],
    velocity: [Math.sin(3 * i), Math.cos(7 * i)],
    radius: 0.1,
  }));
  await openShareTab(page);
  await openFile(page, "large.json", JSON.stringify({ bodies }));
  await sees(page, "too large for a link");
  await page.waitForURL(PAGE_URL);
  await page.reload();
  const last = (await setupOf(page)).scene.bodies.at(-1);
  assert.deepEqual(last.position, bodies.at(-1).position);
});

test("a broken link gets a message, and the scene stays", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#v1=eJyrVspJLS7O`);
  await sees(page, "Could not open this link: it is damaged or was cut short");
  await press(page, "Open the first lesson");
  await seesWorkedExample(page);

  await load(page, TEXTBOOK);
  await page.getByRole("slider", { name: "Restitution" }).press("ArrowLeft");
  await page.waitForURL(/#v1=/);
  const setupNow = () => page.evaluate(() => document.querySelector("carom-sim").setup);
  const before = await setupNow();
  const packed = (text) => `#v1=${deflateSync(text).toString("base64url")}`;
  for (const [fragment, cause] of [
    ["#lesson=<img/src=x>", 'lesson is "<img"'],
    ["#v2=abc", "newer version"],
    [packed('{"bodies":[{"position":[0,0],"radius":0}]}'), "bodies[0].radius is 0"],
    [packed(Buffer.alloc(2 ** 28)), "more than the limit of 16 MB"],
    [`#v1=${"A".repeat(1_500_000)}`, "longer than the limit"],
  ]) {
    await go(page, fragment);
    await sees(page, cause);
    assert.deepEqual(await setupNow(), before);
  }
  await page.reload();
  assert.deepEqual(await setupOf(page), before);
});

test("version 1 links open", async (t) => {
  const { textbook, short } = JSON.parse(readFileSync("tests/fixtures/v1/links.json", "utf8"));
  const page = await openPage(t, PAGE_URL + textbook);
  await sees(page, "Übung 3");
  await press(page, "Reveal");
  const frame = await frameAt(page, 1);
  assertNear([frame.slice(2, 4), frame.slice(7, 9)], TEXTBOOK_AFTER);
  for (const [fragment, expected] of Object.entries(short)) {
    await go(page, fragment);
    await reachesLesson(page, expected.lesson);
    const setup = await setupOf(page);
    assert.deepEqual(setup, { ...setup, ...expected });
  }
});
