export { collide } from "./collide.ts";
export type { ErrorCode, ErrorPath, ErrorValues, ExpectedType } from "./errors.ts";
export { CaromError } from "./errors.ts";
export { init } from "./init.ts";
export type * from "./types.ts";
export { unfoldImpact } from "./unfold.ts";
export { FRAME_STRIDE, POSE_STRIDE, World } from "./world.ts";
