import assert from "node:assert/strict";
import { test } from "node:test";
import { LIGHT_PALETTE } from "../../www/base/theme/palette.ts";
import { assertClose } from "../unit/close.mjs";
import {
  assertShows,
  bodiesOf,
  colourAt,
  drag,
  field,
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
  unfoldTransport,
  untilPaused,
} from "./lab-helpers.mjs";

const COS = Math.cos((35 * Math.PI) / 180);
const SIN = Math.sin((35 * Math.PI) / 180);
const CENTRE_2 = [0.7 + 3 * COS, 1 + 3 * SIN];
/** Just behind the tip of the worked example's v2, inside its solid head. */
const ON_V2 = [CENTRE_2[0] + 0.96 * 0.42048, CENTRE_2[1] + 0.96 * 2.27471];

const save = (page, format) => saved(page, `Save figure as ${format}`);

test("the first screen shows the worked example, with nothing to scroll", async (t) => {
  const page = await openLab(t);
  await assertShows(
    page,
    "v1 = (−0.400, 0.019)",
    "v2 = (0.420, 2.275)",
    "(−0.100, 2.300)",
    "2.780",
  );
  assert.equal(await colourAt(page, ON_V2), LIGHT_PALETTE.after);
  const overflow = (element) => element.scrollHeight - element.clientHeight;
  assert.equal(await page.locator("html").evaluate(overflow), 0);
  assert.equal(await page.getByRole("tabpanel").evaluate(overflow), 0);
});

test("arrows and numbers follow a slider, and a typed number may lie beyond it", async (t) => {
  const page = await openLab(t);
  await page.getByRole("slider", { name: "Restitution ε" }).fill("0");
  // Both take the normal velocity of the centre of mass, 0.538, and keep their tangential ones.
  await assertShows(page, "v1 = (0.300, 0.510)", "v2 = (−0.490, 1.637)");
  assert.notEqual(await colourAt(page, ON_V2), LIGHT_PALETTE.after);
  await type(page, "Mass m1", " 2e3 ");
  await assertShows(page, "(1998.600, 2001.000)");
});

test("a bad number gets a message and changes nothing", async (t) => {
  const page = await openLab(t);
  const cases = [
    ["1,500", /could mean 1\.5 or 1500/],
    ["−3", /must be above 0/],
    ["heavy", /is not a number/],
    ["1e99", /Mass m1 must be at most 1e30/],
  ];
  for (const [text, message] of cases) {
    await type(page, "Mass m1", text);
    assert.match(await page.getByRole("alert").innerText(), message);
    assert.equal(await field(page, "Mass m1").inputValue(), text);
    await assertShows(page, "v1 = (−0.400, 0.019)");
  }
  await type(page, "Mass m1", "1,5");
  assert.equal((await bodiesOf(page))[0].mass, 1.5);
});

test("play runs the approach, the impact and the parting, and the arrows go with their discs", async (t) => {
  const page = await openLab(t);
  await onLab(page, (lab) => {
    window.times = [];
    lab.addEventListener("collision", ({ detail }) => window.times.push(detail.time));
  });
  await press(page, "Play");
  await untilPaused(page);
  assertClose(await page.evaluate(() => window.times), [1], 1e-12);
  assertClose(
    (await bodiesOf(page))[0].position,
    [0.7 - 0.5 * 0.400368845, 1 + 0.5 * 0.019451178],
    1e-8,
  );
  const later = [ON_V2[0] + 0.5 * 0.42048, ON_V2[1] + 0.5 * 2.27471];
  await onLab(page, (lab) => lab.lab.lookAt({ min: [-2, -1], max: [8, 8] }) ?? lab.seek(1.5));
  assert.equal(await colourAt(page, later), LIGHT_PALETTE.after);
});

test("discs that are not approaching are said to be so, with the reason", async (t) => {
  const page = await openLab(t);
  await page.getByText("More", { exact: true }).click();
  await type(page, "Velocity u1x", "−3");
  assert.match(
    await page.getByRole("status").innerText(),
    /not approaching.*u1n\s=\s−1\.884 m.s is no greater than u2n\s=\s−0\.573/,
  );
});

test("dragging an arrow's tip in a lesson moves its sliders", async (t) => {
  const page = await openLab(t, { parameters: {} });
  await drag(page, [1.7, 2], [2.7, 1]);
  await page.getByText("More", { exact: true }).click();
  assertClose(Number(await field(page, "Velocity u1x").inputValue()), 2, 0.02);
  assertClose(Number((await field(page, "Velocity u1y").inputValue()).replace("−", "-")), 0, 0.02);
});

