// The reference scenes again, through the shipped module. tests/engine/cases.rs runs them natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, World } from "../../dist/carom.js";

await init();

for (const file of ["impacts", "contacts", "textbook"]) {
  const cases = JSON.parse(readFileSync(`tests/cases/${file}.json`, "utf8"));
  for (const { name, scene, time, tolerance, expect } of cases) {
    test(`${file}: ${name}`, () => {
      const world = new World(scene);
      world.advance(time);
      const bodies = world.bodies();
      for (const [index, wanted] of (expect.bodies ?? []).entries()) {
        for (const [key, [x, y]] of Object.entries(wanted)) {
          const actual = bodies[index][key];
          assert.ok(Math.hypot(actual[0] - x, actual[1] - y) <= tolerance, `${key} ${actual}`);
        }
      }
      if ("collisions" in expect) assert.equal(world.totals().collisions, expect.collisions);
      const fastest = Math.max(...bodies.map((body) => Math.hypot(...body.velocity)));
      assert.ok(fastest <= (expect.maxSpeed ?? Number.MAX_VALUE));
      assert.deepEqual(new World(world.toScene()).bodies(), bodies);
    });
  }
}
