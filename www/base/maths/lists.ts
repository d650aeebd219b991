export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  return list.map((old, place) => (place === index ? item : old));
}

export function without<Item>(list: readonly Item[], index: number): Item[] {
  return list.filter((_, place) => place !== index);
}

/** With one item and the one before it in each other's places. */
export function movedUp<Item>(list: readonly Item[], index: number): Item[] {
  const moved = [...list];
  moved.splice(index - 1, 0, ...moved.splice(index, 1));
  return moved;
}

/** Each item with the next. */
export function neighbours<Item>(list: readonly Item[]): [Item, Item][] {
  return list.slice(1).map((item, index) => [list[index] as Item, item]);
}

export const total = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Undefined if there are none. */
export const meanOf = (values: readonly number[]): number | undefined =>
  values.length > 0 ? total(values) / values.length : undefined;

/** 0, 1, 2, … up to but not including `count`. */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The multiples of a step from `min` to `max`, or none if they are too many to draw. */
export function multiples(step: number, min: number, max: number): number[] {
  const first = Math.ceil(min / step - 1e-9);
  const count = Math.floor(max / step + 1e-9) - first + 1;
  return indices(count > 0 && count <= 200 ? count : 0).map((index) => (first + index) * step + 0);
}

/** A change to `undefined` takes the field out, as JSON would. */
export function amended<Value extends object>(value: Value, changes: Partial<Value>): Value {
  const fields = Object.entries({ ...value, ...changes });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Value;
}
