// Usage: pack-wasm.ts MODULE.wasm OUTPUT    Writes OUTPUT.js and OUTPUT.d.ts.
// Base64 of raw wasm compresses badly, so the module is compressed first.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [input = "", output = ""] = process.argv.slice(2);
const packed = gzipSync(readFileSync(input), { level: 9, memLevel: 6 }).toString("base64");
writeFileSync(`${output}.js`, `export const packedWasm = "${packed}";\n`);
writeFileSync(`${output}.d.ts`, "export const packedWasm: string;\n");
