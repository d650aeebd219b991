// Predicts a bit from what followed each of several contexts before: logistic mixing, as in Mahoney's PAQ.
// Every browser must come to the same bits, so this has no Math.exp or Math.log, whose rounding may differ.

/** A chance is a whole number of parts in this. */
export const CERTAIN = 4096;

const TABLE_BITS = 22;
/** A slot has a chance in its high bits, and in these how often it was seen. */
const COUNT_BITS = 4;
const MOST_COUNTED = 2 ** COUNT_BITS - 1;
const LEARNING_RATE = 0.012;
/** A bit that was foretold better than this teaches nothing, which saves both time and slots. */
const LEAST_ERROR = 0.03;
/** Log-odds are tabled from minus this to this. */
const REACH = 8;

/** The chance at each of `CERTAIN` even steps of log-odds, and the log-odds of each chance. */
function logisticTables(): [chances: Uint16Array, logOdds: Float32Array] {
  const [chances, logOdds] = [new Uint16Array(CERTAIN), new Float32Array(CERTAIN)];
  for (let step = 0; step < CERTAIN; step++) {
    const x = REACH * ((2 * step) / CERTAIN - 1);
    // e to the −x is near (1 − x/n) to the n.
    let odds = 1 - x / 2 ** 12;
    for (let squarings = 0; squarings < 12; squarings++) odds *= odds;
    chances[step] = CERTAIN / (1 + odds);
    logOdds.fill(x, step && chances[step - 1], (chances[step] as number) + 3);
  }
  return [chances, logOdds];
}

/** Is told the chance of a 1. Writes a bit or reads one, and returns it. */
export type CodeBit = (chance: number) => number;

/**
 * Returns a function that codes one bit and learns from it. It takes the hashes of the contexts, the
 * `node` of the symbol's tree that the bit leaves, and which of the `situations` weighs the contexts.
 */
export function mixer(inputs: number, situations: number, codeBit: CodeBit) {
  const [chances, logOdds] = logisticTables();
  const table = new Uint16Array(2 ** TABLE_BITS);
  const weights = new Float32Array((situations * inputs) << COUNT_BITS).fill(2 / inputs);
  const [slots, weighed] = [new Int32Array(inputs), new Int32Array(inputs)];
  const opinions = new Float32Array(inputs);
  const rates = Int32Array.from({ length: MOST_COUNTED + 1 }, (_, count) => 1024 / (count + 1.25));

  return (contexts: Int32Array, node: number, situation: number): number => {
    let sum = 0;
    for (let input = 0; input < inputs; input++) {
      // A symbol's bits lie side by side, which spares the processor's cache.
      const slot = ((contexts[input] as number) + node) & (table.length - 1);
      const state = table[slot] as number;
      const weight = ((situation * inputs + input) << COUNT_BITS) | (state & MOST_COUNTED);
      const opinion = state && (logOdds[state >> COUNT_BITS] as number);
      sum += opinion * (weights[weight] as number);
      slots[input] = slot;
      weighed[input] = weight;
      opinions[input] = opinion;
    }
    const step = Math.max(0, Math.min(CERTAIN - 1, ((sum / REACH + 1) * CERTAIN) >> 1));
    const chance = chances[step] as number;
    const bit = codeBit(chance);
    const error = bit - chance / CERTAIN;
    if (Math.abs(error) < LEAST_ERROR) return bit;
    const correction = LEARNING_RATE * error;
    for (let input = 0; input < inputs; input++) {
      (weights[weighed[input] as number] as number) += correction * (opinions[input] as number);
      const state = table[slots[input] as number] as number;
      const count = state & MOST_COUNTED;
      const before = state ? state >> COUNT_BITS : CERTAIN >> 1;
      const after = before + (((bit * (CERTAIN - 1) - before) * (rates[count] as number)) >> 10);
      table[slots[input] as number] = (after << COUNT_BITS) | Math.min(count + 1, MOST_COUNTED);
    }
    return bit;
  };
}
