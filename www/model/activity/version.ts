// A question with one set of numbers.

import { unlessThrown } from "../../base/maths/failure.ts";
import { amended, indices } from "../../base/maths/lists.ts";
import { memo } from "../../base/maths/memo.ts";
import { findRoots } from "../../base/maths/roots.ts";
import { withoutNoise } from "../../base/maths/rounding.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import { isExact } from "../../base/text/numbers.ts";
import { isRefusal, Refusal } from "../../base/text/refusal.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import { pose } from "../document/commands/worded.ts";
import { countBodies, type Doc, isOnLine, modelOf } from "../document/document.ts";
import { openSetup } from "../document/open.ts";
import { brokenLimit, type Slider } from "../models/model.ts";
import { Course } from "../quantities/course.ts";
import { type Input, inputsOf } from "../quantities/inputs.ts";
import { parseOutcome, stemOf } from "../quantities/names.ts";
import { Wording } from "../quantities/wording.ts";
import {
  hasBench,
  type Quantity,
  type Question,
  type Range,
  rangeAbout,
  type Values,
} from "./format.ts";
import { givenIn, hiddenIn, statedIn } from "./roles.ts";

/** A slider's travel is tried at so many places in the search for an input. */
const SAMPLES = 16;
const HALVINGS = 22;

/** Another physics, as a student might wrongly assume it. */
export type Twist = (scene: Scene) => Scene;

export const isCrowd = ({ scene }: Doc): boolean => countBodies(scene) > BODIES.few;

/** Whether its model's sliders give the discs as they touch, in one oblique impact. */
export const isGivenAtTouch = (doc: Doc): boolean =>
  Boolean(doc.parameters && modelOf(doc)?.opensAtImpact) && !isOnLine(doc);

/** With each velocity in the one form that the document gives it in. */
export function questionInputs(doc: Doc, words = new Wording(doc, "en")): Input[] {
  const other = words.isPolar ? "parts" : "polar";
  return inputsOf(doc, words).filter(({ form }) => form !== other);
}

/** So that no input follows another. */
export function withOwnWallRestitution(doc: Doc): Doc {
  const { box, walls, restitution = 1, wallRestitution } = doc.scene;
  const follows = !doc.parameters && (box || walls?.length) && wallRestitution == null;
  return follows ? { ...doc, scene: { ...doc.scene, wallRestitution: restitution } } : doc;
}

/** All that the versions of a question share. */
export class Template {
  /** Throws if the set-up is refused. */
  static readonly of = memo((question: Question) => new Template(question));
  readonly question: Question;
  /** As the teacher made it. */
  readonly doc: Doc;
  readonly inputs: readonly Input[];
  readonly given: readonly string[];
  readonly givenOutcomes: readonly string[];
  /** Those of the givens that the teacher has put into words. */
  readonly stated: readonly string[];
  /** The given inputs that cannot be written in full. */
  readonly inexact: readonly string[];
  readonly hidden: readonly string[];
  /** Those that are given or hidden. */
  readonly outcomes: readonly string[];
  /** The numbers of the set-up, with the givens as they are printed. */
  readonly preset: Values;
  /** By the names of their inputs. */
  readonly sliders: ReadonlyMap<string, Slider>;
  #own: Values | undefined;
  #ownVersion: Version | undefined;
  readonly #impactsFollowed: number;
  readonly #impactsTold: number;
  #story: string | undefined;

