// Finds where a function is zero, when all that can be done is to try values. It may have gaps and jumps.

/** Undefined where the function has no value. */
export type Trial = (x: number) => number | undefined;

/** With the number of times that an interval is narrowed. */
type Search = Trial & { halvings: number };

interface Point {
  x: number;
  y: number | undefined;
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** So many samples in a row at zero are a whole range of answers. */
const FLAT_RUN = 4;

/** The last point, going from `inside` to `outside`, for which `holds` does. */
function* edge(
  f: Search,
  inside: Point,
  outside: Point,
  holds: (y: number | undefined) => boolean,
): Generator<void, Point> {
  let [good, bad] = [inside, outside.x];
  for (let step = 0; step < f.halvings; step++) {
    const x = (good.x + bad) / 2;
    const y = f(x);
    if (holds(y)) good = { x, y };
    else bad = x;
    yield;
  }
  return good;
}

/** The point between two others where `sign` times the function is least. */
function* dip(f: Search, from: number, to: number, sign: number): Generator<void, Point> {
  let [low, high] = [from, to];
  const height = (x: number): number => sign * (f(x) ?? sign * Infinity);
  for (let step = 0; step < f.halvings; step++) {
    const [left, right] = [high - GOLDEN * (high - low), low + GOLDEN * (high - low)];
    if (height(left) < height(right)) high = right;
    else low = left;
    yield;
  }
  return { x: low, y: f(low) };
}

/** The samples, and between them the edges of gaps and the bottoms of dips, where roots may hide. */
function* survey(
  f: Search,
  samples: readonly number[],
  tolerance: number,
): Generator<void, Point[]> {
  const points: Point[] = [];
  for (const x of samples) {
    points.push({ x, y: f(x) });
    yield;
  }
  const added: Point[] = [];
  for (const [index, point] of points.entries()) {
    const { y } = point;
    if (y === undefined) continue;
    const neighbours = [points[index - 1], points[index + 1]];
    for (const next of neighbours)
      if (next && next.y === undefined)
        added.push(yield* edge(f, point, next, (value) => value !== undefined));
    const [before, after] = neighbours;
    const isDip = neighbours.every((next) => Math.sign(y) * ((next?.y ?? 0) - y) > tolerance);
    if (before && after && isDip) added.push(yield* dip(f, before.x, after.x, Math.sign(y)));
  }
  return [...points, ...added].sort((a, b) => a.x - b.x);
}

/**
 * Yields after each try, so that a caller can spread the work out. Returns the roots in order, or
 * `"any"` if a whole range is zero. Two roots between one pair of samples can be missed, unless the
 * samples show the dip between them.
 */
export function* findRoots(
  trial: Trial,
  samples: readonly number[],
  tolerance: number,
  halvings = 60,
): Generator<void, number[] | "any"> {
  const f = Object.assign((x: number) => trial(x), { halvings });
  const isZero = (point: Point | undefined): boolean => Math.abs(point?.y ?? Infinity) <= tolerance;
  const points = yield* survey(f, samples, tolerance);
  const roots: number[] = [];
  let run = 0;
  for (const [index, point] of points.entries()) {
    const next = points[index + 1];
    run = isZero(point) ? run + 1 : 0;
    if (run >= FLAT_RUN) return "any";
    if (run === 1) roots.push(point.x);
    if (!next || run > 0 || isZero(next) || (point.y ?? 0) * (next.y ?? 0) >= 0) continue;
    const crossing = yield* edge(f, point, next, (y) => (y ?? 0) * (point.y ?? 0) > 0);
    // A jump changes sign too.
    if (isZero(crossing)) roots.push(crossing.x);
  }
  return roots;
}
