import type { OldStorage } from "../../model/classroom/released-storage.ts";

/** A sandboxed frame throws at the very name of localStorage. */
export function oldStorage(): OldStorage {
  try {
    return localStorage;
  } catch {
    return { getItem: () => null, removeItem: () => {} };
  }
}
