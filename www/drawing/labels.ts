import { contains } from "../base/maths/rectangle.ts";
import { clamp } from "../base/maths/rounding.ts";
import { add, degrees, distance, fromPolar, subtract } from "../base/maths/vector.ts";
import type { Rectangle, Vector, VectorInput } from "../engine/types.ts";
import { type TextShape, textWidth } from "./shapes.ts";

export interface Label extends Omit<TextShape, "at" | "align"> {
  anchor: VectorInput;
  /** The side of the anchor where it would best be. Default: right on the anchor. */
  side?: VectorInput;
}

export interface Obstacles {
  segments: [VectorInput, VectorInput][];
  outlines: { centre: VectorInput; radius: number }[];
}

const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
const GAPS = [4, 12, 24, 38];
const COST = { outside: 400, label: 300, segment: 100, outline: 25, degree: 0.08, pixel: 0.9 };

export function boxesOverlap(a: Rectangle, b: Rectangle): boolean {
  return ([0, 1] as const).every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);
}

export function segmentCrosses(box: Rectangle, from: VectorInput, to: VectorInput): boolean {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1] as const) {
    const span = to[axis] - from[axis] || Number.MIN_VALUE;
    const [low, high] = [(box.min[axis] - from[axis]) / span, (box.max[axis] - from[axis]) / span];
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter <= leave;
}

function outlineCrosses({ min, max }: Rectangle, centre: VectorInput, radius: number): boolean {
  const [x, y] = centre;
  const nearest = distance(centre, [clamp(x, min[0], max[0]), clamp(y, min[1], max[1])]);
  const farthest = Math.hypot(Math.max(x - min[0], max[0] - x), Math.max(y - min[1], max[1] - y));
  return nearest <= radius && radius <= farthest;
}

/** Puts each label, in order, at the nearest place where it covers no line and no other label. */
export function placeLabels(
  labels: readonly Label[],
  obstacles: Obstacles,
  plot: Rectangle,
): TextShape[] {
  const taken: Rectangle[] = [];
  const crowding = (box: Rectangle): number =>
    (contains(plot, box.min) && contains(plot, box.max) ? 0 : COST.outside) +
    COST.label * taken.filter((other) => boxesOverlap(box, other)).length +
    COST.segment * obstacles.segments.filter((ends) => segmentCrosses(box, ...ends)).length +
    COST.outline *
      obstacles.outlines.filter(({ centre, radius }) => outlineCrosses(box, centre, radius)).length;

  return labels.map(({ anchor, side, ...text }) => {
    const half: Vector = [textWidth(text) / 2 + 2, text.size / 2 + 1];
    const boxAt = (at: VectorInput): Rectangle => ({ min: subtract(at, half), max: add(at, half) });
    let best = { at: anchor, cost: side ? Infinity : crowding(boxAt(anchor)) };
    for (const gap of GAPS) {
      for (const turn of TURNS) {
        const detour = COST.degree * Math.abs(turn) + COST.pixel * gap;
        if (detour >= best.cost) continue;
        const [x, y] = fromPolar(1, degrees(side ?? [-1, -1]) + turn);
        const toEdge = Math.min(half[0] / Math.abs(x), half[1] / Math.abs(y));
        const at = add(anchor, [x * (toEdge + gap), y * (toEdge + gap)]);
        const cost = detour + crowding(boxAt(at));
        if (cost < best.cost) best = { at, cost };
      }
    }
    taken.push(boxAt(best.at));
    return { ...text, at: best.at, align: "middle" };
  });
}
