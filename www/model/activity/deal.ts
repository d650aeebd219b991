// Which numbers a seed gets. Papers and version 1 hand-ins are dealt again from a name, so none of
// this may change.

import { withoutStrayDigits } from "../../base/maths/rounding.ts";
import { chance } from "../../base/maths/statistics.ts";
import { isRefusal } from "../../base/text/refusal.ts";
import { type Question, type Range, rangesIn, type Values } from "./format.ts";
import { fitVersion } from "./parts/index.ts";
import { Template, type Version } from "./version.ts";

export const MOST_DRAWS = 100;

/** Case, accents and spaces make no difference. */
export function studentKey(name: string): string {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f\u200b-\u200f\ufeff]/g, "");
  return plain.toLowerCase().trim().replace(/\s+/g, " ");
}

export const varies = ({ quantities }: Question): boolean => quantities.some(({ range }) => range);

export function choicesIn({ from, to, step }: Range): number {
  return Math.floor(Math.abs(to - from) / step + 1e-9) + 1;
}

function valueIn(range: Range, share: number): number {
  const { from, to, step } = range;
  const value = from + Math.sign(to - from) * step * Math.floor(share * choicesIn(range));
  return Math.abs(value) < 1e-9 * step ? 0 : withoutStrayDigits(value);
}

/** One draw of the numbers that vary, beside those that do not. */
export function draw(template: Template, seed: string): Values {
  const ranges = rangesIn(template.question);
  const drawn = ranges.map(([name, range]) => [name, valueIn(range, chance(`${seed} ${name}`))]);
  return template.solved({ ...template.preset, ...Object.fromEntries(drawn) });
}

/**
 * The first fit draw, or failing that the teacher's own numbers. Throws if those are unfit too.
 * Another release may judge a draw near the edge otherwise, so a version 1 hand-in says how many to `skip`.
 */
export function deal(question: Question, index: number, seed: string, skip?: number): Version {
  const template = Template.of(question);
  for (let skipped = skip ?? 0; skipped < (varies(question) ? MOST_DRAWS : 0); skipped++) {
    try {
      const values = draw(template, `${studentKey(seed)} ${index} ${skipped}`);
      return skipped === skip ? template.versionWith(values) : fitVersion(template, values);
    } catch (error) {
      // Its discs overlap or miss each other.
      if (!isRefusal(error)) throw error;
    }
  }
  return fitVersion(template, template.own);
}
