// Reading and replacing one value deep inside a scene.

export type Path = readonly (string | number)[];

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, step) => (value as Record<string, unknown> | undefined)?.[step],
    root,
  );
}

/** Keeps all that it does not change. `undefined` takes a field out. A missing vector starts as zero. */
export function withValue<Root>(root: Root, [step, ...rest]: Path, value: unknown): Root {
  if (step === undefined) return value as Root;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === "number")
    return Object.assign([...((root ?? [0, 0]) as unknown[])], { [step]: inner }) as Root;
  const { [step]: _, ...others } = (root ?? {}) as Record<string, unknown>;
  return (inner === undefined ? others : { ...root, [step]: inner }) as Root;
}
