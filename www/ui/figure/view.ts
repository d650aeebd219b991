import { BASE_TEXT_SIZE } from "../../base/theme/tokens.ts";
import { Camera } from "../../drawing/camera.ts";
import { drawFigure } from "../../drawing/figure.ts";
import type { FigureState } from "../../drawing/figure-state.ts";
import { paintCanvas } from "../../drawing/paint-canvas.ts";
import type { Rectangle } from "../../engine/types.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { Crowd } from "./crowd.ts";
import { describeFigure, marginsOf } from "./describe.ts";
import { gripsOf, type Picture } from "./grips.ts";
import { pressKey } from "./keyboard.ts";
import { PointerInput, type Surface } from "./pointer.ts";
import { soundRun } from "./sound.ts";

interface Scales {
  view: Rectangle;
  arrowScale: number;
  originAt: FigureState["originAt"];
}

/** Keeps a canvas showing a lab: sharp at any size and pixel ratio, and idle while out of sight. */
export class FigureView implements Surface {
  readonly canvas: HTMLCanvasElement;
  readonly lab: Lab;
  readonly #crowd: Crowd;
  readonly #life: AbortSignal;
  #held: Scales | undefined;
  #isOnScreen = true;
  #isDrawDue = false;
  #zoom = 1;

  constructor(canvas: HTMLCanvasElement, lab: Lab, signal: AbortSignal) {
    this.#life = signal;
    this.canvas = canvas;
    this.lab = lab;
    this.#crowd = new Crowd(canvas, () => this.#requestDraw());
    this.#measure();
    new PointerInput(this, signal);
    soundRun(lab, signal);
    const onKey = (event: KeyboardEvent) =>
      pressKey(lab, this.camera, event) && event.preventDefault();
    canvas.addEventListener("keydown", onKey, { signal });
    document.fonts.addEventListener("loadingdone", () => this.#requestDraw(), { signal });
    canvas.addEventListener("blur", () => lab.undoStack.endGesture(), { signal });

    const resizes = new ResizeObserver(() => {
      this.#measure();
      this.#requestDraw();
    });
    resizes.observe(canvas);
    for (const topic of ["frame", "change"] as const)
      lab.events.on(topic, () => this.#requestDraw(), signal);
    signal.addEventListener("abort", () => resizes.disconnect());
    signal.addEventListener("abort", () => this.#crowd.dispose());
    this.#watchPixelRatio();
    this.#requestDraw();
  }

  get camera(): Camera {
    const { lab } = this;
    return new Camera(lab.focus.figureSize, this.#held?.view ?? lab.view, marginsOf(lab));
  }

  picture(): Picture {
    const { lab, camera } = this;
    return { lab, camera, state: { ...describeFigure(lab, lab.palette), ...this.#held } };
  }

  hold(): Scales {
    const { lab } = this;
    if (!this.#held) {
      const { originAt, time, appearance } = lab.shown;
      const origin = originAt(time);
      this.#held = { view: lab.view, arrowScale: appearance.arrowScale, originAt: () => origin };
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

  /** The figure is drawn at one size of text, and magnified with the page's own. */
  #measure(): void {
    const { canvas } = this;
    this.#zoom = Number.parseFloat(getComputedStyle(canvas).fontSize) / BASE_TEXT_SIZE || 1;
    this.lab.focus.figureSize = [canvas.clientWidth / this.#zoom, canvas.clientHeight / this.#zoom];
  }

  /** The ratio changes, with no resize, when the window moves to another screen. */
  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.#requestDraw();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onChange, { once: true, signal: this.#life });
  }

  #requestDraw(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      const isBusy = this.lab.playback.isSeeking || this.lab.building;
      const isInSight = this.#isOnScreen && this.lab.focus.figureSize[0] > 0;
      if (isInSight && !isBusy && !this.#life.aborted) this.#draw();
    });
  }

  #draw(): void {
    const picture = this.picture();
    const { lab, state, camera } = picture;
    if (!lab.playback.isPlaying && !lab.focus.isPresenting && this.canvas.tabIndex >= 0)
      state.grips = gripsOf(picture).map(({ pixel }) => pixel);
    this.#crowd.draw(lab, state, camera, this.#zoom);
    paintCanvas(this.canvas, drawFigure(state, camera, lab.palette), devicePixelRatio * this.#zoom);
  }
}
