import { strToU8 } from "fflate";
import { initSync, make_errors_with } from "../../build/wasm/carom.js";
import { packedWasm } from "../../build/wasm/packed.js";
import { CaromError, type ErrorCode, type ErrorPath, type ErrorValues } from "./errors.ts";

let starting: Promise<void> | undefined;
let ready = false;

function makeError(code: ErrorCode, message: string, path: ErrorPath, values: [string, unknown][]) {
  return new CaromError(code, message, path, Object.fromEntries(values) as ErrorValues[ErrorCode]);
}

async function unpackWasm(): Promise<ArrayBuffer> {
  const packed = new Blob([strToU8(atob(packedWasm), true) as BlobPart]);
  // A `Response` would be shorter, but Node takes as long to load that as all the rest.
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read())
    pieces.push(next.value);
  return new Blob(pieces).arrayBuffer();
}

async function start(): Promise<void> {
  initSync({ module: await WebAssembly.compile(await unpackWasm()) });
  make_errors_with(makeError);
  ready = true;
}

/**
 * Starts the engine, which is inside this module: nothing is fetched. Later calls share the first
 * one's result. Rejects where WebAssembly is forbidden, as by a Content Security Policy.
 */
export function init(): Promise<void> {
  starting ??= start();
  return starting;
}

/** @internal */
export function requireEngine(): void {
  if (ready) return;
  const message = "the engine has not started; call `await init()` first";
  throw new CaromError("not-started", message, [], {});
}
