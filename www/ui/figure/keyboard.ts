import type { VectorInput } from "../../api/types.ts";
import { gridStep } from "../../drawing/axes.ts";
import { shifted } from "../../drawing/camera.ts";
import { along, scale } from "../../drawing/vector.ts";
import { roundTo } from "../editing/editor.ts";
import type { Lab } from "../state/lab.ts";
import { bodyHandle, gripsOf, type Handle, wallHandle } from "./handles.ts";
import { fitView, zoom } from "./navigation.ts";
import { stepOf } from "./pointer.ts";
import type { FigureView } from "./view.ts";

const DIRECTIONS: Record<string, VectorInput> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Says what is selected and where, since a screen reader cannot see the ring. */
function announceSelection(lab: Lab): void {
  const { selectedBody: body, selectedWall: wall } = lab;
  if (wall !== undefined) lab.notify(lab.translate("body.wall", { name: String(wall + 1) }));
  if (body === undefined || body >= lab.editor.count) return;
  const { position, velocity } = lab.editor.body(body);
  const values = {
    body: lab.bodyTitle(body),
    position: lab.formatVector(position),
    velocity: lab.formatVector(velocity),
  };
  lab.notify(lab.translate("figure.selected", values));
}

function selectNext(lab: Lab, direction: 1 | -1): void {
  const bodies = lab.editor.count;
  const total = bodies + (lab.shows("edit") ? (lab.scene.walls?.length ?? 0) : 0);
  const current = lab.selectedWall === undefined ? lab.selectedBody : bodies + lab.selectedWall;
  if (total === 0) return;
  const next = ((current ?? (direction > 0 ? -1 : 0)) + direction + total) % total;
  lab.select(next < bodies ? { body: next } : { wall: next - bodies });
  announceSelection(lab);
}

function selectedHandle(view: FigureView, isShifted: boolean): Handle | undefined {
  const { lab } = view;
  if (lab.selectedWall !== undefined)
    return wallHandle(lab, lab.selectedWall, isShifted ? "to" : undefined);
  if (lab.selectedBody === undefined) return undefined;
  if (!lab.outcomeHidden)
    return bodyHandle(lab, lab.selectedBody, isShifted ? "velocity" : "position");
  const index = [lab.collision?.a.id, lab.collision?.b?.id].indexOf(lab.selectedBody);
  return gripsOf(lab, view.describe(), view.camera)[index];
}

function nudge(view: FigureView, direction: VectorInput, isShifted: boolean): boolean {
  const { lab, camera } = view;
  const handle = selectedHandle(view, isShifted);
  if (!handle?.move) {
    if (lab.shows("view"))
      lab.present({ view: shifted(lab.view, scale(direction, gridStep(camera) / 2)) });
    return lab.shows("view");
  }
  const coarse = stepOf(camera, true, handle.isVelocity ? lab.arrowScale : 1);
  const step = lab.snap ? coarse : coarse / 5;
  const to = roundTo(along(handle.value, direction, step), lab.snap ? step : step * 1e-6);
  lab.attempt(async () => {
    await handle.move?.(to, "keys");
    if (!lab.outcomeHidden) announceSelection(lab);
  });
  return true;
}

/** Returns whether the key did something. */
export function pressKey(view: FigureView, event: KeyboardEvent): boolean {
  const { lab } = view;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const direction = DIRECTIONS[event.key];
  if (direction) return nudge(view, direction, event.shiftKey);
  const remove = (): void =>
    lab.attempt(() => lab.editor.remove({ body: lab.selectedBody, wall: lab.selectedWall }));
  const commands: Record<string, (() => unknown) | undefined> = {
    Enter: () => selectNext(lab, event.shiftKey ? -1 : 1),
    Escape: () => lab.select({}),
    ...(lab.shows("edit") && { Delete: remove, Backspace: remove }),
    ...(lab.shows("playback") && {
      " ": () => lab.togglePlay(),
      Home: () => lab.goTo(0),
      ".": () => lab.goToCollision(1),
      ",": () => lab.goToCollision(-1),
    }),
    ...(lab.shows("view") && {
      "+": () => zoom(lab, 1),
      "=": () => zoom(lab, 1),
      "-": () => zoom(lab, -1),
      "0": () => fitView(lab),
    }),
  };
  const command = commands[event.key];
  if (command) command();
  return Boolean(command);
}
