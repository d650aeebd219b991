import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/api/init.ts";
import { World } from "../../www/api/world.ts";
import { buildWorld } from "../../www/run/build.ts";

await init();

const gas = (count) => ({
  box: { min: [0, 0], max: [100, 100] },
  bodies: [{ position: [50, 50], radius: 5 }],
  fills: [{ count, radius: 0.1, temperature: 1 }],
});

test("a world that is built in slices shows its progress, and is the same to the bit", async () => {
  const shares = [];
  const built = await buildWorld(gas(20_000), (share) => shares.push(share));
  assert.ok(shares.length > 5 && shares.at(-1) > 0.9, `${shares}`);
  assert.deepEqual(
    shares,
    [...shares].sort((a, b) => a - b),
  );
  const plain = new World(gas(20_000));
  for (const world of [built, plain]) world.advance(0.2);
  assert.deepEqual(built.frame(), plain.frame());
});

test("a build can be given up, and a refusal names its field", async () => {
  assert.equal(await buildWorld(gas(20_000), (share) => share < 0.5), undefined);
  await assert.rejects(
    buildWorld(gas(900_000), () => true),
    { path: ["fills", 0, "count"] },
  );
});
