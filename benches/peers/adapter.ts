// What the benchmarks ask of an engine, and what the time-stepping ones have in common.
import type { Scene } from "../../dist/carom.js";
import type { BenchScene, Disc } from "./scenes.ts";

export const ENGINE_TITLES = {
  carom: "Carom",
  box2d3: "Box2D v3",
  "rapier-simd": "Rapier SIMD",
  rapier: "Rapier",
  matter: "matter-js",
  planck: "planck",
};

export type EngineName = keyof typeof ENGINE_TITLES;

export interface DiscState {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Simulation {
  /** Runs for one STEP. */
  step(): void;
  /** In the order of the scene's bodies, fixed ones included. */
  state(): DiscState[];
  free(): void;
}

export interface Options {
  /**
   * Turns on continuous detection for the bodies that start in motion, and no others, because some
   * engines let two bullets pass through each other.
   */
  bullets?: boolean;
}

export interface Create {
  (scene: BenchScene, options?: Options): Simulation;
  /** It ignores a scene's friction. */
  isSmooth?: true;
}

export const STEP = 1 / 60;

export async function loadEngine(name: EngineName): Promise<Create> {
  return (await import(`./engines/${name}.ts`)).create;
}

export function run(simulation: Simulation, seconds: number, afterStep?: () => void): void {
  for (let left = Math.round(seconds / STEP); left > 0; left--) {
    simulation.step();
    afterStep?.();
  }
}

/** By the processor's clock, which other programs on the machine disturb least. */
export function milliseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Runs a small scene until the compiler has had time to optimise the paths that it takes. */
export function warmUp(create: Create, scene: BenchScene): void {
  for (const end = performance.now() + 700; performance.now() < end; ) {
    const simulation = create(scene);
    run(simulation, 1);
    simulation.free();
  }
}

interface Slab {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

/** Four rectangles 1 m thick, whose inner faces are the sides of the box. */
export function slabs({ box }: Pick<Scene, "box">): Slab[] {
  if (!box) return [];
  const [[x0, y0], [x1, y1]] = [box.min, box.max];
  const half = 0.5;
  const upright = { y: (y0 + y1) / 2, halfWidth: half, halfHeight: (y1 - y0) / 2 + 2 * half };
  const level = { x: (x0 + x1) / 2, halfWidth: (x1 - x0) / 2 + 2 * half, halfHeight: half };
  return [
    { ...upright, x: x0 - half },
    { ...upright, x: x1 + half },
    { ...level, y: y0 - half },
    { ...level, y: y1 + half },
  ];
}

export function density({ mass, radius }: Pick<Disc, "mass" | "radius">): number {
  return mass / (Math.PI * radius ** 2);
}

export function toState({ position, velocity }: Pick<Disc, "position" | "velocity">): DiscState {
  return { x: position[0], y: position[1], vx: velocity[0], vy: velocity[1] };
}

/** The relative change of kinetic plus potential energy since the start. */
export function energyChange(scene: BenchScene, now: DiscState[]): number {
  const [gx, gy] = scene.gravity;
  const energy = (state: DiscState[]): number =>
    state.reduce((sum, { x, y, vx, vy }, i) => {
      const { mass, fixed } = scene.bodies[i] as Disc;
      return fixed ? sum : sum + mass * ((vx * vx + vy * vy) / 2 - gx * x - gy * y);
    }, 0);
  return energy(now) / energy(scene.bodies.map(toState)) - 1;
}

/** Between two discs, in the smaller radius. */
export function deepestOverlap(
  scene: { bodies: Pick<Disc, "radius">[] },
  now: DiscState[],
): number {
  const discs = now.map(({ x, y }, i) => ({ x, y, r: (scene.bodies[i] as Disc).radius }));
  discs.sort((a, b) => a.x - a.r - (b.x - b.r));
  let deepest = 0;
  discs.forEach((a, i) => {
    for (let j = i + 1, b = discs[j]; b && b.x - b.r < a.x + a.r; b = discs[++j]) {
      const depth = a.r + b.r - Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
      deepest = Math.max(deepest, depth / Math.min(a.r, b.r));
    }
  });
  return deepest;
}
