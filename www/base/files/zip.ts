import { strToU8, Zip, ZipDeflate } from "fflate";

/** Each file is a name and the pieces of its text. Yields after each piece. */
export function* zipInSteps(
  files: Iterable<readonly [name: string, pieces: Iterable<string>]>,
  type = "application/zip",
): Generator<void, Blob> {
  const chunks: BlobPart[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk as BlobPart));
  for (const [name, pieces] of files) {
    const file = new ZipDeflate(name);
    zip.add(file);
    for (const piece of pieces) {
      file.push(strToU8(piece));
      yield;
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(chunks, { type });
}
