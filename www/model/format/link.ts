// A link's fragment: `#v1=<packed set-up>`, or a short form such as `#lesson=gas&lang=es`.

import { packInSteps, unpackJson } from "../../base/files/packing.ts";
import { MOST_BYTES } from "../../base/tasks/limits.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { refuse } from "../../engine/arguments.ts";
import { namesIn, readSetup, topicIn } from "./schema.ts";
import type { Setup } from "./setup.ts";

/** Browsers refuse addresses beyond a megabyte or two. */
export const LONGEST_FRAGMENT = 1_000_000;

/** What a sentence may put straight after a link, which no field ends in. */
const CLOSING_MARKS = /(?:[.,;:!?)\]>"'”’“»…]|%22|%27|%3E|%C2%BB|%E2%80%(?:99|9C|9D|A6)){1,8}$/i;

const KEYS = ["v1", "lesson", "controls", "overlays", "lang", "theme", "autoplay", "author"];

/** What a link says about the element, rather than about the set-up. */
export interface LinkOptions {
  theme?: "light" | "dark";
  autoplay?: boolean;
  /** Shows the controls that the set-up keeps from students too. */
  author?: boolean;
}

export interface Link extends LinkOptions {
  setup: Setup;
}

function readOptions(fields: URLSearchParams): LinkOptions {
  const options: LinkOptions = {};
  const theme = fields.get("theme");
  if (theme === "light" || theme === "dark") options.theme = theme;
  else if (theme !== null) refuse("theme", theme, "light or dark");
  for (const flag of ["autoplay", "author"] as const) {
    const value = fields.get(flag);
    if (value) refuse(flag, value, "given without a value, or left out");
    if (value !== null) options[flag] = true;
  }
  return options;
}

/** Takes a fragment with its `#`. One with no fields, such as `#top`, is not a link to a set-up. */
export function linkFields(fragment: string): URLSearchParams | undefined {
  if (fragment.length > LONGEST_FRAGMENT) {
    throw new Refusal("share.link.tooLong", { limit: `${LONGEST_FRAGMENT}` });
  }
  // Mail programs and editors escape these two, and no value holds either.
  const query = fragment
    .slice(1)
    .replace(CLOSING_MARKS, "")
    .replace(/%(25)*3D/gi, "=")
    .replace(/%(25)*26|&amp;/gi, "&");
  return query.includes("=") || query === "autoplay" ? new URLSearchParams(query) : undefined;
}

export async function readLink(fragment: string): Promise<Link | undefined> {
  const fields = linkFields(fragment);
  if (!fields) return undefined;
  const unknown = [...fields.keys()].filter((key) => !KEYS.includes(key));
  if (unknown.some((key) => /^v\d+$/.test(key))) throw new Refusal("share.link.newer");
  const key = unknown[0]?.slice(0, 40);
  if (key !== undefined)
    throw new Refusal("share.link.unknownKey", { key, known: KEYS.join(", ") });

  const packed = fields.get("v1");
  const readable = readSetup({
    ...topicIn(fields.get("lesson")),
    controls: namesIn(fields.get("controls")),
    overlays: namesIn(fields.get("overlays")),
    lang: fields.get("lang") ?? undefined,
  });
  const setup = { ...(packed === null ? {} : readSetup(await unpackJson(packed))), ...readable };
  return { setup, ...readOptions(fields) };
}

/** Returns a fragment with its `#`. Refuses a set-up that `readLink` would not take back. */
export function writeLink(link: Link): string {
  return atOnce(linkInSteps(link));
}

export function* linkInSteps({ setup, theme, autoplay, author }: Link): Generator<void, string> {
  const text = JSON.stringify(setup);
  if (new Blob([text]).size <= MOST_BYTES) {
    const fields = [
      `v1=${yield* packInSteps(text)}`,
      theme && `theme=${theme}`,
      autoplay && "autoplay",
      author && "author",
    ];
    const fragment = `#${fields.filter(Boolean).join("&")}`;
    if (fragment.length <= LONGEST_FRAGMENT) return fragment;
  }
  throw new Refusal("share.link.sceneTooLarge");
}
