// A canvas cannot use CSS colours by name, so hidden swatches carry them to where they can be read.
import { COLOURS, type Palette } from "../drawing/palette.ts";

/** Each swatch has a transition, which ends whenever the theme or the host page changes a colour. */
export function createSwatches(): HTMLElement {
  const swatches = document.createElement("div");
  swatches.className = "swatches";
  for (const name of Object.keys(COLOURS)) {
    swatches.appendChild(document.createElement("i")).style.color = `var(--${name})`;
  }
  return swatches;
}

export function readPalette(swatches: HTMLElement): Palette {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const entries = Object.keys(COLOURS).map((name, index) => {
    // The canvas hands the colour back as #rrggbb.
    context.fillStyle = getComputedStyle(swatches.children[index] as Element).color;
    return [name, context.fillStyle];
  });
  return Object.fromEntries(entries) as Palette;
}
