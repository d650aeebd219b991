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
