// The answer to each step of the shipped lessons, by the textbook. A formula gets the givens that are
// listed under the step's text, by their symbols, and has the numbers of the text itself written in.
// A choice is the text of the right option.
import { headOn } from "./homework-formulas.mjs";

const { acos, cos, floor, sin, sqrt, E, PI } = Math;
const RADIANS = PI / 180;

/** For a step whose key is one run of a crowd, or whose formula is an idealisation. */
const roughly = (value, within) => ({ value, within });

/** Each throw parts from the rest at 4 m/s, and the rocket alone has 25 kg. */
const rocket =
  (throws) =>
  ({ Fuel }) => {
    const lump = Fuel / throws;
    let speed = 0;
    for (let thrown = 0; thrown < throws; thrown++)
      speed += (4 * lump) / (25 + Fuel - thrown * lump);
    return speed;
  };

/** An elastic ball falls by `height` onto a circle of 1.5 m. Each flight ends where its parabola meets that. */
function bouncesOnCircle(offset, height) {
  const [R, g] = [1.5, 9.81];
  let [x, y, vx, vy] = [offset, R, 0, -sqrt(2 * g * height)];
  for (let bounces = 1; ; bounces++) {
    const into = (vx * x + vy * y) / R ** 2;
    [vx, vy] = [vx - 2 * into * x, vy - 2 * into * y];
    const at = (t) => [x + vx * t, y + vy * t - (g * t * t) / 2];
    const isInside = (t) => Math.hypot(...at(t)) < R;
    let late = 0.001;
    while (late < 5 && !isInside(late)) late += 0.001;
    if (!isInside(late)) return bounces;
    for (let step = 0.0005; step > 1e-15; step /= 2) if (isInside(late - step)) late -= step;
    [[x, y], vy] = [at(late), vy - g * late];
  }
}

const along = (degrees, x, y) => x * cos(degrees * RADIANS) + y * sin(degrees * RADIANS);

