// Scenes with answers from outside Carom, for the tests of what is shipped.
import assert from "node:assert/strict";

const ANGLE = (35 * Math.PI) / 180;

/** The two discs of the worked example, touching. */
export const EXAMPLE = {
  bodies: [
    { position: [0.7, 1], velocity: [1, 1], radius: 1, mass: 1.3 },
    {
      position: [0.7 + 3 * Math.cos(ANGLE), 1 + 3 * Math.sin(ANGLE)],
      velocity: [-1.4, 1],
      radius: 2,
    },
  ],
};

/** v1 and v2, from GNU Octave. */
export const EXAMPLE_AFTER = [
  [-0.400368845209393, 0.0194511783103565],
  [0.420479498772212, 2.27471346819654],
];

/** They touch at 0.44 s along (0.8, 0.6), closing at 4 m/s, so the impulse is 9.6 N·s. */
export const TEXTBOOK = {
  bodies: [
    { position: [0, 0], velocity: [5, 0], radius: 0.5, mass: 2 },
    { position: [3, 0.6], radius: 0.5, mass: 3 },
  ],
};

export const TEXTBOOK_AFTER = [
  [1.16, -2.88],
  [2.56, 1.92],
];

/** One disc strikes two at once, each at 30°. It comes back at 0.4 m/s, and they leave at 0.8 √3. */
export const TRIANGLE = {
  bodies: [
    { position: [-2, 0], velocity: [2, 0], radius: 0.5 },
    { position: [2, 0.5], radius: 0.5 },
    { position: [2, -0.5], radius: 0.5 },
  ],
};

/** Compares numbers, or lists of them at any depth. */
export function assertNear(actual, expected, tolerance = 1e-12) {
  const [got, wanted] = [actual, expected].map((value) => [value].flat(Number.POSITIVE_INFINITY));
  const isNear = (value, i) => Math.abs(value - wanted[i]) <= tolerance;
  assert.ok(got.length === wanted.length && got.every(isNear), `${got} should be ${wanted}`);
}
