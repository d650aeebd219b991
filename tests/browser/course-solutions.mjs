// How a student gets each step's answer from the screen. None of this looks at the lessons' data:
// a solution returns the number to type, or the words on the button to press.
//
// `set` types into a slider's box, `runTo` goes to a time (or with none, to the end), `read` gives
// the last number in a row or a line of results, and `row` all of a row's numbers.

/** Of two readings: which way the second has gone, beyond the `share` that may be chance. */
const trend = (first, second, [less, same, more], share = 1e-3) =>
  Math.abs(second / first - 1) <= share ? same : second < first ? less : more;

const closestTo = (value, options) =>
  Object.keys(options).sort(
    (a, b) => Math.abs(Math.log(options[a] / value)) - Math.abs(Math.log(options[b] / value)),
  )[0];

/** Sets one slider, and reads one result at a time of the run. */
const measure = (slider, value, result, time) => async (s) => {
  await s.set(slider, value);
  await s.runTo(time);
  return s.read(result);
};

/** The one value, of those tried, for which `holds`. */
const search = (slider, values, holds) => async (s) => {
  const found = [];
  for (const value of values) {
    await s.set(slider, value);
    if (await holds(s)) found.push(value);
  }
  return found.length === 1 ? found[0] : Number.NaN;
};

const reads =
  (result, wanted, within = 0.005) =>
  async (s) =>
    Math.abs((await s.read(result)) - wanted) <= within;
const atEnd = (holds) => async (s) => (await s.runTo()) ?? holds(s);

/** Readings for several values of one slider. */
async function series(s, slider, values, result, time) {
  const readings = [];
  for (const value of values) readings.push(await measure(slider, value, result, time)(s));
  return readings;
}

// A row of the table on a track: its name, then u, v, p before and after, and K before and after.
const ball = async (s, number) => (await s.row(new RegExp(`^${number} `))).slice(1);
const velocityAfter = async (s, number) => (await ball(s, number))[1];
const isAtReport = atEnd(
  async (s) => (await reads("Length", 14.4, 0.1)(s)) && reads("Direction", 30, 0.3)(s),
);

async function raceWith(s, slider, value) {
  await s.set(slider, value);
  await s.runTo();
  return (await s.read("Hoop")) - (await s.read("Sphere"));
}

