/** Computes its one answer when that is first wanted. */
export function lazy<Value>(compute: () => Value): () => Value {
  const once = memo(compute);
  return () => once(compute);
}

/** Computes each answer once, and keeps it for as long as its key lives. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => cached(known, key, () => compute(key));
}

/** Keeps only its last answer, for as long as all that it was computed from stays the same. */
export function lastAnswer<Value>(): (basis: unknown[], compute: () => Value) => Value {
  let last: { basis: unknown[]; value: Value } | undefined;
  return (basis, compute) => {
    if (!last?.basis.every((each, at) => each === basis[at])) last = { basis, value: compute() };
    return (last as { value: Value }).value;
  };
}

/** What a map holds for a key. The first time, that is computed. */
export function cached<Key, Value>(
  known: Known<Key, Value>,
  key: Key,
  compute: () => Value,
): Value {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as Value;
}

type Known<Key, Value> = Pick<Map<Key, Value>, "has" | "get"> & {
  set(key: Key, value: Value): void;
};
