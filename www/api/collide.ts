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
 */
export function collide(a: BodyInput, b: BodyInput, restitution = 1): Impact {
  requireEngine();
  const [first, second] = [toJson("a", a, BODY_KEYS, ["a"]), toJson("b", b, BODY_KEYS, ["b"])];
  return decodeOne(rawCollide(first, second, toNumber("restitution", restitution)), readImpact);
}
