export * from "./names.ts";
export { readSetup, topicIn } from "./read.ts";
export * from "./roles.ts";
export type * from "./setup.ts";
