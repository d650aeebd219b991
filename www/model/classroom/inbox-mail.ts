// Raw mail: one .eml, an mbox, or the sources of several mails pasted one after another.
import PostalMime, { type Attachment, decodeWords } from "postal-mime";
import { Refusal } from "../../base/text/refusal.ts";

/** Header lines, after the line that parts the mails of an mbox if there is one. */
const HEADER_BLOCK = /^(From \S.*\r?\n)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n){0,200}){1,500}/gm;
/** Mail programs attach these of their own accord. */
const TRIMMINGS = /^(text\/(x-)?vcard|text\/calendar|application\/(x-)?(pkcs7|pgp)-signature)$/;

const LONGEST_SENDER = 500;

/** Where each mail starts. Headers that a mail program shows, or that a reply quotes, start none. */
export function* mailStarts(text: string): Generator<void, number[]> {
  const starts: number[] = [];
  let isAttached = false;
  for (const { 0: headers, 1: mboxLine, index } of text.matchAll(HEADER_BLOCK)) {
    const isEncoded = /^(Content-Type|MIME-Version):/im.test(headers);
    if ((mboxLine || isEncoded) && /^From:/im.test(headers) && !isAttached) starts.push(index);
    isAttached = /^Content-Type:\s*message\/rfc822/im.test(headers);
    yield;
  }
  return starts;
}

function isSentOnPurpose({ mimeType, related }: Attachment): boolean {
  return !TRIMMINGS.test(mimeType) && !(related && mimeType.startsWith("image/"));
}

/** A quoted text, in which brackets mean nothing, or a comment, which may hold another. */
const QUOTE_OR_COMMENT = /("(?:\\.|[^"\\])*")|\(((?:\\.|[^()\\]|\([^()]*\))*)\)/g;

/** The name in a From header such as `"Lee, Ann" (7b) <ann@example.org>`, or else its comment or address. */
function senderIn(header: string): string {
  const comment = [...header.matchAll(QUOTE_OR_COMMENT)].find((match) => match[2])?.[2];
  const bare = header.replace(QUOTE_OR_COMMENT, "$1");
  const [, name = "", address = bare] = /^((?:"(?:\\.|[^"\\])*"|[^"<])*)<([^>]*)/.exec(bare) ?? [];
  const unquoted = name.replace(/\\(.)|"/g, "$1").trim();
  return decodeWords(unquoted || comment || address)
    .replace(/\s+/g, " ")
    .trim();
}

/** A mail is named by its sender and subject. */
export async function readMail(source: string) {
  const mail = await PostalMime.parse(source, { forceRfc822Attachments: true }).catch(() => {
    throw new Refusal("inbox.badMail");
  });
  const { headers, subject = "", text = "", html = "", attachments } = mail;
  const from = headers.find(({ key }) => key === "from")?.value ?? "";
  return {
    name: [senderIn(from.slice(0, LONGEST_SENDER)), subject.slice(0, 60)]
      .filter(Boolean)
      .join(": "),
    texts: [subject, text, html],
    files: attachments.filter(isSentOnPurpose).map(({ filename, mimeType, content }) => ({
      name: filename ?? mimeType,
      bytes: new Uint8Array(content as ArrayBuffer),
    })),
  };
}
