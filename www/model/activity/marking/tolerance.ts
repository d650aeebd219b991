// How near to a value an answer must be.

import { shortestTurn } from "../../../base/maths/vector.ts";
import type { NumberPart, Part } from "../format.ts";
import { printedValue, type Version } from "../version.ts";
import { unitOf } from "../wording.ts";

/** An answer of zero may be out by this share of the tolerance on other values of its kind. */
const NEAR_ZERO = 0.1;
/** Nobody means a mass of "2 kg" to allow an answer with one figure. */
const FEWEST_FIGURES = 2;
/** So that an answer on the very edge is inside it. */
const EDGE = 1 + 1e-9;

const exponentOf = (value: number): number => Number(value.toExponential(11).split("e")[1]);

function figuresIn(value: number): number {
  const [digits = ""] = Math.abs(value).toExponential(11).split("e");
  return digits.replace(".", "").replace(/0+$/, "").length;
}

/** The most that rounding to so many figures can have changed a value by. */
export function roundingOf(value: number, figures: number): number {
  return value === 0 ? 0 : 0.5 * 10 ** (exponentOf(value) + 1 - figures);
}

/** Those of the given that has the fewest. A teacher's own words are taken to have round numbers. */
function figuresOfGivens(version: Version): number {
  const { given, stated } = version.template;
  const counts = given.map((name) => figuresIn(printedValue(version, name))).filter(Boolean);
  if (stated[0] || !counts[0]) return FEWEST_FIGURES;
  return Math.max(FEWEST_FIGURES, Math.min(...counts));
}

/** A velocity that is turned by so many radians is out by about that share of itself. */
export const degreesAllowed = (percent: number): number => (percent / 100) * (180 / Math.PI);

export class Tolerance {
  readonly isAngle: boolean;
  readonly #version: Version;
  readonly #name: string;
  readonly #unit: string;
  readonly #percent: number;
  readonly #within: number | undefined;
  readonly #isReleased: boolean;

  /** With `isReleased`, an angle may also be out by a share of itself, as it could at first. */
  constructor(version: Version, part: Omit<NumberPart, keyof Part>, isReleased = false) {
    const { asks: name, tolerance: percent, within } = part;
    // A count is exact.
    this.#within = within ?? (/^(count|collisions|pocket)\d*@/.test(name) ? 0 : undefined);
    this.#version = version;
    this.#name = name;
    this.#percent = percent;
    this.#isReleased = isReleased;
    this.#unit = unitOf(version.template, name);
    this.isAngle = this.#unit === "°";
  }

  agrees(answer: number, expected: number | undefined): boolean {
    if (expected === undefined) return false;
    const allowed = Math.max(this.allowance(expected), this.#rounding(answer, expected));
    return this.miss(answer, expected) <= EDGE * allowed;
  }

  miss(answer: number, expected: number): number {
    const miss = answer - expected;
    return Math.abs(this.isAngle ? shortestTurn(miss) : miss);
  }

  allowance(expected: number): number {
    if (this.#within !== undefined) return this.#within;
    // What is zero but for the rounding of measurements cannot be found to a share of itself.
    const { given, instruments } = this.#version.template.question;
    const least = given || instruments || !expected ? NEAR_ZERO * this.#typical : 0;
    const inProportion = (this.#percent / 100) * Math.max(Math.abs(expected), least);
    if (!this.isAngle) return inProportion;
    return Math.max(degreesAllowed(this.#percent), this.#isReleased ? inProportion : 0);
  }

  /** The ends of each stretch of true values that an answer agrees with. */
  stretchesRound(answer: number): (readonly [number, number])[] {
    const share = this.#percent / 100;
    const within = (reach: number) => [answer - reach, answer + reach] as const;
    if (this.#within !== undefined) return [within(this.#within)];
    const inProportion = [answer / (1 + share), answer / (1 - share)] as const;
    const rounding = this.#rounding(answer, answer);
    return [
      ...(!this.isAngle || this.#isReleased ? [inProportion] : []),
      ...(this.isAngle ? [within(degreesAllowed(this.#percent))] : []),
      ...(rounding > share * Math.abs(answer) ? [within(rounding)] : []),
    ];
  }

  get #typical(): number {
    const { template, values, course } = this.#version;
    const alike = template.given.filter((name) => unitOf(template, name) === this.#unit);
    const sizes = alike.map((name) => Math.abs(values[name] ?? 0));
    // From data, a sum of momenta is known only as well as its terms.
    const term = template.question.given && this.#name.replace(/^p-[a-z]+\d*-?/, "p-change1");
    return Math.max(course.stakeOf(term || this.#name), ...sizes);
  }

  /** What rounding as the givens are rounded explains. Two figures of an angle are whole degrees. */
  #rounding(answer: number, expected: number): number {
    if (this.#within !== undefined) return 0;
    const figures = figuresOfGivens(this.#version);
    if (this.isAngle) {
      const steps = answer * 10 ** (figures - FEWEST_FIGURES);
      return Math.abs(steps - Math.round(steps)) < 1e-9 ? roundingOf(10, figures) : 0;
    }
    const smaller = Math.min(Math.abs(answer), Math.abs(expected));
    return roundingOf(smaller, Math.max(figures, figuresIn(answer)));
  }
}
