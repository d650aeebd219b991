// Records, lists and edits of the textbook mechanics as JavaScript sees them, against closed forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, init, unfoldImpact, World } from "../../dist/carom.js";
import { assertNear } from "../worked-example.mjs";

await init();

const disc = (x, rest) => ({ position: [x, 0], radius: 0.5, ...rest });
const firstRecord = (scene) => new World(scene).nextCollision();

test("a record says what kind of event it is, and who supplied energy", () => {
  const mover = disc(0, { velocity: [2, 0] });
  const piston = { from: [3.5, -1], to: [3.5, 1], velocity: [-1, 0], restitution: 0.5 };
  const burst = { time: 1, between: [1, 0], energy: 4 };
  const string = { body: 0, anchor: [-1, 0], length: 3 };
  for (const [scene, names, numbers] of [
    [{ bodies: [mover], walls: [piston] }, ["impact", null, null], [-1, 4.5, 3.375, 4.5]],
    [{ bodies: [disc(0), disc(5)], bursts: [burst] }, ["burst", null, null], [0, 2, 0, 4]],
    [{ bodies: [mover], strings: [string] }, ["jerk", 0, null], [0, 2, 2, 0]],
    [
      { bodies: [mover], pockets: [{ centre: [3, 0], radius: 1 }] },
      ["pocket", null, 0],
      [0, 2, 2, 0],
    ],
  ]) {
    const { kind, string, pocket, time, wallVelocity, impulse, ...rest } = firstRecord(scene);
    assert.deepEqual([kind, string, pocket], names);
    assertNear(
      [time, wallVelocity[0], impulse, rest.energyLost, rest.energySupplied],
      [1, ...numbers],
      1e-12,
    );
  }
});

test("a pocketed disc keeps its id and its row, and can come back", () => {
  const pockets = [{ centre: [3, 0], radius: 1 }];
  const world = new World({ bodies: [disc(0, { velocity: [2, 0] }), disc(-5)], pockets });
  world.advance(3);
  assert.deepEqual([...world.frame()], [2, 0, 0, 0, 0, -5, 0, 0, 0, 0.5]);
  assert.deepEqual(
    [world.body(0).pocketed, world.bodyAt([2, 0]), world.bodyAt([-5, 0.4])],
    [true, null, 1],
  );
  assert.deepEqual(new World(world.toScene()).bodies(), world.bodies());
  world.update(0, { pocketed: false, position: [-5.1, 0] }, { overlaps: "part" });
  assert.deepEqual(world.body(0).position, [-5.1, 0]);
  assertNear(world.body(1).position, [-4.1, 0], 0.01);
  world.seek(0.5);
  assert.deepEqual([...world.frame()].slice(0, 5), [1, 0, 2, 0, 0.5]);
});

test("settings() names bodies by id, and toScene() by index and from now", () => {
  const lists = (first, second, time) => ({
    pairs: [{ between: [first, second], restitution: 0.5 }],
    strings: [{ length: 5, between: [second, first] }],
    bursts: [{ time, between: [first, second], energy: 1 }],
  });
  const world = new World({ bodies: [disc(0), disc(2), disc(4)], ...lists(0, 1, 3) });
  world.remove(0);
  const plain = { gravity: [0, 0], restitution: 1 };
  assert.deepEqual(world.settings(), plain);
  const walls = [{ centre: [0, 0], radius: 9, start: 0, end: 1, velocity: [1, 0] }];
  world.configure({ ...lists(1, 2, 3), walls });
  world.advance(1);
  const moved = { ...plain, walls: [{ ...walls[0], centre: [1, 0] }] };
  assert.deepEqual(world.settings(), { ...moved, ...lists(1, 2, 3) });
  const { bodies: _, ...saved } = world.toScene();
  assert.deepEqual(saved, { version: 1, ...moved, ...lists(0, 1, 2) });
  world.updateWall(0, { from: [0, 7], to: [1, 7], velocity: null });
  assert.deepEqual(world.settings().walls, [{ from: [0, 7], to: [1, 7] }]);
});

