// The shipped build with its default settings, advanced frame by frame as a page would.
import { init, World } from "../../../dist/carom.js";
import { type Create, STEP, toState } from "../adapter.ts";

// The package does not export its memory, so catch it as the module starts.
let memory: WebAssembly.Memory;
const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
    super(module, imports);
    memory = this.exports.memory as WebAssembly.Memory;
  }
};
await init();
WebAssembly.Instance = Instance;

/** Wasm memory never shrinks, so this is the peak so far. */
export const wasmBytes = (): number => memory.buffer.byteLength;

export { World };

export const create: Create = (scene) => {
  const world = new World(scene);
  return {
    step: () => world.advance(STEP),
    state: () => world.bodies().map(toState),
    free: () => world.free(),
  };
};
