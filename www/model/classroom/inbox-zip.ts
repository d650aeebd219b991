// The files in a zip, and the parts of an Office or OpenDocument file that hold its text.
import { unzipRaw, type ZipEntry } from "unzipit";
import { Refusal } from "../../base/text/refusal.ts";

const MAIN_PART = /^(word\/document\d*|xl\/workbook|ppt\/presentation|META-INF\/manifest)\.xml$/;
const TEXT_PART = /^(content|xl\/sharedStrings|(word|xl\/worksheets|ppt\/slides)\/[^/]+)\.xml$/;
const WORD_SETTINGS = /^word\/(styles\w*|settings|webSettings|fontTable|numbering)\.xml$/;
/** What a Mac or Windows leaves in a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

const refuseAsDamaged = (): never => {
  throw new Refusal("inbox.badZip");
};

/** Unpacks nothing yet, so that the sizes can be checked first. */
export async function openZip(bytes: Uint8Array<ArrayBuffer>) {
  const { entries } = await unzipRaw(bytes).catch(refuseAsDamaged);
  if (entries.some(({ name }) => name === "Index/Document.iwa")) throw new Refusal("inbox.apple");
  // One document, rather than a folder of files.
  const isDocument = entries.some(({ name }) => MAIN_PART.test(name));
  const isWanted = ({ name, isDirectory }: ZipEntry): boolean =>
    isDocument
      ? TEXT_PART.test(name) && !WORD_SETTINGS.test(name)
      : !isDirectory && !CLUTTER.test(name);
  return { isDocument, entries: entries.filter(isWanted) };
}

/** The library stops at the size that the entry declares. */
export async function unpackEntry(entry: ZipEntry): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.encrypted) throw new Refusal("inbox.locked");
  return new Uint8Array(await entry.arrayBuffer().catch(refuseAsDamaged));
}
