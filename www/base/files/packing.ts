// Text to base64url of its zlib stream, and back. zlib's checksum exposes a link that was cut short.

import { strFromU8, strToU8, Zlib, zlibSync } from "fflate";
import { MOST_BYTES, MOST_MEGABYTES } from "../tasks/limits.ts";
import { Refusal } from "../text/refusal.ts";

/** A decompressor expands each piece whole, up to a thousandfold, before the limit can be checked. */
const PIECE_BYTES = 1024;

/** A few milliseconds of compressing. */
const BYTES_IN_A_STEP = 16_384;

function toBase64Url(binary: string): string {
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function pack(text: string): string {
  return toBase64Url(strFromU8(zlibSync(strToU8(text)), true));
}

/** Like `pack`, but it yields on the way through a long text. */
export function* packInSteps(text: string): Generator<void, string> {
  if (text.length <= BYTES_IN_A_STEP) return pack(text);
  const bytes = strToU8(text);
  let binary = "";
  const stream = new Zlib((piece) => {
    binary += strFromU8(piece, true);
  });
  for (let start = 0; start < bytes.length; start += BYTES_IN_A_STEP) {
    yield;
    const end = start + BYTES_IN_A_STEP;
    stream.push(bytes.subarray(start, end), end >= bytes.length);
    // Until it has been flushed once, fflate saves up 96 KB to compress in one piece.
    if (start === 0) stream.flush();
  }
  const packed = toBase64Url(binary);
  yield;
  return packed;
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

export async function unpackJson(packed: string): Promise<unknown> {
  try {
    return JSON.parse(await unpack(packed));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("share.link.damaged");
  }
}
