// Forces, springs, rods and pivots as a program reads, edits and misuses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, init, POSE_STRIDE, unfoldImpact, World } from "../../dist/carom.js";
import { assertNear } from "../worked-example.mjs";

await init();

const ball = (x, more) => ({ position: [x, 0], radius: 0.1, ...more });
const rod = (x, more) => ball(x, { length: 1, ...more });
const push = {
  body: 0,
  times: [1, 3],
  values: [
    [0, 0],
    [4, 0],
  ],
};
const spring = { body: 0, anchor: [0, 1], length: 1, stiffness: 5 };

test("poses() gives each body's angle, spin and length, and fills an array again", () => {
  const world = new World({ bodies: [ball(0, { spin: 2 }), rod(3, { angle: 1, spin: -0.5 })] });
  const poses = world.poses();
  world.advance(2);
  assert.equal(world.poses(poses), poses);
  assert.equal(poses.length, 2 * POSE_STRIDE);
  assert.deepEqual([...poses], [4, 2, 0, 0, -0.5, 1]);
  assert.equal(world.frame()[9], 0.1);
});

test("a saved scene names bodies by index, and counts its forces from now", () => {
  const world = new World({
    bodies: [ball(-5), ball(0), rod(3)],
    forces: [{ ...push, body: 1 }, { ...push, body: 1, times: [0, 1] }, push],
    pivots: [{ body: 2, at: [3.5, 0] }],
  });
  world.advance(2);
  world.remove(0);
  const { forces, pivots } = world.toScene();
  assert.deepEqual(forces, [
    {
      body: 0,
      times: [0, 1],
      values: [
        [2, 0],
        [4, 0],
      ],
    },
  ]);
  assert.deepEqual(pivots, [{ body: 1, at: [3.5, 0] }]);
});

test("a pivot that is put in and taken out keeps the angular momentum about its point", () => {
  const world = new World({ bodies: [rod(0.5, { velocity: [3, 2] })] });
  world.configure({ pivots: [{ body: 0, at: [0, 0] }] });
  assertNear([...world.body(0).velocity, world.body(0).spin], [0, 1.5, 3], 1e-14);
  world.advance(Math.PI / 6);
  world.configure({ pivots: [] });
  world.advance(1);
  assertNear(world.body(0).position, [-1.5, 0.5], 1e-12);
});

test("a body on a pivot takes a new spin or angle about that point", () => {
  const world = new World({ bodies: [rod(0.5)], pivots: [{ body: 0, at: [0, 0] }] });
  world.update(0, { spin: 2, angle: Math.PI / 2 });
  const { position, velocity, spin } = world.body(0);
  assertNear([...position, ...velocity, spin], [0, 0.5, -1, 0, 2], 1e-14);
  world.update(0, { spin: 0 });
  assertNear(world.totals().kinetic, 0, 1e-28);
});

test("a new pivot does not hold what is parted from its body at once", () => {
  const velocity = [1, 0];
  const world = new World({
    bodies: [ball(0, { velocity }), ball(1, { velocity })],
    joined: [[0, 1]],
  });
  world.configure({ joined: [], pivots: [{ body: 0, at: [0, 0] }] });
  assertNear(
    world.bodies().flatMap((body) => body.velocity),
    [0, 0, 1, 0],
    0,
  );
});

test("a flipper that loses its pivot turns where it is, and pivots cannot drive over 100 things", () => {
  const flipper = rod(0.5, { fixed: true, spin: 2 });
  const world = new World({ bodies: [flipper], pivots: [{ body: 0, at: [0, 0] }] });
  world.configure({ pivots: [] });
  world.advance(1);
  assertNear([...world.body(0).position, world.body(0).angle], [0.5, 0, 2], 0);

  const bodies = Array.from({ length: 101 }, (_, x) => ball(x, { fixed: true, spin: 1 }));
  const pivots = bodies.map((_, body) => ({ body, at: [0, 1] }));
  assert.throws(() => new World({ bodies }).configure({ pivots }), { code: "too-many" });
});

test("a burst beside a rod takes along what lies behind its disc", () => {
  const bodies = [
    rod(0, { length: 2, radius: 0.05 }),
    ...[0.15, 0.35].map((y) => ball(0, { position: [0, y] })),
  ];
  const world = new World({
    bodies,
    joined: [[0, 1, 2]],
    bursts: [{ time: 0, between: [0, 1], energy: 3 }],
  });
  world.advance(1);
  assertNear(
    world.bodies().map((body) => body.velocity[1]),
    [-2, 1, 1],
    1e-14,
  );
});

test("a ball that comes only just clear of what it passes through strikes it again", () => {
  // It enters at 4 m/s, goes on at 2, and would rise 0.2 m. The disc and it take up 0.1998.
  const bodies = [
    { position: [0, 0], velocity: [0, 4], radius: 0.05 },
    { position: [0, 0.0999], radius: 0.0499, fixed: true },
  ];
  const world = new World({
    gravity: [0, -10],
    bodies,
    pairs: [{ between: [0, 1], restitution: -0.5 }],
  });
  world.advance(0.3);
  assert.equal(world.totals().collisions, 2);
});

