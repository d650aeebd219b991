// Usage: drop-panic-messages.ts MODULE.wasm    Rewrites the module so that a panic only traps.
// The messages, their places in the source and the code that prints them are a fifteenth of the download, and stable Rust
// cannot leave them out. A run is the same everywhere, so a native build gives the message.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

// Binaryen's own types have these two in other places than its code has.
type Module = binaryen.Module & { getDataSegmentInfo(segment: number): binaryen.MemorySegmentInfo };
const functions: binaryen.Module["Function"] = Reflect.get(binaryen, "Function");

const NEVER_RETURNS = /^(core|alloc|std)\b.*::(panic\w*|\w+_fail(ed)?|capacity_overflow)$/;

/** Only those use `Debug`, and they call it through the table, which hides that it is unused. */
const DEBUG_TEXT = /::fmt::Debug>::fmt$/;

/** Zeroes each `core::panic::Location`: the address and length of a file's name, then a line and a column. */
function clearLocations(bytes: Buffer, module: Module): void {
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const start = bytes.indexOf(new Uint8Array(data));
  const constants = bytes.subarray(start, start + data.byteLength);
  const names: [number, number][] = [];
  for (let at = -offset & 3; at + 16 <= constants.length; at += 4) {
    const from = constants.readUInt32LE(at) - offset;
    const to = from + constants.readUInt32LE(at + 4);
    if (
      from >= 0 &&
      to - from < 200 &&
      constants.toString("latin1", from, to + 1).endsWith(".rs\0")
    ) {
      constants.fill(0, at, at + 16);
      names.push([from, to]);
    }
  }
  for (const [from, to] of names) constants.fill(0, from, to);
}

const [path = ""] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(path)) as Module;
for (let index = 0; index < module.getNumFunctions(); index++) {
  const reference = module.getFunctionByIndex(index);
  const { name } = binaryen.getFunctionInfo(reference);
  if (NEVER_RETURNS.test(name) || DEBUG_TEXT.test(name)) {
    functions.setBody(reference, module.unreachable());
  }
}
binaryen.setDebugInfo(true);
const bytes = Buffer.from(module.emitBinary());
clearLocations(bytes, module);
writeFileSync(path, bytes);
