import type { Language } from "../../base/text/languages.ts";
import type { Rectangle, Scene, VectorInput } from "../../engine/types.ts";
import type {
  ColumnRole,
  ControlName,
  LessonId,
  Look,
  OverlayName,
  ReferenceFrame,
  TRACK_FITS,
  TRIAL_FITS,
} from "./names.ts";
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

export interface DataColumn {
  heading: string;
  values: readonly (number | null)[];
  /** Without one, it is not used. */
  role?: ColumnRole;
  /** The name of the body that it is of. */
  body?: string;
  run?: string;
  /** Such as `cm`, or `frames` for a time. Default: the SI unit. */
  unit?: string;
}

/** A table of measurements, and what its owner has chosen in place of Carom's guesses. */
export interface Data {
  /** Each is read against the nearest column of times to its left. */
  columns: readonly DataColumn[];
  /** How many the file had, if it has been thinned. */
  rows?: number;
  /** The first few cells that held no number. */
  unread?: readonly string[];
  /** Frames or rows in a second, where there are no times. */
  rate?: number;
  run?: string;
  /** Among those that are found, from 0. */
  impact?: number;
  /** The times at which the fit before the impact begins and ends, and then the fit after it. */
  windows?: readonly [number, number, number, number];
  fit?: (typeof TRACK_FITS)[number];
  /** The bodies whose detectors face the other way. */
  backwards?: readonly string[];
  /** No point is left out as a stray. */
  keepsAll?: boolean;
  /** Motion in a plane is taken along one line. */
  onLine?: boolean;
  /** By the name of the run, a space, and that of the body. */
  masses?: Readonly<Record<string, number>>;
  massUncertainty?: number;
}

/** The measured places of one body. */
export interface MeasuredTrack {
  /** Each is a time, x and y, in the scene. */
  points: readonly (readonly [number, number, number])[];
  /** What was added to each x, to put it in the scene. */
  shift?: number;
  /** What the scene gave it, since no masses were typed. */
  assumedMass?: number;
}

/** A column of the trials that is typed in, or worked out from others. */
export interface OwnColumn {
  /** Its name is `own-` and this. */
  id: number;
  symbol: string;
  unit?: string;
  /** Such as `1/{gate-a1@now}`. */
  formula?: string;
  /** Of each typed value. */
  uncertainty?: number;
}

export interface TrialTable {
  /** The names of the quantities that it shows. Default: a few that tell most. */
  columns?: readonly string[];
  own?: readonly OwnColumn[];
  /** Trials with the same settings are shown as their mean. */
  means?: boolean;
  /** Default: `"line"`. */
  fit?: (typeof TRIAL_FITS)[number];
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
  trialTable?: TrialTable;
  /** The x of each photogate. */
  gates?: readonly number[];
  /** The x of each motion detector. */
  detectors?: readonly number[];
  /** Measurements that were brought in. No link holds them. */
  data?: Data;
  /** The points that are laid over the scene, by body. */
  measured?: readonly MeasuredTrack[];
  /** A problem to solve backwards: which `input` makes the quantity `outcome` equal to `value`? */
  unknown?: { input?: string; outcome?: string; value?: number };
}
