// The disc layer without WebGL. Paths would be far too slow for 100,000 discs, so it sets pixels.

import { bytesOf } from "../base/theme/palette.ts";
import { FRAME_STRIDE } from "../engine/world.ts";
import { type DiscLayer, shader } from "./gl-discs.ts";

/** A disc with a smaller radius, in pixels, is one pixel. */
const SMALLEST_ROUND = 0.75;

/** As one word of an `ImageData`, in the machine's byte order. */
const toWord = (colour: string): number =>
  new Uint32Array(Uint8Array.of(...bytesOf(colour), 255).buffer)[0] as number;

export function createPixelLayer(canvas: HTMLCanvasElement): DiscLayer {
  let image: ImageData | undefined;
  return {
    draw(frame, view) {
      const { centre, scale, palette } = view;
      const shadeOf = shader(view);
      const { width, height } = canvas;
      if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
      const pixels = new Uint32Array(image.data.buffer).fill(0);
      const words = palette.map(toWord);
      for (let body = 0, at = 0; at < frame.length; body++, at += FRAME_STRIDE) {
        const x = width / 2 + ((frame[at] as number) - centre[0]) * scale;
        const y = height / 2 - ((frame[at + 1] as number) - centre[1]) * scale;
        const radius = (frame[at + 4] as number) * scale;
        const shade = shadeOf(body, frame[at + 2] as number, frame[at + 3] as number);
        const word = words[Math.min(Math.floor(shade * words.length), words.length - 1)] as number;
        if (radius < SMALLEST_ROUND) {
          if (x >= 0 && x < width && y >= 0 && y < height) pixels[(y | 0) * width + (x | 0)] = word;
          continue;
        }
        const lastRow = Math.min(height, Math.round(y + radius));
        for (let row = Math.max(0, Math.round(y - radius)); row < lastRow; row++) {
          const half = Math.sqrt(radius ** 2 - (row + 0.5 - y) ** 2);
          const end = Math.min(width, Math.round(x + half));
          for (let column = Math.max(0, Math.round(x - half)); column < end; column++) {
            pixels[row * width + column] = word;
          }
        }
      }
      canvas.getContext("2d")?.putImageData(image, 0, 0);
    },
    dispose() {
      image = undefined;
    },
  };
}
