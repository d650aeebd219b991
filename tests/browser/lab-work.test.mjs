// Whatever a user has made is in the document, and no ordinary step loses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CONTROL_NAMES } from "../../www/model/format/names.ts";
import { assertClose } from "../unit/close.mjs";
import { openHost, openPage, PAGE_URL, serve } from "./harness.mjs";
import {
  assertShows,
  bodiesOf,
  drag,
  onLab,
  openFile,
  openLab,
  openTab,
  pickLesson,
  press,
  TEXTBOOK,
  textIn,
  tick,
  type,
} from "./lab-helpers.mjs";
import { holdTimers, nudgeSlider, openShareTab, sees, setupOf, shared } from "./shipped.mjs";

async function openOwn(t) {
  const page = await openLab(t);
  await pickLesson(page, "Build a scene");
  return page;
}

test("a place that overlaps comes into use once the discs are small enough", async (t) => {
  const page = await openOwn(t);
  for (const [name, text] of [
    ["1 x", "0"],
    ["1 vx", "5"],
    ["2 x", "0.6"],
    ["2 y", "0.3"],
  ])
    await type(page, `Disc ${name}`, text);
  assert.ok((await page.getByText("comes into use as soon as it fits").count()) > 0);
  for (const disc of [1, 2]) await type(page, `Disc ${disc} Radius`, "0.25");
  assert.equal(await page.getByRole("alert").count(), 0);
  await assertShows(page, "t = 0.0400 s", "v1 = (1.800, −2.400)");
});

test("a file whose sliders and scene differ opens, and names the clash", async (t) => {
  const page = await openLab(t);
  const setup = await setupOf(page);
  await openShareTab(page);
  await openFile(
    page,
    "edited.json",
    JSON.stringify({ ...setup, parameters: { ...setup.parameters, m1: 9 } }),
  );
  await sees(page, "scene has bodies[0].mass = 1.3, but its sliders give 9");
  await press(page, "Use the sliders");
  await openTab(page, "Lesson");
  assert.deepEqual([await textIn(page, "Mass m1"), (await bodiesOf(page))[0].mass], ["9", 9]);
});

test("a pile that has been played can have its box enlarged", async (t) => {
  const box = { min: [0, 0], max: [3, 6] };
  const page = await openLab(t, {
    box,
    gravity: [0, -9.81],
    restitution: 0.2,
    bodies: [],
    fills: [{ count: 20, radius: 0.3 }],
  });
  await onLab(page, (lab) => lab.seek(6));
  await openTab(page, "Edit");
  await press(page, "Start from here");
  await type(page, "Box xmax", "5");
  assert.deepEqual((await setupOf(page)).scene.box.max, [5, 6]);
});

test("a crowd that is written out reaches the address, and is there after a reload", async (t) => {
  const box = { min: [0, 0], max: [30, 30] };
  const fills = [{ count: 400, radius: 0.1, temperature: 1 }];
  const page = await openLab(t, { box, bodies: [], fills });
  await openTab(page, "Edit");
  await press(page, "Start from here");
  await page.waitForFunction(() => location.hash.length > 10_000);
  const { scene } = await setupOf(page);
  assert.equal(scene.bodies.length, 400);
  await page.reload();
  await onLab(page, (lab) => lab.ready);
  assert.deepEqual((await setupOf(page)).scene, scene);
});

test("a change after the impact is a change to the same problem", async (t) => {
  const page = await openLab(t, { scene: TEXTBOOK, view: { min: [-2, -3], max: [8, 4] } });
  await type(page, "Time in seconds", "1");
  await type(page, "Restitution ε", "1/2");
  await drag(
    page,
    (await bodiesOf(page))[1].position,
    (await bodiesOf(page))[1].position.map((part) => part + 0.1),
  );
  await press(page, "Reset");
  const { bodies, restitution } = (await setupOf(page)).scene;
  assert.deepEqual([bodies[0], restitution], [TEXTBOOK.bodies[0], 0.5]);
  assertClose(bodies[1].position, [3.1, 0.7], 0.03);
});

test("one's own scene is still there after a lesson, by the list, by Back and after a reload", async (t) => {
  const page = await openOwn(t);
  await holdTimers(page);
  await type(page, "Disc 1 Mass", "7");
  await pickLesson(page, "Head-on");
  await page.goBack();
  await page.waitForFunction(() => !document.querySelector("carom-sim").setup.lesson);
  assert.equal((await bodiesOf(page))[0].mass, 7);
  await page.goForward();
  await sees(page, "is mass times velocity");
  await page.reload();
  await pickLesson(page, "Build a scene");
  assert.equal(await textIn(page, "Disc 1 Mass"), "7");
});

test("an edit just before Back is there after Forward", async (t) => {
  const page = await openPage(t, `${await serve(t, { "/before": "Elsewhere" })}/before`);
  await page.goto(page.url().replace("before", "dist/index.html"));
  await pickLesson(page, "Head-on");
  await holdTimers(page);
  const edited = await nudgeSlider(page);
  await page.goBack();
  await sees(page, "Carom shows collisions exactly");
  const first = await nudgeSlider(page);
  await page.goForward();
  await sees(page, "is mass times velocity");
  assert.deepEqual(await setupOf(page), edited);
  await page.goBack();
  await sees(page, "Carom shows collisions exactly");
  const second = await nudgeSlider(page);
  assert.notDeepEqual(second, first);
  await page.goBack();
  await sees(page, "Elsewhere");
  await page.goForward();
  assert.deepEqual(await setupOf(page), second);
});

