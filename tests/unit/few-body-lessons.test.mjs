// The claims in the texts of lessons 3, 6, 7 and 8, and the answers to their questions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../www/lessons/index.ts";
import { LANDING_HEIGHT } from "../../www/lessons/stacked-drop.ts";
import { LESSON_IDS } from "../../www/setup/names.ts";
import { assertClose } from "./close.mjs";
import { finishLesson, startLesson } from "./lesson-run.mjs";

const velocitiesOf = (world) => world.bodies().map(({ velocity }) => velocity[0]);

test("every lesson is listed, and loads with each slider at either end", () => {
  assert.deepEqual(LESSONS.map(({ id }) => id).sort(), [...LESSON_IDS].sort());
  for (const { id, variants } of LESSONS) {
    for (const variant of variants) {
      for (const [name, { min, max, hidden }] of Object.entries(variant.sliders)) {
        for (const value of hidden ? [] : [min, max]) {
          const { world } = startLesson(`${id}/${variant.id}`, { [name]: value });
          assert.ok(world.count >= 2, `${id} with ${name} = ${value}`);
          world.free();
        }
      }
    }
  }
});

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

test("cradle: as many balls leave as arrived, at the same speed, swing after swing", () => {
  for (const pulled of [1, 2, 3, 4]) {
    const { world } = startLesson("cradle", { pulled });
    const leaving = [0, 1, 2, 3, 4].map((ball) => (ball >= 5 - pulled ? 1 : 0));
    // The first blow falls at 0.75 s, and the balls take 2 s to a wall and back.
    for (const swing of [0, 1, 10]) {
      world.seek(1.25 + 4 * swing);
      assertClose(velocitiesOf(world), leaving, 1e-12);
    }
  }
});

test("cradle: one ball of 2 kg sends the last off at 4/3 of its speed, unlike two of 1 kg", () => {
  const { world } = startLesson("cradle", { m1: 2 });
  world.advance(1);
  assertClose(velocitiesOf(world)[4], 4 / 3, 1e-12);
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
    assertClose((peak - LANDING_HEIGHT) / parameters.height, multiple, 2e-3);
  }
});

test("stacked drop: at three to one the lower ball stops", () => {
  const { world } = startLesson("stacked-drop", { m1: 0.3, m2: 0.1 });
  assert.equal(world.nextCollision().wall, 0);
  assertClose(world.nextCollision().a.after, [0, 0], 1e-3);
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
