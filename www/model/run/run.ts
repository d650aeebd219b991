import { countIn, type Motion, speedIn, weightedMean } from "../../base/maths/frame.ts";
import { BODIES, MOST_RECORDS_KEPT, SLICE } from "../../base/tasks/limits.ts";
import type { Collision, Scene, Totals } from "../../engine/types.ts";
import type { World } from "../../engine/world.ts";
import { type Doc, isSameStart, modelOf, parametersOf } from "../document/document.ts";
import { Forecast } from "./forecast.ts";
import { hasGroup, type Instant, justBefore, latestInstant } from "./instant.ts";
import { Recorder } from "./recorder.ts";
import { Simulation, type WorldReader } from "./simulation.ts";
import { speedToCome, Tempo, watchableSpeed } from "./tempo.ts";
import { Trails } from "./trails.ts";

const DEFAULT_TRAILS = 20;
/** Real seconds on a timeline with no set end. It doubles whenever the run reaches it. */
const FIRST_SPAN = 10;
/** How far to look for a collision, in lengths of the timeline. */
export const SEARCH_SPANS = 100;
/** For going back to an earlier instant on the side, within one frame. */
const REVISIT = { budget: 30_000 };

export function massesOf(scene: Scene, count: number): Float64Array {
  const masses = new Float64Array(count);
  for (const [id, body] of scene.bodies.entries()) masses[id] = body.fixed ? 0 : (body.mass ?? 1);
  let next = scene.bodies.length;
  for (const fill of scene.fills ?? []) {
    masses.fill(fill.mass ?? 1, next, next + fill.count);
    next += fill.count;
  }
  return masses;
}

/** One document from time 0 on: its world, and what the page remembers and foresees of it. */
export class Run {
  /** The document that it was made from. Later ones with the same problem share the run. */
  doc: Doc;
  readonly simulation: Simulation;
  /** Of each body; 0 if it is fixed. */
  readonly masses: Float64Array;
  readonly totalMass: number;
  readonly trails: Trails;
  readonly forecast: Forecast | undefined;
  readonly recorder: Recorder;
  /** Simulated seconds in a real second at normal speed, at the start. */
  readonly speed: number;
  readonly tempo: Tempo;
  /** Whether play stops somewhere, even if `finish` is still being looked for. */
  readonly hasFinish: boolean;
  /** The root mean square of the speeds at the start. */
  readonly typicalSpeed: number;
  /** About the greatest that springs and given forces will bring. */
  readonly speedToCome: number;
  readonly startFrame: Float64Array;
  frame: Float64Array;
  /** The time of `frame`. The world's own runs ahead of it, or behind, during a seek. */
  time = 0;
  latest: Collision | undefined;
  wallImpulse = 0;
  readonly #duration: number | undefined;
  #span: number;
  #furthest = 0;
  #log: Collision[] = [];
  #totals: Totals | undefined;
  #visitor: Simulation | undefined;

