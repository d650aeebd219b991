// The reference scenes again, through the shipped module. tests/engine/cases.rs runs them natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, World } from "../../dist/carom.js";

await init();

for (const file of ["impacts", "contacts", "textbook", "spin", "forces"]) {
  const cases = JSON.parse(readFileSync(`tests/cases/${file}.json`, "utf8"));
  for (const { name, scene, time, tolerance, expect } of cases) {
    test(`${file}: ${name}`, () => {
      const world = new World(scene);
      world.advance(time);
      const bodies = world.bodies();
      for (const [index, wanted] of (expect.bodies ?? []).entries()) {
        for (const [key, value] of Object.entries(wanted)) {
          const actual = [bodies[index][key] ?? 0].flat();
          const errors = [value].flat().map((part, axis) => actual[axis] - part);
          assert.ok(Math.hypot(...errors) <= tolerance, `${key} ${actual}`);
        }
      }
      if ("collisions" in expect) assert.equal(world.totals().collisions, expect.collisions);
      const fastest = Math.max(...bodies.map((body) => Math.hypot(...body.velocity)));
      assert.ok(fastest <= (expect.maxSpeed ?? Number.MAX_VALUE));
      const reloaded = new World(world.toScene());
      assert.deepEqual(reloaded.settings().joined, world.settings().joined);
      // Loading works out a group's motion again, which rounds.
      const { joined, pivots } = world.settings();
      if (!joined && !pivots) assert.deepEqual(reloaded.bodies(), bodies);
    });
  }
}
