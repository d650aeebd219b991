import { collide as rawCollide } from "../../build/wasm/carom.js";
import { checkOptions, toJson, toNumber } from "./arguments.ts";
import { decodeOne } from "./cursor.ts";
import { readImpact } from "./generated/decode.ts";
import { BODY_KEYS, PAIR_KEYS } from "./generated/input.ts";
import { requireEngine } from "./init.ts";
import type { BodyInput, Impact, Surface } from "./types.ts";

function surfaceText(surface: number | Surface): string {
  if (typeof surface !== "object" || surface === null) {
    return toJson("surface", { restitution: toNumber("restitution", surface) }, PAIR_KEYS);
  }
  checkOptions(
    surface,
    Object.keys(PAIR_KEYS).filter((key) => key !== "between"),
  );
  return toJson("surface", surface, PAIR_KEYS);
}

/**
 * Solves the impact of two touching bodies, one of which may be fixed. The distance between their
 * centres must be the sum of their radii to within 1%, which allows for a textbook's rounding.
 * `surface` is a restitution, or an object that may give friction and sticking too. What it leaves
 * out is the lower of the bodies' own, or else smooth and elastic.
 */
export function collide(a: BodyInput, b: BodyInput, surface: number | Surface = {}): Impact {
  requireEngine();
  const [first, second] = [toJson("a", a, BODY_KEYS, ["a"]), toJson("b", b, BODY_KEYS, ["b"])];
  return decodeOne(rawCollide(first, second, surfaceText(surface)), readImpact);
}
