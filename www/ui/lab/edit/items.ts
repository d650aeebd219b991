// Bodies, walls, the box and gravity, each as a box of fields.

import { html, nothing, type TemplateResult } from "lit";
import { isSegment } from "../../../base/maths/walls.ts";
import { joinTo, setLook } from "../../../model/document/commands/bodies.ts";
import { isPinned } from "../../../model/document/commands/pivots.ts";
import { type Command, lookOf } from "../../../model/document/document.ts";
import {
  boxField,
  gravityField,
  massField,
  polarFields,
  positionField,
  velocityField,
  wallPlaceField,
} from "../../../model/document/fields.ts";
import {
  dropField,
  inertiaFields,
  restingRadiusField,
  rodAngleField,
  rodLengthField,
  spinField,
} from "../../../model/document/mechanism-fields.ts";
import { isBlock } from "../../../model/document/mechanisms.ts";
import { perchOf, rampAt } from "../../../model/document/ramps.ts";
import { LOOKS } from "../../../model/format/names.ts";
import { remove } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { choice, symbolField } from "../../widgets/controls.ts";
import { Boxes, item, movableBodies, type Options, targetChoice, vectorFields } from "./item.ts";
import { type Listing, list } from "./list.ts";
import { rampItem } from "./mechanisms.ts";

/** With more bodies or walls than this, only the selected one has fields. */
const MOST_LISTED = 8;

function groupChoice(lab: Lab, body: number): TemplateResult {
  const { doc, words } = lab;
  const group = doc.scene.joined?.find((members) => members.includes(body));
  const mate = group?.find((id) => id !== body);
  const mates = movableBodies(lab, mate)
    .filter((id) => id !== body)
    .map((id) => [id, words.translate("edit.joinedTo", { name: words.bodyName(id) })] as const);
  const name = `${words.bodyTitle(body)} ${words.translate("edit.joined")}`;
  const join = (other: number): Command => joinTo(body, other < 0 ? undefined : other);
  const options: Options = [[-1, words.translate("edit.notJoined")], ...mates];
  return targetChoice(lab, name, options, mate ?? -1, join);
}

function lookChoice(lab: Lab, body: number): TemplateResult {
  const { translate } = lab.words;
  const word = translate("edit.look");
  const options = LOOKS.map(
    (look) => [look, translate(`body.${look}`, { name: "" }).trim()] as const,
  );
  const name = `${lab.words.bodyTitle(body)} ${word}`;
  return html`<label class="wide name"><span aria-hidden="true">${word}</span>
    ${choice(name, options, lookOf(lab.doc, body), (look) => lab.try(setLook(body, look)))}</label>`;
}

function bodyItem(lab: Lab, body: number): TemplateResult {
  const { words, shown, palette } = lab;
  const boxes = new Boxes(lab, ["bodies", body], words.bodyTitle(body));
  const { title } = boxes;
  const { scene } = lab.doc;
  const { fixed: isFixed, length: isRod } = scene.bodies[body] ?? {};
  const isOnPivot = isPinned(scene, body);
  const canSpin = !words.isOnLine && !isBlock(scene.bodies[body] ?? {});
  const [factor, inertia] = inertiaFields(body);
  const place = [
    boxes.field(restingRadiusField(body), "R", "slider.radius"),
    vectorFields(lab, title, "#", (axis) => positionField(body, axis)),
    isRod
      ? [
          boxes.field(rodLengthField(body), "L", "edit.length"),
          boxes.field(rodAngleField(body), "θ", "edit.rodAngle"),
        ]
      : nothing,
    perchOf(scene, body) ? boxes.field(dropField(body), "h", "edit.drop") : nothing,
  ];
  const [speed, angle] = polarFields(body);
  const velocity = words.isPolar
    ? [boxes.field(speed, "v", "slider.speed"), boxes.field(angle, "α", "edit.angle")]
    : vectorFields(lab, title, "v_#", (axis) => velocityField(body, axis));
  const onlyIfMoving = [
    boxes.number("deceleration", "a", "edit.deceleration", "m/s²"),
    canSpin && !isRod ? boxes.field(factor, "k", "edit.inertiaFactor") : nothing,
    canSpin ? boxes.field(inertia, "I", "edit.inertia") : nothing,
    boxes.flag("ghost", "edit.ghost"),
    groupChoice(lab, body),
  ];
  const spin = canSpin ? boxes.field(spinField(body), "ω", "edit.spin") : nothing;
  // On a pivot, the velocity follows from the spin.
  const [motion, otherMotion] = isOnPivot
    ? [spin, nothing]
    : isFixed
      ? [nothing, [spin, velocity]]
      : [velocity, spin];
  return item(lab, {
    title,
    fields: [isFixed ? nothing : boxes.field(massField(body), "m", "slider.mass"), place, motion],
    more: [
      boxes.name(),
      isFixed || isRod ? nothing : lookChoice(lab, body),
      otherMotion,
      boxes.surface(),
      isFixed ? nothing : onlyIfMoving,
    ],
    selects: { body },
    colour: isFixed ? "" : shown.colourOf(body, palette),
    onRemove: () => remove(lab, { body }),
  });
}

