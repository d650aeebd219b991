import { Camera } from "../../www/drawing/camera.ts";
import { drawFigure } from "../../www/drawing/figure.ts";
import { init } from "../../www/engine/index.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { readingsOf, readsSeen } from "../../www/model/lab/lesson-context.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { describeFigure, marginsOf } from "../../www/ui/figure/describe.ts";

await init();

/** A lab on a set-up or a scene, for the length of test `t`. */
export async function labOn(t, setup) {
  const lab = new Lab(freshWork({}));
  t.after(() => lab.free());
  await lab.load(setup, "program");
  return lab;
}

export function shapesIn(lab) {
  const camera = new Camera([760, 400], lab.view, marginsOf(lab));
  return drawFigure(describeFigure(lab, lab.palette), camera, lab.palette).inside;
}

export const textsIn = (lab, pattern) =>
  shapesIn(lab).flatMap(({ text = "" }) => (pattern.test(text) ? [text] : []));

/** Waits for what the lab does in the background. */
export async function until(isDone) {
  const deadline = Date.now() + 60_000;
  while (!isDone()) {
    if (Date.now() > deadline) throw new Error(`never true: ${isDone}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

/** The numbers of the readings beside the figure. */
export const readingsOn = (lab) =>
  readingsOf(lab).map((name) => lab.shown.read(name, readsSeen(lab)));

/** Answers the step of the course that a lab is at. */
export const answerStep = (lab, response) =>
  lab.posing.act((attempt) => attempt.give(lab.posing.index, 0, response));
