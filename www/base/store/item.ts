import type { Kind } from "./kind.ts";
import { type Clock, keyOf, type Revision, timeOf } from "./revision.ts";

interface Head extends Omit<Revision, "json"> {
  /** Whether it outlives the tab. */
  isKept: boolean;
}

/** A value and its JSON. Either is made from the other only when it is wanted. */
export class Content<Value> {
  readonly #kind: Kind<Value> | undefined;
  #json: string | undefined;
  #read: { value: Value | undefined } | undefined;

  /** With no kind, it is of a later release, and is only carried along. */
  constructor(kind: Kind<Value> | undefined, given: { json: string } | { value: Value }) {
    this.#kind = kind;
    if ("json" in given) this.#json = given.json;
    else this.#read = given;
  }

  /** Undefined if it cannot be read. */
  get value(): Value | undefined {
    try {
      this.#read ??= { value: this.#kind?.read(JSON.parse(this.json)) };
    } catch {
      this.#read = { value: undefined };
    }
    return this.#read.value;
  }

  get json(): string {
    const value = this.#read?.value as Value;
    this.#json ??= JSON.stringify(this.#kind?.write ? this.#kind.write(value) : value);
    return this.#json;
  }
}

/** The latest revision of something that a person has made or answered. */
export class Item<Value = unknown> implements Head, Revision {
  readonly id: string;
  readonly kind: string;
  readonly clock: Clock;
  readonly isBinned: boolean;
  readonly isKept: boolean;
  readonly key: string;
  readonly content: Content<Value>;

  constructor({ id, kind, clock, isBinned, isKept }: Head, content: Content<Value>) {
    this.id = id;
    this.kind = kind;
    this.clock = clock;
    this.isBinned = isBinned;
    this.isKept = isKept;
    this.key = keyOf(this);
    this.content = content;
  }

  get value(): Value | undefined {
    return this.content.value;
  }

  get json(): string {
    return this.content.json;
  }

  get changedAt(): number {
    return timeOf(this.clock);
  }

  /** It was set aside because another was edited at the same time, or took its place. */
  get isCopy(): boolean {
    return this.id.includes("~");
  }

  get revision(): Revision {
    const { id, kind, clock, isBinned, json } = this;
    return { id, kind, clock, isBinned, json };
  }

  with(changes: Partial<Head>, content = this.content): Item<Value> {
    return new Item({ ...this, ...changes }, content);
  }
}
