// The package gives its source as its types, and that does not pass our stricter checks.
// tsconfig.json sends the checker past it.
declare module "lzma1" {
  export function compress(data: Uint8Array, level: number): Uint8Array<ArrayBuffer>;
  export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;
}
