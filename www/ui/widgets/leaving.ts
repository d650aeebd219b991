/** A box applies its text when it is left. Closing the page must count as leaving it. */
export function applyOnLeaving(root: EventTarget, signal: AbortSignal): void {
  let typedIn: HTMLInputElement | undefined;
  const note = (event: Event): void => {
    const [box] = event.composedPath();
    const isText = box instanceof HTMLInputElement && box.type === "text";
    typedIn = event.type === "input" && isText ? box : undefined;
  };
  const apply = (): void => {
    typedIn?.dispatchEvent(new Event("change"));
    typedIn = undefined;
  };
  root.addEventListener("input", note, { signal });
  root.addEventListener("focusout", note, { signal });
  for (const leaving of ["beforeunload", "pagehide"])
    addEventListener(leaving, apply, { signal, capture: true });
}
