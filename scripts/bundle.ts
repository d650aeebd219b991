// Writes dist/ from www/ and build/wasm/.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { minify } from "@swc/core";
import { type BuildOptions, build } from "esbuild";
import { fillPage } from "../www/ui/lab/share/page-html.ts";
import { OLDEST_BROWSERS } from "./browsers/targets.ts";
import { writeDeclarations } from "./declarations.ts";
import { asComment, crates, libraries, notices } from "./notices.ts";
import { PATCHES, patcher } from "./patches.ts";
import { writeSchema } from "./schema.ts";

const CRATES = crates();
const patches = patcher(PATCHES);
const isDebug = Boolean(process.env.CAROM_DEBUG);

interface Bundle {
  code: string;
  /** The sources that left something in the code. */
  files: string[];
}

async function bundle(what: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...what,
    bundle: true,
    minify: !isDebug,
    target: ["es2022", ...Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(""))],
    // Other syntax is rewritten for the targets, but a pattern would be left to fail as it runs.
    logOverride: { "unsupported-regexp": "error" },
    // esbuild wants the latest Unicode for `\p{…}`, but every target has the syntax.
    supported: { "regexp-unicode-property-escapes": true },
    loader: { ".html": "text" },
    plugins: [patches.plugin],
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const files = inputs.filter(([, input]) => input.bytesInOutput > 0).map(([file]) => file);
  const code = outputFiles.map((file) => file.text).join("");
  return { code, files };
}

function noticesFor(files: readonly string[]): string {
  return notices([...CRATES, ...libraries(files)]);
}

/** Each file is copied around alone, so each carries its own notices. */
function withNotices({ code, files }: Bundle): string {
  return code + asComment(noticesFor(files));
}

/** A classic script is read in its host page's encoding, and esbuild leaves templates as typed. */
function toAscii(script: string): string {
  return script.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

mkdirSync("dist", { recursive: true });
writeSchema();
const engine = await bundle({ entryPoints: ["www/engine/index.ts"], format: "esm" });
writeFileSync("dist/carom.js", withNotices(engine));
writeDeclarations();

// With the model first, folder by folder, like code lies together. That takes 4 KB off the gzipped page.
const model = readdirSync("www/model", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => `model/${file.replaceAll(sep, "/")}`)
  .sort();
const contents = [...model, "entries/script.ts"].map((file) => `import "./${file}";`).join("");
const element = await bundle({ stdin: { contents, resolveDir: "www" }, format: "iife" });
patches.checkAllApplied();
// A second minifier takes 2% more off the gzipped page.
if (!isDebug) element.code = (await minify(element.code, { ecma: 2020 })).code;
// The named function lets the script read its own text, for the offline file, with no request.
// A server has no document, and there the script does nothing.
const script = toAscii(
  `if(typeof document!=="undefined")(function caromScript(){\n${withNotices(element)}})();\n`,
);
writeFileSync("dist/carom-sim.js", script);
writeFileSync("dist/index.html", fillPage(readFileSync("www/entries/index.html", "utf8"), script));

const bundledFiles = [...new Set([...engine.files, ...element.files])];
writeFileSync("dist/NOTICES.txt", noticesFor(bundledFiles));
// The check against the oldest browsers reads this list.
writeFileSync("build/bundled-files.txt", `${bundledFiles.join("\n")}\n`);
