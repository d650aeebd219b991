// The shell of index.html and of offline files: one lab, an address, and perhaps a frame round it.
import type { CaromSim } from "../element.ts";
import { followAddress } from "./address.ts";
import { talkToParent } from "./messages.ts";

export function startPage(lab: CaromSim): void {
  const opened = followAddress(lab);
  if (parent !== window) talkToParent(lab, opened);

  const nameDocument = (): void => {
    if (lab.session) document.title = `${lab.session.title} – Carom`;
    // Only once the lab has chosen, since it takes the page's language as its default.
    if (lab.session) document.documentElement.lang = lab.session.language;
  };
  lab.addEventListener("change", nameDocument);
  opened.then(() => lab.ready).then(nameDocument, () => {});
}
