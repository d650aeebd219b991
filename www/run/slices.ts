/** One call into the engine: a millisecond or two, after which the clock is read again. */
export const SLICE = { budget: 4000 };
/** A larger scene takes too long to run a second time, after an edit or for a chart. */
export const MOST_BODIES_REPLAYED = 2000;
/** A larger scene is not run ahead to see what is coming, nor back to see what was. */
export const MOST_BODIES_FORECAST = 60;
/** As many collisions as a world keeps. */
export const MOST_RECORDS_KEPT = 4096;
/** The engine's share of one task. With drawing added, it stays well under 50 ms. */
export const WORK_MS = 14;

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

/** Works through a task that cannot wait. */
export function atOnce<Result>(task: Generator<unknown, Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/**
 * Works through a task in slices, the first after `delay` milliseconds. Between them, `isWanted` hears
 * what the task last yielded. Gives nothing if it has stopped being wanted by its end.
 */
export async function inSlices<Progress, Result>(
  task: Generator<Progress, Result>,
  isWanted: (progress?: Progress) => boolean,
  delay = 0,
): Promise<Result | undefined> {
  let progress: Progress | undefined;
  let result: Result | undefined;
  const advance = (): boolean => {
    const step = task.next();
    if (step.done) result = step.value;
    else progress = step.value;
    return step.done === true;
  };
  await breathe(delay);
  while (isWanted(progress) && !workUntil(performance.now() + WORK_MS, advance)) await breathe();
  // One that was given up may have something to free.
  task.return(undefined as never);
  return isWanted(progress) ? result : undefined;
}
