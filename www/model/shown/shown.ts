import {
  AT_REST,
  type Motion,
  positionIn,
  radiusIn,
  setVelocityIn,
  speedIn,
  velocityIn,
  weightedMean,
} from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { cached, lazy, memo } from "../../base/maths/memo.ts";
import { sizeOf } from "../../base/maths/rectangle.ts";
import { vectorWithoutNoise, withoutNoise } from "../../base/maths/rounding.ts";
import { dot, length, subtract, ZERO } from "../../base/maths/vector.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import { CLOTH, discColour, type Palette, speedColour } from "../../base/theme/palette.ts";
import type {
  AnyWall,
  Body,
  Collision,
  Scene,
  Totals,
  Vector,
  VectorInput,
} from "../../engine/types.ts";
import { POSE_STRIDE } from "../../engine/world.ts";
import { canStick, canTurn, type Doc, modelOf, parametersOf } from "../document/document.ts";
import { isLoaded, momentPoint, pivotOf, rodsIn } from "../document/mechanisms.ts";
import { wallsGone } from "../document/targets.ts";
import type { Parameters } from "../models/model.ts";
import { Course } from "../quantities/course.ts";
import {
  type Encounter,
  encounterAt,
  joinedTo,
  partingIn,
  withoutChatter,
  withoutOutcome,
} from "../quantities/encounter.ts";
import { discStateOf } from "../quantities/finish.ts";
import { loadsOn, UNKNOWN_LOADS } from "../quantities/loads.ts";
import { parseOutcome, readAtImpact, readAtMoment, stemOf } from "../quantities/names.ts";
import { type DiscState, KINDS, type Moment } from "../quantities/registry.ts";
import { type CollisionSearch, firstCollisions } from "../run/collision-search.ts";
import type { Instant } from "../run/instant.ts";
import type { Measure, Recording } from "../run/recorder.ts";
import type { Run } from "../run/run.ts";
import type { WorldReader } from "../run/simulation.ts";
import type { Appearance } from "./appearance.ts";
import { ALL_OPEN, discUnder, encounterUnder, isVelocitySecret, type Policy } from "./policy.ts";
import { encounterFrom, frameFrom, recordFrom, totalsFrom } from "./reference-frame.ts";

/** A scene too large to be forecast has its collisions marked only while they are this few. */
const MOST_MARKED = 300;

const coursesOf = memo((_: Run) => new Map<number, Course>());
const sequelsOf = memo((_: Run) => new Map<string, number | undefined>());

/** Springs are followed in ticks, which leave up to this share of the energy in the wrong account. */
const STRAY = 1e-5;

/** The energy dissipated, of which an undamped spring must show none. */
function withoutStray({ dissipated, kinetic, elastic }: Totals, { springs }: Scene): number {
  return springs?.length && Math.abs(dissipated) < STRAY * (kinetic + elastic) ? 0 : dissipated;
}

export interface Turning {
  bodies: readonly Body[];
  groups: readonly (readonly number[])[];
}

export interface Pose {
  angle: number;
  length: number;
}

/** Bodies that follow each other in the frame. */
export interface Group {
  start: number;
  count: number;
  /** The index of the fill that made them, if one did. */
  fill: number | undefined;
}

export interface Sources {
  doc: Doc;
  run: Run;
  appearance: Appearance;
  search: CollisionSearch | undefined;
  /** The collision that was picked from a list. */
  chosen: Collision | undefined;
  /** The run stops here, just short of an outcome that is hidden. Otherwise it is infinite. */
  curtain: number;
  policy: Policy;
}

/**
 * All that may be shown of a run at one moment. Views get their quantities here and nowhere else, so
 * none of them has to know what is hidden.
 *
 * The world itself never passes the curtain, so whatever is read from it is safe. What is known of
 * later times, from the forecast or from before a rewind, is held back here, and so is all that a
 * step's policy keeps secret.
 */
export class Shown {
  readonly #sources: Sources;
  readonly #doc: Doc;
  readonly #run: Run;
  readonly #memory = new Map<string, unknown>();
  readonly time: number;
  /** x, y, vx, vy and radius of each body. The array is used again for the next moment. */
  readonly frame: Float64Array;
  /** Of each body; 0 if it is fixed. */
  readonly masses: Float64Array;
  readonly appearance: Appearance;
  /** A student is predicting an impact, and has not yet revealed it. */
  readonly isHidden: boolean;
  /** The summed impulse on the walls so far. */
  readonly wallImpulse: number;

