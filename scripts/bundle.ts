// Writes dist/ from www/ and build/wasm/.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { minify } from "@swc/core";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { fillPage } from "../www/ui/lab/share/page-html.ts";
import { OLDEST_BROWSERS } from "./browsers/targets.ts";
import { writeDeclarations } from "./declarations.ts";
import { asComment, crates, libraries, notices } from "./notices.ts";
import { writeSchema } from "./schema.ts";

const CRATES = crates();
const isDebug = Boolean(process.env.CAROM_DEBUG);

/** unzipit can also fetch zips and load workers, and the page must be able to do neither. */
const unzipWithoutNetwork: Plugin = {
  name: "unzip-without-network",
  setup({ onLoad }) {
    onLoad({ filter: /unzipit\.module\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\b(fetch|import)\(/g, "Promise.reject("),
    }));
  },
};

/** postal-mime knows 2,000 names of characters in HTML. A hand-in has only ASCII and spaces. */
const asciiEntitiesOnly: Plugin = {
  name: "ascii-entities-only",
  setup({ onLoad }) {
    onLoad({ filter: /postal-mime.*html-entities\.js$/ }, async ({ path }) => {
      const all = Object.entries<string>((await import(pathToFileURL(path).href)).htmlEntities);
      const kept = Object.fromEntries(
        all.filter(([, text]) => /^[ -~\s\p{Cf}\p{Pd}]$/u.test(text)),
      );
      return { contents: `export const htmlEntities = ${JSON.stringify(kept)};` };
    });
  },
};

interface Bundle {
  code: string;
  /** The sources that left something in the code. */
  files: string[];
}

async function bundle(entry: string, format: BuildOptions["format"]): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    minify: !isDebug,
    target: ["es2022", ...Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(""))],
    // Other syntax is rewritten for the targets, but a pattern would be left to fail as it runs.
    logOverride: { "unsupported-regexp": "error" },
    // esbuild wants the latest Unicode for `\p{…}`, but every target has the syntax.
    supported: { "regexp-unicode-property-escapes": true },
    loader: { ".html": "text" },
    plugins: [unzipWithoutNetwork, asciiEntitiesOnly],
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
cpSync("content/translations", "dist/translations", { recursive: true });
const engine = await bundle("www/engine/index.ts", "esm");
writeFileSync("dist/carom.js", withNotices(engine));
writeDeclarations();

// The named function lets the script read its own text, for the offline file, with no request.
// A server has no document, and there the script does nothing.
const element = await bundle("www/entries/script.ts", "iife");
// A second minifier takes 2% more off the gzipped page.
if (!isDebug) element.code = (await minify(element.code, { ecma: 2020 })).code;
const script = toAscii(
  `if(typeof document!=="undefined")(function caromScript(){\n${withNotices(element)}})();\n`,
);
writeFileSync("dist/carom-sim.js", script);
writeFileSync("dist/index.html", fillPage(readFileSync("www/entries/index.html", "utf8"), script));

const bundledFiles = [...new Set([...engine.files, ...element.files])];
writeFileSync("dist/NOTICES.txt", noticesFor(bundledFiles));
// The check against the oldest browsers reads this list.
writeFileSync("build/bundled-files.txt", `${bundledFiles.join("\n")}\n`);
