// Markdown for a run's results, and its place in the performance page.
import { readFileSync, writeFileSync } from "node:fs";
import { arch, availableParallelism, cpus, totalmem, type } from "node:os";
import type { Target } from "./section.ts";

const PAGE = "docs/performance.md";

export function markdownTable([headings = [], ...rows]: string[][], align = "--:"): string {
  const rule = headings.map((_, column) => (column === 0 ? "---" : align));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function targetsTable(targets: Target[]): string {
  const rows = targets.map((row) => [
    row.work,
    row.target,
    row.measured,
    row.met ? "met" : "**missed**",
  ]);
  return markdownTable([["Work", "Target", "Measured", "Result"], ...rows], "---");
}

export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory} GiB`;
  return `Measured by \`./build.sh bench\` on ${hardware}; ${type()} ${arch()}, Node ${process.versions.node}, one thread.`;
}

/** Replaces what stands between `<!-- bench:NAME -->` and `<!-- /bench:NAME -->`, or appends it. */
export function writeBlock(name: string, markdown: string): void {
  const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const block = `${open}\n${markdown}\n${close}`;
  const page = readFileSync(PAGE, { encoding: "utf8", flag: "a+" });
  const old = new RegExp(`${open}.*?${close}`, "s");
  writeFileSync(PAGE, old.test(page) ? page.replace(old, () => block) : `${page}\n${block}\n`);
}
