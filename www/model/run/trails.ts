import { type Motion, positionIn, weightedMean } from "../../base/maths/frame.ts";
import { clamp } from "../../base/maths/rounding.ts";
import { along, subtract } from "../../base/maths/vector.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Vector } from "../../engine/types.ts";
import type { WorldReader } from "./simulation.ts";
import type { Tempo } from "./tempo.ts";

/** In a real second of play. */
const SAMPLES = 60;

/** Paths sampled at fixed times, so that they are the same at any frame rate and after a seek. */
export class Trails {
  /** For each body: time, x, y, time, x, y, … */
  readonly paths: ReadonlyMap<number, number[]>;
  readonly #world: WorldReader;
  readonly #masses: Float64Array;
  readonly #tempo: Tempo;
  readonly #capacity: number;
  #centres: Motion[] = [];
  #frame: Float64Array | undefined;
  /** Samples are numbered from time 0. */
  #first = 0;
  #next = 0;
  #collisionsSeen = Infinity;

  constructor(world: WorldReader, masses: Float64Array, bodies: readonly number[], tempo: Tempo) {
    this.paths = new Map(bodies.map((body) => [body, []]));
    this.#world = world;
    this.#masses = masses;
    this.#tempo = tempo;
    this.#capacity = bodies.length <= 2 ? 3600 : Math.round(clamp(12_000 / bodies.length, 60, 600));
    this.sample();
  }

  get nextTime(): number {
    const isIdle = this.paths.size === 0 && this.#masses.length > BODIES.replayed;
    // Past 2⁵² samples, their times could no longer be told apart.
    return isIdle || this.#next > 2 ** 52 ? Infinity : this.#timeOf(this.#next);
  }

  /** Starts afresh if `time` is out of reach of the samples held. */
  aimAt(time: number): void {
    const sample = this.#sampleAt(time);
    const start = Math.max(0, sample - this.#capacity);
    if (sample < this.#first || start > this.#next) this.restartAt(start);
  }

  /** Forgets every sample. The next one taken has this number. */
  restartAt(start: number): void {
    for (const path of this.paths.values()) path.length = 0;
    this.#centres = [];
    this.#first = this.#next = start;
    this.#collisionsSeen = Infinity;
  }

  forgetAfter(time: number): void {
    this.#next = clamp(this.#sampleAt(time) + 1, this.#first, this.#next);
    this.#centres.splice(this.#next - this.#first);
    for (const path of this.paths.values()) while ((path.at(-3) ?? 0) > time) path.length -= 3;
  }

  /** The world must be at `nextTime`. */
  sample(): void {
    const world = this.#world;
    if (this.#masses.length <= BODIES.many) this.#addCorners();
    if (this.#masses.length <= BODIES.replayed) {
      this.#frame = world.frame(this.#frame);
      this.#centres.push(weightedMean(this.#frame, this.#masses));
    }
    const { time } = world;
    for (const [body, path] of this.paths) {
      path.push(time, ...(this.#frame ? positionIn(this.#frame, body) : world.body(body).position));
    }
    if (++this.#next - this.#first > 1.05 * this.#capacity + 1) this.#forgetOldest();
  }

  /** The centre of mass at any time: between two samples, or straight on from the nearest. */
  centreAt(time: number): Motion | undefined {
    const index = clamp(this.#sampleAt(time) - this.#first, 0, this.#centres.length - 1);
    const [earlier, later] = [this.#centres[index], this.#centres[index + 1]];
    if (!earlier) return undefined;
    const since = this.#timeOf(this.#first + index);
    const [elapsed, interval] = [time - since, this.#timeOf(this.#first + index + 1) - since];
    if (!later || elapsed < 0) {
      return { ...earlier, position: along(earlier.position, earlier.velocity, elapsed) };
    }
    const between = (key: keyof Motion): Vector =>
      along(earlier[key], subtract(later[key], earlier[key]), elapsed / interval);
    return { position: between("position"), velocity: between("velocity") };
  }

  #timeOf(sample: number): number {
    return this.#tempo.timeAt(sample / SAMPLES);
  }

  #sampleAt(time: number): number {
    return Math.floor(this.#tempo.playedAt(time) * SAMPLES);
  }

  #addCorners(): void {
    const total = this.#world.totals().collisions;
    const since = this.#collisionsSeen;
    const records = total > since ? this.#world.collisions({ since, limit: BODIES.many }) : [];
    for (const { time, a, b } of records)
      for (const body of b ? [a, b] : [a]) this.paths.get(body.id)?.push(time, ...body.position);
    this.#collisionsSeen = total;
  }

  #forgetOldest(): void {
    const first = this.#next - this.#capacity;
    this.#centres.splice(0, first - this.#first);
    this.#first = first;
    for (const path of this.paths.values()) {
      let stale = 0;
      while ((path[stale] ?? Infinity) < this.#timeOf(first)) stale += 3;
      path.splice(0, stale);
    }
  }
}
