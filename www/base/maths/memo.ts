/** Computes its one answer when that is first wanted. */
export function lazy<Value>(compute: () => Value): () => Value {
  const once = memo(compute);
  return () => once(compute);
}

/** Computes each answer once, and keeps it for as long as its key lives. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
