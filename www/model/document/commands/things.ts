// The rarer things that a scene can hold. Each is added where `region` has room for it.

import { indices } from "../../../base/maths/lists.ts";
import { sizeOf } from "../../../base/maths/rectangle.ts";
import { roundDown, roundTo, withoutStrayDigits } from "../../../base/maths/rounding.ts";
import { along, distance } from "../../../base/maths/vector.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { Rectangle, Scene } from "../../../engine/types.ts";
import type { Command, Doc } from "../document.ts";
import { hasRoom } from "../places.ts";
import { middleOf } from "./bodies.ts";
import { addToScene, setInScene } from "./problem.ts";
import { addBox } from "./walls.ts";

const GAS = { count: 200, shareOfArea: 0.04 };

function firstWithRoom(doc: Doc, choices: readonly Command[]): Doc {
  const fitting = choices.map((choice) => choice(doc)).find(({ scene }) => hasRoom(scene));
  if (!fitting) throw new Refusal("edit.noRoom");
  return fitting;
}

/** A bowl. */
export function addArc(region: Rectangle): Command {
  return (doc) => {
    const step = roundDown(Math.min(...sizeOf(region)) / 10);
    const bowl = (size: number): Command =>
      addToScene("walls", {
        centre: middleOf(region, doc),
        radius: withoutStrayDigits(size * step),
        start: Math.PI,
        end: 2 * Math.PI,
      });
    return firstWithRoom(doc, [6, 5, 7, 4, 8, 3, 9, 2, 12].map(bowl));
  };
}

/** A wall that is driven in from the right. */
export function addPiston(region: Rectangle): Command {
  return (doc) => {
    const { min, max } = doc.scene.box ?? region;
    const step = roundDown((max[0] - min[0]) / 20);
    const piston = (offset: number): Command => {
      const [x] = roundTo([max[0] - offset * step, 0], step);
      return addToScene("walls", { from: [x, min[1]], to: [x, max[1]], velocity: [-step, 0] });
    };
    const offsets = indices(5).map((offset) => (doc.scene.box ? offset : offset + 2));
    return firstWithRoom(doc, offsets.map(piston));
  };
}

export function addPocket(region: Rectangle): Command {
  return (doc) => {
    const { bodies, pockets = [] } = doc.scene;
    const radius = roundDown(Math.min(...sizeOf(region)) / 10);
    const taken = [...bodies.map((body) => body.position), ...pockets.map(({ centre }) => centre)];
    const places = [1, -1, 2, -2, 0, 3, -3].map((step) =>
      roundTo(along(middleOf(region, doc), [radius, 0], 3 * step), radius / 10),
    );
    const centre = places.find((place) =>
      taken.every((other) => distance(place, other) > 2 * radius),
    );
    if (!centre) throw new Refusal("edit.noRoom");
    return addToScene("pockets", { centre, radius })(doc);
  };
}

/** A fill of small, lively discs, in a box. */
export function addGas(region: Rectangle): Command {
  return (doc) => {
    const boxed = doc.scene.box ? doc : addBox(region)(doc);
    const [width, height] = sizeOf(boxed.scene.box ?? region);
    const radius = roundDown(Math.sqrt((GAS.shareOfArea * width * height) / (Math.PI * GAS.count)));
    const temperature = roundDown((width / 8) ** 2);
    const seed = (doc.scene.fills?.length ?? 0) + 1;
    return addToScene("fills", { count: GAS.count, radius, temperature, seed })(boxed);
  };
}

/** Gives a fill a region of its own, which starts as the left half of the box. */
export function setFillRegion(index: number, isOwn: boolean): Command {
  return (doc) => {
    const { box } = doc.scene;
    const half = box && { min: box.min, max: [(box.min[0] + box.max[0]) / 2, box.max[1]] };
    return setInScene(["fills", index, "region"], isOwn ? half : undefined)(doc);
  };
}

/** The first two discs, neighbours first, that `taken` does not list as a pair. */
function freePair(
  { bodies }: Scene,
  taken: readonly { between: readonly number[] }[],
  mayBeFixed: boolean,
): [number, number] {
  const ids = indices(Math.min(bodies.length, 50)).filter((id) => mayBeFixed || !bodies[id]?.fixed);
  const pairs = ids.flatMap((second, place) =>
    ids
      .slice(0, place)
      .reverse()
      .map((first): [number, number] => [first, second]),
  );
  const pair = pairs.find(
    (pair) => !taken.some(({ between }) => pair.every((id) => between.includes(id))),
  );
  if (!pair) throw new Refusal("edit.needsTwo");
  return pair;
}

export const addPair: Command = (doc) => {
  const { pairs = [], restitution = 1 } = doc.scene;
  return addToScene("pairs", { between: freePair(doc.scene, pairs, true), restitution })(doc);
};

export function addBurst(time: number): Command {
  return (doc) => {
    const between = freePair(doc.scene, [], false);
    const energy = roundDown(2 * (doc.scene.bodies[between[0]]?.mass ?? 1));
    return addToScene("bursts", { time, between, energy })(doc);
  };
}
