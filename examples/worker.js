// The other half of worker.html. With a bundler, import from "carom".
import { init, World } from "../dist/carom.js";

/** @param {MessageEvent<{ scene: import("../dist/carom.js").Scene, seconds: number }>} event */
self.onmessage = async ({ data: { scene, seconds } }) => {
  // Inside the handler, because a message that arrives during a top-level await is lost.
  await init();
  const world = new World(scene);
  world.advance(seconds);
  self.postMessage(world.totals());
  world.free();
};
