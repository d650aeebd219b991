// The claims in the lessons on sticking, bursts and spin, at every corner of their sliders.

import assert from "node:assert/strict";
import { assertClose } from "./close.mjs";
import { claim } from "./lesson-claims.mjs";

const G = 9.81;

claim("sticking/line", "both go on with the total momentum", ({ m1, m2, u1, u2 }, _, shown) => {
  const common = (m1 * u1 + m2 * u2) / (m1 + m2);
  assertClose([...shown.velocityOf(0), ...shown.velocityOf(1)], [common, 0, common, 0], 1e-12);
});

claim("sticking/off-centre", "the pair turns with its angular momentum", ({ offset }, readings) => {
  // Two spheres of 1 kg and 0.5 m have I = 2 (0.5² + 0.4 × 0.5²), and bring L = ½ × 2 m/s × b.
  const spin = offset / 0.7;
  assertClose(readings, [1, spin, 1 - 0.35 * spin ** 2], 1e-12);
});

claim("recoil/shell", "the centre of mass lands at 8 m", ({ energy }, readings) => {
  const apart = 0.2 + Math.sqrt(energy);
  assertClose(readings, [8 - apart, 8 + apart, 8], 1e-4);
});

claim("crash", "the wreck skids along its momentum, for v² / 2a", ({ u1, u2 }, readings) => {
  const [east, north] = [0.4 * u1, 0.6 * u2];
  const speed = Math.hypot(east, north);
  assertClose(readings, [speed, (Math.atan2(north, east) * 180) / Math.PI, speed ** 2 / 10], 1e-9);
});

claim(
  "ballistic-pendulum",
  "the impact keeps momentum and the swing energy",
  ({ u1, m2 }, readings) => {
    const share = 0.05 / (0.05 + m2);
    const expected = [share * u1, 100 * share, (share * u1) ** 2 / (2 * G)];
    assertClose(
      readings.map((value, index) => value / expected[index]),
      [1, 1, 1],
      1e-3,
    );
  },
);

claim("rolling/race", "only the shape counts, and on ice not even that", ({ friction }, times) => {
  const timeOf = (k) => Math.sqrt((8 * (friction ? 1 + k : 1)) / (G * Math.sin(Math.PI / 18)));
  assertClose(times, [1, 0.5, 0.4].map(timeOf), 1e-9);
});

claim(
  "rolling/bowling",
  "it ends up rolling at (5u − 2ωR) / 7",
  ({ speed, backspin }, readings) => {
    assertClose(readings, Array(2).fill((5 * speed - 2 * backspin) / 7), 1e-9);
  },
);

claim("superball", "only a rough and springy ball turns back", ({ friction, grip }, readings) => {
  const [thrown, first, second] = readings;
  assertClose(first, thrown * (1 - (friction * (1 + grip) * 2) / 7), 1e-12);
  assert.equal(second < 0, friction * grip === 1);
});
