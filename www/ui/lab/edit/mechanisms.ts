// The fields of springs, pivots, given forces and ramps.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { indices } from "../../../base/maths/lists.ts";
import { memo } from "../../../base/maths/memo.ts";
import { addPoint, removePoint } from "../../../model/document/commands/forces.ts";
import { givePivotTo } from "../../../model/document/commands/pivots.ts";
import { present } from "../../../model/document/commands/presentation.ts";
import { setInScene, takeMomentsAbout } from "../../../model/document/commands/problem.ts";
import { putOnRamp, turnRamp } from "../../../model/document/commands/ramps.ts";
import { retieSpring } from "../../../model/document/commands/springs.ts";
import { inTurn } from "../../../model/document/document.ts";
import { sceneField } from "../../../model/document/fields.ts";
import {
  footField,
  momentPointField,
  orderedField,
  peakField,
  pivotField,
  rampField,
  stiffnessField,
} from "../../../model/document/mechanism-fields.ts";
import type { Ramp } from "../../../model/document/ramps.ts";
import { remove } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { choice, iconButton, menu, symbolField } from "../../widgets/controls.ts";
import "./force-graph.ts";
import { Boxes, item, movableBodies, vectorFields } from "./item.ts";

const ACTS = ["both", "push", "pull"] as const;
const POINTS_ON_PAGE = 12;
/** The page of points that each force of a lab is open at, by the force's index. */
const pagesOf = memo((_: Lab) => new Map<number, number>());

export function springFields(lab: Lab, boxes: Boxes, index: number): unknown[] {
  const { translate } = lab.words;
  const { acts = "both", anchor } = lab.doc.scene.springs?.[index] ?? {};
  const kinds = ACTS.map((each) => [each, translate(`edit.acts.${each}`)] as const);
  const setActs = (to: typeof acts): void =>
    lab.try(setInScene(["springs", index, "acts"], to === "both" ? undefined : to));
  return [
    boxes.ends((body, other) => retieSpring(index, body, other)),
    html`<div class="wide">${choice(`${boxes.title} ${translate("edit.acts")}`, kinds, acts, setActs)}</div>`,
    boxes.field(stiffnessField(index), "k", "edit.stiffness"),
    boxes.number("length", "L_0", "edit.naturalLength", "m", 0),
    anchor ? boxes.vector(["anchor"], "#", "m") : nothing,
    boxes.number("damping", "b", "edit.damping", "kg/s", 0),
  ];
}

export function pivotFields(lab: Lab, boxes: Boxes, index: number): unknown[] {
  const { bodies, pivots = [] } = lab.doc.scene;
  const { body = 0, stops } = pivots[index] ?? {};
  const { fixed, angle = 0 } = bodies[body] ?? {};
  const isFree = (id: number): boolean => pivots.every((pivot) => pivot.body !== id);
  const stop = (end: 0 | 1) => orderedField(["pivots", index, "stops"], end, "°");
  const setStops = (isOn: boolean) =>
    setInScene(
      ["pivots", index, "stops"],
      isOn ? [angle - Math.PI / 4, angle + Math.PI / 4] : undefined,
    );
  return [
    boxes.body(fixed ? [body] : [...new Set([body, ...movableBodies(lab).filter(isFree)])], (id) =>
      givePivotTo(index, id),
    ),
    vectorFields(lab, boxes.title, "#", (axis) => pivotField(index, axis)),
    fixed
      ? html`<div class="wide">${boxes.tick("edit.stops", Boolean(stops), setStops)}</div>`
      : nothing,
    stops
      ? [
          boxes.field(stop(0), "θ_min", "edit.leastAngle"),
          boxes.field(stop(1), "θ_max", "edit.greatestAngle"),
        ]
      : nothing,
  ];
}

