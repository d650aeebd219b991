import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { openPage, ROOT } from "./harness.mjs";

const [bundle] = buildSync({
  entryPoints: [fileURLToPath(new URL("www/drawing/gl-discs.ts", ROOT))],
  bundle: true,
  globalName: "discs",
  write: false,
}).outputFiles;

const [WIDTH, HEIGHT] = [200, 100];
const VIEW = { centre: [0, 0], scale: 10, maxSpeed: 10, palette: ["#0000ff", "#ff0000"] };
const [BLUE, RED, CLEAR] = [
  [0, 0, 255, 255],
  [255, 0, 0, 255],
  [0, 0, 0, 0],
];

async function openLayer(t) {
  const page = await openPage(t);
  await page.setContent(`<canvas id="canvas" width="${WIDTH}" height="${HEIGHT}"></canvas>`);
  await page.addScriptTag({
    content: `${bundle.text}; window.layer = discs.createDiscLayer(canvas);`,
  });
  return page;
}

function draw(page, discs, view) {
  const args = [discs.flat(), { ...VIEW, ...view }];
  return page.evaluate(([frame, view]) => layer.draw(new Float64Array(frame), view), args);
}

async function readPicture(page) {
  const bytes = await page.evaluate(() => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return [...copy.getImageData(0, 0, canvas.width, canvas.height).data];
  });
  const alphas = bytes.filter((_, i) => i % 4 === 3);
  return {
    at: (x, y) => bytes.slice(4 * (y * WIDTH + x), 4 * (y * WIDTH + x + 1)),
    alphas,
    area: alphas.reduce((sum, alpha) => sum + alpha / 255, 0),
  };
}

test("discs stand where the camera puts them, y up, coloured by speed", async (t) => {
  const page = await openLayer(t);
  await draw(page, [
    [-5, 3, 0, 0, 1],
    [5, -3, 60, 80, 1],
    [0, 0, 3, 4, 1],
  ]);
  const picture = await readPicture(page);
  assert.deepEqual(picture.at(50, 20), BLUE);
  assert.deepEqual(picture.at(150, 80), RED);
  assert.deepEqual(picture.at(50, 80), CLEAR);
  const [red, , blue] = picture.at(100, 50);
  assert.ok(Math.abs(red - 127.5) < 2 && Math.abs(blue - 127.5) < 2, `${red}, ${blue}`);

  await draw(page, []);
  assert.equal((await readPicture(page)).area, 0);
});

test("a disc covers πr² with a smooth edge, also far from the origin", async (t) => {
  const page = await openLayer(t);
  await draw(page, [[1e9 + 3, 1e9, 0, 0, 2]], { centre: [1e9, 1e9] });
  const picture = await readPicture(page);
  assert.ok(Math.abs(picture.area / (Math.PI * 20 ** 2) - 1) < 0.005, `area ${picture.area}`);
  assert.ok(picture.alphas.filter((alpha) => alpha > 0 && alpha < 255).length > 100);
  assert.deepEqual(picture.at(147, 50), BLUE);
});

test("a disc far smaller than a pixel shows, and one far larger than the canvas", async (t) => {
  const page = await openLayer(t);
  for (const x of [0, 0.025, 0.05]) {
    await draw(page, [[x, x, 0, 0, 1e-9]]);
    assert.ok((await readPicture(page)).area > 1);
  }
  await draw(page, [[0, -1e4, 0, 0, 1e4]]);
  const picture = await readPicture(page);
  assert.deepEqual([picture.at(10, 48), picture.at(10, 51)], [CLEAR, BLUE]);
});

test("the latest frame comes back after the context was lost", async (t) => {
  const page = await openLayer(t);
  await page.evaluate(async (view) => {
    const next = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    layer.draw(new Float64Array([0, 0, 10, 0, 1]), view);
    control.restoreContext();
    await next("webglcontextrestored");
  }, VIEW);
  assert.deepEqual((await readPicture(page)).at(100, 50), RED);
});

test("there is no layer without WebGL2, and dispose gives the context back", async (t) => {
  const page = await openLayer(t);
  const result = await page.evaluate(() => {
    const taken = document.createElement("canvas");
    taken.getContext("2d");
    layer.dispose();
    return [discs.createDiscLayer(taken), canvas.getContext("webgl2").isContextLost()];
  });
  assert.deepEqual(result, [null, true]);
});
