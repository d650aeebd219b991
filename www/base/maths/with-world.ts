import type { Scene } from "../../engine/types.ts";
import { World } from "../../engine/world.ts";

/** Puts one question to a world that exists only for that. */
export function withWorld<Answer>(scene: Scene, ask: (world: World) => Answer): Answer {
  const world = new World(scene);
  try {
    return ask(world);
  } finally {
    world.free();
  }
}
