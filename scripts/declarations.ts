// Joins the declarations of the public modules into files that import nothing private.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const EMITTED = "build/types/www";
const LINK_TO_MODULE = /^(import|export type \*) .*\n/gm;

function joinDeclarations(modules: readonly string[]): string {
  const texts = modules.map((name) => readFileSync(`${EMITTED}/${name}.d.ts`, "utf8"));
  return texts.join("").replace(LINK_TO_MODULE, "");
}

export function writeDeclarations(): void {
  execFileSync("tsc", ["-p", "scripts/tsconfig.declarations.json"], { stdio: "inherit" });
  const engine = joinDeclarations([
    "engine/generated/types",
    "engine/types",
    "engine/errors",
    "engine/init",
    "engine/world",
    "engine/collide",
    "engine/unfold",
  ]);
  writeFileSync("dist/carom.d.ts", engine);

  // A classic script exports no values, so the lists of names serve only to define types.
  const element = joinDeclarations([
    "base/text/languages",
    "model/format/names",
    "model/format/worded",
    "model/format/setup",
    "entries/element/types",
  ]);
  writeFileSync(
    "dist/carom-sim.d.ts",
    `import type { Collision, Rectangle, Scene, VectorInput } from "./carom.js";
${element.replaceAll("export declare ", "declare ")}export {};
`,
  );
}
