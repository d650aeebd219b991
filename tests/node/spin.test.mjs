// Spin, friction and groups through the shipped module. tests/engine/ checks their physics.
import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, init, World } from "../../dist/carom.js";

await init();

const ball = (x, y, more) => ({ position: [x, y], radius: 0.5, ...more });
const pair = [ball(0, 0), ball(1, 0)];

function assertClose(actual, expected) {
  const errors = [expected].flat().map((part, index) => [actual].flat()[index] - part);
  assert.ok(Math.hypot(...errors) < 1e-13, `${actual} is not ${expected}`);
}

test("collide leaves a ball rolling off a fixed one, whichever comes first", () => {
  const [floor, falling] = [ball(0, 0, { fixed: true }), ball(0, 1, { velocity: [1.4, -2] })];
  const surface = { restitution: 0.8, friction: 1 };
  const [first, second] = [collide(falling, floor, surface), collide(floor, falling, surface)];
  assertClose([...first.v1, first.spin1After, first.spin2After], [1, 1.6, -2, 0]);
  assertClose([...second.v2, second.spin2After, second.spin1After], [1, 1.6, -2, 0]);
  assertClose([first.slip, first.tangentialImpulse, first.tangentialMass], [1.4, 0.4, 2 / 7]);
  assert.ok(first.grips && !collide(falling, floor, { friction: 0.01 }).grips);
});

test("collide joins two discs, and keeps their angular momentum", () => {
  const impact = collide(ball(0, 0, { velocity: [1.6, -1.2] }), ball(1, 0), { stick: true });
  assert.ok(impact.stuck);
  const ghost = ball(0, 0, { velocity: [1, 0], ghost: true });
  assert.ok(!collide(ghost, ball(1, 0, { fixed: true, stick: true })).stuck);
  assertClose([impact.spin1After, impact.spin2After], [6 / 7, 6 / 7]);
  assertClose(impact.v2, [0.8, -0.6 + 3 / 7]);
  assertClose(impact.angularMomentumAfter, impact.angularMomentumBefore);
});

test("every new field is read back, changed and saved", () => {
  const surface = { friction: 0.25, tangentialRestitution: 0.5, stick: false };
  const own = { ...surface, angle: 7, spin: -2, inertiaFactor: 1 };
  const settings = {
    ...surface,
    stick: true,
    walls: [{ centre: [0, 0], radius: 9, spin: 3, ...surface }],
    pairs: [{ between: [0, 1], ...surface }],
    joined: [[0, 1]],
  };
  const world = new World({ bodies: [...pair, ball(4, 0)] });
  world.configure(settings);
  world.update(2, own);
  const saved = new World(world.toScene());
  assert.deepEqual(saved.settings(), { gravity: [0, 0], restitution: 1, ...settings });
  assert.deepEqual(saved.body(2), {
    ...new World({ bodies: [ball(4, 0)] }).body(0),
    id: 2,
    ...own,
  });
  assert.equal(saved.totals().angularMomentum, -0.5);

  world.scaleVelocities(-2);
  assert.equal(world.body(2).spin, 4);
  world.update(2, { fixed: true, friction: null });
  assert.deepEqual([world.body(2).spin, world.body(2).friction], [undefined, undefined]);
  world.configure({ joined: [] });
  assert.equal(world.settings().joined, undefined);
});

test("what makes no sense is refused by name", () => {
  const round = { centre: [0, 0], radius: 9 };
  const straight = { from: [0, 5], to: [1, 5] };
  for (const [scene, code, path] of [
    [{ joined: [[0, 2]] }, "unknown-body", "joined.0.1"],
    [{ joined: [[0, 1], [1]] }, "incompatible", "joined.1.0"],
    [{ joined: [0, 1] }, "wrong-type", "joined.0"],
    [
      { joined: [[1, 0]], bodies: [ball(0, 0, { fixed: true }), pair[1]] },
      "incompatible",
      "joined.0.1",
    ],
    [
      { bodies: [ball(0, 0, { fixed: true, spin: 1, stick: true })] },
      "incompatible",
      "bodies.0.stick",
    ],
    [{ bodies: [ball(0, 0, { inertiaFactor: 0 })] }, "out-of-range", "bodies.0.inertiaFactor"],
    [{ bodies: [ball(0, 0, { pocketed: true, spin: 1 })] }, "incompatible", "bodies.0.spin"],
    [{ walls: [{ ...straight, velocity: [1, 0], stick: true }] }, "incompatible", "walls.0.stick"],
    [{ walls: [{ ...straight, spin: 1 }] }, "incompatible", "walls.0.spin"],
    [{ walls: [{ ...round, start: 0, end: 1, spin: 1 }] }, "incompatible", "walls.0.spin"],
    [{ bodies: [ball(0, 0, { spin: 1e65 })] }, "out-of-range", "bodies.0.spin"],
    [{ friction: -1 }, "out-of-range", "friction"],
  ]) {
    assert.throws(
      () => new World({ bodies: pair, ...scene }),
      (error) => error.code === code && error.path.join(".") === path,
      path,
    );
  }
  assert.throws(() => collide(...pair, { tangentialRestitution: 2 }), { code: "out-of-range" });
  assert.throws(() => collide(...pair, { mu: 1 }), { code: "unknown-key" });
});
