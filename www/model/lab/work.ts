// A user's work on one scene, and its name in the store.

import { amended } from "../../base/maths/lists.ts";
import { printOf, randomId } from "../../base/maths/text.ts";
import { type Doc, topicOf } from "../document/document.ts";
import { openSetup } from "../document/open.ts";
import { LESSONS } from "../format/lessons.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import { isRestricted } from "./restrictions.ts";

export interface Work {
  /** `series|topic`. The course is the series with no name, and a link or a scene has its own. */
  id: string;
  doc: Doc;
  /** The document as it was opened. Its restrictions hold for as long as the work lasts. */
  origin: Doc;
  /** Typed text that is not in use yet, by its field's key, as it was when the work was stored. */
  drafts?: Readonly<Record<string, string>>;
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

export const idFor = (series: string, topic: Topic): string => `${series}|${topicOf(topic)}`;

export const seriesOf = (id: string): string => id.slice(0, id.lastIndexOf("|"));

export function workOn(doc: Doc, series = ""): Work {
  return { id: idFor(series, doc), doc, origin: doc };
}

export function freshWork(topic: Topic, series = ""): Work {
  return workOn(openSetup(topic.lesson ? topic : OWN_SCENE).doc, series);
}

/** A series for a scene that the user makes, copies or opens from a file. */
export const ownSeries = (place: string): string => `${place} own ${randomId()}`;

export const isOwnScene = (id: string, place: string): boolean => id.startsWith(`${place} own `);

/** How someone likes to read. It comes along from one scene to the next, and is no work. */
export function preferencesIn({ lang, digits, polar, snap, restitutionSymbol }: Doc): Partial<Doc> {
  return { lang, digits, polar, snap, restitutionSymbol };
}

/** A lesson's own scene follows from its sliders, and its last digits differ between browsers. */
function essenceOf(doc: Doc): unknown {
  const { parameters, worded, scene, actions, title } = doc;
  const controls = isRestricted(doc) && [doc.controls, doc.predict, doc.hideTotals];
  const answers = fieldsWith(doc, "answer");
  return [
    topicOf(doc),
    parameters ?? (worded ? [worded, scene] : scene),
    actions,
    title,
    controls,
    answers,
  ];
}

/** The same for every link to one problem. A link to a lesson as it stands leads into the course. */
export function seriesFor(doc: Doc, place: string): string {
  const { lesson, variant, step } = doc;
  const print = printOf(essenceOf(doc));
  const plain = lesson && freshWork({ lesson, variant, step, parameters: {} }).doc;
  return plain && printOf(essenceOf(plain)) === print ? place : `${place} link ${print}`;
}

export function withFields(work: Work, changes: Partial<Doc>): Work {
  return { ...work, doc: amended(work.doc, changes) };
}

export const COURSE_STEPS: readonly Topic[] = LESSONS.flatMap(({ id: lesson, questions }) =>
  questions.map((_, index) => ({ lesson, step: index + 1 })),
);

/** The next step or the one before. With the gallery on offer, they lead on into other lessons. */
export function stepBeside(
  { lesson, step }: Doc,
  direction: 1 | -1,
  hasGallery: boolean,
): Topic | undefined {
  const steps = COURSE_STEPS.filter((topic) => topic.lesson === lesson || hasGallery);
  const at = steps.findIndex((topic) => topic.lesson === lesson && topic.step === step);
  return at < 0 ? undefined : steps[at + direction];
}
