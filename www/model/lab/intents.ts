// What a button or a key does, where that takes more than one command.

import { amended } from "../../base/maths/lists.ts";
import { boundsOf, contains, padded, shifted } from "../../base/maths/rectangle.ts";
import { subtract } from "../../base/maths/vector.ts";
import { outlineOf } from "../../base/maths/walls.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { MessageKey } from "../../base/text/index.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Rectangle, VectorInput } from "../../engine/types.ts";
import { startFrom } from "../document/commands/actions.ts";
import { addBody, removeBody } from "../document/commands/bodies.ts";
import { setOneDimensional } from "../document/commands/line.ts";
import { ask, reveal } from "../document/commands/prediction.ts";
import { present } from "../document/commands/presentation.ts";
import { restoreProblem } from "../document/commands/problem.ts";
import { addFlipper, addRod } from "../document/commands/rods.ts";
import { tiedBy } from "../document/commands/strings.ts";
import { addWall, removeWall } from "../document/commands/walls.ts";
import { type Command, inTurn } from "../document/document.ts";
import { extentOf } from "../document/mechanisms.ts";
import { rampAt } from "../document/ramps.ts";
import type { ControlName } from "../format/names.ts";
import { fieldsWith } from "../format/schema.ts";
import { attemptIn, goToCase, isSolved } from "./course-step.ts";
import type { Selection } from "./focus.ts";
import type { Lab } from "./lab.ts";
import type { PanelName } from "./panels.ts";

/** An edit that is made in the figure must not move the figure. */
export function inPlace(lab: Lab, command: Command): Command {
  return inTurn([command, present({ view: lab.view })]);
}

/** Where new things go. */
export const regionOnShow = (lab: Lab): Rectangle =>
  shifted(lab.view, lab.shown.originAt(0).position);

/**
 * The body that a new thing goes on: the selected one, else the first that has none yet. A body takes
 * only one pivot, which prefers a rod. A second string would hang on the first, so it looks further too.
 */
export function bodyFor(lab: Lab, list: "strings" | "springs" | "forces" | "pivots"): number {
  const { bodies, [list]: things = [] } = lab.doc.scene;
  const movable = [...bodies.keys()].filter((id) => !bodies[id]?.fixed);
  const taken = new Set(things.flatMap((thing) => [...tiedBy(thing)]));
  const loose = movable.filter((id) => !taken.has(id));
  const selectedIn = (ids: number[]) => ids.find((id) => id === lab.focus.selection.body);
  const body =
    list === "pivots"
      ? (selectedIn(loose) ?? loose.find((id) => bodies[id]?.length) ?? loose[0])
      : (selectedIn(list === "strings" && loose.length > 0 ? loose : movable) ??
        loose[0] ??
        movable[0]);
  if (body === undefined)
    throw new Refusal(movable.length > 0 ? "edit.allPivoted" : "edit.needsDisc");
  return body;
}

function bringIntoView(lab: Lab, outline: readonly VectorInput[]): void {
  const { view, shown, words } = lab;
  const points = outline
    .map((point) => subtract(point, shown.originAt(shown.time).position))
    .map(([x, y]): VectorInput => [x, words.isOnLine ? 0 : y]);
  if (!points.every((point) => contains(view, point)))
    lab.lookAt(padded(boundsOf([view.min, view.max, ...points]), 0.04));
}

const ADDERS = {
  disc: (region: Rectangle) => addBody("disc", region),
  circle: (region: Rectangle) => addBody("circle", region),
  rod: addRod,
  flipper: addFlipper,
  wall: addWall,
};

export async function add(lab: Lab, kind: keyof typeof ADDERS): Promise<void> {
  await lab.change(inPlace(lab, ADDERS[kind](regionOnShow(lab))));
  const { bodies, walls = [] } = lab.doc.scene;
  const [wall, body] = [walls.at(-1), bodies.at(-1)];
  bringIntoView(lab, (kind === "wall" ? wall && outlineOf(wall) : body && extentOf(body)) ?? []);
  lab.focus.select(kind === "wall" ? { wall: walls.length - 1 } : { body: bodies.length - 1 });
}

export async function remove(lab: Lab, { body, wall }: Selection): Promise<void> {
  const ramp = wall === undefined ? undefined : rampAt(lab.doc.scene, wall);
  if (ramp)
    await lab.change(inPlace(lab, inTurn([removeWall(ramp.index + 1), removeWall(ramp.index)])));
  else if (wall !== undefined) await lab.change(inPlace(lab, removeWall(wall)));
  else if (body !== undefined) await lab.change(inPlace(lab, removeBody(body)));
}