  constructor(sources: Sources) {
    const { run, curtain, search } = sources;
    this.#sources = sources;
    this.#doc = sources.doc;
    this.#run = run;
    this.frame = run.frame;
    this.masses = run.masses;
    this.appearance = sources.appearance;
    this.isHidden = curtain < Infinity;
    this.time = run.time === curtain ? (search?.found?.collision.time ?? curtain) : run.time;
    this.wallImpulse = run.wallImpulse;
  }

  get policy(): Policy {
    return this.#sources.policy;
  }

  /** Views that do not read through `read`, `disc` or an encounter must then be left out. */
  get hasSecrets(): boolean {
    return this.policy !== ALL_OPEN;
  }

  /** With nothing secret. It is only for an instrument, which adds its scatter to what it reads. */
  get forInstruments(): Shown {
    return this.#once("truth", () => new Shown({ ...this.#sources, policy: ALL_OPEN }));
  }

  get count(): number {
    return this.masses.length;
  }

  get totalMass(): number {
    return this.#run.totalMass;
  }

  /** Small enough for its collisions to be known before they happen. */
  get isForecast(): boolean {
    return this.#run.forecast !== undefined;
  }

  /** Simulated seconds in a real second at normal speed, in this phase of the run. */
  get speed(): number {
    return this.#run.tempo.speedAt(this.#run.time);
  }

  /** The run has begun and has an end to come, so what is read now may not be final. */
  get isUnderWay(): boolean {
    const { hasFinish, time, finish } = this.#run;
    return hasFinish && time > 0 && time < finish;
  }

  /** Where the timeline ends. */
  get end(): number {
    return this.isHidden ? Math.max(this.#run.span, this.#sources.curtain) : this.#run.end;
  }

  /** The lesson's sliders, as long as its claims hold. */
  get parameters(): Parameters | undefined {
    return parametersOf(this.#doc);
  }

  get followsCentreOfMass(): boolean {
    return this.#doc.frame === "centre-of-mass";
  }

  get startFrame(): Float64Array {
    return this.#run.startFrame;
  }

  /** The scene's walls where they are now, with a gap for each that an action has removed. */
  get walls(): readonly (AnyWall | undefined)[] {
    return this.#once("walls", () => {
      const { scene, actions } = this.#doc;
      const { walls = [] } = scene;
      const gone = wallsGone(actions, this.#run.time);
      const present = walls.some(({ velocity }) => velocity)
        ? [...(this.#run.world.settings().walls ?? [])]
        : undefined;
      return walls.map((wall, index) => (gone.has(index) ? undefined : (present?.shift() ?? wall)));
    });
  }

  /** Whether anything in the scene can spin. */
  get canTurn(): boolean {
    return canTurn(this.#doc);
  }

  /** The bodies with their angles, if any can turn and they are few, and the groups that are joined. */
  get turning(): Turning {
    const { world } = this.#run;
    const { scene } = this.#doc;
    return this.#once("turning", () => ({
      bodies: this.count <= BODIES.drawn && this.canTurn ? world.bodies() : [],
      groups: (this.count <= BODIES.drawn && canStick(scene) && world.settings().joined) || [],
    }));
  }

  /** The length and the present angle of each rod, by id. */
  get rods(): ReadonlyMap<number, Pose> {
    return this.#once("rods", () => {
      const ids = rodsIn(this.#doc.scene);
      const poses = ids.length > 0 ? this.#run.world.poses() : [];
      const poseOf = (at: number): Pose => ({ angle: poses[at] ?? 0, length: poses[at + 2] ?? 0 });
      return new Map(ids.map((id) => [id, poseOf(id * POSE_STRIDE)]));
    });
  }

  /** The way in which a body presses hardest on a wall under it, if it does. */
  footingOf(body: number): Vector | undefined {
    const { gravity = ZERO } = this.#doc.scene;
    if (length(gravity) === 0) return undefined;
    return this.#run.world
      .contacts({ body })
      .filter(({ wall, normal }) => wall !== null && dot(normal, gravity) > 0)
      .sort((a, b) => b.force - a.force)[0]?.normal;
  }

