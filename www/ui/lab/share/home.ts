// Where Carom's files are. A link or a snippet has to name them, and Carom has no site of its own.

import { unlessThrown } from "../../../base/maths/failure.ts";
import { settingsIn } from "../../../base/store/settings.ts";
import type { Store } from "../../../base/store/store.ts";

/** Only known while the script first runs, and not at all in a module. */
const script = document.currentScript;

/** True on index.html and in offline files; false in someone else's page. */
export const isOwnPage = script?.hasAttribute("data-carom-page") ?? false;

export interface Home {
  page: string;
  script: string;
  reach: "public" | "local" | "unknown";
}

const NOWHERE: Home = { page: "index.html", script: "carom-sim.js", reach: "unknown" };
const LOCAL_HOST = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?(\/|$)/;
const PAGE_ENDING = /\.(x?html?|php|aspx?|jsp)$/i;

const parse = (address: string): URL | undefined => unlessThrown(() => new URL(address));

function homeAt(page: URL | undefined): Home {
  if (!page || !/^(https?|file):$/.test(page.protocol)) return NOWHERE;
  page.hash = "";
  const isLocal = page.protocol === "file:" || LOCAL_HOST.test(page.hostname);
  const script = new URL(NOWHERE.script, page).href;
  return { page: page.href, script, reach: isLocal ? "local" : "public" };
}

/** This page, or the one beside the script. With neither, the files' bare names. */
function guessHome(): Home {
  if (isOwnPage) return homeAt(parse(location.href));
  const source = script instanceof HTMLScriptElement ? script.src : "";
  return /\/carom-sim\.js(\?|$)/.test(source) ? homeAt(new URL(NOWHERE.page, source)) : NOWHERE;
}

/** The one that the user has typed, in the lab or at the desk, or else a guess. */
export function homeIn(store: Store): Home & { typed: string | undefined } {
  const typed = settingsIn(store).address;
  return { ...(typed === undefined ? guessHome() : typedHome(typed)), typed };
}

/** People leave out the scheme and a folder's closing slash, and may name the script. */
function typedHome(typed: string): Home {
  const address = typed.trim();
  const looksLikeHost =
    /^[^\s/:]+\.\p{L}{2,}(:\d+)?(\/|$)/u.test(address) &&
    !PAGE_ENDING.test(address.split("/")[0] ?? "");
  const scheme = LOCAL_HOST.test(address) ? "http://" : looksLikeHost ? "https://" : "";
  const page = parse(scheme + address);
  if (page) {
    const path = page.pathname.replace(/carom-sim\.js$/, NOWHERE.page);
    page.pathname = page.search || PAGE_ENDING.test(path) ? path : path.replace(/\/?$/, "/");
  }
  return homeAt(page);
}
