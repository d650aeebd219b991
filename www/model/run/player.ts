import { clamp } from "../../base/maths/rounding.ts";
import { BODIES, SLICE } from "../../base/tasks/limits.ts";
import { workLater, workNow } from "../../base/tasks/scheduler.ts";
import type { Collision } from "../../engine/types.ts";
import { type Run, SEARCH_SPANS } from "./run.ts";

/** A longer gap between frames is a hidden tab or a stall, and is not made up for. */
const LONGEST_FRAME_SECONDS = 0.1;
const PACE_WINDOW_SECONDS = 0.7;
/** Each report redraws the page, which costs more than a slice of the seek. */
const PROGRESS_MS = 150;

export interface Stage {
  run(): Run;
  /** No time beyond this may be shown. */
  curtain(): number;
  /** Where play stops, if anywhere. */
  finish(): number;
  /** Play has got there. */
  finished(): void;
  /** `played` is false for a jump, whose collisions nobody saw. */
  moved(played: boolean): void;
  changed(): void;
  failed(error: unknown): void;
}

/** Moves a run through time in slices, so that the page never freezes. */
export class Player {
  playing = false;
  /** A multiple of the run's normal speed. */
  rate = 1;
  /** The fraction of real time achieved, while the engine cannot keep up. */
  lag: number | undefined;
  /** From 0 to 1, while a seek takes more than one slice. */
  progress: number | undefined;
  readonly #stage: Stage;
  #awake = true;
  #request: number | undefined;
  #lastTimestamp: number | undefined;
  #pace = { real: 0, simulated: 0, due: 0 };
  /** Goes up with each new journey, which ends the one before. */
  #journey = 0;
  /** Where play should have got to by now. */
  #goal: { time: number; isLast: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.lag = undefined;
    this.#restartClock();
    const { world, time } = this.#stage.run();
    if (this.progress === undefined && world.time !== time) this.#stage.moved(true);
    this.#stage.changed();
  }

  setRate(rate: number): void {
    this.rate = rate;
    this.setPlaying(this.playing);
  }

  /** Off screen or in a hidden tab, time stands still. */
  setAwake(awake: boolean): void {
    this.#awake = awake;
    this.#restartClock();
  }

  /** Gives up a seek, wherever it has got to. */
  cancel(): void {
    this.#journey++;
    this.progress = this.#goal = undefined;
  }

  /** A short seek is over before this returns. Resolves to false if it was given up. */
  seek(time: number, played = false): Promise<boolean> {
    const [run, curtain] = [this.#stage.run(), this.#stage.curtain()];
    const target = Math.min(time, curtain);
    const step = (): boolean => run.stepTowards(target);
    return this.#travel(step, () => target, played);
  }

  /** Goes to just after a collision, also one that is due at the very start. */
  seekPast(collision: Collision, played = false): Promise<boolean> {
    const run = this.#stage.run();
    const step = (): boolean =>
      run.stepTowards(collision.time) && run.simulation.seekPast(collision, SLICE);
    return this.#travel(step, () => collision.time, played);
  }

  /** Resolves to the collision reached, to null if there is none, or to undefined if given up. */
  async seekCollision(direction: 1 | -1): Promise<Collision | null | undefined> {
    const run = this.#stage.run();
    const { simulation, time: start } = run;
    const horizon = start + SEARCH_SPANS * run.end;
    let found: Collision | null = null;
    let isSearching = true;
    const search = (): boolean => {
      if (direction < 0) {
        found = simulation.previousCollision(SLICE);
        return true;
      }
      found = simulation.nextCollision(horizon, SLICE);
      return found !== null || simulation.time >= horizon * (1 - 1e-12);
    };
    const step = (): boolean => {
      if (isSearching) {
        isSearching = !search();
        return false;
      }
      // The way there again takes the trails along.
      return run.stepTowards(found?.time ?? start) && (!found || simulation.seekPast(found, SLICE));
    };
    const target = (): number => (isSearching ? horizon : (found?.time ?? start));
    return (await this.#travel(step, target, direction > 0)) ? found : undefined;
  }

  async #travel(step: () => boolean, target: () => number, played: boolean): Promise<boolean> {
    const journey = ++this.#journey;
    this.#goal = undefined;
    let arrived = true;
    let reportAt = 0;
    const { world } = this.#stage.run();
    let start = world.time;
    const goOn = (): boolean => {
      if (journey !== this.#journey) return false;
      // The way back is a jump to an earlier time, and a run forward from there.
      start = Math.min(start, world.time);
      this.progress = clamp((world.time - start) / (target() - start || 1), 0, 1);
      if (performance.now() >= reportAt) {
        reportAt = performance.now() + PROGRESS_MS;
        this.#stage.changed();
      }
      return journey === this.#journey;
    };
    try {
      if (!workNow(step) && !(goOn() && (await workLater(step, goOn)))) return false;
    } catch (error) {
      arrived = false;
      this.#fail(error);
    }
    this.progress = undefined;
    this.#stage.moved(played);
    this.#stage.changed();
    return arrived;
  }

  #fail(error: unknown): void {
    this.setPlaying(false);
    this.#stage.failed(error);
  }

  #restartClock(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.playing && this.#awake ? requestAnimationFrame(this.#tick) : undefined;
    this.#lastTimestamp = this.#goal = undefined;
    this.#pace = { real: 0, simulated: 0, due: 0 };
  }

  readonly #tick = (timestamp: number): void => {
    this.#request = requestAnimationFrame(this.#tick);
    const elapsed = (timestamp - (this.#lastTimestamp ?? timestamp)) / 1000;
    this.#lastTimestamp = timestamp;
    if (this.progress !== undefined || elapsed <= 0) return;
    const [run, curtain] = [this.#stage.run(), this.#stage.curtain()];
    const start = run.world.time;
    const stop = Math.max(start, Math.min(this.#stage.finish(), curtain));
    const wanted = run.tempo.after(start, Math.min(elapsed, LONGEST_FRAME_SECONDS) * this.rate);
    this.#goal = { time: Math.min(wanted, stop), isLast: wanted >= stop };
    // A crowd's drawing takes up the frame's own task, so its engine works between frames.
    if (run.masses.length > BODIES.replayed) this.#workBetweenFrames();
    else this.#workTowardsGoal();
    const due = run.tempo.after(start, elapsed * this.rate) - start;
    this.#measurePace(elapsed, run.world.time - run.time, due);
    this.#stage.moved(true);
  };

  /** Returns whether there is more to do. */
  #workTowardsGoal(): boolean {
    const goal = this.#goal;
    if (!goal) return false;
    try {
      const run = this.#stage.run();
      if (!workNow(() => run.stepTowards(goal.time))) return true;
      if (goal.isLast) this.#stage.finished();
    } catch (error) {
      this.#fail(error);
    }
    return false;
  }

  #workBetweenFrames(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#workTowardsGoal()) this.#workBetweenFrames();
    });
  }

  #measurePace(real: number, simulated: number, due: number): void {
    const pace = this.#pace;
    pace.real += real;
    pace.simulated += simulated;
    pace.due += due;
    if (pace.real < PACE_WINDOW_SECONDS) return;
    this.lag = pace.simulated < 0.85 * pace.due ? pace.simulated / pace.real : undefined;
    this.#pace = { real: 0, simulated: 0, due: 0 };
    this.#stage.changed();
  }
}
