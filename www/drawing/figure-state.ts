import type { Collision, Scene, Vector, VectorInput } from "../api/types.ts";
import type { Mark } from "../lessons/lesson.ts";
import type { Translate } from "../locales/index.ts";
import type { NumberStyle } from "../locales/numbers.ts";
import type { OverlayName } from "../setup/names.ts";
import type { Motion } from "./frame.ts";

/** A collision, or two touching discs that are not approaching and so have none. */
export interface Encounter
  extends Pick<Collision, "time" | "a" | "b" | "point" | "normal" | "impulse"> {
  /** Present if they are not approaching: their velocities along the normal. */
  parting?: { u1n: number; u2n: number };
}

/** All that one figure shows. Positions and velocities are in the lab's frame of reference. */
export interface FigureState {
  time: number;
  frame: Float64Array;
  scene: Scene;
  /** Of each body; 0 if it is fixed. */
  masses: Float64Array;
  /** The first so many bodies are drawn here, and the rest by a layer underneath. */
  drawnBodies: number;
  overlays: ReadonlySet<OverlayName>;
  /** The origin of the frame of reference that the figure is seen from. */
  originAt(time: number): Motion;
  /** Metres of arrow for 1 m/s. */
  arrowScale: number;
  colourOf(body: number): string;
  nameOf(body: number): string;

  encounter: Encounter | undefined;
  earlier: readonly Encounter[];
  outcomeHidden: boolean;
  highlighted: readonly string[];
  /** The student's predictions of the encounter's v1 and v2. */
  guesses: readonly VectorInput[];
  /** For each body, the time, x and y of each point in turn. */
  trails: ReadonlyMap<number, readonly number[]>;
  marks: readonly Mark[];

  selectedBody: number | undefined;
  selectedWall: number | undefined;
  /** Small rings, in pixels, where something can be grabbed. */
  grips: readonly Vector[];
  numbers: NumberStyle;
  translate: Translate;
}
