import { collide as rawCollide } from "../../build/wasm/carom.js";
import { toJson, toNumber } from "./arguments.ts";
import { decodeOne } from "./cursor.ts";
import { readImpact } from "./generated/decode.ts";
import { BODY_KEYS } from "./generated/input.ts";
import { requireEngine } from "./init.ts";
import type { BodyInput, Impact } from "./types.ts";

/**
 * Solves the impact of two touching bodies, one of which may be fixed. The distance between their
 * centres must be the sum of their radii to within 1%, which allows for a textbook's rounding.
 * With no `restitution`, it is the lower of the bodies' own, or else 1.
 */
export function collide(a: BodyInput, b: BodyInput, restitution?: number): Impact {
  requireEngine();
  const [first, second] = [toJson("a", a, BODY_KEYS, ["a"]), toJson("b", b, BODY_KEYS, ["b"])];
  const given = restitution === undefined ? restitution : toNumber("restitution", restitution);
  return decodeOne(rawCollide(first, second, given), readImpact);
}
