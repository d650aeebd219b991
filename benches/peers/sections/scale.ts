import { figure, measure, type Section } from "../section.ts";

const MILLION = 1_000_000;
const MEGABYTE = 2 ** 20;

export const collision: Section = () => {
  const counts = [1000, 10_000, 100_000];
  const costs = counts.map((count) => measure("collisionCost", count));
  const ratio = (costs[2] ?? Number.NaN) / (costs[0] ?? Number.NaN);
  return {
    table: [
      ["Discs in the gas", ...counts.map(figure)],
      ["ns for a collision", ...costs.map(figure)],
    ],
    targets: [
      {
        work: "Cost of a collision at 100,000 discs",
        target: "at most 3× that at 1,000",
        measured: `${figure(ratio)}× that at 1,000`,
        met: ratio <= 3,
      },
    ],
  };
};

export const million: Section = () => {
  const results = (["fill", "list"] as const).map((source) => {
    const result = measure("million", source);
    const { buildMs = NaN, msPerSecond = NaN, builtBytes = NaN, runningBytes = NaN } = result ?? {};
    return { source, buildMs, msPerSecond, builtBytes, runningBytes };
  });
  return {
    table: [
      ["1,000,000 discs", "From a fill", "From a list of bodies"],
      ["Building, s", ...results.map((result) => figure(result.buildMs / 1000))],
      ["A simulated second, s", ...results.map((result) => figure(result.msPerSecond / 1000))],
      [
        "Peak wasm bytes a disc, built",
        ...results.map((result) => figure(result.builtBytes / MILLION)),
      ],
      ["The same after 0.5 s", ...results.map((result) => figure(result.runningBytes / MILLION))],
    ],
    targets: results.map(({ source, buildMs, runningBytes }) => ({
      work: `1,000,000 discs from a ${source}`,
      target: "builds within 10 s; 400 bytes a disc",
      measured: `builds in ${figure(buildMs / 1000)} s; ${figure(runningBytes / MILLION)} bytes a disc with history`,
      met: buildMs <= 10_000 && runningBytes <= 400 * MILLION,
    })),
  };
};

export const hour: Section = () => {
  const { bytes = [], energyChange = Number.NaN } = measure("hour") ?? {};
  const megabytes = [0, 1, 2, 3].map((quarter) => (bytes[quarter] ?? Number.NaN) / MEGABYTE);
  const [, half, , end] = megabytes;
  return {
    table: [
      ["Gas of 1,000, after", "15 min", "30 min", "45 min", "60 min"],
      ["Wasm memory, MB", ...megabytes.map(figure)],
    ],
    targets: [
      {
        work: "An hour of simulated gas",
        target: "memory flat; energy to 1e-10",
        measured: `${figure(half)} MB at 30 min, ${figure(end)} MB at 60; energy ${figure(energyChange)}`,
        met: end === half && Math.abs(energyChange) <= 1e-10,
      },
    ],
  };
};
