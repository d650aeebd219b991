// What a teacher or a student really does, through the controls alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { csvParse } from "d3-dsv";
import { assertClose } from "../unit/close.mjs";
import { openHost, openPage, PAGE_URL, WITH_MOTION } from "./harness.mjs";
import {
  assertShows,
  bodiesOf,
  drag,
  figureOf,
  onLab,
  openLab,
  openTab,
  panelsOf,
  pickLesson,
  press,
  saved,
  TEXTBOOK,
  tick,
  type,
  untilPaused,
} from "./lab-helpers.mjs";
import { plotted, reading, seek } from "./study-helpers.mjs";

const choose = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const unfold = (page, text) => page.getByText(text, { exact: true }).click();
const savedRows = async (page) =>
  csvParse(new TextDecoder().decode(await saved(page, "Save as CSV")));

async function openOwn(t) {
  const page = await openLab(t);
  await pickLesson(page, "Build a scene");
  return page;
}

async function typeAll(page, entries) {
  for (const [name, text] of Object.entries(entries)) await type(page, name, text);
}

test("three trials are recorded, survive a reload, and are read back from the saved table", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await press(page, "Explore");
  const restitutions = [1, 0.5, 0.2];
  for (const restitution of restitutions) {
    await type(page, "Restitution ε", `${restitution}`);
    await press(page, "Record trial");
  }
  await page.reload();
  await openTab(page, "Trials");
  // 1 kg at 2 m/s meets 2 kg at −0.5 m/s.
  const expected = restitutions.flatMap((e) => [e, (1 - 5 * e) / 3, (1 + 2.5 * e) / 3, 1]);
  const rows = await savedRows(page);
  assertClose(
    rows.flatMap((row) =>
      ["ε", "v1 (m/s)", "v2 (m/s)", "Σp′ (kg·m/s)"].map((name) => Number(row[name])),
    ),
    expected,
    1e-11,
  );
  await choose(page, "Plot", "v2 (m/s)");
  await reading(page, "Slope", "0.833");
  await reading(page, "Intercept", "0.333");
});

test("three spheres and a wall are entered with ε = 1/2, 2/3 and 1/4", async (t) => {
  const page = await openOwn(t);
  await tick(page, "One dimension");
  await typeAll(page, { "Disc 1 vx": "4", "Disc 2 x": "0" });
  await press(page, "Add disc");
  await type(page, "Disc 3 x", "2");
  await press(page, "Add wall");
  await type(page, "Wall 1 x", "4");
  await unfold(page, "More things to add");
  for (const _ of [1, 2]) await press(page, "Pair value");
  await typeAll(page, {
    "Pair 1 Restitution": "1/2",
    "Pair 2 Restitution": "2/3",
    "Walls ε": "1/4",
  });
  const velocities = [];
  for (const _ of [1, 2, 3]) {
    await press(page, "Next collision");
    velocities.push(...(await bodiesOf(page)).map(({ velocity }) => velocity[0]));
  }
  assertClose(velocities, [1, 3, 0, 1, 0.5, 2.5, 1, 0.5, -0.625], 1e-12);
  await openTab(page, "Solution");
  await assertShows(page, "The law of restitution", "−0.625");
});

test("an unknown mass is found from an outgoing speed", async (t) => {
  const page = await openLab(t, {
    bodies: [TEXTBOOK.bodies[0], { ...TEXTBOOK.bodies[1], mass: 1 }],
  });
  await openTab(page, "Backwards");
  await choose(page, "Unknown", "m2 (kg)");
  await choose(page, "Given outcome", "v2 (m/s)");
  // v2 = 2 · 2 · 4 / (2 + m2), which never reaches 8 m/s.
  await type(page, "Its value", "9");
  await page.getByText("None does").waitFor();
  await type(page, "Its value", "3.2");
  await press(page, "Use it");
  assert.equal((await bodiesOf(page))[1].mass, 3);
});

test("a pendulum is built, and swings with its period", async (t) => {
  const page = await openOwn(t);
  await press(page, "Delete Disc 2");
  await type(page, "Disc 1 vx", "0");
  await tick(page, "Gravity");
  await unfold(page, "More things to add");
  await press(page, "String");
  await typeAll(page, { "String 1 Length": "2", "String 1 Angle": "10°" });
  const [{ position: start }] = await bodiesOf(page);
  const swing = Math.PI / 18;
  await type(page, "Time in seconds", `${Math.PI * Math.sqrt(2 / 9.81) * (1 + swing ** 2 / 16)}`);
  assertClose((await bodiesOf(page))[0].position, [start[0] - 4 * Math.sin(swing), start[1]], 1e-3);
});

