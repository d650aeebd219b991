import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../unit/close.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import {
  assertShows,
  bodiesOf,
  field,
  gas,
  onLab,
  openLab,
  press,
  runFrames,
  TEXTBOOK,
  takeOverFrames,
  type,
} from "./lab-helpers.mjs";

const timeOf = (page) => onLab(page, (lab) => lab.time);

test("the timeline rewinds through an impact at ε = 0", async (t) => {
  const page = await openLab(t, { ...TEXTBOOK, restitution: 0 });
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.fill("0.02");
  const before = await bodiesOf(page);
  await timeline.fill("0.5");
  // Both leave with 1.6 m/s along n; disc 1 keeps its 3 m/s along the tangent.
  assertClose(
    (await bodiesOf(page)).flatMap((body) => body.velocity),
    [3.08, -1.44, 1.28, 0.96],
    1e-12,
  );
  await press(page, "Previous collision");
  assertClose(await timeOf(page), 0.44, 1e-12);
  await press(page, "Step back");
  assert.deepEqual(
    (await bodiesOf(page)).map((body) => body.velocity),
    [
      [5, 0],
      [0, 0],
    ],
  );
  await timeline.fill("0.02");
  assert.deepEqual(await bodiesOf(page), before);
});

test("with no collision ahead, the lab says so and stays", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await type(page, "Time in seconds", "1");
  await press(page, "Next collision");
  await page.getByText("No further collision is coming.").waitFor();
  assert.equal(await timeOf(page), 1);
});

test("play has the same speed at 30, 60 and 144 Hz, and makes up for no hidden time", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await takeOverFrames(page);
  for (const rate of [30, 60, 144]) {
    await press(page, "Reset");
    await press(page, "Play");
    await runFrames(page, rate + 1, 1000 / rate);
    assertClose(await timeOf(page), 1, 1e-9);
    assertClose((await bodiesOf(page))[1].position, [3 + 0.56 * 2.56, 0.6 + 0.56 * 1.92], 1e-8);
  }
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await runFrames(page, 1, 600_000);
  assertClose(await timeOf(page), 1, 1e-9);
  await page.getByRole("combobox", { name: "Speed of play" }).selectOption({ label: "0.25×" });
  await runFrames(page, 21, 50);
  assertClose(await timeOf(page), 1.25, 1e-9);
});

test("a scene too busy for real time still answers, and says how fast it runs", async (t) => {
  // A disc that rattles a billion times a second.
  const box = { min: [0, 0], max: [1.000001, 1000] };
  const page = await openLab(t, {
    box,
    bodies: [{ position: [0.5, 1], velocity: [1000, 0], radius: 0.5 }],
  });
  await press(page, "Play");
  await page.getByText(/Running at .* × real time/).waitFor();
  await press(page, "Pause");
  await type(page, "Time in seconds", "100");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Pause");
  assert.equal(await page.getByRole("progressbar").count(), 0);
  assert.ok((await timeOf(page)) < 100);
});

/** The test browser emulates WebGL, so the other two kinds of machine are acted. */
const MACHINES = [
  {
    name: "with a graphics card",
    count: 10_000,
    usesWebGl: true,
    act() {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
      };
    },
  },
  { name: "where WebGL is emulated", count: 100_000, usesWebGl: false, act() {} },
  {
    name: "without WebGL",
    count: 100_000,
    usesWebGl: false,
    act() {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? getContext.call(this, kind, options) : null;
      };
    },
  },
];

for (const { name, count, usesWebGl, act } of MACHINES) {
  test(`${count} discs are built with progress shown, and coloured by speed, ${name}`, async (t) => {
    const page = await openPage(t);
    await page.addInitScript(`({ ${act} }).act()`);
    await page.goto(PAGE_URL);
    const progress = await onLab(
      page,
      async (lab, scene) => {
        await lab.ready;
        const loading = lab.load(scene);
        await lab.updateComplete;
        const text = lab.shadowRoot.querySelector("label:has(progress)")?.textContent;
        await loading;
        return text;
      },
      gas(count),
    );
    assert.equal(progress, "Building the scene…");
    await press(page, "Play");
    await page.waitForFunction(() => document.querySelector("carom-sim").time > 0);
    await press(page, "Pause");
    const { isWebGl, slow, fast } = await page
      .locator(".figure canvas")
      .first()
      .evaluate((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        let [slow, fast] = [0, 0];
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 2] > data[at] + 60) slow++;
          if (data[at] > data[at + 2] + 60) fast++;
        }
        return { isWebGl: canvas.getContext("2d") === null, slow, fast };
      });
    assert.equal(isWebGl, usesWebGl);
    assert.ok(slow > count / 10 && fast > count / 10, `${slow} blue and ${fast} red pixels`);
    assert.ok(JSON.stringify(await onLab(page, (lab) => lab.setup)).length < 300);
  });
}

