import { init, World } from "../../www/engine/index.ts";
import { modelOf } from "../../www/model/document/document.ts";
import { openSetup } from "../../www/model/document/open.ts";

await init();

/** A lesson's scene as the page builds it. `name` is `lesson` or `lesson/variant`. */
export function startLesson(name, parameters) {
  const [lesson, variant] = name.split("/");
  const { doc } = openSetup({ lesson, variant, parameters });
  return { world: new World(doc.scene), ...doc, variant: modelOf(doc) };
}

/** Runs to where the lesson's play stops. */
export function finishLesson(name, parameters) {
  const run = startLesson(name, parameters);
  run.world.advance(run.variant.duration(run.parameters));
  return run;
}
