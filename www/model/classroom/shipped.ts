// The assignments that come with Carom. Hand-ins depend on their numbers and parts, so only their
// wording may change.

import { type MessageKey, translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import type { Assignment, Part, Quantity, Question } from "./format.ts";

export const SHIPPED_NAMES = ["line", "plane", "mystery"] as const;
export type ShippedName = (typeof SHIPPED_NAMES)[number];

interface Draft {
  scene: Scene;
  /** Each input that varies: from, to and step. */
  ranges: Record<string, readonly [number, number, number]>;
  /** A quantity to ask for, or the index of the right one of three options. */
  parts: readonly (string | number)[];
  /** Needed, but told in words or not at all. */
  given?: readonly string[];
  hidden?: readonly string[];
}

const disc = (x: number, velocity: number, mass: number, y = 0): BodyInput => ({
  position: [x, y],
  velocity: [velocity, 0],
  radius: 0.45,
  mass,
});
const pair = (restitution: number, u2 = 0, y = 0): Scene => ({
  restitution,
  bodies: [disc(-2, 3, 2), disc(1, u2, 1, y)],
});

const DRAFTS: Record<ShippedName, readonly Draft[]> = {
  line: [
    {
      scene: pair(0),
      ranges: { m1: [1.2, 4, 0.1], m2: [0.8, 3, 0.1], u1: [1.5, 4, 0.1] },
      parts: ["v1x@1", "lost@1", 1],
      given: ["u2", "e"],
    },
    {
      scene: pair(0.6, -1),
      ranges: {
        m1: [0.5, 1.2, 0.1],
        m2: [2, 4, 0.1],
        u1: [1.5, 3, 0.1],
        u2: [-2, -1, 0.1],
        e: [0.5, 0.9, 0.05],
      },
      parts: ["v1x@1", "impulse@1"],
    },
    {
      scene: {
        bodies: [disc(-0.45, 0, 2), disc(0.45, 0, 3)],
        bursts: [{ time: 0.5, between: [0, 1], energy: 6 }],
      },
      ranges: { m1: [0.8, 2, 0.1], m2: [2.5, 5, 0.1], E1: [3, 9, 0.5] },
      parts: ["v2x@1", "E1"],
      given: ["u1", "u2"],
    },
    {
      scene: {
        restitution: 0.6,
        bodies: [disc(-1, 3, 0.5)],
        walls: [{ from: [2, -1], to: [2, 1] }],
      },
      ranges: { m1: [0.2, 0.9, 0.05], u1: [2, 6, 0.1], eWalls: [0.4, 0.85, 0.05] },
      parts: ["eWalls", "p-change1x@1"],
    },
  ],
  plane: [
    {
      scene: pair(1, 0, 0.45),
      ranges: { m1: [0.5, 1.5, 0.1], u1: [2, 5, 0.1], y2: [0.3, 0.7, 0.05] },
      parts: ["v2speed@1", "v2angle@1", 2],
      given: ["u2", "e", "y1", "angle1"],
    },
    {
      scene: {
        restitution: 0.6,
        bodies: [{ ...disc(-2, 0, 0.4, 2.45), velocity: [2, -2] }],
        walls: [{ from: [-4, 0], to: [6, 0] }],
      },
      ranges: {
        m1: [0.2, 0.8, 0.05],
        u1: [3, 8, 0.5],
        angle1: [-65, -30, 1],
        eWalls: [0.4, 0.8, 0.05],
      },
      parts: ["v1speed@1", "v1angle@1", "impulse@1"],
    },
    {
      scene: pair(0.7, 0, 0.45),
      ranges: {
        m1: [1.5, 3, 0.1],
        m2: [1, 2, 0.1],
        u1: [2, 5, 0.1],
        y2: [0.3, 0.6, 0.05],
        e: [0.3, 0.8, 0.05],
      },
      parts: ["v1speed@1", "lost@1"],
      given: ["u2", "y1", "angle1"],
    },
  ],
  mystery: [
    {
      scene: pair(1),
      ranges: { m1: [1, 2, 0.5], m2: [0.6, 5, 0.1], u1: [2, 3, 0.5] },
      parts: ["m2"],
    },
    {
      scene: pair(0.5, -1),
      ranges: { m1: [1, 3, 0.5], m2: [0.6, 5, 0.1], u2: [-2, -1, 0.5], e: [0.3, 0.8, 0.05] },
      parts: ["m2", "e", 0],
    },
    {
      scene: pair(0.8, 0, 0.45),
      ranges: { m1: [1, 3, 0.5], m2: [0.6, 4, 0.1], y2: [0.3, 0.6, 0.05], e: [0.5, 0.9, 0.05] },
      parts: ["m2"],
      hidden: ["e"],
    },
  ],
};

/** A question's message holds its text and then its parts, a line each. Options follow a `;`. */
export function shipped(name: ShippedName, language: Language): Assignment {
  const translate = translator(language);
  const question = (draft: Draft, index: number): Question => {
    const { scene, ranges, given = [], hidden = [] } = draft;
    const [text = "", ...lines] = translate(`shipped.${name}.${index}` as MessageKey).split("\n");
    const part = (asks: string | number, at: number): Part => {
      const [text = "", ...options] = lines[at]?.split(";") ?? [];
      return typeof asks === "string"
        ? { kind: "number", text, marks: 2, asks, tolerance: 2 }
        : { kind: "choice", text, marks: 1, options, right: asks };
    };
    const oneDimensional = scene.bodies.every(({ position }) => position[1] === 0);
    return {
      text,
      setup: { scene, ...(oneDimensional ? { oneDimensional } : { polar: name === "plane" }) },
      quantities: [...new Set([...Object.keys(ranges), ...given])].map((input): Quantity => {
        const [from, to = 0, step = 0] = ranges[input] ?? [];
        return {
          name: input,
          ...(given.includes(input) && { role: "given" }),
          ...(hidden.includes(input) && { role: "hidden" }),
          ...(from !== undefined && { range: { from, to, step } }),
        };
      }),
      parts: draft.parts.map(part),
      attempts: 3,
      experiment: name === "mystery",
      solution: "finished",
      digits: 4,
    };
  };
  return {
    homework: 1,
    id: name,
    title: translate(`shipped.${name}`),
    questions: DRAFTS[name].map(question),
  };
}
