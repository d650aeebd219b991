import { unanswered } from "../document/commands/prediction.ts";
import type { Doc } from "../document/document.ts";
import type { Lab } from "../lab/lab.ts";

/** The document as students get it: in the author's language, and with no prediction made. */
export function handout({ doc, audience, words }: Lab): Doc {
  const controls = audience.studentsControls(doc);
  return unanswered({ ...audience.setup(doc), controls, lang: words.language });
}
