/** Adds to what a reload of this tab will find. It points at work, and never holds any. */
export function noteInHistory(changes: object, address?: string): void {
  try {
    history.replaceState({ ...history.state, ...changes }, "", address);
  } catch {
    // A frame made with `srcdoc` has no history of its own.
  }
}
