import { inSlices } from "../../base/tasks/scheduler.ts";
import type { Scene } from "../../engine/types.ts";
import { type World, worldInSteps } from "../../engine/world.ts";

/** Time for the browser to show that something is being built. */
const PAINT_MS = 40;

/** A large world, built in slices. `goOn` hears the share that is done, and may give it up. */
export function buildWorld(
  scene: Scene,
  goOn: (share: number) => boolean,
): Promise<World | undefined> {
  return inSlices(worldInSteps(scene), (share = 0) => goOn(share), PAINT_MS);
}
