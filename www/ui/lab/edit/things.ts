// The rarer things of a scene: how each is added, and its box of fields.
import { html, nothing, type TemplateResult } from "lit";
import type { MessageKey } from "../../../base/text/index.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { middleOf } from "../../../model/document/commands/bodies.ts";
import { addForce } from "../../../model/document/commands/forces.ts";
import { addPivot } from "../../../model/document/commands/pivots.ts";
import { present } from "../../../model/document/commands/presentation.ts";
import { removeFromScene, takeMomentsAbout } from "../../../model/document/commands/problem.ts";
import { addRamp } from "../../../model/document/commands/ramps.ts";
import { addSpring } from "../../../model/document/commands/springs.ts";
import { addString, retie, tiedBy } from "../../../model/document/commands/strings.ts";
import {
  addArc,
  addBurst,
  addGas,
  addPair,
  addPiston,
  addPocket,
  setFillRegion,
} from "../../../model/document/commands/things.ts";
import { addBelt } from "../../../model/document/commands/walls.ts";
import { type Command, inTurn } from "../../../model/document/document.ts";
import { pendulumFields, sceneField } from "../../../model/document/fields.ts";
import { add, inPlace, regionOnShow } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { button } from "../../widgets/controls.ts";
import { Boxes, item, movableBodies } from "./item.ts";
import { forceFields, pivotFields, springFields } from "./mechanisms.ts";

const MOST_LISTED = 40;

function stringFields(lab: Lab, boxes: Boxes, index: number): unknown[] {
  const [length, angle] = pendulumFields(index);
  const hanging = [
    boxes.field(length, "L", "edit.length"),
    boxes.field(angle, "θ", "edit.angle"),
    boxes.vector(["anchor"], "#", "m"),
  ];
  return [
    boxes.ends((body, other) => retie(index, body, other)),
    lab.doc.scene.strings?.[index]?.anchor
      ? hanging
      : boxes.number("length", "L", "edit.length", "m", 0),
    boxes.number("restitution", lab.words.epsilon, "slider.restitution", undefined, 0),
  ];
}

function fillFields(lab: Lab, boxes: Boxes, index: number): unknown[] {
  const { box, fills } = lab.doc.scene;
  const hasRegion = Boolean(fills?.[index]?.region);
  const toggle = boxes.tick("edit.ownRegion", hasRegion, (isOn) => setFillRegion(index, isOn));
  const count = sceneField(["fills", index, "count"], undefined, 0);
  return [
    boxes.field({ ...count, limits: { min: 0, whole: true } }, "N", "slider.count"),
    boxes.number("radius", "R", "slider.radius", "m", 0),
    boxes.number("mass", "m", "slider.mass", "kg", 1),
    boxes.number("temperature", "kT", "slider.temperature", "J", 0),
    box ? html`<div class="wide">${toggle}</div>` : nothing,
    hasRegion
      ? ["min", "max"].map((corner) => boxes.vector(["region", corner], `#_${corner}`, "m"))
      : nothing,
  ];
}

const FIELDS = {
  fills: fillFields,
  strings: stringFields,
  springs: springFields,
  pivots: pivotFields,
  forces: forceFields,
  pairs: ({ words }: Lab, boxes: Boxes) => [
    boxes.between(),
    boxes.surface(),
    html`<p class="hint whole">${words.translate("edit.passing")}</p>`,
  ],
  bursts: (_: Lab, boxes: Boxes) => [
    boxes.between(),
    boxes.number("time", "t", "collisions.time", "s", 0),
    boxes.number("energy", "E", "edit.energy", "J", 0),
  ],
  pockets: (_: Lab, boxes: Boxes) => [
    boxes.number("radius", "R", "slider.radius", "m", 0),
    boxes.vector(["centre"], "#", "m"),
  ],
} satisfies Record<string, (lab: Lab, boxes: Boxes, index: number) => unknown[]>;

export function thingItems(lab: Lab): TemplateResult[] {
  return (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).flatMap((list) =>
    (lab.doc.scene[list] ?? []).slice(0, MOST_LISTED).map((_, index) => {
      const title = lab.words.translate(`thing.${list}`, { name: String(index + 1) });
      const fields = FIELDS[list](lab, new Boxes(lab, [list, index], title), index);
      const onRemove = (): unknown => lab.change(inPlace(lab, removeFromScene(list, index)));
      return item(lab, { title, fields, onRemove });
    }),
  );
}

/** The selected body, else the first that nothing in this list is on yet. A pivot prefers a rod. */
function bodyFor(lab: Lab, list: "strings" | "springs" | "forces" | "pivots"): number {
  const { scene } = lab.doc;
  const { body: selected } = lab.focus.selection;
  const discs = movableBodies(lab, selected);
  const taken = (scene[list] ?? []).flatMap((thing) => [...tiedBy(thing)]);
  const loose = discs.filter((id) => !taken.includes(id));
  const otherwise =
    list === "pivots"
      ? (loose.find((id) => scene.bodies[id]?.length) ?? loose[0])
      : (loose[0] ?? discs[0]);
  const disc = loose.find((id) => id === selected) ?? otherwise;
  if (disc === undefined)
    throw new Refusal(discs.length > 0 ? "edit.allPivoted" : "edit.needsDisc");
  return disc;
}

export function thingAdders(lab: Lab): unknown[] {
  const refitted = (command: Command): Command => inTurn([command, present({ view: undefined })]);
  const adder = (key: MessageKey, command: () => Command, isOnlyInPlane = false): unknown =>
    isOnlyInPlane && lab.words.isOnLine ? nothing : button(lab, key, () => lab.change(command()));
  const region = regionOnShow(lab);
  const { isOnLine } = lab.words;
  return [
    adder("edit.addSpring", () => refitted(addSpring(bodyFor(lab, "springs"), region))),
    adder("edit.addForce", () => inPlace(lab, addForce(bodyFor(lab, "forces"), lab.shown.speed))),
    isOnLine ? nothing : button(lab, "edit.addRod", () => add(lab, "rod")),
    adder("edit.addPivot", () => inPlace(lab, addPivot(bodyFor(lab, "pivots"))), true),
    isOnLine ? nothing : button(lab, "edit.addFlipper", () => add(lab, "flipper")),
    adder("edit.addRamp", () => refitted(addRamp(region)), true),
    adder("edit.addBelt", () => refitted(addBelt(region)), true),
    lab.doc.about
      ? nothing
      : adder("edit.about", () => takeMomentsAbout(middleOf(region, lab.doc)), true),
    adder("edit.addPair", () => addPair),
    adder("edit.addBurst", () => addBurst(lab.shown.speed / 2)),
    adder("edit.addString", () => refitted(addString(bodyFor(lab, "strings"), region)), true),
    adder("edit.addArc", () => refitted(addArc(region)), true),
    adder("edit.addPiston", () => inPlace(lab, addPiston(region))),
    adder("edit.addPocket", () => inPlace(lab, addPocket(region)), true),
    adder("edit.addGas", () => refitted(addGas(region)), true),
  ];
}
