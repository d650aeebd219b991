// What walls cost Carom. The worlds that are compared take turns in one process, so that a busy
// machine slows them alike.
import type { Scene, Wall } from "../../dist/carom.js";
import { milliseconds, STEP } from "./adapter.ts";
import { World } from "./engines/carom.ts";
import { GAS_RADIUS, gas, gasSide } from "./scenes.ts";

type Point = [number, number];

function polyline(segments: number, pointAt: (share: number) => Point): Wall[] {
  return Array.from({ length: segments }, (_, index) => ({
    from: pointAt(index / segments),
    to: pointAt((index + 1) / segments),
  }));
}

function ring(segments: number, centre: number, radius: number): Wall[] {
  return polyline(segments, (share) => [
    centre + radius * Math.cos(2 * Math.PI * share),
    centre + radius * Math.sin(2 * Math.PI * share),
  ]);
}

/** 200 balls dropped on hills 60 m wide. */
function hills(segments: number, restitution: number): Scene {
  const region = { min: [0, 2], max: [60, 6] } as const;
  return {
    gravity: [0, -9.81],
    restitution,
    box: { min: [0, -2], max: [60, 40] },
    walls: polyline(segments, (share) => [60 * share, Math.sin(10 * Math.PI * share)]),
    bodies: [],
    fills: [{ count: 200, radius: GAS_RADIUS, temperature: 0.5, region }],
  };
}

/** A gas in its box, with walls all round it some way off. */
function ringedGas(segments: number, count: number): Scene {
  const side = gasSide(count);
  return { ...gas(count), walls: ring(segments, side / 2, side) };
}

/** A function that does a small part of the work, given the number of its turn. */
type Turn = (turn: number) => void;

function running(scene: Scene, eachFrame?: (world: World, turn: number) => void): Turn {
  const world = new World(scene);
  return (turn) => {
    eachFrame?.(world, turn);
    world.advance(STEP);
  };
}

function movingOneWall(segments: number): Turn {
  return running(ringedGas(segments, 1000), (world, turn) =>
    world.updateWall(0, { from: [-1, turn / 600], to: [-1, 1 + turn / 600] }),
  );
}

function loading(segments: number): Turn {
  const side = gasSide(100_000, 0.1);
  const scene: Scene = {
    box: { min: [0, 0], max: [side, side] },
    walls: ring(segments, side / 2, side / 3),
    bodies: [],
    fills: [{ count: 100_000, radius: GAS_RADIUS }],
  };
  return () => new World(scene).free();
}

const WORKS = {
  elasticHills: { turns: 600, start: (walls: number) => running(hills(walls, 1)) },
  lossyHills: { turns: 600, start: (walls: number) => running(hills(walls, 0.5)) },
  farWalls: { turns: 600, start: (walls: number) => running(ringedGas(walls, 10_000)) },
  oneWallMoves: { turns: 600, start: movingOneWall },
  loading: { turns: 3, start: loading },
};

export type WallWork = keyof typeof WORKS;

/** Milliseconds for the whole work with each number of walls. Each turn counts at its best of five. */
export function measureWalls(work: WallWork, wallCounts: number[]): number[] {
  const { turns, start } = WORKS[work];
  const best = wallCounts.map(() => new Float64Array(turns).fill(Number.POSITIVE_INFINITY));
  for (let round = 0; round < 5; round++) {
    const takers = wallCounts.map(start);
    for (let turn = 0; turn < turns; turn++) {
      for (const [index, times] of best.entries()) {
        const time = milliseconds(() => takers[index]?.(turn));
        times[turn] = Math.min(times[turn] as number, time);
      }
    }
  }
  return best.map((times) => times.reduce((sum, time) => sum + time));
}
