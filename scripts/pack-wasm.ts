// Usage: pack-wasm.ts MODULE.wasm OUTPUT    Writes OUTPUT.js and OUTPUT.d.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

const [input = "", output = ""] = process.argv.slice(2);
// Base64 of raw bytes compresses badly, so they are compressed first.
const packed = deflateSync(readFileSync(input), { level: 9 }).toString("base64");
writeFileSync(`${output}.js`, `export const packedWasm = "${packed}";\n`);
writeFileSync(`${output}.d.ts`, "export const packedWasm: string;\n");