test("the title and the students' controls are kept, and stay with their own lesson", async (t) => {
  const page = await openLab(t);
  await openShareTab(page);
  await page.getByText("Choose what students see").click();
  await type(page, "Title", "Sheet 4");
  await tick(page, "Solution");
  await page.reload();
  await openTab(page, "Solution");
  await openShareTab(page);
  const linked = async () => setupOf(await openPage(t, await shared(page, "Link")));
  const { title, controls } = await linked();
  assert.deepEqual(
    [title, controls],
    ["Sheet 4", CONTROL_NAMES.filter((name) => name !== "solution")],
  );
  await pickLesson(page, "Billiards");
  await openShareTab(page);
  const plain = await linked();
  assert.deepEqual([plain.title, plain.controls], [undefined, CONTROL_NAMES]);
});

test("the author of a file without Share goes on editing, and previews the students' view", async (t) => {
  const page = await openLab(t);
  await openShareTab(page);
  await openFile(page, "task.json", JSON.stringify({ scene: TEXTBOOK, controls: ["results"] }));
  await sees(page, "Opened task.json");
  await page.reload();
  await openShareTab(page);
  await press(page, "Preview as a student");
  assert.equal(await page.getByRole("button", { name: "Play" }).count(), 0);
  await onLab(page, (sim) => sim.lab.present({ title: "Tried in the preview" }));
  await press(page, "Back to editing");
  await page.getByRole("tabpanel", { name: "Share" }).waitFor();
  assert.equal((await setupOf(page)).title, undefined);
});

test("a reload finds the work although the browser has forgotten the entry's state", async (t) => {
  const page = await openLab(t);
  await type(page, "Mass m1", "3");
  await page.waitForFunction(() => location.hash.startsWith("#v1="));
  await page.evaluate(() => history.replaceState(null, "", location.pathname));
  await page.reload();
  assert.equal(await textIn(page, "Mass m1"), "3");
});

test("one button goes back to a link's problem, also after a reload", async (t) => {
  const teacher = await openLab(t, { parameters: { m1: 7 } });
  await openShareTab(teacher);
  const page = await openPage(t, await shared(teacher, "Link"));
  await type(page, "Mass m1", "3");
  await page.reload();
  await press(page, "Restore original");
  assert.equal(await textIn(page, "Mass m1"), "7");
});

test("edits in a frame or an element survive a reload of the host, each in its own", async (t) => {
  const frame = '<iframe src="/dist/index.html#lesson=head-on" width="900" height="700"></iframe>';
  const page = await openHost(t, `<carom-sim lesson="head-on"></carom-sim>${frame}${frame}`);
  const places = [page, page.frameLocator("iframe").first(), page.frameLocator("iframe").last()];
  for (const place of [places[0], places[2], places[2]]) await nudgeSlider(place);
  await page.reload();
  const setups = await Promise.all(places.map(setupOf));
  assert.deepEqual(
    setups.map(({ scene }) => scene.restitution),
    [0.99, 1, 0.98],
  );
});

test("a host that loads its set-up again after a reload does not undo the work on it", async (t) => {
  const page = await openHost(
    t,
    `<carom-sim id="sim"></carom-sim><script>sim.setup = { lesson: "head-on" }</script>`,
  );
  await sees(page, "is mass times velocity");
  await nudgeSlider(page);
  await page.reload();
  await setupOf(page);
  await onLab(page, (sim) => sim.seek(0));
  assert.equal((await setupOf(page)).scene.restitution, 0.99);
  await onLab(page, (sim) => sim.load({ lesson: "head-on" }));
  assert.equal((await setupOf(page)).scene.restitution, 1);
});

test("where work cannot be kept, the lab says so", async (t) => {
  const page = await openHost(
    t,
    '<iframe sandbox="allow-scripts" src="/dist/index.html" width="900" height="700"></iframe>',
  );
  await nudgeSlider(page.frameLocator("iframe"));
  await sees(page.frameLocator("iframe"), "closing the page loses your work");
});

test("a wall across the line stays in one dimension", async (t) => {
  const page = await openLab(t, {
    ...TEXTBOOK,
    walls: [
      { from: [6, -1], to: [6, 2] },
      { from: [-3, -1], to: [-2, 1] },
    ],
  });
  await openTab(page, "Edit");
  await tick(page, "One dimension");
  assert.deepEqual([await textIn(page, "Wall 1 x"), await textIn(page, "Wall 2 x")], ["6", "−2.5"]);
});

test("an engine's refusal is a sentence in the reader's language, beside its field", async (t) => {
  const page = await openPage(t, PAGE_URL, { locale: "de-DE" });
  await onLab(page, (lab, scene) => lab.load(scene), {
    ...TEXTBOOK,
    walls: [{ from: [-2, -2], to: [2, -2] }],
  });
  await page.getByRole("tab", { name: "Bearbeiten" }).click();
  for (const [name, text, sentence] of [
    ["Wand 1 x2", "-2", "Die beiden Enden einer Wand müssen auseinanderliegen"],
    ["Scheibe 1 Masse", "0", "Scheibe 1 Masse muss größer als 0 sein"],
  ]) {
    await type(page, name, text);
    const box = page.locator("carom-number").filter({ has: page.getByRole("textbox", { name }) });
    await box.getByText(sentence).waitFor();
  }
});
