import { ENGINE_TITLES, type EngineName } from "../adapter.ts";
import type { Workload } from "../measure-speed.ts";
import { plotCost } from "../plot.ts";
import { type Choice, type Findings, figure, measure, type Section } from "../section.ts";

interface Row extends Workload {
  title: string;
  /** How many times as fast as the fastest peer Carom should be. */
  factor: number | undefined;
  /** Engines that would take minutes, and never win. */
  tooSlow: EngineName[];
}

type Costs = Map<EngineName, number | undefined>;

const GAS_FACTORS: Record<number, number> = { 1000: 8, 10000: 10, 100000: 10 };
const PURE_JAVASCRIPT: EngineName[] = ["matter", "planck"];

function gasRow(count: number): Row {
  return {
    title: `Elastic gas of ${count.toLocaleString("en")}`,
    count,
    seconds: count <= 1000 ? 2 : count <= 10_000 ? 1 : 0.5,
    factor: GAS_FACTORS[count],
    tooSlow: count > 10_000 ? [...PURE_JAVASCRIPT, "rapier"] : [],
  };
}

function measureRow({ count, seconds, tooSlow }: Row, { engines, slow }: Choice): Costs {
  const chosen = engines.filter((engine) => slow || !tooSlow.includes(engine));
  return new Map(chosen.map((name) => [name, measure("speed", name, { count, seconds })]));
}

/** A peer that failed might have been the fastest, so it comes first, with NaN for its cost. */
function fastestPeer(costs: Costs): [EngineName, number] | undefined {
  const peers = [...costs]
    .filter(([name]) => name !== "carom")
    .map(([name, cost = Number.NaN]): [EngineName, number] => [name, cost]);
  return peers.find(([, cost]) => Number.isNaN(cost)) ?? peers.sort((a, b) => a[1] - b[1])[0];
}

function compare(
  rows: Row[],
  costs: Costs[],
  engines: EngineName[],
): Required<Omit<Findings, "plot">> {
  const table = [["ms for a simulated second", ...engines.map((name) => ENGINE_TITLES[name])]];
  const targets = rows.flatMap(({ title, factor }, i) => {
    const row = costs[i] as Costs;
    table.push([title, ...engines.map((engine) => figure(row.get(engine)))]);
    const peer = fastestPeer(row);
    if (!peer || !factor || !row.has("carom")) return [];
    const ratio = peer[1] / (row.get("carom") ?? Number.NaN);
    return {
      work: title,
      target: factor > 1 ? `${factor}× the fastest peer` : "faster than the fastest peer",
      measured: `${figure(ratio)}× as fast as ${ENGINE_TITLES[peer[0]]}`,
      met: ratio >= factor,
    };
  });
  return { table, targets };
}

export const gas: Section = (choice) => {
  const rows = choice.sizes.map(gasRow);
  const costs = rows.map((row) => measureRow(row, choice));
  const series = choice.engines.map((engine) => ({
    title: ENGINE_TITLES[engine],
    points: choice.sizes.flatMap((count, i) => {
      const cost = costs[i]?.get(engine);
      return cost === undefined || Number.isNaN(cost) ? [] : [{ count, cost }];
    }),
  }));
  return { ...compare(rows, costs, choice.engines), plot: plotCost(series) };
};
