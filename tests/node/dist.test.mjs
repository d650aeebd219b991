import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { packedWasm } from "../../build/wasm/packed.js";
import * as carom from "../../dist/carom.js";
import { TEXTBOOK } from "../worked-example.mjs";

for (const [file, limit] of [
  ["carom.js", 150_000],
  ["index.html", 275_000],
]) {
  test(`${file} is at most ${limit} bytes gzipped`, (t) => {
    const size = gzipSync(readFileSync(`dist/${file}`)).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= limit, `it is ${size}`);
  });
}

test("the module exports the documented names, and no others", () => {
  assert.deepEqual(Object.keys(carom), ["CaromError", "FRAME_STRIDE", "World", "collide", "init"]);
  const manual = readFileSync("docs/api.md", "utf8");
  for (const name of Object.getOwnPropertyNames(carom.World.prototype)) {
    if (name !== "constructor") assert.match(manual, new RegExp(`\`world\\.${name}\\b`));
  }
});

test("the engine asks for init first, and a second init leaves worlds alone", async () => {
  assert.throws(() => new carom.World(TEXTBOOK), /await init\(\)/);
  const starting = carom.init();
  assert.throws(() => carom.collide(...TEXTBOOK.bodies), /await init\(\)/);
  await Promise.all([starting, carom.init()]);
  const world = new carom.World(TEXTBOOK);
  await carom.init();
  assert.equal(world.count, 2);
});

test("nothing shipped loads a file, or names the machine that built it", () => {
  const scripts = ["carom.js", "carom-sim.js"].map((file) => readFileSync(`dist/${file}`, "utf8"));
  for (const script of scripts) assert.ok(!/import\.meta|\b(fetch|import|eval)\(/.test(script));
  const wasm = gunzipSync(Buffer.from(packedWasm, "base64")).toString("latin1");
  for (const folder of [`${homedir()}/.`, `${process.cwd()}/`]) assert.ok(!wasm.includes(folder));
});

test("build.sh refuses an unknown command or test part with its usage", () => {
  for (const args of [["biuld"], ["test", "everything"]]) {
    const { status, stderr } = spawnSync("./build.sh", args, { encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`'${args.at(-1)}'.*Usage`, "s"));
  }
});
