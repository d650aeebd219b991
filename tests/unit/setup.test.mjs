import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/index.ts";
import { openSetup } from "../../www/model/document/open.ts";
import { readSetup } from "../../www/model/format/schema.ts";

await init();

test("a bare scene is a set-up, and is copied", () => {
  const scene = { version: 1, bodies: [{ position: [0, 0], radius: 1 }] };
  const setup = readSetup(scene);
  assert.deepEqual(setup, { scene });
  assert.notEqual(setup.scene.bodies, scene.bodies);
});

test("a bad set-up is refused with the name of the field", () => {
  const cases = [
    [null, /^the set-up is null/],
    [{ lesson: "golf" }, /^lesson is "golf"; it must be one of head-on,/],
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
      { lesson: "gas", parameters: { packing: 2 } },
      /^parameters\.packing is 2; it must be at most 0.6/,
    ],
    [
      { actions: [{ kind: "kick", time: 1, body: 2, impulse: [1, 0] }] },
      /^actions\[0\]\.body is 2/,
    ],
    [{ actions: [{ kind: "remove-wall", time: 1, wall: 0 }] }, /^actions\[0\]\.wall is 0/],
    [{ actions: [{ kind: "heat", time: 1 }] }, /^actions\[0\]\.factor is undefined/],
    [{ actions: [{ kind: "reverse", time: -1 }] }, /^actions\[0\]\.time is -1/],
    [{ prediction: { guesses: [{ body: 0, z: 1 }] } }, /z is not known/],
  ];
  for (const [value, message] of cases)
    assert.throws(() => openSetup(readSetup(value)), { message });
});

test("a scene that differs from its sliders wins, and the mismatch is named", () => {
  const saved = openSetup({ lesson: "two-spheres" }).doc;
  assert.equal(openSetup(structuredClone(saved)).mismatch, undefined);
  const { doc, mismatch } = openSetup({ ...saved, parameters: { ...saved.parameters, m1: 9 } });
  assert.deepEqual([doc.scene, doc.parameters], [saved.scene, undefined]);
  assert.deepEqual(
    [mismatch.path, mismatch.inScene, mismatch.bySliders],
    [["bodies", 0, "mass"], 1.3, 9],
  );
  assert.equal(openSetup(mismatch.otherwise).doc.scene.bodies[0].mass, 9);
});

test("sliders whose scene another browser rounded differently are no mismatch", () => {
  const saved = structuredClone(openSetup({ lesson: "two-spheres" }).doc);
  saved.scene.bodies[1].position[0] *= 1 + 4 * Number.EPSILON;
  assert.deepEqual(openSetup(saved), { doc: saved });
});
