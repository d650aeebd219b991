// One set of colours, type, space and radii for light, dark and print.
import { COLOURS } from "./palette.ts";

export const SANS = "system-ui, sans-serif";
export const SERIF = '"STIX Two Text", Cambria, "Times New Roman", "Liberation Serif", serif';
/** The size of text, in CSS pixels, that the figure's own sizes are given for. */
export const BASE_TEXT_SIZE = 15;

/** In ems, so that everything grows with the text on a projector. */
const SIZES = {
  "text-small": "0.88em",
  "text-title": "1.45em",
  "space-1": "0.35em",
  "space-2": "0.7em",
  "space-3": "1.1em",
  "radius-control": "0.55em",
  "radius-card": "0.9em",
};

/** CSS declarations. A host's `--carom-<name>` wins over each colour. */
export function tokensFor(scheme: "light" | "dark"): string {
  const colours = Object.entries(COLOURS).map(
    ([name, [light, dark]]) =>
      `--${name}: var(--carom-${name}, ${scheme === "dark" ? dark : light});`,
  );
  const sizes = Object.entries(SIZES).map(([name, size]) => `--${name}: ${size};`);
  return `color-scheme: ${scheme}; --serif: ${SERIF}; ${colours.join("")} ${sizes.join("")}`;
}
