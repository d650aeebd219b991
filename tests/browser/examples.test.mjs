import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertNear } from "../worked-example.mjs";
import { openPage, ROOT, serve, WITH_MOTION } from "./harness.mjs";

test("sweep.mjs prints the closed form for 2 kg at 5 m/s on 3 kg", () => {
  const output = execFileSync(process.execPath, ["examples/sweep.mjs"], { encoding: "utf8" });
  const rows = output
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t").map(Number));
  const expected = [0, 0.25, 0.5, 0.75, 1].map((e) => [e, 2 - 3 * e, 2 + 2 * e, 15 * (1 - e * e)]);
  assertNear(rows, expected, 0);
});

test("plain.html plays from disk and hears the collision", async (t) => {
  const page = await openPage(t, new URL("examples/plain.html", ROOT).href, WITH_MOTION);
  const output = page.locator("body > output", { hasText: "impulse" });
  assert.equal(await output.textContent(), "An impulse of 9.60 N·s at 0.44 s.");
});

test("worker.html keeps the energy of 1,000 discs at kT = 0.5 J", async (t) => {
  const page = await openPage(t, `${await serve(t)}/examples/worker.html`);
  const text = await page.locator("output", { hasText: "After" }).textContent();
  assert.match(text, /^After \d{6} collisions the energy is 500\.000000 J\.$/);
});

test("canvas.html draws twelve balls that fall to the lower half", async (t) => {
  const page = await openPage(t, `${await serve(t)}/examples/canvas.html`);
  const area = await page.waitForFunction(() => {
    const context = document.querySelector("canvas").getContext("2d");
    const inked = (top) =>
      context
        .getImageData(0, top, 600, 200)
        .data.reduce((sum, byte, i) => (i % 4 === 3 ? sum + byte / 255 : sum), 0);
    return inked(0) === 0 && inked(200);
  });
  assertNear((await area.jsonValue()) / (12 * Math.PI * 20 ** 2), 1, 0.02);
});

test("pool.html, opened from disk, says that it needs a server", async (t) => {
  const page = await openPage(t, new URL("examples/pool.html", ROOT).href);
  assert.match(await page.locator("output").innerText(), /needs a web server/);
});

test("pool.html aims, pockets the white ball, and puts it back", async (t) => {
  const page = await openPage(t, `${await serve(t)}/examples/pool.html`);
  const whiteAt = ([x, y]) => {
    const context = document.querySelector("canvas").getContext("2d");
    return context.getImageData(440 + 400 * x, 240 - 400 * y, 1, 1).data[0] > 200;
  };
  await page.locator("output", { hasText: "Shots: 0. Balls left: 10. Your shot." }).waitFor();
  // The aiming line ends where the white ball would touch the first of the rack, at x = 0.39.
  assert.ok(await page.evaluate(whiteAt, [0.3, 0]));
  assert.ok(!(await page.evaluate(whiteAt, [0.8, 0])));

  // A faint line goes on through the rack to the pointer, and a right click is no shot.
  await page.locator("canvas").click({ position: { x: 800, y: 240 }, button: "right" });
  await page.waitForFunction(() => {
    const context = document.querySelector("canvas").getContext("2d");
    const redAt = (y) => context.getImageData(760, y, 1, 1).data[0];
    return redAt(240) > redAt(250) + 20;
  });
  assert.match(await page.locator("output").textContent(), /^Shots: 0\./);

  const corner = { x: 40, y: 40 };
  await page.locator("canvas").click({ position: corner });
  await page.locator("output", { hasText: "Shots: 1. Balls left: 10. Your shot." }).waitFor();
  assert.ok(await page.evaluate(whiteAt, [-0.485, -0.015]));
});

