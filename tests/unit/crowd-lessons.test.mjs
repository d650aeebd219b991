// The claims in the texts of the lessons with crowds, as their instruments measure them. The runs
// are chaotic, so each bound must hold for any path: a statistical one is about five standard
// errors wide.

import assert from "node:assert/strict";
import { test } from "node:test";
import { speedIn } from "../../www/base/maths/frame.ts";
import { maxwellShare, normalDensity, pressures } from "../../www/engine/theory.ts";
import { bell } from "../../www/model/models/galton.ts";
import {
  bouncesByBall,
  lengthPressed,
  moments,
  neighbourSeparation,
} from "../../www/model/models/measures.ts";
import { countInBins } from "../../www/model/shown/crowd.ts";
import { assertClose } from "./close.mjs";
import { finishLesson, startLesson } from "./lesson-run.mjs";

const BALLS = 240;

function gasOf({ box, fills: [{ count, radius, temperature }] }) {
  return { count, radius, temperature, mass: 1, size: box.max };
}

test("the theory curves agree with their closed forms", () => {
  const gas = { count: 1e12, radius: 0.1, mass: 2, temperature: 3, size: [5e5, 2e5] };
  assertClose(maxwellShare(gas, 1, 2), Math.exp(-1 / 3) - Math.exp(-4 / 3), 1e-15);
  assertClose(normalDensity(5, 3, 4), Math.exp(-0.5) / Math.sqrt(8 * Math.PI), 1e-15);
  const packing = Math.PI / 10;
  const { ideal, hardDiscs } = pressures(gas);
  assertClose([ideal, hardDiscs], [30, (30 * (1 + packing ** 2 / 8)) / (1 - packing) ** 2], 1e-3);
  const lone = { ...gas, count: 1, radius: 0.5, size: [3, 5] };
  assertClose(pressures(lone).ideal, 3 / (2 * 4), 1e-15);
});

test("chaos: the balls fan out, and a million times closer buys only seconds", () => {
  const timeToPart = (gap) => {
    const { world } = startLesson("chaos/fan", { gap });
    assertClose(neighbourSeparation(world.frame(), BALLS) / gap, 1, 1e-3);
    while (neighbourSeparation(world.frame(), BALLS) < 0.1 && world.time < 60) world.advance(0.1);
    return world.time;
  };
  const [coarse, fine] = [timeToPart(1e-3), timeToPart(1e-9)];
  // Gaps that grew in step with time would take a million times as long.
  assert.ok(coarse < fine && fine < 10 * coarse && fine < 20, `${coarse} s and ${fine} s`);
});

test("chaos: each bounce multiplies the offset by λ, where λ + 1/λ = 2 + 8h / (R + r)", () => {
  for (const height of [1.5, 0.2]) {
    const half = 1 + (4 * height) / 1.5;
    const factor = half + Math.sqrt(half ** 2 - 1);
    const { world } = startLesson("chaos/bounces", { height });
    world.advance(60);
    const collisions = world.collisions();
    assert.equal(collisions.length, world.totals().collisions, "the plot sees every bounce");
    const offsets = collisions.filter(({ a }) => a.id === 0).map(({ a }) => a.position[0]);
    assertClose(offsets[5] / offsets[4], factor, 1e-3);
    // Balls 0 and 209 are dropped seven powers of ten apart.
    const bounces = bouncesByBall(collisions, BALLS);
    assertClose(bounces[0] - bounces[209], 7 / Math.log10(factor), 1);
  }
});

test("chaos: play lasts until the last bounce, from any height of the slider", () => {
  for (const height of [0.2, 1.5, 3]) {
    assert.equal(finishLesson("chaos/bounces", { height }).world.nextCollision(), null);
  }
});

test("gas: equal speeds become Maxwell's within a few collisions each", () => {
  const count = 10_000;
  const { world } = startLesson("gas", { count });
  const shares = (frame = world.frame()) =>
    countInBins(
      { start: 0, count },
      Array(count).fill(1),
      8,
      (body) => speedIn(frame, body) / 4,
    ).map((inBin) => inBin / count);
  assert.deepEqual(shares(), [0, 0, 1, 0, 0, 0, 0, 0]);
  while (world.totals().collisions < 5 * count) world.advance(0.1);
  const faster = (speed) => Math.exp(-(speed ** 2) / 2);
  const expected = shares().map((_, bin) => faster(bin / 2) - faster((bin + 1) / 2));
  assertClose(shares(), expected, 5 * Math.sqrt(0.25 / count));
});