export async function startFromHere(lab: Lab): Promise<void> {
  const { playback, words } = lab;
  playback.pause();
  const { shown } = lab;
  const limit = words.numbers.brief(BODIES.built);
  if (shown.count > BODIES.built) throw new Refusal("edit.tooManyToStart", { limit });
  const command = startFrom(shown.toScene(), shown.time);
  playback.goTo(0);
  await lab.change(inPlace(lab, command));
  lab.focus.notify(words.translate("edit.newStart"));
}

/** Undo ends with the page, so what a command throws away goes to the bin as well. */
export function discard(lab: Lab, command: Command): Promise<void> {
  lab.shelf.store.copyToBin(lab.work.id);
  return lab.change(command);
}

/** Goes back to the problem as it was opened. */
export async function restore(lab: Lab): Promise<void> {
  const { doc, work } = lab;
  const toCase = isSolved(doc) && work.origin.parameters ? [goToCase(attemptIn(doc))] : [];
  await discard(lab, inTurn([restoreProblem(work.origin), ...toCase]));
  offerUndo(lab, "lab.restored");
}

/** That, and with none of the answers that have been given since. */
export async function startAfresh(lab: Lab): Promise<void> {
  const { origin } = lab.work;
  await discard(lab, (doc) => amended(restoreProblem(origin)(doc), fieldsWith(origin, "answer")));
  offerUndo(lab, "lab.restored");
}

export async function deleteTrials(lab: Lab): Promise<void> {
  await discard(lab, (doc) => amended(doc, { trials: undefined }));
  offerUndo(lab, "trials.cleared");
}

export function setStudentsControl(lab: Lab, name: ControlName, isOn: boolean): void {
  const shown = lab.audience.studentsControls(lab.work);
  const isGiven = (other: ControlName): boolean => (other === name ? isOn : shown.includes(other));
  lab.present({ controls: lab.audience.offeredControls(lab.work).filter(isGiven) });
}

export function setPreviewing(lab: Lab, isOn: boolean): void {
  lab.attempt(() => (isOn ? lab.preview() : lab.endPreview()));
  openPanel(lab, isOn ? (lab.doc.predict ? "predict" : "lesson") : "share");
}

export async function revealOutcome(lab: Lab): Promise<void> {
  if (lab.drafts.keys.some((key) => key.startsWith("guess"))) throw new Refusal("predict.unread");
  await lab.change(reveal);
}

/** It flattens the scene, so it offers the way back. */
export async function putOnLine(lab: Lab, isOn: boolean): Promise<void> {
  const { scene } = lab.doc;
  await lab.change(setOneDimensional(isOn));
  if (JSON.stringify(scene) !== JSON.stringify(lab.doc.scene)) offerUndo(lab, "edit.flattened");
}

function offerUndo(lab: Lab, news: MessageKey): void {
  lab.offer(lab.words.translate(news), "edit.undo", () => lab.undo(-1));
}

export function openPanel(lab: Lab, panel: PanelName): void {
  lab.playback.endTour();
  // What is typed there are the conditions at the start.
  if (panel === "edit" && lab.playback.isAtOpening) lab.playback.goTo(0);
  lab.focus.openPanel(panel);
}

export function setGallery(lab: Lab, isOpen: boolean): void {
  lab.playback.endTour();
  lab.playback.pause();
  lab.focus.set({ isInGallery: isOpen, notice: undefined });
}

export async function goToCollision(lab: Lab, direction: 1 | -1): Promise<void> {
  const { focus, words, shown } = lab;
  focus.notice = undefined;
  if (!(await lab.playback.goToCollision(direction)))
    focus.notify(words.translate(direction > 0 ? "play.noNext" : "play.noPrevious"));
  else if (direction > 0 && shown.isHidden) focus.notify(words.translate("predict.first"));
}

/** Hides the outcome of the impact on show, or shows every outcome again. */
export function setPredicting(lab: Lab, isOn: boolean): Promise<void> {
  return lab.change(ask(isOn ? (lab.shown.encounter?.indices[0] ?? 0) : undefined));
}

export async function predictNext(lab: Lab): Promise<void> {
  const { doc } = lab;
  const next = (lab.shown.asked?.indices.at(-1) ?? -1) + 1;
  if (!(await lab.playback.reaches(next))) lab.focus.notify(lab.words.translate("play.noNext"));
  else if (lab.doc === doc) await lab.change(ask(next));
}
