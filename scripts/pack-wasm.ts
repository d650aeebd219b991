// Usage: pack-wasm.ts MODULE.wasm OUTPUT    Writes OUTPUT.js and OUTPUT.d.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { zlibAsync } from "@gfx/zopfli";

const [input = "", output = ""] = process.argv.slice(2);
// Base64 of raw bytes compresses badly, so they are compressed first. Zopfli leaves 4% less than zlib.
const deflated = await zlibAsync(readFileSync(input), { numiterations: 10, blocksplittingmax: 0 });
const packed = Buffer.from(deflated).toString("base64");
writeFileSync(`${output}.js`, `export const packedWasm = "${packed}";\n`);
writeFileSync(`${output}.d.ts`, "export const packedWasm: string;\n");
