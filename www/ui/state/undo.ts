const MOST_STEPS = 100;

/** Past and future states. All the changes of one gesture, such as a drag, are one step. */
export class UndoStack<State> {
  readonly past: State[] = [];
  readonly future: State[] = [];
  #gesture: string | undefined;

  record(before: State, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future.length = 0;
    this.#gesture = gesture;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Trades the present for the state one step back (−1) or on (1), if there is one. */
  step(direction: 1 | -1, present: State): State | undefined {
    const [from, to] = direction < 0 ? [this.past, this.future] : [this.future, this.past];
    this.endGesture();
    if (from.length > 0) to.push(present);
    return from.pop();
  }
}
