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
    units: {
      position: metre,
      velocity: metre / second,
      angle: 1,
      spin: 1 / second,
      second,
      kilogram,
    },
    mirror,
    angle: (given) => Math.atan2(sin, cos) + (mirror < 0 ? Math.PI - given : given),
    position: (point) => turn(point, metre).map((part, axis) => part + origin[axis]),
    velocity: (vector) => turn(vector, metre / second),
    gravity: (vector) => turn(vector, metre / second ** 2),
  };
}

/** A record with each of its fields changed as its kind of quantity is. */
function changedRecord(record, change, order, isRod = "length" in record) {
  const { position: metre, velocity: speed, second, kilogram } = change.units;
  const times = (unit) => (value) => value * unit;
  const each = (list) => list.map((item) => changedRecord(item, change, order));
  const renumber = (index) => order.indexOf(index);
  const changes = {
    ...Object.fromEntries(
      ["position", "from", "to", "centre", "anchor", "at"].map((key) => [key, change.position]),
    ),
    ...Object.fromEntries(
      ["walls", "pairs", "strings", "bursts", "forces", "springs", "pivots"].map((key) => [
        key,
        each,
      ]),
    ),
    velocity: change.velocity,
    gravity: change.gravity,
    radius: times(metre),
    length: times(metre),
    mass: times(kilogram),
    time: times(second),
    energy: times(kilogram * speed ** 2),
    deceleration: times(speed / second),
    stiffness: times(kilogram / second ** 2),
    damping: times(kilogram / second),
    inertia: times(kilogram * metre ** 2),
    beltSpeed: times(speed),
    times: (list) => list.map(times(second)),
    values: (list) => list.map((force) => change.gravity(force).map(times(kilogram))),
    // A rod lies along its angle. A disc's only counts how far it has turned.
    angle: isRod ? change.angle : times(change.mirror),
    spin: times(change.mirror / second),
    joined: (groups) => groups.map((indices) => indices.map(renumber)),
    // A mirror turns an arc the other way round.
    start: () => change.angle(change.mirror < 0 ? record.end : record.start),
    end: () => change.angle(change.mirror < 0 ? record.start : record.end),
    body: renumber,
    between: (indices) => indices.map(renumber),
    bodies: (bodies) => each(order.map((index) => ({ mass: 1, ...bodies[index] }))),
    box: ({ min, max }) => {
      const corners = [min, max].map(change.position);
      const corner = (pick) => [0, 1].map((axis) => pick(corners[0][axis], corners[1][axis]));
      return { min: corner(Math.min), max: corner(Math.max) };
    },
  };
  const entries = Object.entries(record);
  return Object.fromEntries(entries.map(([key, value]) => [key, changes[key]?.(value) ?? value]));
}

function assertFields(actual, wanted, change, tolerance) {
  for (const [key, value] of Object.entries(
    changedRecord(wanted ?? {}, change, [], "length" in actual),
  )) {
    const unit = change.units[key] ?? change.units.position;
    const found = [actual[key] ?? 0].flat();
    const error = Math.hypot(...[value].flat().map((part, axis) => found[axis] - part)) / unit;
    assert.ok(error <= tolerance, `${key} of ${actual.id ?? "a wall"} is off by ${error}`);
  }
}

for (const file of ["impacts", "contacts", "textbook", "spin", "forces"]) {
  const cases = JSON.parse(readFileSync(`tests/cases/${file}.json`, "utf8"));
  for (const { name, scene, time, tolerance, expect } of cases) {
    if (SLOW_OR_AT_A_LIMIT.test(name)) continue;
    test(`${name}, turned`, () => {
      for (let round = 0; round < 20; round++) {
        const change = randomChange(scene.box || UNSTABLE.test(name));
        const ranks = scene.bodies.map(random);
        const order = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
        const world = new World(changedRecord(scene, change, order));
        world.advance(time * change.units.second);
        for (const [id, index] of order.entries()) {
          assertFields(world.body(id), expect.bodies?.[index], change, tolerance);
        }
        for (const [index, wall] of (expect.walls ?? []).entries()) {
          assertFields(world.settings().walls[index], wall, change, tolerance);
        }
        if (expect.within) {
          const { min, max } = changedRecord({ box: expect.within }, change).box;
          for (const { position } of world.bodies().filter((body) => !body.fixed)) {
            assert.ok(position.every((part, axis) => min[axis] <= part && part <= max[axis]));
          }
        }
        if ("collisions" in expect) assert.equal(world.totals().collisions, expect.collisions);
      }
    });
  }
}
