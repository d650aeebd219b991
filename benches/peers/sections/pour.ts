import { ENGINE_TITLES } from "../adapter.ts";
import { POUR_SECONDS } from "../measure-speed.ts";
import { figure, measure, type Section } from "../section.ts";

const WORK = `1,000 discs poured at ε = 0.5, for ${POUR_SECONDS} s`;

export const pour: Section = ({ engines, slow }) => {
  const results = engines
    .filter((engine) => slow || engine !== "planck")
    .map((engine) => {
      const times = measure("pour", engine) ?? [Number.NaN];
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
