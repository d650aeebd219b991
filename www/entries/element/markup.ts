// What the markup around and inside a <carom-sim> asks for.

import { unlessThrown } from "../../base/maths/failure.ts";
import { amended } from "../../base/maths/lists.ts";
import { printOf } from "../../base/maths/text.ts";
import { remember } from "../../base/store/settings.ts";
import type { Store } from "../../base/store/store.ts";
import { pickLanguage } from "../../base/text/catalogues.ts";
import type { Language } from "../../base/text/languages.ts";
import { readersLocales } from "../../base/text/numbers.ts";
import { addTranslation, TRANSLATION_TYPE } from "../../model/activity/translations.ts";
import { topicOf } from "../../model/document/document.ts";
import { readJson, readSetupText } from "../../model/format/scene-file.ts";
import { fieldsWith, namesIn, readSetup, topicIn } from "../../model/format/schema.ts";
import type { Setup } from "../../model/format/setup.ts";
import type { HostChoices } from "../../model/lab/audience.ts";
import type { Source } from "./source.ts";

/** The attributes that can change with no new run. One that is absent is left out. */
export function hostChoices(element: Element): HostChoices {
  const names = (attribute: string) => namesIn(element.getAttribute(attribute));
  const lang = element.getAttribute("lang");
  return readSetup({
    controls: names("controls"),
    overlays: names("overlays"),
    lang: lang ? pickLanguage([lang]) : undefined,
  });
}

export function declaredJson(element: Element): string | undefined {
  const script = element.querySelector(':scope > script[type="application/json"]');
  return script?.textContent?.trim() || undefined;
}

/** The child script's JSON, with the `scene` and `lesson` attributes on top. */
export function declaredSetup(element: Element): Setup {
  const texts = [declaredJson(element), element.getAttribute("scene")?.trim()];
  const setup: Setup = Object.assign({}, ...texts.map((text) => text && readSetupText(text)));
  const topic = readSetup(topicIn(element.getAttribute("lesson")?.trim() || undefined));
  if (!topic.lesson) return setup;
  const named = { ...setup, ...topic };
  if (!setup.lesson || topicOf(setup) === topicOf(named)) return named;
  // These mean something only in the lesson that they were saved with.
  const cleared = fieldsWith({}, "topic", "problem", "framing", "answer");
  return amended<Setup>(named, { ...cleared, ...topic });
}

/** That of the page around the element if there is a catalogue for it, else the reader's. */
export function ambientLanguage(element: Element): Language {
  const declared =
    element.parentElement?.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
  return pickLanguage([declared, ...readersLocales()]);
}

const readScripts = new WeakSet<Element>();

/** Puts to use each translation that the page holds. One that cannot be read is left out, and `onFault` hears why. */
export function takeTranslations(onFault: (error: unknown) => void): void {
  for (const script of document.querySelectorAll(`script[type="${TRANSLATION_TYPE}"]`)) {
    try {
      if (!readScripts.has(script)) addTranslation(readJson(script.textContent ?? ""));
      readScripts.add(script);
    } catch (error) {
      onFault(error);
    }
  }
}

export function themeOf(element: Element): "light" | "dark" | undefined {
  const theme = element.getAttribute("theme");
  return theme === "light" || theme === "dark" ? theme : undefined;
}

/** `store` is given on Carom's own page, which remembers the choice. */
export function toggleTheme(element: Element, store?: Store): void {
  const theme = themeOf(element);
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const chosen = isDark ? "light" : "dark";
  element.setAttribute("theme", chosen);
  if (store) remember(store, { theme: chosen });
}

/** Differs once the author has changed what the element opens. */
export function markupPrint(element: Element): string {
  const attributes = ["scene", "lesson"].map((name) => element.getAttribute(name));
  return printOf([declaredJson(element), ...attributes]);
}

/** What tells a page from others, without what mail and advertising add to its address. */
export function pageAt(address: string): string {
  const [page = "", query = ""] = (address.split("#")[0] ?? "").split("?");
  return `${page}?${query.split("&").filter((field) => !/^(utm_\w+|fbclid|gclid)=/.test(field))}`;
}

export function markupSource(element: Element): Source {
  return {
    // With no id, only labs with the same markup are counted, so that the author can put others in before it.
    get place() {
      const print = markupPrint(element);
      const twins = [...document.querySelectorAll(element.localName)].filter(
        (other) => markupPrint(other) === print,
      );
      return printOf([pageAt(location.href), print, element.id || twins.indexOf(element)]);
    },
    refusal: "lab.refused",
    async first() {
      // The rest of the JSON may still be on its way.
      if (document.readyState === "loading" && !unlessThrown(() => declaredSetup(element)))
        await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
      return { setup: declaredSetup(element) };
    },
  };
}
