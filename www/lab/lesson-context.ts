import { variantOf } from "../document/document.ts";
import type { Mark, MarkContext, Reading } from "../lessons/lesson.ts";
import type { Recording } from "../run/recorder.ts";
import type { Lab } from "./lab.ts";

/** A lesson's marks and readouts are about its own scene, in the lab's frame of reference. */
function contextOf({ shown, words }: Lab): MarkContext | undefined {
  const { parameters, frame, time } = shown;
  if (!parameters || shown.followsCentreOfMass) return undefined;
  return { parameters, frame, time, collision: shown.encounter?.record, words };
}

export function marksOf(lab: Lab): readonly Mark[] {
  const marks = variantOf(lab.doc)?.marks;
  const context = marks && contextOf(lab);
  return context ? marks(context) : [];
}

export function readoutsOf(lab: Lab): readonly string[] {
  const readouts = variantOf(lab.doc)?.readouts;
  const context = readouts && contextOf(lab);
  return context ? readouts(context) : [];
}

/** What the lesson's own chart has measured so far. */
export function recordingOf({ doc, shown }: Lab): Recording | undefined {
  const [chart, { parameters }] = [variantOf(doc)?.chart, shown];
  return chart && parameters && shown.record("lesson", (world) => chart.measure(world, parameters));
}

export function readingsOf(lab: Lab, recording = recordingOf(lab)): readonly Reading[] {
  const { doc, shown } = lab;
  const readings = variantOf(doc)?.readings;
  const context = readings && contextOf(lab);
  if (!context) return [];
  return readings({
    ...context,
    get collisions() {
      return shown.collisions();
    },
    totals: shown.totals,
    history: recording?.columns ?? [],
  });
}
