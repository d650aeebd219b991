import { unlessThrown } from "../maths/failure.ts";
import { lazy } from "../maths/memo.ts";
import { type Clock, keyOf, type Revision, timeOf } from "./revision.ts";

interface Head extends Omit<Revision, "json"> {
  /** Whether it outlives the tab. */
  isKept: boolean;
}

/** A value and its JSON. Either is made from the other only when it is wanted. */
export class Content<Value> {
  /** Undefined if it cannot be read. */
  readonly value: () => Value | undefined;
  readonly json: () => string;

  /** With no kind, it is of a later release, and is only carried along. */
  constructor(kind: Kind<Value> | undefined, given: { json: string } | { value: Value }) {
    const read = () => ("json" in given ? kind?.read(JSON.parse(given.json)) : given.value);
    this.value = lazy(() => unlessThrown(read));
    this.json = lazy(() =>
      "json" in given ? given.json : JSON.stringify(kind?.write?.(given.value) ?? given.value),
    );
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
    return this.content.value();
  }

  get json(): string {
    return this.content.json();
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

export interface Merged<Value> {
  value: Value;
  /** If it lacks something of the earlier side, that side is kept too, as a copy. */
  isWhole: boolean;
}

/** A sort of item: how it is written and read, and what becomes of two that were edited apart. */
export interface Kind<Value> {
  readonly name: string;
  /** It names a person or holds marks, so it ends with the tab unless its owner chooses otherwise. */
  readonly isPersonal?: boolean;
  /** It serves this browser alone: it is not listed, goes into no file, and is no loss to warn of. */
  readonly isLocal?: boolean;
  /** Whether it has gone where it was meant to, so that closing the tab needs no warning. */
  isDelivered?(value: Value): boolean;
  /** Throws if it is damaged, or is of a later release. */
  read(stored: unknown): Value;
  /** Default: the value is its own JSON. */
  write?(value: Value): unknown;
  /** Default: both are kept. The earlier `isAncestor` if it is from an old file, and not edited apart. */
  merge?(later: Value, earlier: Value, isAncestor: boolean): Merged<Value>;
}
