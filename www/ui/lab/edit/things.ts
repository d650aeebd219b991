// The rarer things of a scene: how each is added, and its box of fields.

import { html, nothing, type TemplateResult } from "lit";
import { memo } from "../../../base/maths/memo.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { middleOf } from "../../../model/document/commands/bodies.ts";
import { addForce } from "../../../model/document/commands/forces.ts";
import { addPivot } from "../../../model/document/commands/pivots.ts";
import { present } from "../../../model/document/commands/presentation.ts";
import { removeFromScene, takeMomentsAbout } from "../../../model/document/commands/problem.ts";
import { addRamp } from "../../../model/document/commands/ramps.ts";
import { addSpring } from "../../../model/document/commands/springs.ts";
import { addString, retie } from "../../../model/document/commands/strings.ts";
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
import { add, bodyFor, inPlace, regionOnShow } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { button } from "../../widgets/controls.ts";
import { Boxes, item } from "./item.ts";
import { type Listing, list } from "./list.ts";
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

type Kind = keyof typeof FIELDS;

/** The one of each long list that a lab shows, and how long that list was when it was picked. */
const picksOf = memo((_: Lab) => new Map<Kind, { index: number; count: number }>());

function listingOf(lab: Lab, kind: Kind): Listing {
  const { translate } = lab.words;
  const count = lab.doc.scene[kind]?.length ?? 0;
  const picks = picksOf(lab);
  // Once the list has changed its length, the last is shown, since that is where a new one is.
  if (picks.get(kind)?.count !== count) picks.set(kind, { index: count - 1, count });
  return {
    ...{ kind, count, mostListed: MOST_LISTED },
    name: translate("edit.chosen.thing", { name: translate(`thing.${kind}`, { name: "" }).trim() }),
    hint: "edit.pick.thing",
    picked: () => picks.get(kind)?.index,
    pick(index) {
      picks.set(kind, { index, count });
      lab.events.emit("change");
    },
  };
}

function thingItem(lab: Lab, kind: Kind, index: number): TemplateResult {
  const title = lab.words.translate(`thing.${kind}`, { name: String(index + 1) });
  const fields = FIELDS[kind](lab, new Boxes(lab, [kind, index], title), index);
  const onRemove = (): unknown => lab.change(inPlace(lab, removeFromScene(kind, index)));
  return item(lab, { title, fields, onRemove });
}

export const thingItems = (lab: Lab): TemplateResult[] =>
  (Object.keys(FIELDS) as Kind[]).map((kind) =>
    list(lab, listingOf(lab, kind), (_, index) => thingItem(lab, kind, index)),
  );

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
