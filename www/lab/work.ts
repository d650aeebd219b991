// A user's work: the document in hand, and those put aside for other lessons.
import { amended, type Doc, topicOf } from "../document/document.ts";
import { openSetup } from "../document/open.ts";
import type { Setup } from "../setup/index.ts";

/** A document, and what it was when it was opened. */
export interface Work {
  doc: Doc;
  origin: Doc;
}

const OWN_SCENE: Setup = {
  scene: {
    bodies: [
      { position: [-2, 0], velocity: [2, 0], radius: 0.5, mass: 1 },
      { position: [2, 0.4], velocity: [0, 0], radius: 0.5, mass: 1 },
    ],
  },
};

/** A lesson's step; with `parameters`, a variant to explore; or with no lesson, one's own scene. */
export type Topic = Pick<Setup, "lesson" | "variant" | "step" | "parameters">;

export function freshWork(topic: Topic): Work {
  const { doc } = openSetup(topic.lesson ? topic : OWN_SCENE);
  return { doc, origin: doc };
}

/** Keeps the work on each topic while another is open. */
export class Shelf {
  readonly #works = new Map<string, Work>();

  get works(): Work[] {
    return [...this.#works.values()];
  }

  put(work: Work): void {
    this.#works.set(topicOf(work.doc), work);
  }

  remove(topic: Topic): void {
    this.#works.delete(topicOf(topic));
  }

  get(topic: Topic): Work | undefined {
    return this.#works.get(topicOf(topic));
  }

  /** The work on a topic, or a fresh start, with some fields carried over into it. */
  find(topic: Topic, carried: Partial<Doc>): Work {
    const { doc, origin } = this.get(topic) ?? freshWork(topic);
    return { doc: amended(doc, carried), origin };
  }
}
