// A teacher's assignment, as the store holds it.

import { canonical, randomId } from "../../base/maths/text.ts";
import type { Kind } from "../../base/store/item.ts";
import { listOf, parse, shaped } from "../../base/text/schema.ts";
import type { Activity } from "../activity/format.ts";
import { identityOf, withImpliedIds } from "../activity/identity.ts";
import { ACTIVITY } from "../activity/schema.ts";

export interface Folder {
  assignment: Activity;
  /** The forms that students may have been given, the first first. Hand-ins are marked by them. */
  editions: readonly Activity[];
}

/** Two editions with one key ask the same, though their wording or marks may differ. */
function keyOf(edition: Activity): string {
  const ids = edition.questions.map(({ id, parts }) => [id, parts.map((part) => part.id)]);
  return `${identityOf(edition)} ${ids}`;
}

/** The first of its kind stays, since the oldest hand-ins know an option only by its place in it. */
export function withEdition(folder: Folder, edition = folder.assignment): Folder {
  const key = keyOf(edition);
  const isKnown = folder.editions.some((other) => keyOf(other) === key);
  return isKnown ? folder : { ...folder, editions: [...folder.editions, edition] };
}

export const FOLDERS: Kind<Folder> = {
  name: "assignment",
  read: (stored) => parse(shaped({ assignment: ACTIVITY, editions: listOf(ACTIVITY) }), stored),
  merge: (later, earlier) => ({
    value: earlier.editions.reduce((folder, edition) => withEdition(folder, edition), later),
    isWhole: canonical(later.assignment) === canonical(earlier.assignment),
  }),
};

/** For an assignment from a file, a link or an earlier release, which students may have already. */
export function folderFor(given: Activity): Folder {
  const isReleased = !given.dealing && !given.former;
  const assignment = withImpliedIds(isReleased ? { ...given, former: identityOf(given) } : given);
  return { assignment, editions: [assignment] };
}

/** A new assignment with the same questions. Each attempt at it is dealt its own numbers. */
export function newFolder({ title, lang, practice, questions }: Activity): Folder {
  const fresh = { homework: 1, id: randomId(), dealing: "attempt" } as const;
  const own = { title, ...(lang && { lang }), ...(practice && { practice }), questions };
  return { assignment: withImpliedIds({ ...fresh, ...own }), editions: [] };
}
