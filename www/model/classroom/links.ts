// `#homework=<name>` or `#homework=<packed assignment>` for students, and `#homework=desk` for teachers.

import { pack, unpackJson } from "../../base/files/packing.ts";
import type { Language } from "../../base/text/languages.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Activity } from "../activity/format.ts";
import { readActivity } from "../activity/schema.ts";
import { SHIPPED_NAMES } from "../activity/shipped.ts";
import {
  type LinkOptions,
  LONGEST_FRAGMENT,
  linkFields,
  readLink,
  writeLink,
} from "../format/link.ts";
import type { Setup } from "../format/setup.ts";

export const DESK_LINK = "#homework=desk";
/** No packed assignment is as short as a name. */
const LONGEST_NAME = 20;

export interface HomeworkLink extends Pick<LinkOptions, "theme"> {
  /** With none, the link is to the desk. */
  assignment?: Activity | string;
  lang?: Language;
  /** A scene for the desk to make a question of. */
  setup?: Setup;
}

export const isHomeworkLink = (fragment: string): boolean =>
  /(^#|&|&amp;|%26)homework(=|%(25)*3D)/i.test(fragment);

export async function readHomeworkLink(fragment: string): Promise<HomeworkLink> {
  const fields = linkFields(fragment) ?? new URLSearchParams();
  const name = fields.get("homework") ?? "";
  fields.delete("homework");
  const { setup = {}, theme } = (await readLink(`#${fields}`)) ?? {};
  const common = { theme, lang: setup.lang };
  if (name === "desk") return { ...common, setup: setup.scene && setup };
  if (name.length > LONGEST_NAME)
    return { ...common, assignment: readActivity(await unpackJson(name)) };
  const assignment = SHIPPED_NAMES.find((known) => known === name);
  if (assignment) return { ...common, assignment };
  throw new Refusal("homework.unknown", { name, known: SHIPPED_NAMES.join(", ") });
}

export function assignmentLink(assignment: Activity): string {
  const fragment = `#homework=${pack(JSON.stringify(assignment))}`;
  if (fragment.length > LONGEST_FRAGMENT) throw new Refusal("share.link.sceneTooLarge");
  return fragment;
}

/** With a scene in the set-up, the desk makes a question of it. */
export function deskLink(setup: Setup, theme: LinkOptions["theme"]): string {
  return `${DESK_LINK}&${writeLink({ setup, theme }).slice(1)}`;
}
