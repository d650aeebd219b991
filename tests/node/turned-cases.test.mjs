// The reference scenes mirrored, turned, moved, shuffled and in other units have the same answers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, World } from "../../dist/carom.js";

await init();

/** These balance on a knife's edge, which only an exact quarter turn keeps. */
const UNSTABLE = /^(pi-|dome-dead-centre)/;
const SLOW_OR_AT_A_LIMIT = /^(pile-|pi-1e10|huge|tiny)/;

let seed = 1;
function random() {
  seed = (seed * 16807) % 2147483647;
  return seed / 2147483647;
}

function randomChange(isSquare) {
  const angle = isSquare ? (Math.PI / 2) * Math.floor(4 * random()) : 7 * random();
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((x) => (isSquare ? Math.round(x) : x));
  const mirror = random() < 0.5 ? -1 : 1;
  const [metre, second, kilogram] = [3, 2, 5].map(
    (decades) => 10 ** (decades * (2 * random() - 1)),
  );
  const origin = [20 * random() * metre, -20 * random() * metre];
  const turn = ([x, y], unit) => [
    (cos * mirror * x - sin * y) * unit,
    (sin * mirror * x + cos * y) * unit,
  ];
  return {
    units: { position: metre, velocity: metre / second, second, kilogram },
    position: (point) => turn(point, metre).map((part, axis) => part + origin[axis]),
    velocity: (vector) => turn(vector, metre / second),
    gravity: (vector) => turn(vector, metre / second ** 2),
  };
}

function changed({ bodies, gravity = [0, 0], walls = [], box, ...rest }, change, order) {
  const corners = box && [box.min, box.max].map(change.position);
  const corner = (pick) => [0, 1].map((axis) => pick(corners[0][axis], corners[1][axis]));
  return {
    ...rest,
    gravity: change.gravity(gravity),
    walls: walls.map(({ from, to }) => ({ from: change.position(from), to: change.position(to) })),
    box: box && { min: corner(Math.min), max: corner(Math.max) },
    bodies: order.map((index) => {
      const { position, velocity = [0, 0], radius, mass = 1, fixed } = bodies[index];
      return {
        position: change.position(position),
        velocity: change.velocity(velocity),
        radius: radius * change.units.position,
        mass: mass * change.units.kilogram,
        fixed,
      };
    }),
  };
}

for (const file of ["impacts", "contacts", "textbook"]) {
  const cases = JSON.parse(readFileSync(`tests/cases/${file}.json`, "utf8"));
  for (const { name, scene, time, tolerance, expect } of cases) {
    if (SLOW_OR_AT_A_LIMIT.test(name)) continue;
    test(`${name}, turned`, () => {
      for (let round = 0; round < 20; round++) {
        const change = randomChange(scene.box || UNSTABLE.test(name));
        const ranks = scene.bodies.map(random);
        const order = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
        const world = new World(changed(scene, change, order));
        world.advance(time * change.units.second);
        for (const [id, index] of order.entries()) {
          for (const [key, wanted] of Object.entries(expect.bodies?.[index] ?? {})) {
            const [[x, y], actual] = [change[key](wanted), world.body(id)[key]];
            const error = Math.hypot(actual[0] - x, actual[1] - y) / change.units[key];
            assert.ok(error <= tolerance, `${key} of ${index} is off by ${error}`);
          }
        }
        if ("collisions" in expect) assert.equal(world.totals().collisions, expect.collisions);
      }
    });
  }
}
