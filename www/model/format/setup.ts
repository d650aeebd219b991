import type { Language } from "../../base/text/languages.ts";
import type { Rectangle, Scene, VectorInput } from "../../engine/types.ts";
import type { ControlName, LessonId, Look, OverlayName, ReferenceFrame } from "./names.ts";
import type { Worded } from "./worded.ts";

/** Something done to the run at a set time. Bodies and walls are named by their index in the scene. */
export type Action = { time: number } & (
  | { kind: "kick"; body: number /** In N·s. */; impulse: VectorInput }
  | { kind: "heat" /** Multiplies every disc's kinetic energy. */; factor: number }
  | { kind: "reverse" }
  | { kind: "remove-wall"; wall: number }
);

/** A velocity as a student gave it: by its parts, or by speed and angle. Blanks are left out. */
export interface Guess {
  body: number;
  x?: number;
  y?: number;
  speed?: number;
  /** In degrees from the x axis. */
  angle?: number;
}

export interface Prediction {
  /** The `index` of the collision that is asked about. Default: 0, the first. */
  collision?: number;
  guesses?: readonly Guess[];
  revealed?: boolean;
}

/** Everything that a link or a file holds. What is left out comes from the lesson. */
export interface Setup {
  version?: 1;
  /** With neither a lesson nor a scene, the lab opens on `two-spheres`. */
  lesson?: LessonId;
  /** One of the lesson's variants. Default: its first. */
  variant?: string;
  /**
   * One of the lesson's steps, from 1. Default: the variant's first, unless `parameters` or a
   * `scene` is given, which opens with all the sliders and no question.
   */
  step?: number;
  /** The student's answer to the step's question: a number, or the place of a choice from 0. */
  stepAnswer?: number;
  /** Slider values by name. A `scene` without them was edited freely, and has no lesson sliders. */
  parameters?: Readonly<Record<string, number>>;
  /**
   * The state at time 0. It wins over `parameters`: sines and powers differ between browsers, so
   * only the scene's own numbers give the same run everywhere. Sliders that clash with it are dropped.
   */
  scene?: Scene;
  /** A problem as a book words it. With no `scene`, Carom makes one that shows it. */
  worded?: Worded;
  actions?: readonly Action[];
  /** The point that angular momentum and torque are taken about. Default: the first pivot, else the origin. */
  about?: VectorInput;
  /** What each listed body is drawn as and called, in order. The engine still sees a disc. */
  looks?: readonly Look[];
  /** Plain text, shown in place of the lesson's title. */
  title?: string;
  controls?: readonly ControlName[];
  overlays?: readonly OverlayName[];
  /** Default: the language of the page around the element, else the reader's. */
  lang?: Language;
  /** Default: `"lab"`. */
  frame?: ReferenceFrame;
  /** The region to show, in metres. Default: one that fits the scene. */
  view?: Rectangle;
  /** Decimal places shown, and the fewest significant digits of a small value. Default: 3. */
  digits?: number;
  /** Hides each outcome until the student has predicted it. */
  predict?: boolean;
  /** How far the student has got. It counts only with `predict`. */
  prediction?: Prediction;
  /** Keeps edits on the x axis. */
  oneDimensional?: boolean;
  /** Gives velocities as a speed and an angle. */
  polar?: boolean;
  /** Rounds what is dragged to the grid. */
  snap?: boolean;
  /** Default: `"ε"`. */
  restitutionSymbol?: "ε" | "e";
  /** Leaves the sums of momentum and energy for the students to find. */
  hideTotals?: boolean;
  /** Default: the lesson's, else a colour for each disc, or `"speed"` in a crowd. */
  colouring?: "speed" | "group";
  /** The seconds that an impact is unfolded over. Default: one that suits it. */
  contactTime?: number;
  /** Its two ends. */
  ruler?: readonly [VectorInput, VectorInput];
  /** The end of one arm, the corner, and the end of the other. */
  protractor?: readonly [VectorInput, VectorInput, VectorInput];
  /** Each holds quantities by name. */
  trials?: readonly Readonly<Record<string, number>>[];
  /** The names of the quantities that the trials are plotted by. */
  trialAxes?: { x?: string; y?: string };
  /** A problem to solve backwards: which `input` makes the quantity `outcome` equal to `value`? */
  unknown?: { input?: string; outcome?: string; value?: number };
}
