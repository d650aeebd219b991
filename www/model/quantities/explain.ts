// Refusals, from the engine or from the page, as sentences in the reader's language.

import { ENGLISH } from "../../base/text/catalogues.ts";
import { type MessageKey, translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { readersStyle } from "../../base/text/numbers.ts";
import { Refusal } from "../../base/text/refusal.ts";
import {
  CaromError,
  type ErrorCode,
  type ErrorPath,
  type ErrorValues,
  pathText,
} from "../../engine/errors.ts";
import type { Wording } from "./wording.ts";

/** An error whose code tells the type checker its values. */
type EngineError = {
  [Code in ErrorCode]: { code: Code; path: ErrorPath; values: ErrorValues[Code] };
}[ErrorCode];

/** The field that a refused number was typed in. */
export interface Typed {
  name: string;
  value: number | undefined;
}

function aboutFile({ code, path, values }: EngineError, language: Language): string | undefined {
  const [translate, numbers] = [translator(language), readersStyle(language)];
  const texts = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? numbers.brief(value) : String(value),
  ]);
  const gaps = { field: pathText(path) || "JSON", ...Object.fromEntries(texts) };
  if (code === "not-allowed" || code === "wrong-type") {
    const choices = code === "not-allowed" ? /^one of (.*)/.exec(values.allowed)?.[1] : undefined;
    return translate(choices ? "error.not-one-of" : "error.not-allowed", { ...gaps, choices });
  }
  // A code with no message of its own keeps the engine's English.
  const key = `error.${code === "too-long" ? "too-many" : code}`;
  return key in ENGLISH ? translate(key as MessageKey, gaps) : undefined;
}

/** For a file, a link or a program's set-up, whose author knows its fields by their JSON names. */
export function describeCause(error: unknown, language: Language): string {
  if (error instanceof Refusal) return translator(language)(error.key, error.values);
  if (!(error instanceof Error)) return String(error);
  const isTranslated = error instanceof CaromError && language !== "en";
  return (isTranslated && aboutFile(error as EngineError, language)) || error.message;
}

function aboutEdit(
  { code, path, values }: EngineError,
  words: Wording,
  typed?: Typed,
): string | undefined {
  const { translate, numbers } = words;
  const body = words.bodyTitle(Number(path[1]) || 0);
  switch (code) {
    case "overlaps-body":
      return translate("edit.overlaps", { body, other: words.bodyTitle(values.other) });
    case "overlaps-wall":
      return translate("edit.overlaps", { body, other: words.wallTitle(values.wall) });
    case "outside-box":
      return translate("edit.outsideBox", { body });
    case "wall-too-short":
      return translate("edit.shortWall");
    case "string-too-short":
      return translate("edit.shortString");
    case "incompatible":
      if ([pathText(path), values.other].some((field) => field.startsWith("gravity")))
        return translate("edit.gravityOrTable");
      return translate("edit.incompatible", { first: pathText(path), second: values.other });
    case "empty-rectangle":
      return translate("edit.emptyBox");
    case "fill-does-not-fit":
      return translate("edit.fillTooLarge", {
        count: numbers.brief(values.count),
        fits: numbers.brief(values.fits),
      });
    case "out-of-range": {
      const { value, least, most } = values;
      if (typed?.value !== value) break;
      const { name } = typed;
      if (value > most) return translate("number.max", { name, limit: numbers.full(most) });
      if (value <= 0 && least > 0) return translate("number.above", { name, limit: "0" });
      return translate("number.min", { name, limit: numbers.full(least) });
    }
  }
  // A slider's value has led to some other value that the engine refuses.
  return typed && translate("number.extreme", { name: typed.name });
}

/** For something that was done in the lab, where things are known by their titles. */
export function explain(error: unknown, words: Wording, typed?: Typed): string {
  if (error instanceof Refusal)
    return words.translate(error.key, { name: typed?.name ?? "", ...error.values });
  const sentence = error instanceof CaromError && aboutEdit(error as EngineError, words, typed);
  return sentence || describeCause(error, words.language);
}
