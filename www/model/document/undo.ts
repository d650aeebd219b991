const MOST_STEPS = 200;

/** Past and future states. All the changes of one gesture, such as a drag, are one step. */
export class UndoStack<State> {
  readonly #past: State[] = [];
  readonly #future: State[] = [];
  #gesture: string | undefined;

  record(before: State, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(before);
    if (this.#past.length > MOST_STEPS) this.#past.shift();
    this.#future.length = 0;
    this.#gesture = gesture;
  }

  clear(): void {
    this.#past.length = this.#future.length = 0;
    this.endGesture();
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** The state one step back (−1) or on (1), if there is one. */
  peek(direction: 1 | -1): State | undefined {
    return (direction < 0 ? this.#past : this.#future).at(-1);
  }

  /** Trades the present for the state that `peek` gives. */
  step(direction: 1 | -1, present: State): void {
    const [from, to] = direction < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    this.endGesture();
    if (from.pop()) to.push(present);
  }
}