export const SOLUTIONS = {
  "head-on": [
    async (s) => (await s.set("Mass m2", 3)) ?? (await s.row("Total"))[1],
    search("Mass m2", [0.5, 1, 2], async (s) => (await velocityAfter(s, 1)) === 0),
    search("Restitution ε", [0.3, 0.4], async (s) => (await s.row("They meet"))[1] === 1),
    measure("Restitution ε", 0.5, "They meet"),
  ],
  sticking: [
    async (s) => (await s.set("Mass m2", 4)) ?? velocityAfter(s, 1),
    search("Velocity u2", [-3, -2], reads("Total", 0)),
    async (s) =>
      trend(...(await series(s, "Offset b", [0.1, 0.9], "Speed of the centre")), [
        "Slower",
        "The same",
        "Faster",
      ]),
    search("Offset b", [0.6, 0.7], atEnd(reads("The pair turns", 1))),
  ],
  recoil: [
    search(
      "Mass m1",
      [4, 5],
      async (s) => Math.abs((await velocityAfter(s, 2)) / (await velocityAfter(s, 1)) + 5) < 0.1,
    ),
    async (s) => (await s.set("Mass m1", 9)) ?? (await ball(s, 2))[5],
    async (s) =>
      (await measure("Energy E", 16, "Position x1")(s)) === 3.8 ? s.read("Position x2") : 0,
  ],
  impulse: [
    async (s) => (await s.set("Mass m", 5)) ?? measure("Speed u", 2, "Impulse")(s),
    search("Contact time Δt", [0.05, 0.06], reads("Mean force", 100)),
    measure("Restitution ε", 1, "Impulse"),
  ],
  successive: [
    measure("Restitution ε", 0.5, "Velocity v3"),
    async (s) => {
      const isFurther = async (restitution) =>
        (await measure("Restitution ε", restitution, "Collisions")(s)) > 2 ||
        s.shows("Ball 1 is gaining");
      return (await isFurther(0.49)) && !(await isFurther(0.51)) ? 0.5 : 0;
    },
    measure("Wall ε", 0.5, "Velocity v1"),
  ],
  cradle: [
    async (s) => {
      await s.set("Balls pulled", 3);
      await s.runTo(1);
      return (await s.plot("Velocity of each ball")).filter((velocity) => velocity > 0.1).length;
    },
    measure("Mass m1", 2, "The last ball", 1),
    measure("Restitution ε", 0, "The last ball", 1),
  ],
  "stacked-drop": [
    measure("Mass m2", 0.01, "Highest rebound"),
    search("Mass m1", [0.25, 0.3], atEnd(reads("Lower ball", 0))),
  ],
  pi: [measure("Mass m2", 10_000, "Collisions"), measure("Mass m2", 400, "Collisions")],
  "two-spheres": [
    async (s) => (await s.set("Mass m2", 2)) ?? (await s.row("Momentum"))[2],
    async (s) => {
      const isChangedBy = async (slider, value) =>
        (await s.set(slider, value)) ??
        (await s.read("After v1t")) !== (await s.read("Before u1t"));
      if (await isChangedBy("Restitution ε", 0)) return "A lower ε";
      return (await isChangedBy("Mass m2", 10)) ? "A larger m2" : "Neither";
    },
    measure("Restitution ε", 0, "After v1n"),
    async (s) => {
      const angles = [-10, 0, 10];
      const left = await series(s, "Contact angle φ", angles, "Kinetic energy");
      return angles[left.indexOf(Math.min(...left))];
    },
  ],
  billiards: [
    measure("Contact angle φ", 70, "Angle between"),
    search("Contact angle φ", [45, 60], reads("Speed of ball 2", 1.25)),
    async (s) => {
      const [heavier] = await series(s, "Mass m2", [3, 1], "Angle between");
      const duller = await measure("Restitution ε", 0.5, "Angle between")(s);
      return duller > 90 ? "Both" : heavier > 90 && "A larger m2";
    },
    async (s) => {
      // The rack is struck at 0.245 s, and no ball has reached a cushion by 0.25 s.
      const [before, after, later] = await s.readAt([0.24, 0.25, 1], "Momentum");
      return Math.abs(after - before) > 0.02
        ? "Both"
        : Math.abs(later - after) > 0.5 && "Cushions and pockets";
    },
  ],
  crash: [
    search("Speed u2", [8, 12], atEnd(reads("Direction", 45))),
    async (s) => {
      await s.set("Speed u1", 18);
      return (await measure("Speed u2", 9, "Length")(s)) === 8.1 ? s.read("Speed just after") : 0;
    },
    async (s) => (await s.set("Speed u2", 10)) ?? search("Speed u1", [25, 26], isAtReport)(s),
    search("Speed u2", [10, 11], isAtReport),
  ],
  "ballistic-pendulum": [
    measure("Mass m2", 1.95, "Speed just after"),
    measure("Mass m2", 1.95, "Energy left"),
    search("Speed u1", [37, 40], atEnd(reads("Greatest rise", 0.2, 0.01))),
  ],
  "fixed-circle": [
    search("Drop at x", [1.1, 1.13], reads(/^Disc 1/, 0, 0.02)),
    search("Restitution ε", [0.33, 0.5], reads(/^Disc 1/, 0, 0.02)),
    async (s) =>
      trend(
        ...(await series(s, "Gravity g", [9.81, 1.62], "Its flight began")),
        ["Lower down", "At the same place", "Higher up"],
        0.005,
      ),
  ],
  superball: [
    async (s) => Math.min(...(await series(s, "Friction μ", [0.1, 0.5, 1], /bounce 1/))),
    measure("Grip β", 1, /bounce 1/),
    async (s) => {
      await s.set("Grip β", 1);
      await s.runTo();
      return (await s.read(/bounce 1/)) < 0
        ? "The first"
        : (await s.read(/bounce 2/)) < 0
          ? "The second"
          : "The third";
    },
  ],
  rolling: [
    async (s) => {
      if ((await raceWith(s, "Mass m1", 10)) < 0) return "More mass";
      return (await raceWith(s, "Radius R1", 0.1)) < 0 ? "A smaller radius" : "Neither";
    },
    async (s) =>
      ["The hoop", "It is a tie", "The sphere"][Math.sign(await raceWith(s, "Friction μ", 0)) + 1],
    measure("Friction μ", 0.4, "Centre"),
    search("Backspin ωR", [4, 5], atEnd(reads("Centre", 0))),
  ],
  gas: [
    async (s) => (await s.readAt([8], "Slower than"))[0],
    async (s) => {
      const [before] = await s.readAt([10], "Pressure");
      await s.press("Heat: kT × 2");
      return (await s.readAt([20], "Pressure"))[0] / before;
    },
    async (s) => {
      const [thin, dense] = await series(s, "Area filled φ", [0.1, 0.2], "Pressure", 10);
      return trend(2 * thin, dense, ["Less than double", "Double", "More than double"], 0.1);
    },
    measure("Gravity g", 2, "Mean height", 15),
  ],
  piston: [
    async (s) => (await s.runTo()) ?? s.read("Temperature"),
    async (s) =>
      trend(
        ...(await series(s, "Piston w", [0.5, 10], "Temperature")),
        ["Cooler", "The same", "Hotter"],
        0.1,
      ),
    measure("Piston w", 20, "Temperature"),
  ],
  mixing: [
    measure("Temperature kT2", 5, "Mean temperature kT1"),
    async (s) =>
      (await measure("Mass m2", 4, "Mean speed v2")(s)) / (await s.read("Mean speed v1")),
    measure("Reverse at t", 2, "Discs on their own"),
    async (s) =>
      (await measure("Reverse at t", 8, "Discs on their own")(s)) > 95 ? "Unmix" : "Fail to unmix",
  ],
  brownian: [
    measure("Mass M", 40, "Mean energy of a grain", 10),
    async (s) =>
      (await series(s, "Mass M", [10, 40], "Mean speed", 10)).reduce(
        (light, heavy) => heavy / light,
      ),
  ],
  galton: [
    async (s) =>
      closestTo(
        (await series(s, "Balls N", [300, 100], "Standard")).reduce((many, few) => few / many),
        { "A third": 1 / 3, "About the same": 1, "Three times": 3 },
      ),
    async (s) =>
      closestTo(
        (await series(s, "Rows of pegs", [3, 12], "Standard")).reduce((few, many) => many / few),
        { "No wider": 1, "About twice": 2, "Four times": 4 },
      ),
  ],
  chaos: [
    async (s) => {
      const [coarse, fine] = await series(s, "Gap d", [1e-6, 1e-9], "Time to reach");
      return fine > coarse && fine - coarse < 6 && "A few seconds";
    },
    async (s) => (await s.runTo()) ?? s.read("Bounces of the best"),
    async (s) =>
      trend(...(await series(s, "Height h", [1.5, 0.2], "Bounces of the best")), [
        "Fewer",
        "As many",
        "More",
      ]),
  ],
};
