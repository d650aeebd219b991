// The examples in the manual are run as they stand.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { init, World } from "../../dist/carom.js";
import { readSetup } from "../../www/model/format/schema.ts";

function blocks(page, language) {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
  const found = [...readFileSync(page, "utf8").matchAll(fenced)].map(([, code]) => code);
  assert.ok(found.length > 0);
  return found;
}

test("each example of the API prints what its comment says", () => {
  for (const input of ["README.md", "docs/api.md"].flatMap((page) => blocks(page, "js"))) {
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input,
      encoding: "utf8",
    });
    assert.equal(stripVTControlCharacters(printed), input.split("// ").at(-1));
  }
});

test("each example of the scene format loads", async () => {
  await init();
  for (const text of blocks("docs/scene-format.md", "json")) {
    assert.ok(new World(readSetup(JSON.parse(text)).scene).count >= 2);
  }
});
