import { total } from "./lists.ts";

/** By least squares. Undefined unless x varies. Its `quality` is R². */
export function fitLine(points: readonly (readonly [number, number])[]) {
  const mean = (term: (point: readonly [number, number]) => number): number =>
    total(points.map(term)) / points.length;
  const [meanX, meanY] = [mean(([x]) => x), mean(([, y]) => y)];
  const [xx, yy] = [mean(([x]) => (x - meanX) ** 2), mean(([, y]) => (y - meanY) ** 2)];
  const xy = mean(([x, y]) => (x - meanX) * (y - meanY));
  const varies = (variance: number, middle: number): boolean => variance > (1e-12 * middle) ** 2;
  if (!varies(xx, meanX)) return undefined;
  if (!varies(yy, meanY)) return { slope: 0, intercept: meanY, quality: 1 };
  return { slope: xy / xx, intercept: meanY - (xy / xx) * meanX, quality: (xy * xy) / (xx * yy) };
}
