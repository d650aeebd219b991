import { variantOf } from "../document/document.ts";
import type { Mark, MarkContext, Parameters, Reading } from "../models/lesson.ts";
import type { Recording } from "../run/recorder.ts";
import type { Lab } from "./lab.ts";

/** The sliders that the lesson's measurements go by, for as long as those fit the scene. */
export function measuredWith({ doc, shown }: Lab): Parameters | undefined {
  return shown.parameters ?? (variantOf(doc)?.canRead?.(doc.scene) ? {} : undefined);
}

function contextOf(lab: Lab): MarkContext | undefined {
  const { shown, words, doc } = lab;
  const parameters = measuredWith(lab);
  const isSeen = variantOf(doc)?.readsInAnyFrame;
  const { frame } = isSeen ? shown.seen() : shown;
  const collision = (isSeen ? shown.seenEncounter : shown.encounter)?.record;
  return parameters && { parameters, frame, time: shown.time, collision, words };
}

/** They trace paths and angles over the ground, which other frames do not share. */
export function marksOf(lab: Lab): readonly Mark[] {
  const marks = variantOf(lab.doc)?.marks;
  const context = marks && !lab.shown.followsCentreOfMass && contextOf(lab);
  return context ? marks(context) : [];
}

export function readoutsOf(lab: Lab): readonly string[] {
  const readouts = variantOf(lab.doc)?.readouts;
  const context = readouts && contextOf(lab);
  return context ? readouts(context) : [];
}

/** What the lesson's own chart has measured so far. */
export function recordingOf(lab: Lab): Recording | undefined {
  const { doc, shown } = lab;
  const [chart, parameters] = [variantOf(doc)?.chart, measuredWith(lab)];
  return (
    chart &&
    parameters &&
    shown.record("lesson", (world) => chart.measure(world, parameters, doc.scene))
  );
}

export function readingsOf(lab: Lab, recording = recordingOf(lab)): readonly Reading[] {
  const { doc, shown } = lab;
  const { readings, readsInAnyFrame } = variantOf(doc) ?? {};
  const context = readings && contextOf(lab);
  if (!context) return [];
  return readings({
    ...context,
    scene: doc.scene,
    get collisions() {
      return shown
        .collisions()
        .map((record) => (readsInAnyFrame ? shown.seenRecord(record) : record));
    },
    totals: (readsInAnyFrame ? shown.seen() : shown).totals,
    history: recording?.columns ?? [],
  });
}
