// Gathers the notices that the licences of bundled libraries and crates ask for.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Work {
  name: string;
  /** An SPDX expression. */
  licence: string;
  folder: string;
}

const COPYRIGHT_LINE = /^\s*Copyright (\(c\)|©|\d).*$/gim;
const TITLE_LINE = /^\s*(The )?MIT License( \(MIT\))?\s*$/gim;

function cargo(...args: string[]): string {
  return execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** Carom itself, the crates that are linked into the wasm, and Rust's own library. */
export function crates(): Work[] {
  const target = "wasm32-unknown-unknown";
  // The metadata also lists what only macros, tests or unused features need.
  const linked = cargo(
    "tree",
    "--target",
    target,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const packages: Record<"name" | "version" | "license" | "manifest_path", string>[] = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", target),
  ).packages;
  return [
    ...packages
      .filter(({ name, version }) => `\n${linked}`.includes(`\n${name} v${version}`))
      .map(({ name, license, manifest_path }) => ({
        name,
        licence: license,
        folder: dirname(manifest_path),
      })),
    // Not every toolchain comes with its licences.
    { name: "Rust's standard library", licence: "MIT AND Unicode-3.0", folder: "scripts/rust-std" },
  ];
}

/** The npm packages that these bundled files belong to. */
export function libraries(files: readonly string[]): Work[] {
  const folders = files.flatMap(
    (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, licence: license, folder };
  });
}

/** Where there is a choice of licences, Carom takes MIT, the shortest. */
function licenceTexts({ name, licence, folder }: Work): string[] {
  const isMit =
    /\bMIT\b/.test(licence) && !/AND \(?Apache|Apache-2\.0\)? AND (?!Unicode)/.test(licence);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort()
    .map((file) =>
      readFileSync(join(folder, file), "utf8")
        // The classic script is ASCII.
        .replace(/[“”]/g, '"')
        .split(/^-{20,}\s*$/m)
        .filter((section) => !(isMit && /Apache License\s+Version 2\.0, January/.test(section)))
        .join(""),
    )
    .filter((text) => text.trim() !== "");
  if (texts.length === 0)
    throw new Error(`${name} is bundled, but has no licence file in ${folder}`);
  return texts;
}

/** Terms that several works share are given once, after the copyrights of them all. */
export function notices(works: readonly Work[]): string {
  const byWording = new Map<
    string,
    { names: Set<string>; copyrights: Set<string>; terms: string }
  >();
  for (const work of works) {
    for (const text of licenceTexts(work)) {
      // Only the copyrights at the head: later ones belong to the sentences around them.
      const bodyStart = Math.max(text.search(/^(?!\s*Copyright).{60}/im), 0);
      const head = text.slice(0, bodyStart);
      const terms = (
        head.replace(COPYRIGHT_LINE, "").replace(TITLE_LINE, "") + text.slice(bodyStart)
      )
        .replace(/\n\s*\n/g, "\n\n")
        .trim();
      const wording = terms.replace(/\s+/g, " ");
      const group = byWording.get(wording) ?? { names: new Set(), copyrights: new Set(), terms };
      byWording.set(wording, group);
      group.names.add(work.name);
      for (const line of head.match(COPYRIGHT_LINE) ?? []) group.copyrights.add(line.trim());
    }
  }
  const sections = [...byWording.values()].map(({ names, copyrights, terms }) =>
    [`== ${[...names].join(", ")} ==`, [...copyrights].join("\n"), terms]
      .filter(Boolean)
      .join("\n\n"),
  );
  return `Carom holds the following works, under these terms.\n\n${sections.join("\n\n")}\n`;
}

/** A comment that minifiers are asked to keep. */
export function asComment(text: string): string {
  return `/*! ${text.replaceAll("*/", "* /").replaceAll("©", "(c)")}*/\n`;
}
