export * from "./names.ts";
export { readSetup } from "./read.ts";
export type { Setup } from "./setup.ts";
