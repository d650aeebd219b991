// Starts the engine and the store, and says why if it cannot.

import { openStore } from "../../base/store/browser.ts";
import type { Store } from "../../base/store/store.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { init } from "../../engine/init.ts";
import { KINDS } from "../../model/my-work/kinds.ts";

/** The last features that the oldest supported browsers gained. */
const NEEDED = ["WebAssembly", "DecompressionStream", "MathMLElement"];
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Rejects with a `Refusal` that tells an old browser from a site that forbids WebAssembly. */
async function startEngine(): Promise<void> {
  if (!NEEDED.every((name) => name in globalThis)) throw new Refusal("lab.oldBrowser");
  await init().catch(async () => {
    const isAllowed = await WebAssembly.compile(EMPTY_MODULE).catch(() => false);
    throw new Refusal(isAllowed ? "lab.oldBrowser" : "lab.noEngine");
  });
}

let opening: Promise<Store> | undefined;

/** Starts the engine, which is needed to read a scene, and opens the one store of the page. */
export async function startWithStore(): Promise<Store> {
  await startEngine();
  opening ??= openStore(KINDS);
  return opening;
}
