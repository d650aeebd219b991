// Files hold a set-up or a bare scene, as JSON in UTF-8.
import { World } from "../api/index.ts";
import { readSetup, type Setup } from "../setup/index.ts";
import { MEGABYTE, MOST_MEGABYTES, Refusal } from "./refusal.ts";

/** The decoder drops a byte-order mark, and throws where it would otherwise garble a label. */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("share.file.notUtf8");
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Browsers do not all say where the fault is. The engine's reader throws with line and column.
    new World(text).free();
    throw error;
  }
}

/** `JSON.parse` keeps the last of two equal keys without a word. The text must be well formed. */
function refuseRepeatedKeys(text: string): void {
  const openObjects: Set<string>[] = [];
  for (const match of text.matchAll(/[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g)) {
    const [token, key = "", colon] = match;
    if (token === "{") openObjects.push(new Set());
    if (token === "}") openObjects.pop();
    if (!colon) continue;
    if (openObjects.at(-1)?.has(key)) {
      const line = `${text.slice(0, match.index).split("\n").length}`;
      throw new Refusal("share.file.repeatedKey", { key: key.slice(0, 40), line });
    }
    openObjects.at(-1)?.add(key);
  }
}

/** The engine must have started. The scene inside is checked when the set-up is loaded. */
export async function readSceneFile(file: Blob): Promise<Setup> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) {
    throw new Refusal("share.file.tooLarge", { limit: `${MOST_MEGABYTES}` });
  }
  const text = decode(await file.arrayBuffer());
  const value = parse(text);
  refuseRepeatedKeys(text);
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
    return block(
      "[",
      value.map((item) => JSON.stringify(item)),
      "]",
    );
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
  const fits = readable.size <= MOST_MEGABYTES * MEGABYTE;
  return fits ? readable : new Blob([JSON.stringify(setup)], { type });
}

/** A name that every file system takes, from a title in any script. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...["carom", ...words].join("-")].slice(0, 60).join("")}.${extension}`;
}
