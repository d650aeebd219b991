import { type Motion, positionIn, radiusIn, velocityIn } from "../base/maths/frame.ts";
import { distance, length, subtract } from "../base/maths/vector.ts";
import type { Palette } from "../base/theme/palette.ts";
import type {
  AnyWall,
  Force,
  Pivot,
  Pocket,
  Rectangle,
  Spring,
  Tether,
  Vector,
  VectorInput,
} from "../engine/types.ts";
import { axisOf, type Outline } from "../model/document/mechanisms.ts";
import type { Look, OverlayName } from "../model/format/names.ts";
import type { Setup } from "../model/format/setup.ts";
import type { Mark } from "../model/models/model.ts";
import type { Encounter, Mover } from "../model/quantities/encounter.ts";
import type { Wording } from "../model/quantities/wording.ts";
import type { Pose, Turning } from "../model/shown/shown.ts";
import type { Camera } from "./camera.ts";
import { Sketch } from "./sketch.ts";

/** A body as it is at the start. */
export interface Start extends Outline {
  id: number;
  velocity: VectorInput;
}

/** All that one figure shows. Positions and velocities are in the lab's frame of reference. */
export interface FigureState {
  /** `plot` has pale discs, `track` is one-dimensional, and `cloth` is a pool table. */
  look: "solid" | "plot" | "track" | "cloth";
  time: number;
  /** On a track, the line of centres is lifted, so that the largest disc stands on y = 0. */
  frame: Float64Array;
  box: Rectangle | undefined;
  /** By index, with a gap for each that has been removed. */
  walls: readonly (AnyWall | undefined)[];
  /** The velocity that a wall was given, even if it has stalled since. */
  driveOf(wall: number): VectorInput;
  turning: Turning;
  strings: readonly Tether[];
  springs: readonly Spring[];
  pivots: readonly Pivot[];
  forces: readonly Force[];
  /** The point that has been chosen to take moments about. */
  about: Setup["about"];
  /** By id. */
  rods: ReadonlyMap<number, Pose>;
  pockets: readonly Pocket[];
  /** Of each body; 0 if it is fixed. */
  masses: Float64Array;
  /** The first so many bodies are drawn here, and the rest by a layer underneath. */
  drawnBodies: number;
  overlays: ReadonlySet<OverlayName>;
  /** The origin of the frame of reference that the figure is seen from. */
  originAt(time: number): Motion;
  /** Metres of arrow for 1 m/s. */
  arrowScale: number;
  /** Beside this speed, rounding errors can be told from slow motion. */
  typicalSpeed: number;
  colourOf(body: number): string;
  lookOf(body: number): Look;
  /** The direction of the wall that a body stands on, if there is one. */
  footingOf(body: number): VectorInput | undefined;
  /** The way that a body goes, or went at the start. It is zero if that is secret. */
  headingOf(body: number): VectorInput;
  hasLabel(body: number): boolean;
  /** Empty if it has none to show. */
  massText(body: number): string;
  /** Whether its speeds may be written. In a problem, they may only stand in for letters or blanks. */
  hasSpeeds: boolean;
  isVelocityShown(body: number): boolean;
  movingCount: number;
  /** Whether the sum of the momenta may be drawn. */
  hasTotals: boolean;
  /** Recent impacts: each with its `age` from 0 to 1, and its `strength` up to 1. */
  flashes: readonly { point: VectorInput; age: number; strength: number }[];
  ruler: Setup["ruler"];
  rulerReading: string;
  protractor: Setup["protractor"];
  gates: readonly number[];
  detectors: readonly number[];
  measured: NonNullable<Setup["measured"]>;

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

/** Where a point of the lab, at a given time, lies in the figure. */
export function pixelOf(
  state: FigureState,
  camera: Camera,
  point: VectorInput,
  time = state.time,
): Vector {
  return camera.toPixels(subtract(point, state.originAt(time).position));
}

/** A body where it is now, with its length and angle if it is a rod. */
export function outlineIn(
  { frame, rods }: Pick<FigureState, "frame" | "rods">,
  body: number,
): Outline {
  return { position: positionIn(frame, body), radius: radiusIn(frame, body), ...rods.get(body) };
}

/** A sketch of one state, which knows where its things lie. */
export class FigureSketch extends Sketch {
  readonly state: FigureState;

  constructor(camera: Camera, palette: Palette, state: FigureState) {
    super(camera, palette);
    this.state = state;
  }

  readonly project = (point: VectorInput): Vector => pixelOf(this.state, this.camera, point);

  centreOf(body: number): Vector {
    return this.project(positionIn(this.state.frame, body));
  }

  /** The ends of a rod's axis. Both are a disc's centre. */
  endsOf(body: number): [Vector, Vector] {
    const [from, to] = axisOf(outlineIn(this.state, body));
    return [this.project(from), this.project(to)];
  }

  radiusOf(body: number): number {
    return radiusIn(this.state.frame, body) * this.camera.pixelsPerMetre;
  }
}

/** Whether a disc still has the velocity that it left its impact with. */
export function hasKeptOn({ frame }: FigureState, { id, before, after }: Mover): boolean {
  return (
    after !== undefined &&
    distance(velocityIn(frame, id), after) <= 1e-9 * (length(before) + length(after))
  );
}
