// The page in someone else's frame. Its address is the host's to set, and it adds nothing to the history.

import { unlessThrown } from "../../base/maths/failure.ts";
import { printOf } from "../../base/maths/text.ts";
import type { CaromSim } from "../element/carom-sim.ts";
import { reportRefusal } from "../element/keeping.ts";
import { declaredSetup, markupPrint, pageAt } from "../element/markup.ts";
import type { Opening, Source } from "../element/source.ts";
import { tellParentOfRefusal } from "./messages.ts";
import { openingIn } from "./opening.ts";

export const isFramed = parent !== window;

/** A host of another site tells its own address only as far as its referrer policy allows. */
const hostsAddress = (): string => unlessThrown(() => parent.location.href) ?? document.referrer;

/** Which of its host's frames this is. Any page may compare windows. */
function placeInHost(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

export class Frame implements Source {
  readonly refusal = "share.link.refused";
  readonly #element: CaromSim;
  #turn = 0;
  #hash = location.hash;

  constructor(element: CaromSim) {
    this.#element = element;
    addEventListener("popstate", () =>
      this.#follow().catch((error) => {
        tellParentOfRefusal(error);
        reportRefusal(element.lab, this.refusal, error);
      }),
    );
  }

  get place(): string {
    const host = pageAt(hostsAddress());
    return printOf([host, placeInHost(), location.hash, markupPrint(this.#element)]);
  }

  async first(): Promise<Opening> {
    return (await openingIn(this.#element)) ?? { setup: declaredSetup(this.#element) };
  }

  async #follow(): Promise<void> {
    const turn = ++this.#turn;
    const opening = await openingIn(this.#element);
    if (!opening || turn !== this.#turn) return;
    // A host that sets the address which the frame has already means it to start again.
    const isAgain = location.hash === this.#hash;
    this.#hash = location.hash;
    await (isAgain ? this.#element.load(opening.setup) : this.#element.follow(opening));
    this.#element.lab?.focus.set({ isInGallery: false });
  }
}
