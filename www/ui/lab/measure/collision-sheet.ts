import type { Cell, Sheet } from "../../../base/files/sheet.ts";
import { degrees, length } from "../../../base/maths/vector.ts";
import { atOnce, inSlices } from "../../../base/tasks/scheduler.ts";
import type { Collision, CollisionBody, VectorInput } from "../../../engine/types.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { withoutRounding } from "../../../model/quantities/encounter.ts";
import type { Wording } from "../../../model/quantities/wording.ts";

/** The digits past these are the engine's rounding. */
const SAVED_DIGITS = 12;

/** A spreadsheet program opens so many rows in a few seconds. */
const MOST_ROWS = 50_000;

type Source = Pick<Lab, "shown" | "words">;

function headings({ translate, isPolar }: Wording): string[] {
  const velocity = (name: string, angle: string): string[] => [
    `${name}x (m/s)`,
    `${name}y (m/s)`,
    ...(isPolar ? [`${name} (m/s)`, `${angle} (°)`] : []),
  ];
  // The columns of a row's first and second body. Which discs those are differs from row to row.
  const body = (place: number): string[] => [
    `${translate("collisions.body")} ${place}`,
    `m${place} (kg)`,
    ...velocity(`u${place}`, `α${place}`),
    ...velocity(`v${place}`, `β${place}`),
  ];
  return [
    translate("collisions.number"),
    "t (s)",
    ...body(1),
    ...body(2),
    "x (m)",
    "y (m)",
    "nx",
    "ny",
    translate("slider.restitution"),
    `${translate("legend.impulse")} (N·s)`,
    `${translate("collisions.energyLost")} (J)`,
    translate("collisions.simultaneous"),
    `${translate("results.supplied")} (J)`,
    ...["ω1", "ω′1", "ω2", "ω′2"].map((name) => `${name} (rad/s)`),
    "Jt (N·s)",
  ];
}

function cells(words: Wording, collision: Collision): Cell[] {
  const { index, time, a, b, point, normal, restitution, impulse, energyLost } = collision;
  const name = ({ id }: CollisionBody): Cell =>
    words.bodyName(id) === `${id + 1}` ? id + 1 : words.bodyName(id);
  const velocity = (value: VectorInput): Cell[] =>
    words.isPolar
      ? [...value, length(value), length(value) > 0 ? degrees(value) : undefined]
      : [...value];
  const motion = ({ mass, before, after }: CollisionBody): Cell[] => [
    mass,
    ...velocity(before),
    ...velocity(after),
  ];
  const row = [
    index + 1,
    time,
    name(a),
    ...motion(a),
    b ? name(b) : words.partnerTitle(collision),
    ...(b && !b.fixed ? motion(b) : motion(a).map(() => undefined)),
    ...[...point, ...normal, restitution, impulse, energyLost],
    collision.simultaneous ? 1 : 0,
    collision.energySupplied,
    ...[a.spinBefore, a.spinAfter, b?.spinBefore, b?.spinAfter, collision.tangentialImpulse],
  ];
  return row.map((cell) =>
    typeof cell === "number" ? Number(cell.toPrecision(SAVED_DIGITS)) : cell,
  );
}

/** A last row says so if these are not all that there were. Yields after each row. */
function* sheetInSteps(source: Source, collisions: readonly Collision[]): Generator<void, Sheet> {
  const { shown, words } = source;
  const rows: Cell[][] = [headings(words)];
  for (const collision of collisions) {
    rows.push(cells(words, withoutRounding(shown.seenRecord(collision))));
    yield;
  }
  const [first = 0, last = 0, count = 0] = [collisions[0], collisions.at(-1), shown.log.at(-1)].map(
    (record) => record && record.index + 1,
  );
  const range = { first: `${first}`, last: `${last}`, count: `${count}` };
  return collisions.length < count ? [...rows, [words.translate("collisions.cut", range)]] : rows;
}

/** The collisions that the page has at hand. */
export const latestCollisionSheet = (source: Source): Sheet =>
  atOnce(sheetInSteps(source, source.shown.log));

/** From the very first collision on. Gives nothing if the run has been replaced meanwhile. */
export async function wholeCollisionSheet(lab: Lab, most = MOST_ROWS): Promise<Sheet | undefined> {
  const { shown, words, playback } = lab;
  const { runNumber } = playback;
  const steps = sheetInSteps({ shown, words }, await shown.wholeLog(most));
  return inSlices(steps, () => playback.runNumber === runNumber);
}
