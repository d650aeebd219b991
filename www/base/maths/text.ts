/** XML has no way to write control characters, so they become spaces. */
export function withoutControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

/** A short name for a long text: 32 bits of FNV-1a. */
export function fingerprint(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}

/** 48 random bits, in at most ten characters. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return bytes.reduce((number, byte) => number * 256 + byte, 0).toString(36);
}

/** JSON that is the same whatever the order of an object's keys. */
export function canonical(value: unknown): string {
  const sorted = (_: string, inner: unknown): unknown =>
    inner instanceof Object && !Array.isArray(inner)
      ? Object.entries(inner)
          .filter(([, field]) => field !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : inner;
  return JSON.stringify(value, sorted);
}

/** A short name for any value that JSON can hold. */
export const printOf = (value: unknown): string => fingerprint(canonical(value)).toString(36);

/** Text that stays text in HTML or XML, also inside an attribute. */
export function escapeMarkup(text: string): string {
  return withoutControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON with no `<`, which could end the script element that it stands in. */
export const jsonForScript = (value: unknown, indent?: number): string =>
  JSON.stringify(value, undefined, indent).replaceAll("<", "\\u003c");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
