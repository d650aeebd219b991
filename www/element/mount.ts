import { FigureView } from "../figure/view.ts";
import type { Lab } from "../lab/lab.ts";
import { readPalette } from "../theme/swatches.ts";

/** Ties a rendered lab to its surroundings: colours, visibility, its canvas. Until `signal` aborts. */
export function mount(
  lab: Lab,
  host: Element,
  canvas: HTMLCanvasElement,
  swatches: HTMLElement,
  signal: AbortSignal,
): void {
  const readColours = (): void => {
    const palette = readPalette(swatches);
    if (JSON.stringify(palette) === JSON.stringify(lab.palette)) return;
    lab.palette = palette;
    lab.events.emit("change");
  };
  readColours();
  swatches.addEventListener("transitionend", readColours, { signal });

  const view = new FigureView(canvas, lab);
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

  signal.addEventListener("abort", () => {
    sight.disconnect();
    view.dispose();
  });
}
