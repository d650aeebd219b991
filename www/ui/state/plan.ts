import { refuse } from "../../api/arguments.ts";
import type { Scene } from "../../api/types.ts";
import { LESSONS } from "../../lessons/index.ts";
import {
  brokenLimit,
  defaultParameters,
  type Lesson,
  type Parameters,
  type Variant,
} from "../../lessons/lesson.ts";
import type { Setup } from "../../setup/index.ts";

/** A set-up with its lesson looked up and its scene written out. */
export interface Plan {
  setup: Setup & { scene: Scene };
  lesson?: Lesson;
  variant?: Variant;
}

function checkedParameters(variant: Variant, given: Parameters = {}): Parameters {
  for (const [name, value] of Object.entries(given)) {
    const field = `parameters.${name.slice(0, 40)}`;
    if (!Object.hasOwn(variant.sliders, name)) {
      throw new Error(`${field} is not known; use ${Object.keys(variant.sliders).join(", ")}`);
    }
    const limits = variant.sliders[name]?.limits ?? {};
    const broken = brokenLimit(value, limits);
    const allowed = {
      min: `at least ${limits.min}`,
      above: `above ${limits.above}`,
      max: `at most ${limits.max}`,
      whole: "a whole number",
    };
    if (broken) refuse(field, value, allowed[broken]);
  }
  return { ...defaultParameters(variant), ...given };
}

export function makePlan(given: Setup): Plan {
  const setup = { version: 1 as const, ...given };
  const id = setup.lesson ?? (setup.scene ? undefined : "two-spheres");
  if (id === undefined && setup.scene) {
    if (setup.variant !== undefined || setup.parameters)
      refuse("lesson", id, "given with a variant or parameters");
    return { setup: { ...setup, scene: setup.scene } };
  }
  const oneOf = (items: readonly { id: string }[]): string =>
    `one of ${items.map((item) => item.id).join(", ")}`;
  const lesson = LESSONS.find((known) => known.id === id) ?? refuse("lesson", id, oneOf(LESSONS));
  const variant =
    lesson.variants.find((known) => known.id === (setup.variant ?? known.id)) ??
    refuse("variant", setup.variant, oneOf(lesson.variants));
  const named = { ...setup, lesson: lesson.id, variant: variant.id };
  if (setup.scene && !setup.parameters)
    return { setup: { ...named, scene: setup.scene }, lesson, variant };
  const parameters = checkedParameters(variant, setup.parameters);
  const scene = setup.scene ?? variant.scene(parameters);
  return { setup: { ...named, parameters, scene }, lesson, variant };
}

/** Safe on a scene that the engine has not checked yet. */
export function countBodies({ bodies, fills }: Scene): number {
  const filled = Array.isArray(fills) ? fills.map((fill) => Number(fill?.count) || 0) : [];
  return filled.reduce((sum, count) => sum + count, Array.isArray(bodies) ? bodies.length : 0);
}
