// A lab in a frame squeezes into the height that it gets, and asks for the height that it would like.
import type { CaromSim } from "./carom-sim.ts";

function measure(shadow: ShadowRoot): number {
  const root = shadow.querySelector(".root") as HTMLElement;
  const panel = shadow.querySelector(".panel");
  const scrolled = panel?.scrollTop ?? 0;
  root.classList.remove("frame");
  const { height } = root.getBoundingClientRect();
  root.classList.add("frame");
  panel?.scrollTo(0, scrolled);
  return Math.ceil(height);
}

/** For an element that fits its frame. Reports each new height, in CSS pixels. */
export function watchWantedHeight(element: CaromSim, report: (height: number) => void): void {
  const shadow = element.shadowRoot as ShadowRoot;
  let last: number | undefined;
  const sizes = new ResizeObserver(() => {
    const height = measure(shadow);
    if (height !== last) report(height);
    last = height;
  });
  let watched: Element[] = [];
  element.addController({
    hostUpdated() {
      const parts = [...shadow.querySelectorAll(".root, .figure, .panel > *, carom-gallery")];
      for (const part of watched) if (!parts.includes(part)) sizes.unobserve(part);
      for (const part of parts) if (!watched.includes(part)) sizes.observe(part);
      watched = parts;
    },
  });
}
