// Links, files and other people's pages hold these names, so none may change or go.

/** Such as `head-on`. */
export type LessonId = string;

/** The parts of the page around the figure. Each can be hidden. */
export const CONTROL_NAMES = [
  "lessons",
  "text",
  "sliders",
  "results",
  "playback",
  "timeline",
  "edit",
  "view",
  "predict",
  "solution",
  "collisions",
  "charts",
  "share",
  "preferences",
  "table",
  "trials",
  "inside",
  "tools",
  "backwards",
] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

/** What can be drawn in the figure beside the bodies and walls. */
export const OVERLAY_NAMES = [
  "grid",
  "labels",
  "impact",
  "velocity",
  "momentum",
  "impulse",
  "components",
  "centre-of-mass",
  "trails",
  "momentum-diagram",
] as const;
export type OverlayName = (typeof OVERLAY_NAMES)[number];

/** What a disc can be drawn as. */
export const LOOKS = ["disc", "block", "cart", "car", "bullet", "boat", "person"] as const;
export type Look = (typeof LOOKS)[number];

export const REFERENCE_FRAMES = ["lab", "centre-of-mass"] as const;
export type ReferenceFrame = (typeof REFERENCE_FRAMES)[number];

export const RESTITUTION_SYMBOLS = ["ε", "e"] as const;
export const COLOURINGS = ["speed", "group"] as const;
export const CONTACT_TIMES = { min: 1e-30, max: 1e15 } as const;
export const MOST_TRIALS = 200;

export const MOST_DIGITS = 12;
export const LONGEST_TEXT = 200;
/** Room for a view of anything that the engine takes. */
export const VIEW_RANGE = { min: -1e60, max: 1e60 } as const;

export const ACTION_KINDS = ["kick", "heat", "reverse", "remove-wall"] as const;
export const MOST_ACTIONS = 100;
export const ACTION_RANGES = {
  time: { min: 0, max: 1e15 },
  impulse: { min: -1e15, max: 1e15 },
  factor: { min: 0, max: 1e6 },
} as const;

/** What a column of measurements can hold. */
export const COLUMN_ROLES = ["time", "x", "y", "vx", "vy", "angle"] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export const TRACK_FITS = ["line", "parabola"] as const;
export const TRIAL_FITS = ["line", "origin", "parabola", "none"] as const;
export const MOST_TRACKS = 12;
/** Photogates, and again motion detectors. */
export const MOST_INSTRUMENTS = 2;
export const MOST_OWN_COLUMNS = 6;

export const COURSE_PARTS = ["line", "plane", "spin", "crowd"] as const;
