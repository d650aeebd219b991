// Scenes whose cost changes as they run, judged by their slowest simulated second.
import { ENGINE_TITLES, type EngineName } from "../adapter.ts";
import type { Course, CourseResult } from "../measure-speed.ts";
import { figure, measure, type Section, type Target } from "../section.ts";

const RIVALS: EngineName[] = ["carom", "box2d3", "rapier-simd"];

/** Each has its title, and how many times as fast as Box2D Carom should be. */
const RACES: [string, Course, number][] = [
  ["1,000 poured at ε = 0.5", { scene: "pour", count: 1000, seconds: 8 }, 1],
  ["5,000 poured", { scene: "pour", count: 5000, seconds: 8 }, 1],
  ["1,000 poured with μ = 0.3", { scene: "roughPour", count: 1000, seconds: 8 }, 0.7],
  ["Gas of 10,000 under gravity", { scene: "fallingGas", count: 10_000, seconds: 4 }, 3],
  ["Dense gas of 10,000, packing 0.7", { scene: "denseGas", count: 10_000, seconds: 2 }, 5],
  ["Gas of 1,000", { scene: "gas", count: 1000, seconds: 8 }, 10],
  [
    "10,000 specks and 4 discs of 50× the radius",
    { scene: "specks", count: 10_000, seconds: 2 },
    1,
  ],
  [
    "1,000 poured, in its 20th second, peers free to sleep",
    { scene: "pour", count: 1000, seconds: 20, atRest: true },
    1,
  ],
];

function cost({ times }: CourseResult, { atRest }: Course): number {
  return Math.max(...times.slice(atRest ? -1 : 0));
}

export const race: Section = ({ engines }) => {
  const shown = RIVALS.filter((engine) => engines.includes(engine));
  const table = [["Scene", "Engine", "ms", "Deepest overlap, radii", "Change of energy"]];
  const targets: Target[] = [];
  for (const [work, course, factor] of RACES) {
    const costs = new Map<EngineName, number>();
    for (const engine of shown) {
      const result = measure("course", engine, course);
      if (!result) continue;
      costs.set(engine, cost(result, course));
      const figures = [costs.get(engine), result.overlap, result.energyChange].map(figure);
      table.push([costs.size === 1 ? work : "", ENGINE_TITLES[engine], ...figures]);
    }
    const [own, box2d] = [costs.get("carom"), costs.get("box2d3")];
    if (own === undefined || box2d === undefined) continue;
    const measured = `${figure(box2d / own)}× as fast as Box2D v3`;
    targets.push({ work, target: `${factor}× Box2D v3`, measured, met: box2d / own >= factor });
  }
  return { table, targets };
};

/** Each has its title, and how many times as fast as real time it should be. */
const SOLOS: [string, Course, number][] = [
  ["A hopper of 1,000", { scene: "hopper", count: 1000, seconds: 12 }, 3],
  ["A tilted box of 1,000", { scene: "tiltedPour", count: 1000, seconds: 12 }, 3],
  [
    "A ball on a hexagonal stack of 95, at ε = 1",
    { scene: "struckStack", count: 95, seconds: 4 },
    1,
  ],
  ["500 poured with μ = 0.3", { scene: "roughPour", count: 500, seconds: 12 }, 1],
  ["500 sticky discs poured", { scene: "stickyPour", count: 500, seconds: 12 }, 1],
];
const FRAME_MS = 1000 / 60;

export const solo: Section = () => {
  const table = [["Carom alone", "Slowest, ms"]];
  const targets: Target[] = [];
  const note = (work: string, what: string, ms: number, most: number): void => {
    table.push([`${work}: ${what}`, figure(ms)]);
    const [target, measured] = [`under ${figure(most)} ms`, `${figure(ms)} ms for the slowest`];
    targets.push({ work, target, measured: `${measured} ${what}`, met: ms < most });
  };
  for (const [work, course, factor] of SOLOS) {
    const result = measure("course", "carom", course);
    note(work, "simulated second", result ? cost(result, course) : Number.NaN, 1000 / factor);
  }
  for (const scene of ["gas", "pour"] as const) {
    note(
      `A ${scene} of 300`,
      "`previousCollision`",
      measure("stepBack", scene) ?? Number.NaN,
      FRAME_MS,
    );
  }
  return { table, targets };
};
