import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as carom from "../../dist/carom.js";
import { TEXTBOOK } from "../worked-example.mjs";

for (const [file, limit] of [
  ["carom.js", 300_000],
  ["index.html", 800_000],
]) {
  test(`${file} is at most ${limit} bytes gzipped`, (t) => {
    const size = gzipSync(readFileSync(`dist/${file}`)).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= limit, `it is ${size}`);
  });
}

test("the module exports the documented names, and no others", () => {
  assert.deepEqual(Object.keys(carom), [
    "CaromError",
    "FRAME_STRIDE",
    "POSE_STRIDE",
    "World",
    "collide",
    "init",
    "unfoldImpact",
  ]);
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
  const wasm = readFileSync("build/wasm/optimised.wasm", "latin1");
  for (const text of [wasm, ...scripts, readFileSync("dist/NOTICES.txt", "utf8")]) {
    for (const folder of [`${homedir()}/.`, `${process.cwd()}/`]) assert.ok(!text.includes(folder));
  }
});

test("each file that is copied alone has the notices of all that it holds", () => {
  const flat = (text) => text.replace(/\s+/g, " ").replace(/[“”]/g, '"');
  const crates = ["glam", "libm", "serde_json", "wasm-bindgen", "Rust's standard library"];
  const bundled = readFileSync("build/bundled-files.txt", "utf8");
  const libraries = new Set(bundled.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/g));
  assert.ok(libraries.has("lit-html"));
  for (const file of ["NOTICES.txt", "carom.js", "carom-sim.js", "index.html"]) {
    const text = flat(readFileSync(`dist/${file}`, "utf8"));
    const named = text
      .match(/(?<= == )[\w@/'., -]+(?= == )/g)
      .flatMap((names) => names.split(", "));
    for (const crate of crates) assert.ok(named.includes(crate), `${file} lacks ${crate}`);
    for (const words of ["Rich Felker", "The Carom contributors", "Permission is hereby granted"]) {
      assert.ok(text.includes(words), `${file} lacks "${words}"`);
    }
    assert.ok(!named.includes("wasm-bindgen-test") && !named.includes("syn"));
    for (const library of libraries) {
      const isHeld = file !== "carom.js" || library === "fflate";
      assert.equal(named.includes(library), isHeld, `${library} in ${file}`);
      if (!isHeld) continue;
      const folder = join("node_modules", library);
      const name = readdirSync(folder).find((name) => name.startsWith("LICENSE"));
      const licence = readFileSync(join(folder, name), "utf8");
      for (const line of licence.split("\n").filter((line) => !line.includes("MIT License"))) {
        assert.ok(text.includes(flat(line).trim()), `${file} lacks ${library}'s "${line}"`);
      }
    }
  }
});

test("build.sh refuses a Rust older than the one that the README names", (t) => {
  const [least] = readFileSync("Cargo.toml", "utf8").match(/(?<=^rust-version = ")[\d.]+/m);
  assert.ok(readFileSync("README.md", "utf8").includes(`Rust ${least} or later`));
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  const checkWith = (version) => {
    writeFileSync(join(folder, "rustc"), `#!/bin/sh\necho rustc ${version}`, { mode: 0o755 });
    const command = "source scripts/toolchain.sh && check_rust_version";
    return spawnSync("bash", ["-c", command], { env, encoding: "utf8" });
  };
  const { status, stderr } = checkWith("1.9.0");
  assert.equal(status, 1);
  assert.ok(stderr.includes(`Rust is 1.9.0; install version ${least} or later`), stderr);
  for (const version of [`${least}.0`, "1.200.0-nightly"])
    assert.equal(checkWith(version).status, 0);
});

test("build.sh refuses an unknown command or test part with its usage", () => {
  for (const args of [["biuld"], ["test", "everything"]]) {
    const { status, stderr } = spawnSync("./build.sh", args, { encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`'${args.at(-1)}'.*Usage`, "s"));
  }
});
