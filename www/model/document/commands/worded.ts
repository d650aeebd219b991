// The command on a worded problem. `model/worded/edits.ts` has the changes that lead to it.

import { amended } from "../../../base/maths/lists.ts";
import type { Worded } from "../../format/worded.ts";
import { stagingOf } from "../../worded/staging.ts";
import type { Command } from "../document.ts";
import { withProblem } from "./problem.ts";

/** Puts the problem in the document, with a scene that shows it. */
export function pose(worded: Worded): Command {
  const { scene, ...framing } = stagingOf(worded).setup;
  const problem = { worded, scene, actions: undefined, about: undefined };
  return (doc) => amended(withProblem(doc, problem), framing);
}
