// Discs drawn as the things that they stand for. Each is as wide as its disc, so it touches what that does.

import { along, degrees, fromPolar, perpendicular, scale, unit } from "../base/maths/vector.ts";
import type { Vector, VectorInput } from "../engine/types.ts";
import type { Look } from "../model/format/names.ts";
import type { FigureSketch, FigureState } from "./figure-state.ts";

/**
 * In radii from the centre, facing right, with y up. An `outline` lists x and y in turn, and a
 * `circle` is x, y and radius. A part with no `tone` has the body's own colour.
 */
type Part = ({ outline: number[] } | { circle: [number, number, number] }) & {
  tone?: "light" | "dark" | "tyre";
};

const wheels = (x: number, radius: number): Part[] =>
  [-x, x].flatMap((place): Part[] => [
    { circle: [place, radius - 1, radius], tone: "tyre" },
    { circle: [place, radius - 1, 0.4 * radius] },
  ]);

// biome-ignore format: a line for each part
const PARTS: Record<Exclude<Look, "disc">, readonly Part[]> = {
  block: [
    { outline: [-1, -1, 1, -1, 1, 1, -1, 1] },
    { outline: [-1, -1, -0.86, -0.86, -0.86, 0.86, 0.86, 0.86, 1, 1, -1, 1], tone: "light" },
    { outline: [-1, -1, -0.86, -0.86, 0.86, -0.86, 0.86, 0.86, 1, 1, 1, -1], tone: "dark" },
  ],
  cart: [
    { outline: [-1, -0.68, 1, -0.68, 1, 0.6, -1, 0.6] },
    { outline: [-1, 0.48, 1, 0.48, 1, 0.6, -1, 0.6], tone: "light" },
    ...wheels(0.64, 0.22),
  ],
  car: [
    { outline: [-1, -0.76, 1, -0.76, 1, -0.32, 0.9, -0.2, 0.52, -0.12, 0.22, 0.3, -0.52, 0.3, -0.78, -0.12, -1, -0.18] },
    { outline: [-0.1, -0.12, 0.38, -0.12, 0.16, 0.2, -0.1, 0.2], tone: "light" },
    { outline: [-0.64, -0.12, -0.19, -0.12, -0.19, 0.2, -0.46, 0.2], tone: "light" },
    ...wheels(0.56, 0.26),
  ],
  bullet: [
    { outline: [-1, -0.45, 0.1, -0.45, 0.55, -0.33, 0.85, -0.16, 1, 0, 0.85, 0.16, 0.55, 0.33, 0.1, 0.45, -1, 0.45] },
    { outline: [-0.75, -0.45, -0.55, -0.45, -0.55, 0.45, -0.75, 0.45], tone: "dark" },
  ],
  boat: [
    { outline: [-0.12, -0.5, -0.04, -0.5, -0.04, 1, -0.12, 1], tone: "tyre" },
    { outline: [0.02, -0.32, 0.78, -0.32, 0.02, 0.9] },
    { outline: [-0.18, -0.32, -0.8, -0.32, -0.18, 0.95] },
    { outline: [-0.18, -0.32, -0.8, -0.32, -0.18, 0.95], tone: "light" },
    { outline: [-1, -0.48, 1, -0.44, 0.58, -1, -0.78, -1] },
  ],
  person: [
    { outline: [-0.45, -1, -0.2, -1, 0, -0.4, 0.2, -1, 0.45, -1, 0.24, -0.2, 0.24, 0.22, 0.96, 0, 1, 0.16, 0.24, 0.48, -0.24, 0.48, -1, 0.16, -0.96, 0, -0.24, 0.22, -0.24, -0.2] },
    { circle: [0, 0.75, 0.25] },
  ],
};

// biome-ignore format: a line for each part
const CAR_FROM_ABOVE: readonly Part[] = [
  ...[-0.56, 0.56].map((x): Part => ({ outline: [x - 0.2, -0.53, x + 0.2, -0.53, x + 0.2, 0.53, x - 0.2, 0.53], tone: "tyre" })),
  { outline: [-0.9, -0.48, 0.75, -0.48, 0.95, -0.36, 1, 0, 0.95, 0.36, 0.75, 0.48, -0.9, 0.48, -1, 0.3, -1, -0.3] },
  { outline: [0.18, -0.32, 0.45, -0.4, 0.52, 0, 0.45, 0.4, 0.18, 0.32], tone: "light" },
  { outline: [-0.52, -0.32, -0.72, -0.38, -0.72, 0.38, -0.52, 0.32], tone: "light" },
];

/** In radii: how far a bullet that has stuck is drawn into its target. */
const LODGED = 1.5;

/** With no track, wall or box to stand on, the figure is a map. */
const isFromAbove = ({ look, walls, box }: FigureState): boolean =>
  look !== "track" && walls.length === 0 && !box;

/** In radii from its centre, on the screen: where a push that goes this `way` meets its bulk. */
export function pointOfPush(state: FigureState, body: number, way: VectorInput): Vector {
  const look = state.lookOf(body);
  // Beside the hull, it would seem to be the water or the shore that pushes.
  if (look === "boat") return [0, 0.6];
  const drop = look === "car" && !isFromAbove(state) ? 0.45 * Math.abs(way[0]) : 0;
  return along([0, drop], way, -1);
}

/** Whether it has room for its name. */
export const isRoomy = (look: Look): boolean =>
  look === "disc" || look === "block" || look === "cart";

/** Its own forwards and upwards, in the lab. */
function axesOf({ state }: FigureSketch, body: number): [VectorInput, VectorInput] {
  const heading = state.headingOf(body);
  if (state.lookOf(body) === "bullet") return [unit(heading), perpendicular(unit(heading))];
  if (state.lookOf(body) === "car" && isFromAbove(state)) {
    const turned = ((state.turning.bodies[body]?.angle ?? 0) * 180) / Math.PI;
    const forwards = fromPolar(1, degrees(heading) + turned);
    return [forwards, perpendicular(forwards)];
  }
  const up = scale(state.footingOf(body) ?? [0, -1], -1);
  const isMirrored = heading[0] < 0 && state.lookOf(body) !== "block";
  return [scale(perpendicular(up), isMirrored ? 1 : -1), up];
}

export function drawLook(
  sketch: FigureSketch,
  body: number,
  look: Exclude<Look, "disc">,
  fill: string,
): void {
  const { palette, state } = sketch;
  const [centre, radius] = [sketch.centreOf(body), Math.max(sketch.radiusOf(body), 2)];
  const [forwards, up] = axesOf(sketch, body);
  const isJoined = state.turning.groups.some((group) => group.includes(body));
  const ahead = isJoined && look === "bullet" ? LODGED : 0;
  const place = (x = 0, y = 0): Vector => {
    const [right, above] = along(scale(forwards, x + ahead), up, y);
    return along(centre, [right, -above], radius);
  };
  const paints = {
    own: { fill, ...(isJoined && { stroke: palette.ink, width: 2 }) },
    light: { fill: "#ffffff", opacity: 0.45 },
    dark: { fill: "#000000", opacity: 0.22 },
    tyre: { fill: palette.ink },
  };
  for (const part of look === "car" && isFromAbove(state) ? CAR_FROM_ABOVE : PARTS[look]) {
    const paint = paints[part.tone ?? "own"];
    if ("circle" in part)
      sketch.circle(place(part.circle[0], part.circle[1]), part.circle[2] * radius, paint);
    else
      sketch.polygon(
        part.outline.flatMap((x, at) => (at % 2 ? [] : [place(x, part.outline[at + 1])])),
        paint,
      );
  }
}
