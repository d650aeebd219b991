import type { NumberStyle } from "../../base/text/numbers.ts";
import { readNumber } from "../../base/text/read-number.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { type Command, type Doc, hasLostItems, inTurn } from "../document/document.ts";
import type { Field } from "../document/fields.ts";
import { isClash } from "../document/places.ts";
import { brokenLimit, type Limits } from "../models/model.ts";

/** A number that is typed like a field of the document, but sets something else, such as the time. */
export interface Setting extends Omit<Field, "write" | "clear"> {
  apply(value: number): unknown;
}

/** Typed text that is not in use, and why. */
export interface Draft {
  text: string;
  value: number | undefined;
  error: unknown;
  /** It is good in itself, and comes into use as soon as other values let it. */
  isWaiting: boolean;
}

interface Entry extends Draft {
  field: Field | Setting;
  /** The field's value when this was typed. Once that changes, the draft is out of date. */
  basis: number | undefined;
}

export interface Editor {
  doc(): Doc;
  numbers(): NumberStyle;
  isBuilding(): boolean;
  /** Rejects if the command is refused. A `sequel` is undone together with the change before it. */
  change(command: Command, isSequel: boolean): Promise<void>;
  changed(): void;
}

/** Throws a `Refusal` that names the limit. With no `name`, whoever explains it gives the box's. */
export function withinLimits(
  value: number,
  limits: Limits = {},
  numbers: NumberStyle,
  name?: string,
) {
  const broken = brokenLimit(value, limits);
  if (!broken) return value;
  const limit = numbers.full(Number(limits[broken]));
  throw new Refusal(`number.${broken}`, name ? { name, limit } : { limit });
}

const succeeds = (attempt: Promise<void>) => attempt.then(() => true).catch(() => false);

/** Takes typed text to the document. A field shows either the document's value or its draft. */
export class Drafts {
  readonly #editor: Editor;
  readonly #entries = new Map<string, Entry>();
  /** Texts from the store, by key. Each is entered again once its field asks for it. */
  #recalled = new Map<string, string>();

  /** Texts that a large scene is still being built with. Closing the page must not lose them. */
  readonly #underWay = new Map<string, string>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  of(field: Field | Setting): Draft | undefined {
    const recalled = this.#recalled.get(field.key);
    if (this.#recalled.delete(field.key)) queueMicrotask(() => this.enter(field, recalled ?? ""));
    const entry = this.#entries.get(field.key);
    return entry?.basis === field.read(this.#editor.doc()) ? entry : undefined;
  }

  /** The texts that are not in use, by the keys of their fields. */
  get texts(): Record<string, string> {
    const entered = [...this.#entries.values()]
      .filter(({ field }) => "write" in field && this.of(field))
      .map(({ field, text }) => [field.key, text]);
    return Object.fromEntries([...this.#recalled, ...this.#underWay, ...entered]);
  }

  get keys(): string[] {
    return Object.keys(this.texts).filter((key) => !this.#underWay.has(key));
  }

  /** Never rejects: text that is refused becomes the field's draft. */
  async enter(field: Field | Setting, text: string): Promise<void> {
    const numbers = this.#editor.numbers();
    this.#entries.delete(field.key);
    let value: number | undefined;
    try {
      if ("clear" in field && field.clear && text.trim() === "") {
        await this.#apply(field.clear);
      } else {
        value = withinLimits(readNumber(text, numbers, field.unit), field.limits, numbers);
        const applying = "apply" in field ? field.apply(value) : this.#apply(field.write(value));
        if ("write" in field && this.#editor.isBuilding()) {
          this.#underWay.set(field.key, text);
          this.#editor.changed();
        }
        await applying;
      }
    } catch (error) {
      const basis = field.read(this.#editor.doc());
      this.#entries.set(field.key, { field, basis, text, value, error, isWaiting: isClash(error) });
    }
    if (this.#underWay.get(field.key) === text) this.#underWay.delete(field.key);
    this.#editor.changed();
  }

  /** Keeps a text with the work, for a box that is no field of the document. */
  note(key: string, text: string | undefined): void {
    if (text) this.#recalled.set(key, text);
    else this.#recalled.delete(key);
    this.#editor.changed();
  }

  discard(field: Field | Setting): void {
    this.#entries.delete(field.key);
    this.#editor.changed();
  }

  /** Forgets them all, and takes those that were stored with some work. */
  reset(texts: Readonly<Record<string, string>> = {}): void {
    this.#entries.clear();
    this.#recalled = new Map(Object.entries(texts));
  }

  /** Brings into use the waiting drafts that the last change has made room for. */
  async retry(): Promise<void> {
    const waiting = this.#waiting();
    if (waiting.length > 1 && (await succeeds(this.#editor.change(this.#write(waiting), true))))
      return;
    for (const entry of waiting) {
      await this.#editor.change(this.#write([entry]), true).catch((error) => {
        // Something else may be in its way now.
        entry.error = error;
      });
    }
  }

  /** After a change, forgets the drafts of fields that have another value or another owner. */
  follow(before: Doc): void {
    const doc = this.#editor.doc();
    const isRenumbered = hasLostItems(before, doc);
    if (isRenumbered) this.#recalled.clear();
    for (const [key, { field }] of this.#entries) {
      const isAnothers = isRenumbered && field.owner?.(before) !== field.owner?.(doc);
      if (isAnothers || !this.of(field)) this.#entries.delete(key);
    }
  }

  /** Two values may each need the other, as when two discs swap places. */
  async #apply(command: Command): Promise<void> {
    const waiting = this.#waiting();
    const together = inTurn([command, this.#write(waiting)]);
    if (waiting.length > 0 && (await succeeds(this.#editor.change(together, false)))) return;
    await this.#editor.change(command, false);
    await this.retry();
  }

  #waiting(): Entry[] {
    return [...this.#entries.values()].filter(
      ({ isWaiting, field }) => isWaiting && this.of(field),
    );
  }

  #write(entries: readonly Entry[]): Command {
    return inTurn(
      entries.flatMap(({ field, value }) =>
        "write" in field && value !== undefined ? [field.write(value)] : [],
      ),
    );
  }
}
