// What the keyboard means, wherever it is used.

/** −1 for the keys that undo, and 1 for those that redo. */
export function undoDirection({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return undefined;
  return shiftKey || /y/i.test(key) ? 1 : -1;
}

export function isInTextBox(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLInputElement && target.type === "text";
}

/** In place of a form, which a sandboxed frame may not submit. */
export function onEnter(command: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement)
      command();
  };
}
