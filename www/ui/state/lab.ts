import { refuse } from "../../api/arguments.ts";
import type { Collision, Vector } from "../../api/types.ts";
import { FRAME_STRIDE } from "../../api/world.ts";
import { movingIn } from "../../drawing/encounter.ts";
import type { Parameters } from "../../lessons/lesson.ts";
import { readSetup, type Setup } from "../../setup/index.ts";
import { Editor } from "../editing/editor.ts";
import type { Session } from "../session.ts";
import { LabState, type TabName } from "./lab-state.ts";
import { countBodies, makePlan, type Plan } from "./plan.ts";
import { Player } from "./player.ts";
import { UndoStack } from "./undo.ts";
import { breathe, messageOf } from "./work.ts";

/** A scene with more bodies takes long enough to build that the page first says so. */
const MOST_BODIES_BUILT_AT_ONCE = 5000;
const PAINT_MS = 40;
const MOST_COLLISIONS_REPORTED = 100;

/** A time, or wherever the lesson opens. */
type Moment = number | "opening";

export interface StartOptions {
  at: Moment;
  /** Changes that share a gesture are undone together. */
  gesture?: string;
  undoable?: boolean;
  /** Another scene altogether: play stops, and nothing stays selected. */
  afresh?: boolean;
}

/** The parts of a set-up that can change while the run goes on. */
export type Presentation = Omit<
  Setup,
  "version" | "lesson" | "variant" | "parameters" | "scene" | "predict"
>;

/** One running lab, and everything that can be done to it. */
export class Lab extends LabState implements Session {
  readonly player = new Player(this);
  readonly editor = new Editor(this);
  readonly undoStack = new UndoStack<{ plan: Plan; at: Moment }>();
  /** Hears of the collisions that play or a step passes through, and of how many there were. */
  onCollisions: (latest: readonly Collision[], count: number) => void = () => {};
  #collisionsPassed = 0;
  /** Goes up with each scene asked for, so that only the last of several large ones is built. */
  #request = 0;

