import { test } from "node:test";
import { breathe } from "../../www/base/tasks/scheduler.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { readingsOn } from "./lab-on.mjs";
import { startLesson } from "./lesson-run.mjs";

function cornersOf(name) {
  return Object.entries(startLesson(name).variant.sliders).reduce(
    (corners, [slider, { min, max }]) =>
      corners.flatMap((corner) => [min, max].map((value) => ({ ...corner, [slider]: value }))),
    [{}],
  );
}

/** Gives `check` the sliders, and the readings and the moment on show once play has stopped. */
export function claim(name, statement, check) {
  test(`${name}: ${statement}`, async (t) => {
    const [lesson, variant] = name.split("/");
    for (const parameters of cornersOf(name)) {
      const lab = new Lab(freshWork({ lesson, variant, parameters }));
      t.after(() => lab.free());
      await lab.playback.seek(lab.shown.end);
      // A chart is recorded in slices.
      while ((lab.shown.recording?.times.at(-1) ?? Infinity) < lab.shown.time) await breathe();
      check(parameters, readingsOn(lab), lab.shown);
    }
  });
}
