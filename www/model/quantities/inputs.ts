// The numbers that a problem is posed with. Any can be an unknown, or vary from student to student.

import { indices } from "../../base/maths/lists.ts";
import { length, scale, unit, ZERO } from "../../base/maths/vector.ts";
import type { MessageKey } from "../../base/text/index.ts";
import type { BodyInput } from "../../engine/types.ts";
import { isPinned } from "../document/commands/pivots.ts";
import { editScene } from "../document/commands/problem.ts";
import { canTurn, type Doc, modelOf } from "../document/document.ts";
import {
  type Field,
  massField,
  pendulumFields,
  polarFields,
  positionField,
  radiusField,
  restitutionField,
  sceneField,
  sliderField,
  velocityField,
} from "../document/fields.ts";
import {
  dropField,
  inertiaFields,
  peakField,
  rodAngleField,
  rodLengthField,
  spinField,
  stiffnessField,
} from "../document/mechanism-fields.ts";
import { isBlock } from "../document/mechanisms.ts";
import { perchOf } from "../document/ramps.ts";
import type { Slider } from "../models/model.ts";
import { wordedInputs } from "./worded.ts";
import type { Wording } from "./wording.ts";

/** Further discs, strings and the like give no inputs. */
const MOST_OF_A_KIND = 6;

const NAMES_OF_LETTERS: Readonly<Record<string, string>> = { α: "angle", ω: "spin", φ: "tilt" };

export interface Input {
  /** Such as `m1`. Saved assignments hold these, so none may change. */
  name: string;
  field: Field;
  symbol: string;
  title: string;
  label: MessageKey;
  body?: number;
  /** Its model's own slider, if it has one. */
  slider?: Slider;
  /** A velocity is there in both forms. */
  form?: "polar" | "parts";
  /** A worded problem's given as it was typed, with its unit. */
  typed?: string;
  /** It is a formula or a bound, and has no number that could vary. */
  isFixed?: boolean;
}

/** Keeps its direction. */
const STRENGTH_OF_GRAVITY: Field = {
  key: "gravity",
  unit: "m/s²",
  limits: { above: 0 },
  read: ({ scene }) => length(scene.gravity ?? ZERO),
  write: (size) => (doc) =>
    editScene({ gravity: scale(unit(doc.scene.gravity ?? ZERO), size) })(doc),
};

export function slidersOf(doc: Doc, words: Wording): Input[] {
  return Object.entries(modelOf(doc)?.sliders ?? {})
    .filter(([, slider]) => !slider.hidden)
    .map(([name, slider]) => ({
      name,
      slider,
      field: sliderField(name, slider),
      symbol: slider.symbol?.replace("ε", words.epsilon) ?? words.translate(slider.label),
      title: words.translate(slider.label),
      label: slider.label,
    }));
}

function ofBody(doc: Doc, words: Wording, id: number): Input[] {
  const input = (field: Field, letter: string, word: MessageKey, part = ""): Input => ({
    name: `${NAMES_OF_LETTERS[letter] ?? letter}${id + 1}${part}`,
    field,
    symbol: words.symbol(letter, id, part),
    title: words.translate.labelled(words.bodyTitle(id), words.translate(word)),
    label: word,
    body: id,
  });
  const mass = input(massField(id), "m", "slider.mass");
  const radius = input(radiusField(id), "R", "slider.radius");
  const x = input(positionField(id, 0), "x", "input.centre");
  const y = input(positionField(id, 1), "y", "input.centre");
  if (doc.scene.bodies[id]?.fixed) return [];
  if (words.isOnLine) return [mass, input(velocityField(id, 0), "u", "slider.velocity"), x, radius];
  const [speed, angle] = polarFields(id);
  const { scene } = doc;
  const own = scene.bodies[id] as BodyInput;
  const [factor, inertia] = inertiaFields(id);
  const hasFactor = !own.length && !own.inertia && !isBlock(own);
  const turning = [
    ...(isBlock(own) ? [] : [input(spinField(id), "ω", "edit.spin")]),
    hasFactor ? input(factor, "k", "edit.inertiaFactor") : input(inertia, "I", "edit.inertia"),
  ];
  const rod = [
    input(rodLengthField(id), "l", "edit.length"),
    input(rodAngleField(id), "φ", "edit.rodAngle"),
  ];
  const build = [radius, ...(own.length ? rod : []), ...(canTurn(doc) ? turning : [])];
  if (isPinned(scene, id)) return [mass, ...build];
  const place = perchOf(scene, id) ? [input(dropField(id), "h", "edit.drop")] : [x, y];
  return [
    mass,
    { ...input(speed, "u", "slider.speed"), form: "polar" },
    { ...input(angle, "α", "edit.angle"), form: "polar" },
    { ...input(velocityField(id, 0), "u", "slider.velocity", "x"), form: "parts" },
    { ...input(velocityField(id, 1), "u", "slider.velocity", "y"), form: "parts" },
    // A pendulum's length and swing say where it is.
    ...(scene.strings?.some(({ body }) => body === id) ? [] : place),
    ...build,
  ];
}

