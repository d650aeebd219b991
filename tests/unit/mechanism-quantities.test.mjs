// Forces, torque, angular momentum and elastic energy, against closed forms.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newQuestion } from "../../www/model/activity/new-question.ts";
import { secretsOf } from "../../www/model/activity/secrets.ts";
import { Template } from "../../www/model/activity/version.ts";
import { takeMomentsAbout } from "../../www/model/document/commands/problem.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { recordTrial } from "../../www/model/lab/trials.ts";
import { Course } from "../../www/model/quantities/course.ts";
import { headingOf } from "../../www/model/quantities/headings.ts";
import { inputsOf } from "../../www/model/quantities/inputs.ts";
import { assertClose } from "./close.mjs";
import { labOn } from "./lab-on.mjs";

const G = 9.81;
const gravity = [0, -G];
const read = ({ shown }, ...names) => names.map((name) => shown.read(`${name}@now`));

test("a block on a rough slope is pressed by m g cos θ, and held back by μ times that", async (t) => {
  const body = { position: [0.06, 0.08], radius: 0.1, mass: 2, inertiaFactor: 1e18 };
  const lab = await labOn(t, {
    gravity,
    friction: 0.25,
    walls: [{ from: [-4, 3], to: [4, -3] }],
    bodies: [body],
  });
  for (const time of [0, 0.5]) {
    await lab.playback.seek(time);
    assertClose(
      read(lab, "normal-force1", "friction-force1"),
      [2 * G * 0.8, 0.25 * 2 * G * 0.8],
      1e-6,
    );
  }
});

test("a hanging disc's string bears its weight", async (t) => {
  const strings = [{ body: 0, anchor: [0, 1], length: 1 }];
  const lab = await labOn(t, {
    gravity,
    strings,
    bodies: [{ position: [0, 0], radius: 0.1, mass: 3 }],
  });
  await lab.playback.seek(0.5);
  assertClose(read(lab, "tension1"), 3 * G, 1e-6);
});

test("a table holds a disc until the push beats its friction", async (t) => {
  const forces = [
    {
      body: 0,
      times: [0, 1],
      values: [
        [0, 0],
        [8, 0],
      ],
    },
  ];
  const lab = await labOn(t, {
    deceleration: 2,
    forces,
    bodies: [{ position: [0, 0], radius: 0.1, mass: 2 }],
  });
  await lab.playback.seek(0.25);
  assertClose(read(lab, "given-force1x", "friction-force1"), [2, 2], 1e-9);
  await lab.playback.seek(0.75);
  assertClose(read(lab, "given-force1x", "friction-force1"), [6, 4], 1e-9);
});

test("a level rod's weight has the torque m g L / 2 about its pivot, and an unknown one about any other point", async (t) => {
  const rod = { position: [2, 1], radius: 0.02, length: 2, mass: 3, spin: 1, velocity: [0, 1] };
  const lab = await labOn(t, { gravity, bodies: [rod], pivots: [{ body: 0, at: [1, 1] }] });
  assertClose(read(lab, "torque", "L", "L1"), [-3 * G, 4, 4], 1e-9);
  assert.equal(
    headingOf("L@now", lab.doc, lab.words).title,
    "Total angular momentum about the pivot",
  );
  await lab.change(takeMomentsAbout([2, 1]));
  assertClose(read(lab, "L"), 1, 1e-9);
  assert.deepEqual(read(lab, "torque"), [undefined]);
  assert.deepEqual(handout(lab).about, [2, 1]);
});

test("a spring's force and energy follow Hooke's law, and go into a trial with no impact", async (t) => {
  const springs = [{ body: 0, anchor: [0, 0], length: 1, stiffness: 50 }];
  const lab = await labOn(t, { springs, bodies: [{ position: [1.2, 0], radius: 0.1 }] });
  await recordTrial(lab);
  const [trial] = lab.doc.trials;
  assertClose(
    [trial.stiffness1, trial["spring-force1x@now"], trial["elastic@now"]],
    [50, -10, 1],
    1e-9,
  );
});

test("a force's size is an input, and the run is over where the force ends", async (t) => {
  const forces = [
    {
      body: 0,
      times: [0, 1, 2],
      values: [
        [0, 0],
        [4, 0],
        [0, 0],
      ],
    },
  ];
  const { doc, words } = await labOn(t, {
    forces,
    bodies: [{ position: [0, 0], radius: 0.1, mass: 2 }],
  });
  const { field } = inputsOf(doc, words).find(({ name }) => name === "F1");
  const course = Course.for(field.write(10)(doc), ["v1x@finish"]);
  assertClose(
    [course.read("v1x@finish"), course.read("clock@finish")],
    [(0.5 * 2 * 10) / 2, 2],
    1e-9,
  );
});

