import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { patcher, replacing } from "../../scripts/patches.ts";

async function patched(file, ...changes) {
  const { plugin, checkAllApplied } = patcher([{ file, rewrite: replacing(...changes) }]);
  const options = { write: false, logLevel: "silent", plugins: [plugin] };
  const { outputFiles } = await build({ entryPoints: ["tests/unit/close.mjs"], ...options });
  checkAllApplied();
  return outputFiles[0].text;
}

test("a patch applies, or else the build fails and says what it did not find", async () => {
  const rename = ["assertClose", "assertNear"];
  assert.match(await patched(/close\.mjs$/, rename), /function assertNear/);
  await assert.rejects(patched(/close\.mjs$/, rename, ["absent", ""]), /has no absent to patch/);
  await assert.rejects(patched(/renamed\.mjs$/, rename), /no bundled file matches \/renamed/);
});