  /** Throws if the engine refuses the scene. It takes over a `world` that was built of it. */
  constructor(doc: Doc, onProgress: () => void, world?: World) {
    const { scene, parameters, actions = [] } = doc;
    const variant = modelOf(doc);
    this.doc = doc;
    this.simulation = new Simulation(doc, world);
    this.recorder = new Recorder(doc, onProgress);
    this.startFrame = this.world.frame();
    this.frame = this.startFrame.slice();
    const count = countIn(this.frame);
    this.masses = massesOf(scene, count);
    this.totalMass = this.masses.reduce((sum, mass) => sum + mass, 0);
    const speed = variant?.speed ?? 1;
    const isFewAndFree = !parameters && count <= BODIES.few && !scene.fills?.length;
    this.speed = isFewAndFree ? watchableSpeed(scene, speed) : speed;
    // An action may come after the lesson would have ended, or undo what ends it.
    const scripted = parametersOf(doc);
    this.#duration = scripted && variant?.duration?.(scripted);
    const measuredFor = Math.max(
      0,
      ...(doc.measured ?? []).map(({ points }) => points.at(-1)?.[0] ?? 0),
    );
    this.#span = this.#duration ?? (measuredFor || FIRST_SPAN * this.speed);
    const squares = this.masses.reduce((sum, _, body) => sum + speedIn(this.frame, body) ** 2, 0);
    this.typicalSpeed = Math.sqrt(squares / Math.max(1, count));
    this.speedToCome = speedToCome(scene);
    for (const { time } of actions) this.#reach(time);
    const isOver = scripted && count <= BODIES.few ? variant?.isOver : undefined;
    this.hasFinish = this.#duration !== undefined || isOver !== undefined;
    if (count <= BODIES.few)
      this.forecast = new Forecast(doc, {
        horizon: this.#span,
        searchHorizon: this.#duration ?? this.horizon,
        isOver: scripted && isOver && ((frame) => isOver(frame, scripted)),
        onProgress,
      });
    const collisions = this.forecast?.collisions ?? [];
    this.#reach(collisions[0]?.time ?? 0);
    if (isOver && this.finish === Infinity) this.forecast?.extendTo(this.horizon);
    const hasPhases = isFewAndFree || variant?.hasQuickPhase;
    this.tempo = hasPhases ? Tempo.through(scene, collisions, speed) : new Tempo(speed);
    this.trails = new Trails(this.world, this.masses, this.#trailed(), this.tempo);
  }

  get world(): WorldReader {
    return this.simulation.world;
  }

  /** Read once for each moment on show, and not again for each report of a seek's progress. */
  get totals(): Totals {
    this.#totals ??= this.world.totals();
    return this.#totals;
  }

  /** Where play stops, if anywhere. */
  get finish(): number {
    return this.#duration ?? this.forecast?.endsAt ?? Infinity;
  }

  /** The length of a timeline that takes no notice of how the run turns out. */
  get span(): number {
    return this.#span;
  }

  /** Where the timeline ends. It keeps its length while the thumb is dragged back. */
  get end(): number {
    return Math.max(this.#furthest, this.finish === Infinity ? this.#span : this.finish);
  }

  /** How far to look for a collision. */
  get horizon(): number {
    return SEARCH_SPANS * this.#span;
  }

  /** Whether `doc` only adds actions after the last, to a crowd that is too large to run again. */
  canGoOnAs(doc: Doc): boolean {
    const [{ actions: had = [] }, { actions = [] }] = [this.doc, doc];
    const last = Math.max(0, ...had.map(({ time }) => time));
    return (
      this.masses.length > BODIES.replayed &&
      isSameStart(doc, this.doc) &&
      parametersOf(doc) === parametersOf(this.doc) &&
      actions.length > had.length &&
      actions.every((action, at) => (had[at] ? action === had[at] : action.time >= last))
    );
  }

  goOnAs(doc: Doc): void {
    const added = doc.actions?.slice(this.doc.actions?.length) ?? [];
    const times = added.map(({ time }) => time);
    const soonest = Math.min(...times);
    this.doc = doc;
    this.simulation.schedule(added);
    this.#log = this.#log.filter(({ time }) => time <= soonest);
    for (const part of [this.trails, this.recorder]) part.forgetAfter(soonest);
    this.#reach(Math.max(...times));
  }

  /** Takes back what a visit past the finish has added to the timeline. */
  trimTimeline(): void {
    this.#furthest = 0;
  }

  /** One slice of the way to `target`, stopping wherever a trail needs a point. True on arrival. */
  stepTowards(target: number): boolean {
    this.trails.aimAt(target);
    const stop = Math.min(target, this.trails.nextTime);
    if (!this.simulation.seek(stop, SLICE)) return false;
    if (stop === this.trails.nextTime) this.trails.sample();
    return stop === target;
  }

  /** Takes in where the world has got to. */
  refresh(): void {
    this.time = this.world.time;
    this.#furthest = Math.max(this.#furthest, this.time);
    this.frame = this.world.frame(this.frame);
    [this.latest] = this.world.collisions({ limit: 1 });
    this.wallImpulse = this.world.wallImpulse;
    this.#totals = undefined;
    this.#reach(this.time);
  }

  /** The collisions seen so far. Going back to one of them does not take the later ones away. */
  log(): readonly Collision[] {
    const first = this.#log[0]?.index ?? 0;
    if (first > 0 && (this.latest?.index ?? -1) < first) this.#log = [];
    const since = (this.#log.at(-1)?.index ?? -1) + 1;
    this.#log = [...this.#log, ...this.world.collisions({ since })].slice(-MOST_RECORDS_KEPT);
    return this.#log;
  }

  /** The instant of the latest collision. A small scene can go back for its frame, if `inFull`. */
  latestInstant(inFull: (instant: Instant) => boolean): Instant {
    const instant = latestInstant(this.world);
    const last = instant.records.at(-1);
    const isWanted = instant.records.some(hasGroup) || (!instant.frame && inFull(instant));
    if (!last || !this.forecast || !isWanted) return instant;
    this.#visitor ??= new Simulation(this.doc);
    return this.#visitor.seekPast(last, REVISIT) ? this.#visitor.instant() : instant;
  }

  /** Each call of the result is cheap, even for a crowd. */
  centreOfMass(): (time: number) => Motion {
    const now = weightedMean(this.frame, this.masses);
    return (time) => (time === this.time ? now : (this.trails.centreAt(time) ?? now));
  }

  /** The centre of mass as an impact at this time begins. A small scene goes back for it. */
  centreBefore(time: number): Motion | undefined {
    if (!this.forecast) return undefined;
    this.#visitor ??= new Simulation(this.doc);
    const hasArrived = this.#visitor.seek(justBefore(time), REVISIT);
    return hasArrived ? weightedMean(this.#visitor.world.frame(), this.masses) : undefined;
  }

  free(): void {
    for (const part of [this.simulation, this.forecast, this.recorder, this.#visitor]) part?.free();
  }

  #trailed(): number[] {
    const { parameters } = this.doc;
    const count = this.masses.length;
    const chosen = parameters && modelOf(this.doc)?.trails?.(parameters);
    if (chosen) return chosen.filter((id) => id < count);
    if (count > BODIES.replayed) return [];
    return [...this.masses.keys()].filter((id) => this.masses[id]).slice(0, DEFAULT_TRAILS);
  }

  #reach(time: number): void {
    if (this.finish !== Infinity) return;
    while (this.#span < time) this.#span *= 2;
    this.forecast?.extendTo(this.#span);
  }
}
