// What the markup around and inside a <carom-sim> asks for.
import { pickLanguage } from "../locales/index.ts";
import { type Language, readSetup, type Setup } from "../setup/index.ts";
import { messageOf } from "./state/work.ts";

const LONGEST_JSON = 16 * 2 ** 20;

function parseSetup(source: string, text: string): Setup {
  if (text.length > LONGEST_JSON) throw new Error(`${source} is longer than the limit of 16 MB`);
  try {
    return readSetup(JSON.parse(text.trim()));
  } catch (error) {
    throw new Error(`${source}: ${messageOf(error)}`);
  }
}

/** The attributes that can change with no new run. One that is absent is left out. */
export function presentationAttributes(element: Element): Setup {
  const names = (attribute: string): string[] | undefined =>
    element
      .getAttribute(attribute)
      ?.split(/[\s,]+/)
      .filter(Boolean);
  const lang = element.getAttribute("lang");
  return readSetup({
    controls: names("controls"),
    overlays: names("overlays"),
    lang: lang ? pickLanguage([lang]) : undefined,
  });
}

export function declaredJson(element: Element): string | undefined {
  return (
    element.querySelector(':scope > script[type="application/json"]')?.textContent?.trim() ||
    undefined
  );
}

/** The child script's JSON, with the attributes on top. */
export function declaredSetup(element: Element): Setup {
  const [json, scene] = [declaredJson(element), element.getAttribute("scene")];
  const [lesson, variant] = element.getAttribute("lesson")?.trim().split("/") ?? [];
  return {
    ...(json ? parseSetup("the JSON inside <carom-sim>", json) : {}),
    ...(scene ? parseSetup("the scene attribute", scene) : {}),
    ...(lesson ? readSetup({ lesson, variant }) : {}),
    ...presentationAttributes(element),
  };
}

/** That of the page around the element if there is a catalogue for it, else the reader's. */
export function ambientLanguage(element: Element): Language {
  const declared = element.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
  return pickLanguage([declared, ...navigator.languages]);
}
