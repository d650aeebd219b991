import assert from "node:assert/strict";
import { test } from "node:test";
import { TRIANGLE } from "../worked-example.mjs";
import {
  assertShows,
  figureOf,
  onLab,
  openLab,
  openTab,
  press,
  saved,
  TEXTBOOK,
  tick,
  type,
} from "./lab-helpers.mjs";

const step = (page, title) => page.getByRole("listitem").filter({ hasText: title });
const highlighted = (page) => onLab(page, ({ lab }) => lab.focus.highlighted);
const textOf = async (locator) => (await locator.textContent()).replace(/\s/g, "");

async function assertStep(page, title, ...parts) {
  const text = await textOf(step(page, title));
  for (const part of parts) assert.ok(text.includes(part), `"${part}" is not in ${text}`);
}

test("the worked example is solved step by step, with Octave's numbers", async (t) => {
  const page = await openLab(t, { digits: 6 });
  await openTab(page, "Solution");
  await assertStep(page, "Normal and tangent", "=(0.819152,0.573576)", "=(−0.573576,0.819152)");
  await assertStep(page, "Point of contact", "=(1.519152,1.573576)m");
  await assertStep(page, "Parts along", "=1.392728m/s", "=−0.573236m/s");
  await assertStep(page, "nothing changes", "v1t=u1t=0.245576m/s", "v2t=u2t=1.622159m/s");
  await assertStep(page, "Momentum along n", "m1v1n+m2v2n=m1u1n+m2u2n=");
  await assertStep(page, "The law of restitution", "v2n−v1n=ε(u1n−u2n)=");
  await assertStep(page, "Solve the two", "=−0.316806m/s", "=1.649159m/s");
  await assertStep(
    page,
    "Velocity afterwards",
    "=(−0.400369,0.019451)m/s",
    "=(0.420479,2.274713)m/s",
  );
  await assertStep(page, "Check: momentum", "=(−0.100000,2.300000)kg·m/sp′", "2.300000)kg·m/sJ");
  await assertStep(page, "Check: energy", "=2.780000JK′", "=2.780000JQ", "=0.000000J");
  const namespace = await page
    .locator("mfrac")
    .first()
    .evaluate((node) => node.namespaceURI);
  assert.equal(namespace, "http://www.w3.org/1998/Math/MathML");
});

test("pointing at a step, or focusing it, lights its arrows until it is left", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Solution");
  const picture = await figureOf(page).evaluate((canvas) => canvas.toDataURL());
  await step(page, "Normal and tangent").hover();
  assert.deepEqual(await highlighted(page), ["normal", "tangent"]);
  await page.waitForFunction(
    ([canvas, picture]) => canvas.toDataURL() !== picture,
    [await figureOf(page).elementHandle(), picture],
  );
  await page.mouse.move(0, 0);
  assert.deepEqual(await highlighted(page), []);

  await page.getByRole("tabpanel").focus();
  for (const _ of ["Speed and angle", "Given"]) await page.keyboard.press("Tab");
  assert.deepEqual(await highlighted(page), ["u1", "u2"]);
  for (let count = 0; count < 9; count++) await page.keyboard.press("Tab");
  assert.deepEqual(await highlighted(page), ["v1", "v2"]);
  await onLab(page, (lab) => lab.load({ lesson: "gas" }));
  await page.getByRole("tab", { name: "Solve" }).waitFor({ state: "detached" });
  assert.deepEqual(await highlighted(page), []);
});

test("a wall and a fixed circle act as infinite masses, in the reader's numbers", async (t) => {
  const ball = { position: [0, 1], velocity: [3, -4], radius: 0.5, mass: 2 };
  const obstacles = [
    { bodies: [ball], walls: [{ from: [-9, 0], to: [9, 0] }] },
    { bodies: [ball, { position: [0.375, -2], radius: 2, fixed: true }] },
  ];
  const page = await openLab(t);
  await openTab(page, "Solution");
  for (const obstacle of obstacles) {
    const setup = { scene: { ...obstacle, restitution: 0.5 }, lang: "de", digits: 1 };
    await onLab(page, (lab, setup) => lab.load(setup), setup);
    await assertStep(page, "Der Stoß entlang n", "=−0,5·4,0=−2,0m/s");
    await assertStep(page, "Geschwindigkeit danach", "=(3,0;2,0)m/s");
    await assertStep(page, "Probe: Impuls", "=12,0N·s");
    await assertStep(page, "Probe: Energie", "=25,0JK′", "=13,0JQ", "=12,0J");
  }
});

