// The scene that shows a solution. The engine runs it, and must come to the same velocities.

import { unlessThrown } from "../../base/maths/failure.ts";
import { indices } from "../../base/maths/lists.ts";
import { distance, ZERO } from "../../base/maths/vector.ts";
import { withWorld } from "../../base/maths/with-world.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import { isRefusal } from "../../base/text/refusal.ts";
import type { Setup } from "../format/setup.ts";
import type { EventKind, Worded, WordedEvent } from "../format/worded.ts";
import { STARTS } from "./chain.ts";
import type { Sheet } from "./sheet.ts";
import { type Solution, unlessTooHard } from "./solution.ts";
import { solutionOnShow, solving } from "./solve.ts";
import { type Angle, Stage } from "./stage.ts";
import { stageBurst, stageImpact, stagePush, stageStrike } from "./staged-blows.ts";
import { isOnString, secondsOf, stageLegAfter, stageLegBefore } from "./staged-legs.ts";

/** The shares of a scene's size that a body coasts between events. A short way lets less come between. */
const PAUSES = [0.35, 0.05];
/** A book's bodies are points, and a scene's are not. */
const AGREEMENT = 0.015;
const WORK = { budget: 50_000 };

const BLOWS: Partial<Record<EventKind, typeof stageImpact>> = {
  ...{
    impact: stageImpact,
    wall: stageImpact,
    burst: stageBurst,
    push: stagePush,
    strike: stageStrike,
  },
};

export interface Staging {
  setup: Required<Pick<Setup, "scene" | "view" | "oneDimensional">>;
  /** The places of the events that the scene shows. */
  shown: readonly number[];
  angles: readonly Angle[];
  /** A time at which the outcome can be seen. */
  end: number;
}

function laidOut(solution: Solution, sheets: readonly Sheet[], share: number): Stage {
  const stage = new Stage(solution, sheets);
  const pauseFor = (sheet: Sheet): number => (share * stage.size) / (stage.speedIn(sheet) || 1);
  const legs = sheets.filter(({ isBefore }) => isBefore);
  const [first, ...later] = sheets.filter(({ isBefore }) => !isBefore) as [Sheet, ...Sheet[]];
  const lead = (leg: Sheet): number =>
    secondsOf(stage, leg) + (stage.isFlying || isOnString(leg) ? 0 : pauseFor(first));
  const time = legs[0] ? Math.max(...legs.map(lead)) : pauseFor(first);
  BLOWS[first.event.kind]?.(stage, first, time);
  for (const leg of legs) stageLegBefore(stage, leg, time);
  for (const sheet of [...legs, first]) stage.markDirections(sheet);
  for (const sheet of later) {
    const blow = BLOWS[sheet.event.kind];
    const own = Math.max(...sheet.event.bodies.slice(0, 1).map((body) => stage.stateOf(body).time));
    if (blow) blow(stage, sheet, stage.isFlying ? own : stage.now + pauseFor(sheet));
    else if (sheet.from[0]) stageLegAfter(stage, sheet, pauseFor(sheet));
    else stage.markSwing(sheet, ZERO, stage.number("spin"));
    stage.markDirections(sheet);
  }
  return stage;
}

function isBorneOut({ scene, checkpoints }: Stage): boolean {
  return withWorld(scene, (world) =>
    [...checkpoints]
      .sort((a, b) => a.time - b.time)
      .every(({ time, body, velocity, spin, typical }) => {
        if (!world.seek(time, WORK)) return false;
        const found = world.body(body);
        const turns =
          spin === undefined || Math.abs((found.spin ?? 0) - spin) <= AGREEMENT * Math.abs(spin);
        return turns && distance(found.velocity, velocity) <= AGREEMENT * typical;
      }),
  );
}

const stagings = new WeakMap<Solution, Staging | undefined>();

/** With as many of its events as the engine bears out. Nothing if that is none. */
function* longestFor(solution: Solution): Generator<void, Staging | undefined> {
  // No force of a scene's can stand for a torque.
  const all = solution.system.sheets.filter(({ event }) => event.kind !== "brake");
  const first = all.findIndex(({ isBefore }) => !isBefore);
  const parts = [...new Set([0, first])].flatMap((from) =>
    indices(all.length - first).map((cut) => all.slice(from, all.length - cut)),
  );
  for (const sheets of parts.sort((a, b) => b.length - a.length))
    for (const share of PAUSES) {
      yield;
      const stage = unlessTooHard(() => laidOut(solution, sheets, share));
      if (!stage || !unlessThrown(() => isBorneOut(stage), isRefusal)) continue;
      const { scene, view, angles, end } = stage;
      const oneDimensional =
        !solution.system.worded.plane && !scene.gravity && !scene.bodies[1]?.length;
      return {
        setup: { scene, view, oneDimensional },
        shown: sheets.map(({ place }) => place),
        angles,
        end,
      };
    }
  return undefined;
}

/** A problem that cannot be shown gets a scene of its kind, which has none of its events. */
export function* stagingInSteps(worded: Worded): Generator<void, Staging> {
  yield* solving(worded);
  const solution = solutionOnShow(worded);
  if (solution && !stagings.has(solution)) stagings.set(solution, yield* longestFor(solution));
  const own = solution && stagings.get(solution);
  if (own) return own;
  const { givens, ...first } = worded.events[0] as WordedEvent;
  const isBlank = !givens && !worded.events[1] && !worded.before;
  const alike = yield* stagingInSteps(
    isBlank ? STARTS.line : { plane: worded.plane, events: [first] },
  );
  return { ...alike, shown: [], angles: [] };
}

export const stagingOf = (worded: Worded): Staging => atOnce(stagingInSteps(worded));
