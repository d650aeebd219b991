// Usage: pack-wasm.ts MODULE.wasm OUTPUT    Writes OUTPUT.js and OUTPUT.d.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { embed } from "./embed.ts";

const [input = "", output = ""] = process.argv.slice(2);
writeFileSync(`${output}.js`, `export const packedWasm = "${embed(readFileSync(input))}";\n`);
writeFileSync(`${output}.d.ts`, "export const packedWasm: string;\n");
