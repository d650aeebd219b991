// Model-translated from the English catalogue.
import type { lessons as english } from "../en/lessons.ts";

export const lessons: typeof english = {};