test("what makes no sense is refused by name, and changes nothing", () => {
  const world = new World({
    bodies: [disc(0, { deceleration: 1 }), disc(2, { fixed: true }), disc(4, { fixed: true })],
    strings: [{ body: 0, anchor: [0, 1], length: 2 }],
  });
  world.advance(1);
  const burst = { time: 2, between: [0, 1], energy: 1 };
  const driven = { from: [0, 9], to: [1, 9], velocity: [1, 0] };
  const before = world.toScene();
  // biome-ignore format: a table
  for (const [edit, code, path] of [
    [{ gravity: [0, -1] }, "incompatible", "bodies,0,deceleration"],
    [{ gravity: [0, -1], deceleration: 1 }, "incompatible", "deceleration"],
    [{ pairs: [{ between: [0, 1] }, { between: [1, 0] }] }, "incompatible", "pairs,1,between"],
    [{ pairs: [{ between: [1, 1] }] }, "incompatible", "pairs,0,between,1"],
    [{ pairs: [{ between: [0, 3] }] }, "unknown-body", "pairs,0,between,1"],
    [{ bursts: [{ ...burst, between: [1, 2] }] }, "incompatible", "bursts,0,between"],
    [{ bursts: [{ ...burst, time: 0.5 }] }, "out-of-range", "bursts,0,time"],
    [{ strings: [{ body: 0, between: [0, 1], length: 9 }] }, "incompatible", "strings,0,body"],
    [{ walls: [{ ...driven, centre: [0, 0], radius: 9 }] }, "incompatible", "walls,0,centre"],
    [{ walls: [{ centre: [0, 0], radius: 9, start: 1 }] }, "missing", "walls,0,end"],
    [{ walls: Array(101).fill(driven) }, "too-many", ""],
    [() => world.update(0, { fixed: true }), "incompatible", "fixed"],
    [() => world.update(0, { position: [0, -2] }), "string-too-short", "strings,0,length"],
    [() => world.add(disc(0), { overlaps: "push" }), "not-allowed", "options,overlaps"],
  ]) {
    const call = typeof edit === "function" ? edit : () => world.configure(edit);
    assert.throws(call, (error) => error.code === code && `${error.path}` === path, path);
    assert.deepEqual(world.toScene(), before);
  }
});

test("firstContact follows a shot as the table slows it", () => {
  const world = new World({
    deceleration: 2,
    bodies: [disc(0), { position: [4.8, 0.6], radius: 0.5 }],
  });
  const shot = (speed) => world.firstContact(disc(0, { velocity: [speed, 0] }), { ignore: 0 });
  const { after, position, velocity, normal, ...what } = shot(5);
  assertNear([after, position, velocity, normal], [1, [4, 0], [3, 0], [0.8, 0.6]], 1e-12);
  assert.deepEqual(what, { body: 1, wall: null, pocket: null });
  assert.equal(shot(3.9), null);
  world.configure({
    walls: [{ centre: [0, 0], radius: 2 }],
    pockets: [{ centre: [-1, 0], radius: 0.2 }],
  });
  assert.deepEqual([shot(5).wall, shot(-5).pocket], [0, 0]);
});

test("collide takes a bumper's restitution, and a driven body's work", () => {
  const bat = disc(0, { fixed: true, velocity: [1, 0], restitution: 2 });
  const { v2, kineticAfter, energyLost, energySupplied } = collide(bat, disc(1));
  assertNear([v2, kineticAfter, energyLost, energySupplied], [[3, 0], 4.5, 0, 4.5], 1e-12);
});

for (const restitution of [0, 0.5, 1, 2]) {
  test(`an impact at ${restitution} unfolds into a force whose area and work are the record's`, () => {
    const record = firstRecord({
      bodies: [disc(0, { velocity: [3, 0], restitution }), disc(2, { mass: 2 })],
    });
    const { peakTime, peakForce, forces, impulses, squeezes } = unfoldImpact(record, 0.01, 6001);
    const impulse = 2 * (1 + restitution);
    assertNear([peakTime, peakForce], [0.01 / (1 + restitution), 50 * Math.PI * impulse], 1e-9);
    const mean = (index) => (forces[index] + forces[index + 1]) / 2;
    const sum = (term) => forces.slice(1).reduce((total, _, index) => total + term(index), 0);
    assertNear([sum((i) => mean(i) / 600_000), impulses.at(-1)], [impulse, impulse], 1e-6);
    assertNear(
      sum((i) => mean(i) * (squeezes[i + 1] - squeezes[i])),
      3 * (1 - restitution ** 2),
      1e-6,
    );
    assert.throws(() => unfoldImpact(record, 0), { code: "out-of-range" });
  });
}

const PART = { overlaps: "part" };

