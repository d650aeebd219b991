// The shell of index.html and of offline files: one lab, an address, and perhaps a frame round it.
import type { CaromSim } from "../element/carom-sim.ts";
import { ambientLanguage } from "../element/markup.ts";
import { Address, isFramed } from "./address.ts";
import { talkToParent } from "./messages.ts";

export function startPage(element: CaromSim): void {
  const address = new Address(element);
  element.source = address;
  element.fit = isFramed ? "frame" : "window";
  if (isFramed) talkToParent(element, address);

  const root = document.documentElement;
  element.addController({
    hostUpdated() {
      const words = element.lab?.words;
      if (!words) return;
      const title = `${words.title} – Carom`;
      if (document.title !== title) document.title = title;
      // Only once the lab has chosen, since it takes the page's language as its default.
      if (root.lang !== words.language) root.lang = words.language;
    },
  });
  element.ready.catch(() => {
    root.lang = ambientLanguage(element);
  });
  new MutationObserver(() => {
    root.className = element.getAttribute("theme") ?? "";
  }).observe(element, { attributeFilter: ["theme"] });
}
