/** The same random choices on every run. A 32-bit linear congruential generator is enough here. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return {
    below,
    between: (least, most) => least + next() * (most - least),
    pick: (list) => list[below(list.length)],
    chance: (share) => next() < share,
  };
}
