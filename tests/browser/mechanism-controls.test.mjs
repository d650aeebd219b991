// Belts, rolling, stops, ramps, anchors, pivots and bars, by mouse, touch and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unzip } from "unzipit";
import { assertClose } from "../unit/close.mjs";
import { choose, more, newScene, seek, typeAll } from "./editing-helpers.mjs";
import { eventually } from "./eventually.mjs";
import {
  assertShows,
  bodiesOf,
  drag,
  field,
  onLab,
  openLab,
  openTab,
  press,
  saved,
  screenPoint,
  textIn,
  tick,
  type,
} from "./lab-helpers.mjs";

const G = 9.81;
const VIEW = { min: [-4, -3], max: [4, 3] };
const sceneOf = (page) => onLab(page, ({ lab }) => lab.doc.scene);
const textsIn = (page, ...names) => Promise.all(names.map((name) => textIn(page, name)));

async function editing(t, scene, options) {
  const page = await openLab(t, { view: VIEW, snap: true, scene }, options);
  await openTab(page, "Edit");
  return page;
}

async function dragByFinger(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const [start, end] = [await screenPoint(page, from), await screenPoint(page, to)];
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  await touch("touchStart", start);
  await touch("touchMove", end);
  await touch("touchEnd");
}

test("a new belt drags a block up to its speed at μ g", async (t) => {
  const page = await newScene(t);
  await press(page, "Delete Disc 1");
  await press(page, "Belt");
  await more(page, "Disc 1");
  await choose(page, "Disc 1 Looks like", "Block");
  await more(page, "Belt 1");
  await typeAll(page, "Belt 1", { "Belt speed": "1.5", Friction: "0.2" });
  const speedAt = async (time) => (await seek(page, time)) ?? (await bodiesOf(page))[0].velocity;
  assertClose([...(await speedAt(0.5)), ...(await speedAt(1.5))], [0.1 * G, 0, 1.5, 0], 1e-6);
});

test("rolling resistance slows a rolling ball at c g / (1 + k)", async (t) => {
  const page = await editing(t, {
    gravity: [0, -G],
    friction: 1,
    walls: [{ from: [-4, 0], to: [9, 0] }],
    bodies: [{ position: [0, 0.5], radius: 0.5, velocity: [2, 0], spin: -4 }],
  });
  await more(page, "Wall 1");
  await type(page, "Wall 1 Rolling resistance", "0.07");
  await seek(page, 2);
  assertClose((await bodiesOf(page))[0].velocity, [2 - (2 * 0.07 * G) / 1.4, 0], 1e-3);
});

test("a flipper turns to the stop that is typed, and on past it with none", async (t) => {
  const page = await editing(t, { bodies: [] });
  await page.getByText("More things to add").click();
  await press(page, "Flipper");
  await type(page, "Pivot 1 Greatest angle", "60");
  await seek(page, 1);
  const angle = () => onLab(page, ({ lab }) => lab.shown.rods.get(0).angle);
  assertClose(await angle(), Math.PI / 3, 1e-9);
  await tick(page, "Pivot 1 Stops");
  assertClose(await angle(), 5 - Math.PI / 6, 1e-9);
});

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
for (const [means, pull, options] of [
  ["mouse", drag],
  ["finger", dragByFinger, PHONE],
]) {
  test(`an anchor and a pivot are dragged by ${means}, and each drag is one step to undo`, async (t) => {
    const page = await editing(
      t,
      {
        bodies: [
          { position: [-3, -2], radius: 0.2 },
          { position: [2, 0], radius: 0.05, length: 4, angle: Math.PI / 2 },
        ],
        springs: [{ body: 0, anchor: [-1, -2], length: 2, stiffness: 5 }],
        pivots: [{ body: 1, at: [2, 2] }],
      },
      options,
    );
    await pull(page, [-1, -2], [-1, 2]);
    await pull(page, [2, 2], [2, -2]);
    const places = () => textsIn(page, "Spring 1 x", "Spring 1 y", "Pivot 1 y", "Rod 2 y");
    await eventually(async () => assert.deepEqual(await places(), ["−1", "2", "−2", "0"]));
    await press(page, "Undo");
    await eventually(async () => assert.deepEqual(await places(), ["−1", "2", "2", "0"]));
  });

  test(`a ramp is slid along its floor and raised by ${means}, with its disc`, async (t) => {
    const page = await editing(t, { bodies: [{ position: [2, -1.9], radius: 0.1 }] }, options);
    await page.getByText("More things to add").click();
    await press(page, "Ramp");
    await onLab(page, ({ lab }, view) => lab.lookAt(view), VIEW);
    await choose(page, "Put on the ramp…", "Disc 1");
    const [{ from, to }, { centre }] = (await sceneOf(page)).walls;
    const middle = [0, 1].map((axis) => 0.3 * from[axis] + 0.7 * to[axis]);
    await pull(page, middle, [middle[0] + 1, middle[1]]);
    await eventually(async () =>
      assertClose((await sceneOf(page)).walls[1].centre, [centre[0] + 1, centre[1]], 1e-9),
    );
    await pull(page, [from[0] + 1, from[1]], [from[0] + 1, 2]);
    await eventually(async () =>
      assert.deepEqual(await textsIn(page, "Ramp 1 Height", "Disc 1 Height on the ramp"), [
        "4",
        "3.2",
      ]),
    );
  });
}

