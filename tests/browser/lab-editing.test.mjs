import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../unit/close.mjs";
import { openHost, openPage } from "./harness.mjs";
import {
  assertShows,
  bodiesOf,
  drag,
  field,
  figureOf,
  onLab,
  openLab,
  openTab,
  pickLesson,
  press,
  saved,
  screenPoint,
  TEXTBOOK,
  tick,
  type,
} from "./lab-helpers.mjs";
import { frameAt, openShareTab, setupOf, shared } from "./shipped.mjs";

const VIEW = { min: [-2, -3], max: [6, 3] };
const sceneOf = (page) => onLab(page, (lab) => lab.setup.scene);

async function openEditor(t, scene = TEXTBOOK, options = undefined) {
  const page = await openLab(t, { scene, view: VIEW }, options);
  await openTab(page, "Edit");
  return page;
}

test("a textbook problem is typed in and its answer read", async (t) => {
  const page = await openLab(t);
  await pickLesson(page, "Build a scene");
  const entries = [
    ["1 Mass", "2"],
    ["1 Radius", "0,5"],
    ["1 x", "0"],
    ["1 y", "0"],
    ["1 vx", "5"],
    ["2 Mass", "3"],
    ["2 x", "3"],
    ["2 y", "0.6"],
  ];
  for (const [name, text] of entries) await type(page, `Disc ${name}`, text);
  await assertShows(page, "v1 = (1.160, −2.880)", "v2 = (2.560, 1.920)");
  await press(page, "Next collision");
  assertClose(
    (await bodiesOf(page)).flatMap((body) => body.velocity),
    [1.16, -2.88, 2.56, 1.92],
    1e-12,
  );
});

test("a velocity is typed as an angle and a speed, in either order", async (t) => {
  const page = await openEditor(t);
  await tick(page, "Speed and angle");
  await type(page, "Disc 2 Angle", "150");
  await type(page, "Disc 2 Speed", "2");
  assertClose((await bodiesOf(page))[1].velocity, [-Math.sqrt(3), 1], 1e-14);
});

