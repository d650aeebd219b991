// Where things may stand. Only the engine knows, so these ask it.

import { withWorld } from "../../base/maths/with-world.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { CaromError, type ErrorCode } from "../../engine/errors.ts";
import type { BodyInput, Scene, VectorInput } from "../../engine/types.ts";
import { LINKS } from "./targets.ts";

/** The engine's refusals that a later edit may cure, since they come from two values together. */
const CLASHES: readonly ErrorCode[] = [
  "overlaps-body",
  "overlaps-wall",
  "outside-box",
  "empty-rectangle",
  "wall-too-short",
  "string-too-short",
  "incompatible",
];

const PAGE_CLASHES: readonly string[] = [
  "edit.needsSpeed",
  "edit.offRamp",
  "edit.lowRamp",
  "edit.outOfOrder",
];

export function isClash(error: unknown): boolean {
  if (error instanceof Refusal) return PAGE_CLASHES.includes(error.key);
  return error instanceof CaromError && CLASHES.includes(error.code);
}

/**
 * Fills make room for whatever is listed, and what ties bodies together takes none. A pair that
 * passes through may overlap.
 */
const solidsOf = (scene: Scene): Scene => ({
  ...scene,
  ...Object.fromEntries(LINKS.map((list) => [list, []])),
  fills: [],
  pairs: (scene.pairs ?? []).filter(
    ({ between, restitution = 0 }) => restitution < 0 && between.every((id) => scene.bodies[id]),
  ),
  joined: [],
});

export function hasRoom(scene: Scene): boolean {
  try {
    return withWorld(solidsOf(scene), () => true);
  } catch (error) {
    if (isClash(error)) return false;
    throw error;
  }
}

/** The body at the nearest place that is free in the scene, where it may replace body `ignore`. */
export function settled(
  scene: Scene,
  body: BodyInput,
  { ignore, isOnLine }: { ignore?: number; isOnLine?: boolean },
): BodyInput {
  const along: VectorInput | undefined = isOnLine ? [1, 0] : undefined;
  const position = withWorld(solidsOf(scene), (world) => world.freePlace(body, { ignore, along }));
  if (!position) throw new Refusal("edit.noRoom");
  return { ...body, position };
}
