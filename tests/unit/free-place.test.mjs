import assert from "node:assert/strict";
import { test } from "node:test";
import { isFree, nearestFreePlace } from "../../www/ui/editing/free-place.ts";
import { assertClose } from "./close.mjs";

const disc = (x, y, radius, more) => ({ position: [x, y], radius, ...more });
const BOX = { min: [0, 0], max: [10, 6] };

/** Where the first body lands. */
const land = (scene, onXAxis) => nearestFreePlace(scene, 0, onXAxis);

test("a disc dropped on another's centre lands touching it", () => {
  assertClose(Math.hypot(...land({ bodies: [disc(0, 0, 1), disc(0, 0, 2)] })), 3, 1e-6);
});

test("a disc dropped between two settles in their groove", () => {
  const bodies = [disc(0, 0.1, 1), disc(-1.2, 0, 1), disc(1.2, 0, 1)];
  assertClose(land({ bodies }), [0, 1.6], 1e-6);
});

test("a disc stays inside the box, and off a wall and its end", () => {
  assertClose(land({ box: BOX, bodies: [disc(-5, 9, 1)] }), [1, 5], 1e-6);
  const walls = [{ from: [0, 0], to: [4, 0] }];
  assertClose(land({ walls, bodies: [disc(2, -0.2, 1)] }), [2, -1], 1e-6);
  assertClose(land({ walls, bodies: [disc(4.3, 0.4, 1)] }), [4.6, 0.8], 1e-6);
});

test("in one dimension a disc passes a whole row to find room", () => {
  const row = Array.from({ length: 21 }, (_, index) => disc(2 * index - 20, 0, 1));
  assertClose(land({ bodies: [disc(0.5, 0, 1), ...row] }, true), [22, 0], 1e-6);
});

test("what may overlap is left where it is", () => {
  for (const kind of [{ fixed: true }, { ghost: true }]) {
    assert.deepEqual(land({ bodies: [disc(0, 0, 1, kind), disc(1, 0, 1, kind)] }), [0, 0]);
  }
});

test("a disc too large for the box has no place", () => {
  assert.equal(land({ box: BOX, bodies: [disc(5, 3, 3.1)] }), undefined);
});

test("no point of a fine grid is free and nearer than the place found", () => {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let round = 0; round < 30; round++) {
    const [wanted, ...others] = Array.from({ length: 20 }, () =>
      disc(10 * random(), 6 * random(), 0.2 + 0.5 * random()),
    );
    const sceneWith = (position) => ({
      box: BOX,
      walls: [{ from: [2, 1], to: [7, 5] }],
      bodies: [{ ...wanted, position }, ...others],
    });
    const away = ([x, y]) => Math.hypot(x - wanted.position[0], y - wanted.position[1]);
    const place = land(sceneWith(wanted.position));
    assert.ok(isFree(sceneWith(place), 0));
    for (let x = 0; x < 10; x += 0.05) {
      for (let y = 0; y < 6; y += 0.05) {
        if (away([x, y]) < away(place) - 1e-6)
          assert.ok(!isFree(sceneWith([x, y]), 0), `round ${round}`);
      }
    }
  }
});
