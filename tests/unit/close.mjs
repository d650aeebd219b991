import assert from "node:assert/strict";

/** For two numbers, or two lists of numbers. */
export function assertClose(actual, expected, tolerance) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const isClose =
    got.length === wanted.length &&
    got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance);
  assert.ok(isClose, `${got} is not within ${tolerance} of ${wanted}`);
}