function ofScene({ scene }: Doc, words: Wording): Input[] {
  const { box, walls, gravity, deceleration, friction, pairs, bursts, strings } = scene;
  const { epsilon, translate } = words;
  const input = (name: string, field: Field, symbol: string, word: MessageKey): Input => ({
    name,
    field,
    symbol,
    title: translate(word),
    label: word,
  });
  const first = <Thing>(things: readonly Thing[] = []): Thing[] => things.slice(0, MOST_OF_A_KIND);
  const ofWalls = `${epsilon} (${translate("edit.walls")})`;
  return [
    input("e", restitutionField("restitution"), epsilon, "slider.restitution"),
    (box || walls?.length) &&
      input("eWalls", restitutionField("wallRestitution"), ofWalls, "slider.restitution"),
    ...first(pairs).map(({ between }, index) => {
      const name = `e${Math.min(...between) + 1}-${Math.max(...between) + 1}`;
      const symbol = `${epsilon}_${between.map((id) => words.subscript(id)).join("")}`;
      return input(name, sceneField(["pairs", index, "restitution"]), symbol, "slider.restitution");
    }),
    ...first(bursts).map((_, index) => {
      const field = sceneField(["bursts", index, "energy"], "J");
      return input(`E${index + 1}`, field, `E_${index + 1}`, "edit.energy");
    }),
    ...first(strings).flatMap(({ anchor }, index) => {
      const [size, swing] = pendulumFields(index);
      const number = index + 1;
      const hanging = [
        input(`L${number}`, size, `L_${number}`, "edit.length"),
        input(`swing${number}`, swing, `θ_${number}`, "edit.angle"),
      ];
      return anchor ? hanging : [];
    }),
    ...first(scene.springs).map((_, index) =>
      input(`stiffness${index + 1}`, stiffnessField(index), `k_s${index + 1}`, "edit.stiffness"),
    ),
    ...first(scene.forces).map((_, index) =>
      input(`F${index + 1}`, peakField(index), `F_max${index + 1}`, "inside.peak"),
    ),
    length(gravity ?? ZERO) && input("g", STRENGTH_OF_GRAVITY, "g", "slider.gravity"),
    friction && input("mu", sceneField(["friction"], undefined, 0), "μ", "edit.friction"),
    deceleration && input("a", sceneField(["deceleration"], "m/s²", 0), "a", "edit.deceleration"),
  ].filter((input) => typeof input === "object" && input !== null);
}

/** A lesson's sliders, a worded problem's givens, or the scene's own numbers. A pair that sets no restitution has none. */
export function inputsOf(doc: Doc, words: Wording): Input[] {
  if (doc.parameters) return slidersOf(doc, words);
  if (doc.worded) return wordedInputs(doc.worded, words);
  const ids = indices(Math.min(doc.scene.bodies.length, MOST_OF_A_KIND));
  const inputs = [...ids.flatMap((id) => ofBody(doc, words, id)), ...ofScene(doc, words)];
  return inputs.filter(({ field }) => field.read(doc) !== undefined);
}
