// Version 1 kept homework in localStorage. It moves into the store when it is first wanted, and is
// cleared from there once the store has it for good.

import * as v from "valibot";
import { unlessThrown } from "../../base/maths/failure.ts";
import { printOf } from "../../base/maths/text.ts";
import type { Kind } from "../../base/store/item.ts";
import { remember } from "../../base/store/settings.ts";
import type { Store } from "../../base/store/store.ts";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { anyObject, finite, listOf, parse, recordOf, textUpTo } from "../../base/text/schema.ts";
import { studentKey } from "../activity/deal.ts";
import type { Activity } from "../activity/format.ts";
import { identityOf } from "../activity/identity.ts";
import { ACTIVITY } from "../activity/schema.ts";
import { LONGEST_TEXT } from "../format/names.ts";
import { FOLDERS, folderFor } from "./folder.ts";
import { readCode } from "./hand-in.ts";
import {
  awardKey,
  MARKBOOKS,
  type Markbook,
  markbookId,
  mergeMarkbooks,
  NO_MARKS,
  partsOfAwardKey,
} from "./markbook.ts";
import { readProgress, sittingFrom } from "./released.ts";
import { HOMEWORK } from "./session.ts";
import { homeworkId } from "./students.ts";

export type OldStorage = Pick<Storage, "getItem" | "removeItem">;

const DESK_KEY = "carom desk 1";
const ADDRESS_KEY = "carom address";

/** Something stored that could not be read. It is kept as it was, for its owner to save. */
export const UNREAD: Kind<string> = { name: "unread", read: (stored) => `${stored}` };

function parsed(storage: OldStorage, key: string): unknown {
  return unlessThrown(() => JSON.parse(storage.getItem(key) ?? "null")) ?? undefined;
}

async function clear(store: Store, storage: OldStorage, keys: readonly string[]): Promise<void> {
  await store.flush();
  if (!store.trouble) for (const key of keys) storage.removeItem(key);
}

interface Found {
  assignment: Activity;
  codes: readonly string[];
  awards: Record<string, number>;
  /** For an edition that had been replaced: whether it was the last to be handed out. */
  isLatest?: boolean;
  isOpen?: boolean;
}

function identityIn(code: string): string | undefined {
  const handIn = readCode(code);
  return "identity" in handIn ? handIn.identity : undefined;
}

const RELEASED_FOLDER = v.object({
  assignment: ACTIVITY,
  codes: listOf(textUpTo()),
  awards: recordOf(finite),
  handedOut: v.nullish(listOf(ACTIVITY), []),
});

/** Hand-ins could be marked only with their own edition, so each edition becomes an assignment. */
function foundIn(stored: unknown, isOpen: boolean, language: Language): Found[] {
  const { assignment: present, codes, awards, handedOut } = parse(RELEASED_FOLDER, stored);
  const earlier = handedOut
    .filter((edition) => identityOf(edition) !== identityOf(present))
    .map((edition): Found => {
      const identity = identityOf(edition);
      const title = translator(language)("desk.earlierEdition", { title: edition.title });
      const assignment = { ...edition, title: title.slice(0, LONGEST_TEXT) };
      const own = codes.filter((code) => identityIn(code) === identity);
      return { assignment, codes: own, awards, isLatest: edition === handedOut.at(-1) };
    });
  const isBlank = !present.title && !present.questions[0] && !codes[0];
  return [...earlier, ...(isBlank ? [] : [{ assignment: present, codes, awards, isOpen }])];
}

/** “Open that version” made a second folder with all the same codes. Each is needed only once. */
function withoutRepeats(all: readonly Found[]): Found[] {
  const kept = all.filter(({ isLatest }) => isLatest === undefined);
  for (const earlier of all.filter((found) => !kept.includes(found))) {
    const twin = kept.find(
      ({ assignment }) => identityOf(assignment) === identityOf(earlier.assignment),
    );
    if (twin) {
      twin.codes = [...twin.codes, ...earlier.codes];
      twin.awards = { ...earlier.awards, ...twin.awards };
    } else kept.push(earlier);
  }
  const own = kept.map(({ assignment, codes }) => {
    const identity = identityOf(assignment);
    return new Set(codes.filter((code) => identityIn(code) === identity));
  });
  return kept.map((found, at) => ({
    ...found,
    codes: found.codes.filter(
      (code) => own[at]?.has(code) || !own.some((other) => other.has(code)),
    ),
  }));
}

