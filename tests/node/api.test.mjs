import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, FRAME_STRIDE, init, World } from "../../dist/carom.js";
import { EXAMPLE, EXAMPLE_AFTER, TEXTBOOK } from "../worked-example.mjs";

await init();

const textbook = () => ({
  bodies: [TEXTBOOK.bodies[0], { ...TEXTBOOK.bodies[1], label: 'the "heavy" one\n🎱' }],
});

function assertNear(actual, expected, path = "value") {
  if (typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) < 1e-13, `${path} is ${actual}, not ${expected}`);
  } else if (typeof expected === "object" && expected !== null) {
    for (const key of Object.keys(expected))
      assertNear(actual[key], expected[key], `${path}.${key}`);
  } else {
    assert.equal(actual, expected, path);
  }
}

test("collide gives every step of the worked example, as GNU Octave does", () => {
  const impact = collide(...EXAMPLE.bodies, 1);
  assertNear(impact, {
    approaching: true,
    normal: [0.819152044288992, 0.573576436351046],
    tangent: [-0.573576436351046, 0.819152044288992],
    contactPoint: [1.51915204428899, 1.57357643635105],
    u1n: 1.39272848064004,
    u2n: -0.573236425653542,
    v1n: -0.316806220484814,
    v2n: 1.64915868580877,
    v1t: 0.245575607937946,
    v2t: 1.62215905518046,
    v1: EXAMPLE_AFTER[0],
    v2: EXAMPLE_AFTER[1],
    momentumAfter: [-0.1, 2.3],
    kineticAfter: 2.78,
    energyLost: 0,
  });
});

test("collide takes a fixed body on either side, and leaves parting bodies alone", () => {
  const ball = { position: [0, 2], velocity: [1, -2], radius: 1, mass: 3 };
  const circle = { position: [0, 0], radius: 1, fixed: true };
  assertNear(collide(ball, circle, 0.5), { v1: [1, 1], v2: [0, 0], impulse: 9, energyLost: 4.5 });
  assertNear(collide(circle, ball, 0.5), { v1: [0, 0], v2: [1, 1], impulse: 9 });
  assertNear(collide({ ...ball, velocity: [1, 2] }, circle), { approaching: false, v1: [1, 2] });
});

test("a collision record describes the impact", () => {
  const world = new World({ ...textbook(), restitution: 0.5 });
  const collision = world.nextCollision();
  assertNear(collision, {
    index: 0,
    time: 0.44,
    a: { id: 0, position: [2.2, 0], mass: 2, before: [5, 0], after: [2.12, -2.16] },
    b: { id: 1, radius: 0.5, fixed: false, before: [0, 0], after: [1.92, 1.44] },
    wall: null,
    point: [2.6, 0.3],
    normal: [0.8, 0.6],
    impulse: 7.2,
    restitution: 0.5,
    energyLost: 7.2,
    simultaneous: false,
  });
  assert.deepEqual(world.collisions(), [collision]);
  assertNear(world.totals(), { kinetic: 17.8, dissipated: 7.2, momentum: [10, 0], collisions: 1 });
  assert.equal(world.nextCollision({ within: 2 }), null);
  assert.deepEqual(world.previousCollision(), collision);
});

test("records name walls, and the buffer keeps the latest", () => {
  const world = new World({
    box: { min: [0, 0], max: [9, 2] },
    walls: [{ from: [2, 0], to: [2, 2] }],
    bodies: [{ position: [1, 1], velocity: [1, 0], radius: 0.5 }],
  });
  world.advance(5000);
  const brief = ({ index, wall, b }) => [index, wall, b];
  assert.deepEqual(world.collisions({ limit: 2 }).map(brief), [
    [4998, 0, null],
    [4999, "left", null],
  ]);
  assert.equal(world.collisions().length, 4096);
  assert.equal(world.collisions({ since: 4990 }).length, 10);
  assert.equal(world.wallImpulse, 10_000);
});

test("a frame holds what bodies() does, and is filled again in place", () => {
  const box = { min: [0, 0], max: [30, 30] };
  const world = new World({
    box,
    bodies: [],
    fills: [{ count: 2500, radius: 0.1, temperature: 1 }],
  });
  world.remove(7);
  const frame = world.frame();
  world.advance(0.3);
  assert.equal(world.frame(frame), frame);
  assert.equal(frame.length, 2499 * FRAME_STRIDE);
  const expected = world.bodies().flatMap((b) => [...b.position, ...b.velocity, b.radius]);
  assert.deepEqual([...frame], expected);
});

test("edits change only what they name, and text survives", () => {
  const world = new World(`\uFEFF${JSON.stringify(textbook(), null, 1).replaceAll("\n", "\r\n")}`);
  world.update(1, { mass: 7 });
  world.update(0, { fixed: true });
  world.configure({ gravity: [0, -1], wallRestitution: 0.5 });
  world.configure({ restitution: 0.25 });
  assert.deepEqual(world.toScene(), {
    version: 1,
    gravity: [0, -1],
    restitution: 0.25,
    wallRestitution: 0.5,
    bodies: [
      { ...textbook().bodies[0], velocity: [0, 0], fixed: true },
      { ...textbook().bodies[1], velocity: [0, 0], mass: 7, fixed: false },
    ],
  });
});

