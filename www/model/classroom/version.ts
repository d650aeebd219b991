// A question with one set of numbers.

import { amended } from "../../base/maths/lists.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import { isExact } from "../../base/text/numbers.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import { countBodies, type Doc } from "../document/document.ts";
import { isOnLine } from "../document/line.ts";
import { openSetup } from "../document/open.ts";
import { type Input, inputsOf } from "../lab/inputs.ts";
import { brokenLimit } from "../models/lesson.ts";
import { Wording } from "../shown/wording.ts";
import { givenIn, hiddenIn, type Question, statedIn } from "./format.ts";
import { Course, parseOutcome } from "./outcomes.ts";

export type Values = Readonly<Record<string, number>>;

/** Another physics, as a student might wrongly assume it. */
export type Twist = (scene: Scene) => Scene;

export const isCrowd = ({ scene }: Doc): boolean => countBodies(scene) > BODIES.few;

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
  static readonly #known = new WeakMap<Question, Template>();
  readonly question: Question;
  /** As the teacher made it. */
  readonly doc: Doc;
  readonly inputs: readonly Input[];
  readonly given: readonly string[];
  /** Those of the givens that the teacher has put into words. */
  readonly stated: readonly string[];
  readonly hidden: readonly string[];
  /** Those that are given or hidden. */
  readonly outcomes: readonly string[];
  /** The teacher's own numbers, with the givens as they are printed. */
  readonly own: Values;
  readonly #impactsFollowed: number;
  readonly #impactsTold: number;
  #story: string | undefined;

  /** Throws if the set-up is refused. */
  static of(question: Question): Template {
    const template = Template.#known.get(question) ?? new Template(question);
    Template.#known.set(question, template);
    return template;
  }

  private constructor(question: Question) {
    const opened = openSetup(question.setup);
    const doc = withOwnWallRestitution(opened.doc);
    this.question = question;
    this.doc = doc;
    this.inputs = questionInputs(doc);
    // Or students would silently get other numbers than the teacher meant.
    const stray = question.quantities.find(({ name, range }) => range && !this.input(name));
    if (opened.mismatch) throw new Refusal("homework.otherScene");
    if (stray) throw new Refusal("review.unknown", { name: stray.name });
    this.hidden = hiddenIn(question);
    // Braces round anything else are just text.
    this.given = givenIn(question).filter((name) => this.input(name) || parseOutcome(name));
    this.stated = statedIn(question).filter((name) => this.given.includes(name));
    this.outcomes = [...this.given, ...this.hidden].filter((name) => !this.input(name));
    const printable = ({ name, field }: Input): [string, number] => {
      const value = field.read(doc) ?? 0;
      const isPrinted = this.given.includes(name) && !this.stated.includes(name);
      return [name, isPrinted && !isExact(value) ? this.rounded(value) : value];
    };
    this.own = Object.fromEntries(this.inputs.map(printable));
    const impacts = this.outcomes.map((name) => parseOutcome(name)?.impact ?? 0);
    const least = isCrowd(doc) ? 0 : 1;
    this.#impactsFollowed = Math.max(least, ...impacts);
    this.#impactsTold = Math.max(least, ...impacts.filter(Number.isFinite));
  }

  get givenOutcomes(): string[] {
    return this.given.filter((name) => !this.input(name));
  }

  input(name: string): Input | undefined {
    return this.inputs.find((input) => input.name === name);
  }

  rounded(value: number): number {
    return Number(value.toPrecision(this.question.digits));
  }

  /** The scene alone, with nothing of its lesson. Throws if a value is out of its limits. */
  docWith(values: Values): Doc {
    const doc = this.#written(values);
    const { actions, polar, restitutionSymbol } = doc;
    const scene = this.#withoutTelltaleSizes(doc.scene, values);
    const framing = { actions, polar, restitutionSymbol, oneDimensional: isOnLine(this.doc) };
    return amended<Doc>({ version: 1, scene }, framing);
  }

  /** With one input a little smaller and a little larger, to show what it sets. */
  docsNear(values: Values, name: string): Doc[] {
    const value = values[name] ?? 0;
    return [0.999 * value, 1.001 * value || 0.001].flatMap((nudged) => {
      try {
        return [this.docWith({ ...values, [name]: nudged })];
      } catch {
        return [];
      }
    });
  }

  /** Throws if the engine refuses it, or if it lacks something that the question needs. */
  versionWith(values: Values, twist?: Twist): Version {
    const plain = this.docWith(values);
    const doc = twist ? { ...plain, scene: twist(plain.scene) } : plain;
    const course = new Course(doc, this.#impactsFollowed);
    const read = (name: string): [string, number] => {
      const value = course.read(name);
      if (value !== undefined) return [name, value];
      throw new Refusal(course.instants[0] ? "review.noSuch" : "review.noCollision", { name });
    };
    const all = { ...values, ...Object.fromEntries(this.outcomes.map(read)) };
    return { template: this, doc, course, values: all };
  }

  versionIfAny(values: Values, twist?: Twist): Version | undefined {
    try {
      return this.versionWith(values, twist);
    } catch {
      return undefined;
    }
  }

  /** A version that is fit to be dealt: its impacts are those of the teacher's own. Throws if not. */
  fitVersionWith(values: Values): Version {
    const version = this.versionWith(values);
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
    const hidden = masses.filter((name) => this.hidden.includes(name));
    if (hidden.length === 0) return scene;
    const known = values[masses.find((name) => !hidden.includes(name)) ?? ""] ?? 1;
    const neutral = this.#written({
      ...values,
      ...Object.fromEntries(hidden.map((name) => [name, known])),
    }).scene;
    const placed = (body: BodyInput, id: number): BodyInput => {
      const { position, radius } = neutral.bodies[id] ?? body;
      return { ...body, position, radius };
    };
    const { box, walls, strings } = neutral;
    return amended(scene, { bodies: scene.bodies.map(placed), box, walls, strings });
  }
}

export interface Version {
  template: Template;
  doc: Doc;
  course: Course;
  /** Of every input, and of the outcomes that are given or hidden. */
  values: Values;
}

/** A given outcome is rounded. The inputs are just as they are printed. */
export function printedValue({ template, values }: Version, name: string): number {
  const value = values[name] ?? 0;
  return template.input(name) ? value : template.rounded(value);
}

/** The same question with some inputs changed, if the engine takes it. */
export function altered(version: Version, changes: Values, twist?: Twist): Version | undefined {
  return version.template.versionIfAny({ ...version.values, ...changes }, twist);
}
