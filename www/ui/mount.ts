import { FigureView } from "./figure/view.ts";
import type { Lab } from "./state/lab.ts";
import { readPalette } from "./swatches.ts";

/** Ties a rendered lab to its surroundings: colours, visibility, its canvas. Returns the undoing. */
export function mount(
  lab: Lab,
  host: Element,
  canvas: HTMLCanvasElement,
  swatches: HTMLElement,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  const readColours = (): void => {
    const palette = readPalette(swatches);
    if (JSON.stringify(palette) === JSON.stringify(lab.palette)) return;
    lab.palette = palette;
    lab.changed();
  };
  readColours();
  swatches.addEventListener("transitionend", readColours, { signal });

  const view = new FigureView(canvas, lab);
  let isOnScreen = true;
  const wakeOrSleep = (): void => lab.player.setAwake(isOnScreen && !document.hidden);
  const sight = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    // No transition runs while an element is not displayed.
    if (isOnScreen) readColours();
    view.setOnScreen(isOnScreen);
    wakeOrSleep();
  });
  sight.observe(host);
  document.addEventListener("visibilitychange", wakeOrSleep, { signal });

  return () => {
    listening.abort();
    sight.disconnect();
    view.dispose();
  };
}
