// Whether an answer is right, and if it is not, which slip would explain it.
import type { Scene } from "../api/types.ts";
import { indices } from "../maths/lists.ts";
import { degrees } from "../maths/vector.ts";
import { sumsOver } from "../shown/encounter.ts";
import type { Part } from "./format.ts";
import { parseOutcome } from "./outcomes.ts";
import { Sensitivity } from "./sensitivity.ts";
import { altered, printedValue, type Twist, type Values, type Version } from "./version.ts";
import { unitOf } from "./wording.ts";

/** An answer of zero may be out by this share of what the tolerance allows the givens of its unit. */
const NEAR_ZERO = 0.1;
/** A wrong answer within so many tolerances is put down to rounding. */
const CLOSE = 3;

export type Slip = "sign" | "radians" | "degrees" | "energy" | "together" | "power" | "close";
export type Verdict = "right" | "wrong" | "blank" | "written" | Slip;

/** A number in the part's unit, the index of an option, or a text. */
export type Response = number | string;

function withRestitution(restitution: number): Twist {
  const twisted = (key: string, value: unknown): unknown =>
    /restitution$/i.test(key) ? restitution : key === "stick" ? undefined : value;
  return (scene) => JSON.parse(JSON.stringify({ ...scene, restitution }, twisted)) as Scene;
}

/** Marks one numerical part of one version. */
class NumberMarker {
  readonly #version: Version;
  readonly #name: string;
  readonly #share: number;
  readonly #key: number;
  readonly #isAngle: boolean;

  constructor(version: Version, { asks, tolerance }: Part & { kind: "number" }) {
    this.#version = version;
    this.#name = asks;
    this.#share = tolerance / 100;
    this.#key = version.values[asks] ?? 0;
    this.#isAngle = unitOf(version.template, asks) === "°";
  }

