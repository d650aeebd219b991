import { amended } from "../../base/maths/lists.ts";
import { ask } from "../document/commands/prediction.ts";
import { moveSliders } from "../document/commands/problem.ts";
import { askedIn, type Doc } from "../document/document.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Audience } from "./audience.ts";
import { attemptIn, isSolved } from "./course-step.ts";
import type { Posing } from "./posing.ts";
import type { Work } from "./work.ts";

/** What a handout needs of a lab. */
type Giver = { work: Work; audience: Audience; posing?: Posing };

/** An answer has taken the sliders to the case that was asked, where they would give it away. */
function asPosed({ doc, origin }: Work, posing: Posing | undefined): Doc {
  const attempt = posing?.attempt ?? (isSolved(doc) ? attemptIn(doc) : undefined);
  const index = (doc.step ?? 1) - 1;
  const asked = Object.entries((attempt?.isRevealed(index) && attempt.asked(index)) || {});
  const moved = asked.filter(
    ([name, value]) => doc.parameters?.[name] === value && origin.parameters?.[name] !== value,
  );
  const posed = moved.map(([name, value]) => [name, origin.parameters?.[name] ?? value]);
  return moved[0] ? moveSliders(Object.fromEntries(posed))(doc) : doc;
}

/**
 * All that leaves the lab for someone else: in a link, the address bar, a snippet, an offline page
 * or a preview. It is built from the roles that may go out, so a new field stays in until it has one.
 */
export function handout({ work, audience, posing }: Giver): Doc {
  const doc = asPosed(work, posing);
  const allowed = fieldsWith(audience.setup(doc), "topic", "problem", "framing", "presentation");
  const chosen = {
    controls: audience.studentsControls(work),
    lang: audience.language(doc),
  };
  return ask(askedIn(doc))(amended(allowed as Doc, chosen));
}
