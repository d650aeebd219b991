import type { Rectangle, Vector, VectorInput, Wall } from "../api/types.ts";
import type { Mark } from "../lessons/lesson.ts";
import type { Motion } from "../maths/frame.ts";
import type { OverlayName } from "../setup/names.ts";
import type { Encounter } from "../shown/encounter.ts";
import type { Wording } from "../shown/wording.ts";

/** A body as it is at the start. */
export interface Start {
  id: number;
  position: VectorInput;
  velocity: VectorInput;
  radius: number;
}

/** All that one figure shows. Positions and velocities are in the lab's frame of reference. */
export interface FigureState {
  time: number;
  frame: Float64Array;
  box: Rectangle | undefined;
  /** By index, with a gap for each that has been removed. */
  walls: readonly (Wall | undefined)[];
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
  hasLabel(body: number): boolean;

  encounter: Encounter | undefined;
  /** The velocity of the frame of reference as the encounter begins. */
  drift: VectorInput;
  earlier: readonly Encounter[];
  highlighted: readonly string[];
  /** The student's predictions of the encounter's outcome, by body. */
  guesses: ReadonlyMap<number, VectorInput>;
  /** For each body, the time, x and y of each point in turn. */
  trails: ReadonlyMap<number, readonly number[]>;
  marks: readonly Mark[];
  /** Shown faintly while a later moment is on show, since it is the start that is edited. */
  starts: readonly Start[];

  selectedBody: number | undefined;
  selectedWall: number | undefined;
  /** Small rings, in pixels, where something can be grabbed. */
  grips: readonly Vector[];
  words: Wording;
}