  verdict(answer: number): Verdict {
    const key = this.#key;
    const agrees = (expected: number | undefined, given = answer): boolean =>
      expected !== undefined && this.#miss(given, expected) <= this.#allowance(expected);
    if (agrees(key) || this.#fromPrinted().some((other) => agrees(other)) || this.#fits(answer))
      return "right";
    const leadsTo = (changes: Values, twist?: Twist, given = answer): boolean =>
      this.#version.template.input(this.#name)
        ? this.#fits(given, changes, twist)
        : agrees(altered(this.#version, changes, twist)?.values[this.#name], given);
    const powers = this.#isAngle ? [] : [-3, -2, -1, 1, 2, 3];
    const slips: Record<Slip, () => boolean> = {
      sign: () => agrees(-key),
      radians: () => this.#isAngle && agrees(key, (answer * 180) / Math.PI),
      degrees: () =>
        this.#anglesTakenAsRadians().some((angles) =>
          [answer, -answer].some((signed) => leadsTo(angles, undefined, signed)),
        ),
      energy: () => leadsTo({}, withRestitution(1)) || agrees(this.#withNoLoss()),
      together: () => leadsTo({}, withRestitution(0)),
      power: () => powers.some((power) => agrees(key * 10 ** power)),
      close: () => this.#miss(answer, key) <= CLOSE * this.#allowance(key),
    };
    return (Object.keys(slips) as Slip[]).find((slip) => slips[slip]()) ?? "wrong";
  }

  /** Tries values from a tenth of the key to ten times it, of either sign, in steps of a fifth. */
  hasOtherRoot(): boolean {
    return indices(25).some((step) =>
      [1, -1].some(
        (sign) =>
          (sign < 0 || Math.abs(step - 12) > 1) &&
          this.#fits(sign * this.#key * 1.2 ** (step - 12)),
      ),
    );
  }

  #miss(answer: number, expected: number): number {
    const miss = answer - expected;
    return Math.abs(this.#isAngle ? miss - 360 * Math.round(miss / 360) : miss);
  }

  #allowance(expected: number): number {
    if (parseOutcome(this.#name)?.kind === "count") return 0;
    const { template, values } = this.#version;
    const unit = unitOf(template, this.#name);
    const alike = template.given.filter((name) => unitOf(template, name) === unit);
    const typical = Math.max(0, ...alike.map((name) => Math.abs(values[name] ?? 0)));
    return this.#share * (1 + 1e-9) * (Math.abs(expected) || NEAR_ZERO * typical);
  }

  /** Where each way of working leads, from the given outcomes as they were rounded. */
  #fromPrinted(): number[] {
    const version = this.#version;
    if (version.template.givenOutcomes.length === 0) return [];
    const error = (name: string): number =>
      printedValue(version, name) - (version.values[name] ?? 0);
    return Sensitivity.of(version)
      .routesTo(this.#name)
      .map((route) =>
        Object.entries(route).reduce((sum, [name, share]) => sum + share * error(name), this.#key),
      );
  }

  /** Whether an input of about this value gives the printed outcomes. A problem may have two roots. */
  #fits(answer: number, changes: Values = {}, twist?: Twist): boolean {
    const version = this.#version;
    const outcomes = version.template.givenOutcomes;
    if (!version.template.input(this.#name) || outcomes.length === 0) return false;
    const run = (value: number): Version | undefined =>
      altered(version, { ...changes, [this.#name]: value }, twist);
    const [low, high] = [1 + this.#share, 1 - this.#share].map(
      (factor) => run(answer / factor) ?? run(answer),
    );
    if (!low || !high) return false;
    const products = outcomes.map((name) => {
      const printed = printedValue(version, name);
      const [a = 0, b = 0] = [low.values[name], high.values[name]];
      const isAlike = [a, b].some((value) => version.template.rounded(value) === printed);
      const isJump = name.includes("angle") && Math.abs(a - b) > 180;
      return { crosses: (a - printed) * (b - printed) < 0 && !isJump, isAlike };
    });
    return (
      products.some(({ crosses }) => crosses) &&
      products.every(({ crosses, isAlike }) => crosses || isAlike)
    );
  }

  /**
   * What a calculator that is set to radians makes of the given angles. In that direction the discs
   * may never meet, so each is turned into every quadrant.
   */
  #anglesTakenAsRadians(): Values[] {
    const { template, values } = this.#version;
    const angles = template.given.filter((name) => template.input(name)?.field.unit === "°");
    const turned = (x: number, y: number): Values =>
      Object.fromEntries(
        angles.map((name) => {
          const angle = values[name] ?? 0;
          return [name, angle && degrees([x * Math.cos(angle), y * Math.sin(angle)])];
        }),
      );
    const hasAngle = angles.some((name) => values[name]);
    return hasAngle ? [turned(1, 1), turned(1, -1), turned(-1, 1), turned(-1, -1)] : [];
  }

  /** The answer for discs that go on together with all their kinetic energy. */
  #withNoLoss(): number | undefined {
    const { kind = "", impact = 0, body, part } = parseOutcome(this.#name) ?? {};
    const encounter = this.#version.course.encounter({ impact, body });
    const power = { v: 0.5, "travel-time": 0.5, travel: 1, rise: 1 }[kind];
    if (!encounter || !power || part === "angle") return undefined;
    const [before = 0, after = 0] = (["before", "after"] as const).map(
      (phase) => sumsOver(encounter, phase, [0, 0])?.kinetic,
    );
    return after > 0 ? this.#key * (before / after) ** power : undefined;
  }
}

/** Whether the givens leave room for quite another value of an input that is asked for. */
export function hasOtherRoot(version: Version, part: Part & { kind: "number" }): boolean {
  return new NumberMarker(version, { ...part, tolerance: 10 }).hasOtherRoot();
}

export function verdictOn(version: Version, part: Part, response: Response | undefined): Verdict {
  if (part.kind === "written")
    return typeof response === "string" && response.trim() ? "written" : "blank";
  if (typeof response !== "number") return "blank";
  if (part.kind === "choice") return response === part.right ? "right" : "wrong";
  return new NumberMarker(version, part).verdict(response);
}