test("the gallery opens billiards on its right angle, and the fixed circle on the 2θ formula", async (t) => {
  const page = await openLab(t);
  await pickLesson(page, "Billiards");
  await press(page, "Explore");
  await assertShows(page, "90.00°");
  await pickLesson(page, "Ball on a fixed circle");
  await type(page, "Drop at x", "0.8");
  await type(page, "Height h", "1");
  // θ = 60°, after a fall of 2.6 − 1.6 sin 60° m.
  await assertShows(page, "θ = 60.00°", "v = (4.227, 2.441)", "−cos 2θ) = (4.227, 2.441)");
});

test("the outcome stays hidden until the prediction is in", async (t) => {
  const page = await openLab(t, { scene: TEXTBOOK, digits: 2 });
  await openTab(page, "Predict");
  await tick(page, "Hide the outcome");
  await press(page, "Play");
  await untilPaused(page);
  assertClose(await onLab(page, (lab) => lab.time), 0.44, 1e-12);
  await openTab(page, "Predict");
  const guesses = { v1x: "1.16", v1y: "−2.88", v2x: "2.56", v2y: "0.92" };
  for (const [name, text] of Object.entries(guesses)) await type(page, `Prediction ${name}`, text);
  await press(page, "Reveal");
  await assertShows(
    page,
    "(2.56, 1.92) m/s",
    "Difference 0.00 m/s",
    "Difference 1.00 m/s",
    "Not quite",
  );
});

test("from the centre-of-mass frame the momenta cancel", async (t) => {
  const page = await openLab(t, { scene: TEXTBOOK, digits: 2 });
  await openTab(page, "View");
  await tick(page, "Centre-of-mass frame");
  await openTab(page, "Scene");
  await assertShows(page, "u1 = (3.00, 0.00)", "v1 = (−0.84, −2.88)", "(0.00, 0.00) (0.00, 0.00)");
});

test("a small rebound keeps its significant digits, as many as are asked for", async (t) => {
  const bodies = [
    { position: [0, 0], velocity: [1, 0], radius: 0.5 },
    { position: [2, 0], radius: 0.5, mass: 1.004 },
  ];
  const page = await openLab(t, { scene: { bodies }, digits: 2 });
  await assertShows(page, "v1 = (−0.0020, 0.0000)");
  await openTab(page, "View");
  await page.getByRole("combobox", { name: "Decimal places" }).selectOption("5");
  await openTab(page, "Scene");
  await assertShows(page, "v1 = (−0.0019960, 0.0000000)");
});

test("the figure is saved as PNG, and as SVG in which labels stay text", async (t) => {
  const label = '</text><script>alert("x")</script>\u0007';
  const scene = { bodies: [{ ...TEXTBOOK.bodies[0], label }, TEXTBOOK.bodies[1]] };
  const page = await openLab(t, { scene, title: "<b>A & B</b>" });
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), "<b>A & B</b>");
  await press(page, "Next collision");
  await openTab(page, "View");
  const png = await save(page, "PNG");
  assert.deepEqual([png.toString("ascii", 1, 4), png.readUInt32BE(16)], ["PNG", 2280]);
  const svg = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return {
      strays: file.querySelectorAll("script, b, parsererror").length,
      texts: [...file.querySelectorAll("title, text")].map((node) => node.textContent),
    };
  }, (await save(page, "SVG")).toString());
  assert.equal(svg.strays, 0);
  for (const text of [
    "<b>A & B</b>",
    `${label.replace("\u0007", " ")}: 2 kg`,
    "u1",
    "v1",
    "v2",
    "n",
    "t",
    "x (m)",
  ]) {
    assert.ok(svg.texts.includes(text), text);
  }
});

test("each overlay is drawn when ticked, and not before", async (t) => {
  const page = await openLab(t, { overlays: [] });
  await unfoldTransport(page);
  await press(page, "Step forward");
  await openTab(page, "View");
  const signs = [
    ["Axes and grid", ">x (m)<"],
    ["Velocity", ">Velocity<"],
    ["Momentum", ">p<tspan"],
    ["Impulse", ">J<tspan"],
    ["Parts along n and t", ">2n<"],
    ["Centre of mass", ">CM<"],
    ["Trails", 'opacity="0.65"'],
    ["Momentum diagram", ">Σp<"],
  ];
  let svg = await save(page, "SVG");
  for (const [name, sign] of signs) {
    assert.ok(!svg.includes(sign), name);
    await tick(page, name);
    svg = await save(page, "SVG");
    assert.ok(svg.includes(sign), name);
  }
});

test("a prediction is dragged out of its ring", async (t) => {
  const page = await openLab(t, { predict: true });
  const [x, y] = await screenPoint(page, [0.7, 1]);
  await page.mouse.move(x + 30, y);
  await page.mouse.down();
  await page.mouse.move(...(await screenPoint(page, [1.2, 2.5])), { steps: 3 });
  await page.mouse.up();
  const typed = await Promise.all(
    ["x", "y"].map((axis) => field(page, `Prediction v1${axis}`).inputValue()),
  );
  assertClose(typed.map(Number), [0.5, 1.5], 0.02);
});
