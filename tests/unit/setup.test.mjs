import assert from "node:assert/strict";
import { test } from "node:test";
import { readSetup } from "../../www/setup/index.ts";
import { makePlan } from "../../www/ui/state/plan.ts";

test("a bare scene is a set-up, and is copied", () => {
  const scene = { version: 1, bodies: [{ position: [0, 0], radius: 1 }] };
  const setup = readSetup(scene);
  assert.deepEqual(setup, { scene });
  assert.notEqual(setup.scene.bodies, scene.bodies);
});

test("a bad set-up is refused with the name of the field", () => {
  const cases = [
    [null, /^the set-up is null/],
    [{ lesson: "golf" }, /^lesson is "golf"; it must be one of two-spheres,/],
    [{ controls: ["edit", "eject"] }, /^controls\[1\] is "eject"/],
    [{ overlays: "grid" }, /^overlays is "grid"; it must be a list/],
    [{ parameters: { m1: "2" } }, /^parameters\.m1 is "2"/],
    [{ view: { min: [0, 0], max: [1, 0] } }, /^view\.max\[1\] is 0; it must be above 0/],
    [{ digits: 2.5 }, /^digits is 2\.5/],
    [{ title: "x".repeat(201) }, /^title is .* at most 200/],
    [{ colour: "red" }, /^colour is not known/],
    [{ hologram: true, version: 2 }, /^version is 2/],
    [JSON.parse('{"__proto__": {}}'), /^__proto__ is not known/],
    [
      { lesson: "billiards", variant: "snooker" },
      /^variant is "snooker"; it must be one of right-angle, break/,
    ],
    [{ lesson: "billiards", parameters: { spin: 1 } }, /^parameters\.spin is not known/],
    [
      { lesson: "billiards", parameters: { restitution: 2 } },
      /^parameters\.restitution is 2; it must be at most 1/,
    ],
  ];
  for (const [value, message] of cases)
    assert.throws(() => makePlan(readSetup(value)), { message });
});

test("a set-up's own scene wins over its sliders", () => {
  const scene = { bodies: [] };
  const { setup } = makePlan({ lesson: "billiards", parameters: { angle: 10 }, scene });
  assert.equal(setup.scene, scene);
  assert.equal(setup.parameters.angle, 10);
});
