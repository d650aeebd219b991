import { compress } from "lzma1";

/**
 * Bytes as text for a script, which www/api/embedded.ts reads back. Base64 of raw bytes compresses
 * badly, so they are compressed first. LZMA leaves a sixth less than gzip does.
 */
export function embed(bytes: Uint8Array): string {
  return Buffer.from(compress(bytes, 9)).toString("base64");
}
