/** Each is set from outside as `--carom-<name>`, and read inside the element as `var(--<name>)`. */
export const COLOURS = {
  background: ["#ffffff", "#14171c"],
  surface: ["#f4f5f7", "#20252d"],
  ink: ["#1a1d23", "#eceef2"],
  muted: ["#555d6b", "#aab2c0"],
  border: ["#c5cad3", "#49525f"],
  grid: ["#e5e8ed", "#282e37"],
  accent: ["#1d55b8", "#8ab4ff"],
  before: ["#c8201e", "#ff8078"],
  after: ["#0b7a35", "#56d37f"],
  normal: ["#1c56d6", "#7fb0ff"],
  momentum: ["#7b34b8", "#cda2ff"],
  impulse: ["#a85500", "#ffb454"],
  "disc-1": ["#2f7fc1", "#62b0f0"],
  "disc-2": ["#d98200", "#f5b04c"],
  "disc-3": ["#12917c", "#45cdb5"],
  "disc-4": ["#b8509a", "#e68fcd"],
  "disc-5": ["#7a6ad8", "#a99cf5"],
  "disc-6": ["#7d8a1f", "#becb58"],
} as const satisfies Record<string, readonly [light: string, dark: string]>;

export type ColourName = keyof typeof COLOURS;

/** The colours in force, in a form that a canvas takes. */
export type Palette = Readonly<Record<ColourName, string>>;

export const DISC_COLOURS = ["disc-1", "disc-2", "disc-3", "disc-4", "disc-5", "disc-6"] as const;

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

/** For paper, and until the element has read the colours in force. */
export const LIGHT_PALETTE = Object.fromEntries(
  Object.entries(COLOURS).map(([name, [light]]) => [name, light]),
) as Palette;
