// Usage: child.ts TASK ARGUMENTS_AS_JSON    Prints the task's result as JSON.
import { type EngineName, loadEngine } from "./adapter.ts";
import type { ContestName, Rival } from "./games/contests.ts";
import { measureAccuracy } from "./measure-accuracy.ts";
import type { Crowd } from "./measure-calls.ts";
import { measureSpeed, type Workload } from "./measure-speed.ts";
import type { WallWork } from "./measure-walls.ts";

// Loaded on demand, so that a peer's process holds no other engine.
const scale = () => import("./measure-scale.ts");

const TASKS = {
  accuracy: async (engine: EngineName) => measureAccuracy(await loadEngine(engine)),
  speed: async (engine: EngineName, work: Workload) => measureSpeed(await loadEngine(engine), work),
  stepBack: async (scene: "gas" | "pour") => (await scale()).measureStepBack(scene),
  collisionCost: async (count: number) => (await scale()).measureCollisionCost(count),
  million: async (source: "fill" | "list") => (await scale()).measureMillion(source),
  walls: async (work: WallWork, counts: number[]) =>
    (await import("./measure-walls.ts")).measureWalls(work, counts),
  contest: async (name: ContestName, rivals: Rival[], searchSeconds: number) =>
    (await import("./games/race.ts")).race(name, rivals, searchSeconds),
  pours: async (counts: number[], friction: number) =>
    (await import("./games/race.ts")).pours(counts, friction),
  calls: async (crowd: Crowd, counts: number[]) =>
    (await import("./measure-calls.ts")).measureCalls(crowd, counts),
  hour: async () => (await scale()).measureHour(),
};

export type Tasks = typeof TASKS;

const [task, json = "[]"] = process.argv.slice(2);
const result = await Reflect.apply(TASKS[task as keyof Tasks], undefined, JSON.parse(json));
// Exits outright, because Box2D keeps idle threads.
process.stdout.write(`\n${JSON.stringify(result)}`, () => process.exit());
