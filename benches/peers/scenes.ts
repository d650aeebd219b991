// Scenes that every engine can run: a part of Carom's format, with no defaults left out.
import type { Vector } from "../../dist/carom.js";

export interface Disc {
  position: Vector;
  velocity: Vector;
  radius: number;
  mass: number;
  fixed?: boolean;
  /** Every scene with friction gives the 0.5 of a uniform disc, which is what the peers assume. */
  inertiaFactor?: 0.5;
}

export interface BenchScene {
  gravity: Vector;
  restitution: number;
  friction?: number;
  /** Only Carom's adapter runs a scene that has one of these two. */
  stick?: boolean;
  walls?: { from: Vector; to: Vector }[];
  box?: { min: Vector; max: Vector };
  bodies: Disc[];
}

export const GAS_RADIUS = 0.1;
const GAS_PACKING = 0.3;
const EARTH: Vector = [0, -9.81];

function disc(position: Vector, velocity: Vector, radius: number, mass = 1): Disc {
  return { position, velocity, radius, mass };
}

function weightless(bodies: Disc[], rest?: Partial<BenchScene>): BenchScene {
  return { gravity: [0, 0], restitution: 1, ...rest, bodies };
}

/** Mulberry32: uniform in [0, 1). */
function seededRandom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function gasSide(count: number, packing = GAS_PACKING): number {
  return GAS_RADIUS * Math.sqrt((count * Math.PI) / packing);
}

/** Equal discs on a jittered lattice, with Maxwell velocities scaled to an rms speed of 1. */
export function gas(count: number, packing = GAS_PACKING): BenchScene {
  const random = seededRandom(1);
  const side = gasSide(count, packing);
  const columns = Math.ceil(Math.sqrt(count));
  const pitch = side / columns;
  const place = (cell: number): number =>
    (cell + 0.5) * pitch + (random() - 0.5) * 0.9 * (pitch - 2 * GAS_RADIUS);

  const bodies = Array.from({ length: count }, (_, i) => {
    const position: Vector = [place(i % columns), place(Math.floor(i / columns))];
    const speed = Math.sqrt(-Math.log(1 - random()));
    const angle = 2 * Math.PI * random();
    return disc(position, [speed * Math.cos(angle), speed * Math.sin(angle)], GAS_RADIUS);
  });
  const squares = bodies.reduce((sum, body) => sum + Math.hypot(...body.velocity) ** 2, 0);
  const rms = Math.sqrt(squares / count);
  for (const body of bodies) body.velocity = [body.velocity[0] / rms, body.velocity[1] / rms];
  return weightless(bodies, { box: { min: [0, 0], max: [side, side] } });
}

export const fallingGas = (count: number): BenchScene => ({ ...gas(count), gravity: EARTH });

export const denseGas = (count: number): BenchScene => gas(count, 0.7);

export const pour = (count: number): BenchScene => ({ ...fallingGas(count), restitution: 0.5 });

function rough(scene: BenchScene, friction: number): BenchScene {
  const bodies = scene.bodies.map((body): Disc => ({ ...body, inertiaFactor: 0.5 }));
  return { ...scene, friction, bodies };
}

export const roughPour = (count: number): BenchScene => rough(pour(count), 0.3);

export const stickyPour = (count: number): BenchScene => ({ ...pour(count), stick: true });

/** The pour, with gravity at 20° to the sides of the box. */
export const tiltedPour = (count: number): BenchScene => ({
  ...pour(count),
  gravity: [3.36, -9.22],
});

/** The pour, through a funnel whose neck is six discs wide, into a box as large again. */
export function hopper(count: number): BenchScene {
  const side = gasSide(count);
  const walls = [-1, 1].map((sign) => ({
    from: [0.5 * side * (1 + sign), 0] as Vector,
    to: [0.5 * side + sign * 6 * GAS_RADIUS, -0.4 * side] as Vector,
  }));
  return { ...pour(count), walls, box: { min: [0, -side], max: [side, side] } };
}

/** An elastic ball dropped on a resting hexagonal stack, whose rows hold 10 and 9 discs in turn. */
export function struckStack(count: number): BenchScene {
  const bodies = Array.from({ length: count }, (_, i) => {
    const [pair, place] = [Math.floor(i / 19), i % 19];
    const [row, x] = place < 10 ? [2 * pair, 2 * place + 1] : [2 * pair + 1, 2 * place - 18];
    return disc([x * GAS_RADIUS, (1 + row * Math.sqrt(3)) * GAS_RADIUS], [0, 0], GAS_RADIUS);
  });
  bodies.push(disc([0.93, 3], [0, 0], GAS_RADIUS));
  return { gravity: EARTH, restitution: 1, box: { min: [0, 0], max: [2, 10] }, bodies };
}

