// Thousands of random commands, undos, reloads and link round trips on a lab with no screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readNumber } from "../../www/base/text/read-number.ts";
import { Refusal } from "../../www/base/text/refusal.ts";
import { CaromError, init, World } from "../../www/engine/index.ts";
import { addAction, removeAction } from "../../www/model/document/commands/actions.ts";
import { placeBody } from "../../www/model/document/commands/bodies.ts";
import { setOneDimensional } from "../../www/model/document/commands/line.ts";
import { reveal } from "../../www/model/document/commands/prediction.ts";
import { addString } from "../../www/model/document/commands/strings.ts";
import { addArc, addBurst, addPair, addPocket } from "../../www/model/document/commands/things.ts";
import { addBox, removeBox } from "../../www/model/document/commands/walls.ts";
import { modelOf } from "../../www/model/document/document.ts";
import * as fields from "../../www/model/document/fields.ts";
import { readLink, writeLink } from "../../www/model/format/link.ts";
import { readSceneFile, writeSceneFile } from "../../www/model/format/scene-file.ts";
import * as intents from "../../www/model/lab/intents.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { Shelf } from "../../www/model/lab/shelf.ts";
import { recordTrial } from "../../www/model/lab/trials.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { Computer } from "../computer.mjs";
import { seeded } from "../random.mjs";

await init();

const TOPICS = [
  {},
  {},
  { lesson: "two-spheres" },
  { lesson: "head-on" },
  { lesson: "billiards" },
  { lesson: "fixed-circle" },
];
const AXES = [0, 1];
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Each field of the scene, with the way to its value in the engine's own account of the scene. */
function sceneFields({ scene }) {
  const pair = (field, read) =>
    AXES.map((axis) => [field(axis), (engine) => read(engine)?.[axis] ?? 0]);
  const ofBody = ({ fixed }, id) => [
    ...pair(
      (axis) => fields.positionField(id, axis),
      (engine) => engine.bodies[id].position,
    ),
    [fields.radiusField(id), (engine) => engine.bodies[id].radius],
    ...(fixed
      ? []
      : [
          ...pair(
            (axis) => fields.velocityField(id, axis),
            (engine) => engine.bodies[id].velocity,
          ),
          [fields.massField(id), (engine) => engine.bodies[id].mass],
          [fields.polarFields(id)[0], (engine) => Math.hypot(...engine.bodies[id].velocity)],
        ]),
  ];
  const ofWall = (wall, index) =>
    (wall.centre ? ["centre"] : ["from", "to"]).flatMap((end) =>
      pair(
        (axis) => fields.wallField(index, end, axis),
        (engine) => engine.walls[index][end],
      ),
    );
  const ofBox = (corner) =>
    pair(
      (axis) => fields.boxField(corner, axis),
      (engine) => engine.box[corner],
    );
  return [
    ...scene.bodies.flatMap(ofBody),
    ...(scene.walls ?? []).flatMap(ofWall),
    ...(scene.box ? ["min", "max"].flatMap(ofBox) : []),
    ...pair(fields.gravityField, (engine) => engine.gravity),
    [fields.restitutionField("restitution"), (engine) => engine.restitution],
  ];
}

function otherFields(doc) {
  const sliders = Object.entries(doc.parameters ? modelOf(doc).sliders : {});
  return [
    ...sliders.flatMap(([name, slider]) => Array(3).fill(fields.sliderField(name, slider))),
    ...(doc.predict ? ["x", "y", "speed"].map((part) => fields.guessField(0, part)) : []),
  ];
}

function typedText(random) {
  const number = random.between(0.1, 3).toFixed(random.below(3));
  return random.pick([
    number,
    number,
    `-${number}`,
    number.replace(".", ","),
    "2/3",
    "√2",
    "0",
    "1e99",
    "two",
  ]);
}

function randomAction(random, { scene }) {
  const time = (1 + random.below(20)) / 10;
  const body = scene.bodies.findIndex(({ fixed }) => !fixed);
  return random.pick([
    { kind: "reverse", time },
    { kind: "heat", time, factor: 2 },
    ...(body < 0 ? [] : [{ kind: "kick", time, body, impulse: [1, 0] }]),
    ...(scene.walls?.length
      ? [{ kind: "remove-wall", time, wall: random.below(scene.walls.length) }]
      : []),
  ]);
}

function randomCommand(random, lab) {
  const { doc } = lab;
  const body = random.below(doc.scene.bodies.length);
  const type = () => {
    const field = random.pick([...sceneFields(doc).map(([field]) => field), ...otherFields(doc)]);
    return lab.drafts.enter(field, typedText(random));
  };
  return random.pick([
    ...Array(12).fill(type),
    () => intents.add(lab, random.pick(["disc", "circle", "wall"])),
    () =>
      intents.remove(lab, random.chance(0.7) || !doc.scene.walls?.length ? { body } : { wall: 0 }),
    () => lab.change(placeBody(body, { position: [random.between(-3, 3), random.between(-3, 3)] })),
    () => lab.change(doc.scene.box ? removeBox : addBox(lab.view)),
    () => lab.change(setOneDimensional(!doc.oneDimensional)),
    () =>
      lab.change(
        doc.actions && random.chance(0.5) ? removeAction(0) : addAction(randomAction(random, doc)),
      ),
    () => intents.startFromHere(lab),
    () =>
      lab.change(
        random.pick([
          addPair,
          addBurst(0.5),
          addArc(lab.view),
          addPocket(lab.view),
          addString(body, lab.view),
        ]),
      ),
    () => recordTrial(lab),
    () =>
      doc.predict && random.chance(0.5)
        ? lab.change(reveal)
        : intents.setPredicting(lab, !doc.predict),
    () =>
      lab.present(
        random.pick([
          { title: `${body}` },
          { lang: "de" },
          { lang: "en" },
          { polar: true },
          { digits: body },
        ]),
      ),
    () => intents.setStudentsControl(lab, "solution", random.chance(0.5)),
    () => intents.restore(lab),
    () => lab.visit(random.pick(TOPICS)),
  ]);
}

