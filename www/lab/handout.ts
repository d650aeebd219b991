import { ask } from "../document/commands/prediction.ts";
import { amended, askedIn, type Doc } from "../document/document.ts";
import { fieldsWith } from "../setup/index.ts";
import type { Audience } from "./audience.ts";
import type { Work } from "./work.ts";

/**
 * All that leaves the lab for someone else: in a link, the address bar, a snippet, an offline page
 * or a preview. It is built from the roles that may go out, so a new field stays in until it has one.
 */
export function handout({ work, audience }: { work: Work; audience: Audience }): Doc {
  const { doc } = work;
  const allowed = fieldsWith(audience.setup(doc), "topic", "problem", "framing", "presentation");
  const chosen = { controls: audience.studentsControls(work), lang: audience.language(doc) };
  return ask(askedIn(doc))(amended(allowed as Doc, chosen));
}