export function forceFields(lab: Lab, boxes: Boxes, index: number): unknown[] {
  const { translate } = lab.words;
  const { body, times = [] } = lab.doc.scene.forces?.[index] ?? {};
  const point = (at: number): TemplateResult => {
    const name = translate("edit.point", { force: boxes.title, number: String(at + 1) });
    const time = { ...orderedField(["forces", index, "times"], at, "s"), limits: { min: 0 } };
    const part = (axis: 0 | 1) => sceneField(["forces", index, "values", at, axis], "N", 0);
    const removeIt = (): unknown => times.length > 2 && lab.try(removePoint(index, at));
    return html`<div class="fields whole point">
      ${symbolField(lab, time, name, "t")} ${vectorFields(lab, name, lab.words.isOnLine ? "F" : "F_#", part)}
      ${iconButton(translate("edit.delete", { name }), "remove", removeIt, times.length <= 2)}
    </div>`;
  };
  const count = times.length;
  const pages = indices(Math.ceil(count / POINTS_ON_PAGE)).map((page) => {
    const [first, last] = [page * POINTS_ON_PAGE + 1, Math.min((page + 1) * POINTS_ON_PAGE, count)];
    const numbers = { first: `${first}`, last: `${last}`, count: `${count}` };
    return [page, translate("edit.pointRange", numbers)] as const;
  });
  const page = Math.min(pagesOf(lab).get(index) ?? 0, pages.length - 1);
  const turnTo = (to: number): void => {
    pagesOf(lab).set(index, to);
    lab.events.emit("change");
  };
  const addOne = (): void => {
    turnTo(Math.floor(count / POINTS_ON_PAGE));
    lab.try(addPoint(index));
  };
  const more = translate("edit.addPoint");
  const onPage = indices(count).slice(page * POINTS_ON_PAGE, (page + 1) * POINTS_ON_PAGE);
  return [
    boxes.body(movableBodies(lab, body)),
    boxes.field(peakField(index), "F_max", "inside.peak"),
    html`<carom-force-graph class="whole" .lab=${lab} .index=${index}></carom-force-graph>`,
    repeat(onPage, String, point),
    html`<div class="row small whole">
      <button aria-label="${boxes.title} ${more}" @click=${addOne}>${more}</button>
      ${pages[1] ? choice(`${boxes.title} ${translate("edit.points")}`, pages, page, turnTo) : nothing}
    </div>`,
  ];
}

/** Its surface is that of its slope, so the foot can stay smooth. */
export function rampItem(lab: Lab, { index: wall, way }: Ramp): TemplateResult {
  const { words, doc } = lab;
  const boxes = new Boxes(lab, ["walls", wall], words.wallTitle(wall));
  const riders = movableBodies(lab)
    .filter((id) => !doc.scene.bodies[id]?.length)
    .map((id) => [String(id), words.bodyTitle(id)] as const);
  const put = (id: string): void => lab.try(putOnRamp(Number(id), wall));
  const ways = [
    [1, words.translate("edit.slopes.right")],
    [-1, words.translate("edit.slopes.left")],
  ] as const;
  const turn = (to: Ramp["way"]): void =>
    lab.try(inTurn([turnRamp(wall, to), present({ view: undefined })]));
  return item(lab, {
    title: boxes.title,
    fields: [
      boxes.field(rampField(wall, "height"), "H", "edit.height"),
      boxes.field(rampField(wall, "angle"), "θ", "edit.angle"),
      html`<div class="wide flag">${choice(`${boxes.title} ${words.translate("edit.slopes")}`, ways, way, turn)}</div>`,
      riders[0]
        ? html`<div class="wide flag">${menu(words.translate("edit.putOnRamp"), riders, put)}</div>`
        : nothing,
    ],
    more: [
      vectorFields(lab, boxes.title, "#", (axis) => footField(wall, axis)),
      boxes.field(rampField(wall, "radius"), "R", "edit.footRadius"),
      boxes.surface(),
    ],
    selects: { wall },
    onRemove: () => remove(lab, { wall }),
  });
}

export function momentPointItem(lab: Lab): TemplateResult {
  const title = lab.words.translate("edit.about");
  const onRemove = (): unknown => lab.change(takeMomentsAbout(undefined));
  return item(lab, { title, fields: vectorFields(lab, title, "#", momentPointField), onRemove });
}
