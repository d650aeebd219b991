// The shell of index.html and of offline files: one lab, an address, and perhaps a frame round it.
import "../homework/classroom.ts";
import { reloadPage } from "../../base/store/browser.ts";
import { isHomeworkLink } from "../../model/classroom/links.ts";
import type { CaromSim } from "../element/carom-sim.ts";
import { ambientLanguage } from "../element/markup.ts";
import type { Classroom } from "../homework/classroom.ts";
import { Address } from "./address.ts";
import { Frame, isFramed } from "./frame.ts";
import { forgetEntry } from "./history.ts";
import { talkToParent, tellParentOfHomework } from "./messages.ts";

export function startPage(element: CaromSim): void {
  element.source = isFramed ? new Frame(element) : new Address(element);
  element.fit = isFramed ? "frame" : "window";
  if (isFramed) talkToParent(element);

  const root = document.documentElement;
  element.addController({
    hostUpdated() {
      const words = element.lab?.words;
      if (!words) return;
      const title = `${words.title} – Carom`;
      if (document.title !== title) document.title = title;
      // Only once the lab has chosen, since it takes the page's language as its default.
      if (root.lang !== words.language) root.lang = words.language;
    },
  });
  element.ready.catch(() => {
    root.lang = ambientLanguage(element);
  });
  followTheme(element);
}

function followTheme(element: Element): void {
  new MutationObserver(() => {
    document.documentElement.className = element.getAttribute("theme") ?? "";
  }).observe(element, { attributeFilter: ["theme"] });
}

/**
 * Homework and the lab never share a page: going from one to the other loads it afresh, and each
 * finds its own work again. Returns whether this page is one of homework.
 */
export function startHomework(): boolean {
  const fromFile = document.querySelector("carom-homework");
  const isHomework = Boolean(fromFile) || isHomeworkLink(location.hash);
  addEventListener("popstate", (event) => {
    if (!isHomework && !isHomeworkLink(location.hash)) return;
    event.stopImmediatePropagation();
    reloadPage();
  });
  if (!isHomework) return false;
  if (!isFramed) forgetEntry();
  const classroom = (fromFile ?? document.createElement("carom-homework")) as Classroom;
  if (isFramed) tellParentOfHomework(classroom);
  document.querySelector("carom-sim")?.replaceWith(classroom);
  followTheme(classroom);
  return true;
}
