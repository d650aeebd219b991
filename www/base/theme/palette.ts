/** Each is set from outside as `--carom-<name>`, and read inside the element as `var(--<name>)`. */
export const COLOURS = {
  background: ["#ffffff", "#1b1f27"],
  surface: ["#f4f3ef", "#111419"],
  ink: ["#1a1d23", "#eceef2"],
  muted: ["#555d6b", "#aab2c0"],
  border: ["#cfd0d2", "#454e5c"],
  grid: ["#e7e6e2", "#2c323d"],
  accent: ["#1d55b8", "#8ab4ff"],
  before: ["#c8201e", "#ff8078"],
  after: ["#0b7a35", "#56d37f"],
  normal: ["#1c56d6", "#7fb0ff"],
  momentum: ["#7b34b8", "#cda2ff"],
  impulse: ["#a85500", "#ffb454"],
  "disc-1": ["#2a6bd4", "#5b9cf5"],
  "disc-2": ["#e58e1a", "#f5a93c"],
  "disc-3": ["#12917c", "#45cdb5"],
  "disc-4": ["#b8509a", "#e68fcd"],
  "disc-5": ["#7a6ad8", "#a99cf5"],
  "disc-6": ["#7d8a1f", "#becb58"],
} as const satisfies Record<string, readonly [light: string, dark: string]>;

export type ColourName = keyof typeof COLOURS;

/** The colours in force, in a form that a canvas takes. */
export type Palette = Readonly<Record<ColourName, string>>;

export const DISC_COLOURS = ["disc-1", "disc-2", "disc-3", "disc-4", "disc-5", "disc-6"] as const;

export const discColour = (index: number): ColourName =>
  DISC_COLOURS[index % DISC_COLOURS.length] ?? "ink";

/** Slow to fast. Every step shows on both a light and a dark ground. */
export const SPEED_COLOURS = [
  "#3d63dd",
  "#2b8ad6",
  "#1fa8b0",
  "#5fb55a",
  "#d1ac1c",
  "#f08519",
  "#e8552b",
  "#d6244a",
] as const;

/** The step of the scale for a fraction of the top speed. Anything faster gets the last. */
export function speedColour(fraction: number, palette: Palette): string {
  const steps = SPEED_COLOURS.length;
  return SPEED_COLOURS[Math.min(Math.floor(fraction * steps), steps - 1)] ?? palette.ink;
}

/** A pool table, which looks the same in either theme. */
export const CLOTH = {
  baize: "#1f7a52",
  wood: "#6b4423",
  pocket: "#14171c",
  cueBall: "#f7f5ee",
} as const;

/** Red, green and blue, of a colour given as `#rrggbb`. */
export const bytesOf = (colour: string): number[] =>
  [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

export const hexOf = (byte: number): string => byte.toString(16).padStart(2, "0");

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = bytesOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#14171c" : "#ffffff";
}

/** For paper, and until the element has read the colours in force. */
export const LIGHT_PALETTE = Object.fromEntries(
  Object.entries(COLOURS).map(([name, [light]]) => [name, light]),
) as Palette;
