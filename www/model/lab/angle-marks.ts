// The angles that a solution names, marked in the figure.

import { degrees, length, ZERO } from "../../base/maths/vector.ts";
import type { Mark } from "../models/model.ts";
import { isAlongX, phasesOf } from "../quantities/encounter.ts";
import { ASKED } from "../worded/sheet.ts";
import type { Lab } from "./lab.ts";
import { askedIn, solutionIn, stagingIn } from "./problem.ts";

/** A smaller angle has no room for its mark. */
const LEAST_DEGREES = 1;
const MOST_DISCS = 3;
const LETTERS = { before: "α", after: "β" };

/** While results are hidden, only those that are given. */
function ofProblem(lab: Lab): Mark[] {
  const [solution, staging] = [solutionIn(lab.doc), stagingIn(lab.doc)];
  if (!solution || !staging) return [];
  const asked = lab.shown.hasSecrets || lab.shown.isHidden ? [] : askedIn(lab, solution);
  return staging.angles.flatMap(({ quantity: { name, text, symbol, when }, ...angle }): Mark[] => {
    const isNamed = asked.includes(name) ? solution.isFixed(name) : text && text !== ASKED;
    return isNamed
      ? [{ ...angle, name: symbol, colour: when ?? "normal", ring: when === "after" ? 1 : 0 }]
      : [];
  });
}

function ofImpact({ shown, words, focus }: Lab): Mark[] {
  const { encounter } = shown;
  if (!encounter || isAlongX(encounter) || encounter.movers.length > MOST_DISCS) return [];
  return encounter.movers.flatMap((mover): Mark[] => {
    const { id, position: corner, before, after = ZERO } = mover;
    const [from, to] = [degrees(before), degrees(after)];
    if (focus.highlighted.includes("deflection"))
      return length(before) && length(after)
        ? [{ corner, from, to, name: words.symbol("δ", id) }]
        : [];
    return phasesOf(encounter).map((phase, ring) => {
      const name = words.symbol(LETTERS[phase], id);
      return { corner, from: 0, to: ring ? to : from, name, ring, colour: phase };
    });
  });
}

export function angleMarksOf(lab: Lab): Mark[] {
  const isWorked = lab.panel === "solution" && !lab.shown.hasSecrets && lab.shown.isForecast;
  const marks = lab.doc.worded ? ofProblem(lab) : isWorked ? ofImpact(lab) : [];
  return marks.filter((mark) => "corner" in mark && Math.abs(mark.to - mark.from) >= LEAST_DEGREES);
}
