import { ENGINE_TITLES, type EngineName } from "../adapter.ts";
import { POUR_SECONDS, type Pour } from "../measure-speed.ts";
import { figure, measure, type Section, type Target } from "../section.ts";

const WORK = `1,000 discs poured at ε = 0.5, for ${POUR_SECONDS} s`;

export const pour: Section = ({ engines, slow }) => {
  const results = engines
    .filter((engine) => slow || engine !== "planck")
    .map((engine) => {
      const times = measure("pour", engine, { scene: "pour", count: 1000 }) ?? [Number.NaN];
      const total = times.reduce((sum, time) => sum + time);
      return { engine, total, slowest: Math.max(...times), last: times.at(-1) };
    });
  const table = [
    [WORK, ...results.map(({ engine }) => ENGINE_TITLES[engine])],
    ["In all, ms", ...results.map(({ total }) => figure(total))],
    ["Slowest simulated second, ms", ...results.map(({ slowest }) => figure(slowest))],
    ["Last simulated second, ms", ...results.map(({ last }) => figure(last))],
  ];

  const carom = results.find(({ engine }) => engine === "carom");
  if (!carom) return { table };
  const box2d = results.find(({ engine }) => engine === "box2d3");
  const share = box2d ? `; in all ${figure(carom.total / box2d.total)}× Box2D's time` : "";
  const target = {
    work: WORK,
    target: "faster than real time throughout",
    measured: `slowest second ${figure(carom.slowest)} ms${share}`,
    met: carom.slowest < 1000,
  };
  return { table, targets: [target] };
};

const GRIPPING: [string, Pour, EngineName[]][] = [
  ["500 discs poured with μ = 0.3", { scene: "roughPour", count: 500 }, ["box2d3", "rapier-simd"]],
  ["500 sticky discs poured", { scene: "stickyPour", count: 500 }, []],
];

export const grip: Section = ({ engines }) => {
  const all: EngineName[] = ["carom", "box2d3", "rapier-simd"];
  const shown = all.filter((engine) => engines.includes(engine));
  const table = [["Slowest simulated second, ms", ...shown.map((name) => ENGINE_TITLES[name])]];
  const targets: Target[] = [];
  for (const [work, pour, peers] of GRIPPING) {
    const slowest = shown.map((engine) => {
      const times = (engine === "carom" || peers.includes(engine)) && measure("pour", engine, pour);
      return times ? Math.max(...times) : Number.NaN;
    });
    table.push([work, ...slowest.map(figure)]);
    const own = slowest[shown.indexOf("carom")];
    if (own === undefined) continue;
    const measured = `slowest second ${figure(own)} ms`;
    targets.push({ work, target: "faster than real time throughout", measured, met: own < 1000 });
  }
  return { table, targets };
};
