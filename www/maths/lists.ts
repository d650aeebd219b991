export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  return list.map((old, place) => (place === index ? item : old));
}

export function without<Item>(list: readonly Item[], index: number): Item[] {
  return list.filter((_, place) => place !== index);
}

/** 0, 1, 2, … up to but not including `count`. */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
