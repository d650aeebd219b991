import type { ReactiveController } from "lit";
import { World } from "../api/world.ts";
import { SLICE, workUntil } from "../ui/state/work.ts";
import { hiddenFrom, type StudyElement } from "./element.ts";

/** A timeline holds from this many samples to twice as many, however long it grows. */
const FEWEST_SAMPLES = 400;
/** A larger scene costs too much to run twice, and is sampled as it plays. */
const MOST_BODIES_REPLAYED = 2000;
const WORK_MS = 6;

export type Measure = (world: World) => readonly number[];

export interface Recording {
  times: number[];
  /** One list for each number that the measure gives. */
  columns: number[][];
}

interface Sample {
  time: number;
  values: readonly number[];
}

/**
 * Measurements from time 0 until now. A second copy of the run is sampled at fixed times, so they
 * are the same after any seek, at any frame rate, and whenever the panel was opened.
 */
export class Recorder implements ReactiveController {
  readonly #host: StudyElement;
  #samples: Sample[] = [];
  #replay: World | undefined;
  #subject = "";
  #interval = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: StudyElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Whether only the times seen while the panel was open are held. */
  get isLive(): boolean {
    return this.#host.session.world.count > MOST_BODIES_REPLAYED;
  }

  hostDisconnected(): void {
    this.#restart("");
  }

  /** A measure that changes within a run needs a new `name`. */
  read(measure: Measure, name = ""): Recording {
    const { session } = this.#host;
    const { world } = session;
    const subject = `${session.runNumber} ${name}`;
    // A power of two, so that a longer timeline keeps every other sample of a shorter one.
    const interval = 2 ** Math.floor(Math.log2(session.end / FEWEST_SAMPLES || 1));
    if (subject !== this.#subject || interval < this.#interval) this.#restart(subject);
    if (interval > this.#interval) this.#thinOut(interval);

    const now: Sample = { time: world.time, values: measure(world) };
    const isComplete = this.isLive ? this.#keep(now) : this.#replayUntil(now.time, measure);
    const shown = this.#samples.filter(({ time }) => time < now.time);
    if (isComplete && now.time < hiddenFrom(session)) shown.push(now);
    return {
      times: shown.map(({ time }) => time),
      columns: now.values.map((_, column) => shown.map(({ values }) => values[column] as number)),
    };
  }

  #restart(subject: string): void {
    clearTimeout(this.#timer);
    this.#replay?.free();
    this.#replay = undefined;
    this.#samples = [];
    this.#subject = subject;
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
    this.#replay ??= new World(this.#host.session.scene);
    const replay = this.#replay;
    const isComplete = workUntil(performance.now() + WORK_MS, () => {
      const time = this.#samples.length * this.#interval;
      if (time >= end) return true;
      if (replay.seek(time, SLICE)) this.#samples.push({ time, values: measure(replay) });
      return false;
    });
    clearTimeout(this.#timer);
    if (!isComplete) this.#timer = setTimeout(() => this.#host.requestUpdate(), WORK_MS);
    return isComplete;
  }
}
