// What the page's address asks for.

import { type Link, readLink } from "../../model/format/link.ts";
import type { CaromSim } from "../element/carom-sim.ts";
import { declaredSetup } from "../element/markup.ts";
import type { Opening } from "../element/source.ts";

/** Takes up the address's options and returns its set-up. `#top` and the like have none. */
export async function openingIn(element: CaromSim): Promise<Opening | undefined> {
  const link: Link | undefined = location.hash ? await readLink(location.hash) : { setup: {} };
  if (!link) return undefined;
  if (link.theme) element.setAttribute("theme", link.theme);
  else element.removeAttribute("theme");
  element.toggleAttribute("autoplay", link.autoplay === true);
  // An offline file has a set-up of its own, to which a link may add a language or controls.
  const isWhole = link.setup.lesson || link.setup.scene;
  const setup = isWhole ? link.setup : { ...declaredSetup(element), ...link.setup };
  return { setup, isAuthor: link.author };
}