function wallItem(lab: Lab, wall: number): unknown {
  const { words, doc } = lab;
  const ramp = rampAt(doc.scene, wall);
  const isListed = (doc.scene.walls?.length ?? 0) <= MOST_LISTED;
  if (ramp) return ramp.index < wall && isListed ? nothing : rampItem(lab, ramp);
  const boxes = new Boxes(lab, ["walls", wall], words.wallTitle(wall));
  const own = doc.scene.walls?.[wall];
  const straight = (): unknown =>
    words.isOnLine
      ? symbolField(lab, wallPlaceField(wall), boxes.title, "x")
      : [boxes.vector(["from"], "#_1", "m"), boxes.vector(["to"], "#_2", "m")];
  const round = (): unknown => [
    boxes.number("radius", "R", "slider.radius", "m", 0),
    boxes.vector(["centre"], "#", "m"),
    boxes.number("start", "θ_1", "edit.arcStart", "°", 0),
    boxes.number("end", "θ_2", "edit.arcEnd", "°", 360),
  ];
  const velocity = boxes.vector(["velocity"], "v_#", "m/s");
  const canBeBelt = own && isSegment(own) && !words.isOnLine;
  const belt = canBeBelt ? boxes.number("beltSpeed", "w", "edit.beltSpeed", "m/s", 0) : nothing;
  const isBelt = canBeBelt && own.beltSpeed;
  return item(lab, {
    title: boxes.title,
    fields: [
      own && isSegment(own) ? straight() : round(),
      own?.velocity ? velocity : nothing,
      isBelt ? belt : nothing,
    ],
    more: [
      boxes.surface(),
      own?.velocity ? nothing : velocity,
      isBelt ? nothing : belt,
      own && !isSegment(own) ? boxes.number("spin", "ω", "edit.spin", "rad/s", 0) : nothing,
    ],
    selects: { wall },
    onRemove: () => remove(lab, { wall }),
  });
}

/** The selected one is the one that is picked. */
function bySelection(lab: Lab, kind: "body" | "wall", count: number): Listing {
  const { focus, words } = lab;
  return {
    ...{ kind, count, mostListed: MOST_LISTED },
    name: words.translate(`edit.chosen.${kind}`),
    hint: `edit.pick.${kind}`,
    picked: () => focus.selection[kind],
    pick: (index) => focus.select({ [kind]: index }),
  };
}

export const bodyItems = (lab: Lab): TemplateResult =>
  list(lab, bySelection(lab, "body", lab.doc.scene.bodies.length), bodyItem);

export const wallItems = (lab: Lab): TemplateResult =>
  list(lab, bySelection(lab, "wall", lab.doc.scene.walls?.length ?? 0), wallItem);

export function boxItem(lab: Lab): TemplateResult {
  const title = lab.words.translate(lab.words.isOnLine ? "edit.endWalls" : "edit.box");
  const fields = (["min", "max"] as const).map((corner) =>
    vectorFields(lab, title, `#_${corner}`, (axis) => boxField(corner, axis)),
  );
  return item(lab, { title, fields });
}

export function gravityItem(lab: Lab): TemplateResult {
  const title = lab.words.translate("slider.gravity");
  return item(lab, { title, fields: vectorFields(lab, title, "g_#", gravityField) });
}
