// Usage: pack-wasm.ts MODULE.wasm OUTPUT    Writes OUTPUT.js and OUTPUT.d.ts.
// Base64 of raw wasm compresses badly, so the module is compressed first. Zopfli writes ordinary
// gzip, 5% smaller than zlib's best.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

const [input = "", output = ""] = process.argv.slice(2);
const packed = Buffer.from(await gzipAsync(readFileSync(input), { numiterations: 5 }));
writeFileSync(`${output}.js`, `export const packedWasm = "${packed.toString("base64")}";\n`);
writeFileSync(`${output}.d.ts`, "export const packedWasm: string;\n");
