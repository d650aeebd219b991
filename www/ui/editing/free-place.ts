// Finds where a dragged disc may land. The nearest free point is the wanted one, or lies on the
// edge of one obstacle's keep-out zone, or where two such edges cross; so those are all tried.
import type { BodyInput, Scene, Vector, VectorInput } from "../../api/types.ts";
import { cornersOf } from "../../drawing/shapes.ts";
import {
  along,
  cross,
  distance,
  dot,
  nearestOnSegment,
  perpendicular,
  subtract,
  unit,
} from "../../drawing/vector.ts";

/** Of the radius. A landed disc is this far from touching, so that rounding cannot overlap it. */
const CLEARANCE = 1e-7;
/** Obstacles whose edges are crossed with each other: at first, and at most. */
const NEAREST_COUNTS = [8, 32, 128];

/** The disc's centre must stay at least `reach` from the segment, which may be a point. */
interface Zone {
  from: VectorInput;
  to: VectorInput;
  reach: number;
}

type Line = { point: VectorInput; direction: VectorInput };
type Circle = { centre: VectorInput; radius: number };
type Edge = Line | Circle;

const X_AXIS: Line = { point: [0, 0], direction: [1, 0] };

function meets(body: BodyInput, other: BodyInput): boolean {
  if (body.fixed || other.fixed) return !(body.fixed && other.fixed);
  return !body.ghost && !other.ghost;
}

function zonesFor(scene: Scene, id: number, body: BodyInput): Zone[] {
  const zones: Zone[] = scene.bodies
    .filter((other, index) => index !== id && meets(body, other))
    .map(({ position, radius }) => ({ from: position, to: position, reach: radius + body.radius }));
  if (body.fixed) return zones;
  const corners = scene.box ? cornersOf(scene.box) : [];
  const sides = corners.map((from, index) => ({ from, to: corners[(index + 1) % 4] ?? from }));
  return [
    ...zones,
    ...[...sides, ...(scene.walls ?? [])].map((wall) => ({ ...wall, reach: body.radius })),
  ];
}

function gap(point: VectorInput, { from, to, reach }: Zone): number {
  return distance(point, nearestOnSegment(point, from, to)) - reach;
}

function allows(
  scene: Scene,
  body: BodyInput,
  zones: readonly Zone[],
  point: VectorInput,
): boolean {
  const { box } = scene;
  const isInside = (axis: 0 | 1): boolean =>
    !box || (point[axis] > box.min[axis] && point[axis] < box.max[axis]);
  if (!body.fixed && !(isInside(0) && isInside(1))) return false;
  return zones.every((zone) => gap(point, zone) >= -1e-12 * zone.reach);
}

function edgesOf({ from, to, reach }: Zone, clearance: number): Edge[] {
  const radius = reach + clearance;
  if (from === to) return [{ centre: from, radius }];
  const direction = unit(subtract(to, from));
  const sides = [radius, -radius].map((offset) => ({
    point: along(from, perpendicular(direction), offset),
    direction,
  }));
  return [...sides, { centre: from, radius }, { centre: to, radius }];
}

function nearestOn(edge: Edge, point: VectorInput): Vector {
  if ("radius" in edge) return along(edge.centre, unit(subtract(point, edge.centre)), edge.radius);
  return along(edge.point, edge.direction, dot(subtract(point, edge.point), edge.direction));
}

function chord(line: Line, { centre, radius }: Circle): Vector[] {
  const middle = nearestOn(line, centre);
  const half = Math.sqrt(radius ** 2 - distance(middle, centre) ** 2);
  return half >= 0
    ? [along(middle, line.direction, half), along(middle, line.direction, -half)]
    : [];
}

function crossings(a: Edge, b: Edge): Vector[] {
  if ("point" in a) {
    if ("radius" in b) return chord(a, b);
    const amount = cross(subtract(b.point, a.point), b.direction) / cross(a.direction, b.direction);
    return Number.isFinite(amount) ? [along(a.point, a.direction, amount)] : [];
  }
  if ("point" in b) return chord(b, a);
  const apart = distance(a.centre, b.centre);
  const direction = unit(subtract(b.centre, a.centre));
  const offset = (apart ** 2 + a.radius ** 2 - b.radius ** 2) / (2 * apart);
  return chord(
    { point: along(a.centre, direction, offset), direction: perpendicular(direction) },
    a,
  );
}

/** Whether body `id` overlaps nothing and is inside the box. */
export function isFree(scene: Scene, id: number): boolean {
  const body = scene.bodies[id] as BodyInput;
  return allows(scene, body, zonesFor(scene, id, body), body.position);
}

/** The free place nearest to where body `id` is, or undefined if there is no room. */
export function nearestFreePlace(
  scene: Scene,
  id: number,
  onXAxis = false,
): VectorInput | undefined {
  const body = scene.bodies[id] as BodyInput;
  const wanted = body.position;
  const zones = zonesFor(scene, id, body).sort((a, b) => gap(wanted, a) - gap(wanted, b));
  if (allows(scene, body, zones, wanted)) return wanted;
  let best: Vector | undefined;
  for (const count of NEAREST_COUNTS) {
    const edges = zones.slice(0, count).flatMap((zone) => edgesOf(zone, CLEARANCE * body.radius));
    const candidates = edges.flatMap((edge, index) =>
      onXAxis
        ? crossings(X_AXIS, edge)
        : [
            nearestOn(edge, wanted),
            ...edges.slice(0, index).flatMap((other) => crossings(edge, other)),
          ],
    );
    best = candidates
      .map((point) => ({ point, away: distance(point, wanted) }))
      .sort((a, b) => a.away - b.away)
      .find(({ point }) => allows(scene, body, zones, point))?.point;
    const firstLeftOut = zones[count];
    if (!firstLeftOut || (best && distance(best, wanted) <= gap(wanted, firstLeftOut))) break;
  }
  return best;
}
