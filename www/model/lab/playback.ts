import { BODIES } from "../../base/tasks/limits.ts";
import { refuse } from "../../engine/arguments.ts";
import type { Collision } from "../../engine/types.ts";
import type { World } from "../../engine/world.ts";
import { askedIn, type Doc, isSameRun, isSameStart, modelOf } from "../document/document.ts";
import { CollisionSearch } from "../run/collision-search.ts";
import { justBefore } from "../run/instant.ts";
import { Player } from "../run/player.ts";
import { Run } from "../run/run.ts";
import { Appearance } from "../shown/appearance.ts";
import type { Policy } from "../shown/policy.ts";
import { Shown } from "../shown/shown.ts";

const MOST_COLLISIONS_REPORTED = 100;

export interface PlaybackListener {
  /** Time has moved. */
  moved(): void;
  changed(): void;
  /** Play or a step has passed through `count` collisions, of which these are the last. */
  passed(latest: readonly Collision[], count: number): void;
  failed(error: unknown): void;
  policy(): Policy;
}

/** Why the document has changed. */
export interface Occasion {
  /** It is another problem altogether, which opens where its lesson does. */
  isOpening?: boolean;
  /** It is one of many changes in a row, as in a drag. */
  isRapid?: boolean;
}

/** Runs the document, and keeps the moment on show. Views see the run only through `shown`. */
export class Playback {
  readonly player: Player;
  /** Standing at the impact that a lesson opens on, or that is to be predicted. */
  isAtOpening = false;
  /** Goes up with each new run. */
  runNumber = 0;
  readonly #listener: PlaybackListener;
  #doc: Doc;
  #run: Run;
  #appearance: Appearance;
  #search: CollisionSearch | undefined;
  #chosen: Collision | undefined;
  #shown: Shown | undefined;
  #collisionsPassed = 0;
  /** While a lesson is played through once: where that ends. */
  #tourEnd: number | undefined;
  /** Where the last seek was sent. */
  #destination = 0;
  /** It is to stand at the finish, as soon as the forecast has found that. */
  #awaitsFinish = false;

  /** Throws if the engine refuses the scene. */
  constructor(doc: Doc, listener: PlaybackListener) {
    this.#listener = listener;
    this.#doc = doc;
    this.#run = new Run(doc, () => this.#foresaw());
    this.#appearance = new Appearance(this.#run);
    this.player = new Player({
      run: () => this.#run,
      curtain: () => this.#curtain,
      finish: () => Math.min(this.#run.finish, this.#tourEnd ?? Infinity),
      finished: () => (this.isTouring ? this.endTour() : this.player.setPlaying(false)),
      moved: (played) => this.#moved(played),
      changed: () => this.#changed(),
      failed: listener.failed,
    });
    this.#ask();
    this.#open();
  }

  get shown(): Shown {
    const policy = this.#listener.policy();
    if (this.#shown?.policy !== policy) this.#shown = undefined;
    this.#shown ??= new Shown({
      policy,
      doc: this.#doc,
      run: this.#run,
      appearance: this.#appearance,
      search: this.#search,
      chosen: this.#chosen,
      curtain: this.#curtain,
    });
    return this.#shown;
  }

  get isPlaying(): boolean {
    return this.player.playing;
  }

  get isTouring(): boolean {
    return this.#tourEnd !== undefined;
  }

  get isSeeking(): boolean {
    return this.player.progress !== undefined;
  }

  /** The collision that is asked about is still being looked for. */
  get isSearching(): boolean {
    return this.#search?.isSearching ?? false;
  }

  get #curtain(): number {
    const search = this.#search;
    if (!search || this.#doc.prediction?.revealed) return Infinity;
    if (search.isSearching) return 0;
    return search.found ? justBefore(search.found.collision.time) : Infinity;
  }

