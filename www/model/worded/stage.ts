// A scene that is being laid out, so that a solution's events happen in it one after another.

import type { Expression } from "../../base/algebra/expression.ts";
import { boundsOf, extent, padded } from "../../base/maths/rectangle.ts";
import { along, scale, ZERO } from "../../base/maths/vector.ts";
import type { BodyInput, Pair, Scene, VectorInput } from "../../engine/types.ts";
import type { Directed, Group, Quantity, Sheet } from "./sheet.ts";
import type { Solution } from "./solution.ts";

/** A body's inertia factor if it is never to turn, as a book's particles do not. */
const BLOCK = 1e18;
/** With no length among the givens, a scene is as wide as its fastest body goes in so many seconds. */
const SECONDS_WIDE = 2.5;

export interface State {
  time: number;
  position: VectorInput;
  velocity: VectorInput;
}

/** What the engine must find, if the scene shows the problem. */
export interface Checkpoint {
  time: number;
  body: number;
  velocity: VectorInput;
  spin?: number;
  /** Beside this speed, a difference counts as small. */
  typical: number;
}

/** Where one of a problem's angles lies. The directions are in degrees from the x axis. */
export interface Angle {
  quantity: Quantity;
  corner: VectorInput;
  from: number;
  to: number;
}

type Lists = Required<
  Pick<Scene, "walls" | "strings" | "springs" | "forces" | "bursts" | "pivots">
>;

export class Stage {
  readonly bodies: BodyInput[] = [];
  readonly things: { [Name in keyof Lists]: Lists[Name][number][] } = {
    ...{ walls: [], strings: [], springs: [], forces: [], bursts: [], pivots: [] },
  };
  readonly checkpoints: Checkpoint[] = [];
  readonly angles: Angle[] = [];
  /** On a line, by the side that each is on. */
  readonly walls = new Map<number, VectorInput>();
  readonly gravity: VectorInput;
  /** A line is upright if something falls along it. */
  readonly isUpright: boolean;
  /** Under gravity, bodies are in flight unless they are on a floor. */
  readonly isFlying: boolean;
  readonly size: number;
  readonly #solution: Solution;
  readonly #sheets: readonly Sheet[];
  readonly #pairs = new Map<string, Pair>();
  /** Where each body was left by its latest event. */
  readonly #states: State[] = [];
  readonly #points: VectorInput[] = [];

  /** `sheets` are those of the events that it is to show. */
  constructor(solution: Solution, sheets: readonly Sheet[]) {
    const has = (kinds: RegExp): boolean => sheets.some(({ event }) => kinds.test(event.kind));
    this.#solution = solution;
    this.#sheets = sheets;
    this.gravity = has(/fall|rise|swing/)
      ? [0, -this.number(solution.system.shared.get("g"))]
      : ZERO;
    this.isUpright = has(/fall|rise/);
    this.isFlying = this.isUpright || (has(/strike/) && has(/swing/));
    const lengths = [...solution.system.quantities.values()].filter(({ unit, place, isMain }) => {
      const { event } = solution.system.sheets[place] as Sheet;
      return unit === "m" && isMain && sheets.some((sheet) => sheet.event === event);
    });
    const longest = Math.max(0, ...lengths.map(({ name }) => Math.abs(this.number(name))));
    this.size = longest || SECONDS_WIDE * (this.speedIn(...sheets) || 1);
  }

