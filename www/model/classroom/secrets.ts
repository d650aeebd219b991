// What a figure or a table of measurements must leave out, so that no hidden quantity shows.
import type { BodyInput } from "../../engine/types.ts";
import { parseOutcome } from "./outcomes.ts";
import type { Version } from "./version.ts";

/** Outcomes of these kinds can be worked out at a glance from a disc's velocity. */
const FROM_VELOCITY = /^(u|v|deflection|[pK]-\w+)$/;

export interface Secrets {
  /** The ids of the bodies. */
  masses: ReadonlySet<number>;
  velocities: ReadonlySet<number>;
  /** Those whose velocity is secret only once time runs. */
  laterVelocities: ReadonlySet<number>;
  /** Whether lengths are, so that the figure can have no scale. */
  lengths: boolean;
}

/** A lesson's slider may set anything, so what a hidden input sets is found by changing it. */
export function secretsOf({ template, doc, values }: Version): Secrets {
  const { hidden, question } = template;
  const { bodies } = doc.scene;
  const others = hidden
    .flatMap((name) => (template.input(name) ? template.docsNear(values, name) : []))
    .map(({ scene }) => scene.bodies);
  const changing = (key: keyof BodyInput): Set<number> =>
    new Set(
      [...bodies.keys()].filter((id) =>
        others.some((other) => `${other[id]?.[key] ?? ""}` !== `${bodies[id]?.[key] ?? ""}`),
      ),
    );
  const outcomes = hidden.flatMap((name) => parseOutcome(name) ?? []);
  const told = outcomes.filter(({ kind }) => FROM_VELOCITY.test(kind));
  const hasHiddenLength = hidden.some((name) => template.input(name)?.field.unit === "m");
  return {
    masses: changing("mass"),
    velocities: new Set([
      ...changing("velocity"),
      ...told.flatMap(({ kind, body = -1 }) => (kind === "u" ? [body] : [])),
    ]),
    laterVelocities: new Set(told.flatMap(({ body }) => body ?? [])),
    // A still picture with a scale would let distances be measured in place of worked out.
    lengths: hasHiddenLength || !question.experiment,
  };
}