  /** Takes up the next document. Throws, and changes nothing, if the engine refuses its scene. */
  follow(doc: Doc, { isOpening, isRapid }: Occasion, world?: World): void {
    const isNewRun = !isSameRun(doc, this.#doc);
    if (isOpening) this.#tourEnd = undefined;
    else if (isNewRun || doc.predict) this.endTour();
    const isNewQuestion = askedIn(doc) !== askedIn(this.#doc);
    const wasHidden = this.#curtain < Infinity;
    const asked = this.#search?.found?.collision;
    const time = this.isSeeking ? this.#destination : this.shown.time;
    const last = this.isSeeking ? this.#chosen : this.#run.latest;
    const standsAt = !this.isPlaying && last?.time === time ? last.index : undefined;
    const wasOver = this.#awaitsFinish || (!this.isPlaying && time >= this.#run.finish);
    // An action is given for the moment on show, so that must stay, whatever it takes.
    const keepsTime = isSameStart(doc, this.#doc) && !isRapid;
    if (isNewRun && !isOpening && this.#run.canGoOnAs(doc)) {
      world?.free();
      this.#run.goOnAs(doc);
    } else if (isNewRun) this.#replaceRun(new Run(doc, () => this.#foresaw(), world));
    this.#doc = doc;
    this.#shown = undefined;
    if (isNewRun || isNewQuestion) this.#ask();
    const isHidden = this.#curtain < Infinity;
    if (isOpening || (isHidden && (isNewQuestion || !wasHidden))) {
      this.player.setPlaying(false);
      // Paths sampled beyond the impact would bend the frame of reference towards its outcome.
      if (!isNewRun) this.#run.trails.restartAt(0);
      this.#open();
    } else if (isNewRun) {
      this.#replay(time, standsAt, { wasOver, keepsTime, isRapid });
    } else if (wasHidden && !isHidden && asked) {
      this.#show(asked, true);
    }
  }

  play(): void {
    const run = this.#run;
    if (this.isAtOpening || run.time >= Math.min(run.finish, this.#curtain)) this.#rewind();
    this.#chosen = this.#tourEnd = undefined;
    this.#awaitsFinish = false;
    this.player.setPlaying(true);
  }

  /** Plays through once, and comes to rest where there is most to see. */
  tour(end?: number): void {
    this.play();
    this.#tourEnd = end ?? this.#run.end;
  }

  endTour(): void {
    if (!this.isTouring) return;
    this.pause();
    if (modelOf(this.#doc)?.opensAtImpact) this.#open();
  }

  /** Also gives up a long seek. */
  pause(): void {
    this.#awaitsFinish = false;
    this.#tourEnd = undefined;
    if (this.isSeeking) {
      this.player.cancel();
      this.#moved(false);
    }
    this.player.setPlaying(false);
  }

  togglePlay(): void {
    if (this.isPlaying || this.isSeeking) this.pause();
    else this.play();
  }

  reset(): void {
    this.player.setPlaying(false);
    this.#rewind();
  }

  async seek(time: number): Promise<void> {
    if (!(Number.isFinite(time) && time >= 0)) refuse("time", time, "a number from 0 up");
    this.isAtOpening = this.#awaitsFinish = false;
    this.#chosen = this.#tourEnd = undefined;
    this.#destination = time;
    await this.player.seek(time);
  }

  /** Pauses and goes to a time. */
  goTo(time: number): void {
    this.player.setPlaying(false);
    void this.seek(Math.max(0, time));
  }

  /** Pauses at a collision that has been seen. */
  pick(collision: Collision): void {
    this.#show(collision, false);
  }

  /** Resolves to false if there is none. While the outcome is hidden, the next is the hidden one. */
  async goToCollision(direction: 1 | -1): Promise<boolean> {
    this.pause();
    this.#chosen = undefined;
    if (direction > 0 && this.#curtain < Infinity) {
      this.#open();
      return true;
    }
    this.isAtOpening = false;
    return (await this.player.seekCollision(direction)) !== null;
  }

  /** Whether the run ever has a collision with this index. */
  async reaches(index: number): Promise<boolean> {
    const search = new CollisionSearch(this.#doc, index, this.#run.horizon);
    await search.searched;
    return search.found !== undefined;
  }

  free(): void {
    this.player.cancel();
    this.player.setAwake(false);
    this.#search?.free();
    this.#run.free();
  }

  #replaceRun(run: Run): void {
    this.player.cancel();
    this.#run.free();
    this.#run = run;
    this.#appearance = new Appearance(run);
    this.runNumber++;
    this.#chosen = undefined;
    this.#collisionsPassed = 0;
  }

  #ask(): void {
    const index = askedIn(this.#doc);
    this.#search?.free();
    const search =
      index === undefined ? undefined : new CollisionSearch(this.#doc, index, this.#run.horizon);
    this.#search = search;
    if (!search?.isSearching) return;
    void search.searched.then(() => {
      if (search === this.#search && search.found) this.#open();
      this.#changed();
    });
  }

  /** Goes to the impact that is asked about, else to where the lesson opens. */
  #open(): void {
    const doc = this.#doc;
    const asked = this.#search?.found?.collision;
    this.#chosen = undefined;
    this.#awaitsFinish = false;
    if (this.#curtain < Infinity) {
      this.isAtOpening = true;
      void this.player.seek(this.#curtain);
    } else if (asked) {
      this.#show(asked, false);
    } else {
      const opensAtImpact = Boolean(doc.parameters && modelOf(doc)?.opensAtImpact);
      const first = opensAtImpact ? this.#run.forecast?.collisions[0] : undefined;
      void (first ? this.player.seekPast(first) : this.player.seek(0));
      this.isAtOpening = opensAtImpact && this.shown.encounter !== undefined;
    }
  }

  #replay(
    time: number,
    collision: number | undefined,
    { wasOver, keepsTime, isRapid }: { wasOver: boolean; keepsTime: boolean; isRapid?: boolean },
  ): void {
    const { forecast, masses, finish, hasFinish } = this.#run;
    const isSmall = masses.length <= BODIES.replayed;
    const isAffordable = forecast || keepsTime || (isSmall && !isRapid);
    const isResting = !this.isPlaying && !this.isAtOpening && this.#curtain === Infinity;
    const isPastTheEnd = time > Math.min(finish, this.#curtain);
    // Whoever has stepped to a collision is studying that, and not its time.
    const same = forecast?.collisions.find(({ index }) => index === collision);
    if (same && same.time < this.#curtain && !this.isAtOpening) this.#show(same, false);
    // Whoever has seen a run out wants the next one's last readings.
    else if (isResting && hasFinish && isSmall && (wasOver || isPastTheEnd)) this.#goToFinish(time);
    else if (!this.isPlaying && (this.isAtOpening || isPastTheEnd)) this.#open();
    else void this.seek(isAffordable && !isPastTheEnd ? time : 0);
  }

  #goToFinish(meanwhile: number): void {
    const { finish } = this.#run;
    void this.seek(finish < Infinity ? finish : meanwhile);
    this.#awaitsFinish = finish === Infinity;
  }

  #foresaw(): void {
    if (this.#awaitsFinish && this.#run.finish < Infinity) this.#goToFinish(0);
    this.#changed();
  }

  #show(collision: Collision, played: boolean): void {
    this.player.setPlaying(false);
    this.isAtOpening = this.#awaitsFinish = false;
    this.#tourEnd = undefined;
    this.#chosen = collision;
    this.#destination = collision.time;
    void this.player.seekPast(collision, played);
  }

  #rewind(): void {
    this.#run.trimTimeline();
    void this.seek(0);
  }

  #moved(played: boolean): void {
    const run = this.#run;
    run.refresh();
    this.#shown = undefined;
    const since = this.#collisionsPassed;
    this.#collisionsPassed = (run.latest?.index ?? -1) + 1;
    const count = this.#collisionsPassed - since;
    const passed =
      played && count > 0 ? run.world.collisions({ since, limit: MOST_COLLISIONS_REPORTED }) : [];
    this.#listener.moved();
    if (passed.length > 0) this.#listener.passed(passed, count);
  }

  #changed(): void {
    this.#shown = undefined;
    this.#listener.changed();
  }
}

/** With no browser, nothing can move. */
export const isMotionReduced = (): boolean =>
  globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? true;
