// What a student would read off the experiment, for one who has only paper.

import type { Vector } from "../../engine/types.ts";
import { withSimulation } from "../run/simulation.ts";
import { secretsOf } from "./secrets.ts";
import type { Version } from "./version.ts";

const MOST_IMPACTS = 5;

export interface Reading {
  body: number;
  moment: "start" | "before" | "after" | "later";
  /** From 1. */
  impact: number;
  time: number;
  /** Each is undefined where the screen would keep it secret. */
  position: Vector | undefined;
  velocity: Vector | undefined;
}

type Found = Reading & { position: Vector };

/** At the start, round each impact, and at the end of what is asked about. */
export function readingsOf(version: Version): Reading[] {
  const { course, doc } = version;
  const instants = course.instants.slice(0, MOST_IMPACTS);
  const atImpacts = instants.flatMap((encounters, index) =>
    encounters.flatMap(({ time, movers }) =>
      movers.flatMap(({ id: body, position, ...velocities }) =>
        (["before", "after"] as const).map(
          (moment): Found => ({
            body,
            moment,
            impact: index + 1,
            time,
            position,
            velocity: velocities[moment],
          }),
        ),
      ),
    ),
  );
  const last = atImpacts.at(-1)?.time;
  if (last === undefined) return [];
  const bodies = [...new Set(atImpacts.map(({ body }) => body))].sort((a, b) => a - b);
  return withSimulation(doc, (run) => {
    const now = (moment: Reading["moment"]): Found[] =>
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
    return withoutSecrets(version, [...start, ...atImpacts, ...later]);
  });
}

function withoutSecrets(version: Version, readings: readonly Found[]): Reading[] {
  const { lengths, velocities, laterVelocities, laterPositions } = secretsOf(
    version.template,
    "experiment",
  );
  return readings.map((reading) => {
    const { body, moment, position, velocity } = reading;
    const isSecret = velocities.has(body) || (moment !== "start" && laterVelocities.has(body));
    return {
      ...reading,
      position: lengths || (moment !== "start" && laterPositions.has(body)) ? undefined : position,
      velocity: isSecret ? undefined : velocity,
    };
  });
}
