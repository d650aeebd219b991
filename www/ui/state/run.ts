import { collide } from "../../api/collide.ts";
import type { BodyInput, Collision, CollisionBody, Scene, Vector } from "../../api/types.ts";
import { World } from "../../api/world.ts";
import type { Encounter } from "../../drawing/figure-state.ts";
import { countIn, type Motion, speedIn, weightedMean } from "../../drawing/frame.ts";
import { distance } from "../../drawing/vector.ts";
import { Forecast } from "./forecast.ts";
import type { Plan } from "./plan.ts";
import { watchableSpeed } from "./tempo.ts";
import { Trails } from "./trails.ts";
import { SLICE } from "./work.ts";

const MOST_BODIES_FORECAST = 60;
const MOST_BODIES_WITH_DEFAULT_TRAILS = 2000;
const DEFAULT_TRAILS = 20;
/** Real seconds on a timeline with no set end. It doubles whenever the run reaches it. */
const FIRST_SPAN = 10;
/** How far to look for a collision, in lengths of the timeline. */
export const SEARCH_SPANS = 100;

function massesOf(scene: Scene, count: number): Float64Array {
  const masses = new Float64Array(count);
  for (const [id, body] of scene.bodies.entries()) masses[id] = body.fixed ? 0 : (body.mass ?? 1);
  let next = scene.bodies.length;
  for (const fill of scene.fills ?? []) {
    masses.fill(fill.mass ?? 1, next, next + fill.count);
    next += fill.count;
  }
  return masses;
}

/** Two moving discs that start in touch, and that the impact law says are not approaching. */
function findParting({ bodies: [first, second], restitution }: Scene): Encounter | undefined {
  if (!first || !second || [first, second].some((body) => body.fixed || body.ghost))
    return undefined;
  const reach = first.radius + second.radius;
  if (Math.abs(distance(first.position, second.position) - reach) > 1e-9 * reach) return undefined;
  const { approaching, contactPoint, normal, u1, u2, u1n, u2n } = collide(
    first,
    second,
    restitution,
  );
  if (approaching) return undefined;
  const record = (
    id: number,
    { position, radius, mass = 1 }: BodyInput,
    velocity: Vector,
  ): CollisionBody => ({
    id,
    position: [...position],
    radius,
    mass,
    fixed: false,
    before: velocity,
    after: velocity,
  });
  const [a, b] = [record(0, first, u1), record(1, second, u2)];
  return { time: 0, a, b, point: contactPoint, normal, impulse: 0, parting: { u1n, u2n } };
}

/** One scene from time 0 on: its world, and what the page remembers and foresees of it. */
export class Run {
  readonly world: World;
  /** Of each body; 0 if it is fixed. */
  readonly masses: Float64Array;
  readonly trails: Trails;
  readonly forecast: Forecast | undefined;
  readonly parting: Encounter | undefined;
  /** Simulated seconds in a real second at normal speed. */
  readonly speed: number;
  /** The root mean square of the speeds at the start. */
  readonly typicalSpeed: number;
  frame: Float64Array;
  /** The time of `frame`. The world's own runs ahead of it, or behind, during a seek. */
  time = 0;
  latest: Collision | undefined;
  readonly #duration: number | undefined;
  #span: number;

  constructor({ setup: { scene, parameters }, variant }: Plan, onForecast: () => void) {
    this.world = new World(scene);
    this.frame = this.world.frame();
    const count = countIn(this.frame);
    this.masses = massesOf(scene, count);
    const speed = variant?.speed ?? 1;
    const isFewAndFree = !parameters && count <= MOST_BODIES_FORECAST && !scene.fills?.length;
    this.speed = isFewAndFree ? watchableSpeed(scene, speed) : speed;
    this.#duration = parameters && variant?.duration?.(parameters);
    this.#span = this.#duration ?? FIRST_SPAN * this.speed;
    const squares = this.masses.reduce((sum, _, body) => sum + speedIn(this.frame, body) ** 2, 0);
    this.typicalSpeed = Math.sqrt(squares / Math.max(1, count));

    const movers =
      count > MOST_BODIES_WITH_DEFAULT_TRAILS
        ? []
        : [...this.masses.keys()].filter((id) => this.masses[id]);
    const trailed =
      (parameters && variant?.trails?.(parameters)) ?? movers.slice(0, DEFAULT_TRAILS);
    this.trails = new Trails(
      this.world,
      this.masses,
      trailed.filter((id) => id < count),
      this.speed / 60,
    );
    if (count <= MOST_BODIES_FORECAST) {
      const isOver =
        parameters &&
        variant?.isOver &&
        ((frame: Float64Array) => variant.isOver?.(frame, parameters) === true);
      this.forecast = new Forecast(scene, {
        horizon: this.#span,
        searchHorizon: this.#duration ?? SEARCH_SPANS * this.#span,
        isOver,
        onProgress: onForecast,
      });
      this.#reach(this.forecast.collisions[0]?.time ?? 0);
    }
    if (count === 2 && !this.forecast?.collisions.length) this.parting = findParting(scene);
  }

  /** Where play stops, if anywhere. */
  get finish(): number {
    return this.#duration ?? this.forecast?.endsAt ?? Infinity;
  }

  /** Where the timeline ends. */
  get end(): number {
    return Math.max(this.time, this.finish === Infinity ? this.#span : this.finish);
  }

  /** One slice of the way to `target`, stopping wherever a trail needs a point. True on arrival. */
  stepTowards(target: number): boolean {
    this.trails.aimAt(target);
    const stop = Math.min(target, this.trails.nextTime);
    if (!this.world.seek(stop, SLICE)) return false;
    if (stop === this.trails.nextTime) this.trails.sample();
    return stop === target;
  }

  /** Takes in where the world has got to. */
  refresh(): void {
    this.time = this.world.time;
    this.frame = this.world.frame(this.frame);
    [this.latest] = this.world.collisions({ limit: 1 });
    this.#reach(this.time);
  }

  #reach(time: number): void {
    if (this.finish !== Infinity) return;
    while (this.#span < time) this.#span *= 2;
    this.forecast?.extendTo(this.#span);
  }

  /** Each call of the result is cheap, even for a crowd. */
  centreOfMass(): (time: number) => Motion {
    const now = weightedMean(this.frame, this.masses);
    return (time) => (time === this.time ? now : (this.trails.centreAt(time) ?? now));
  }

  free(): void {
    this.world.free();
    this.forecast?.free();
  }
}