test("a question keeps its looks and its point, and a hidden stiffness hides the forces and the energy", () => {
  const springs = [{ body: 1, anchor: [3, 0], length: 2, stiffness: 50 }];
  const bodies = [
    { position: [0, 0], velocity: [2, 0], radius: 0.1 },
    { position: [1, 0], radius: 0.1 },
  ];
  const setup = { scene: { bodies, springs }, looks: ["cart", "car"], about: [0, 1] };
  const question = newQuestion(setup);
  const template = Template.of(question);
  const { doc, course } = template.versionWith(template.preset);
  assert.deepEqual([doc.looks, doc.about], [setup.looks, setup.about]);
  assertClose([course.read("L-before@1")], [2], 1e-9);
  assertClose([Course.for(doc, ["turnback2@1"]).read("turnback2@1")], [2 / Math.sqrt(50)], 1e-4);
  const asked = {
    ...question,
    parts: [{ ...question.parts[0], asks: "stiffness1" }],
    quantities: [],
  };
  assert.equal(secretsOf(Template.of(asked), "open").totals, true);
});

const push = (body, force) => ({ body, times: [0, 9], values: [force, force] });

/** The torque on a table, and the engine's own rate of change of L, are both as expected. */
async function assertTorque(t, scene, expected, about) {
  const lab = await labOn(t, { deceleration: 1, ...scene });
  if (about) await lab.change(takeMomentsAbout(about));
  const [before] = read(lab, "L");
  await lab.playback.seek(0.1);
  const [after, torque] = read(lab, "L", "torque");
  assertClose([torque, (after - before) / 0.1], [expected, expected], 1e-9);
  return lab;
}

test("a table brakes a spin in place with the torque I a / reach, until it stops", async (t) => {
  const disc = { position: [0, 0], radius: 0.5, mass: 2, spin: 3, inertiaFactor: 0.5 };
  const lab = await assertTorque(t, { bodies: [disc] }, -(0.5 * 2 * 0.5 ** 2) / 0.5);
  assert.deepEqual(read(lab, "friction-force1"), [0]);
  await lab.playback.seek(2);
  assert.deepEqual(read(lab, "torque", "L"), [0, 0]);
  const rod = { position: [0, 0], radius: 0.02, length: 2, mass: 3, spin: -1 };
  await assertTorque(t, { bodies: [rod] }, (3 * 2 ** 2) / 12 / 1.02);
});

test("a table's torque on a pivoted rod is I a / reach about the pivot, and its force is not known", async (t) => {
  const rod = { position: [2, 1], radius: 0.02, length: 2, mass: 3 };
  const pivots = [{ body: 0, at: [1, 1] }];
  const bodies = [{ ...rod, spin: 1, velocity: [0, 1] }];
  const lab = await assertTorque(t, { bodies, pivots }, -(3 * 2 ** 2) / 3 / 2.02);
  assert.deepEqual(read(lab, "friction-force1"), [undefined]);
  await assertTorque(t, { bodies: [rod], pivots, forces: [push(0, [0, 1.5])] }, 0);
});

const pair = (first, second) => ({
  joined: [[0, 1]],
  bodies: [
    { position: [-0.5, 0], radius: 0.5, ...first },
    { position: [0.5, 0], radius: 0.5, ...second },
  ],
});

test("a group that a table holds or turns has a torque in all, and no friction on each disc", async (t) => {
  const names = ["friction-force1", "friction-force2", "torque1"];
  const held = await assertTorque(t, { ...pair(), forces: [push(0, [1.5, 0])] }, 0, [0, 1]);
  assert.deepEqual(read(held, ...names), [undefined, undefined, undefined]);
  const turning = pair({ spin: 2, velocity: [0, -1] }, { spin: 2, velocity: [0, 1] });
  const turned = await assertTorque(t, turning, -2 * (0.4 + 1) * 0.5 ** 2);
  assert.deepEqual(read(turned, ...names), [undefined, undefined, undefined]);
});

test("each disc of a sliding group has the friction m a, and none at rest", async (t) => {
  const velocity = [1, 0];
  const lab = await assertTorque(
    t,
    pair({ velocity }, { velocity, mass: 2, deceleration: 2 }),
    -5,
    [0, 1],
  );
  assertClose(read(lab, "friction-force1", "friction-force2"), [1, 4], 1e-9);
  await lab.playback.seek(1);
  assert.deepEqual(read(lab, "friction-force1", "torque1"), [0, 0]);
});