test("pinball.html launches the ball with its plunger, scores, and flips", async (t) => {
  const page = await openPage(t, `${await serve(t)}/examples/pinball.html`);
  const isInked = ([x, y]) => {
    const context = document.querySelector("canvas").getContext("2d");
    return context.getImageData(800 * x, 928 - 800 * y, 1, 1).data[0] > 150;
  };
  await page.locator("output", { hasText: "Score: 0. Balls: 3." }).waitFor();
  await page.keyboard.down("ArrowLeft");
  await page.waitForFunction(isInked, [
    0.155 + 0.09 * Math.cos(0.45),
    0.178 + 0.09 * Math.sin(0.45),
  ]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.waitForFunction(isInked, [0.155 + 0.09 * Math.cos(0.5), 0.178 - 0.09 * Math.sin(0.5)]);
  await page.keyboard.up("ArrowLeft");

  await page.getByRole("button", { name: "Flip →" }).focus();
  await page.keyboard.down("Space");
  await page.waitForFunction(isInked, [0.4 - 0.09 * Math.cos(0.45), 0.178 + 0.09 * Math.sin(0.45)]);
  await page.keyboard.up("Space");

  await page.keyboard.down("ArrowDown");
  // 21 N pull the plunger 10.5 cm down.
  await page.waitForFunction(isInked, [0.593, 0.037]);
  await page.keyboard.up("ArrowDown");
  await page.locator("output", { hasText: /Score: [1-9]/ }).waitFor();
});

/** The game on a clock that the test winds. It is dealt the kinds of these ranks, round and round. */
async function openMerge(t, ranks, options) {
  const page = await openPage(t, undefined, options);
  await page.addInitScript((ranks) => {
    let dealt = 0;
    Math.random = () => (ranks[dealt++ % ranks.length] + 0.5) / 5;
    const waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.wind = async (seconds) => {
      while (waiting.length === 0) await new Promise((resolve) => setTimeout(resolve, 10));
      for (let frame = 0; frame < 20 * seconds; frame++) {
        now += 50;
        for (const callback of waiting.splice(0)) callback(now);
      }
      return document.querySelector("output").value;
    };
  }, ranks);
  await page.goto(`${await serve(t)}/examples/merge.html`);
  const wind = (seconds) => page.evaluate((seconds) => window.wind(seconds), seconds);
  const colourAt = (x, y) =>
    page.evaluate(
      (pixel) => [
        ...document
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(...pixel, 1, 1).data,
      ],
      [2000 * x, 1160 - 2000 * y],
    );
  await wind(0.1);
  return { page, wind, colourAt };
}

test("merge.html drops by mouse, touch and keyboard, and merges like fruit", async (t) => {
  const { page, wind, colourAt } = await openMerge(t, [0], { hasTouch: true });
  const [cherry, blueberry] = [
    [0xd6, 0x28, 0x39, 255],
    [0x4f, 0x6b, 0xed, 255],
  ];
  const canvas = page.locator("canvas");
  const width = await canvas.evaluate((element) => element.clientWidth);
  const quarter = { position: { x: width / 4, y: 100 } };

  await canvas.click(quarter);
  assert.equal(await wind(2), "Score: 0. Next: cherry.");
  assert.deepEqual(await colourAt(0.1, 0.005), cherry);
  await canvas.tap(quarter);
  assert.match(await wind(2), /^Score: 2\./);
  assert.deepEqual(await colourAt(0.1, 0.005), blueberry);

  for (let presses = 0; presses < 10; presses++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  assert.match(await wind(2), /^Score: 2\./);
  assert.deepEqual(await colourAt(0.3, 0.005), cherry);
});

test("merge.html loses no drop that is early, ends outside the jar or follows a click beside it", async (t) => {
  const { page, wind, colourAt } = await openMerge(t, [0, 1, 2]);
  const { x, y, width } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + width / 2, y + 100);
  await page.mouse.down();
  await page.mouse.move(x - 10, y + 100);
  await page.mouse.up();
  await page.mouse.click(x + width / 2, y + 100);
  await wind(2);
  assert.deepEqual(await colourAt(0.015, 0.005), [0xd6, 0x28, 0x39, 255]);
  assert.deepEqual(await colourAt(0.2, 0.005), [0x4f, 0x6b, 0xed, 255]);

  await page.mouse.click(2, 2);
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await wind(2);
  assert.deepEqual(await colourAt(0.3, 0.005), [0x7c, 0xc2, 0x42, 255]);
});

test("merge.html ends when the jar is full, and starts again", async (t) => {
  const { page, wind, colourAt } = await openMerge(t, [4, 3, 4, 2]);
  let text = "";
  for (let drops = 0; drops < 400 && !text.includes("over"); drops++) {
    await page.keyboard.down("Enter");
    text = await wind(0.5);
  }
  assert.match(text, /^Score: [1-9]\d{2,}\. Game over\.$/);
  await page.keyboard.down("Enter");
  await page.keyboard.press("Space");
  assert.equal(await wind(1), text);

  await page.getByRole("button", { name: "New game" }).click();
  assert.match(await wind(0.1), /^Score: 0\. Next: /);
  assert.deepEqual(await colourAt(0.1, 0.1), [0, 0, 0, 0]);
});