  get trails(): ReadonlyMap<number, readonly number[]> {
    return this.#run.trails.paths;
  }

  /** The origin of the frame of reference, at any time. */
  get originAt(): (time: number) => Motion {
    if (!this.followsCentreOfMass) return () => AT_REST;
    const centreAt = this.#once("centre", () => this.#run.centreOfMass());
    return (time) => centreAt(time === this.time ? this.#run.time : time);
  }

  /** False if the teacher leaves the sums for the students to find. */
  get hasTotals(): boolean {
    return this.#doc.hideTotals !== true && !this.policy.totals;
  }

  /** The listed bodies, and then each fill. Groups with nothing that moves are left out. */
  get groups(): readonly Group[] {
    return this.#once("groups", () => {
      const { bodies, fills = [] } = this.#doc.scene;
      let end = 0;
      const all = [bodies.length, ...fills.map(({ count }) => count)].map((count, index) => {
        end += count;
        return { start: end - count, count, fill: index > 0 ? index - 1 : undefined };
      });
      return all.filter(({ start, count }) =>
        this.masses.subarray(start, start + count).some(Boolean),
      );
    });
  }

  get colouring(): Exclude<Appearance["colouring"], "group"> {
    const { colouring = this.appearance.colouring } = this.#doc;
    if (colouring !== "group") return colouring;
    return (body) => discColour(this.groups.findLastIndex(({ start }) => start <= body));
  }

  colourOf(body: number, palette: Palette): string {
    const { colouring } = this;
    const name = typeof colouring === "function" ? colouring(body) : undefined;
    if (name) return name === "white" ? CLOTH.cueBall : palette[name];
    const speed = speedIn(this.frame, body) / this.appearance.topSpeed;
    return speedColour(colouring === "speed" ? speed : body / this.count, palette);
  }

  /** From 0 to 1: how hard an impulse is for this scene. */
  strengthOf(impulse: number): number {
    const typical = (this.totalMass / this.count) * this.appearance.topSpeed;
    return impulse / (impulse + typical);
  }

  /** Whether the outcome of a collision at this time may be shown. */
  isOpen(time: number): boolean {
    return time < this.#sources.curtain;
  }

  positionOf(body: number, frame = this.frame): Vector {
    return vectorWithoutNoise(positionIn(frame, body), Math.max(...sizeOf(this.appearance.view)));
  }

  /** Beside this speed, rounding errors can be told from slow motion. */
  get typicalSpeed(): number {
    const { typicalSpeed, forecast } = this.#run;
    // A scene that starts at rest has the speeds of its first impact or burst.
    const first = forecast?.first?.records.find(({ time }) => time <= this.#run.time);
    const struck = first ? Math.max(length(first.a.before), length(first.a.after)) : 0;
    return typicalSpeed || struck || this.#run.speedToCome;
  }

  velocityOf(body: number, frame = this.frame): Vector {
    return vectorWithoutNoise(velocityIn(frame, body), this.typicalSpeed);
  }

  get totals(): Totals {
    return this.#once("totals", () => {
      // On the way back to the curtain, the run's totals are still those of a later time.
      const totals = this.isHidden ? this.#run.world.totals() : this.#run.totals;
      const toCome = this.totalMass * this.#run.speedToCome ** 2;
      const energy = Math.max(
        totals.kinetic,
        Math.abs(totals.potential),
        totals.dissipated,
        toCome,
      );
      return {
        ...totals,
        kinetic: withoutNoise(totals.kinetic, energy),
        potential: withoutNoise(totals.potential, energy),
        elastic: withoutNoise(totals.elastic, energy),
        dissipated: withoutNoise(withoutStray(totals, this.#doc.scene), energy),
        momentum: vectorWithoutNoise(
          totals.momentum,
          Math.sqrt(this.totalMass * Math.max(totals.kinetic, toCome)),
        ),
      };
    });
  }

  /** The state now, as a scene to start from. */
  toScene(): Scene {
    return this.#run.world.toScene();
  }

  /** Up to now, oldest first; the latest 4,096 at most. */
  collisions(limit?: number): readonly Collision[] {
    return this.#run.world.collisions({ limit });
  }

  /** All that have been seen, also those after the present moment. */
  get log(): readonly Collision[] {
    return this.#once("log", () => this.#run.log().filter(({ time }) => this.isOpen(time)));
  }

  /** Those of `log` and the earlier ones that it has dropped, up to so many, from a run on the side. */
  async wholeLog(most: number): Promise<readonly Collision[]> {
    const { log } = this;
    const [first, last] = [log[0], log.at(-1)];
    if (!last || first?.index === 0) return log;
    return firstCollisions(this.#doc, Math.min(most, last.index + 1), last.time);
  }

  /** The times to mark on the timeline. */
  get collisionTimes(): number[] {
    const { forecast, latest } = this.#run;
    const known =
      forecast?.collisions ?? ((latest?.index ?? 0) < MOST_MARKED ? this.collisions() : []);
    const open = known.filter(({ time }) => this.isOpen(time));
    const times = withoutChatter(open).map(({ time }) => time);
    return this.asked ? [...times, this.asked.time] : times;
  }

  /** A measure's values from the start until now. Each measure needs a `subject` of its own. */
  record(subject: string, measure: Measure): Recording {
    return this.#run.recorder.read(this.#run.world, this.end, subject, measure);
  }

  /** The impact that the student is asked about, or was until it was revealed. */
  get asked(): Encounter | undefined {
    return this.#once("asked", () => {
      const answer = this.#sources.search?.found;
      const encounter = answer && encounterAt(answer.instant, answer.collision);
      return encounter && this.isHidden ? withoutOutcome(encounter) : encounter;
    });
  }

  /** The impact on show: the one asked about, else the one picked, the latest or the first to come. */
  get encounter(): Encounter | undefined {
    return this.#once("on show", () =>
      this.#known(this.isHidden ? this.asked : this.#onShow?.encounter),
    );
  }

  get hasCollided(): boolean {
    return this.#run.latest !== undefined;
  }

  /** The latest impact that has happened. */
  get latest(): Encounter | undefined {
    const { latest } = this.#run;
    return this.#known(latest && encounterAt(this.#latestInstant(latest), latest));
  }

  /** The velocity of the frame of reference as the impact on show begins. */
  get drift(): VectorInput {
    const { encounter } = this;
    if (!encounter || !this.followsCentreOfMass) return ZERO;
    const known = this.isHidden ? this.#sources.search?.found?.instant : this.#onShow?.instant;
    if (!known?.frame) return this.originAt(encounter.time).velocity;
    // The frame is from just after it, and a wall may have pushed the centre of mass.
    const frame = known.frame.slice();
    for (const { a, b } of [...known.records].reverse()) {
      for (const { id, before } of b ? [a, b] : [a]) setVelocityIn(frame, id, before);
    }
    return weightedMean(frame, this.masses).velocity;
  }

  /** `encounter` in the frame of reference that the user has chosen, like all that is "seen". */
  get seenEncounter(): Encounter | undefined {
    return this.#once("seen encounter", () => this.seenImpact(this.encounter, this.drift));
  }

  seenImpact(encounter: Encounter | undefined, drift?: VectorInput): Encounter | undefined {
    if (!encounter || !this.followsCentreOfMass) return encounter;
    const { position, velocity } = this.#originBefore(encounter.time);
    return encounterFrom(encounter, { position, velocity: [...(drift ?? velocity)] });
  }

  seenRecord(record: Collision): Collision {
    return this.followsCentreOfMass ? recordFrom(record, this.#originBefore(record.time)) : record;
  }

  /** The bodies and the totals, now or in a world that is being recorded. */
  seen(world?: WorldReader): { frame: Float64Array; totals: Totals } {
    const [frame, totals] = world
      ? [world.frame(), this.#totalsOf(world)]
      : [this.frame, this.totals];
    if (!this.followsCentreOfMass) return { frame, totals };
    const centre = weightedMean(frame, this.masses);
    return { frame: frameFrom(frame, centre), totals: totalsFrom(totals, centre, this.#run) };
  }

  isVelocityShown(body: number): boolean {
    return !isVelocitySecret(this.policy, body, this.#run.time, this.#hasChanged(this.#run.world));
  }

  /** The run now, or in a world that is being recorded. Unless it `isSeen`, it is in the lab's frame. */
  moment(isSeen = true, recorded?: WorldReader): Moment {
    const { doc, policy } = this.#sources;
    const world = recorded ?? this.#run.world;
    const own = recorded ? { frame: recorded.frame(), totals: this.#totalsOf(recorded) } : this;
    const { frame, totals } = isSeen ? this.seen(recorded) : own;
    const [shown, parameters] = [this, this.measuredWith ?? {}];
    const history = lazy(() => this.recording);
    const disc = (id: number): DiscState | undefined => {
      const state = id < this.count ? discStateOf(world.body(id)) : undefined;
      const motion = { position: this.positionOf(id, frame), velocity: this.velocityOf(id, frame) };
      // A force would tell of the mass, the stiffness or the length that it comes from.
      const isTelling = policy.totals || policy.lengths || policy.masses.size > 0;
      const loads = lazy(() => (isTelling ? UNKNOWN_LOADS : loadsOn(id, world, doc.scene)));
      const whole = state && { ...state, ...motion, loads };
      return whole && discUnder(policy, id, whole, world.time, this.#hasChanged(world));
    };
    return {
      ...{ frame, totals, disc, parameters, scene: doc.scene, actions: doc.actions ?? [] },
      ...{ time: this.time, wallImpulse: this.wallImpulse, walls: this.walls },
      gates: doc.gates,
      about: isSeen && this.followsCentreOfMass ? ZERO : momentPoint(doc),
      get centre() {
        return weightedMean(frame, shown.masses);
      },
      get collision() {
        return (isSeen ? shown.seenEncounter : shown.encounter)?.record;
      },
      get collisions() {
        return shown.collisions().map((record) => (isSeen ? shown.seenRecord(record) : record));
      },
      get times() {
        return history()?.times ?? [];
      },
      get history() {
        return history()?.columns ?? [];
      },
    };
  }

  /** The first so many bodies as they are seen now, fixed ones too. */
  bodies(most: number): (Motion & { radius: number })[] {
    const { frame, disc } = this.moment();
    const known = (length: number): number => (this.policy.lengths ? NaN : length);
    return indices(Math.min(this.count, most)).map((id) => ({
      position: disc(id)?.position ?? (this.positionOf(id, frame).map(known) as Vector),
      velocity: disc(id)?.velocity ?? this.velocityOf(id, frame),
      radius: known(radiusIn(frame, id)),
    }));
  }

  /** A rod's length and its angle in degrees, and where a body's pivot is seen. What is secret is NaN. */
  leverOf(body: number): { length?: number; tilt?: number; pivot?: Vector } {
    const { lengths, tilts } = this.policy;
    const [rod, pivot] = [this.rods.get(body), pivotOf(this.#doc.scene, body)];
    // How far it has swung is often the answer.
    const isTiltSecret = tilts.has(body) || (this.hasSecrets && this.time > 0);
    return {
      ...(rod && {
        length: lengths ? NaN : rod.length,
        tilt: isTiltSecret ? NaN : (rod.angle * 180) / Math.PI,
      }),
      ...(pivot && {
        pivot: lengths ? [NaN, NaN] : subtract(pivot.at, this.originAt(this.time).position),
      }),
    };
  }

  /** The sliders that its model's measurements go by, for as long as those fit the scene. */
  get measuredWith(): Parameters | undefined {
    return this.parameters ?? (modelOf(this.#doc)?.canRead?.(this.#doc.scene) ? {} : undefined);
  }

  /** What the model's own chart has measured so far. */
  get recording(): Recording | undefined {
    const { doc } = this.#sources;
    const [chart, parameters] = [modelOf(doc)?.chart, this.measuredWith];
    const measure: Measure = (world) => chart?.measure(world, parameters ?? {}, doc.scene) ?? [];
    return chart && parameters && this.record("model", measure);
  }

  /** Whether a quantity is kept from the reader, and is not just still to come. */
  isSecret(name: string): boolean {
    const { kind = "", body, impact = 0, moment } = parseOutcome(name) ?? {};
    const { policy, isHidden } = this;
    const { owners = [], isSummed, isSequel, gate } = KINDS[kind] ?? {};
    const isOfAll =
      body === undefined && (isSummed || (owners.includes("disc") && this.hasSecrets));
    const isResult =
      isSequel || gate || (kind && !owners.includes("disc") && !impact && moment !== "impact");
    return (
      policy.names.has(stemOf(name)) ||
      Boolean((isOfAll && !this.hasTotals) || (isResult && (policy.results || isHidden)))
    );
  }

  /** Any quantity, by name. Nothing if it is secret, has not happened yet, or this run has no such thing. */
  read(name: string, isSeen = true): number | undefined {
    const { doc } = this.#sources;
    const outcome = parseOutcome(name);
    if (!outcome || this.isSecret(name)) return undefined;
    const { kind, impact, moment } = outcome;
    if (moment && moment !== "impact") {
      const now = this.#once(`moment ${isSeen}`, () => this.moment(isSeen));
      return KINDS[kind] || this.measuredWith ? readAtMoment(doc, now, outcome) : undefined;
    }
    const numbered = impact ? this.#courseUpTo(impact).encounter(outcome) : undefined;
    const passed = numbered && numbered.time <= this.#run.time ? this.#known(numbered) : undefined;
    // Distances are over the ground.
    const isMoving = isSeen && KINDS[kind]?.unit !== "m" && !KINDS[kind]?.isSequel;
    const onShow = isMoving ? this.seenEncounter : this.encounter;
    const encounter = impact ? (isMoving ? this.seenImpact(passed) : passed) : onShow;
    const value = (): number | undefined => encounter && readAtImpact(doc, encounter, outcome);
    // Each takes a run of its own, and a reading is asked for ten times a second.
    const isKept = KINDS[kind]?.isSequel && encounter && !this.hasSecrets;
    return isKept ? cached(sequelsOf(this.#run), `${name} ${encounter.indices}`, value) : value();
  }

  #totalsOf(world: WorldReader): Totals {
    const totals = world.totals();
    return { ...totals, dissipated: withoutStray(totals, this.#doc.scene) };
  }

  #courseUpTo(impact: number): Course {
    const count = this.isForecast ? impact : 0;
    return cached(coursesOf(this.#run), impact, () => new Course(this.#doc, count));
  }

  #known(encounter: Encounter | undefined): Encounter | undefined {
    return encounter && this.hasSecrets ? encounterUnder(this.policy, encounter) : encounter;
  }

  /** Whether any velocity may be other than it was at the start. */
  #hasChanged(world: WorldReader): boolean {
    const { scene } = this.#doc;
    const { gravity = ZERO, deceleration, pivots } = scene;
    const hasForces =
      length(gravity) > 0 || isLoaded(scene) || Boolean(deceleration || pivots?.length);
    const isPushed = world.time > 0 && hasForces;
    return this.policy.results && (isPushed || world.collisions({ limit: 1 }).length > 0);
  }

  #originBefore(time: number): Motion {
    return this.#run.centreBefore(time) ?? this.originAt(time);
  }

  get #onShow(): { encounter: Encounter; instant?: Instant } | undefined {
    return this.#once("encounter", () => {
      const { run, chosen, doc } = this.#sources;
      const instant = run.latest ? this.#latestInstant(run.latest) : run.forecast?.first;
      const records = instant?.records ?? [];
      const [first] = records;
      const isLeftOut = first && chosen?.time === first.time && chosen.index < first.index;
      const picked = isLeftOut ? chosen : records.find(({ index }) => index === chosen?.index);
      const seed = picked ?? records.at(run.latest ? -1 : 0);
      if (instant && seed) return { encounter: encounterAt(instant, seed), instant };
      const parting = this.count === 2 ? partingIn(doc.scene) : undefined;
      return parting && { encounter: parting };
    });
  }

  #latestInstant(latest: Collision): Instant {
    return this.#once("instant", () =>
      this.#run.latestInstant(
        ({ records }) =>
          this.followsCentreOfMass || latest.simultaneous || joinedTo(latest, records).length > 1,
      ),
    );
  }

  #once<Value>(name: string, compute: () => Value): Value {
    return cached(this.#memory, name, compute) as Value;
  }
}
