// Writes dist/ from www/ and build/wasm/.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { fillPage } from "../www/share/page-html.ts";
import { writeDeclarations } from "./declarations.ts";
import { writeSchema } from "./schema.ts";

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: !process.env.CAROM_DEBUG,
    target: "es2022",
    loader: { ".css": "text", ".html": "text" },
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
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
writeFileSync("dist/carom.js", await bundle("www/api/index.ts", { format: "esm" }));
writeDeclarations();

// The named function lets the script read its own text, for the offline file, with no request.
const script = toAscii(
  await bundle("www/script.ts", {
    format: "iife",
    banner: { js: "(function caromScript(){" },
    footer: { js: "})();" },
  }),
);
writeFileSync("dist/carom-sim.js", script);
writeFileSync("dist/index.html", fillPage(readFileSync("www/index.html", "utf8"), script));