export const LESSON_FORMULAS = {
  challenges: [],
  "scattered-mass": [],
  // The one part that a bank carries is an essay, which has no key.
  "our-track": [undefined],
  "head-on": [
    ({ m1, m2, u1, u2 }) => m1 * u1 + m2 * u2,
    ({ m1, ε }) => m1 / ε,
    ({ u1, u2 }) => 1 / (u1 - u2),
    ({ m1, m2, u1, u2 }) => headOn(m1, m2, u1, u2, 0.5).lost,
  ],
  sticking: [
    ({ m1, m2, u1, u2 }) => (m1 * u1 + m2 * u2) / (m1 + m2),
    ({ m1, m2, u1 }) => (-m1 * u1) / m2,
    "The same",
    () => 0.35 / 0.5,
  ],
  recoil: [({ m2 }) => 5 * m2, ({ m1, m2 }) => (6 * m1) / (m1 + m2), () => 2 * 8 - 3.8],
  boat: [
    "It stops too",
    ({ m1, m2 }) => (-m2 * 1.5) / (m1 + m2),
    ({ m1, m2 }) => (3 * m1) / (m1 + m2),
    "Neither",
  ],
  impulse: [({ m, u }) => m * u, ({ m, u }) => (m * u) / 100, ({ m, u }) => 2 * m * u],
  airbag: [
    "The same",
    ({ u }) => (60 * u ** 2) / 2 / 0.4,
    ({ u }) => 0.09 * (u / 6) ** 2,
    ({ u }) => sqrt(u ** 2 - (2 * 4500 * 0.5) / 60),
  ],
  springs: [
    "Neither",
    ({ m1, m2 }) => (m1 * 2) / (m1 + m2),
    ({ m1, m2 }) => (6 * m2) / (m1 + m2),
    "Just as fast",
  ],
  bullet: [
    ({ u1, m2 }) => (0.02 * u1) / (0.02 + m2),
    ({ m2 }) => ((0.02 + m2) * sqrt(2 * 4 * 1.125)) / 0.02,
    ({ v1 }) => (0.02 * (100 - v1)) / 0.2,
    "Rubber",
  ],
  rocket: [rocket(1), rocket(2), "It levels off above 4 m/s", rocket(50)],
  successive: [
    ({ m2, m3 }) => headOn(m2, m3, headOn(1, m2, 4, 0, 0.5).v2, 0, 0.5).v2,
    // Ball 1 leaves at (1 − 2ε)/3 of its speed, and ball 2 ends with (1 + ε)/3 of that.
    () => 1 / 2,
    () => -0.5 * 4,
  ],
  cradle: [
    (given) => given["Balls pulled"],
    ({ m1, ε }) => headOn(m1, 1, 3, 0, ε).v2,
    ({ m1 }) => (m1 * 3) / (m1 + 4),
  ],
  "light-and-heavy": [
    ({ u2 }) => headOn(0.1, 10, 2, u2, 1).v1,
    ({ u2 }) => headOn(10, 0.1, 2, u2, 1).v2,
    ({ m1, m2 }) => headOn(m1, m2, 2, -1, 1).v1,
  ],
  "stacked-drop": [({ m1, m2, ε }) => headOn(m1, m2, 1, -1, ε).v2 ** 2, ({ m2 }) => 3 * m2],
  pi: [({ m2 }) => floor(PI * sqrt(m2)), ({ m2 }) => floor(PI * sqrt(m2))],
  "two-spheres": [
    ({ m1, m2, u1x, u2x }) => m1 * u1x + m2 * u2x,
    "Neither",
    // Its contact angle of 35° is shown only in the figure.
    ({ m1, m2, u1x, u1y, u2x, u2y }) =>
      headOn(m1, m2, along(35, u1x, u1y), along(35, u2x, u2y), 0).v1,
    ({ u1x, u1y, u2x, u2y }) => Math.atan2(u1y - u2y, u1x - u2x) / RADIANS,
  ],
  billiards: [() => 90, () => acos(1 / 2) / RADIANS, "A larger m2", "Cushions and pockets"],
  crash: [
    ({ u1 }) => (1000 * u1) / 1500,
    () => sqrt(2 * 5 * 8.1),
    () => (2500 * 12 * cos(30 * RADIANS)) / 1000,
    ({ u1 }) => (1000 * u1 * Math.tan(30 * RADIANS)) / 1500,
  ],
  "ballistic-pendulum": [
    ({ u1, m2 }) => (0.05 * u1) / (0.05 + m2),
    ({ m2 }) => (100 * 0.05) / (0.05 + m2),
    ({ m2 }) => ((0.05 + m2) * sqrt(2 * 9.81 * 0.2)) / 0.05,
  ],
  "fixed-circle": [
    ({ r, R }) => (r + R) * cos(45 * RADIANS),
    ({ x, r, R }) => x ** 2 / ((r + R) ** 2 - x ** 2),
    "At the same place",
  ],
  roundabout: [
    ({ m1, u1 }) => (m1 * u1 * 1.5) / (200 + m1 * 2 ** 2),
    ({ m1 }) => (200 * 1.2) / (200 + m1 * 2 ** 2),
    ({ m1, u1, ω0 }) => (-200 * ω0) / (m1 * u1),
    "Just as fast",
  ],
  // The textbook's clay sticks on the rod's axis, and the lab's to its side.
  rod: [
    "Angular momentum about the pivot",
    ({ m1, u1 }) => roughly((m1 * u1) / (0.6 + m1), 0.002),
    ({ m1 }) => roughly(acos(1 - (0.8 * 2 ** 2) / 2 / 9.81 / (m1 + 1.25 * 0.6)) / RADIANS, 0.5),
    () => roughly((2 * 1.2) / 3, 0.0008),
  ],
  rolling: ["Neither", "It is a tie", ({ u }) => (5 * u) / 7, ({ u }) => (5 * u) / 2],
  // It is thrown at 3.5 m/s, which only the figure shows.
  superball: [() => (5 * 3.5) / 7, () => 3.5 - 2 * 1, "The second"],
  gas: [
    () => roughly(100 * (1 - 1 / E), 4),
    () => roughly(2, 0.1),
    "More than double",
    ({ kT, g }) => roughly(kT / g, 0.15),
  ],
  piston: [() => roughly(2, 0.15), "Hotter", () => 1],
  mixing: [
    ({ kT2 }) => roughly((1 + kT2) / 2, 0.2),
    ({ m2 }) => roughly(1 / sqrt(m2), 0.05),
    () => 100,
    "Fail to unmix",
  ],
  brownian: [({ kT }) => roughly(kT, 0.6), ({ M }) => roughly(sqrt(M / 40), 0.07)],
  galton: ["About the same", "About twice"],
  chaos: ["A few seconds", ({ h }) => bouncesOnCircle(1e-8, h), "More"],
};

/** From lines such as "Mass: m1 = 1 kg" and "Fuel: 75 kg". */
export function givensIn(text) {
  const lines = text.replaceAll("−", "-").matchAll(/^(.+): (?:(\S+) = )?(-?[\d.]+)/gm);
  return Object.fromEntries(
    [...lines].map(([, title, symbol, value]) => [symbol ?? title, Number(value)]),
  );
}
