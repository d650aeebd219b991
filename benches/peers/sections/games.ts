import { GAME_NAMES } from "../games/games.ts";
import { figure, measure, type Section } from "../section.ts";

const POUR_SIZES = [20, 50, 100, 200, 210, 500, 1000, 2000, 5000];

export const games: Section = () => {
  const results = GAME_NAMES.map((work) => {
    const [carom, box2d] = measure("game", work) ?? [];
    // Box2D lets its chain stretch.
    const least = work.includes("chain") ? 0.03 : 0.25;
    return { work, carom, box2d, least, ratio: (box2d?.ms ?? NaN) / (carom?.ms ?? NaN) };
  });
  return {
    table: [
      [
        "Game",
        "Carom, ms",
        "Box2D v3, ms",
        "Speed against Box2D",
        "Carom's overlap, radii",
        "Box2D's",
      ],
      ...results.map(({ work, carom, box2d, ratio }) => [
        work,
        ...[carom?.ms, box2d?.ms, ratio, carom?.overlap, box2d?.overlap].map(figure),
      ]),
    ],
    targets: results.map(({ work, least, ratio }) => ({
      work,
      target: `${least}× as fast as Box2D v3`,
      measured: `${figure(ratio)}× as fast as Box2D v3`,
      met: ratio >= least,
    })),
  };
};

export const pours: Section = () => {
  const rows = [0, 0.3].map((friction) => ({
    friction,
    times: measure("pours", POUR_SIZES, friction) ?? [],
  }));
  const ratios = rows.flatMap(({ times }) =>
    times.map((ms, i) => ms / Math.min(...times.slice(i + 1))),
  );
  const worst = Math.max(...ratios);
  return {
    table: [
      ["Discs poured", ...POUR_SIZES.map(figure)],
      ...rows.map(({ friction, times }) => [`ms at μ = ${friction}`, ...times.map(figure)]),
    ],
    targets: [
      {
        work: "Pours of 20 to 5,000",
        target: "none costs over 2× a larger one",
        measured: `none costs over ${figure(worst)}× a larger one`,
        met: worst <= 2,
      },
    ],
  };
};
