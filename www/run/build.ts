import type { Scene } from "../api/types.ts";
import { type World, worldInSteps } from "../api/world.ts";
import { breathe, WORK_MS } from "./slices.ts";

/** Time for the browser to show that something is being built. */
const PAINT_MS = 40;

/** A large world, built in slices. `goOn` hears the share that is done, and may give it up. */
export async function buildWorld(
  scene: Scene,
  goOn: (share: number) => boolean,
): Promise<World | undefined> {
  await breathe(PAINT_MS);
  const steps = worldInSteps(scene);
  let [share, deadline] = [0, performance.now() + WORK_MS];
  while (goOn(share)) {
    const step = steps.next();
    if (step.done) return step.value;
    share = step.value;
    if (performance.now() < deadline) continue;
    await breathe();
    deadline = performance.now() + WORK_MS;
  }
  steps.return(undefined as never);
  return undefined;
}
