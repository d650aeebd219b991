import { LIGHT_PALETTE, type Palette } from "../../base/theme/palette.ts";
import { readPalette } from "../../base/theme/swatches.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { FigureView } from "./view.ts";

/** Ties a rendered lab to its surroundings: colours, visibility, its canvas. Until `signal` aborts. */
export function mount(
  lab: Lab,
  host: Element,
  canvas: HTMLCanvasElement,
  swatches: HTMLElement,
  signal: AbortSignal,
): void {
  const setColours = (palette: Palette): void => {
    if (JSON.stringify(palette) === JSON.stringify(lab.palette)) return;
    lab.palette = palette;
    lab.events.emit("change");
  };
  const readColours = (): void => setColours(readPalette(swatches));
  readColours();
  swatches.addEventListener("transitionend", readColours, { signal });

  const view = new FigureView(canvas, lab, signal);
  let isOnScreen = true;
  const wakeOrSleep = (): void => lab.playback.player.setAwake(isOnScreen && !document.hidden);
  const sight = new IntersectionObserver((entries) => {
    const wasOnScreen = isOnScreen;
    isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    // No transition runs while an element is not displayed.
    if (isOnScreen) readColours();
    view.setOnScreen(isOnScreen);
    if (isOnScreen !== wasOnScreen) wakeOrSleep();
  });
  sight.observe(host);
  document.addEventListener("visibilitychange", wakeOrSleep, { signal });

  const stopPresenting = () => document.fullscreenElement || lab.focus.set({ isPresenting: false });
  document.addEventListener("fullscreenchange", stopPresenting, { signal });
  // Paper is light whatever the theme, and the swatches' transitions come too late for it.
  addEventListener("beforeprint", () => setColours(LIGHT_PALETTE), { signal });
  addEventListener("afterprint", readColours, { signal });

  signal.addEventListener("abort", () => sight.disconnect());
}

export function watchRoom(lab: Lab, signal: AbortSignal): void {
  const isLarge = matchMedia(
    "(min-width: 1000px) and (min-height: 700px) and (max-aspect-ratio: 2/1)",
  );
  const tell = (): void => lab.focus.set({ hasRoomForCharts: isLarge.matches });
  isLarge.addEventListener("change", tell, { signal });
  tell();
}
