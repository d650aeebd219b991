import { init, World } from "../../www/api/index.ts";
import { makePlan } from "../../www/ui/state/plan.ts";

await init();

/** A lesson's scene as the page builds it. `name` is `lesson` or `lesson/variant`. */
export function startLesson(name, parameters) {
  const [lesson, variant] = name.split("/");
  const plan = makePlan({ lesson, variant, parameters });
  return { world: new World(plan.setup.scene), ...plan.setup, variant: plan.variant };
}

/** Runs to where the lesson's play stops. */
export function finishLesson(name, parameters) {
  const run = startLesson(name, parameters);
  run.world.advance(run.variant.duration(run.parameters));
  return run;
}
