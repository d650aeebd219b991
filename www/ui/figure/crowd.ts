import { countIn } from "../../base/maths/frame.ts";
import { sizeOf } from "../../base/maths/rectangle.ts";
import { add, scale } from "../../base/maths/vector.ts";
import { breathe } from "../../base/tasks/scheduler.ts";
import { SPEED_COLOURS } from "../../base/theme/palette.ts";
import type { Camera } from "../../drawing/camera.ts";
import type { FigureState } from "../../drawing/figure-state.ts";
import { createDiscLayer, type DiscLayer } from "../../drawing/gl-discs.ts";
import { resizeCanvas } from "../../drawing/paint-canvas.ts";
import { createPixelLayer } from "../../drawing/pixel-discs.ts";
import { FRAME_STRIDE } from "../../engine/world.ts";
import type { Lab } from "../../model/lab/lab.ts";

let isAccelerated: boolean | undefined;

/** With no graphics card, a browser emulates WebGL, and then takes seconds to draw a large crowd. */
function hasGraphicsCard(): boolean {
  if (isAccelerated === undefined) {
    const gl = document.createElement("canvas").getContext("webgl2");
    const names = gl?.getExtension("WEBGL_debug_renderer_info");
    const renderer = names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL);
    isAccelerated = !/swiftshader|llvmpipe|basic render/i.test(String(renderer));
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return isAccelerated;
}

/** The canvas under the figure for the discs that are too many to be shapes. */
export class Crowd {
  readonly #overlay: HTMLCanvasElement;
  readonly #redraw: () => void;
  #preparing: Promise<void> | undefined;
  /** Made only when needed, since a page may have only a few WebGL contexts. */
  #surface: { canvas: HTMLCanvasElement; layer: DiscLayer } | undefined;

  constructor(overlay: HTMLCanvasElement, redraw: () => void) {
    this.#overlay = overlay;
    this.#redraw = redraw;
  }

  draw(lab: Lab, state: FigureState, camera: Camera, zoom: number): void {
    const last = countIn(state.frame) - 1;
    if (state.drawnBodies > last) {
      this.dispose();
      return;
    }
    if (isAccelerated === undefined) {
      this.#preparing ??= this.#prepare();
      return;
    }
    if (!this.#surface) {
      const canvas = document.createElement("canvas");
      canvas.setAttribute("aria-hidden", "true");
      this.#overlay.before(canvas);
      const layer = (hasGraphicsCard() && createDiscLayer(canvas)) || createPixelLayer(canvas);
      this.#surface = { canvas, layer };
    }
    const { canvas, layer } = this.#surface;
    const [corner, size] = [scale(camera.plot.min, zoom), scale(sizeOf(camera.plot), zoom)];
    const [left, top, width, height] = [...corner, ...size].map((pixels) => `${pixels}px`);
    Object.assign(canvas.style, { left, top, width, height });
    resizeCanvas(canvas, size, devicePixelRatio);
    const isBySpeed = typeof lab.shown.colouring !== "function";
    const groups = lab.shown.groups.filter(({ start }) => start >= state.drawnBodies);
    layer.draw(state.frame.subarray(state.drawnBodies * FRAME_STRIDE), {
      centre: add(camera.centre, state.originAt(state.time).position),
      scale: camera.pixelsPerMetre * zoom * devicePixelRatio,
      maxSpeed: lab.shown.appearance.topSpeed,
      palette: isBySpeed ? SPEED_COLOURS : groups.map(({ start }) => state.colourOf(start)),
      groupSizes: isBySpeed ? undefined : groups.map(({ count }) => count),
    });
  }

  dispose(): void {
    this.#surface?.layer.dispose();
    this.#surface?.canvas.remove();
    this.#surface = undefined;
  }

  /** A page's first WebGL context is slow to come, so it gets a task of its own. */
  async #prepare(): Promise<void> {
    await breathe();
    hasGraphicsCard();
    await breathe();
    this.#redraw();
  }
}
