import { ENGINE_TITLES } from "../adapter.ts";
import type { Accuracy } from "../measure-accuracy.ts";
import { figure, measure, type Section } from "../section.ts";

const ROWS: [keyof Accuracy, string][] = [
  ["exampleError", "Worked example: velocity, m/s"],
  ["gasEnergy", "Gas of 1,000: relative change of energy in 60 s"],
  ["gasOverlap", "The same: deepest overlap, radii"],
  ["dropEnergy", "Ball on a fixed circle: relative change of energy in 3 s"],
  ["cradleError", "Newton's cradle at 1 m/s: velocity, m/s"],
  ["bulletError", "Bullet at 1,000 m/s: velocity, m/s"],
  ["galperinError", "Galperin's 314 collisions at 1 m/s: velocity, m/s"],
  ["rollingError", "Rolling down a slope of 25° for 2 s: position, m"],
  ["bowlingError", "Bowling ball at 7 m/s, after 2 s: position, m"],
  ["roughBounceError", "Rough bounce at 4.5 m/s: velocity, m/s"],
];

export const accuracy: Section = ({ engines }) => {
  const results = engines.map((engine) => measure("accuracy", engine));
  return {
    table: [
      ["Error", ...engines.map((engine) => ENGINE_TITLES[engine])],
      ...ROWS.map(([key, title]) => [title, ...results.map((result) => figure(result?.[key]))]),
    ],
  };
};
