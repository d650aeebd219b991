export { collide } from "./collide.ts";
export * from "./errors.ts";
export { init } from "./init.ts";
export type * from "./types.ts";
export { FRAME_STRIDE, World } from "./world.ts";
