/** Case and spaces make no difference. An accent does: it may be all that tells two students apart. */
export function nameKey(name: string): string {
  const plain = name.normalize("NFKC").replace(/[\u200b-\u200f\ufeff]/g, "");
  return plain.toLowerCase().trim().replace(/\s+/g, " ");
}
