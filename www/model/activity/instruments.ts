// A step's instruments: what they read in place of the true values, and the data that a step gives.

import { unlessThrown } from "../../base/maths/failure.ts";
import { positionIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import { asTyped, roundDown } from "../../base/maths/rounding.ts";
import { normalChance } from "../../base/maths/statistics.ts";
import type { TrialTable } from "../format/setup.ts";
import { type TrialColumn, trialColumns } from "../quantities/trial-table.ts";
import { framesAt } from "../run/sampling.ts";
import { type Instrument, type Question, rangesIn, type Values } from "./format.ts";
import type { Printed, Template } from "./version.ts";
import type { QuestionWords } from "./wording.ts";

/** Beside the readings, these can have a scatter. The detector also takes the positions that a step gives. */
export const [DETECTOR, RULER] = ["detector", "ruler"];
const TRIALS_GIVEN = 6;
const MOST_ROWS = 60;
const MOST_DISCS = 4;
const GIVEN_DIGITS = 4;

export const instrumentFor = (
  question: Question | undefined,
  name: string,
): Instrument | undefined => question?.instruments?.find((each) => each.name === name);

/** The same seed gives the same reading. */
export function measure(value: number, instrument: Instrument | undefined, seed: string): number {
  const { scatter = 0, resolution, name } = instrument ?? {};
  const read = value + scatter * normalChance(`${seed} ${name}`);
  return resolution ? asTyped(Math.round(read / resolution) * resolution) + 0 : read;
}

/** The standard uncertainty of one reading. */
const errorOf = ({ scatter = 0, resolution = 0 }: Partial<Instrument> = {}): number =>
  Math.hypot(scatter, resolution / Math.sqrt(12));

const printed = (value: number): number => Number(value.toPrecision(GIVEN_DIGITS)) + 0;

/** A step's trials, with the columns that its author has added. */
export function columnsIn(
  trials: readonly Values[],
  say: QuestionWords,
  table: TrialTable | undefined = say.template.question.setup.trialTable,
): TrialColumn[] {
  const { question, sliders } = say.template;
  const columns = [...(table?.columns ?? [...sliders.keys(), ...(question.readings ?? [])])];
  return trialColumns(trials, { ...table, columns }, (name) => {
    const heading = say.heading(name);
    return (
      heading && { ...heading, unit: say.unit(name), error: errorOf(instrumentFor(question, name)) }
    );
  });
}

const trialsKnown = memo((_: Question) => new Map<string, Values[]>());

/** What a student would record, with the first slider set evenly over its travel. */
export function givenTrials({ template, values }: Printed, seed: string): Values[] {
  const { question, sliders } = template;
  const { readings = [] } = question;
  const [[name, slider] = []] = sliders;
  const atEnd = readings.map((reading) =>
    reading.replace("@now", "@finish").replace("@impact", "@1"),
  );
  const trial = (at: number): Values => {
    const { min = 0, max = 0, step = 1 } = slider ?? {};
    const setting = name
      ? { [name]: printed(min + step * Math.round(((max - min) * at) / (TRIALS_GIVEN - 1) / step)) }
      : {};
    const read = template.read({ ...values, ...setting }, atEnd).flatMap((value, place) => {
      const reading = readings[place] ?? "";
      return value === undefined
        ? []
        : [[reading, printed(measure(value, instrumentFor(question, reading), `${seed} ${at}`))]];
    });
    return { ...setting, ...Object.fromEntries(read) };
  };
  return cached(trialsKnown(question), JSON.stringify([seed, values]), () =>
    indices(TRIALS_GIVEN).map(trial),
  );
}

/** A round time that has the first impact about in its middle. */
export function twiceToImpact(template: Template, values: Values): number {
  const [time] = template.read(values, ["time@1"]);
  return Number((2 * (time || 0.5)).toPrecision(2));
}

/** The times, and then each disc's place. Measured points stand for the run while it has the teacher's numbers. */
export function givenPositions(
  { template, values }: Printed,
  seed: string,
  say: QuestionWords,
): TrialColumn[] {
  const { question } = template;
  const { words } = say;
  const doc = template.docWith(values);
  const measured = rangesIn(question)[0] ? undefined : question.setup.measured;
  const { until = twiceToImpact(template, values), every = roundDown(until / 8) } =
    question.given ?? {};
  const known = [...new Set(measured?.flatMap(({ points }) => points.map(([time]) => time)))].sort(
    (a, b) => a - b,
  );
  const times = measured
    ? known.filter((_, at) => at % Math.ceil(known.length / MOST_ROWS) === 0)
    : indices(Math.min(MOST_ROWS, Math.floor(until / every + 1.001))).map((at) =>
        asTyped(at * every),
      );
  const frames = measured ? [] : (unlessThrown(() => framesAt(doc, times)) ?? []);
  const instrument = measured ? undefined : instrumentFor(question, DETECTOR);
  const column = (
    symbol: string,
    unit: string,
    values: (number | undefined)[],
    error = 0,
  ): TrialColumn => ({
    ...{ name: symbol, symbol, title: symbol, unit, isGiven: true },
    ...{ values, errors: values.map(() => error) },
  });
  // What is left of a zero once a scene has been rounded.
  const dust = 1e-3 * (doc.scene.bodies[0]?.radius ?? 0);
  const placeOf = (body: number, axis: 0 | 1, row: number): number | undefined => {
    const { points, shift = 0 } = measured?.[body] ?? {};
    const [frame, point] = [frames[row], points?.find(([time]) => time === times[row])];
    const place = frame
      ? positionIn(frame, body)[axis]
      : point && (axis ? point[2] : point[1] - shift);
    return place === undefined
      ? undefined
      : printed(
          measure(Math.abs(place) < dust ? 0 : place, instrument, `${seed} ${body} ${axis} ${row}`),
        );
  };
  const bodies = [...doc.scene.bodies.keys()]
    .filter((body) => !doc.scene.bodies[body]?.fixed)
    .slice(0, MOST_DISCS);
  const places = (words.isOnLine ? ([0] as const) : ([0, 1] as const)).flatMap((axis) =>
    bodies.map((body) =>
      column(
        words.symbol("xy".charAt(axis), body),
        "m",
        times.map((_, row) => placeOf(body, axis, row)),
        errorOf(instrument),
      ),
    ),
  );
  return [column("t", "s", times), ...places];
}
