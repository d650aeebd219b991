import { setTimeout } from "node:timers/promises";

/** Repeats a check until it passes, for changes that nothing announces. Gives up after a minute. */
export async function eventually(check) {
  const patience = AbortSignal.timeout(60_000);
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (patience.aborted) throw error;
      await setTimeout(25);
    }
  }
}
