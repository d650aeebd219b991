/** Calls listeners by topic. `Events` gives each topic's arguments. */
export class Emitter<Events extends Record<keyof Events, unknown[]>> {
  readonly #listeners: { [Topic in keyof Events]?: Set<(...args: Events[Topic]) => void> } = {};

  /** The listener is called until `signal` aborts. */
  on<Topic extends keyof Events>(
    topic: Topic,
    listener: (...args: Events[Topic]) => void,
    signal?: AbortSignal,
  ): void {
    const listeners = this.#listeners[topic] ?? new Set();
    this.#listeners[topic] = listeners.add(listener);
    signal?.addEventListener("abort", () => listeners.delete(listener));
  }

  emit<Topic extends keyof Events>(topic: Topic, ...args: Events[Topic]): void {
    for (const listener of [...(this.#listeners[topic] ?? [])]) listener(...args);
  }
}
