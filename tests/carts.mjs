// Made-up experiments with two carts, from the closed form of a collision on a line.
import { atOnce } from "../www/base/tasks/scheduler.ts";
import { analyse } from "../www/model/data/analysis.ts";
import { readData } from "../www/model/data/read-data.ts";
import { resultsOf } from "../www/model/data/results.ts";
import { massKey } from "../www/model/data/tracks.ts";

export const normalFrom = (random) =>
  Math.sqrt(-2 * Math.log(random.between(1, 0))) * Math.cos(random.between(0, 2 * Math.PI));

/** `slowing` is a deceleration, `contact` how long the impact lasts, and `launch` when the carts set off. */
export function carts({
  masses = [0.3, 0.7],
  before = [0.7, -0.15],
  restitution = 0.6,
  time = 0.93,
  slowing = 0,
  contact = 0,
  launch = -Infinity,
} = {}) {
  const [[m1, m2], [u1, u2]] = [masses, before];
  const centre = (m1 * u1 + m2 * u2) / (m1 + m2);
  const after = before.map((u) => centre - restitution * (u - centre));
  const place = (cart, at) => {
    const since = Math.max(at, launch) - time;
    const speed = (since < 0 ? before : after)[cart];
    const moving = since > 0 && slowing ? Math.min(since, Math.abs(speed) / slowing) : since;
    const inContact = Math.max(0, contact / 2 - Math.abs(since));
    const rounding = inContact && ((after[cart] - before[cart]) * inContact ** 2) / (2 * contact);
    return (
      0.8 + 0.16 * cart + speed * moving - (Math.sign(speed) * slowing * moving ** 2) / 2 + rounding
    );
  };
  return { masses, before, after, restitution, time, place };
}

/** Rows of t, x1 and x2. */
export function rowsOf({ place }, random, { rate = 30, seconds = 2, scatter = 0.0005 } = {}) {
  return Array.from({ length: Math.round(rate * seconds) }, (_, row) => [
    row / rate,
    ...[0, 1].map((cart) => place(cart, row / rate) + scatter * normalFrom(random)),
  ]);
}

export const csvOf = (rows, heading = "t (s),x1 (m),x2 (m)", digits = 6) =>
  [
    heading,
    ...rows.map((row) => row.map((value, at) => value?.toFixed(at ? digits : 6)).join()),
  ].join("\n");

/** What a text gives, with these choices made. */
export function study(text, { masses = [], ...choices } = {}) {
  const read = { ...atOnce(readData([text].flat())), ...choices };
  const keys = atOnce(analyse(read)).tracks.map((track) => massKey(read, track));
  const data = { ...read, masses: Object.fromEntries(masses.map((mass, at) => [keys[at], mass])) };
  const analysis = atOnce(analyse(data));
  const results = resultsOf(analysis, data);
  return { data, ...analysis, results, ...results };
}
