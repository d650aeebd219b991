// Finds the codes in what a teacher drops or pastes: texts, mails, mailboxes, zips and Office files.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { breatheIfSpent } from "../../base/tasks/scheduler.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { codesInSteps, contentsOf } from "./code-text.ts";
import { isBinary, kindOf } from "./inbox-kinds.ts";
import { mailStarts, readMail } from "./inbox-mail.ts";
import { openZip, unpackEntry } from "./inbox-zip.ts";

export const INBOX_LIMITS = {
  /** Of a file or a pasted text, and again of all that its zips unpack to. */
  megabytes: 256,
  /** Of one file in a zip. */
  innerMegabytes: 32,
  /** Files and mails, at all depths. */
  files: 20_000,
  /** Zips and mails, one inside another. */
  depth: 6,
} as const;

const MEGABYTE = 2 ** 20;

export interface Found {
  /** Each distinct one once, as `codesIn` gives them. */
  codes: string[];
  /** The inner files and mails that gave no code, such as `Week 1.zip/Ann Lee/scan.pdf`. */
  empty: string[];
  /** For those of them that could not be read, why. */
  causes: Map<string, Refusal>;
}

/** The names of the inner files and mails that lead to something. */
type Path = readonly string[];

/** It refuses the whole file, where any other fault is told of one inner file. */
class OverLimit extends Refusal {}

const tooLarge = (limit: number): Refusal =>
  new Refusal("share.file.tooLarge", { limit: `${limit}` });

class Search {
  readonly #found: Found = { codes: [], empty: [], causes: new Map() };
  #files = 0;
  #unpackedBytes = 0;

  get found(): Found {
    return { ...this.#found, codes: [...new Set(this.#found.codes)] };
  }

  async file(name: string, bytes: Uint8Array<ArrayBuffer>, path: Path): Promise<void> {
    if (path.length > INBOX_LIMITS.depth)
      throw new Refusal("inbox.tooDeep", { limit: `${INBOX_LIMITS.depth}` });
    const kind = kindOf(name, bytes);
    if (kind === "zip") return this.#zip(bytes, path);
    if (kind) throw new Refusal(`inbox.${kind}`);
    const text = legacyHookDecode(bytes);
    if (isBinary(text)) throw new Refusal("inbox.unknown");
    return this.text(text, path);
  }

  async text(given: string, path: Path): Promise<void> {
    // Some mail programs on a Mac end their lines with CR alone.
    const text = given.replace(/\r(?!\r?\n)/g, "\n");
    const starts = await this.#inSlices(mailStarts(text));
    this.#count(starts.length, 0);
    await this.#scan(text.slice(0, starts[0]));
    for (const [at, start] of starts.entries())
      await this.#mail(text.slice(start, starts[at + 1]), path, at + 1);
  }

  async #mail(source: string, path: Path, number: number): Promise<void> {
    const mailPath = [...path, `#${number}`];
    await this.#inner(mailPath, async () => {
      const { name, texts, files } = await readMail(source);
      mailPath[path.length] = `#${number} ${name}`.trim();
      this.#count(files.length, 0);
      for (const text of texts) await this.#scan(text);
      // A code that was pasted below a mail's source is in none of the mail's parts.
      await this.#scan(source, (code) => contentsOf(code).text !== undefined);
      for (const { name, bytes } of files) {
        const filePath = [...mailPath, name];
        await this.#inner(filePath, () => this.file(name, bytes, filePath));
      }
    });
  }

  async #zip(bytes: Uint8Array<ArrayBuffer>, path: Path): Promise<void> {
    const { isDocument, entries } = await openZip(bytes);
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    this.#count(entries.length, size);
    for (const entry of entries) {
      const { name } = entry;
      const unpack = async (): Promise<Uint8Array<ArrayBuffer>> => {
        const { innerMegabytes } = INBOX_LIMITS;
        if (entry.size > innerMegabytes * MEGABYTE) throw tooLarge(innerMegabytes);
        return unpackEntry(entry);
      };
      const filePath = [...path, name];
      if (isDocument) await this.#scan(legacyHookDecode(await unpack()));
      else await this.#inner(filePath, async () => this.file(name, await unpack(), filePath));
    }
  }

  /** Reads an inner file or mail, and names it if it gives neither a code nor a name of its own. */
  async #inner(path: Path, read: () => Promise<void>): Promise<void> {
    const countFindings = (): number => this.#found.codes.length + this.#found.empty.length;
    const before = countFindings();
    await breatheIfSpent();
    try {
      await read();
      if (countFindings() === before) this.#found.empty.push(path.join("/"));
    } catch (error) {
      if (error instanceof OverLimit || !(error instanceof Refusal)) throw error;
      this.#found.empty.push(path.join("/"));
      this.#found.causes.set(path.join("/"), error);
    }
  }

  #count(files: number, unpackedBytes: number): void {
    this.#files += files;
    this.#unpackedBytes += unpackedBytes;
    if (this.#files > INBOX_LIMITS.files)
      throw new OverLimit("inbox.tooManyFiles", { limit: `${INBOX_LIMITS.files}` });
    if (this.#unpackedBytes > INBOX_LIMITS.megabytes * MEGABYTE)
      throw new OverLimit("inbox.unpacksTooLarge", { limit: `${INBOX_LIMITS.megabytes}` });
  }

  async #scan(text: string, isWanted = (_code: string) => true): Promise<void> {
    const codes = await this.#inSlices(codesInSteps(text));
    for (const code of codes.filter(isWanted)) this.#found.codes.push(code);
  }

  /** Many small tasks share one slice, where each would wait for a timer of its own. */
  async #inSlices<Result>(task: Generator<void, Result>): Promise<Result> {
    for (let step = task.next(); ; step = task.next()) {
      if (step.done) return step.value;
      await breatheIfSpent();
    }
  }
}

/** Throws a `Refusal` if the file is of a kind that cannot be read, or is over a limit. */
export async function codesInFile(file: File): Promise<Found> {
  if (file.size > INBOX_LIMITS.megabytes * MEGABYTE) throw tooLarge(INBOX_LIMITS.megabytes);
  const search = new Search();
  await search.file(file.name, new Uint8Array(await file.arrayBuffer()), []);
  return search.found;
}

/** The text may hold the source of mails. Throws a `Refusal` if it is over a limit. */
export async function codesInPasted(text: string): Promise<Found> {
  if (text.length > INBOX_LIMITS.megabytes * MEGABYTE) throw tooLarge(INBOX_LIMITS.megabytes);
  const search = new Search();
  await search.text(text, []);
  return search.found;
}
