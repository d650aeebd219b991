// Homework goes on over days, so it is kept in the browser's local storage.

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`carom ${key}`) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or refused, as in a sandboxed frame. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`carom ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
