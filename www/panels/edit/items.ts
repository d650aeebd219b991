// The things in a scene, each as a box of fields.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import {
  type Axis,
  boxField,
  type Field,
  gravityField,
  massField,
  polarFields,
  positionField,
  radiusField,
  velocityField,
  wallField,
  wallPlaceField,
} from "../../document/fields.ts";
import type { Setting } from "../../lab/drafts.ts";
import type { Selection } from "../../lab/focus.ts";
import { remove } from "../../lab/intents.ts";
import type { Lab } from "../../lab/lab.ts";
import { indices } from "../../maths/lists.ts";
import { iconButton, symbolField } from "../../widgets/controls.ts";
import { numberField } from "../../widgets/number-field.ts";

/** With more bodies or walls than this, only the selected one has fields. */
const MOST_LISTED = 8;

export interface Item {
  title: string;
  fields: unknown;
  selects?: Selection;
  colour?: string;
  onRemove?(): unknown;
}

export function item(
  lab: Lab,
  { title, fields, selects, colour = "", onRemove }: Item,
): TemplateResult {
  const { body, wall } = lab.focus.selection;
  const isSelected = selects && selects.body === body && selects.wall === wall;
  const removeIt = (event: Event): void => {
    // Its button goes with it, and the focus must stay in the panel.
    const panel = (event.target as Node).getRootNode() as ShadowRoot;
    lab.attempt(() => onRemove?.());
    panel.querySelector("button")?.focus({ preventScroll: true });
  };
  return html`<section class="item ${isSelected ? "selected" : ""}" .style=${`border-color: ${colour}`}
    @focusin=${() => selects && !isSelected && lab.focus.select(selects)}>
    <header><h2>${title}</h2>
      ${onRemove ? iconButton(lab.words.translate("edit.delete", { name: title }), "remove", removeIt) : nothing}
    </header>
    <div class="fields">${fields}</div>
  </section>`;
}

/** A box for x and one for y, or in one dimension for x alone. `name` has `#` where the axis goes. */
export function vectorFields(
  lab: Lab,
  owner: string,
  name: string,
  fieldFor: (axis: Axis) => Field,
): TemplateResult[] {
  const axes: Axis[] = lab.doc.oneDimensional ? [0] : [0, 1];
  return axes.map((axis) =>
    symbolField(lab, fieldFor(axis), owner, name.replace("#", "xy".charAt(axis))),
  );
}

function bodyFields(lab: Lab, id: number): unknown[] {
  const { translate, isPolar } = lab.words;
  const owner = lab.words.bodyTitle(id);
  const size = [
    symbolField(lab, radiusField(id), owner, "R", { word: translate("slider.radius") }),
    vectorFields(lab, owner, "#", (axis) => positionField(id, axis)),
  ];
  if (lab.doc.scene.bodies[id]?.fixed) return size;
  const [speed, angle] = polarFields(id);
  const velocity = isPolar
    ? [
        symbolField(lab, speed, owner, "v", { word: translate("slider.speed") }),
        symbolField(lab, angle, owner, "α", { word: translate("edit.angle") }),
      ]
    : vectorFields(lab, owner, "v_#", (axis) => velocityField(id, axis));
  return [
    symbolField(lab, massField(id), owner, "m", { word: translate("slider.mass") }),
    size,
    velocity,
  ];
}

function listed(count: number, selected: number | undefined): number[] {
  if (count <= MOST_LISTED) return indices(count);
  return selected !== undefined && selected < count ? [selected] : [];
}

function bodyPicker(lab: Lab, count: number): TemplateResult {
  const { focus, words } = lab;
  const name = words.translate("edit.chosen");
  const setting: Setting = {
    key: "picked body",
    limits: { min: 1, max: count, whole: true },
    read: () => (focus.selection.body === undefined ? undefined : focus.selection.body + 1),
    apply: (number) => focus.select({ body: number - 1 }),
  };
  return html`<p class="hint">${words.translate("edit.pick", { count: String(count) })}</p>
    <div class="fields picker">${numberField(lab, setting, { name, caption: name })}</div>`;
}

export function bodyItems(lab: Lab): TemplateResult {
  const { shown, words, palette } = lab;
  const count = lab.doc.scene.bodies.length;
  const bodyItem = (body: number): TemplateResult =>
    item(lab, {
      title: words.bodyTitle(body),
      fields: bodyFields(lab, body),
      selects: { body },
      colour: shown.masses[body] ? shown.appearance.colourOf(body, palette) : "",
      onRemove: () => remove(lab, { body }),
    });
  return html`${count > MOST_LISTED ? bodyPicker(lab, count) : nothing}
    ${repeat(listed(count, lab.focus.selection.body), (body) => body, bodyItem)}`;
}

export function wallItems(lab: Lab): TemplateResult[] {
  const { scene, oneDimensional } = lab.doc;
  return listed(scene.walls?.length ?? 0, lab.focus.selection.wall).map((wall) => {
    const title = lab.words.wallTitle(wall);
    const fields = oneDimensional
      ? symbolField(lab, wallPlaceField(wall), title, "x")
      : (["from", "to"] as const).map((end, order) =>
          vectorFields(lab, title, `#_${order + 1}`, (axis) => wallField(wall, end, axis)),
        );
    return item(lab, { title, fields, selects: { wall }, onRemove: () => remove(lab, { wall }) });
  });
}

export function boxItem(lab: Lab): TemplateResult {
  const title = lab.words.translate("edit.box");
  const fields = (["min", "max"] as const).map((corner) =>
    vectorFields(lab, title, `#_${corner}`, (axis) => boxField(corner, axis)),
  );
  return item(lab, { title, fields });
}

export function gravityItem(lab: Lab): TemplateResult {
  const title = lab.words.translate("slider.gravity");
  return item(lab, { title, fields: vectorFields(lab, title, "g_#", gravityField) });
}
