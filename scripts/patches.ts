// What the bundle changes in its libraries. A new release may undo a patch, so each must be seen to apply.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";

interface Patch {
  file: RegExp;
  /** The module's new source. */
  rewrite(path: string): string | Promise<string>;
}

export function replacing(...changes: [old: string | RegExp, by: string][]): Patch["rewrite"] {
  return (path) =>
    changes.reduce(
      (source, [old, by]) => {
        const changed = source.replace(old, by);
        if (changed === source) throw new Error(`${path} has no ${old} to patch`);
        return changed;
      },
      readFileSync(path, "utf8"),
    );
}

async function asciiEntitiesIn(path: string): Promise<string> {
  const all = Object.entries<string>((await import(pathToFileURL(path).href)).htmlEntities);
  const kept = all.filter(([, text]) => /^[ -~\s\p{Cf}\p{Pd}]$/u.test(text));
  if (kept.length === 0) throw new Error(`${path} has no names of ASCII characters to keep`);
  return `export const htmlEntities = ${JSON.stringify(Object.fromEntries(kept))};`;
}

export const PATCHES: Patch[] = [
  // unzipit can also fetch zips and load workers, and the page must be able to do neither.
  { file: /unzipit\.module\.js$/, rewrite: replacing([/\b(fetch|import)\(/g, "Promise.reject("]) },
  // postal-mime knows 2,000 names of characters in HTML. A hand-in has only ASCII and spaces.
  { file: /postal-mime.*html-entities\.js$/, rewrite: asciiEntitiesIn },
  // Of a mail's addresses and passcodes, only the sender is wanted, which is read from its header.
  { file: /postal-mime.*address-parser\.js$/, rewrite: () => "export default () => [];" },
  { file: /postal-mime.*otp-token\.js$/, rewrite: () => "export function getOtp() {}" },
  // Messages are given no dates, so their parser needs no table of each country's clock.
  {
    file: /icu-messageformat-parser.index\.js$/,
    rewrite: replacing(
      ["getBestPattern(skeleton, this.locale)", "skeleton"],
      ["parseDateTimeSkeleton(dateTimePattern)", "{}"],
    ),
  },
];

export function patcher(patches: readonly Patch[]) {
  const unapplied = new Set(patches);
  const plugin: Plugin = {
    name: "patches",
    setup({ onLoad }) {
      for (const patch of patches)
        onLoad({ filter: patch.file }, async ({ path }) => {
          unapplied.delete(patch);
          return { contents: await patch.rewrite(path) };
        });
    },
  };
  /** For after the last bundle, since no one bundle need have every library. */
  const checkAllApplied = (): void => {
    for (const { file } of unapplied) throw new Error(`no bundled file matches ${file}`);
  };
  return { plugin, checkAllApplied };
}
