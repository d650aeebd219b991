// Markers that keep their distances are on one body, and give its centre and its angle.

import { quantile, spanOf } from "../../base/maths/statistics.ts";
import {
  add,
  along,
  cross,
  distance,
  dot,
  perpendicular,
  scale,
  subtract,
} from "../../base/maths/vector.ts";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import type { Vector } from "../../engine/types.ts";
import { picked, type Track, thinned, vectorOf } from "./track.ts";

/** The share by which the distance between two markers of one body may seem to change. */
const GIVE = 0.1;
const SAMPLED = 200;

/** For each time that all have, the place of each. */
function placesOf(markers: readonly Track[]): { rows: number[]; places: Vector[][] } {
  const rowsOf = markers.map(({ times }) => new Map(times.map((time, row) => [time, row])));
  const times = markers[0]?.times ?? [];
  const rows = [...times.keys()].filter((row) => rowsOf.every((each) => each.has(times[row] ?? 0)));
  const placesAt = (row: number): Vector[] =>
    markers.map(({ axes }, at) =>
      vectorOf(axes.map((values) => values[rowsOf[at]?.get(times[row] ?? 0) ?? 0])),
    );
  return { rows, places: rows.map(placesAt) };
}

function isRigid(pair: [Track, Track]): boolean {
  if (pair.some(({ axes, isVelocity }) => !axes[1] || isVelocity)) return false;
  const gaps = placesOf([thinned(pair[0], SAMPLED), pair[1]]).places.map(([a, b]) =>
    distance(a as Vector, b as Vector),
  );
  const [least, most] = [quantile(gaps, 0.02), quantile(gaps, 0.98)];
  const travel = Math.min(...pair.map(({ axes }) => Math.max(...axes.map(spanOf))));
  return (
    gaps.length > 0.25 * Math.min(SAMPLED, pair[0].times.length) &&
    most - least < GIVE * Math.min(most, travel)
  );
}

/** Three markers are put round a puck's rim, though seldom evenly. Any others lie about its centre. */
function centreOf(places: readonly Vector[]): Vector {
  const mean = scale(places.reduce(add), 1 / places.length);
  const [a, b, c, more] = places;
  if (!a || !b || !c || more) return mean;
  const [side, other] = [subtract(b, a), subtract(c, a)];
  const height = dot(other, subtract(c, b)) / (2 * cross(side, other));
  const centre = along(along(a, side, 0.5), perpendicular(side), height);
  return distance(centre, mean) < 0.25 * distance(a, b) ? centre : mean;
}

function bodyOf(markers: Track[]): Track {
  const [first] = markers as [Track];
  if (!markers[1]) return first;
  const { rows, places } = placesOf(markers);
  const centres = places.map(centreOf);
  let angle = 0;
  const angles = places.map(([a, b]) => {
    const [x, y] = subtract(b as Vector, a as Vector);
    const turn = Math.atan2(y, x);
    angle = turn + 2 * Math.PI * Math.round((angle - turn) / (2 * Math.PI));
    return angle;
  });
  const axes = [centres.map(([x]) => x), centres.map(([, y]) => y)];
  const strays = [...new Set(markers.flatMap((marker) => marker.strays))];
  return { ...picked(first, rows), axes, angles, strays, markers: markers.length };
}

export function* joinMarkers(tracks: readonly Track[]): Generator<void, Track[]> {
  const bodies: Track[][] = [];
  for (const track of tracks) {
    const body = bodies.find((markers) => markers.every((marker) => isRigid([marker, track])));
    if (body) body.push(track);
    else bodies.push([track]);
    yield;
  }
  return yield* mapInSteps(bodies, bodyOf);
}