test("a force that has ended lets its body be fixed", () => {
  const world = new World({ bodies: [ball(0)], forces: [push] });
  assert.throws(() => world.update(0, { fixed: true }), { code: "incompatible" });
  world.advance(4);
  world.update(0, { fixed: true });
  world.configure({ springs: [], pockets: [{ centre: [9, 9], radius: 1 }] });
  assert.equal(new World(world.toScene()).body(0).fixed, true);
});

test("two that are passing through each other cannot be made solid, unless they are parted", () => {
  const pairs = [{ between: [0, 1], restitution: -0.5 }];
  const world = new World({ bodies: [ball(0), ball(0.1)], pairs });
  assert.throws(() => world.configure({ pairs: [] }), { code: "overlaps-body" });
  world.configure({ pairs: [] }, { overlaps: "part" });
  assertNear([world.body(0).position[0], world.body(1).position[0]], [-0.05, 0.15], 1e-4);
});

test("an impact that passes through unfolds with its whole impulse", () => {
  for (const restitution of [-0.5, -1]) {
    const bodies = [ball(0, { velocity: [1, 0] }), ball(1)];
    const record = new World({ bodies, pairs: [{ between: [0, 1], restitution }] }).nextCollision();
    const { impulses, squeezes, forces } = unfoldImpact(record, 0.01);
    // They close at 1 m/s at first, and at −ε at last.
    const expected = [(1 + restitution) / 2, 0, (0.01 * (1 - restitution)) / 2];
    assertNear([impulses.at(-1), forces.at(-1), squeezes.at(-1)], expected, 1e-12);
  }
});

test("one way of giving a moment of inertia replaces another", () => {
  const world = new World({ bodies: [ball(0, { inertiaFactor: 1, spin: 2 })] });
  world.update(0, { inertia: 3 });
  assertNear(world.totals().kinetic, 6, 1e-14);
  world.update(0, { inertiaFactor: 0.5 });
  assertNear(world.totals().kinetic, 0.01, 1e-16);
  world.update(0, { length: 3 });
  assertNear(world.totals().kinetic, 1.5, 1e-14);
});

const pinned = (...points) => points.map(([body, x]) => ({ body, at: [x, 0] }));
for (const [code, path, scene] of [
  ["incompatible", "forces.0.body", { bodies: [ball(0, { fixed: true })], forces: [push] }],
  ["incompatible", "forces.0.values", { forces: [{ ...push, times: [0, 1, 2] }] }],
  ["incompatible", "forces.0.times.1", { forces: [{ ...push, times: [3, 1] }] }],
  ["missing", "forces.0.times.1", { forces: [{ body: 0, times: [0], values: [[1, 0]] }] }],
  ["too-many", "forces", { forces: Array(1001).fill(push) }],
  ["incompatible", "springs.0.body", { bodies: [ball(0, { fixed: true })], springs: [spring] }],
  ["unknown-body", "springs.0.body", { springs: [{ ...spring, body: 7 }] }],
  ["not-allowed", "springs.0.acts", { springs: [{ ...spring, acts: "squeeze" }] }],
  ["out-of-range", "springs.0.stiffness", { springs: [{ ...spring, stiffness: 1e31 }] }],
  ["incompatible", "pivots.1.body", { pivots: pinned([0, 0], [0, 1]) }],
  ["incompatible", "pivots.1.body", { pivots: pinned([0, 0], [1, 1]), joined: [[0, 1]] }],
  ["incompatible", "pivots.0.stops", { pivots: [{ body: 0, at: [0, 0], stops: [0, 1] }] }],
  ["incompatible", "bodies.0.inertiaFactor", { bodies: [rod(0, { inertiaFactor: 1 })] }],
  ["incompatible", "bodies.0.stick", { bodies: [rod(0, { fixed: true, spin: 1, stick: true })] }],
  [
    "incompatible",
    "pairs.0.stick",
    { pairs: [{ between: [0, 1], restitution: -0.5, stick: true }] },
  ],
  ["incompatible", "walls.0.beltSpeed", { walls: [{ centre: [0, 0], radius: 9, beltSpeed: 1 }] }],
  [
    "overlaps-wall",
    "bodies.0.position",
    { bodies: [rod(0)], walls: [{ from: [0.3, -1], to: [0.3, 1] }] },
  ],
]) {
  test(`${path} is refused as ${code}`, () => {
    const isNamed = (error) => error.code === code && error.path.join(".") === path;
    assert.throws(() => new World({ bodies: [ball(0), ball(1)], ...scene }), isNamed);
  });
}

test("collide() and a shot take no rod", () => {
  assert.throws(() => collide(ball(0), rod(0.2)), { code: "incompatible", path: ["b", "length"] });
  const world = new World({ bodies: [rod(2, { angle: Math.PI / 2 })] });
  assert.throws(() => world.firstContact(rod(0)), { code: "incompatible" });
  assertNear(world.firstContact(ball(0, { velocity: [1, 0] })).after, 1.8, 1e-14);
});
