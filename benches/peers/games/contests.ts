// Every scene that is judged by its slowest simulated second, and how fast Carom should be in it.
import * as scenes from "../scenes.ts";
import * as games from "./games.ts";

export type Rival = "carom" | "box2d3" | "rapier" | "rapier-simd";

export interface Contest {
  title: string;
  /** How many times as fast as Box2D, or in `SOLOS` as real time. */
  target: number;
  start(): games.Game;
  /** Whether the peers may sleep, and whether their own thresholds are off. */
  sleeps: boolean;
  isStrict: boolean;
  /** Only the last second counts. */
  atRest?: true;
}

function course(
  title: string,
  target: number,
  scene: (count: number) => scenes.BenchScene,
  count: number,
  seconds: number,
): Contest {
  const start = () => ({ scene: scene(count), seconds });
  return { title, target, start, sleeps: false, isStrict: true };
}

function game(
  title: string,
  target: number,
  make: (count: number) => games.Game,
  count: number,
): Contest {
  return { title, target, start: () => games.newGame(make, count), sleeps: true, isStrict: false };
}

export const RACES = {
  "pour-150": course("150 poured at ε = 0.5", 2, scenes.pour, 150, 8),
  "pour-1000": course("1,000 poured", 2, scenes.pour, 1000, 8),
  "pour-5000": course("5,000 poured", 2, scenes.pour, 5000, 8),
  "rough-pour": course("1,000 poured with μ = 0.3", 1, scenes.roughPour, 1000, 8),
  "falling-gas": course("Gas of 10,000 under gravity", 4, scenes.fallingGas, 10_000, 4),
  "dense-gas": course("Dense gas of 10,000, packing 0.7", 8, scenes.denseGas, 10_000, 2),
  "gas-1000": course("Gas of 1,000", 20, scenes.gas, 1000, 8),
  "gas-10000": course("Gas of 10,000", 25, scenes.gas, 10_000, 2),
  specks: course("10,000 specks and 4 discs of 50× the radius", 1, scenes.specks, 10_000, 2),
  "at-rest": {
    ...course("1,000 poured, in its 20th second, peers free to sleep", 1, scenes.pour, 1000, 20),
    sleeps: true,
    atRest: true,
  },
} satisfies Record<string, Contest>;

export const GAMES = {
  "mixed-150": game("150 of radii 1:5, poured", 1, games.mixedPour, 150),
  "mixed-1000": game("1,000 of radii 1:5, poured", 1, games.mixedPour, 1000),
  merge: game("150 fruits that merge", 1, games.merging, 150),
  pegs: game("2,000 through pegs into bins", 1, games.plinko, 2000),
  tumbler: game("500 in a tumbler", 1, games.tumbler, 500),
  tin: game("100 in a shaken tin", 1, games.shaken, 100),
  stirred: game("1,000 stirred", 1, games.stirred, 1000),
  crowd: game("A crowd of 200", 1, games.crowd, 200),
  coins: game("100 coins and a pusher", 1, games.coinPusher, 100),
  // Box2D lets its chain stretch, and its rods sink into each other.
  chain: game("A chain of 50", 0.1, games.chain, 50),
  springs: game("50 springs in a row", 0.25, games.springs, 50),
  rods: game("200 rods, poured", 0.25, games.rods, 200),
};

export const SOLOS = {
  hopper: course("A hopper of 1,000", 3, scenes.hopper, 1000, 12),
  tilted: course("A tilted box of 1,000", 3, scenes.tiltedPour, 1000, 12),
  stack: course("A ball on a hexagonal stack of 95, at ε = 1", 1, scenes.struckStack, 95, 4),
  "rough-500": course("500 poured with μ = 0.3", 1, scenes.roughPour, 500, 12),
  sticky: course("500 sticky discs poured", 1, scenes.stickyPour, 500, 12),
};

export type ContestName = keyof (typeof RACES & typeof GAMES & typeof SOLOS);
export const CONTESTS: Record<ContestName, Contest> = { ...RACES, ...GAMES, ...SOLOS };

export function poured(count: number, friction: number): Contest {
  return course(`${count} poured`, 1, (count) => ({ ...scenes.pour(count), friction }), count, 4);
}
