// Which laws can be solved next: the fewest that have only as many unknowns as they are.

import type { Law } from "./sheet.ts";
import { needsOf, type Step } from "./steps.ts";

/** Gives each unknown a law of its own, as far as they go round, by augmenting paths. */
function matched(laws: readonly Law[], unknownsOf: (law: Law) => string[]): Map<string, Law> {
  const lawOf = new Map<string, Law>();
  const place = (law: Law, seen: Set<string>): boolean =>
    unknownsOf(law).some((name) => {
      if (seen.has(name)) return false;
      const other = lawOf.get(name);
      return (!other || place(other, seen.add(name))) && lawOf.set(name, law);
    });
  for (const law of laws) place(law, new Set());
  return lawOf;
}

/** The smallest first. Among equals, the laws keep their order, and so the givens lead. */
export function blocksAmong(laws: readonly Law[], isKnown: (name: string) => boolean): Step[] {
  const unknownsOf = ({ names }: Law): string[] => names.filter((name) => !isKnown(name));
  const ready = laws.filter((law) => needsOf(law).every(isKnown));
  const singles = ready.filter((law) => unknownsOf(law).length === 1);
  const lawOf = matched(ready, unknownsOf);
  const closed = [...lawOf.values()].flatMap((first): Step[] => {
    const unknowns = new Set(unknownsOf(first));
    for (const name of unknowns) {
      const law = lawOf.get(name);
      if (!law) return [];
      for (const other of unknownsOf(law)) unknowns.add(other);
    }
    const own = [...unknowns].map((name) => lawOf.get(name));
    const within = ready.filter((law) => unknownsOf(law).every((name) => unknowns.has(name)));
    // If some of the block's own say the same thing, a spare law may yet settle it.
    const choices = [within.filter((law) => own.includes(law)), within];
    return unknowns.size > 1 ? choices.map((laws) => ({ laws, unknowns: [...unknowns] })) : [];
  });
  return [
    ...singles.map((law) => ({ laws: [law], unknowns: unknownsOf(law) })),
    ...closed.sort((a, b) => a.laws.length - b.laws.length),
  ];
}

/** Sets aside the laws that serve only to work out a quantity which nothing else speaks of. */
export function withoutDefinitions(laws: readonly Law[], needed: readonly string[]) {
  const uses = new Map<string, number>();
  const count = (names: readonly string[], change: number): void => {
    for (const name of names) uses.set(name, (uses.get(name) ?? 0) + change);
  };
  count([...needed, ...laws.flatMap(({ names }) => names)], 1);
  const [core, definitions] = [new Set(laws), [] as Step[]];
  for (let before = -1; before < definitions.length; ) {
    before = definitions.length;
    for (const law of [...core].reverse()) {
      if (!law.defines || uses.get(law.defines) !== 1) continue;
      core.delete(law);
      count(law.names, -1);
      definitions.unshift({ laws: [law], unknowns: [law.defines] });
    }
  }
  return { core: [...core], definitions };
}