  private constructor(question: Question) {
    const opened = openSetup(question.setup);
    const doc = withOwnWallRestitution(opened.doc);
    this.question = question;
    this.doc = doc;
    this.inputs = questionInputs(doc);
    // Or students would silently get other numbers than the teacher meant.
    const { quantities, sliders = [] } = question;
    const set = [...quantities.filter(({ range, solves }) => range || solves), ...sliders];
    const stray = set.find(({ name }) => !this.input(name));
    if (opened.mismatch) throw new Refusal("homework.otherScene");
    if (stray) throw new Refusal("review.unknown", { name: stray.name });
    this.hidden = hiddenIn(question);
    // Braces round anything else are just text.
    this.given = givenIn(question).filter((name) => this.input(name) || parseOutcome(name));
    this.givenOutcomes = this.given.filter((name) => !this.input(name));
    this.stated = statedIn(question).filter((name) => this.given.includes(name));
    this.outcomes = [...this.given, ...this.hidden].filter((name) => !this.input(name));
    const own = new Map(this.inputs.map(({ name, field }) => [name, field.read(doc) ?? 0]));
    this.inexact = this.given.filter(
      (name) => !isExact(own.get(name) ?? 0) && !this.input(name)?.typed,
    );
    for (const name of this.inexact)
      if (!this.stated.includes(name)) own.set(name, this.rounded(own.get(name) ?? 0));
    this.preset = Object.fromEntries(own);
    this.sliders = new Map(sliders.map(({ name, range }) => [name, this.#sliderFor(name, range)]));
    const impacts = this.outcomes.map((name) => parseOutcome(name)?.impact ?? 0);
    // What meets what is the students' choice, if they have sliders and are asked for no impact.
    const least = isCrowd(doc) || doc.worded || (sliders[0] && !impacts.some(Boolean)) ? 0 : 1;
    this.#impactsFollowed = Math.max(least, ...impacts);
    this.#impactsTold = Math.max(least, ...impacts.filter(Number.isFinite));
  }

  /** The teacher's own numbers. Throws if an input that is to be found cannot be. */
  get own(): Values {
    this.#own ??= this.solved(this.preset);
    return this.#own;
  }

  /** Where nothing varies, a whole class shares this one run. */
  get ownVersion(): Version {
    this.#ownVersion ??= this.versionWith(this.own);
    return this.#ownVersion;
  }

  /** With each input that `solves` for an outcome at the root nearest to its present value. */
  solved(values: Values): Values {
    const known = { ...values };
    for (const { name, solves } of this.question.quantities) {
      if (!solves) continue;
      const { min, max } = this.sliders.get(name) ?? this.#sliderFor(name);
      const samples = indices(SAMPLES + 1).map((at) => min + ((max - min) * at) / SAMPLES);
      const miss = (value: number): number | undefined => {
        const [got] = this.read({ ...known, [name]: value }, [solves.outcome]);
        return got === undefined ? undefined : got - solves.value;
      };
      const [now = 0] = this.read(known, [solves.outcome]);
      const tolerance = 1e-4 * (Math.abs(solves.value) || Math.abs(now) || 1);
      const roots = atOnce(findRoots(miss, samples, tolerance, HALVINGS));
      const away = (root: number): number => Math.abs(root - (known[name] ?? 0));
      const [root] = roots === "any" ? [] : roots.sort((a, b) => away(a) - away(b));
      if (root === undefined) throw new Refusal("review.noRoot", { name });
      known[name] = Number(withoutNoise(root, 1e7 * (max - min)).toPrecision(5));
    }
    return known;
  }

  /** Outcomes of the run with these inputs. Nothing for any that it lacks, or if it is refused. */
  read(values: Values, names: readonly string[]): (number | undefined)[] {
    const read = () => {
      const course = Course.for(this.docWith(values), names);
      return names.map((name) => course.read(name));
    };
    return unlessThrown(read, isRefusal) ?? names.map(() => undefined);
  }

  /** Where the sliders stand at first, in a version with these inputs. One that is asked for must not tell. */
  startOf(values: Values): Values {
    const starts = (this.question.sliders ?? []).map(({ name, start }) => {
      const own = this.quantity(name)?.solves
        ? this.preset[name]
        : this.hidden.includes(name)
          ? this.sliders.get(name)?.min
          : values[name];
      return [name, start ?? own];
    });
    return { ...values, ...Object.fromEntries(starts) };
  }

  quantity(name: string): Quantity | undefined {
    return this.question.quantities.find((quantity) => quantity.name === name);
  }

  #sliderFor(name: string, range?: Range): Slider {
    const { slider, field, label, symbol, body } = this.input(name) as Input;
    if (slider && !range) return slider;
    const value = this.preset[name] ?? 0;
    const { from, to, step } = range ?? rangeAbout(value, field);
    const [min, max] = [Math.min(from, to), Math.max(from, to)];
    const look = { label, symbol, body, unit: field.unit, ...slider, logarithmic: false };
    return { ...look, value, min, max, step, limits: { ...field.limits, min, max } };
  }

  input(name: string): Input | undefined {
    return this.inputs.find((input) => input.name === name);
  }

  rounded(value: number): number {
    return Number(value.toPrecision(this.question.digits));
  }

  /** It keeps its model only if the step has a use for that. Throws if a value is out of its limits. */
  docWith(values: Values): Doc {
    const doc = this.#written(values);
    if (doc.worded) {
      const { worded, polar, restitutionSymbol, scene } = doc;
      return pose(worded)(amended<Doc>({ version: 1, scene }, { polar, restitutionSymbol }));
    }
    const { actions, about, looks, polar, restitutionSymbol, gates, detectors } = doc;
    const scene = this.#withoutTelltaleSizes(doc.scene, values);
    const framing = {
      actions,
      about,
      looks,
      polar,
      restitutionSymbol,
      gates,
      detectors,
      oneDimensional: isOnLine(this.doc),
    };
    const { lesson, variant, parameters } = doc;
    const hasModel =
      hasBench(this.question) || this.outcomes.some((name) => name.endsWith("@finish"));
    const model = hasModel && { lesson, variant, parameters };
    return amended<Doc>({ version: 1, scene }, { ...framing, ...model });
  }

  /** With one input a little smaller and a little larger, to show what it sets. */
  docsNear(values: Values, name: string): Doc[] {
    const value = values[name] ?? 0;
    return [0.999 * value, 1.001 * value || 0.001].flatMap(
      (nudged) => unlessThrown(() => this.docWith({ ...values, [name]: nudged })) ?? [],
    );
  }

  /** Throws if the engine refuses it, or if it lacks something that the question needs. */
  versionWith(values: Values, twist?: Twist): Version {
    const plain = this.docWith(values);
    const doc = twist ? { ...plain, scene: twist(plain.scene) } : plain;
    const course = new Course(doc, this.#impactsFollowed);
    const read = (name: string): [string, number] => {
      const value = course.read(name);
      const { ratioAt } = this.quantity(name) ?? {};
      const [changed = NaN] = ratioAt ? this.read({ ...values, ...ratioAt }, [name]) : [];
      const result = ratioAt ? changed / Number(value) : Number(value);
      if (Number.isFinite(result)) return [name, result];
      if (doc.worded) throw new Refusal("review.unsolved", { name: stemOf(name) });
      throw new Refusal(course.instants[0] ? "review.noSuch" : "review.noCollision", { name });
    };
    const all = { ...values, ...Object.fromEntries(this.outcomes.map(read)) };
    return { template: this, doc, course, values: all };
  }

  versionIfAny(values: Values, twist?: Twist): Version | undefined {
    return unlessThrown(() => this.versionWith(values, twist));
  }

  /** A version that is fit to be dealt: its impacts are those of the teacher's own. Throws if not. */
  fitVersionWith(values: Values): Version {
    const version = values === this.#own ? this.ownVersion : this.versionWith(values);
    const count = this.#impactsTold;
    this.#story ??= new Course(this.docWith(this.own), count).story(count);
    if (version.course.story(count) === this.#story) return version;
    throw new Refusal(version.course.instants[0] ? "review.otherImpacts" : "review.noCollision");
  }

  #written(values: Values): Doc {
    return this.inputs.reduce((doc, { name, field }) => {
      const value = values[name];
      // One input may move another, as a mass does a radius. What is printed must still hold.
      const present = field.read(this.given.includes(name) ? doc : this.doc);
      if (value === undefined || value === present) return doc;
      if (brokenLimit(value, field.limits)) throw new Refusal("number.extreme", { name });
      return field.write(value)(doc);
    }, this.doc);
  }

  /** Where a disc's size follows its mass, a hidden mass gets the size of one that is known. */
  #withoutTelltaleSizes(scene: Scene, values: Values): Scene {
    const masses = this.inputs.filter(({ field }) => field.unit === "kg").map(({ name }) => name);
    const hidden = masses.filter((name) => this.hidden.includes(name) && !this.sliders.has(name));
    if (hidden.length === 0) return scene;
    const known = values[masses.find((name) => !hidden.includes(name)) ?? ""] ?? 1;
    const alike = Object.fromEntries(hidden.map((name) => [name, known]));
    const neutral = this.#written({ ...values, ...alike }).scene;
    const placed = (body: BodyInput, id: number): BodyInput => {
      const { position, radius } = neutral.bodies[id] ?? body;
      return { ...body, position, radius };
    };
    const { box, walls, strings } = neutral;
    return amended(scene, { bodies: scene.bodies.map(placed), box, walls, strings });
  }
}

/** All that wording needs of a version. Its run can wait until a text has a gap for an outcome. */
export type Printed = Pick<Version, "template" | "values">;

export interface Version {
  template: Template;
  doc: Doc;
  course: Course;
  /** Of every input, and of the outcomes that are given or hidden. */
  values: Values;
}

/** A given outcome is rounded. The inputs are just as they are printed. */
export function printedValue({ template, values }: Printed, name: string): number {
  const value = values[name] ?? 0;
  return template.input(name) ? value : template.rounded(value);
}

/** The same question with some inputs changed, if the engine takes it. */
export function altered(version: Version, changes: Values, twist?: Twist): Version | undefined {
  return version.template.versionIfAny({ ...version.values, ...changes }, twist);
}