  get playing(): boolean {
    return this.player.playing;
  }
  get seeking(): boolean {
    return this.player.progress !== undefined;
  }
  get #moment(): Moment {
    return this.posed ? "opening" : this.run.time;
  }

  async load(setup: unknown, undoable = true): Promise<void> {
    await this.start(makePlan(readSetup(setup)), { at: "opening", undoable, afresh: true });
  }

  /** Begins a new run. A small scene is there, or has been refused, before this returns. */
  start(plan: Plan, options: StartOptions): Promise<void> {
    const request = ++this.#request;
    this.building = undefined;
    if (countBodies(plan.setup.scene) <= MOST_BODIES_BUILT_AT_ONCE) {
      this.#begin(plan, options);
      return Promise.resolve();
    }
    const built = breathe(PAINT_MS).then(() => {
      if (request !== this.#request) return;
      this.building = undefined;
      this.emit("change");
      this.#begin(plan, options);
    });
    this.building = built.catch(() => {});
    this.emit("change");
    return built;
  }

  #begin(plan: Plan, { at, gesture, undoable = true, afresh }: StartOptions): void {
    const before = { plan: this.plan, at: this.#moment };
    this.replaceRun(plan);
    this.player.cancel();
    this.#collisionsPassed = 0;
    if (undoable) this.undoStack.record(before, gesture);
    if (afresh) {
      this.select({});
      this.player.setPlaying(false);
      if (plan.setup.predict) this.tab = "predict";
    }
    const first = this.run.forecast?.collisions[0];
    if (plan.setup.predict && first) this.#hideOutcome(first);
    const opensAtImpact = this.prediction || (this.parameters && this.variant?.opensAtImpact);
    this.posed = at === "opening" && Boolean(opensAtImpact && this.encounter);
    const time = at === "opening" ? 0 : at;
    if (this.posed || time > 0) void this.player.seek(this.posed ? (first?.time ?? 0) : time);
    this.emit("setup");
  }

  /** Moves lesson sliders. A small scene that is playing goes on from the same time. */
  setParameters(changes: Partial<Parameters>, options: Partial<StartOptions> = {}): Promise<void> {
    const parameters = { ...this.parameters, ...changes } as Parameters;
    const plan = makePlan({ ...this.plan.setup, parameters, scene: undefined });
    const at = this.playing ? (this.run.forecast ? this.run.time : 0) : "opening";
    return this.start(plan, { at, ...options });
  }

  present(changes: Presentation): void {
    this.plan = { ...this.plan, setup: { ...this.plan.setup, ...changes } };
    this.emit("setup");
  }

  setDigits(digits: number): void {
    this.present(readSetup({ digits }));
  }

  /** Takes an undo step back (−1), or redoes one (1). */
  undo(direction: 1 | -1): void {
    const state = this.undoStack.step(direction, { plan: this.plan, at: this.#moment });
    if (!state) return;
    const { lang, digits, controls } = this.plan.setup;
    const plan = { ...state.plan, setup: { ...state.plan.setup, lang, digits, controls } };
    this.player.setPlaying(false);
    this.attempt(() => this.start(plan, { at: state.at, undoable: false }));
  }

  /** Runs a command whose refusal the user should read under the figure. */
  attempt(command: () => unknown): void {
    (async () => command())().catch((error) => this.failed(error));
  }

  openTab(tab: TabName): void {
    this.tab = tab;
    this.highlighted = [];
    // What a student types there are the conditions at the start.
    if (tab === "edit" && this.posed) void this.seek(0);
    this.emit("change");
  }

  play(): void {
    if (this.posed || this.run.time >= Math.min(this.run.finish, this.curtain)) void this.seek(0);
    this.chosen = this.notice = undefined;
    this.player.setPlaying(true);
  }

  /** Also gives up a long seek. */
  pause(): void {
    if (this.seeking) {
      this.player.cancel();
      this.moved(false);
    }
    this.player.setPlaying(false);
  }

  togglePlay(): void {
    if (this.playing || this.seeking) this.pause();
    else this.play();
  }

  async seek(time: number): Promise<void> {
    if (!(Number.isFinite(time) && time >= 0)) refuse("time", time, "a number from 0 up");
    this.posed = false;
    this.chosen = undefined;
    await this.player.seek(time);
  }

  /** Pauses and goes to a time. */
  goTo(time: number): void {
    this.notice = undefined;
    this.player.setPlaying(false);
    void this.seek(Math.max(0, time));
  }

  selectCollision(collision: Collision): void {
    this.goTo(collision.time);
    this.chosen = collision;
    this.emit("change");
  }

  async goToCollision(direction: 1 | -1): Promise<Collision | undefined> {
    this.pause();
    this.notice = this.chosen = undefined;
    if (direction > 0 && this.outcomeHidden) {
      this.goTo(this.curtain);
      this.notify(this.translate("predict.first"));
      return undefined;
    }
    this.posed = false;
    const found = await this.player.seekCollision(direction);
    if (found === null)
      this.notify(this.translate(direction > 0 ? "play.noNext" : "play.noPrevious"));
    return found ?? undefined;
  }

  /** Hides the outcome of the collision on show, or shows all outcomes again. */
  setPredicting(predict: boolean): void {
    const { collision } = this;
    this.prediction = undefined;
    this.plan = { ...this.plan, setup: { ...this.plan.setup, predict: predict || undefined } };
    if (predict && collision) this.#hideOutcome(collision);
    this.pause();
    void this.player.seek(predict && collision ? collision.time : this.run.time);
    this.emit("setup");
  }

  guess(index: number, velocity: Vector): void {
    if (this.prediction) this.prediction.guesses[index] = velocity;
    this.emit("change");
  }

  reveal(): void {
    if (!this.prediction) return;
    this.prediction.revealed = true;
    this.chosen = this.prediction.collision;
    void this.player.seek(this.chosen.time);
  }

  async predictNext(): Promise<void> {
    if (await this.goToCollision(1)) this.setPredicting(true);
  }

  moved(played: boolean): void {
    const { run } = this;
    run.refresh();
    if (this.prediction?.revealed === false && run.time === this.curtain) {
      // The world is just past the impact; its velocities would give the answer away.
      for (const { id, before } of movingIn(this.prediction.collision))
        run.frame.set(before, id * FRAME_STRIDE + 2);
    }
    const since = this.#collisionsPassed;
    this.#collisionsPassed = (run.latest?.index ?? -1) + 1;
    const count = this.#collisionsPassed - since;
    const passed =
      played && count > 0 ? run.world.collisions({ since, limit: MOST_COLLISIONS_REPORTED }) : [];
    this.emit("frame");
    if (passed.length > 0) this.onCollisions(passed, count);
  }

  changed(): void {
    this.emit("change");
  }

  failed(error: unknown): void {
    this.notify(messageOf(error), "error");
  }

  free(): void {
    this.#request++;
    this.player.cancel();
    this.player.setAwake(false);
    this.run.free();
  }

  #hideOutcome(collision: Collision): void {
    const guesses = movingIn(collision).map((): Vector => [0, 0]);
    this.prediction = { collision, guesses, revealed: false };
  }
}
