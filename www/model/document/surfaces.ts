// Whether a scene has any use for spin and sticking, which the page otherwise leaves out.
import type { Scene } from "../../engine/types.ts";
import type { Doc } from "./document.ts";
import { isOnLine } from "./line.ts";

function anyHas(scene: Scene, key: "stick" | "friction" | "spin"): boolean {
  const { bodies, walls = [], pairs = [] } = scene;
  return [[scene], bodies, walls, pairs].some((list) =>
    list.some((each) => Reflect.get(each, key)),
  );
}

export const canStick = (scene: Scene): boolean =>
  anyHas(scene, "stick") || Boolean(scene.joined?.[0]);

export function canTurn(doc: Doc): boolean {
  const { scene } = doc;
  return !isOnLine(doc) && (anyHas(scene, "spin") || anyHas(scene, "friction") || canStick(scene));
}
