import { unlessThrown } from "../../base/maths/failure.ts";
import type { OldStorage } from "../../model/classroom/released-storage.ts";

/** A sandboxed frame throws at the very name of localStorage. */
export function oldStorage(): OldStorage {
  return unlessThrown(() => localStorage) ?? { getItem: () => null, removeItem: () => {} };
}
