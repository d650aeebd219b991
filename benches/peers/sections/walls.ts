import type { WallWork } from "../measure-walls.ts";
import { figure, measure, type Section } from "../section.ts";

/** The work, its title, the two numbers of walls, and the highest ratio of their times to aim for. */
const ROWS: [WallWork, string, number, number, number?][] = [
  ["elasticHills", "200 balls on hills at ε = 1, for 10 s", 300, 3000, 2],
  ["lossyHills", "200 balls on hills at ε = 0.5, for 10 s", 300, 3000, 2],
  ["farWalls", "Gas of 10,000 inside a distant ring, for 10 s", 0, 10_000, 1.05],
  ["oneWallMoves", "Gas of 1,000, one wall changed each frame, for 10 s", 5, 5000],
  ["loading", "Building 100,000 discs among walls, three times", 0, 10_000],
];

export const walls: Section = () => {
  const results = ROWS.map(([work, title, few, many, most]) => {
    const [withFew = NaN, withMany = NaN] = measure("walls", work, [few, many]) ?? [];
    return { title, few, many, most, withFew, withMany, ratio: withMany / withFew };
  });
  return {
    table: [
      ["Work", "Few walls", "ms", "Many walls", "ms", "Ratio"],
      ...results.map(({ title, few, withFew, many, withMany, ratio }) => [
        title,
        ...[few, withFew, many, withMany, ratio].map(figure),
      ]),
    ],
    targets: results.flatMap(({ title, few, many, most, ratio }) => {
      if (most === undefined) return [];
      const target = `${figure(many)} walls cost at most ${most}× what ${figure(few)} do`;
      const measured = `${figure(ratio)}× the time with ${figure(many)} walls as with ${figure(few)}`;
      return [{ work: title, target, measured, met: ratio <= most }];
    }),
  };
};
