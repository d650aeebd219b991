// What a scene says of its rods, pivots and given forces.

import { memo } from "../../base/maths/memo.ts";
import { extent } from "../../base/maths/rectangle.ts";
import { withoutNoise } from "../../base/maths/rounding.ts";
import { along, subtract, unit, ZERO } from "../../base/maths/vector.ts";
import type {
  BodyInput,
  Force,
  Pivot,
  Scene,
  Spring,
  Vector,
  VectorInput,
} from "../../engine/types.ts";

/** The inertia factor of a body that gives none. */
export const SOLID_SPHERE = 0.4;
/** The inertia factor of a block, which slides and never rolls. */
export const BLOCK = 1e18;

export const STANDARD_GRAVITY = 9.81;
const RADII_PUSHED = 15;

export type Outline = Pick<BodyInput, "position" | "radius" | "length" | "angle">;

/** The two ends of a rod's axis. Both are a disc's centre. */
export function axisOf({ position, length, angle = 0 }: Omit<Outline, "radius">): [Vector, Vector] {
  const [direction, half] = [[Math.cos(angle), Math.sin(angle)] as const, (length ?? 0) / 2];
  return [along(position, direction, -half), along(position, direction, half)];
}

/** Points whose bounds are those of a disc or a rod. */
export function extentOf(body: Outline): Vector[] {
  if (!body.length) return extent(body);
  return axisOf(body).flatMap((position) => extent({ position, radius: body.radius }));
}

/** I / (m r²), however the body's moment of inertia is given. */
export function inertiaFactorOf(body: BodyInput): number {
  const { inertia, inertiaFactor, length, radius, mass = 1 } = body;
  if (inertia) return inertia / (mass * radius ** 2);
  return length ? (length / radius) ** 2 / 12 : (inertiaFactor ?? SOLID_SPHERE);
}

/** About its own centre, in kg·m². */
export const inertiaOf = (body: { mass: number; radius: number; inertiaFactor: number }): number =>
  body.inertiaFactor * body.mass * body.radius ** 2;

export const isBlock = ({ inertiaFactor }: Pick<BodyInput, "inertiaFactor">): boolean =>
  inertiaFactor === BLOCK;

/** A block takes up any torque with a spin that is far too small to see, and that counts as none. */
export const visibleSpin = (body: Pick<BodyInput, "inertiaFactor">, spin: number): number =>
  isBlock(body) ? withoutNoise(spin, 1) : spin;

/** Their ids. Safe on a scene that the engine has not checked yet. */
export const rodsIn = memo(({ bodies }: Scene): readonly number[] =>
  Array.isArray(bodies) ? [...bodies.keys()].filter((id) => bodies[id]?.length) : [],
);

export const pivotOf = ({ pivots }: Scene, id: number): Pivot | undefined =>
  pivots?.find(({ body }) => body === id);

/** Rods and pivots make no sense on a line. */
export const needsPlane = (scene: Scene): boolean =>
  rodsIn(scene).length > 0 || Boolean(scene.pivots?.length);

/** Whether a given force or a spring acts between impacts. */
export const isLoaded = ({ forces, springs }: Scene): boolean =>
  Boolean(forces?.length || springs?.length);

/** At a jump it has its new value. */
export function forceAt({ times, values }: Force, time: number): Vector {
  const next = times.findIndex((each) => each > time);
  const [from, to, start = 0, end = 0] = [
    values[next - 1],
    values[next],
    times[next - 1],
    times[next],
  ];
  return from && to ? along(from, subtract(to, from), (time - start) / (end - start)) : [0, 0];
}

export const peakOf = memo(({ values }: Force): number =>
  values.reduce((most, value: VectorInput) => Math.max(most, Math.hypot(...value)), 0),
);

/** A bumper that is longer than it is by itself does nothing, and nor does a slack elastic string. */
export const isActing = ({ acts }: Spring, stretch: number): boolean =>
  acts === "push" ? stretch < 0 : acts !== "pull" || stretch > 0;

/** The ends of the stretch over which a pushed body is worth watching. */
export function aheadOf(force: Force, bodies: Scene["bodies"]): VectorInput[] {
  const body = bodies[force.body];
  const strongest = force.values.find((value) => Math.hypot(...value) === peakOf(force));
  if (!body || !strongest) return [];
  return [body.position, along(body.position, unit(strongest), RADII_PUSHED * body.radius)];
}

/** The first that a moving body turns on. */
export const mainPivot = ({ pivots, bodies }: Scene): Pivot | undefined =>
  pivots?.find(({ body }) => !bodies[body]?.fixed);

/** The point that angular momentum and torque are taken about, in the lab's frame. */
export const momentPoint = ({ about, scene }: { about?: VectorInput; scene: Scene }): VectorInput =>
  about ?? mainPivot(scene)?.at ?? ZERO;
