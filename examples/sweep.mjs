// A head-on impact at each restitution. Build first, then: node examples/sweep.mjs
import { init, World } from "carom";

await init();

console.log("restitution\tv1 (m/s)\tv2 (m/s)\tlost (J)");
for (const restitution of [0, 0.25, 0.5, 0.75, 1]) {
  const world = new World({
    restitution,
    bodies: [
      { position: [0, 0], velocity: [5, 0], radius: 0.5, mass: 2 },
      { position: [3, 0], radius: 0.5, mass: 3 },
    ],
  });
  world.advance(1);
  const speeds = world.bodies().map((body) => body.velocity[0]);
  const row = [restitution, ...speeds, world.totals().dissipated];
  console.log(row.map((value) => value.toFixed(4)).join("\t"));
  world.free();
}