/** A gas of specks round four discs of 50 times their radius and the same density. */
export function specks(count: number): BenchScene {
  const radius = 50 * GAS_RADIUS;
  // The giants push out about 3,200 specks, and need a box of four radii.
  const sites = Math.max(count + 3300, 4500);
  const side = gasSide(sites);
  const giants = [0.25, 0.75].flatMap((x) =>
    [0.25, 0.75].map((y) => disc([x * side, y * side], [0, 0], radius, 50 ** 2)),
  );
  const isClear = ({ position: [x, y] }: Disc): boolean =>
    giants.every(({ position: [gx, gy] }) => Math.hypot(x - gx, y - gy) > radius + GAS_RADIUS);
  const scene = gas(sites);
  return { ...scene, bodies: [...giants, ...scene.bodies.filter(isClear).slice(0, count)] };
}

const EXAMPLE_ANGLE = (35 * Math.PI) / 180;
export const EXAMPLE_NORMAL: Vector = [Math.cos(EXAMPLE_ANGLE), Math.sin(EXAMPLE_ANGLE)];

/** The worked example. The discs touch along EXAMPLE_NORMAL between two steps. */
export function twoSpheres(): BenchScene {
  const lead = 0.51;
  const rewound = ([x, y]: Vector, [vx, vy]: Vector, radius: number, mass: number): Disc =>
    disc([x - vx * lead, y - vy * lead], [vx, vy], radius, mass);
  const [nx, ny] = EXAMPLE_NORMAL;
  return weightless([
    rewound([0.7, 1], [1, 1], 1, 1.3),
    rewound([0.7 + 3 * nx, 1 + 3 * ny], [-1.4, 1], 2, 1),
  ]);
}

/** A ball dropped just off the top of a fixed circle. */
export function drop(): BenchScene {
  const circle = { ...disc([0, 0], [0, 0], 1), fixed: true };
  return { gravity: EARTH, restitution: 1, bodies: [disc([0.001, 3], [0, 0], 0.1), circle] };
}

/** One ball about to hit a row of five touching ones. */
export function cradle(): BenchScene {
  const row = [0, 1, 2, 3, 4].map((x) => disc([x, 0], [0, 0], 0.5));
  return weightless([disc([-1.51, 0], [1, 0], 0.5), ...row]);
}

/** A ball at 1,000 m/s aimed at an equal one at rest. */
export function bullet(): BenchScene {
  return weightless([disc([0, 0], [1000, 0], 0.05), disc([10, 0], [0, 0], 0.05)]);
}

/** Galperin's billiard: a wall, a light ball, and one 10,000 times as heavy. */
export function galperin(): BenchScene {
  const bodies = [disc([1.5, 0], [0, 0], 0.5), disc([3.5, 0], [-1, 0], 0.5, 1e4)];
  return weightless(bodies, { box: { min: [0, -5], max: [5000, 5] } });
}

export const G = -EARTH[1];
export const SLOPE = (25 * Math.PI) / 180;

function overRoughFloor(ball: Disc, friction: number, rest: Partial<BenchScene>): BenchScene {
  return rough(weightless([ball], { box: { min: [-5, 0], max: [25, 5] }, ...rest }), friction);
}

/** A disc let go on a slope, which is the floor under a slanted gravity. */
export function rolling(): BenchScene {
  const gravity: Vector = [G * Math.sin(SLOPE), -G * Math.cos(SLOPE)];
  return overRoughFloor(disc([0, 0.5], [0, 0], 0.5), 0.5, { gravity, restitution: 0 });
}

/** A disc that sets off along the floor at 7 m/s without spin. */
export const bowling = (): BenchScene =>
  overRoughFloor(disc([0, 0.5], [7, 0], 0.5), 0.2, { gravity: EARTH, restitution: 0 });

/** A slanted bounce with too little friction to grip. */
export const roughBounce = (): BenchScene =>
  overRoughFloor(disc([0, 1.51], [4, -2], 0.5), 0.1, { restitution: 0.8 });
