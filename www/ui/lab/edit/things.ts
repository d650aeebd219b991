// The rarer things of a scene: how each is added, and its box of fields.
import { html, nothing, type TemplateResult } from "lit";
import type { MessageKey } from "../../../base/text/index.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { present } from "../../../model/document/commands/presentation.ts";
import { removeFromScene } from "../../../model/document/commands/problem.ts";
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
import { type Command, inTurn } from "../../../model/document/document.ts";
import { pendulumFields, sceneField } from "../../../model/document/fields.ts";
import { inPlace, regionOnShow } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { button } from "../../widgets/controls.ts";
import { Boxes, byTitle, item, movableBodies, type Options, targetChoice } from "./item.ts";

const MOST_LISTED = 40;
/** In place of a second disc. */
const ANCHOR = -1;

function stringFields(lab: Lab, boxes: Boxes, index: number): unknown[] {
  const { translate } = lab.words;
  const string = lab.doc.scene.strings?.[index];
  const [body = 0, other = ANCHOR] = string ? tiedBy(string) : [];
  const firsts = byTitle(lab, movableBodies(lab, body));
  const others = byTitle(lab, movableBodies(lab, other)).filter(([id]) => id !== body);
  const seconds: Options = [[ANCHOR, translate("edit.anchor")], ...others];
  const name = (key: MessageKey): string => `${boxes.title} ${translate(key)}`;
  const tie = (first: number, second: number): Command =>
    retie(index, first, second === ANCHOR || second === first ? undefined : second);
  const [length, angle] = pendulumFields(index);
  const hanging = [
    boxes.field(length, "L", "edit.length"),
    boxes.field(angle, "θ", "edit.angle"),
    boxes.vector(["anchor"], "#", "m"),
  ];
  return [
    targetChoice(lab, name("edit.first"), firsts, body, (id) => tie(id, other)),
    targetChoice(lab, name("edit.second"), seconds, other, (id) => tie(body, id)),
    other === ANCHOR ? hanging : boxes.number("length", "L", "edit.length", "m", 0),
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
  pairs: (_: Lab, boxes: Boxes) => [boxes.between(), boxes.surface()],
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

/** The selected disc, else the first that has no string yet. */
function discToTie(lab: Lab): number {
  const { body: selected } = lab.focus.selection;
  const discs = movableBodies(lab, selected);
  const tied = (lab.doc.scene.strings ?? []).flatMap((string) => [...tiedBy(string)]);
  const loose = discs.filter((id) => !tied.includes(id));
  const disc = loose.find((id) => id === selected) ?? loose[0] ?? discs[0];
  if (disc === undefined) throw new Refusal("edit.needsDisc");
  return disc;
}

export function thingAdders(lab: Lab): unknown[] {
  const refitted = (command: Command): Command => inTurn([command, present({ view: undefined })]);
  const adder = (key: MessageKey, command: () => Command, isOnlyInPlane = false): unknown =>
    isOnlyInPlane && lab.words.isOnLine ? nothing : button(lab, key, () => lab.change(command()));
  const region = regionOnShow(lab);
  return [
    adder("edit.addPair", () => addPair),
    adder("edit.addBurst", () => addBurst(lab.shown.speed / 2)),
    adder("edit.addString", () => refitted(addString(discToTie(lab), region)), true),
    adder("edit.addArc", () => refitted(addArc(region)), true),
    adder("edit.addPiston", () => inPlace(lab, addPiston(region))),
    adder("edit.addPocket", () => inPlace(lab, addPocket(region)), true),
    adder("edit.addGas", () => refitted(addGas(region)), true),
  ];
}