test("gas: the pressure is Henderson's and above the ideal, in a small box too", () => {
  for (const [parameters, seconds] of [
    [{}, 200],
    [{ count: 100, temperature: 2 }, 600],
    [{ packing: 0.4 }, 50],
  ]) {
    const { world, scene } = startLesson("gas", parameters);
    world.advance(seconds);
    const { ideal, hardDiscs } = pressures(gasOf(scene));
    const length = lengthPressed(scene.box, [], world.body(0).radius);
    const measured = world.wallImpulse / seconds / length;
    assertClose(measured / hardDiscs, 1, 0.02);
    assert.ok(measured > 1.15 * ideal);
  }
});

test("Brownian motion: the grain wanders, with a mean energy of kT whatever its mass", () => {
  for (const mass of [10, 40]) {
    const { world, parameters } = startLesson("brownian", { mass, count: 200 });
    assert.deepEqual(world.body(0).velocity, [0, 0]);
    // It forgets its velocity in about 3 s at most, so these are nearly independent.
    const samples = 300;
    let [energy, furthest] = [0, 0];
    for (let sample = 0; sample < samples; sample++) {
      world.advance(3);
      const { position, velocity } = world.body(0);
      energy += (0.5 * mass * Math.hypot(...velocity) ** 2) / samples;
      furthest = Math.max(furthest, Math.hypot(...position));
    }
    assertClose(energy / parameters.temperature, 1, 5 / Math.sqrt(samples));
    assert.ok(furthest > 3);
  }
});

test("piston: a slow stroke follows the adiabat, and no disc gets past the piston at any speed", () => {
  for (const [variant, ratio] of [
    ["compress", 2],
    ["expand", 0.5],
  ]) {
    for (const speed of [0.5, 20]) {
      const { world } = finishLesson(`piston/${variant}`, { speed });
      const [piston] = world.wall(0).from;
      assertClose(piston, ratio > 1 ? 5 : 10, 1e-9);
      assert.ok(world.bodies().every(({ position }) => position[0] < piston));
      // The discs' own area adds about 4%.
      if (speed < 1) assertClose(Math.log(world.totals().kinetic / 300 / ratio), 0, 0.1);
    }
  }
});

test("Galton board: at each end of each slider all balls land, in a bell that widens with the rows", () => {
  const fill = (parameters) => {
    const {
      world,
      parameters: { rows, count },
    } = finishLesson("galton", parameters);
    const { counts } = bell(world.frame(), rows);
    assert.equal(
      counts.reduce((a, b) => a + b),
      count,
      "every ball lands in a bin",
    );
    return {
      counts,
      ...moments(
        counts.map((_, bin) => bin - 7),
        counts,
      ),
    };
  };
  const { counts, total, mean, variance } = fill({ restitution: 0.25 });
  assertClose(mean, 0, 5 * Math.sqrt(variance / total));
  for (const [bin, count] of counts.entries()) {
    const density = Math.exp(-((bin - 7 - mean) ** 2) / (2 * variance));
    const expected = (total * density) / Math.sqrt(2 * Math.PI * variance);
    assertClose(count, expected, 5 * Math.sqrt(Math.max(expected, 1)));
  }
  const middle = counts[6] + counts[7] + counts[8];
  assert.ok(middle > 0.4 * total, `a flat fill has a fifth in the middle; this is ${counts}`);
  // Twelve fair steps of half a bin have a variance of 3, and balls that jostle add to it. A flat
  // fill would have 18.7.
  assert.ok(variance > 2 && variance < 9, `${variance}`);
  assertClose(Math.sqrt(variance / fill({ rows: 3, restitution: 0.25 }).variance), 2, 0.7);
  fill({ restitution: 0.6 });
  fill({ count: 50 });
});