test("a ramp is added and turned round by keyboard, and is the same after a reload", async (t) => {
  const page = await newScene(t);
  await page.getByRole("button", { name: "Ramp", exact: true }).press("Enter");
  for (const key of ["Tab", "Tab", "1", "Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
  const scene = await sceneOf(page);
  const [{ from, to }] = scene.walls;
  assert.ok(from[0] > to[0] && to[0] > 2.5, "it slopes down to the left, towards the discs");
  await eventually(async () => {
    await page.reload();
    await onLab(page, (sim) => sim.ready);
    assert.deepEqual(await sceneOf(page), scene);
  });
  await openTab(page, "Edit");
  assert.equal(await textIn(page, "Ramp 1 Height"), "1");
  assert.equal(await page.getByRole("combobox", { name: "Ramp 1 Slopes down" }).inputValue(), "-1");
});

test("every point of a long graph can be typed, and more added", async (t) => {
  const times = [...Array(36).keys()];
  const forces = [{ body: 0, times, values: times.map(() => [0, 0]) }];
  const page = await editing(t, { bodies: [{ position: [0, 0], radius: 0.5 }], forces });
  await choose(page, "Force 1 Points shown", "Points 25 to 36 of 36");
  await type(page, "Force 1, point 30 Fx", "4");
  await assertShows(page, "area = 4.000 N·s");
  await press(page, "Force 1 Add point");
  await field(page, "Force 1, point 37 t").waitFor();
  await press(page, "Undo");
  assert.equal(await textIn(page, "Force 1, point 30 Fx"), "4");
});

test("bars are saved as a picture and as numbers", async (t) => {
  const page = await openLab(t, {
    gravity: [0, -10],
    bodies: [{ position: [0, 5], radius: 0.5, mass: 2 }],
  });
  await seek(page, 0.5);
  await openTab(page, "Charts");
  await choose(page, "Show", "Bars");
  await assertShows(page, "25.000");
  const name = (format) => `Save Energy (J), as bars as ${format}`;
  assert.equal(String((await saved(page, name("PNG"))).subarray(1, 4)), "PNG");
  const { entries } = await unzip(new Uint8Array(await saved(page, name("XLSX"))));
  const sheet = await entries["xl/worksheets/sheet1.xml"].text();
  const numbers = [...sheet.matchAll(/<v>(.*?)<\/v>/g)].map(([, number]) => Number(number));
  assertClose(numbers, [25, 75, 0, 100], 1e-9);
});

test("a force's times and a flipper's stops can be typed in either order", async (t) => {
  const page = await newScene(t);
  await press(page, "Force");
  await press(page, "Flipper");
  await type(page, "Force 1, point 1 t", "5");
  await page.getByText("must go from the least to the greatest").waitFor();
  await type(page, "Force 1, point 2 t", "8");
  await typeAll(page, "Pivot 1", { "Greatest angle": "-45", "Least angle": "-90" });
  await eventually(async () => {
    const { forces, pivots } = await sceneOf(page);
    assertClose(
      [...forces[0].times, ...pivots[0].stops],
      [5, 8, -Math.PI / 2, -Math.PI / 4],
      1e-12,
    );
  });
});

test("of more than forty springs, the new one is shown, and any is picked by its number", async (t) => {
  const springs = Array.from({ length: 40 }, (_, at) => ({
    body: 0,
    anchor: [2, 0],
    length: 2,
    stiffness: at + 1,
  }));
  const page = await editing(t, { bodies: [{ position: [0, 0], radius: 0.2 }], springs });
  await page.getByText("More things to add").click();
  await press(page, "Spring");
  await type(page, "Spring 41 Stiffness", "99");
  await type(page, "Spring number", "7");
  assert.equal(await textIn(page, "Spring 7 Stiffness"), "7");
  await press(page, "Delete Spring 7");
  await eventually(async () =>
    assert.deepEqual(await textsIn(page, "Spring 7 Stiffness", "Spring 40 Stiffness"), ["8", "99"]),
  );
});
