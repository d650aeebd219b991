// Where bodies, walls and forces must be for each kind of blow to happen.

import { indices, neighbours, total } from "../../base/maths/lists.ts";
import {
  add,
  along,
  dot,
  fromPolar,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import type { VectorInput } from "../../engine/types.ts";
import type { Group, Sheet } from "./sheet.ts";
import type { Stage } from "./stage.ts";
import { isPivoted } from "./turning.ts";

/** The pieces of a burst in more than two are pushed apart over this share of the time until then. */
const BURST_SHARE = 1e-4;
const SINE_POINTS = 24;
/** The engine takes no more. A greater gain of energy is shown as a burst. */
const MOST_RESTITUTION = 10;

/** The member of a group that lies furthest along a direction. */
export function leaderOf(stage: Stage, { bodies }: Group, direction: VectorInput): number {
  const reach = (body: number): number => dot(stage.stateOf(body, stage.now).position, direction);
  return bodies.reduce((best, body) => (reach(body) > reach(best) ? body : best));
}

function velocitiesIn(stage: Stage, { from, to }: Sheet): VectorInput[][] {
  const both = (groups: readonly Group[]): VectorInput[] =>
    [0, 1].map((at) =>
      from[at] ? stage.vector((groups[at] ?? (groups[0] as Group)).velocity) : ZERO,
    );
  return [both(from), both(to)];
}

/** `time` is when it happens, unless the places of both sides are settled already. */
export function stageImpact(stage: Stage, sheet: Sheet, soonest: number): void {
  const [a, b] = sheet.from as [Group, Group?];
  const [[ua, ub], [va, vb]] = velocitiesIn(stage, sheet) as [
    [VectorInput, VectorInput],
    [VectorInput, VectorInput],
  ];
  const closing = subtract(ua, ub);
  const normal = unit(sheet.isPlane ? subtract(subtract(vb, va), subtract(ub, ua)) : closing);
  const restitution = Number(
    (dot(subtract(vb, va), normal) / dot(closing, normal)).toPrecision(14),
  );
  if (!stage.isPlaced(a))
    stage.place(a.bodies[0] as number, { time: soonest, position: ZERO, velocity: ua });
  const first = leaderOf(stage, a, normal);
  const rim = (time: number): VectorInput =>
    along(stage.stateOf(first, time).position, normal, stage.radiusOf(first));
  const side = sheet.isPlane ? Number.NaN : Math.sign(total([...normal]));
  if (b && !stage.isPlaced(b)) {
    const [body = 1] = b.bodies;
    stage.place(body, {
      time: soonest,
      position: along(rim(soonest), normal, stage.radiusOf(body)),
      velocity: ub,
    });
  }
  const second = b && leaderOf(stage, b, scale(normal, -1));
  const face =
    second === undefined
      ? (!sheet.isPlane && stage.walls.get(side)) || rim(soonest)
      : along(stage.stateOf(second, soonest).position, normal, -stage.radiusOf(second));
  const time = soonest + dot(subtract(face, rim(soonest)), normal) / dot(closing, normal);
  if (second !== undefined) {
    const isBurst = restitution > MOST_RESTITUTION;
    const surface = { restitution: isBurst ? 1 : restitution };
    stage.pair(first, second, sheet.event.outcome === "stick" ? { stick: true } : surface);
    const [energy, soon] = [-stage.number(sheet.find("Q")), time * (1 + 1e-9)];
    if (isBurst) stage.things.bursts.push({ time: soon, between: [first, second], energy });
  } else if (sheet.isPlane || !stage.walls.has(side)) {
    addWall(stage, face, normal, restitution);
    stage.walls.set(side, face);
  }
  stage.finish(sheet, time);
}

export function addWall(
  stage: Stage,
  middle: VectorInput,
  normal: VectorInput,
  restitution: number,
) {
  const [from, to] = [-1, 1].map((sign) =>
    along(middle, perpendicular(normal), (sign * stage.size) / 4),
  );
  stage.things.walls.push({ from: from as VectorInput, to: to as VectorInput, restitution });
  stage.show(from as VectorInput, to as VectorInput);
}

export function stageBurst(stage: Stage, sheet: Sheet, time: number): void {
  const velocity = stage.vector((sheet.from[0] as Group).velocity);
  const changes = sheet.to.map((piece) => subtract(stage.vector(piece.velocity), velocity));
  const isPair = changes.length === 2;
  for (const [body, change] of changes.entries()) {
    const position = scale(unit(change), stage.radiusOf(body));
    stage.place(body, { time, position, velocity }, isPair ? {} : { ghost: true });
  }
  if (isPair) {
    const energy = total(
      changes.map((change, body) => (stage.massOf(body) * length(change) ** 2) / 2),
    );
    stage.things.bursts.push({ time, between: [0, 1], energy });
  } else {
    // A burst of the engine's is between two, so these get their impulses from forces that cancel.
    const seconds = Math.max(BURST_SHARE * time, stage.speedIn(sheet) / 1e14);
    for (const [body, change] of changes.entries()) {
      const force = scale(change, stage.massOf(body) / seconds);
      stage.things.forces.push({ body, times: [time - seconds, time], values: [force, force] });
    }
  }
  stage.finish(sheet, time);
}

/** Points of a force's graph, as shares of the whole time and of the peak. */
function graphOf(stage: Stage, sheet: Sheet): VectorInput[] {
  const share = (key: string): number => stage.own(sheet, key) / stage.own(sheet, "t");
  const { shape = "steady" } = sheet.event;
  if (shape === "sine")
    return indices(SINE_POINTS + 1).map((at) => [
      at / SINE_POINTS,
      fromPolar(1, (180 * at) / SINE_POINTS)[1],
    ]);
  const top = { steady: [0, 1], triangle: [0.5], trapezium: [share("tp"), share("tq")] }[shape];
  const points = top.map((time): VectorInput => [time, 1]);
  return shape === "steady" ? points : [[0, 0], ...points, [1, 0]];
}

export function stagePush(stage: Stage, sheet: Sheet, start: number): void {
  const [group] = sheet.from as [Group];
  const [[u], [v]] = velocitiesIn(stage, sheet) as [[VectorInput], [VectorInput]];
  const [[body = 0], seconds, mass] = [
    group.bodies,
    stage.own(sheet, "t"),
    stage.number(group.mass),
  ];
  if (!stage.isPlaced(group)) stage.place(body, { time: start, position: ZERO, velocity: u });
  const graph = graphOf(stage, sheet);
  const area = total(neighbours(graph).map(([a, b]) => ((b[0] - a[0]) * (a[1] + b[1])) / 2));
  const peak = scale(subtract(v, u), mass / seconds / area);
  // The force that is given is the resultant, so in flight something must bear the weight too.
  const support = scale(stage.gravity, stage.isFlying ? -mass : 0);
  const times = graph.map(([share]) => start + share * seconds);
  stage.things.forces.push({
    body,
    times,
    values: graph.map(([, share]) => along(support, peak, share)),
  });
  stage.finish(sheet, start, start + seconds, scale(add(u, v), seconds / 2));
  if (stage.isFlying && !length(v)) addFloorUnder(stage, body);
}

export function addFloorUnder(stage: Stage, body: number): void {
  addWall(stage, along(stage.stateOf(body).position, [0, -1], stage.radiusOf(body)), [0, -1], 0);
}

/** Whatever is struck is shown as a rod with its moment of inertia. It lies along y, and is hit below. */
export function stageStrike(stage: Stage, sheet: Sheet, soonest: number): void {
  const number = (key: string): number => stage.number(sheet.find(key));
  const [[u, U], [v]] = velocitiesIn(stage, sheet) as [[VectorInput, VectorInput], [VectorInput]];
  const [arm, spin, isHung] = [
    number("r"),
    number("spin0"),
    (sheet.event.target ?? "end") === "end",
  ];
  const reach = Math.max(arm, number("R") + number("l") / (isHung || number("R") ? 1 : 2));
  const whole = number("I") + number("m3") * number("r3") ** 2;
  // The striker is so small that its size adds under 1% to the moment of inertia.
  const radius = Math.min(reach / 25, arm / 3, Math.sqrt(arm ** 2 + whole / number("m1")) / 18);
  const length = isHung ? reach : 2 * reach;
  const isWeighed = !isPivoted(sheet) || stage.isFlying;
  const mass = isWeighed ? number("m2") : (3 * whole) / reach ** 2;
  const inertia = Math.max(
    whole - (isHung ? (mass * reach ** 2) / 4 : 0),
    1e-5 * mass * length ** 2,
  );
  // It must not turn so far on the way that it meets the striker early.
  const time = Math.min(soonest, 0.5 / Math.abs(spin));
  const angle = Math.PI / 2 - spin * time;
  const centre = isHung ? scale([Math.cos(angle), Math.sin(angle)], -reach / 2) : scale(U, -time);
  const side = Math.sign(u[0] - U[0] - spin * arm);
  stage.place(0, { time, position: [-1.3 * side * radius, -arm], velocity: u }, { radius });
  const rod = { position: centre, radius: 0.3 * radius, length, angle, spin, mass, inertia };
  stage.place(
    1,
    { time, position: ZERO, velocity: U },
    { ...rod, velocity: isHung ? scale(perpendicular(centre), spin) : U },
  );
  stage.show([-reach, -reach], [reach, isHung ? 0 : reach]);
  if (isPivoted(sheet)) stage.things.pivots.push({ body: 1, at: ZERO });
  stage.pair(
    0,
    1,
    sheet.event.outcome === "stick" ? { stick: true } : { restitution: number("e") },
  );
  const typical = stage.speedIn(sheet);
  const moment = (1e-5 * reach) / typical;
  // The striker has a size here, and so is a little off the line that the rod's far end sweeps.
  stage.checkpoints.push({ time: time + moment, body: 0, velocity: v, typical: 10 * typical });
  stage.checkpoints.push({
    time: time + moment,
    body: 1,
    velocity: ZERO,
    spin: number("spin"),
    typical: Infinity,
  });
}