test("a budget stops advance early and says so", () => {
  const box = { min: [0, 0], max: [9, 9] };
  const world = new World({
    box,
    bodies: [],
    fills: [{ count: 500, radius: 0.1, temperature: 1 }],
  });
  assert.equal(world.advance(100, { budget: 5000 }), false);
  assert.ok(world.time > 0 && world.time < 100);
  assert.equal(world.advance(0.001, { budget: 5000 }), true);
});

test("freePlace takes its options, and scaleVelocities its factor", () => {
  const ball = { position: [2, 1], velocity: [1, 0], radius: 1 };
  const world = new World({ box: { min: [0, 0], max: [9, 2] }, bodies: [ball] });
  assert.deepEqual(world.freePlace(ball, { ignore: 0 }), [2, 1]);
  assert.equal(world.freePlace(ball, { along: [0, 1] }), null);
  const [x, y] = world.freePlace(ball, { along: [1, 0] });
  assert.ok(x > 4 && x < 4.000001 && y === 1);
  world.scaleVelocities(-2);
  assert.deepEqual(world.body(0).velocity, [-2, 0]);
});

test("walls keep their ids through edits and rewinds", () => {
  const upright = (x) => ({ from: [x, -1], to: [x, 1] });
  const ball = { position: [0, 0], velocity: [1, 0], radius: 0.5 };
  const world = new World({ walls: [upright(1), upright(2)], bodies: [ball] });
  assert.equal(world.addWall(upright(-9)), 2);
  world.removeWall(0);
  assert.deepEqual([world.wall(1), world.wall(2)], [upright(2), upright(-9)]);
  assert.throws(() => world.wall(0), { code: "unknown-wall" });
  assertNear(world.nextCollision(), { time: 1.5, wall: 1 });
  world.updateWall(2, upright(-3));
  world.updateWall(2, { to: [-3, 5] });
  world.configure({ restitution: 0.5 });
  assert.throws(() => world.updateWall(2, upright(1.5)), /overlaps walls\[2\]/);
  assert.throws(() => world.updateWall(0, {}), { code: "unknown-wall" });
  world.seek(1);
  assert.deepEqual(world.settings().walls, [upright(2), upright(-9)]);
  world.seek(2);
  assertNear(world.nextCollision(), { time: 5.5, wall: 2 });
  assert.deepEqual(world.settings().walls, [upright(2), { from: [-3, -1], to: [-3, 5] }]);
  assert.equal(world.addWall(upright(7)), 3);
});

test("the getters of a class are read as fields, at any depth, and its other members are not", () => {
  /** Like an instance of a class that has a getter for each field. */
  function instance(fields) {
    const members = Object.entries({ ...fields, speed: "no field" });
    const getters = members.map(([key, value]) => [key, { get: () => value }]);
    return Object.create(Object.defineProperties({}, Object.fromEntries(getters)));
  }
  const [box, wall] = [
    { min: [-9, -9], max: [9, 9] },
    { from: [5, 0], to: [5, 1] },
  ];
  const ball = { position: [0, 0], velocity: [1, 0], radius: 1, mass: 2, fixed: false };
  const bodies = Object.freeze([instance(ball)]);
  const world = new World({ bodies, box: instance(box), walls: [instance(wall)] });
  world.update(0, instance({ mass: 7 }));
  world.updateWall(0, instance({ to: [5, 2] }));
  world.configure(instance({ gravity: [0, -1] }));
  assert.deepEqual(world.toScene(), {
    version: 1,
    gravity: [0, -1],
    restitution: 1,
    box,
    walls: [{ ...wall, to: [5, 2] }],
    bodies: [{ ...ball, mass: 7 }],
  });
  assert.throws(() => world.update(0, instance({ mass: Number.NaN })), /^Error: mass is NaN/);
  assert.equal(collide(instance(ball), instance({ ...ball, position: [2, 0] })).u2n, 1);
});

test("an update of the velocity alone does what any other update does", () => {
  const scene = {
    bodies: [0, 2, 4, 8].map((x) => ({ position: [x, 0], radius: 1, fixed: x === 8 })),
    joined: [[1, 2]],
  };
  const outcome = (id, changes) => {
    const world = new World(scene);
    try {
      world.update(id, changes);
      world.advance(1);
      return world.bodies();
    } catch ({ code, path, message }) {
      return { code, path, message };
    }
  };
  const velocities = [[0.1, -0], [-0, 0], [1e300, 0], [0, Number.NaN], [1], ["1", 0]];
  for (const id of [0, 1, 3, 4, -1]) {
    for (const velocity of velocities) {
      assert.deepEqual(outcome(id, { velocity }), outcome(id, { velocity, radius: 1 }));
    }
  }
  assert.deepEqual(outcome(0, { velocity: [-2, 3] })[0].position, [-2, 3]);
});

test("a number in a scene's text is read to the nearest double", () => {
  const read = (text) =>
    new World(`{"bodies":[{"position":[0,0],"radius":1,"angle":${text}}]}`).body(0).angle;
  const halfWay = "1.00000000000000011102230246251565404236316680908203125";
  assert.equal(read(halfWay), 1);
  assert.equal(read(`${halfWay}1`), 1 + 2 ** -52);
  for (let digits = 0; digits < 18; digits++) {
    for (let count = 1; count < 50; count++) {
      const text = (3 * Math.sin(count)).toFixed(digits);
      assert.equal(read(text) ?? 0, Number(text) + 0, text);
    }
  }
  assert.equal(read("-25E-2"), -0.25);
  for (const text of ['"1"', "[1]", "true"])
    assert.throws(() => read(text), { code: "wrong-type" });
});