/** Version 1 knew a student by a name without its accents. */
function bookOf({ codes, awards }: Found): Markbook {
  const names = codes.flatMap((code) => readCode(code).student ?? []);
  const spellings = new Map<string, string[]>();
  for (const name of names)
    spellings.set(studentKey(name), [...(spellings.get(studentKey(name)) ?? []), name]);
  const entries = Object.entries(awards).flatMap(([key, marks]) => {
    const { column, response, seed } = partsOfAwardKey(key);
    const keys = (spellings.get(seed) ?? []).map((name) => awardKey(column, response, name));
    return keys.map((each) => [each, [marks, 1]]);
  });
  return { ...NO_MARKS, codes: [...new Set(codes)], awards: Object.fromEntries(entries) };
}

export function takeOverDesk(store: Store, storage: OldStorage, language: Language): Promise<void> {
  const text = storage.getItem(DESK_KEY);
  const address = parsed(storage, ADDRESS_KEY);
  if (typeof address === "string") remember(store, { address });
  if (text === null)
    return typeof address === "string" ? clear(store, storage, [ADDRESS_KEY]) : Promise.resolve();
  const setAside = (piece: string): void => store.put(UNREAD, `unread ${printOf(piece)}`, piece);
  const { folders, folder: open } = (parsed(storage, DESK_KEY) ?? {}) as Record<string, unknown>;
  if (!Array.isArray(folders)) setAside(text);
  const all = (Array.isArray(folders) ? folders : []).flatMap((stored, place) => {
    const found = unlessThrown(() => foundIn(stored, place === open, language));
    if (!found) setAside(JSON.stringify(stored));
    return found ?? [];
  });
  for (const [place, found] of withoutRepeats(all).entries()) {
    // The same in each tab that gets here, and on each visit until the old text is cleared.
    const id = `assignment ${printOf([place, found.assignment])}`;
    if (!store.item(id)) {
      store.put(FOLDERS, id, folderFor(found.assignment));
      if (found.isLatest === false && !found.codes[0]) store.setState(id, { isBinned: true });
    }
    if (found.codes[0]) {
      const [book, known] = [bookOf(found), store.get(MARKBOOKS, markbookId(id))];
      store.put(MARKBOOKS, markbookId(id), known ? mergeMarkbooks(known, book) : book);
      store.setState(markbookId(id), { isKept: true });
    }
    if (found.isOpen) remember(store, { assignment: id });
  }
  return clear(store, storage, [DESK_KEY, ADDRESS_KEY]);
}

const nameKeyFor = (assignment: Activity): string => `carom homework ${identityOf(assignment)}`;

const workKey = (assignment: Activity, student: string): string =>
  `${nameKeyFor(assignment)} ${studentKey(student)}`;

export function releasedDrafts(storage: OldStorage, assignment: Activity, student: string) {
  return (parsed(storage, workKey(assignment, student)) as { drafts?: object } | undefined)?.drafts;
}

/** With no name, that of the student who was last at it. Others come only when they give their names. */
export async function takeOverHomework(
  store: Store,
  storage: OldStorage,
  assignment: Activity,
  name?: string,
): Promise<void> {
  const last = parsed(storage, nameKeyFor(assignment));
  const student = name ?? last;
  if (typeof student !== "string") return;
  const [key, id] = [workKey(assignment, student), homeworkId(assignment, student)];
  const text = storage.getItem(key);
  if (text === null || store.item(id)) return;
  try {
    const { progress, drafts, page } = parse(anyObject, JSON.parse(text));
    const sitting = sittingFrom(assignment, student, readProgress(progress, drafts));
    store.put(HOMEWORK, id, { assignment, student, sitting, page: parse(finite, page) });
    store.setState(id, { isKept: true });
  } catch {
    store.put(UNREAD, `unread ${printOf(text)}`, text);
  }
  await clear(store, storage, student === last ? [key, nameKeyFor(assignment)] : [key]);
}
