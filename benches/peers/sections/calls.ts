import { BACK, type Crowd, FORWARD } from "../measure-calls.ts";
import { figure, measure, type Section } from "../section.ts";

/** A usual number of discs, and ten times that. */
const COUNTS: [Crowd, number[]][] = [
  ["gas", [1000, 10_000]],
  ["heap", [200, 2000]],
];
const MOST_BACK_TO_FORWARD = 2;

export const calls: Section = () => {
  const columns = COUNTS.flatMap(([crowd, counts]) => {
    const results = measure("calls", crowd, counts);
    return counts.map((count, index) => ({
      world: `${crowd} of ${figure(count)}`,
      times: results?.[index] ?? {},
    }));
  });
  const rows = Object.keys(columns[0]?.times ?? {}).map((call) => [
    call,
    ...columns.map(({ times }) => figure(1000 * (times[call] ?? Number.NaN))),
  ]);
  return {
    table: [["µs for a call", ...columns.map(({ world }) => `In a ${world}`)], ...rows],
    targets: columns.map(({ world, times }) => {
      const ratio = (times[BACK] ?? Number.NaN) / (times[FORWARD] ?? Number.NaN);
      return {
        work: `A frame back in a ${world}`,
        target: `at most ${MOST_BACK_TO_FORWARD}× a frame forward`,
        measured: `${figure(ratio)}× a frame forward`,
        met: ratio <= MOST_BACK_TO_FORWARD,
      };
    }),
  };
};
