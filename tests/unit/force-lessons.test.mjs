// The lessons on forces, springs and pivots against closed forms, at every corner of their sliders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setLook } from "../../www/model/document/commands/bodies.ts";
import { openSetup } from "../../www/model/document/open.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { assertClose } from "./close.mjs";
import { labOn } from "./lab-on.mjs";
import { claim } from "./lesson-claims.mjs";

const G = 9.81;
const { sqrt } = Math;

/** Each reading, by its name, is within this share of its value. */
function assertReads(shown, expected, share) {
  for (const [name, value] of Object.entries(expected)) {
    const read = shown.read(name.includes("@") ? name : `${name}@now`);
    assert.ok(Math.abs(read - value) <= share * Math.abs(value), `${name}: ${read}, not ${value}`);
  }
}

claim(
  "springs",
  "the carts swing for half a period, and part as if elastic",
  (sliders, _, shown) => {
    const { m1, m2, stiffness } = sliders;
    const [reduced, shared] = [(m1 * m2) / (m1 + m2), (2 * m1) / (m1 + m2)];
    const squeeze = 2 * sqrt(reduced / stiffness);
    const push = stiffness * squeeze;
    const inside = { shared, squeeze, stored: 2 * reduced, pushOnFirst: push, pushOnSecond: push };
    assertReads(shown, { ...inside, v2x: 2 * shared }, 1e-3);
    assert.equal(shown.hasCollided, false);
  },
);

claim("airbag", "its work is the energy lost, up to its depth", ({ force, speed }, readings) => {
  const energy = 30 * speed ** 2;
  const squash = Math.min(0.5, energy / force);
  const left = squash < 0.5 ? 0 : sqrt((energy - force * squash) / 30);
  const impulse = 60 * (speed - left);
  assertClose(readings.slice(0, 3), [impulse, impulse / force, squash], 1e-9);
  if (left) assertClose(readings[3], left, 1e-9);
  else assert.equal(readings[3], undefined);
});

claim("bullet/lodging", "the block slides v² / 2a, and stops", ({ u1, m2 }, readings, shown) => {
  const speed = (0.02 * u1) / (0.02 + m2);
  assertClose([...readings, ...shown.velocityOf(1)], [speed, speed ** 2 / 8, 0, 0], 1e-9);
});

claim("bullet/piercing", "the block gets what the bullet loses", ({ exit }, readings, shown) => {
  const block = (0.02 * (100 - exit)) / 0.2;
  const lost = 100 - 0.01 * exit ** 2 - 0.1 * block ** 2;
  assertClose([...readings, shown.velocityOf(0)[0]], [block, 2, lost, exit], 1e-9);
  assert.equal(shown.positionOf(0)[0] > shown.positionOf(1)[0], exit > block);
});

claim("boat", "the centre of mass stays, and both stop", ({ m1, m2, pace }, readings, shown) => {
  const share = m2 / (m1 + m2);
  assertClose(readings, [-share * pace, -3 * share, 3 * (1 - share)], 1e-9);
  assertClose([...shown.velocityOf(0), ...shown.velocityOf(1)], [0, 0, 0, 0], 1e-9);
});

claim("rocket", "each throw adds its share, short of the limit", ({ throws, fuel }, readings) => {
  let speed = 0;
  for (let left = throws; left > 0; left--) speed += (4 * fuel) / (25 * throws + left * fuel);
  const limit = 4 * Math.log(1 + fuel / 25);
  assertClose(readings, [speed, limit], 1e-9);
  // The sum is a lower one of the integral of 4 dm / m.
  assert.ok(speed < limit && limit - speed < (4 * fuel) / throws / 25);
});

claim("rod", "the impact keeps angular momentum and the swing energy", (sliders, _, shown) => {
  const { depth, u1, m1 } = sliders;
  // The clay's centre is this far from the rod's axis.
  const aside = 0.025 + 0.012;
  const inertia = 0.6 + m1 * (depth ** 2 + aside ** 2 + 0.4 * 0.025 ** 2);
  const spin = (m1 * u1 * depth) / inertia;
  const [across, down] = [m1 * aside, 1.25 * 0.6 + m1 * depth];
  const top = Math.acos((down - (0.5 * inertia * spin ** 2) / G) / Math.hypot(across, down));
  const swing = ((top + Math.atan2(across, down)) * 180) / Math.PI;
  assertReads(shown, { "spin2@impact": spin, "p-change-x@impact": spin * down - m1 * u1 }, 1e-9);
  assertReads(shown, { "sweep2@impact": swing }, 1e-3);
});

claim("roundabout/on", "m u b is added, and m r²", ({ offset, spin, u1, m1 }, readings) => {
  const [momentum, inertia] = [200 * spin + m1 * u1 * offset, 200 + m1 * 2 ** 2];
  assertClose(readings[0], momentum / inertia, 1e-6);
  assertClose(readings.slice(1), [momentum, momentum ** 2 / inertia / 2], 1e-3);
});

claim("roundabout/off", "the child leaves along the tangent", ({ spin, m1 }, readings, shown) => {
  const inertia = 200 + m1 * 2 ** 2;
  assertClose(readings, [spin, inertia * spin, (inertia * spin ** 2) / 2], 1e-4);
  assertClose(shown.velocityOf(0), [-2 * spin, 0], 1e-4);
});

test("a lesson's looks are handed on, and stay off once they have been taken off", async (t) => {
  const lab = await labOn(t, { lesson: "crash", parameters: {} });
  assert.equal(lab.words.bodyTitle(1), "Car 2");
  assert.deepEqual(handout(lab).looks, ["car", "car"]);
  for (const body of [0, 1]) await lab.change(setLook(body, "disc"));
  assert.deepEqual(openSetup(JSON.parse(JSON.stringify(lab.doc))).doc.looks, []);
});