test("play straight after a new set-up plays that set-up, small or large", async (t) => {
  const page = await openLab(t);
  for (const [scene, count] of [
    [TEXTBOOK, 2],
    [gas(6000), 6000],
  ]) {
    await onLab(
      page,
      (lab, scene) => {
        lab.setup = scene;
        lab.play();
      },
      scene,
    );
    await page.waitForFunction((count) => {
      const lab = document.querySelector("carom-sim");
      return lab.lab.shown.count === count && lab.time > 0 && lab.playing;
    }, count);
  }
});

test("holding the timeline at its end does not run away", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  for (const place of ["1", "1", "1"])
    await page.getByRole("slider", { name: "Timeline" }).fill(place);
  assert.equal(await timeOf(page), 10);
});

test("atoms are slowed until they can be watched, and their numbers keep their digits", async (t) => {
  const atom = { radius: 1e-10, mass: 4e-27 };
  const bodies = [
    { ...atom, position: [0, 0], velocity: [500, 0] },
    { ...atom, position: [7e-10, 0] },
  ];
  const page = await openLab(t, { bodies });
  await assertShows(page, "t = 1.000e−12 s", "(2.000e−24, 0)", "5.000e−22");
  await page.getByText("Normal speed is 5e−13 × real time").waitFor();
});

test("a collision a minute away is on the timeline and in the table", async (t) => {
  const bodies = [
    { position: [0, 0], velocity: [1, 0], radius: 0.5 },
    { position: [61, 0], radius: 0.5 },
  ];
  const page = await openLab(t, { bodies });
  await assertShows(page, "t = 60.000 s", "v2 = (1.000, 0.000)");
  assert.ok(await onLab(page, ({ lab }) => lab.shown.end >= 60));
});

test("a time typed while it plays is the time that it goes to", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await press(page, "Play");
  await field(page, "Time in seconds").click();
  const clickedAt = await timeOf(page);
  await page.waitForFunction((time) => document.querySelector("carom-sim").time > time, clickedAt);
  await page.keyboard.type("2\n");
  assert.equal(await timeOf(page), 2);
});

test("a slider that ends the run before the time on show starts it again", async (t) => {
  const page = await openLab(t, { lesson: "fixed-circle", variant: "slide", parameters: {} });
  await type(page, "Gravity g", "1.62");
  await takeOverFrames(page);
  await press(page, "Play");
  await runFrames(page, 30, 100);
  const before = await timeOf(page);
  await type(page, "Gravity g", "25");
  const state = await onLab(page, ({ lab, time }) => ({
    time,
    y: lab.shown.frame[6],
    floor: lab.view.min[1],
  }));
  assert.ok(state.time < before && state.y > state.floor, JSON.stringify([before, state]));
});

test("the timeline keeps its scale while its thumb is dragged back", async (t) => {
  const page = await openLab(t, { lesson: "head-on" });
  await type(page, "Time in seconds", "10");
  for (const place of ["0.9", "0.8", "0.75"])
    await page.getByRole("slider", { name: "Timeline" }).fill(place);
  assertClose(await timeOf(page), 7.5, 1e-9);
});

test("the lab says when a run is approximated, and not before", async (t) => {
  const box = { min: [0, 0], max: [4, 12] };
  const fills = [{ count: 80, radius: 0.2, temperature: 1 }];
  const page = await openLab(t, { box, gravity: [0, -9.81], restitution: 0.3, bodies: [], fills });
  const note = page.getByText("its paths are approximate");
  assert.equal(await note.count(), 0);
  await onLab(page, (sim) => sim.seek(3));
  await note.waitFor();
});
