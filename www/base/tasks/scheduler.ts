// All long work is done in slices. What is on screen has a slice of its own, and all else shares one.

/** Milliseconds of work in one task. With drawing added, it stays well under 50. */
const SLICE_MS = 14;

/** Repeats `step` until it returns true, or a `share` of one slice is spent. Returns which. */
export function workNow(step: () => boolean, share = 1): boolean {
  const deadline = performance.now() + share * SLICE_MS;
  do {
    if (step()) return true;
  } while (performance.now() < deadline);
  return false;
}

/** Lets the browser paint and answer input. Unlike an animation frame, it comes off screen too. */
export function breathe(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

let waiting = 0;

/**
 * Repeats `step` in later tasks until it returns true, and resolves to whether it did. Before each
 * slice, `isWanted` may give it up. Jobs that run side by side divide one slice between them.
 */
export async function workLater(step: () => boolean, isWanted = () => true): Promise<boolean> {
  waiting++;
  try {
    do {
      await breathe();
      if (!isWanted()) return false;
    } while (!workNow(step, 1 / waiting));
    return true;
  } finally {
    waiting--;
  }
}

/** Like `map`, but it yields after each item. */
export function* mapInSteps<Item, Result>(items: Iterable<Item>, change: (item: Item) => Result) {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item));
    yield;
  }
  return results;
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
  isWanted: (progress?: Progress) => boolean = () => true,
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
  if (delay) await breathe(delay);
  await workLater(advance, () => isWanted(progress));
  // One that was given up may have something to free.
  task.return(undefined as never);
  return isWanted(progress) ? result : undefined;
}

let sliceEnd = 0;

/** For many small jobs in a row, each of which would otherwise wait for a timer of its own. */
export async function breatheIfSpent(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await breathe();
  sliceEnd = performance.now() + SLICE_MS;
}
