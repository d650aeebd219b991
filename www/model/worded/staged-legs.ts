// The strings, slopes, springs and friction that take a body to a blow, or on from one.

import { add, along, length, scale, unit, ZERO } from "../../base/maths/vector.ts";
import type { VectorInput } from "../../engine/types.ts";
import type { Group, Sheet } from "./sheet.ts";
import type { Stage } from "./stage.ts";
import { addFloorUnder, leaderOf } from "./staged-blows.ts";

const groupOf = ({ from }: Sheet): Group => from[0] as Group;

/** A string that is too short for the swing was Carom's own choice. */
function swingOf(stage: Stage, sheet: Sheet) {
  const [height, own] = [stage.own(sheet, "h"), stage.own(sheet, "l")];
  const radius = own >= height ? own : 2 * height;
  return { height, radius, across: Math.sqrt(height * (2 * radius - height)) };
}

/** A quarter of a pendulum's period comes from the arithmetic-geometric mean. */
export function secondsOf(stage: Stage, sheet: Sheet): number {
  if (sheet.event.kind === "spring")
    return (Math.PI / 2) * Math.sqrt(stage.number(groupOf(sheet).mass) / stage.own(sheet, "k"));
  if (sheet.event.kind !== "swing") return stage.own(sheet, "T");
  const { height, radius } = swingOf(stage, sheet);
  let [a, b] = [1, Math.sqrt(1 - height / (2 * radius))];
  for (let step = 0; step < 6; step++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return (Math.PI / (2 * a)) * Math.sqrt(radius / length(stage.gravity));
}

/** A body that is only known to come down from a height is given a slope. */
export const isOnString = (sheet: Sheet): boolean =>
  sheet.event.kind === "swing" &&
  ["l", "theta"].some((key) => sheet.hasTyped(key + groupOf(sheet).label));

/** What acts on a body between the `foot` of a leg, where it is fastest, and the far end. Returns that end. */
function build(
  stage: Stage,
  sheet: Sheet,
  body: number,
  foot: VectorInput,
  outwards: VectorInput,
  from: number,
  hasString: boolean,
): VectorInput {
  const { things } = stage;
  if (sheet.event.kind === "skid") {
    const force = scale(outwards, (sheet.isBefore ? 1 : -1) * stage.own(sheet, "f"));
    things.forces.push({
      body,
      times: [from, from + secondsOf(stage, sheet)],
      values: [force, force],
    });
    return scale(outwards, stage.own(sheet, "s"));
  }
  if (sheet.event.kind === "spring") {
    const squeeze = stage.own(sheet, "x");
    const natural = 1.3 * squeeze + 2 * stage.radiusOf(body);
    const anchor = along(foot, outwards, natural);
    things.springs.push({
      body,
      anchor,
      length: natural,
      stiffness: stage.own(sheet, "k"),
      acts: "push",
    });
    stage.show(anchor);
    return scale(outwards, squeeze);
  }
  const { height, radius, across } = swingOf(stage, sheet);
  const centre = add(foot, [0, radius]);
  if (hasString) {
    stage.markSwing(sheet, centre, outwards[0]);
    if (!things.strings.some((string) => string.body === body))
      things.strings.push({ body, anchor: centre, length: radius });
    stage.show(centre);
  } else {
    const sweep = Math.min(Math.PI / 2, Math.asin(across / radius) + 0.2);
    const start = -Math.PI / 2 - (outwards[0] < 0 ? sweep : 0);
    things.walls.push({
      centre,
      radius: radius + stage.radiusOf(body),
      start,
      end: start + sweep,
      restitution: 0,
    });
  }
  return along([0, height], outwards, across);
}

/** Moves the start of a body that has been placed for the first blow, which comes at `time`. */
export function stageLegBefore(stage: Stage, sheet: Sheet, time: number): void {
  if (stage.isFlying) return;
  const {
    bodies: [body = 0],
    velocity,
  } = groupOf(sheet);
  const arriving = stage.vector((sheet.to[0] as Group).velocity);
  const foot = along(stage.bodies[body]?.position ?? ZERO, arriving, secondsOf(stage, sheet));
  const outwards = scale(unit(arriving), -1);
  const coasting = time - secondsOf(stage, sheet);
  const way = build(stage, sheet, body, foot, outwards, 0, isOnString(sheet) && coasting === 0);
  stage.start(body, { position: add(foot, way), velocity: stage.vector(velocity) });
}

/** `pause` is the time that a body may coast for before it comes to a spring or a slope. */
export function stageLegAfter(stage: Stage, sheet: Sheet, pause: number): void {
  const { kind } = sheet.event;
  const [group, seconds] = [groupOf(sheet), secondsOf(stage, sheet)];
  const velocity = stage.vector(group.velocity);
  const leader = leaderOf(stage, group, velocity);
  const { time } = stage.stateOf(leader);
  if (kind === "fall" || kind === "rise" || kind === "glide") {
    const end = (kind === "glide" ? stage.now : time) + seconds;
    const isLast = !sheet.ledger.sheets.some(
      (later) => later.place > sheet.place && later.event.bodies.includes(leader),
    );
    stage.finish(sheet, end - 1e-9 * seconds, end);
    if (kind === "fall" && isLast) addFloorUnder(stage, leader);
    return;
  }
  const hasHung = (body: number): boolean =>
    stage.things.strings.some((string) => string.body === body) ||
    !length(stage.bodies[body]?.velocity ?? ZERO);
  const bob = kind === "swing" ? group.bodies.findLast(hasHung) : undefined;
  const [body, start] = [bob ?? leader, time + (kind === "skid" || bob !== undefined ? 0 : pause)];
  const foot = stage.stateOf(body, start).position;
  stage.finish(
    sheet,
    start,
    start + seconds,
    build(stage, sheet, body, foot, unit(velocity), start, bob !== undefined),
  );
}
