import type Rapier from "@dimforge/rapier2d-compat";
import rapier from "@dimforge/rapier2d-simd-compat";
import { adaptRapier } from "./rapier-adapter.ts";

// An older release than the plain build, with the same calls for all that the adapter does.
export const create = await adaptRapier(rapier as unknown as typeof Rapier);
