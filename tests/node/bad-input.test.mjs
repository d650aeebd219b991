import assert from "node:assert/strict";
import { test } from "node:test";
import { CaromError, collide, init, World } from "../../dist/carom.js";

await init();

const ball = { position: [0, 0], radius: 1 };
const withBody = (changes) => ({
  bodies: [
    { position: [5, 5], radius: 1 },
    { ...ball, ...changes },
  ],
});
const withKeys = (keys) => ({ bodies: [ball], ...keys });
const circular = { ...ball };
circular.position = circular;

/** A panic would be a RuntimeError, and would write to the console. */
function assertRefused(t, call, message) {
  const logged = t.mock.method(console, "error");
  assert.throws(call, (error) => {
    assert.equal(error.constructor, CaromError);
    assert.ok(error.message.includes(message), error.message);
    return true;
  });
  assert.equal(logged.mock.callCount(), 0);
}

const SCENES = [
  [withBody({ mass: -1 }), "bodies[1].mass is -1; it must be above 0"],
  [withBody({ radius: 0 }), "bodies[1].radius is 0; it must be above 0"],
  [withBody({ mass: Number.NaN }), "bodies[1].mass is NaN; it must be a finite number"],
  [withBody({ velocity: [0, -1 / 0] }), "bodies[1].velocity[1] is -Infinity"],
  [withBody({ mass: 1e31 }), "bodies[1].mass is 1e31; it must be from 1e-30 to 1e30"],
  [withBody({ radius: 1e-13 }), "bodies[1].radius is 1e-13; it must be from 1e-12"],
  [withBody({ mass: "2" }), 'bodies[1].mass is "2"; it must be a number'],
  [withBody({ mass: null }), "bodies[1].mass is null; it must be a number"],
  [withBody({ mass: 2n }), "bodies[1].mass is 2n"],
  [withBody({ fixed: 1 }), "bodies[1].fixed is 1; it must be true or false"],
  [withBody({ position: [1, 2, 3] }), "bodies[1].position is [1,2,3]; it must be a pair"],
  [withBody({ position: { x: 1, y: 2 } }), "it must be a pair"],
  [withBody({ radius: undefined }), "bodies[1].radius is missing"],
  [withBody({ raduis: 1 }), "bodies[1].raduis is not a known field; use position,"],
  [withBody({ pocketed: true, velocity: [1, 0] }), "bodies[1].velocity cannot go with pocketed"],
  [withBody({ position: [5, 4] }), "overlaps bodies[1] by 1;"],
  [withBody({ label: "x".repeat(101) }), "bodies[1].label has 101 characters; the limit is 100"],
  [withKeys({ restitution: 1.01 }), "restitution is 1.01; it must be from 0 to 1"],
  [withKeys({ wallRestitution: -0.1 }), "wallRestitution is -0.1"],
  [withKeys({ gravty: [0, 1] }), "gravty is not a known field"],
  [withKeys({ version: 2, spin: true }), "version is 2; it must be 1; this scene needs a newer"],
  [withKeys({ box: { min: [0, -2], max: [4, 4] } }), "reaches 1 outside the box"],
  [withKeys({ box: { min: [2, 2], max: [-2, -2] } }), "box.max is [-2, -2]; it must be above min"],
  [withKeys({ walls: [{ from: [0, -2], to: [0, 2] }] }), "overlaps walls[0]"],
  [withKeys({ walls: [{ from: [3, 3], to: [3, 3] }] }), "walls[0].to is [3, 3]"],
  [withKeys({ fills: [{ count: 1.5, radius: 1 }] }), "fills[0].count is 1.5"],
  [withKeys({ fills: [{ count: 1, radius: 1 }] }), "fills[0].region is missing"],
  [withKeys({ fills: [{ count: 1e6, radius: 1 }] }), "1000001 bodies; the limit is 1000000"],
  [{ bodies: new Array(1_000_001) }, "bodies has 1000001 entries; the limit is 1000000"],
  [{ bodies: [circular] }, "it must be plain data"],
  [{}, "bodies is missing"],
  [undefined, "scene is undefined; it must be a plain object"],
  [Buffer.from("{}"), "scene is of type Buffer; it must be a plain object"],
  [withBody({ position: new Float64Array(2) }), "bodies[1].position is of type Float64Array"],
  [withBody({ position: [undefined, 1] }), "bodies[1].position[0] is undefined"],
  ["[]", "the scene is []; it must be an object"],
  ["", "the scene is not valid JSON: EOF"],
  ['{"bodies": [\n  {"radius": 1,}\n]}', "at line 2 column 16"],
  ['{"bodies": [], "bodies": []}', "bodies is given twice"],
  ['{"bodies": [], "gravity": [0, 1e999]}', "gravity[1] is Infinity"],
  ["[".repeat(1e6), "not valid JSON"],
  [" ".repeat(2 ** 28 + 1), "the limit is 256 MB"],
];