test("two discs are made to stick off centre, and turn as their angular momentum says", async (t) => {
  const page = await openOwn(t);
  const [first, second] = await bodiesOf(page);
  const offset = (first.radius + second.radius) / 2;
  await typeAll(page, {
    "Disc 1 vx": "2",
    "Disc 1 vy": "0",
    "Disc 1 Mass": "1",
    "Disc 2 vx": "0",
    "Disc 2 vy": "0",
    "Disc 2 Mass": "1",
    "Disc 2 y": `${first.position[1] + offset}`,
  });
  await page.getByLabel("More of Disc 1").click();
  await type(page, "Disc 1 Spin", "3");
  await tick(page, "Discs stick together");
  await seek(page, 5);
  const [own, other] = [first, second].map(({ radius }) => 0.4 * radius ** 2);
  const spin = (offset + 3 * own) / (own + other + 2 * offset ** 2);
  assertClose(
    await onLab(page, ({ lab }) => lab.shown.turning.bodies.map((body) => body.spin)),
    [spin, spin],
    1e-9,
  );
});

test("an edit keeps to the collision that was stepped to, though it now comes sooner", async (t) => {
  const page = await openLab(t);
  const bodies = [0, 3].map((x) => ({ position: [x, 0], velocity: [x ? 0 : 2, 0], radius: 0.5 }));
  await onLab(page, (sim, setup) => sim.load(setup), {
    scene: { bodies, walls: [{ from: [5, -1], to: [5, 1] }] },
  });
  await press(page, "Next collision");
  await openTab(page, "Edit");
  await type(page, "Disc 1 vx", "8");
  assertClose(await onLab(page, ({ lab }) => lab.shown.time), 0.25, 1e-12);
});

test("a kick leaves a disc that has stuck to a wall where it is", async (t) => {
  const page = await openLab(t);
  const scene = {
    bodies: [{ position: [0, 0], velocity: [1, 0], radius: 0.5 }],
    walls: [{ from: [1, -1], to: [1, 1], stick: true }],
  };
  const actions = [{ kind: "kick", time: 2, body: 0, impulse: [1, 0] }];
  await onLab(page, (sim, setup) => sim.load(setup), { scene, actions });
  await seek(page, 3);
  assertClose((await bodiesOf(page))[0].position, [0.5, 0], 1e-12);
});

test("each of the rarer things can be added, runs, and can be deleted", async (t) => {
  const page = await openOwn(t);
  await unfold(page, "More things to add");
  const things = {
    Burst: "Burst 1",
    Pocket: "Pocket 1",
    Arc: "Wall 1",
    Gas: "Gas 1",
    Piston: "Wall 2",
  };
  for (const name of Object.keys(things)) await press(page, name);
  await seek(page, 1);
  const { supplied, collisions } = await onLab(page, ({ lab }) => lab.shown.totals);
  assert.ok(supplied > 1 && collisions > 100, `${supplied} J, ${collisions} collisions`);
  for (const title of Object.values(things).reverse()) await press(page, `Delete ${title}`);
  const { bursts, pockets, walls, fills } = await onLab(page, (sim) => sim.setup.scene);
  assert.deepEqual([bursts, pockets, walls, fills], [[], [], [], []]);
});

test("table friction waits, beside its field, until gravity is gone", async (t) => {
  const page = await openOwn(t);
  await tick(page, "Gravity");
  await unfold(page, "More things to add");
  await type(page, "Table friction", "1");
  const { x, width } = await page
    .getByRole("alert")
    .filter({ hasText: "cannot go with gravity" })
    .boundingBox();
  assert.ok(x + width < 1280);
  await tick(page, "Gravity");
  await seek(page, 1);
  assertClose((await bodiesOf(page))[0].velocity, [1, 0], 1e-12);
});

test("a burst is worked out, with the discs' own names and with e for ε", async (t) => {
  const bodies = [
    { position: [0, 0], radius: 0.5, mass: 1, label: "A" },
    { position: [1, 0], radius: 0.5, mass: 3 },
  ];
  const page = await openLab(t, {
    scene: { bodies, bursts: [{ time: 1, between: [0, 1], energy: 6 }] },
    oneDimensional: true,
    restitutionSymbol: "e",
  });
  await openTab(page, "Edit");
  await page.getByLabel("More of Disc 2").click();
  await type(page, "Disc 2 Name", "B");
  await page.getByRole("slider", { name: "Restitution e" }).waitFor();
  await openTab(page, "Solution");
  const text = (await page.getByRole("list").textContent()).replace(/\s/g, "");
  assert.match(text, /vB−vA=.*=4\.000m\/s.*vA=.*=−3\.000m\/svB=.*=1\.000m\/s.*K′−K=.*=6\.000J/);
});