test("a typed place that overlaps waits for its other coordinate", async (t) => {
  const page = await openEditor(t);
  await type(page, "Disc 2 x", "0");
  assert.match(
    await page.getByRole("alert").innerText(),
    /Disc . would overlap Disc .\. This value comes into use/,
  );
  assert.deepEqual((await bodiesOf(page))[1].position, [3, 0.6]);
  await type(page, "Disc 2 y", "2");
  assert.deepEqual((await bodiesOf(page))[1].position, [0, 2]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a disc dropped on another's centre lands beside it, and undo takes it back", async (t) => {
  const page = await openEditor(t);
  await drag(page, [0, 0], [3, 0.6]);
  const [dropped, other] = await bodiesOf(page);
  assert.deepEqual(other.position, [3, 0.6]);
  assertClose(Math.hypot(dropped.position[0] - 3, dropped.position[1] - 0.6), 1, 1e-6);
  await press(page, "Undo");
  assert.deepEqual(await sceneOf(page), TEXTBOOK);
  await press(page, "Redo");
  assert.deepEqual((await bodiesOf(page))[0].position, dropped.position);
});

test("a typed radius that does not fit waits, and moves nothing", async (t) => {
  const page = await openEditor(t, { box: VIEW, bodies: [{ position: [5.5, 0], radius: 0.5 }] });
  await type(page, "Disc 1 Radius", "2");
  assert.match(await page.getByRole("alert").innerText(), /outside the box.*as soon as it fits/);
  await openTab(page, "Scene");
  await page.getByText("is not in use yet").waitFor();
  await openTab(page, "Edit");
  await type(page, "Disc 1 x", "3");
  assert.deepEqual((await sceneOf(page)).bodies, [{ position: [3, 0], radius: 2 }]);
});

test("at pixel ratio 1.5 the buffer is sharp and the disc pressed on is the one grabbed", async (t) => {
  const setup = { scene: TEXTBOOK, view: VIEW, controls: ["edit"] };
  const markup = `<carom-sim style="width: 820px; --carom-figure-height: 400px" scene='${JSON.stringify(setup)}'></carom-sim>`;
  const page = await openHost(t, markup, { deviceScaleFactor: 1.5 });
  await onLab(page, (lab) => lab.ready);
  const { width } = await figureOf(page).boundingBox();
  assert.deepEqual(await figureOf(page).evaluate((canvas) => [canvas.width, canvas.height]), [
    Math.round(1.5 * width),
    600,
  ]);
  await tick(page, "Snap to grid");
  await drag(page, [3, 0.6], [4.1, -1.9]);
  assert.deepEqual(
    (await bodiesOf(page)).map((body) => body.position),
    [
      [0, 0],
      [4, -2],
    ],
  );
});

test("discs, circles and walls are added and deleted; the box and gravity are switched", async (t) => {
  const page = await openEditor(t);
  for (const name of ["Add disc", "Add fixed circle", "Add wall"]) await press(page, name);
  for (const name of ["Box", "Gravity"]) await tick(page, name);
  const scene = await sceneOf(page);
  assert.deepEqual(
    scene.bodies.map((body) => body.fixed === true),
    [false, false, false, true],
  );
  assert.deepEqual([scene.walls.length, scene.gravity, Boolean(scene.box)], [1, [0, -9.81], true]);
  for (const name of ["Wall 1", "Fixed circle 4", "Disc 3"]) await press(page, `Delete ${name}`);
  for (const name of ["Box", "Gravity"]) await tick(page, name);
  assert.deepEqual(await sceneOf(page), { ...TEXTBOOK, walls: [], box: null, gravity: [0, 0] });
});

test("in one dimension everything stays on the x axis", async (t) => {
  const page = await openEditor(t);
  await tick(page, "One dimension");
  await assertShows(page, "1 5.00 −1.00 10.00 −2.00 25.00 1.00", "Total 10.00 10.00 25.00 25.00");
  await drag(page, [3, 0.5], [3.5, 1]);
  assertClose((await bodiesOf(page))[1].position[0], 3.5, 0.02);
  assert.equal((await bodiesOf(page))[1].position[1], 0);
});

test("an edit in mid-run changes the start, and the run is replayed to the time on show", async (t) => {
  const page = await openEditor(t);
  await type(page, "Time in seconds", "1");
  await type(page, "Disc 2 Mass", "2");
  const [first, second] = TEXTBOOK.bodies;
  assert.deepEqual(await sceneOf(page), { bodies: [first, { ...second, mass: 2 }] });
  // Equal masses trade their 4 m/s along n.
  assertClose((await bodiesOf(page))[1].position, [3 + 0.56 * 3.2, 0.6 + 0.56 * 2.4], 1e-12);
  await press(page, "Undo");
  assert.deepEqual([await sceneOf(page), await onLab(page, (lab) => lab.time)], [TEXTBOOK, 1]);
  await press(page, "Play");
  await tick(page, "Gravity");
  assert.deepEqual(await onLab(page, (lab) => [lab.playing, lab.setup.scene.gravity]), [
    true,
    [0, -9.81],
  ]);
});

test("Start from here makes the moment on show the start, and undo takes that back", async (t) => {
  const page = await openEditor(t);
  await type(page, "Time in seconds", "0.2");
  await press(page, "Start from here");
  assert.equal(await field(page, "Disc 1 x").inputValue(), "1");
  await assertShows(page, "t = 0.240 s");
  await press(page, "Undo");
  assert.deepEqual(await sceneOf(page), TEXTBOOK);
});

test("a timed action is made through the controls, and its link replays it", async (t) => {
  const page = await openEditor(t);
  await page.getByText("Timed actions").click();
  await press(page, "Kick");
  await type(page, "1. Kick t", "0.2");
  await type(page, "1. Kick Jx", "−10");
  await type(page, "1. Kick Jy", "4");
  await openShareTab(page);
  const student = await openPage(t, await shared(page, "Link"));
  await setupOf(student);
  assertClose((await frameAt(student, 1.2)).slice(0, 4), [1, 2, 0, 2], 1e-12);
});

test("the keyboard selects, moves, aims and deletes a disc", async (t) => {
  const page = await openEditor(t);
  await tick(page, "Snap to grid");
  await figureOf(page).focus();
  for (const key of ["Enter", "Enter", "ArrowRight", "Shift+ArrowUp"])
    await page.keyboard.press(key);
  const [, { position, velocity }] = await bodiesOf(page);
  assert.deepEqual(position, [3.5, 0.5]);
  assert.ok(velocity[0] === 0 && velocity[1] > 0, `${velocity}`);
  await page.keyboard.press("Delete");
  assert.equal((await bodiesOf(page)).length, 1);
  await page.keyboard.press("Control+z");
  assert.equal((await bodiesOf(page)).length, 2);
});

test("the wheel scrolls the page, and zooms only with Ctrl", async (t) => {
  const page = await openLab(
    t,
    { scene: TEXTBOOK, view: VIEW },
    { viewport: { width: 600, height: 500 } },
  );
  const view = () => onLab(page, (lab) => lab.setup.view);
  await page.mouse.move(300, 250);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await view(), VIEW);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => document.querySelector("carom-sim").setup.view.max[0] < 6);
  await page.keyboard.up("Control");
  await press(page, "Fit to view");
  assert.equal(await view(), undefined);
});