for (const [scene, message] of SCENES) {
  test(`a scene is refused: ${message}`, (t) => assertRefused(t, () => new World(scene), message));
}

const CALLS = [
  [(world) => world.update(0, new Map([["mass", 3]])), "changes is of type Map"],
  [(world) => world.advance(-1), "seconds is -1"],
  [(world) => world.advance(Number.NaN), "seconds is NaN"],
  [(world) => world.advance(1 / 0), "seconds is Infinity"],
  [(world) => world.advance("1"), 'seconds is "1"; it must be a number'],
  [(world) => world.advance(1, { budgt: 1 }), "options.budgt is not known; use budget"],
  [(world) => world.advance(1, { budget: -1 }), "options.budget is -1"],
  [(world) => world.seek(-1), "time is -1"],
  [(world) => world.add({ ...ball, mass: Number.NaN }), "mass is NaN"],
  [(world) => world.add({ position: [5, 4], radius: 1 }), "overlaps bodies[0]"],
  [(world) => world.update(0, { radius: 9 }), "a radius of 9 overlaps bodies[1]"],
  [(world) => world.update(0, { mass: 2, velocty: [1, 0] }), "velocty is not a known field"],
  [(world) => world.update(2, { mass: 2 }), "id is 2"],
  [(world) => world.body(2), "id is 2"],
  [(world) => world.remove(2), "id is 2"],
  [(world) => world.remove(0.5), "id is 0.5"],
  [(world) => world.remove(2 ** 32), "id is 4294967296"],
  [(world) => world.configure({ gravity: [0, -1], restitution: 2 }), "restitution is 2"],
  [(world) => world.configure({ box: { min: [0, 0], max: [1, 1] } }), "outside the box"],
  [(world) => world.frame([]), "reuse is a list; it must be a Float64Array"],
  [() => collide(ball, { ...ball, position: [3, 0] }), "it must be 2 from a.position"],
  [() => collide(ball, { ...ball, position: [2, 0], mass: 0 }), "b.mass is 0"],
  [() => collide(ball, { ...ball, position: [2, 0] }, 11), "restitution is 11"],
];

for (const [call, message] of CALLS) {
  test(`a call is refused and changes nothing: ${message}`, (t) => {
    const [world, untouched] = [0, 1].map(() => new World(withBody({ velocity: [1, 1] })));
    world.remove(world.add({ position: [9, 0], radius: 1 }));
    assertRefused(t, () => call(world), message);
    world.advance(5);
    untouched.advance(5);
    assert.deepEqual(world.toScene(), untouched.toScene());
    assert.equal(world.totals().collisions, 1);
  });
}

test("a freed world says so, and may be freed again", (t) => {
  const world = new World({ bodies: [] });
  world.free();
  world.free();
  for (const call of [() => world.time, () => world.advance(1), () => world.bodies()]) {
    assertRefused(t, call, "released by free()");
  }
});
