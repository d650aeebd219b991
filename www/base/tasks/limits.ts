// The sizes of scene at which the page works in another way. None of them changes a result.

/** The most bodies in a scene of each size. */
export const BODIES = {
  /** They have outlines and names. */
  named: 30,
  /** The run is followed ahead and back, so that single impacts can be shown and asked about. */
  few: 60,
  /** They can be put in a line, and their trails have a corner at each collision. */
  many: 300,
  /** Each is drawn as a shape, with its spin. More go to the crowd's own canvas. */
  drawn: 1200,
  /** The run can be made a second time, for a chart or after an edit, and within a frame. */
  replayed: 2000,
  /** It is built at once, and a moment of it can be written out as a new start. */
  built: 6000,
} as const;

/** One call into the engine: a millisecond or two, after which the clock is read again. */
export const SLICE = { budget: 4000 };
/** As many collisions as a world keeps. */
export const MOST_RECORDS_KEPT = 4096;

/** The most text that a file, or a link once unpacked, may hold. */
export const MOST_MEGABYTES = 16;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

/** A table of measurements. */
export const TABLE = {
  megabytes: 32,
  rows: 200_000,
  columns: 250,
  /** A longer one is thinned to about so many rows, and so many numbers in all. */
  rowsKept: 4000,
  numbersKept: 60_000,
  /** For each body, the points that are laid over a scene. */
  pointsLaidOver: 300,
} as const;
