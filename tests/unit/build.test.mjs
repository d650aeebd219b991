import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/init.ts";
import { World } from "../../www/engine/world.ts";
import { buildWorld } from "../../www/model/run/build.ts";

await init();

const gas = (count) => ({
  box: { min: [0, 0], max: [100, 100] },
  bodies: [{ position: [50, 50], radius: 5 }],
  fills: [{ count, radius: 0.1, temperature: 1 }],
});

/** A clock that races makes each step a slice of its own. */
function raceClock(t) {
  let now = 0;
  t.mock.method(performance, "now", () => (now += 200));
}

test("a world that is built in slices shows its progress, and is the same to the bit", async (t) => {
  raceClock(t);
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

test("a build can be given up, and a refusal names its field", async (t) => {
  raceClock(t);
  assert.equal(await buildWorld(gas(20_000), (share) => share < 0.5), undefined);
  await assert.rejects(
    buildWorld(gas(900_000), () => true),
    { path: ["fills", 0, "count"] },
  );
});

const row = (count) =>
  Array.from({ length: count }, (_, x) => ({
    position: [x, 0],
    velocity: [0, x / 7],
    radius: 0.4,
  }));

test("listed bodies are read in slices too, and give the same world", async (t) => {
  raceClock(t);
  const scene = { ...gas(50), box: { min: [-1, -1], max: [99, 9] }, bodies: row(90) };
  const shares = [];
  const built = await buildWorld(scene, (share) => shares.push(share));
  assert.ok(new Set(shares).size > 90, `${shares}`);
  assert.deepEqual(
    shares,
    [...shares].sort((a, b) => a - b),
  );
  assert.deepEqual(built.toScene(), new World(scene).toScene());
});

test("a list that is read in slices is refused in the same words", async () => {
  const [body] = row(1);
  const faults = [7, null, { radius: 1 }, { ...body, mas: 1 }, { ...body, mass: Number.NaN }, body];
  for (const bodies of [undefined, "none", ...faults.map((fault) => [...row(3), fault])]) {
    const refusal = await buildWorld({ bodies }, () => true).catch((error) => error);
    const { code, message, path, values } = refusal;
    assert.throws(() => new World({ bodies }), { code, message, path, values });
  }
});