test("a paddle that parts its overlaps keeps every disc ahead of it", () => {
  const paddle = (x) => ({ from: [x, 0], to: [x, 1] });
  const world = new World({
    box: { min: [0, 0], max: [3, 1] },
    walls: [paddle(0.5)],
    bodies: [],
    fills: [{ count: 60, radius: 0.05, region: { min: [0.5, 0], max: [3, 1] } }],
  });
  for (let x = 0.5; x < 1.5; x += 0.005) {
    world.updateWall(0, paddle(x), PART);
    assert.equal(world.bodies().filter(({ position }) => position[0] < x).length, 0, `at ${x}`);
  }
});

test("a disc that outgrows its ring has no room", () => {
  const world = new World({
    walls: [{ centre: [0, 0], radius: 1 }],
    bodies: [disc(0.8, { radius: 0.1 })],
  });
  assert.throws(() => world.update(0, { radius: 1.2 }, PART), { code: "no-room" });
});

test("toScene() writes the gain limit only where loading would not derive it", () => {
  const world = new World({ bodies: [disc(0), disc(2, { fixed: true, restitution: 2 })] });
  const loaded = new World(world.toScene());
  loaded.update(0, { velocity: [1, 0] });
  assert.equal(loaded.toScene().gainLimit, undefined);
  loaded.advance(2);
  assertNear(loaded.body(0).velocity, [-2, 0], 1e-12);
  assert.equal(loaded.toScene().gainLimit, 1000);
  world.update(0, { velocity: [1e-4, 0] });
  world.scaleVelocities(1e4);
  world.advance(2);
  assertNear(world.body(0).velocity, [-2, 0], 1e-12);
});

test("firstContact slides along the floor, and meets nothing from outside the box", () => {
  const lying = (x) => ({ position: [x, 0.1], radius: 0.1 });
  const world = new World({
    gravity: [0, -9.81],
    box: { min: [-2, 0], max: [2, 2] },
    bodies: [{ ...lying(0), velocity: [1, 0] }, lying(1)],
  });
  for (const left of [0.8, 0.5]) {
    const { after, body } = world.firstContact(world.body(0), { ignore: 0 });
    assertNear([after, body], [left, 1], 1e-12);
    world.advance(0.3);
  }
  const hop = world.firstContact({ ...lying(-1), velocity: [0, 0.981] });
  assertNear(hop.after, 0.2, 1e-12);
  assert.equal(world.firstContact({ ...lying(3), velocity: [1, 0] }), null);
  assert.throws(() => world.firstContact(lying(0), { ignore: 7 }), { path: ["options", "ignore"] });
});

test("a driven body that has left the box can be stopped and relabelled there", () => {
  const world = new World({
    box: { min: [-2, -2], max: [2, 2] },
    bodies: [disc(0, { fixed: true, velocity: [1, 0] })],
  });
  world.advance(5);
  world.update(0, { velocity: [0, 0] });
  world.advance(1);
  world.update(0, { label: "gone" });
  const { position, label } = new World(world.toScene()).body(0);
  assert.deepEqual([position, label], [[5, 0], "gone"]);
  for (const change of [{ position: [6, 0] }, { radius: 0.6 }, { fixed: false }]) {
    assert.throws(() => world.update(0, change), { code: "outside-box" });
  }
});

test("a round wall with an end is refused, even with one at the origin", () => {
  for (const end of [{ from: [1, 0] }, { from: [0, 0] }, { to: [0, 0] }]) {
    const walls = [{ centre: [0, 0], radius: 5, ...end }];
    const refusal = { code: "incompatible", path: ["walls", 0, "centre"] };
    assert.throws(() => new World({ bodies: [], walls }), refusal);
  }
});

test("a burst unfolds into a force that falls from its peak, as a released spring's does", () => {
  const bodies = [-1, 1].map((x) => ({ position: [x, 0], radius: 1 }));
  const world = new World({ bodies, bursts: [{ time: 1, between: [0, 1], energy: 4 }] });
  const { forces, impulses } = unfoldImpact(world.nextCollision(), 1, 3);
  // Each disc of 1 kg leaves with 2 J, and so with 2 N·s.
  const expected = [Math.PI, Math.PI * Math.SQRT1_2, 0, 0, Math.SQRT2, 2];
  for (const [at, value] of [...forces, ...impulses].entries())
    assert.ok(Math.abs(value - expected[at]) < 1e-12, `${value}`);
});