test("the table gives each disc's momentum, and the teacher can hide the totals everywhere", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await openTab(page, "Table");
  await assertShows(
    page,
    "(10.000, 0.000) (2.320, −5.760) (−7.680, −5.760)",
    "25.000 9.640 −15.360",
    "Total",
  );
  await openTab(page, "Share");
  await unfold(page, "Choose what students see");
  await tick(page, "Hide the totals, for students to find");
  for (const name of ["Scene", "Table", "Charts", "Solution"]) {
    await openTab(page, name);
    assert.doesNotMatch(
      await page.getByRole("tabpanel").ariaSnapshot(),
      /Total|Check:|Balance|25\.000 25\.000/,
      name,
    );
  }
  await openTab(page, "Table");
  assert.ok((await savedRows(page)).every(({ Quantity }) => !Quantity.startsWith("Σ")));
});

test("inside the impact, the area under the force is the impulse at any contact time", async (t) => {
  const page = await openLab(t, { ...TEXTBOOK, restitution: 0.5 });
  await openTab(page, "Force");
  for (const milliseconds of [10, 200]) {
    await type(page, "Contact time", `${milliseconds} ms`);
    const {
      x,
      lines: [forces],
    } = await plotted(page, "Force (N)", milliseconds);
    assertClose((forces.reduce((sum, force) => sum + force) * x[1]) / 1000, 7.2, 0.01);
  }
  assert.equal((await saved(page, "Save Force (N) as PNG")).toString("ascii", 1, 4), "PNG");
  assert.equal((await saved(page, "Save Force (N) as XLSX")).toString("ascii", 0, 2), "PK");
});

test("the ruler snaps to discs, and the protractor is placed by keyboard", async (t) => {
  const page = await openLab(t, { scene: TEXTBOOK, view: { min: [-2, -3], max: [6, 3] } });
  await openTab(page, "Ruler");
  await tick(page, "Ruler");
  const [first, second] = await onLab(page, (sim) => sim.setup.ruler);
  await drag(page, first, [0.03, 0.02]);
  await drag(page, second, [2.98, 0.63]);
  await assertShows(page, `${Math.hypot(3, 0.6).toFixed(3)} m`);
  await tick(page, "Protractor");
  await typeAll(page, {
    "Protractor x1": "4",
    "Protractor y1": "0",
    "Protractor x2": "0",
    "Protractor y2": "0",
    "Protractor x3": "1",
    "Protractor y3": "√3",
  });
  await assertShows(page, "60.00°");
});

test("any crowd has a temperature for each group, a pressure, a density and a displacement", async (t) => {
  const fill = { count: 300, radius: 0.02 };
  const page = await openLab(t, {
    box: { min: [0, 0], max: [10, 10] },
    bodies: [],
    fills: [
      { ...fill, temperature: 1 },
      { ...fill, temperature: 9, seed: 2 },
    ],
  });
  await openTab(page, "Crowd");
  await seek(page, 10);
  const {
    lines: [cold, hot],
  } = await plotted(page, "Temperature, kT", 10);
  assertClose([cold[0], hot[0], cold.at(-1) + hot.at(-1)], [1, 9, 10], 1e-9);
  assertClose(cold.at(-1), 5, 1);
  // N kT / A, to the noise of a second's blows.
  assertClose((await plotted(page, "Mean pressure", 10)).lines[0].at(-1), 30, 6);
  const {
    x,
    lines: [spread],
  } = await plotted(page, "Mean-square", 10);
  assertClose(spread[1] / x[1] ** 2, 2, 0.1);
  const { lines } = await plotted(page, "Density", 10 - 10 / 32);
  assertClose(
    lines.map((layers) => layers.reduce((sum, density) => sum + density) / layers.length),
    [3, 3],
    1e-9,
  );
});

