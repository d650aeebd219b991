// Problems with ramps, springs, rods and forces, built through the controls and checked by closed forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../unit/close.mjs";
import { choose, more, newScene, reading, seek, typeAll } from "./editing-helpers.mjs";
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
  textIn,
  tick,
  type,
} from "./lab-helpers.mjs";

const G = 9.81;

test("a block slides down a ramp, sticks to another and compresses a spring", async (t) => {
  const [m1, m2, h, k] = [2, 3, 1.25, 40];
  const page = await newScene(t);
  await typeAll(page, "Disc 1", { Mass: `${m1}`, Radius: "0.2", x: "0", y: "0" });
  await typeAll(page, "Disc 2", { Mass: `${m2}`, Radius: "0.2", x: "2", y: "0", vx: "0" });
  for (const name of ["Disc 1", "Disc 2"]) {
    await more(page, name);
    await choose(page, `${name} Looks like`, "Block");
  }
  await press(page, "Ramp");
  await press(page, "Spring");
  await typeAll(page, "Ramp 1", { Height: "2", Angle: "40" });
  await choose(page, "Put on the ramp…", "Block 1");
  await type(page, "Block 1 Height on the ramp", `${h}`);
  await type(page, "Spring 1 Stiffness", `${k / 100} N/cm`);
  await tick(page, "Discs stick together");
  await press(page, "Next collision");

  const v = (m1 * Math.sqrt(2 * G * h)) / (m1 + m2);
  const quarter = (Math.PI / 2) * Math.sqrt((m1 + m2) / k);
  await openTab(page, "Scene");
  assertClose(
    await reading(page, /Block 2: distance after the impact until it turns back/),
    v * Math.sqrt((m1 + m2) / k),
    0.006,
  );
  await seek(page, (await onLab(page, ({ lab }) => lab.shown.time)) + quarter);
  await openTab(page, "Charts");
  await choose(page, "Show", "Bars");
  await assertShows(page, "Energy (J)");
  const energies = [await reading(page, "Elastic"), await reading(page, "Dissipated")];
  const kept = 0.5 * (m1 + m2) * v ** 2;
  assertClose(energies, [kept, m1 * G * h - kept], 0.005);
  await openTab(page, "Solution");
  await assertShows(page, "They move as one");
});

test("clay hits a hanging rod, which swings up", async (t) => {
  const [m, M, L, u, depth] = [0.2, 1.5, 1.2, 8, 1];
  const [clay, thickness] = [0.02, 0.01];
  const page = await newScene(t);
  await press(page, "Delete Disc 2");
  await type(page, "Disc 1 x", "-3");
  await press(page, "Rod");
  await typeAll(page, "Rod 2", {
    Radius: `${thickness}`,
    Length: `${L}`,
    Mass: `${M}`,
    x: "0",
    y: `${-L / 2}`,
  });
  await press(page, "Pivot");
  assert.deepEqual([await textIn(page, "Pivot 1 x"), await textIn(page, "Pivot 1 y")], ["0", "0"]);
  // Thrown so that it arrives level, a twentieth of a second later.
  const [flight, reach] = [0.05, clay + thickness];
  await typeAll(page, "Disc 1", {
    Mass: `${m}`,
    Radius: `${clay}`,
    x: `${-reach - u * flight}`,
    y: `${-depth - 0.5 * G * flight ** 2}`,
    vx: `${u}`,
    vy: `${G * flight}`,
  });
  await tick(page, "Gravity");
  await tick(page, "Discs stick together");
  await press(page, "Next collision");

  const inertia = (M * L ** 2) / 3 + m * (depth ** 2 + reach ** 2 + 0.4 * clay ** 2);
  const spin = (m * u * depth) / inertia;
  // The clay sticks to one side, so the two start a little short of hanging straight.
  const [across, down] = [m * reach, (M * L) / 2 + m * depth];
  const top = Math.acos((down - (0.5 * inertia * spin ** 2) / G) / Math.hypot(across, down));
  const swing = ((top + Math.atan2(across, down)) * 180) / Math.PI;
  await openTab(page, "Scene");
  assertClose(await reading(page, /Rod 2: angle that it swings through/), swing, 0.02);
  assertClose(await reading(page, /^Total angular momentum about the pivot/), m * u * depth, 0.006);
  await openTab(page, "Solution");
  await assertShows(page, "They turn as one", "momentum is not conserved", spin.toFixed(3));
  assert.equal(await page.getByText("Check: momentum").count(), 0);
});

test("a force's graph is typed and drawn on a line, and its area is the impulse", async (t) => {
  const page = await openLab(t, {
    oneDimensional: true,
    scene: { bodies: [{ position: [0, 0], radius: 0.5, mass: 2 }] },
  });
  await openTab(page, "Edit");
  await page.getByText("More things to add").click();
  await press(page, "Force");
  await press(page, "Force 1 Add point");
  await type(page, "Force 1, point 3 t", "3");
  await type(page, "Force 1, point 1 F", "0");
  await type(page, "Force 1, point 2 F", "4");
  await assertShows(page, "area = 6.000 N·s");
  await seek(page, 5);
  assertClose((await bodiesOf(page))[0].velocity, [6 / 2, 0], 1e-9);

  const graph = page.getByRole("img", { name: "Graph of force 1" });
  await graph.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await graph.boundingBox();
  await page.mouse.move(x + 0.8 * width, y + 0.2 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + 0.2 * height, { steps: 3 });
  await page.mouse.up();
  assert.ok(Number(await textIn(page, "Force 1, point 4 t")) > 3);
  assert.ok(Number(await textIn(page, "Force 1, point 4 F")) > 4);
  await press(page, "Undo");
  await field(page, "Force 1, point 4 t").waitFor({ state: "detached" });
});

test("on a phone, a tap adds a point to a force's graph", async (t) => {
  const forces = [
    {
      body: 0,
      times: [0, 1],
      values: [
        [2, 0],
        [2, 0],
      ],
    },
  ];
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };
  const page = await openLab(t, { bodies: [{ position: [0, 0], radius: 0.5 }], forces }, phone);
  await openTab(page, "Edit");
  const graph = page.getByRole("img", { name: "Graph of force 1" });
  const { width, height } = await graph.boundingBox();
  await graph.tap({ position: { x: 0.9 * width, y: 0.4 * height } });
  assert.ok(Number(await textIn(page, "Force 1, point 3 t")) > 1);
});

test("a rod is turned by the ring at its tip, and is saved as long as it is", async (t) => {
  const rod = { position: [1, 0], radius: 0.05, length: 2 };
  const view = { min: [-4, -3], max: [4, 3] };
  const page = await openLab(t, {
    view,
    snap: true,
    scene: { bodies: [rod], pivots: [{ body: 0, at: [0, 0] }] },
  });
  await openTab(page, "Edit");
  await field(page, "Rod 1 Mass").focus();
  await drag(page, [2, 0], [0, 2.5]);
  assert.deepEqual(
    [await textIn(page, "Rod 1 Length"), await textIn(page, "Rod 1 Tilt")],
    ["2.5", "90"],
  );
  await openTab(page, "View");
  const svg = String(await saved(page, "Save figure as SVG"));
  const points = /<polygon points="([^"]+)" fill="#2a6bd4"/
    .exec(svg)[1]
    .split(" ")
    .map((point) => point.split(","));
  const span = (axis) =>
    Math.max(...points.map((point) => point[axis])) -
    Math.min(...points.map((point) => point[axis]));
  assertClose(span(1) / span(0), (2.5 + 0.1) / 0.1, 0.5);
});
