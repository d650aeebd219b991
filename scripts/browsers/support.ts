// What the oldest browsers have, by MDN's compatibility data.
import { createRequire } from "node:module";
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "./targets.ts";

/** A path in MDN's data, such as `api.URL.canParse_static`. It need not exist. */
export type Feature = string;

/** A feature that a text relies on, and where in the text. */
export interface Use {
  feature: Feature;
  offset: number;
}

const DATA: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

function entry(feature: Feature): Identifier | undefined {
  let found: Identifier | undefined = DATA;
  for (const key of feature.split(".")) {
    found = found && Object.hasOwn(found, key) ? found[key] : undefined;
  }
  return found;
}

export function isKnown(feature: Feature): boolean {
  return entry(feature)?.__compat !== undefined;
}

export function childrenOf(feature: Feature): Feature[] {
  const keys = Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${feature}.${key}`);
}

/** Nearest first. */
export function descendantsOf(feature: Feature): Feature[] {
  const found = childrenOf(feature);
  for (const parent of found) found.push(...childrenOf(parent));
  return found;
}

export function nameOf(feature: Feature): string {
  return feature.slice(feature.lastIndexOf(".") + 1);
}

/** A version may also be `false`, "preview" or a bound such as "≤37". */
function isReached(version: string | false | undefined, oldest: string): boolean {
  const digits = version ? version.match(/[\d.]+/)?.[0] : undefined;
  return digits !== undefined && digits.localeCompare(oldest, "en", { numeric: true }) <= 0;
}

function covers(statement: SimpleSupportStatement, oldest: string): boolean {
  const { flags, prefix, alternative_name, version_added, version_removed } = statement;
  if (flags || prefix || alternative_name) return false;
  return isReached(version_added, oldest) && !isReached(version_removed, oldest);
}

/** Such as `["safari 16.4"]`. Empty for a feature that MDN does not list. */
export function browsersLacking(feature: Feature): string[] {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST_BROWSERS)
    .filter(([name, oldest]) => {
      const statements = [support[name as keyof typeof OLDEST_BROWSERS] ?? []].flat();
      return !statements.some((statement) => covers(statement, oldest));
    })
    .map((browser) => browser.join(" "));
}

export function isLacking(feature: Feature): boolean {
  return browsersLacking(feature).length > 0;
}

/** For a name that could mean any of several features: one of them, if all are lacking. */
export function lackingInEverySense(senses: readonly Feature[]): Feature[] {
  const known = senses.filter(isKnown);
  return known.every(isLacking) ? known.slice(0, 1) : [];
}

export function eventFeatures(type: string): Feature[] {
  // Safari has these wherever there is a touch screen.
  if (type.startsWith("touch")) return [];
  const targets = [
    "Element",
    "HTMLElement",
    "HTMLInputElement",
    "HTMLDialogElement",
    "Document",
    "Window",
  ];
  return lackingInEverySense(targets.map((target) => `api.${target}.${type}_event`));
}