test("the figure takes over a third of a projector, and most of it in Present mode", async (t) => {
  const page = await openLab(t, undefined, { viewport: { width: 1920, height: 1080 } });
  const share = async () => {
    const { width, height } = await figureOf(page).boundingBox();
    return (width * height) / (1920 * 1080);
  };
  for (const lesson of ["two-spheres", "head-on", "gas"]) {
    await onLab(page, (sim, lesson) => sim.load({ lesson }), lesson);
    const usual = await share();
    await press(page, "Present");
    await page.getByRole("tabpanel").waitFor({ state: "detached" });
    const presented = await share();
    t.diagnostic(`${lesson}: ${usual.toFixed(2)}, presented ${presented.toFixed(2)}`);
    assert.ok(usual >= 0.38 && presented > 0.5, `${lesson}: ${usual}, ${presented}`);
    await page.keyboard.press("Escape");
  }
});

test("Present shows the step itself, and a clicker goes through steps and the solution's lines", async (t) => {
  const page = await openLab(t, { lesson: "impulse" }, { viewport: { width: 1920, height: 1080 } });
  const click = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press(page, "Present");
  await click("PageDown");
  for (const part of [
    page.getByText("Which contact time"),
    page.getByRole("slider", { name: "Contact time" }),
    page.getByRole("img", { name: /area/ }),
    page.getByRole("row", { name: "Mean force 300" }),
  ]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 1080);
  }
  const lines = () => page.locator("carom-solution .equation").count();
  await click("b");
  await page.getByText("Right answer: 0.06").waitFor();
  await click("b");
  assert.equal(await lines(), 1);
  await click("PageDown", "PageDown", "PageUp");
  assert.equal(await lines(), 2);
  await click("b", "PageUp", "PageUp");
  assert.deepEqual(await onLab(page, ({ setup }) => [setup.lesson, setup.step]), ["boat", 4]);
});

test("a problem can be typed with its outcome hidden, and Predict gives all that it needs", async (t) => {
  const page = await openLab(t, { ...TEXTBOOK, friction: 0.3 });
  await openTab(page, "Edit");
  await tick(page, "Hide the outcome");
  await type(page, "Disc 1 Mass", "4");
  await assertShows(page, "v1 = ?");
  await openTab(page, "Predict");
  await assertShows(page, "μ = 0.3", "= 0 rad/s", "= 4 kg");
  await onLab(page, (sim, scene) => sim.load({ scene, predict: true }), {
    ...TEXTBOOK,
    stick: true,
  });
  await assertShows(page, "they stick together");
});

test("on a phone, Play and a slider are on the first screen", async (t) => {
  const page = await openLab(t, undefined, { viewport: { width: 390, height: 664 } });
  for (const lesson of ["two-spheres", "head-on", "gas"]) {
    await onLab(page, (sim, lesson) => sim.load({ lesson }), lesson);
    for (const control of [
      page.getByRole("button", { name: "Play", exact: true }),
      page.getByRole("tabpanel").getByRole("slider").first(),
    ]) {
      const { y, height } = await control.boundingBox();
      assert.ok(y + height <= 664, lesson);
    }
  }
});

test("a lesson plays through once on the page and rests at its impact, but waits in a host", async (t) => {
  const page = await openLab(t, undefined, WITH_MOTION);
  await page.waitForFunction(() => document.querySelector("carom-sim").time > 1.2);
  await untilPaused(page);
  assertClose(await onLab(page, (sim) => sim.time), 1, 1e-12);
  const host = await openHost(t, "<carom-sim></carom-sim>");
  assert.equal(await onLab(host, (sim) => sim.ready.then(() => sim.playing)), false);
});

test("an impact clicks only with sound on, and louder with its impulse", async (t) => {
  const page = await openLab(t, TEXTBOOK);
  await page.evaluate(() => {
    window.volumes = [];
    AudioParam.prototype.setValueAtTime = (volume) => volumes.push(volume);
    let now = 0;
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => now++ });
  });
  await press(page, "Next collision");
  assert.deepEqual(await page.evaluate(() => volumes), []);
  await press(page, "Sound");
  for (const restitution of ["0", "1"]) {
    await type(page, "Restitution ε", restitution);
    await press(page, "Reset");
    await press(page, "Next collision");
  }
  const [soft, loud] = await page.evaluate(() => volumes.slice(-2));
  assert.ok(soft > 0 && loud > soft);
});

test("a released list of controls gives just the panels that it names", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on&controls=results,solution,charts`);
  await page.getByRole("tabpanel").waitFor();
  assert.deepEqual(await panelsOf(page), ["Lesson", "Charts", "Solution"]);
});
