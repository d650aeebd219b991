import { shifted } from "../../base/maths/rectangle.ts";
import { roundTo } from "../../base/maths/rounding.ts";
import { along, scale } from "../../base/maths/vector.ts";
import { gridStep } from "../../drawing/axes.ts";
import type { Camera } from "../../drawing/camera.ts";
import type { VectorInput } from "../../engine/types.ts";
import { bodyIn } from "../../model/document/fields.ts";
import { goToCollision, remove } from "../../model/lab/intents.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { bodyHandle, guessHandle, type Handle, wallHandle } from "./handles.ts";
import { fitView, zoom } from "./navigation.ts";
import { stepOf } from "./pointer.ts";

const DIRECTIONS: Record<string, VectorInput> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Says what is selected and where it starts, since a screen reader cannot see the ring. */
function announceSelection({ doc, focus, words }: Lab): void {
  const { body: id = -1, wall } = focus.selection;
  const body = bodyIn(doc, id);
  if (wall !== undefined) focus.notify(words.wallTitle(wall));
  if (!body) return;
  const values = {
    body: words.bodyTitle(id),
    position: words.vector(body.position),
    velocity: words.directed(body.velocity, "m/s"),
  };
  focus.notify(words.translate("figure.selected", values));
}

function selectNext(lab: Lab, direction: 1 | -1): void {
  const { walls = [] } = lab.doc.scene;
  const bodies = lab.doc.scene.bodies.length;
  const { body, wall } = lab.focus.selection;
  const total = bodies + (lab.shows("edit") ? walls.length : 0);
  const current = wall === undefined ? body : bodies + wall;
  if (total === 0) return;
  const next = ((current ?? (direction > 0 ? -1 : 0)) + direction + total) % total;
  lab.focus.select(next < bodies ? { body: next } : { wall: next - bodies });
  announceSelection(lab);
}

function selectedHandle(lab: Lab, isShifted: boolean): Handle | undefined {
  const { body, wall } = lab.focus.selection;
  const { isHidden, asked } = lab.shown;
  if (wall !== undefined) return wallHandle(lab, wall, isShifted ? "to" : undefined);
  if (body === undefined) return undefined;
  if (!isHidden) return bodyHandle(lab, body, isShifted ? "velocity" : "position");
  return asked?.movers.some(({ id }) => id === body) ? guessHandle(lab, body) : undefined;
}

function nudge(lab: Lab, camera: Camera, direction: VectorInput, isShifted: boolean): boolean {
  const { move, value, isVelocity } = selectedHandle(lab, isShifted) ?? {};
  if (!move || !value) {
    const view = shifted(lab.view, scale(direction, gridStep(camera) / 2));
    if (lab.shows("view")) lab.lookAt(view);
    return lab.shows("view");
  }
  const { snap } = lab.doc;
  const coarse = stepOf(camera, true, isVelocity ? lab.shown.appearance.arrowScale : 1);
  const step = snap ? coarse : coarse / 5;
  const to = roundTo(along(value, direction, step), snap ? step : step * 1e-6);
  lab.attempt(async () => {
    await lab.change(move(to), `keys ${JSON.stringify(lab.focus.selection)} ${isShifted}`);
    if (!lab.shown.isHidden) announceSelection(lab);
  });
  return true;
}

/** Returns whether the key did something. */
export function pressKey(lab: Lab, camera: Camera, event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const direction = DIRECTIONS[event.key];
  if (direction) return nudge(lab, camera, direction, event.shiftKey);
  const removeSelection = (): unknown => remove(lab, lab.focus.selection);
  const commands: Record<string, (() => unknown) | undefined> = {
    Enter: () => selectNext(lab, event.shiftKey ? -1 : 1),
    Escape: () => lab.focus.select({}),
    ...(lab.shows("edit") && { Delete: removeSelection, Backspace: removeSelection }),
    ...(lab.shows("playback") && {
      " ": () => lab.playback.togglePlay(),
      Home: () => lab.playback.reset(),
      ".": () => goToCollision(lab, 1),
      ",": () => goToCollision(lab, -1),
    }),
    ...(lab.shows("view") && {
      "+": () => zoom(lab, 1),
      "=": () => zoom(lab, 1),
      "-": () => zoom(lab, -1),
      "0": () => fitView(lab),
    }),
  };
  const command = commands[event.key];
  if (command) lab.attempt(command);
  return Boolean(command);
}
