import type { Scene } from "../../../dist/carom.js";
import { STEP } from "../adapter.ts";
import { World } from "../engines/carom.ts";
import type { Player } from "./games.ts";

export function caromPlayer(scene: Scene): Player {
  const world = new World(scene);
  return {
    step: () => world.advance(STEP),
    read: () => world.bodies(),
    add: (body) => world.add(body, { overlaps: "part" }),
    remove: (id) => world.remove(id),
    steer: (id, velocity) => world.update(id, { velocity }),
    steerWall: (id, velocity) => world.updateWall(id, { velocity }),
    free: () => world.free(),
  };
}
