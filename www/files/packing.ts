// Text to base64url of its zlib stream, and back. zlib's checksum exposes a link that was cut short.
import { strFromU8, strToU8, zlibSync } from "fflate";
import { Refusal } from "../locales/refusal.ts";
import { MOST_BYTES, MOST_MEGABYTES } from "./limits.ts";

/** A decompressor expands each piece whole, up to a thousandfold, before the limit can be checked. */
const PIECE_BYTES = 1024;

export function pack(text: string): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text)), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function inPieces(binary: string): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= binary.length) return controller.close();
      const piece = binary.slice(start, start + PIECE_BYTES);
      start += PIECE_BYTES;
      controller.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
    },
  });
}

/** Stops as soon as the text passes the limit, so a small link cannot fill the memory. */
export async function unpack(packed: string): Promise<string> {
  const reader = inPieces(atob(packed.replaceAll("-", "+").replaceAll("_", "/")))
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces: BlobPart[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > MOST_BYTES) {
      await reader.cancel();
      throw new Refusal("share.link.unpacksTooLarge", { limit: `${MOST_MEGABYTES}` });
    }
    pieces.push(next.value);
  }
  return new Blob(pieces).text();
}

export function unpackJson(packed: string): Promise<unknown> {
  return unpack(packed)
    .then(JSON.parse)
    .catch((error: unknown) => {
      throw error instanceof Refusal ? error : new Refusal("share.link.damaged");
    });
}
