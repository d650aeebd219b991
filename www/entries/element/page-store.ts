import { openStore } from "../../base/store/browser.ts";
import type { Store } from "../../base/store/store.ts";
import { KINDS } from "../../model/my-work/kinds.ts";
import { startEngine } from "./startup.ts";

let opening: Promise<Store> | undefined;

/** Starts the engine, which is needed to read a scene, and opens the one store of the page. */
export async function startWithStore(): Promise<Store> {
  await startEngine();
  opening ??= openStore(KINDS);
  return opening;
}
