// What a student would read off the experiment, for one who has only paper.

import type { Vector } from "../../engine/types.ts";
import { withSimulation } from "../run/simulation.ts";
import { discUnder } from "../shown/policy.ts";
import { secretsOf } from "./secrets.ts";
import type { Version } from "./version.ts";

const MOST_IMPACTS = 5;

export interface Reading {
  body: number;
  moment: "start" | "before" | "after" | "later";
  /** From 1. */
  impact: number;
  time: number;
  /** Each is NaN where the screen would keep it secret. */
  position: Vector;
  velocity: Vector;
}

/** At the start, round each impact, and at the end of what is asked about. */
export function readingsOf(version: Version): Reading[] {
  const { course, doc } = version;
  const instants = course.instants.slice(0, MOST_IMPACTS);
  const atImpacts = instants.flatMap((encounters, index) =>
    encounters.flatMap(({ time, movers }) =>
      movers.flatMap(({ id: body, position, before, after = before }): Reading[] => [
        { body, moment: "before", impact: index + 1, time, position, velocity: before },
        { body, moment: "after", impact: index + 1, time, position, velocity: after },
      ]),
    ),
  );
  const last = atImpacts.at(-1)?.time;
  if (last === undefined) return [];
  const bodies = [...new Set(atImpacts.map(({ body }) => body))].sort((a, b) => a - b);
  return withSimulation(doc, (run) => {
    const now = (moment: Reading["moment"]): Reading[] =>
      bodies.map((body) => {
        const { position, velocity } = run.world.body(body);
        return { body, moment, impact: 0, time: run.time, position, velocity };
      });
    const start = now("start");
    run.seek(last, {});
    // Before the next impact, so that a velocity can be found from two positions.
    const horizon = 3 * last || 1;
    let next = run.nextCollision(horizon, {});
    while (next && next.time <= last) next = run.nextCollision(horizon, {});
    const ends = course.sequels.map(({ time }) => time).filter((time) => time > last);
    const times = ends[0]
      ? [...new Set(ends)].sort((a, b) => a - b)
      : [(last + (next?.time ?? horizon)) / 2];
    const later = times.flatMap((time) => {
      run.seek(time, {});
      return now("later");
    });
    const policy = secretsOf(version.template, "experiment");
    return [...start, ...atImpacts, ...later].map((reading) =>
      discUnder(policy, reading.body, reading, reading.moment === "start" ? 0 : Infinity, false),
    );
  });
}
