import { decompress } from "lzma1";

/** The bytes that the build has embedded as this text. */
export function embeddedBytes(text: string): Uint8Array<ArrayBuffer> {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return decompress(packed);
}
