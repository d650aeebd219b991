// Usage: check.ts FILE...    Fails if a file relies on what one of the oldest browsers lacks.
import { readFileSync } from "node:fs";
import { isHarmless } from "./harmless.ts";
import { scriptUses } from "./scripts.ts";
import { cssUses, markupUses } from "./styles.ts";
import { browsersLacking, isLacking, type Use } from "./support.ts";
import { isPortableWasm } from "./wasm.ts";

const files = process.argv.slice(2);
const read = (file: string): string => readFileSync(file, "utf8");
const matching = (ending: RegExp): string[] => files.filter((file) => ending.test(file));

const usesByFile = new Map<string, Use[]>(scriptUses(matching(/\.[cm]?[jt]s$/)));
for (const file of matching(/\.css$/)) usesByFile.set(file, cssUses(read(file)));
for (const file of matching(/\.(html|svg)$/)) usesByFile.set(file, markupUses(read(file)));

const faults = new Set<string>();
for (const [file, uses] of usesByFile) {
  for (const { feature, offset } of uses) {
    if (!isLacking(feature) || isHarmless(file, feature)) continue;
    const line = read(file).slice(0, offset).split("\n").length;
    faults.add(`${file}:${line}: ${feature} is not in ${browsersLacking(feature).join(", ")}`);
  }
}
for (const file of matching(/\.wasm$/)) {
  if (!isPortableWasm(readFileSync(file))) {
    faults.add(`${file}: uses a wasm extension that a browser lacks`);
  }
}

for (const fault of faults) console.error(fault);
console.log(`Checked ${files.length} files against the oldest browsers; faults: ${faults.size}`);
process.exitCode = faults.size > 0 ? 1 : 0;
