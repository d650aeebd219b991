// A canvas cannot use CSS colours by name, so hidden swatches carry them to where they can be read.
import { COLOURS, hexOf, type Palette } from "./palette.ts";

/** Each swatch has a transition, which ends whenever the theme or the host page changes a colour. */
export function createSwatches(): HTMLElement {
  const swatches = document.createElement("div");
  swatches.className = "swatches";
  for (const name of Object.keys(COLOURS)) {
    swatches.appendChild(document.createElement("i")).style.color = `var(--${name})`;
  }
  return swatches;
}

/** Any CSS colour as `#rrggbb`, or as `#rrggbbaa` if it is not opaque. */
function toHex(context: CanvasRenderingContext2D, colour: string): string {
  context.fillStyle = colour;
  // Most come back in that form. Reading pixels is the last resort, since some browsers blur them.
  if (String(context.fillStyle).startsWith("#")) return String(context.fillStyle);
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  const digits = [...context.getImageData(0, 0, 1, 1).data].map(hexOf).join("");
  return `#${digits.replace(/ff$/, "")}`;
}

export function readPalette(swatches: HTMLElement): Palette {
  const context = document.createElement("canvas").getContext("2d");
  const entries = Object.keys(COLOURS).map((name, index) => {
    const { color } = getComputedStyle(swatches.children[index] as Element);
    return [name, toHex(context as CanvasRenderingContext2D, color)];
  });
  return Object.fromEntries(entries) as Palette;
}