test("a finger drags a disc, and scrolls the page from anywhere else", async (t) => {
  const phone = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
  const page = await openLab(t, { scene: TEXTBOOK, view: VIEW }, phone);
  const device = await page.context().newCDPSession(page);
  const swipe = async (from, to) => {
    const [start, end] = [await screenPoint(page, from), await screenPoint(page, to)];
    for (let step = 0; step <= 8; step++) {
      const [x, y] = start.map((value, axis) => value + ((end[axis] - value) * step) / 8);
      await device.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe([3, 0.6], [3, 2.6]);
  assertClose((await bodiesOf(page))[1].position, [3, 2.6], 0.05);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe([5, -2], [5, 2]);
  await page.waitForFunction(() => scrollY > 0);
});

test("two fingers spread to twice as far apart halve the view", async (t) => {
  const page = await openLab(
    t,
    { scene: TEXTBOOK, view: VIEW },
    { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  );
  const device = await page.context().newCDPSession(page);
  const [x, y] = await screenPoint(page, [2, -2]);
  for (let reach = 40; reach <= 80; reach += 10) {
    const touchPoints = [
      { x: x - reach, y, id: 0 },
      { x: x + reach, y, id: 1 },
    ];
    await device.send("Input.dispatchTouchEvent", {
      type: reach === 40 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const { min, max } = await onLab(page, (lab) => lab.setup.view);
  assertClose(max[1] - min[1], 3, 0.01);
});

test("dragging the background pans, and a selected wall follows the pointer", async (t) => {
  const page = await openEditor(t, { ...TEXTBOOK, walls: [{ from: [0, -2], to: [4, -2] }] });
  await tick(page, "Snap to grid");
  await drag(page, [2, -2], [3, -1]);
  await drag(page, [5, -1], [5, -2.5]);
  assert.deepEqual((await sceneOf(page)).walls, [{ from: [1, -1], to: [5, -2.5] }]);
  await drag(page, [1, 2], [2, 2]);
  assertClose(await onLab(page, ({ setup: { view } }) => (view.min[0] + view.max[0]) / 2), 1, 0.02);
});

test("Edit shows the discs where they start, however fast they come", async (t) => {
  const page = await openLab(t, { parameters: { u1x: 3, u1y: 3, u2x: -5, u2y: 2 } });
  await openTab(page, "Edit");
  const { min, max } = await onLab(page, ({ lab }) => lab.view);
  for (const { position, radius } of await bodiesOf(page)) {
    assert.ok(
      position.every((part, axis) => part - radius > min[axis] && part + radius < max[axis]),
    );
  }
});

test("on a phone a new disc can be dragged at once, and the saved figure is what is on screen", async (t) => {
  const page = await openLab(t, undefined, { viewport: { width: 360, height: 740 } });
  await pickLesson(page, "Build a scene");
  await press(page, "Add disc");
  const [first, , { position }] = await bodiesOf(page);
  await drag(page, position, [position[0], position[1] - 1.5]);
  const [same, , moved] = await bodiesOf(page);
  assert.deepEqual(same, first);
  assertClose(moved.position, [position[0], position[1] - 1.5], 0.06);
  await openTab(page, "View");
  const png = await saved(page, "Save figure as PNG");
  const { width, height } = await figureOf(page).boundingBox();
  assertClose(png.readUInt32BE(20) / png.readUInt32BE(16), height / width, 0.08);
});
