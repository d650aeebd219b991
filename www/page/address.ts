// Keeps the page's address and its lab in step, so that links open and a reload loses no work.
import type { CaromSim } from "../element.ts";
import { type Link, type Presentation, readLink, writeLink } from "../share/link.ts";
import { describeCause } from "../share/refusal.ts";

/** A slider changes the set-up on every frame, and browsers limit how often an address may change. */
const QUIET_MS = 300;

/** Sandboxed frames and `srcdoc` refuse storage or history. The lab then works without them. */
function ifAllowed<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The JSON of the set-up that an offline file holds. */
const ownSetup = (): string => document.querySelector("carom-sim")?.textContent || "{}";

/** Work that the address does not hold, being too fresh or too large, waits here for a reload. */
const stash = {
  // All `srcdoc` frames have the same address, and differ only in their own set-up.
  key: (): string => `carom ${location.href} ${ownSetup()}`,
  put(link: Link): void {
    ifAllowed(() => sessionStorage.setItem(stash.key(), JSON.stringify(link)));
  },
  take: (): Link | undefined =>
    ifAllowed(() => {
      const text = sessionStorage.getItem(stash.key());
      sessionStorage.removeItem(stash.key());
      return text === null ? undefined : (JSON.parse(text) as Link);
    }),
};

function presentationOf(lab: CaromSim): Presentation {
  const theme = lab.getAttribute("theme");
  return {
    theme: theme === "light" || theme === "dark" ? theme : undefined,
    autoplay: lab.hasAttribute("autoplay"),
  };
}

/** Resolves once the page's first address has been opened or refused. */
export function followAddress(lab: CaromSim): Promise<void> {
  /** Counts edits and new addresses, so that the result of an older one is dropped. */
  let turn = 0;
  let isSaved = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const current = (): Link => ({ setup: lab.setup ?? {}, ...presentationOf(lab) });

  async function save(): Promise<void> {
    const myTurn = turn;
    // A scene too large for a link clears the fragment, which would give an older scene.
    const fragment = await writeLink(current()).catch(() => "");
    if (myTurn !== turn) return;
    ifAllowed(() => {
      history.replaceState(null, "", new URL(fragment, location.href));
      isSaved = fragment !== "";
    });
  }

  function startTurn(isInAddress: boolean): void {
    turn++;
    isSaved = isInAddress;
    clearTimeout(timer);
  }

  function noteEdit(): void {
    startTurn(false);
    timer = setTimeout(save, QUIET_MS);
  }

  async function open(fallback?: Link): Promise<void> {
    // Should the new address fail to open, it holds none of the work that is on screen.
    startTurn(lab.session === undefined);
    const myTurn = turn;
    const stashed = stash.take();
    try {
      const link = stashed ?? (await readLink(location.hash)) ?? fallback;
      if (!link || myTurn !== turn) return;
      if (link.theme) lab.setAttribute("theme", link.theme);
      lab.toggleAttribute("autoplay", link.autoplay === true);
      await lab.load(link.setup);
      // Opening a link is no edit, so a short link stays short.
      if (stashed) noteEdit();
      else startTurn(true);
    } catch (error) {
      // Without an engine the element shows its own message.
      await lab.ready.catch(() => {});
      const translate = lab.session?.translate;
      const cause = translate && describeCause(error, translate);
      if (cause) lab.notify(translate("share.link.refused", { cause }), "error");
    }
  }

  lab.addEventListener("change", noteEdit);
  addEventListener("hashchange", () =>
    open(location.hash === "" ? { setup: JSON.parse(ownSetup()) } : undefined),
  );
  addEventListener("pagehide", () => isSaved || stash.put(current()));
  // A page that comes back from the browser's cache still has its work.
  addEventListener("pageshow", (event) => event.persisted && stash.take());
  return open();
}
