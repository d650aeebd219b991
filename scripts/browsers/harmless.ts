// Uses that the check cannot tell from faults, each with the reason why it does no harm.
import type { Feature } from "./support.ts";

const HARMLESS: readonly { feature: Feature; files: RegExp }[] = [
  // lit keeps it in a variable, and tests that.
  { feature: "api.trustedTypes", files: /^node_modules\/(@lit|lit-html)\// },
  // It is the method of `Intl.Locale`, which the check takes for that of a window.
  { feature: "api.Window.maximize", files: /^node_modules\/@formatjs\// },
  // Only its counts of graphemes and words use it, and the bundle leaves those out.
  { feature: "javascript.builtins.Intl.Segmenter", files: /^node_modules\/valibot\// },
];

export function isHarmless(file: string, feature: Feature): boolean {
  return HARMLESS.some((use) => use.feature === feature && use.files.test(file));
}
