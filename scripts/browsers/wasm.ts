// Validates a wasm module with only the extensions that the oldest browsers have.
import binaryen from "binaryen";
import { isKnown, isLacking } from "./support.ts";

const { Features } = binaryen;

/** By MDN's names. An extension that is not here is refused. */
const EXTENSIONS = {
  "bulk-memory-operations": Features.BulkMemory | Features.BulkMemoryOpt,
  "extended-constant-expressions": Features.ExtendedConst,
  "fixed-width-SIMD": Features.SIMD128,
  "multi-value": Features.Multivalue,
  "non-trapping-float-to-int-conversions": Features.NontrappingFPToInt,
  "reference-types": Features.ReferenceTypes | Features.CallIndirectOverlong,
  "relaxed-SIMD": Features.RelaxedSIMD,
  "sign-extension-operations": Features.SignExt,
  "tail-calls": Features.TailCall,
};

/** Binaryen prints what it refuses. */
export function isPortableWasm(bytes: Uint8Array): boolean {
  let allowed: number = Features.MutableGlobals;
  for (const [name, flags] of Object.entries(EXTENSIONS)) {
    const feature = `webassembly.${name}`;
    if (isKnown(feature) && !isLacking(feature)) allowed |= flags;
  }
  const module = binaryen.readBinary(bytes);
  module.setFeatures(allowed);
  return Boolean(module.validate());
}
