import { BODIES, SLICE } from "../../base/tasks/limits.ts";
import { workNow } from "../../base/tasks/scheduler.ts";
import type { Doc } from "../document/document.ts";
import { Simulation, type WorldReader } from "./simulation.ts";

/** A timeline holds from this many samples to twice as many, however long it grows. */
const FEWEST_SAMPLES = 400;
/** More than are ever on screen together. */
const MOST_TRACKS = 6;
/** Of a slice, since several charts may be read in one frame. */
const SHARE = 0.4;
const PAUSE_MS = 6;

export type Measure = (world: WorldReader) => readonly number[];

export interface Recording {
  times: number[];
  /** One list for each number that the measure gives. */
  columns: number[][];
  /** Only the times at which it was read are held. */
  isLive: boolean;
}

interface Sample {
  time: number;
  values: readonly number[];
}

/**
 * Measurements from time 0 until now. A second copy of the run is sampled at fixed times, so they
 * are the same after any seek, at any frame rate, and whenever they were first asked for.
 */
class Track {
  readonly #doc: Doc;
  readonly #onProgress: () => void;
  #samples: Sample[] = [];
  #replay: Simulation | undefined;
  #interval = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(doc: Doc, onProgress: () => void) {
    this.#doc = doc;
    this.#onProgress = onProgress;
  }

  /** Up to where `world` is, on a timeline that ends at `end`. */
  read(world: WorldReader, end: number, measure: Measure): Recording {
    // A power of two, so that a longer timeline keeps every other sample of a shorter one.
    const interval = 2 ** Math.floor(Math.log2(end / FEWEST_SAMPLES || 1));
    if (interval < this.#interval) this.#restart();
    if (interval > this.#interval) this.#thinOut(interval);

    const now: Sample = { time: world.time, values: measure(world) };
    const isLive = world.count > BODIES.replayed;
    const isComplete = isLive ? this.#keep(now) : this.#replayUntil(now.time, measure);
    const shown = this.#samples.filter(({ time }) => time < now.time);
    if (isComplete) shown.push(now);
    return {
      times: shown.map(({ time }) => time),
      columns: now.values.map((_, column) => shown.map(({ values }) => values[column] as number)),
      isLive,
    };
  }

  forgetAfter(time: number): void {
    this.#samples = this.#samples.filter((sample) => sample.time <= time);
  }

  free(): void {
    clearTimeout(this.#timer);
    this.#replay?.free();
  }

  #restart(): void {
    this.#samples = [];
    this.#interval = 0;
  }

  #slot(time: number): number {
    return Math.floor(time / this.#interval);
  }

  #thinOut(interval: number): void {
    this.#interval = interval;
    this.#samples = this.#samples.filter(
      ({ time }, index, all) => this.#slot(time) > this.#slot(all[index - 1]?.time ?? -interval),
    );
  }

  #keep(sample: Sample): true {
    const slot = this.#slot(sample.time);
    if (!this.#samples.some(({ time }) => this.#slot(time) === slot)) {
      this.#samples.push(sample);
      this.#samples.sort((first, second) => first.time - second.time);
    }
    return true;
  }

  #replayUntil(end: number, measure: Measure): boolean {
    this.#replay ??= new Simulation(this.#doc);
    const replay = this.#replay;
    const isComplete = workNow(() => {
      const time = this.#samples.length * this.#interval;
      if (time >= end) return true;
      if (replay.seek(time, SLICE)) this.#samples.push({ time, values: measure(replay.world) });
      return false;
    }, SHARE);
    clearTimeout(this.#timer);
    if (!isComplete) this.#timer = setTimeout(this.#onProgress, PAUSE_MS);
    return isComplete;
  }
}

/** The recordings of one run that have lately been asked for. */
export class Recorder {
  readonly #tracks = new Map<string, Track>();
  readonly #newTrack: () => Track;

  constructor(doc: Doc, onProgress: () => void) {
    this.#newTrack = () => new Track(doc, onProgress);
  }

  /** Each measure needs a `subject` of its own. */
  read(world: WorldReader, end: number, subject: string, measure: Measure): Recording {
    const track = this.#tracks.get(subject) ?? this.#newTrack();
    // A map keeps its order, so the one unused for longest comes first.
    this.#tracks.delete(subject);
    this.#tracks.set(subject, track);
    for (const [unused, old] of [...this.#tracks].slice(0, -MOST_TRACKS)) {
      old.free();
      this.#tracks.delete(unused);
    }
    return track.read(world, end, measure);
  }

  forgetAfter(time: number): void {
    for (const track of this.#tracks.values()) track.forgetAfter(time);
  }

  free(): void {
    for (const track of this.#tracks.values()) track.free();
  }
}
