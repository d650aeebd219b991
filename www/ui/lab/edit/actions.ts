// The list of timed actions.

import { html, nothing, type TemplateResult } from "lit";
import { roundDown, withoutStrayDigits } from "../../../base/maths/rounding.ts";
import { length } from "../../../base/maths/vector.ts";
import { addAction, removeAction, setAction } from "../../../model/document/commands/actions.ts";
import { actionField } from "../../../model/document/fields.ts";
import { ACTION_KINDS } from "../../../model/format/names.ts";
import type { Action } from "../../../model/format/setup.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { button, symbolField } from "../../widgets/controls.ts";
import {
  byTitle,
  choosable,
  item,
  movableBodies,
  type Options,
  targetChoice,
  vectorFields,
} from "./item.ts";

/** An action at the moment on show, or undefined if the scene has nothing for it to act on. */
function newAction(lab: Lab, kind: Action["kind"]): Action | undefined {
  const { shown, focus, doc } = lab;
  // Rounded up, so that what is on show stays as it is.
  const step = roundDown(shown.speed / 100);
  const time =
    shown.time > 0 ? withoutStrayDigits(Math.ceil(shown.time / step) * step) : shown.speed;
  if (kind === "heat") return { kind, time, factor: 2 };
  if (kind === "reverse") return { kind, time };
  if (kind === "remove-wall")
    return doc.scene.walls?.length ? { kind, time, wall: focus.selection.wall ?? 0 } : undefined;
  const movable = movableBodies(lab, focus.selection.body);
  const body = movable.find((id) => id === focus.selection.body) ?? movable[0];
  if (body === undefined) return undefined;
  const size = roundDown((shown.masses[body] ?? 1) * (length(shown.velocityOf(body)) || 1));
  return { kind, time, body, impulse: [Math.min(size, 1e15), 0] };
}

function details(lab: Lab, action: Action, index: number, owner: string): unknown {
  const { words } = lab;
  const target = (key: "body" | "wall", options: Options, chosen: number): TemplateResult =>
    targetChoice(lab, `${owner}: ${words.translate("actions.target")}`, options, chosen, (id) =>
      setAction(index, { [key]: id }),
    );
  if (action.kind === "kick")
    return [
      vectorFields(lab, owner, "J_#", (axis) => actionField(index, "impulse", axis)),
      target("body", byTitle(lab, movableBodies(lab, action.body)), action.body),
    ];
  const word = words.translate("actions.factor");
  if (action.kind === "heat")
    return symbolField(lab, actionField(index, "factor"), owner, "K′/K", { word });
  if (action.kind === "reverse") return nothing;
  const walls = choosable(lab.doc.scene.walls?.length ?? 0, action.wall);
  const options: Options = walls.map((id) => [id, words.wallTitle(id)]);
  return target("wall", options, action.wall);
}

export function actionList(lab: Lab): TemplateResult {
  const { translate } = lab.words;
  const { actions = [] } = lab.doc;
  const items = actions.map((action, index) => {
    const title = `${index + 1}. ${translate(`action.${action.kind}`)}`;
    const fields = [
      symbolField(lab, actionField(index, "time"), title, "t"),
      details(lab, action, index, title),
    ];
    return item(lab, { title, fields, onRemove: () => lab.change(removeAction(index)) });
  });
  const adders = ACTION_KINDS.map((kind) => {
    const action = newAction(lab, kind);
    return action ? button(lab, `action.${kind}`, () => lab.change(addAction(action))) : nothing;
  });
  return html`<details ?open=${actions.length > 0}>
    <summary>${translate("actions.title")}</summary>
    <div class="stack">
      ${items}
      <p class="hint">${translate("actions.hint")}</p>
      <div class="row">${adders}</div>
    </div>
  </details>`;
}
