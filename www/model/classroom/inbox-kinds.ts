// Tells the kind of a file by its first bytes, since students rename files freely.
import { strFromU8 } from "fflate";

const SIGNATURES = [
  ["zip", ["PK\x03\x04", "PK\x05\x06"]],
  ["pdf", ["%PDF-"]],
  ["picture", ["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\0", "MM\0*"]],
  ["oldOffice", ["\xd0\xcf\x11\xe0"]],
  ["otherArchive", ["7z\xbc\xaf", "Rar!\x1a", "\x1f\x8b"]],
] as const;
/** WebP, HEIC and AVIF share their first bytes with sound and film. */
const PHONE_PICTURE = /^(RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif))/s;

type Kind = (typeof SIGNATURES)[number][0] | "outlook";

/** Missing for a file with no signature, such as text. */
export function kindOf(name: string, bytes: Uint8Array): Kind | undefined {
  const head = strFromU8(bytes.subarray(0, 16), true);
  const [kind] =
    SIGNATURES.find(([, starts]) => starts.some((each) => head.startsWith(each))) ?? [];
  // Outlook's messages have the container of old Office files.
  if (kind === "oldOffice" && /\.msg$/i.test(name)) return "outlook";
  return PHONE_PICTURE.test(head) ? "picture" : kind;
}

/** One stray zero does not make a text unreadable. */
export const isBinary = (text: string): boolean => text.slice(0, 1024).split("\0").length > 2;