/** The run worked out afresh, with nothing of the page in it. */
function replay({ scene, actions = [] }, time) {
  const world = new World(scene);
  const gone = new Set();
  for (const action of [...actions]
    .sort((a, b) => a.time - b.time)
    .filter((action) => action.time <= time)) {
    world.seek(action.time);
    if (action.kind === "kick") {
      const { velocity, mass } = world.body(action.body);
      world.update(action.body, {
        velocity: velocity.map((part, axis) => part + action.impulse[axis] * (1 / mass)),
      });
    } else if (action.kind !== "remove-wall")
      world.scaleVelocities(action.kind === "heat" ? Math.sqrt(action.factor) : -1);
    else if (!gone.has(action.wall)) world.removeWall(action.wall);
    gone.add(action.wall);
  }
  world.seek(time);
  const frame = world.frame();
  world.free();
  return frame;
}

async function assertFieldsAreInUse(lab, random) {
  const {
    doc,
    words: { numbers },
  } = lab;
  while (lab.playback.isSearching || lab.playback.isSeeking) await new Promise(setImmediate);
  await lab.playback.seek(0);
  const engine = lab.shown.toScene();
  for (const [field, inEngine] of sceneFields(doc)) {
    // A field with a draft shows that, and says that it is not in use.
    if (lab.drafts.of(field)) continue;
    const [shown, running] = [readNumber(numbers.full(field.read(doc)), numbers), inEngine(engine)];
    assert.ok(
      Math.abs(shown - running) <= 1e-12 * Math.abs(running),
      `${field.key} shows ${shown}, not ${running}`,
    );
  }
  if (doc.parameters)
    assert.deepEqual(asJson(modelOf(doc).scene(doc.parameters)), asJson(doc.scene));
  await lab.playback.seek(random.between(0, 1.5));
  if (!lab.shown.isHidden) assert.deepEqual(lab.shown.frame, replay(doc, lab.shown.time));
}

/** Returns whether it changed the document. */
async function playCommand(random, lab) {
  const before = lab.doc;
  try {
    await randomCommand(random, lab)();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof CaromError)) throw error;
    assert.equal(lab.doc, before, "a refused command changed the document");
  }
  return lab.doc !== before;
}

async function playSession(seed, steps, tally) {
  const random = seeded(seed);
  const computer = new Computer();
  let lab = new Lab(freshWork(random.pick(TOPICS)), new Shelf(await computer.open()));
  /** The JSON of each document so far, as a model of undo. */
  let history = [asJson(lab.doc)];
  let at = 0;
  for (let step = 0; step < steps; step++) {
    const kind = random.pick([
      ...Array(12).fill("command"),
      "undo",
      "undo",
      "undo",
      "redo",
      "link",
      "file",
      ...(step % 3 ? [] : ["reload"]),
    ]);
    if (kind === "command") {
      if (await playCommand(random, lab)) {
        history = [...history.slice(0, ++at), asJson(lab.doc)];
        tally.changes++;
      }
    } else if (kind === "undo" || kind === "redo") {
      const direction = kind === "undo" ? -1 : 1;
      lab.undo(direction);
      if (history[at + direction]) {
        at += direction;
        tally.undos++;
      }
    } else if (kind === "reload") {
      const [{ id, origin }, drafts] = [lab.work, lab.drafts.texts];
      lab.keep();
      await lab.shelf.store.flush();
      lab.free();
      const shelf = new Shelf(await computer.open());
      lab = new Lab(shelf.get(id), shelf);
      assert.deepEqual([asJson(lab.work.origin), lab.drafts.texts], [asJson(origin), drafts]);
      lab.drafts.reset();
      [history, at] = [[history[at]], 0];
    } else {
      const setup =
        kind === "link"
          ? (await readLink(writeLink({ setup: lab.doc }))).setup
          : await readSceneFile(writeSceneFile(lab.doc));
      const other = new Lab(freshWork({}));
      await other.load(setup, "program");
      assert.deepEqual([asJson(other.doc), other.focus.notice], [history[at], undefined]);
      other.free();
    }
    try {
      assert.deepEqual(asJson(lab.doc), history[at]);
      await assertFieldsAreInUse(lab, random);
    } catch (error) {
      error.message += `\nseed ${seed}, step ${step}, ${kind}: ${JSON.stringify(lab.doc)}`;
      lab.free();
      throw error;
    }
  }
  lab.free();
}

test("whatever is done, the fields show what the engine runs, and undo is exact", async () => {
  const tally = { changes: 0, undos: 0 };
  for (let seed = 1; seed <= 60; seed++) await playSession(seed, 100, tally);
  assert.ok(tally.changes > 2000 && tally.undos > 500, JSON.stringify(tally));
});
