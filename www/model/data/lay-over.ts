// The scene that fits a measured impact, with the measured points in its coordinates.

import { positionIn } from "../../base/maths/frame.ts";
import { amended, total } from "../../base/maths/lists.ts";
import { lastAnswer } from "../../base/maths/memo.ts";
import { boundsOf, extent, padded } from "../../base/maths/rectangle.ts";
import { spanOf } from "../../base/maths/statistics.ts";
import {
  add,
  along,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import { TABLE } from "../../base/tasks/limits.ts";
import type { BodyInput, Scene, Vector, VectorInput } from "../../engine/types.ts";
import type { Doc } from "../document/document.ts";
import type { Look } from "../format/names.ts";
import type { MeasuredTrack } from "../format/setup.ts";
import { framesAt } from "../run/sampling.ts";
import { type Impact, type Party, slowingOf } from "./impact.ts";
import type { Results } from "./results.ts";
import type { Study } from "./study.ts";
import { between, thinned, vectorOf } from "./track.ts";

/** In standard uncertainties. What is smaller is left out of the scene. */
const SHOWN = 3;
/** As shares of the longest track: the gaps that two touching bodies may have, and the one that stands in for any other. */
const GAP = { least: 0.03, most: 0.8, usual: 0.16 };
/** A body under this share of the other's speed is at rest. */
const AT_REST = 0.003;
/** That of a puck. */
const INERTIA_FACTOR = 0.5;

const rounded = (value: number): number => Number(value.toPrecision(5)) + 0;
const tidy = ([x, y]: VectorInput): Vector => [rounded(x), rounded(y)];

/** One acceleration for all, if that explains the bends better than friction: a slope, or a fall. */
function gravityIn(parties: readonly Party[]): Vector | undefined {
  const terms = parties.flatMap((party) => {
    const slowing = slowingOf([party.before, party.after]).value || 0;
    return [party.before, party.after].map(({ acceleration, velocity }) => ({
      value: acceleration.value,
      weight: Math.max(...acceleration.uncertainty) ** -2,
      friction: scale(unit(velocity.value), -Math.max(0, slowing)),
    }));
  });
  const sum = terms.map(({ value, weight }) => scale(value, weight)).reduce(add);
  const gravity = scale(sum, 1 / total(terms.map(({ weight }) => weight)));
  const misfit = (expected?: Vector): number =>
    total(
      terms.map(
        ({ value, weight, friction }) =>
          weight * length(subtract(value, expected ?? friction)) ** 2,
      ),
    );
  return 4 * misfit(gravity) + SHOWN ** 2 < misfit() ? gravity : undefined;
}

/** Each point's time and place. Velocities are summed, from zero at the impact. */
function placesOf({ track }: Party, { windows, time }: Impact): [number, Vector][] {
  const { times, axes } = thinned(between(track, windows[0], windows[3]), TABLE.pointsLaidOver);
  const values = times.map((_, row) => vectorOf(axes.map((axis) => axis[row])));
  const summed = (until: number): Vector =>
    values.reduce((sum, value, row) => {
      const [last = Infinity, now = 0] = [times[row - 1], times[row]];
      return along(
        sum,
        add(value, values[row - 1] ?? ZERO),
        Math.max(0, Math.min(now, until) - last) / 2,
      );
    }, vectorOf([]));
  const origin = summed(time);
  return times.map((at, row) => [
    at,
    track.isVelocity ? subtract(summed(at), origin) : (values[row] as Vector),
  ]);
}

/** The study must have found an impact. The scene starts with the first window. */
export function sceneFor({ impact, results, kind }: Study): Doc {
  const { parties, time, windows, isBent } = impact as Impact;
  const {
    line,
    normal,
    restitution,
    massRatio,
    slant,
    masses = [1, massRatio?.value ?? 1],
  } = results as Results;
  const seen = (vector: VectorInput): Vector => (line ? [dot(vector, line), 0] : [...vector]);
  const lead = time - windows[0];
  const tracks = parties.map((party) =>
    placesOf(party, impact as Impact).map(
      ([at, place]) => [at - windows[0], ...seen(place)] as const,
    ),
  );
  const travel = Math.max(
    ...tracks.flatMap((points) =>
      [1, 2].map((axis) => spanOf(points.map((point) => point[axis] ?? 0))),
    ),
  );
  const [first = ZERO, second] = parties.map(({ track, before }) =>
    track.isVelocity ? ZERO : seen(before.position.value),
  );
  const measuredGap = second ? dot(subtract(second, first), normal) : 0;
  // Two detectors, or two carts, may each have a zero of their own.
  const isTouching = measuredGap > GAP.least * travel && (!line || measuredGap < GAP.most * travel);
  const gap = isTouching ? measuredGap : Number((GAP.usual * travel).toPrecision(2));
  const contacts = [first, along(first, normal, gap)];
  const gravity = isBent ? gravityIn(parties) : undefined;
  const fastest = Math.max(...parties.map(({ before }) => length(before.velocity.value)));
  const moving = parties.map(({ before: { velocity } }) =>
    length(velocity.value) > Math.max(SHOWN * length(velocity.uncertainty), AT_REST * fastest)
      ? seen(velocity.value)
      : ZERO,
  );
  const [m1 = 1, m2 = 1] = masses;
  const centre = scale(
    add(scale(moving[0] ?? ZERO, m1), scale(moving[1] ?? ZERO, m2)),
    1 / (m1 + m2),
  );
  const bodies = parties.map((party, at): BodyInput => {
    const slowing = slowingOf([party.before, party.after]);
    const deceleration =
      !gravity && slowing.value > SHOWN * slowing.uncertainty ? slowing.value : 0;
    const velocity = kind === "burst" ? centre : (moving[at] ?? ZERO);
    const acceleration = gravity
      ? seen(gravity)
      : scale(unit(velocity), length(velocity) && -deceleration);
    const { value: spin = 0, uncertainty = 0 } = (!line && party.before.spin) || {};
    return amended<BodyInput>(
      {
        position: tidy(
          along(along(contacts[at] as Vector, velocity, -lead), acceleration, lead ** 2 / 2),
        ),
        velocity: tidy(along(velocity, acceleration, -lead)),
        radius: rounded(gap / 2),
        mass: rounded(masses[at] ?? 1),
      },
      {
        deceleration: rounded(deceleration) || undefined,
        spin: Math.abs(spin) > SHOWN * uncertainty ? rounded(spin) : undefined,
        inertiaFactor: slant && INERTIA_FACTOR,
      },
    );
  });
  const [parting = ZERO, other = ZERO] = parties.map(({ after }) => seen(after.velocity.value));
  const apart = length(subtract(other, parting));
  const doubt = Math.hypot(...parties.flatMap(({ after }) => after.velocity.uncertainty));
  const bounciness = rounded(Math.max(0, restitution?.value ?? 1));
  const foot = along(first, normal, gap / 2);
  const [from, to] = [-1, 1].map((side) =>
    tidy(along(foot, perpendicular(normal), side * travel)),
  ) as [Vector, Vector];
  const scene = amended<Scene>(
    { bodies, restitution: Math.min(1, bounciness) },
    {
      gravity: gravity && tidy(seen(gravity)),
      stick: (second && apart < SHOWN * doubt) || undefined,
      friction: slant && rounded(Math.abs(Math.tan(slant.value))),
      // So that friction acts for the whole of the impact.
      tangentialRestitution: slant && 1,
      pairs: second && bounciness > 1 ? [{ between: [0, 1], restitution: bounciness }] : undefined,
      walls: second
        ? undefined
        : [{ from, to, ...(bounciness > 1 && { restitution: bounciness }) }],
      bursts:
        kind === "burst"
          ? [
              {
                time: rounded(lead),
                between: [0, 1],
                energy: rounded((m1 * m2 * apart ** 2) / (m1 + m2) / 2),
              },
            ]
          : undefined,
    },
  );
  const measured = tracks.map((points, at): MeasuredTrack => {
    const [shift, rise] =
      at && second && !isTouching ? subtract(contacts[1] as Vector, second) : ZERO;
    const moved = points.map(
      ([when, x, y]) =>
        [rounded(Math.max(0, when)), rounded(x + shift), rounded(y + rise)] as const,
    );
    const assumedMass = results?.masses ? undefined : bodies[at]?.mass;
    return amended<MeasuredTrack>({ points: moved }, { shift: shift || undefined, assumedMass });
  });
  const outline = measured.flatMap(({ points }) =>
    points.flatMap(([, x, y]) => extent({ position: [x, y], radius: gap / 2 })),
  );
  const framing =
    line && ({ oneDimensional: true, looks: parties.map((): Look => "cart") } as const);
  return { version: 1, scene, measured, view: padded(boundsOf(outline), 0.1), ...framing };
}

/** Whether a body still has the mass that stood in for a measured one. */
export const isUnweighed = ({ measured, scene }: Doc, body: number): boolean =>
  (measured?.[body]?.assumedMass ?? NaN) === scene.bodies[body]?.mass;

const latestResiduals = lastAnswer<Vector[][]>();

/** By body: each measured place, less the model's at that time. */
export function residualsOf(doc: Doc): Vector[][] {
  const { scene, actions, measured = [] } = doc;
  return latestResiduals([scene, actions, measured], () =>
    measured.slice(0, scene.bodies.length).map(({ points }, body) => {
      const frames = framesAt(
        doc,
        points.map(([time]) => time),
      );
      return points.map(([, x, y], at) =>
        subtract([x, y], positionIn(frames[at] as Float64Array, body)),
      );
    }),
  );
}
