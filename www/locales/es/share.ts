// Model-translated from the English catalogue.
import type { share as english } from "../en/share.ts";

export const share: typeof english = {};
