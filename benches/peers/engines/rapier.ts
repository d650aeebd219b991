import rapier from "@dimforge/rapier2d-compat";
import { adaptRapier } from "./rapier-adapter.ts";

export const create = await adaptRapier(rapier);
