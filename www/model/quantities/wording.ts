import { vectorWithoutNoise } from "../../base/maths/rounding.ts";
import type { Estimate } from "../../base/maths/statistics.ts";
import { degrees, length } from "../../base/maths/vector.ts";
import { isSegment } from "../../base/maths/walls.ts";
import { type Translate, translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { type NumberStyle, readersStyle } from "../../base/text/numbers.ts";
import type { Collision, VectorInput, WallName } from "../../engine/types.ts";
import { countBodies, type Doc, isOnLine, lookOf, topicTitle } from "../document/document.ts";
import { mainPivot, pivotOf } from "../document/mechanisms.ts";
import { rampAt } from "../document/ramps.ts";
import type { LessonWords } from "../models/model.ts";
import type { Encounter } from "./encounter.ts";

const DEFAULT_DIGITS = 3;
const ROUGH_DIGITS = 2;

type Partner = Pick<Collision, "wall" | "string" | "pocket"> & { b: { id: number } | null };

/** How one document is put into words and numbers for one reader. */
export class Wording implements LessonWords {
  readonly language: Language;
  readonly digits: number;
  readonly isOnLine: boolean;
  readonly isPolar: boolean;
  /** The symbol for the coefficient of restitution. */
  readonly epsilon: string;
  readonly numbers: NumberStyle;
  readonly translate: Translate;
  readonly #doc: Doc;
  #hasOneMover: boolean | undefined;

  constructor(doc: Doc, language: Language) {
    this.#doc = doc;
    this.language = language;
    this.digits = doc.digits ?? DEFAULT_DIGITS;
    this.isOnLine = isOnLine(doc);
    this.isPolar = doc.polar === true && !this.isOnLine;
    this.epsilon = doc.restitutionSymbol ?? "ε";
    this.numbers = readersStyle(language);
    this.translate = translator(language, this.epsilon);
  }

  get title(): string {
    return this.#doc.title?.trim() || this.topic;
  }

  /** The title that it has without one of its own. */
  get topic(): string {
    return topicTitle(this.#doc, this.translate);
  }

  /** Such as "about the pivot": what angular momentum and torque are taken about. */
  get about(): string {
    const { frame, about, scene } = this.#doc;
    const inLab = about ? "point" : mainPivot(scene) ? "pivot" : "origin";
    return this.translate(`about.${frame === "centre-of-mass" ? "centre" : inLab}`);
  }

  /** With at most so many digits, for a reading that is rough or is spoken. */
  rounded(digits: number): Wording {
    return new Wording({ ...this.#doc, digits: Math.min(digits, this.digits) }, this.language);
  }

  /** With two decimal places, for where room is short, unless the user has chosen how many. */
  get rough(): Wording {
    return this.#doc.digits === undefined ? this.rounded(ROUGH_DIGITS) : this;
  }

  /** It reads as zero if it is only rounding beside the `typical` value of its kind. */
  quantity(value: number, typical?: number): string {
    return this.numbers.quantity(value, this.digits, typical);
  }

  /** A measured value with its uncertainty, if it has one. */
  estimate(estimate: Estimate, typical?: number): string {
    return this.numbers.estimate(estimate, this.digits, typical);
  }

  fixed(value: number, decimals: number): string {
    return this.numbers.fixed(value, decimals);
  }

  time(seconds: number): string {
    return this.numbers.quantity(seconds, Math.max(DEFAULT_DIGITS, this.digits));
  }

  get angleDecimals(): number {
    return Math.max(1, this.digits - 1);
  }

  /** On a line, a signed number. */
  vector(vector: VectorInput, typical?: number): string {
    if (vector.some(Number.isNaN)) return "?";
    if (this.isOnLine) return this.quantity(vector[0], typical);
    return this.numbers.vector(vector, this.digits, typical);
  }

  /** A velocity or a momentum: by its parts, or by size and angle if the document asks for that. */
  directed(vector: VectorInput, unit = "", typical = 0): string {
    const withUnit = (text: string): string => (unit ? `${text} ${unit}` : text);
    if (vector.some(Number.isNaN)) return "?";
    if (!this.isPolar) return withUnit(this.vector(vector, typical));
    const clean = vectorWithoutNoise(vector, Math.max(typical, length(vector)));
    const size = withUnit(this.quantity(length(clean), typical));
    if (length(clean) === 0) return size;
    const angle = this.fixed(degrees(clean), this.angleDecimals);
    return this.translate("number.polar", { size, angle });
  }

  /** A velocity that is given, with all its digits if it was typed. */
  givenVelocity(velocity: VectorInput): string {
    const typed = this.isPolar ? [length(velocity)] : velocity;
    const digits = this.numbers.digitsFor(typed, this.digits);
    return new Wording({ ...this.#doc, digits }, this.language).directed(velocity, "m/s");
  }

  /** Its label, else its number counted from 1. */
  bodyName(id: number): string {
    return this.#doc.scene.bodies[id]?.label || String(id + 1);
  }

  /** Such as "Disc 2". */
  bodyTitle(id: number): string {
    const { scene } = this.#doc;
    const { fixed, length } = scene.bodies[id] ?? {};
    const ifFixed = !length ? "circle" : pivotOf(scene, id) ? "flipper" : "fixedRod";
    const kind = fixed ? ifFixed : length ? "rod" : lookOf(this.#doc, id);
    return this.translate(`body.${kind}`, { name: this.bodyName(id) });
  }

  wallTitle(wall: WallName): string {
    if (typeof wall === "string") return this.translate(`wall.${wall}`);
    const { scene } = this.#doc;
    const [ramp, own] = [rampAt(scene, wall), scene.walls?.[wall]];
    const kind = ramp ? "ramp" : own && isSegment(own) && own.beltSpeed ? "belt" : "wall";
    return this.translate(`body.${kind}`, { name: String((ramp?.index ?? wall) + 1) });
  }

  /** For the discs of a fill, or with none, for the listed ones. */
  groupTitle(fill: number | undefined): string {
    return fill === undefined
      ? this.translate("slider.count")
      : this.translate("thing.fills", { name: String(fill + 1) });
  }

  /** Such as "Burst at t = 1.000 s". */
  eventTitle({ time, contacts }: Encounter): string {
    return this.translate(`results.${contacts[0].kind}`, { time: this.time(time) });
  }

  /** What a disc has hit, such as "Disc 2" or "Floor". */
  partnerTitle({ b, wall, string, pocket }: Partner): string {
    const index = string ?? pocket;
    const key = string === null ? "thing.pockets" : "thing.strings";
    if (!b && index !== null) return this.translate(key, { name: String(index + 1) });
    return b ? this.bodyTitle(b.id) : this.wallTitle(wall ?? 0);
  }

  /** What tells a body's symbols from another's: a name of one or two letters, else its number. */
  subscript(id: number): string {
    const name = this.bodyName(id);
    return /^[\p{L}\d]{1,2}$/u.test(name) ? name : String(id + 1);
  }

  /** Such as `u_2n`. A disc has its own number wherever it appears, unless no other can move. */
  symbol(letter: string, id: number, part = ""): string {
    const { scene } = this.#doc;
    this.#hasOneMover ??=
      countBodies(scene) - scene.bodies.filter(({ fixed }) => fixed).length === 1;
    const below = `${this.#hasOneMover ? "" : this.subscript(id)}${part}`;
    return below ? `${letter}_${below}` : letter;
  }
}
