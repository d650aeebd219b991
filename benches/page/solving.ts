// Runs in the browser: the time to solve problems with three unknowns, beside a second of a gas.
import { init, World } from "../../www/engine/index.ts";
import type { Worded, WordedEvent } from "../../www/model/format/worded.ts";
import { solved } from "../../www/model/worded/solve.ts";
import { GAS_RADIUS, gasSide } from "../peers/scenes.ts";

const RUNS = 15;
const GAS = 10_000;

const impact = (givens: WordedEvent["givens"], bodies = [0, 1]): WordedEvent => ({
  kind: "impact",
  bodies,
  givens,
});

/** Each takes a mass that has not been seen before, since a solution is kept. */
const PROBLEMS: Record<string, (m1: string) => Worded> = {
  "A mass, a speed and e, from the energy lost": (m1) => ({
    events: [impact({ m1, u2: "-1", v1: "1", v2: "3.5", Q: "11.25" })],
  }),
  "Two speeds and an angle, from a deflection": (m1) => ({
    plane: true,
    events: [impact({ m1, m2: "5.1", u1: "3.3", u2: "0", e: "1", v1angle: "25" })],
  }),
  "Two masses and e, in a chain of three impacts": (m1) => ({
    events: [
      impact({ m1, u1: "6", u2: "0", v1: "0", v2: "3" }),
      impact({ e: "2/3", u3: "0" }, [1, 2]),
      { kind: "wall", bodies: [2], givens: { e: "1/4", v3: "-0.25" } },
    ],
  }),
};

function median(run: (count: number) => unknown): number {
  const times = Array.from({ length: RUNS }, (_, count) => {
    const start = performance.now();
    run(count);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1] as number;
}

export async function table(): Promise<string> {
  await init();
  const side = gasSide(GAS);
  const fills = [{ count: GAS, radius: GAS_RADIUS, temperature: 0.5 }];
  const world = new World({ box: { min: [0, 0], max: [side, side] }, bodies: [], fills });
  const second = median(() => world.advance(1));
  world.free();
  const rows = Object.entries(PROBLEMS).map(([name, problem]) => {
    const time = median((count) => {
      if (!solved(problem(`3.0${count + 10}`)).solutions[0])
        throw new Error(`no solution: ${name}`);
    });
    return `| ${name} | ${time.toFixed(1)} | ${(time / second).toFixed(2)} |`;
  });
  return [
    `| Unknowns | ms | Over a second of the gas, ${second.toFixed(1)} ms (target: 1) |`,
    "|---|--:|--:|",
    ...rows,
    "",
  ].join("\n");
}
