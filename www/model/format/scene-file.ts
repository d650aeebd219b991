// Files hold a set-up or a bare scene, as JSON in UTF-8.

import { printParseErrorCode, visit } from "jsonc-parser";
import { MOST_BYTES, MOST_MEGABYTES } from "../../base/tasks/limits.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { CaromError } from "../../engine/errors.ts";
import { readSetup } from "./schema.ts";
import type { Setup } from "./setup.ts";

const tooLarge = (): Refusal => new Refusal("share.file.tooLarge", { limit: `${MOST_MEGABYTES}` });

/** The decoder drops a byte-order mark, and throws where it would otherwise garble a label. */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("share.file.notUtf8");
  }
}

/** `JSON.parse` does not say where a fault is in every browser, and drops a repeated key unsaid. */
function checkJson(text: string): void {
  const openObjects: Set<string>[] = [];
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => openObjects.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const values = { key: JSON.stringify(key.slice(0, 40)), line: `${line + 1}` };
      if (openObjects.at(-1)?.has(key)) throw new Refusal("share.file.repeatedKey", values);
      openObjects.at(-1)?.add(key);
    },
    onError(code, _offset, _length, row, place) {
      const [line, column] = [row + 1, place + 1];
      const cause = printParseErrorCode(code)
        .replace(/\B[A-Z][a-z]/g, " $&")
        .toLowerCase();
      const message = `it is not valid JSON: ${cause} at line ${line}, column ${column}`;
      throw new CaromError("syntax", message, [], { line, column, cause });
    },
  };
  visit(text, visitor, { disallowComments: true });
}

export function readJson(text: string): unknown {
  if (text.length > MOST_BYTES) throw tooLarge();
  checkJson(text);
  return JSON.parse(text);
}

export async function readJsonFile(file: Blob): Promise<unknown> {
  if (file.size > MOST_BYTES) throw tooLarge();
  const text = decode(await file.arrayBuffer());
  if (/^\s*<!doctype html/i.test(text)) throw new Refusal("share.file.isPage");
  return readJson(text);
}

export const readSetupText = (text: string): Setup => readSetup(readJson(text));

/** The scene inside is checked when the set-up is loaded. */
export async function readSceneFile(file: Blob): Promise<Setup> {
  const value = await readJsonFile(file);
  if (value instanceof Object && "homework" in value) throw new Refusal("share.file.isHomework");
  return readSetup(value);
}

/** JSON with a line for each field and each body, so that a person can edit it. */
function layOut(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
  if (Array.isArray(value)) {
    if (typeof value[0] !== "object") return JSON.stringify(value);
    const items = value.map((item) => JSON.stringify(item));
    return block("[", items, "]");
  }
  const lines = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${JSON.stringify(key)}: ${layOut(field, inner)}`);
  return lines.length > 0 ? block("{", lines, "}") : "{}";
}

export function writeSceneFile(setup: Setup): Blob {
  const type = "application/json";
  const readable = new Blob([layOut(setup), "\n"], { type });
  // The layout must not push a large scene past what can be opened again.
  const fits = readable.size <= MOST_BYTES;
  return fits ? readable : new Blob([JSON.stringify(setup)], { type });
}
