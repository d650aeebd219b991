import { shifted } from "../../base/maths/rectangle.ts";
import { clamp, roundDown, roundTo } from "../../base/maths/rounding.ts";
import { along, distance, subtract } from "../../base/maths/vector.ts";
import { gridStep } from "../../drawing/axes.ts";
import { type Camera, zoomed } from "../../drawing/camera.ts";
import type { Vector, VectorInput } from "../../engine/types.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { type Grip, handleAt, type Picture } from "./grips.ts";
import type { Handle } from "./handles.ts";

/** The figure that the pointer is on. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  readonly lab: Lab;
  readonly camera: Camera;
  picture(): Picture;
  /** Freezes the scales until `letGo`, or the figure would shift under the pointer that edits it. */
  hold(): { arrowScale: number };
  letGo(): void;
}

const SLOP = { mouse: 7, finger: 16 };
/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 3;
const MAGNET_REACH = 10;

interface Press {
  start: Vector;
  camera: Camera;
  handle: Handle | Grip | undefined;
  hasMoved: boolean;
  wasPlaying: boolean;
}

/** The step that a dragged value is rounded to: half a grid square, or else about a pixel. */
export function stepOf(camera: Camera, snap: boolean, metresPerUnit: number): number {
  return roundDown((snap ? gridStep(camera) / 2 : 1.5 / camera.pixelsPerMetre) / metresPerUnit);
}

/** Mouse, pen and touch. The page keeps scrolling, except where a finger lands on a handle. */
export class PointerInput {
  readonly #view: Surface;
  readonly #pointers = new Map<number, Vector>();
  #press: Press | undefined;

  constructor(view: Surface, signal: AbortSignal) {
    this.#view = view;
    const { canvas } = view;
    const options = { signal, passive: false };
    canvas.addEventListener("pointerdown", (event) => this.#down(event), options);
    canvas.addEventListener("pointermove", (event) => this.#move(event), options);
    canvas.addEventListener("pointerup", (event) => this.#up(event), options);
    canvas.addEventListener("pointercancel", (event) => this.#up(event), options);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), options);
    // This follows pointerdown, and is the only event that can keep a touch from scrolling.
    const keepStill = (event: TouchEvent): void => {
      const isPinch = this.#pointers.size > 1 && view.lab.shows("view");
      if (event.cancelable && (isPinch || this.#press?.handle?.move)) event.preventDefault();
    };
    canvas.addEventListener("touchstart", keepStill, options);
  }

  /** In the figure's own pixels, even if the host page scales the element. */
  #pixel({ clientX, clientY }: MouseEvent): Vector {
    const { left, top, width, height } = this.#view.canvas.getBoundingClientRect();
    const { size } = this.#view.camera;
    return [((clientX - left) * size[0]) / width, ((clientY - top) * size[1]) / height];
  }

  #handleAt(event: PointerEvent): Handle | Grip | undefined {
    const slop = event.pointerType === "touch" ? SLOP.finger : SLOP.mouse;
    if (this.#view.lab.playback.isSeeking) return undefined;
    return handleAt(this.#view.picture(), this.#pixel(event), slop);
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { canvas, lab, camera } = this.#view;
    const start = this.#pixel(event);
    this.#pointers.set(event.pointerId, start);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    this.#release();
    if (this.#pointers.size > 1) return;
    const handle = this.#handleAt(event);
    const { isPlaying, isTouring } = lab.playback;
    const wasPlaying = Boolean(handle?.move) && isPlaying && !isTouring;
    this.#press = { start, camera, handle, hasMoved: false, wasPlaying };
    if (handle?.move) lab.playback.pause();
  }

  #move(event: PointerEvent): void {
    const { canvas, lab } = this.#view;
    const pixel = this.#pixel(event);
    const previous = this.#pointers.get(event.pointerId);
    if (!previous) {
      canvas.style.cursor = this.#handleAt(event)?.move ? "grab" : "";
      return;
    }
    this.#pointers.set(event.pointerId, pixel);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.#pinch(other, previous, pixel);
    const press = this.#press;
    if (!press || (!press.hasMoved && distance(pixel, press.start) < DRAG_THRESHOLD)) return;
    press.hasMoved = true;
    const travel = subtract(press.camera.toMetres(pixel), press.camera.toMetres(press.start));
    if (press.handle?.move) this.#drag(press.handle, travel, press.camera);
    else if (event.pointerType !== "touch" && lab.shows("view")) {
      lab.lookAt(shifted(press.camera.visible, subtract([0, 0], travel)));
    }
  }

  #drag(handle: Handle | Grip, travel: VectorInput, camera: Camera): void {
    const { lab } = this.#view;
    const { arrowScale } = this.#view.hold();
    const metresPerUnit = handle.isVelocity ? arrowScale : 1;
    const from = ("pixelValue" in handle && handle.pixelValue) || handle.value;
    const pulled = along(from, travel, 1 / metresPerUnit);
    const magnet = handle.magnets?.find(
      (point) => distance(point, pulled) * camera.pixelsPerMetre < MAGNET_REACH,
    );
    const to: Vector = magnet
      ? [...magnet]
      : roundTo(pulled, stepOf(camera, lab.doc.snap === true, metresPerUnit));
    lab.attempt(() => handle.move && lab.change(handle.move(to), "drag"));
    if (handle.selects && lab.panel === "edit") lab.focus.select(handle.selects);
  }

  /** One finger has moved; the point midway between the two stays under them. */
  #pinch(other: Vector, from: Vector, to: Vector): void {
    const { lab, camera } = this.#view;
    if (!lab.shows("view")) return;
    const middle = (finger: Vector): Vector =>
      camera.toMetres(along(other, subtract(finger, other), 0.5));
    const factor = clamp(distance(to, other) / (distance(from, other) || 1), 0.5, 2);
    const moved = shifted(camera.visible, subtract(middle(from), middle(to)));
    lab.lookAt(zoomed(moved, factor, middle(from)));
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    if (press && !press.hasMoved && event.type === "pointerup")
      this.#view.lab.focus.select(press.handle?.selects ?? {});
    this.#pointers.delete(event.pointerId);
    this.#release();
  }

  #release(): void {
    const { lab } = this.#view;
    if (this.#press?.wasPlaying) lab.playback.player.setPlaying(true);
    this.#press = undefined;
    lab.undoStack.endGesture();
    this.#view.letGo();
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl held. */
  #wheel(event: WheelEvent): void {
    const { lab, camera } = this.#view;
    if (!(event.ctrlKey || event.metaKey) || !lab.shows("view")) return;
    event.preventDefault();
    const factor = Math.exp(clamp(-event.deltaY, -25, 25) / 100);
    lab.lookAt(zoomed(camera.visible, factor, camera.toMetres(this.#pixel(event))));
  }
}
