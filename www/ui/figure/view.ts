import type { Rectangle, Vector } from "../../api/types.ts";
import { Camera } from "../../drawing/camera.ts";
import { drawFigure } from "../../drawing/figure.ts";
import type { FigureState } from "../../drawing/figure-state.ts";
import { paintCanvas } from "../../drawing/paint-canvas.ts";
import type { Lab } from "../state/lab.ts";
import { Crowd } from "./crowd.ts";
import { describeFigure } from "./describe.ts";
import { gripsOf } from "./handles.ts";
import { pressKey } from "./keyboard.ts";
import { PointerInput } from "./pointer.ts";

interface Scales {
  view: Rectangle;
  arrowScale: number;
  originAt: FigureState["originAt"];
}

/** Keeps a canvas showing a lab: sharp at any size and pixel ratio, and idle while out of sight. */
export class FigureView {
  readonly canvas: HTMLCanvasElement;
  readonly lab: Lab;
  readonly #crowd: Crowd;
  readonly #alive = new AbortController();
  #size: Vector;
  #held: Scales | undefined;
  #isOnScreen = true;
  #isDrawDue = false;

  constructor(canvas: HTMLCanvasElement, lab: Lab) {
    this.canvas = canvas;
    this.lab = lab;
    this.#crowd = new Crowd(canvas);
    this.#size = [canvas.clientWidth, canvas.clientHeight];
    const { signal } = this.#alive;
    new PointerInput(this, signal);
    canvas.addEventListener("keydown", (event) => pressKey(this, event) && event.preventDefault(), {
      signal,
    });
    canvas.addEventListener("blur", () => lab.undoStack.endGesture(), { signal });

    const resizes = new ResizeObserver(([entry]) => {
      if (entry) this.#size = [entry.contentRect.width, entry.contentRect.height];
      this.#requestDraw();
    });
    resizes.observe(canvas);
    const subscriptions = (["frame", "change"] as const).map((topic) =>
      lab.subscribe(topic, () => this.#requestDraw()),
    );
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      for (const unsubscribe of subscriptions) unsubscribe();
    });
    this.#watchPixelRatio();
    this.#requestDraw();
  }

  get camera(): Camera {
    return new Camera(
      this.#size,
      this.#held?.view ?? this.lab.view,
      this.lab.overlays.includes("grid"),
    );
  }

  describe(): FigureState {
    return { ...describeFigure(this.lab, this.lab.palette), ...this.#held };
  }

  /** Freezes the scales until `letGo`, or the figure would shift under the pointer that edits it. */
  hold(): Scales {
    const { lab } = this;
    if (!this.#held) {
      const origin = lab.origin()(lab.run.time);
      this.#held = { view: lab.view, arrowScale: lab.arrowScale, originAt: () => origin };
    }
    return this.#held;
  }

  letGo(): void {
    this.#held = undefined;
    this.#requestDraw();
  }

  setOnScreen(isOnScreen: boolean): void {
    this.#isOnScreen = isOnScreen;
    if (!isOnScreen) this.#crowd.dispose();
    this.#requestDraw();
  }

  dispose(): void {
    this.#alive.abort();
    this.#crowd.dispose();
  }

  /** The ratio changes, with no resize, when the window moves to another screen. */
  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.#requestDraw();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal: this.#alive.signal,
    });
  }

  #requestDraw(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      const isBusy = this.lab.seeking || this.lab.building;
      if (this.#isOnScreen && this.#size[0] > 0 && !isBusy && !this.#alive.signal.aborted)
        this.#draw();
    });
  }

  #draw(): void {
    const { lab, camera } = this;
    const state = this.describe();
    if ((lab.tab === "edit" || lab.outcomeHidden) && !lab.playing) {
      state.grips = gripsOf(lab, state, camera).map(({ pixel }) => pixel);
    }
    this.#crowd.draw(lab, state, camera);
    paintCanvas(this.canvas, drawFigure(state, camera, lab.palette), devicePixelRatio);
  }
}
