/** One call into the engine: a millisecond or two, after which the clock is read again. */
export const SLICE = { budget: 4000 };

/** Repeats `step` until it returns true, or the clock passes `deadline`. */
export function workUntil(deadline: number, step: () => boolean): boolean {
  do {
    if (step()) return true;
  } while (performance.now() < deadline);
  return false;
}

/** Lets the browser paint and answer input. Unlike an animation frame, it comes off screen too. */
export function breathe(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
