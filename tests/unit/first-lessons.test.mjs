// Each claim in the text of the lessons in a plane, on the scene that the lesson builds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, World } from "../../www/engine/index.ts";
import { openSetup } from "../../www/model/document/open.ts";
import { assertClose } from "./close.mjs";

await init();

const worldOf = (lesson, variant, parameters) =>
  new World(openSetup({ lesson, variant, parameters }).doc.scene);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const RADIAN = Math.PI / 180;

test("two spheres opens on the worked example", () => {
  const { a, b, point } = worldOf("two-spheres").nextCollision();
  // From GNU Octave.
  assertClose(point, [1.51915204428899, 1.57357643635105], 1e-13);
  assertClose(a.after, [-0.400368845209393, 0.0194511783103565], 1e-13);
  assertClose(b.after, [0.420479498772212, 2.27471346819654], 1e-13);
});

test("two spheres keep their tangential velocities and momentum, and energy only at ε = 1", () => {
  const normal = [Math.cos(35 * RADIAN), Math.sin(35 * RADIAN)];
  const tangent = [-normal[1], normal[0]];
  for (const restitution of [0, 0.5, 1]) {
    const world = worldOf("two-spheres", undefined, { restitution });
    const { a, b } = world.nextCollision();
    for (const { before, after } of [a, b])
      assertClose(dot(after, tangent), dot(before, tangent), 1e-13);
    assertClose(world.totals().momentum, [1.3 - 1.4, 1.3 + 1], 1e-13);
    const loss = 0.5 * (1.3 / 2.3) * (1 - restitution ** 2) * (2.4 * normal[0]) ** 2;
    assertClose(world.totals().kinetic, 1.3 + 1.48 - loss, 1e-13);
  }
});

test("two spheres that are not approaching start in touch and never collide", () => {
  assert.equal(worldOf("two-spheres", undefined, { u1x: -3 }).nextCollision(), null);
});

test("equal billiard balls part at a right angle, however the shot is cut", () => {
  for (const angle of [-85, -40, 1, 35, 60, 85]) {
    const { a, b } = worldOf("billiards", "right-angle", { angle }).nextCollision();
    assertClose(dot(a.after, b.after), 0, 1e-12);
    assertClose(Math.hypot(...b.after), 2.5 * Math.cos(angle * RADIAN), 1e-12);
  }
});

test("the blow on the rack keeps the momentum, and the cloth brings every ball to rest", () => {
  for (const speed of [5, 12]) {
    const world = worldOf("billiards", "break", { aim: 0, speed });
    world.nextCollision();
    // The cue ball has slowed at 0.5 m/s² on its way to the rack.
    const arrival = Math.sqrt(speed ** 2 - 2 * 0.5 * (1.27 - 0.05715));
    assertClose(world.totals().momentum, [0.17 * arrival, 0], 1e-12);
    const moving = world.bodies().filter(({ velocity }) => Math.hypot(...velocity) > 0.1);
    assert.ok(moving.length >= 8, `only ${moving.length} balls were set moving`);
    world.advance(12);
    assert.equal(world.totals().kinetic, 0);
  }
});

test("a ball dropped on the circle leaves with u (sin 2θ, −cos 2θ)", () => {
  for (const x of [-0.9, 0, 0.15, 1.6 * Math.SQRT1_2, 1.5]) {
    const { a } = worldOf("fixed-circle", "bounce", {
      x,
      height: 1,
      r: 0.1,
      R: 1.5,
    }).nextCollision();
    const theta = Math.acos(x / 1.6);
    const speed = Math.sqrt(2 * 9.81 * (2.6 - 1.6 * Math.sin(theta)));
    assertClose(a.after, [speed * Math.sin(2 * theta), -speed * Math.cos(2 * theta)], 1e-11);
  }
});

test("a ball sliding on the circle leaves at two thirds of its height, at any g", () => {
  for (const [start, g] of [
    [88, 9.81],
    [88, 1.62],
    [50, 9.81],
  ]) {
    const world = worldOf("fixed-circle", "slide", { start, g, r: 0.1, R: 1.5 });
    while (world.body(0).position[1] > -1.6) world.advance(0.1);
    // In flight it keeps the horizontal velocity v sin θ that it left with, where v² = g (R + r) sin θ.
    const sine = (world.body(0).velocity[0] ** 2 / (g * 1.6)) ** (1 / 3);
    assertClose(sine, (2 / 3) * Math.sin(start * RADIAN), 1e-3);
  }
});
