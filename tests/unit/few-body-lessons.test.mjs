// The claims in the texts of the lessons in a line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Lab } from "../../www/model/lab/lab.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { assertClose } from "./close.mjs";
import { finishLesson, startLesson } from "./lesson-run.mjs";

const velocitiesOf = (world) => world.bodies().map(({ velocity }) => velocity[0]);

test("head-on: the discs part at ε times their closing speed, and keep their momentum", () => {
  // 1 kg at 2 m/s and 2 kg at −0.5 m/s close at 2.5 m/s, with a reduced mass of ⅔ kg.
  for (const restitution of [1, 0.6, 0]) {
    const { world } = finishLesson("head-on", { restitution });
    const [v1, v2] = velocitiesOf(world);
    assertClose(v2 - v1, 2.5 * restitution, 1e-13);
    assertClose(v1 + 2 * v2, 1, 1e-13);
    assertClose(world.totals().kinetic, 2.25 - ((1 - restitution ** 2) * 2.5 ** 2) / 3, 1e-13);
  }
});

test("head-on: with no momentum, sticking takes all the energy", () => {
  const { world } = finishLesson("head-on", { restitution: 0, u2: -1 });
  assertClose(velocitiesOf(world), [0, 0], 1e-14);
});

test("cradle: as many balls swing out as arrived, and as high, swing after swing", () => {
  // Half the period of a 2 m pendulum at 39.6°, from the series for large swings.
  const angle = Math.acos(1 - 9 / (2 * 9.81 * 2));
  const half = Math.PI * Math.sqrt(2 / 9.81) * (1 + angle ** 2 / 16 + (11 * angle ** 4) / 3072);
  for (const pulled of [1, 2, 3, 4]) {
    const { world } = startLesson("cradle", { pulled });
    const heights = [0, 1, 2, 3, 4].map((ball) => (ball >= 5 - pulled ? 9 / (2 * 9.81) : 0));
    for (const swing of [1, 3, 9]) {
      world.seek(swing * half);
      assertClose(
        world.bodies().map(({ position }) => position[1]),
        heights,
        2e-3,
      );
    }
  }
});

test("successive impacts: with masses 1, 2 and 4 there is a third only below ε = ½", () => {
  for (const restitution of [0.3, 0.49, 0.51, 1]) {
    const { world } = startLesson("successive", { restitution, m2: 2, m3: 4 });
    world.nextCollision();
    world.nextCollision();
    const first = ((1 - 2 * restitution) * 4) / 3;
    assertClose(velocitiesOf(world).slice(0, 2), [first, (first * (1 + restitution)) / 3], 1e-13);
    assert.equal(world.nextCollision({ within: 1000 }) !== null, restitution < 0.5);
  }
});

test("stacked drop: the upper ball rises to ((3M − m) / (M + m))² times the drop", () => {
  for (const [m1, m2, multiple] of [
    [2, 0.1, (5.9 / 2.1) ** 2],
    [1000, 0.001, 9],
    [0.3, 0.1, 4],
  ]) {
    const { world, variant, parameters } = startLesson("stacked-drop", { m1, m2 });
    let peak = 0;
    while (world.time < variant.duration(parameters)) {
      world.advance(0.001);
      peak = Math.max(peak, world.body(1).position[1]);
    }
    // The 0.1 mm between the balls changes a height by a few times as much.
    const [lower, upper] = world.bodies();
    assertClose((peak - 2 * lower.radius - upper.radius) / parameters.height, multiple, 2e-3);
  }
});

test("stacked drop: at three to one the lower ball stops", () => {
  const { world } = startLesson("stacked-drop", { m1: 0.3, m2: 0.1 });
  assert.equal(world.nextCollision().wall, 0);
  assertClose(world.nextCollision().a.after, [0, 0], 1e-3);
});

test("stacked drop: at three to one the timeline marks only the two impacts that matter", (t) => {
  const lab = new Lab(freshWork({ lesson: "stacked-drop", parameters: { m1: 0.3 } }));
  t.after(() => lab.free());
  assertClose(lab.shown.collisionTimes, Array(2).fill(Math.sqrt(1 / 9.81)), 1e-4);
});

test("counting π: each factor of 100 gives one more digit before play stops", () => {
  const counts = [3, 31, 314, 3141, 31415, 314159].map((count, power) => [100 ** power, count]);
  for (const [ratio, count] of [...counts, [400, Math.floor(Math.PI / Math.atan(1 / 20))]]) {
    const { world, variant, parameters } = startLesson("pi", { ratio });
    while (!variant.isOver(world.frame(), parameters) && world.time < 20) world.advance(0.02);
    assert.ok(world.time < 20, "it ends");
    assert.equal(world.totals().collisions, count);
    assert.equal(world.nextCollision(), null);
  }
});
