// Text to base64url of its zlib stream, and back. zlib's checksum exposes a link that was cut short.
import { MEGABYTE, MOST_MEGABYTES, Refusal } from "./refusal.ts";

/** A decompressor expands each piece whole, up to a thousandfold, before the limit can be checked. */
const PIECE_BYTES = 1024;

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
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
    if (length > MOST_MEGABYTES * MEGABYTE) {
      await reader.cancel();
      throw new Refusal("share.link.unpacksTooLarge", { limit: `${MOST_MEGABYTES}` });
    }
    pieces.push(next.value);
  }
  return new Blob(pieces).text();
}