  /** The time of the latest event so far. */
  get now(): number {
    return Math.max(0, ...this.#states.flatMap(({ time }) => time));
  }

  number(what: string | Expression | undefined): number {
    return (what && this.#solution.calculation.number(what)) || 0;
  }

  /** A quantity of an event that is about one group. */
  own(sheet: Sheet, letter: string): number {
    return this.number(sheet.find(letter + sheet.from[0]?.label) ?? sheet.find(letter));
  }

  vector({ x, y }: Directed): VectorInput {
    return !y && this.isUpright ? [0, this.number(x)] : [this.number(x), this.number(y)];
  }

  speedIn(...sheets: Sheet[]): number {
    const groups = sheets.flatMap(({ from, to }) => [...from, ...to]);
    return Math.max(0, ...groups.map(({ velocity }) => Math.hypot(...this.vector(velocity))));
  }

  /** A heavier body is larger, unless that would tell what is not given. */
  radiusOf(body: number): number {
    const { quantities } = this.#solution.system;
    const masses = [...quantities.values()].filter(({ key }) => /^m\d/.test(key));
    const isTold = masses.every(({ text }) => /^[\d.]/.test(text) || text === "m");
    const heaviest = Math.max(...masses.map(({ name }) => this.number(name)));
    const share = isTold && !this.hasFloor ? Math.cbrt(this.massOf(body) / heaviest) : 1;
    return (
      (this.size / (this.isUpright && this.#sheets[0]?.isPlane ? 40 : 12)) * Math.max(0.35, share)
    );
  }

  massOf(body: number): number {
    const { quantities } = this.#solution.system;
    return this.number([...quantities.values()].find(({ key }) => key === `m${body + 1}`)?.name);
  }

  get hasFloor(): boolean {
    return this.gravity !== ZERO && !this.isFlying;
  }

  isPlaced({ bodies: [body = 0] }: Group): boolean {
    return this.#states[body] !== undefined;
  }

  /** Of a body that has been placed. With no time, as its latest event left it. */
  stateOf(body: number, time?: number): State {
    const state = this.#states[body] as State;
    return time === undefined ? state : this.#flown(state, time);
  }

  /** Starts a body so that it comes to this state by itself. */
  place(body: number, state: State, own: Partial<BodyInput> = {}): void {
    const { position, velocity } = this.#flown(state, 0);
    const sticks = this.#sheets.some(
      ({ event }) => event.kind === "impact" && event.outcome === "stick",
    );
    const build = {
      radius: this.radiusOf(body),
      mass: this.massOf(body),
      ...(sticks && { inertiaFactor: BLOCK }),
    };
    this.start(body, { position, velocity, ...build, ...own });
    this.move(body, state);
  }

  start(body: number, changes: Partial<BodyInput>): void {
    this.bodies[body] = { ...(this.bodies[body] as BodyInput), ...changes };
    this.show(...extent(this.bodies[body]));
  }

  move(body: number, state: State): void {
    this.#states[body] = state;
    this.show(...extent({ position: state.position, radius: this.bodies[body]?.radius ?? 0 }));
  }

  /** Takes an event's groups on to a time, shifts them, and gives them the velocities that it ends with. */
  finish(sheet: Sheet, from: number, until = from, shift = ZERO): void {
    for (const { bodies, velocity: own } of sheet.to)
      for (const body of bodies) {
        const position = along(this.stateOf(body, from).position, shift, 1);
        this.move(body, { time: until, position, velocity: this.vector(own) });
        // Just after a blow, and just before the end of anything that lasts.
        const moment = (1e-5 * this.size) / (this.speedIn(sheet) || 1);
        const time = until > from ? until - moment / 100 : until + moment;
        this.checkpoints.push({
          time,
          body,
          velocity: this.vector(own),
          typical: this.speedIn(sheet),
        });
      }
  }

  pair(a: number, b: number, surface: Partial<Pair>): void {
    this.#pairs.set(`${Math.min(a, b)} ${Math.max(a, b)}`, { between: [a, b], ...surface });
  }

  /** Of the event that has just been laid out. */
  markDirections(sheet: Sheet): void {
    for (const quantity of this.#anglesOf(sheet)) {
      const [body = 0] = quantity.of ?? sheet.event.bodies;
      const { position } = sheet.isBefore ? (this.bodies[body] as BodyInput) : this.stateOf(body);
      if (quantity.sense === "heading")
        this.angles.push({ quantity, corner: position, from: 0, to: this.number(quantity.name) });
    }
  }

  /** `side` is positive for a swing to the right. */
  markSwing(sheet: Sheet, corner: VectorInput, side: number): void {
    for (const quantity of this.#anglesOf(sheet))
      this.angles.push({
        quantity,
        corner,
        from: -90,
        to: Math.sign(side) * this.number(quantity.name) - 90,
      });
  }

  /** A little after the last blow, or just as the last leg ends. */
  get end(): number {
    const isBlow = /impact|wall|burst|push|strike/.test(this.#sheets.at(-1)?.event.kind ?? "");
    return this.now + (isBlow ? this.#secondsAhead : 0);
  }

  get #secondsAhead(): number {
    return (
      ((this.#sheets[0]?.isPlane && !this.isFlying ? 0.45 : 0.25) * this.size) /
      (this.speedIn(...this.#sheets) || 1)
    );
  }

  #anglesOf({ place }: Sheet): Quantity[] {
    const { quantities } = this.#solution.system;
    return [...quantities.values()].filter(
      (each) => each.place === place && each.unit === "°" && (each.isMain || each.text),
    );
  }

  show(...points: VectorInput[]): void {
    this.#points.push(...points);
  }

  get view(): ReturnType<typeof padded> {
    const ahead = this.#states.flatMap(({ position, velocity }) => [
      along(position, velocity, this.#secondsAhead),
    ]);
    return padded(boundsOf([...this.#points, ...ahead]), 0.18);
  }

  get scene(): Scene {
    const { min, max } = padded(this.view, 20);
    const level = -this.radiusOf(0);
    const floor = { from: [min[0], level], to: [max[0], level], restitution: 0 } as const;
    const walls = [...this.things.walls, ...(this.hasFloor ? [floor] : [])];
    const lists = Object.entries({ ...this.things, walls, pairs: [...this.#pairs.values()] });
    const gains = [...this.#pairs.values(), ...walls].some(
      ({ restitution }) => Number(restitution) > 1,
    );
    return {
      ...(this.gravity !== ZERO && { gravity: this.gravity }),
      ...(gains && { gainLimit: 10 * this.speedIn(...this.#sheets) }),
      bodies: this.bodies,
      ...Object.fromEntries(lists.filter(([, list]) => list[0])),
    };
  }

  #flown({ time: from, position, velocity }: State, time: number): State {
    const [seconds, fall] = [time - from, this.isFlying ? this.gravity : ZERO];
    const mean = along(velocity, fall, seconds / 2);
    return {
      time,
      position: along(position, mean, seconds),
      velocity: along(velocity, scale(fall, seconds), 1),
    };
  }
}
