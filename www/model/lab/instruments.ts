// What the lab's instruments read. In a step they may scatter, and then nothing else tells the truth.

import { countIn, positionIn, radiusIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import { asTyped, roundDown } from "../../base/maths/rounding.ts";
import { distance } from "../../base/maths/vector.ts";
import type { Scene } from "../../engine/types.ts";
import { DETECTOR, instrumentFor, measure, RULER } from "../activity/instruments.ts";
import type { Data } from "../format/setup.ts";
import { GATE_LETTERS } from "../quantities/photogates.ts";
import { framesAt } from "../run/sampling.ts";
import type { Lab } from "./lab.ts";
import { readsSeen } from "./lesson-context.ts";

/** In a trial, the number of the run whose scatter it has. */
export const RUN = "run";
/** A detector takes at least so many readings along the timeline. */
const ECHOES = 100;

/** That of the trial to be recorded next. */
export const nextRun = ({ doc }: Lab): number =>
  Math.max(0, ...(doc.trials ?? []).map((trial) => trial[RUN] ?? 0)) + 1;

/** The readings on show are those of the latest trial, until a slider is moved. */
function runOnShow(lab: Lab): number {
  const { posing, doc } = lab;
  const last = doc.trials?.at(-1);
  const isAsItWas = posing?.question.sliders?.every(
    ({ name }) =>
      Math.abs(Number(posing.slider(name).read(doc)) / Number(last?.[name]) - 1) < 1e-5 ||
      posing.slider(name).read(doc) === last?.[name],
  );
  return (isAsItWas !== false && last?.[RUN]) || nextRun(lab);
}

/** Each student, each run and each true value has a scatter of its own. */
function readBy({ posing }: Lab, name: string, value: number, occasion: unknown): number {
  const seed = `${posing?.attempt.seedOf(posing.index)} ${occasion} ${value.toPrecision(5)}`;
  return measure(value, instrumentFor(posing?.question, name), seed);
}

export function readingOn(lab: Lab, name: string, run = runOnShow(lab)): number | undefined {
  const { shown, posing } = lab;
  if (!instrumentFor(posing?.question, name) || shown.policy.results)
    return shown.read(name, readsSeen(lab));
  const value = shown.forInstruments.read(name, readsSeen(lab));
  return value === undefined ? undefined : readBy(lab, name, value, run);
}

export function rulerReading(lab: Lab): string {
  const { doc, words, posing } = lab;
  const length = doc.ruler ? readBy(lab, RULER, distance(...doc.ruler), runOnShow(lab)) : 0;
  const { resolution } = instrumentFor(posing?.question, RULER) ?? {};
  return `${resolution ? words.numbers.toStep(length, resolution) : words.quantity(length)} m`;
}

const echoesIn = memo((_: Scene) => new Map<string, Float64Array[]>());

/** For each motion detector, its distance to the nearest disc up to now, as its program would save that. */
export function detectorData(lab: Lab): Data | undefined {
  const { doc, shown } = lab;
  if (!doc.detectors?.length || !shown.isForecast || shown.policy.results) return undefined;
  const interval = roundDown(shown.end / ECHOES);
  const times = indices(Math.floor(shown.end / interval) + 1).map((at) => asTyped(at * interval));
  const frames = cached(echoesIn(doc.scene), JSON.stringify([shown.end, doc.actions]), () =>
    framesAt(doc, times),
  );
  const gaps = doc.detectors.map((place) =>
    frames.map((frame) => {
      const moving = indices(countIn(frame)).filter((body) => shown.masses[body]);
      return Math.min(
        ...moving.map(
          (body) => Math.abs(positionIn(frame, body)[0] - place) - radiusIn(frame, body),
        ),
      );
    }),
  );
  // The recording ends when a disc reaches a detector.
  const end =
    times.find((_, row) =>
      gaps.some((each) => !(Number(each[row]) > 0 && Number(each[row]) < Infinity)),
    ) ?? Infinity;
  const past = times.filter((time) => time <= shown.time && time < end);
  const run = runOnShow(lab);
  const columns = gaps.map((each, at) => {
    const echo = (time: number, row: number): number =>
      Number(readBy(lab, DETECTOR, each[row] ?? 0, [run, at, time]).toPrecision(7));
    const body = GATE_LETTERS[at];
    return { heading: `d_${body}`, role: "x", unit: "m", body, values: past.map(echo) } as const;
  });
  return { columns: [{ heading: "t", role: "time", unit: "s", values: past }, ...columns] };
}