test("an impact of three discs is solved as one, and checked over all of them", async (t) => {
  const page = await openLab(t, TRIANGLE);
  await assertShows(page, "v3 = (1.200, −0.693)", "(2.000, 0.000) (2.000, 0.000)");
  await openTab(page, "Solution");
  await page.getByText("Disc 1, Disc 2, and Disc 3").waitFor();
  await assertStep(
    page,
    "all the impacts together",
    "v1=(−0.400,0.000)m/s",
    "v3=(1.200,−0.693)m/s",
  );
  await assertStep(page, "Check: momentum", "m3u3", "=(2.000,0.000)kg·m/sp′");
  assert.equal(await step(page, "Momentum along n").count(), 0);
});

test("a disc keeps its own number in every symbol", async (t) => {
  const idle = { position: [0, 9], radius: 0.5 };
  const page = await openLab(t, { bodies: [idle, ...TEXTBOOK.bodies] });
  await assertShows(page, "u2 = (5.000, 0.000)", "v3 = (2.560, 1.920)");
  await openTab(page, "Solution");
  assert.doesNotMatch(await textOf(page.getByRole("list")), /[uvmR]1/);
});

test("speeds and angles are given wherever a velocity is", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await openTab(page, "Edit");
  await tick(page, "Speed and angle");
  // v2 is 3.2 m/s along (0.8, 0.6).
  await openTab(page, "Scene");
  await assertShows(page, "v2 = 3.200 at 36.87°");
  await openTab(page, "Solution");
  await assertStep(page, "Speeds and angles afterwards", "=3.200m/s", "=36.87°");
  await press(page, "Next collision");
  await openTab(page, "Collisions");
  assert.match(`${await saved(page, "Save as CSV")}`, /,3\.2,36\.8698976/);
  await openTab(page, "Predict");
  await tick(page, "Hide the outcome");
  await type(page, "Prediction v2", "3.2");
  await type(page, "Prediction β2", "36.87°");
  await press(page, "Reveal");
  await assertShows(page, "Prediction 3.200 m/s at 36.87°");
  await openTab(page, "Edit");
  assert.ok(await page.getByRole("checkbox", { name: "Speed and angle" }).isChecked());
});

test("a crowd's solution is written a step to a frame, and keeps up with play", async (t) => {
  const idle = Array.from({ length: 70 }, (_, x) => ({ position: [x, 50], radius: 0.4 }));
  const page = await openLab(t, { bodies: [...TEXTBOOK.bodies, ...idle] });
  await press(page, "Next collision");
  const counts = await onLab(page, async ({ lab, shadowRoot }) => {
    lab.focus.openPanel("solution");
    const counts = [];
    for (;;) {
      await new Promise(requestAnimationFrame);
      const list = shadowRoot.querySelector("carom-solution").shadowRoot.querySelector("ol");
      counts.push(list.children.length);
      if (list.ariaBusy === "false") return counts;
    }
  });
  assert.ok(new Set(counts).size > 5, `${counts}`);
  await assertStep(page, "Velocity afterwards", "=(2.560,1.920)m/s");
  await step(page, "Normal and tangent").hover();
  await page.locator("li.lit").waitFor();

  const box = { min: [0, 0], max: [20, 20] };
  const fills = [{ count: 300, radius: 0.2, temperature: 1 }];
  await onLab(page, (lab, scene) => lab.load(scene), { box, bodies: [], fills });
  await press(page, "Play");
  await step(page, "Check: energy").waitFor();
  await press(page, "Pause");
  const written = page.locator('ol[aria-busy="false"]');
  const paused = await textOf(written);
  await openTab(page, "Edit");
  await openTab(page, "Solution");
  assert.equal(await textOf(written), paused);
});
