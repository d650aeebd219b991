// How a student finds from the screen which option of a multiple choice is right. None of this looks
// at the lessons' data.
//
// `set` types into a slider's box, `runTo` goes to a time (or with none, to the end), and `read`
// gives the last number in a row or a line of results.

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

/** Readings for several values of one slider. */
async function series(s, slider, values, result, time) {
  const readings = [];
  for (const value of values) readings.push(await measure(slider, value, result, time)(s));
  return readings;
}

async function raceWith(s, slider, value) {
  await s.set(slider, value);
  await s.runTo();
  return (await s.read("Hoop")) - (await s.read("Sphere"));
}

export const SOLUTIONS = {
  "sticking/3": async (s) =>
    trend(...(await series(s, "Offset b", [0.1, 0.9], "Speed of the centre")), [
      "Slower",
      "The same",
      "Faster",
    ]),
  "boat/1": async (s) => {
    const [walking, stopped] = await s.readAt([1, 3.5], "Boat 1: velocity");
    return walking < 0 && ["It drifts on", "It stops too", "It comes back"][Math.sign(stopped) + 1];
  },
  "boat/4": async (s) =>
    trend(...(await series(s, "Pace along the deck w", [0.5, 3], "The sailor is nearer")), [
      "Creeping",
      "Neither",
      "Running",
    ]),
  "airbag/1": async (s) =>
    trend(...(await series(s, "Push of the bag F", [15000, 7500], "Impulse of the bag")), [
      "Half",
      "The same",
      "Double",
    ]),
  "springs/1": async (s) =>
    trend(
      await measure("Mass m1", 4, "Greatest force on cart 1")(s),
      await s.read("Greatest force on cart 2"),
      ["The heavy one", "Neither", "The light one"],
    ),
  "springs/4": async (s) =>
    trend(...(await series(s, "Stiffness k", [10, 40], "Cart 2: velocity")), [
      "Slower",
      "Just as fast",
      "Faster",
    ]),
  "bullet/4": async (s) => {
    const speeds = await series(s, "Bullet afterwards v1", [60, 9, -50], "Block 2: velocity");
    return ["Steel", "Lead", "Rubber"][speeds.indexOf(Math.max(...speeds))];
  },
  "rocket/3": async (s) => {
    const [few, more, many] = await series(s, "Throws N", [2, 10, 50], "Speed of the rocket");
    if (many < 4) return "It stays under 4 m/s";
    return many - more < (more - few) / 2 ? "It levels off above 4 m/s" : "It grows without end";
  },
  "roundabout/4": async (s) =>
    trend(...(await s.readAt([1, 4], "Spin of the roundabout")), [
      "Slower",
      "Just as fast",
      "Faster",
    ]),
  "rod/1": async (s) => {
    await s.runTo();
    const kept = [];
    for (const name of ["Momentum", "Angular momentum about the pivot", "Kinetic energy"]) {
      const total = `Total ${name.toLowerCase()}`;
      if ((await s.read(`${total} just before`)) === (await s.read(`${total} after`)))
        kept.push(name);
    }
    return kept.join();
  },
  "two-spheres/2": async (s) => {
    const isChangedBy = async (slider, value) =>
      (await s.set(slider, value)) ??
      (await s.read("Disc 1: velocity after the impact (t)")) !==
        (await s.read("Disc 1: velocity just before the impact (t)"));
    if (await isChangedBy("Restitution ε", 0)) return "A lower ε";
    return (await isChangedBy("Mass m2", 10)) ? "A larger m2" : "Neither";
  },
  "billiards/3": async (s) => {
    const [heavier] = await series(s, "Mass m2", [3, 1], "Angle between");
    const duller = await measure("Restitution ε", 0.5, "Angle between")(s);
    return duller > 90 ? "Both" : heavier > 90 && "A larger m2";
  },
  "billiards/4": async (s) => {
    // The rack is struck at 0.245 s, and no ball has reached a cushion by 0.25 s.
    const [before, after, later] = await s.readAt([0.24, 0.25, 1], "Total momentum (x)");
    return Math.abs(after - before) > 0.02
      ? "Both"
      : Math.abs(later - after) > 0.5 && "Cushions and pockets";
  },
  "fixed-circle/3": async (s) =>
    trend(
      ...(await series(s, "Gravity g", [9.81, 1.62], "Its flight began")),
      ["Lower down", "At the same place", "Higher up"],
      0.005,
    ),
  "superball/3": async (s) => {
    await s.set("Grip β", 1);
    await s.runTo();
    return (await s.read("Disc 1: velocity after the impact")) < 0
      ? "The first"
      : (await s.read("Disc 1: velocity after impact 2")) < 0
        ? "The second"
        : "The third";
  },
  "rolling/1": async (s) => {
    if ((await raceWith(s, "Mass m1", 10)) < 0) return "More mass";
    return (await raceWith(s, "Radius R1", 0.1)) < 0 ? "A smaller radius" : "Neither";
  },
  "rolling/2": async (s) =>
    ["The hoop", "It is a tie", "The sphere"][Math.sign(await raceWith(s, "Friction μ", 0)) + 1],
  "gas/3": async (s) => {
    const [thin, dense] = await series(s, "Area filled φ", [0.1, 0.2], "Pressure", 10);
    return trend(2 * thin, dense, ["Less than double", "Double", "More than double"], 0.1);
  },
  "piston/2": async (s) =>
    trend(
      ...(await series(s, "Piston w", [0.5, 10], "Temperature")),
      ["Cooler", "The same", "Hotter"],
      0.1,
    ),
  "mixing/4": async (s) =>
    (await measure("Reverse at t", 8, "Discs on their own")(s)) > 95 ? "Unmix" : "Fail to unmix",
  "galton/1": async (s) =>
    closestTo(
      (await series(s, "Balls N", [300, 100], "Standard")).reduce((many, few) => few / many),
      { "A third": 1 / 3, "About the same": 1, "Three times": 3 },
    ),
  "galton/2": async (s) =>
    closestTo(
      (await series(s, "Rows of pegs", [3, 12], "Standard")).reduce((few, many) => many / few),
      { "No wider": 1, "About twice": 2, "Four times": 4 },
    ),
  "chaos/1": async (s) => {
    const [coarse, fine] = await series(s, "Gap d", [1e-6, 1e-9], "Time to reach");
    return fine > coarse && fine - coarse < 6 && "A few seconds";
  },
  "chaos/3": async (s) =>
    trend(...(await series(s, "Height h", [1.5, 0.2], "Bounces of the best")), [
      "Fewer",
      "As many",
      "More",
    ]),
};
