import { memo } from "../../base/maths/memo.ts";
import { boundsOf, sizeOf } from "../../base/maths/rectangle.ts";
import { roundDown } from "../../base/maths/rounding.ts";
import { distance, length, ZERO } from "../../base/maths/vector.ts";
import type { Collision, Scene } from "../../engine/types.ts";
import { endsOf, tiedBy } from "../document/commands/strings.ts";
import { aheadOf, extentOf, isActing, peakOf, rodsIn } from "../document/mechanisms.ts";

/** Real seconds that the fastest disc may take to cross the scene, and that it gets otherwise. */
const CROSSING = { least: 0.1, most: 300, chosen: 2 };
/** A phase that would take longer to cross the scene gets a speed of its own. */
const TEDIOUS = 12;
/** A disc that has gone so many widths of an open scene is out of sight. */
const WIDTHS_IN_SIGHT = 1.5;
const MOST_COLLISIONS = 50;

interface Phase {
  time: number;
  /** The real seconds of play that lead up to it. */
  played: number;
  speed: number;
}

const widthOf = memo(({ box, bodies, springs = [], forces = [] }: Scene): number => {
  const anchors = springs.flatMap(({ anchor }) => (anchor ? [anchor] : []));
  const pushed = forces.map((force) => aheadOf(force, bodies));
  return Math.max(
    ...sizeOf(box ?? boundsOf([...bodies.flatMap(extentOf), ...anchors, ...pushed.flat()])),
  );
});

/** About the greatest speed that the springs, the given forces and the spin of rods will bring. */
export function speedToCome(scene: Scene): number {
  const { bodies, springs = [], forces = [] } = scene;
  const massOf = (id = -1): number =>
    bodies[id] && !bodies[id].fixed ? (bodies[id].mass ?? 1) : Infinity;
  const released = springs.map((spring) => {
    const stretch =
      distance(...endsOf(spring, (id) => bodies[id]?.position ?? ZERO)) - spring.length;
    const lightest = Math.min(...tiedBy(spring).map(massOf));
    return isActing(spring, stretch)
      ? Math.abs(stretch) * Math.sqrt(spring.stiffness / lightest)
      : 0;
  });
  const pushed = forces.map((force) => {
    const [rate, { times }] = [peakOf(force) / massOf(force.body), force];
    const seconds = (times.at(-1) ?? 0) - (times[0] ?? 0);
    // A force that goes on and on has long since taken its body out of sight.
    return Math.min(rate * seconds, Math.sqrt(2 * rate * widthOf(scene)));
  });
  const tips = rodsIn(scene).map(
    (id) => Math.abs((bodies[id]?.spin ?? 0) * (bodies[id]?.length ?? 0)) / 2,
  );
  return [...released, ...pushed, ...tips].reduce((most, speed) => Math.max(most, speed), 0);
}

const startSpeeds = ({ bodies }: Scene): number[] =>
  bodies.map(({ velocity }) => length(velocity ?? ZERO));

/** In simulated seconds, for the fastest of these speeds or for a fall. */
function crossingTime(scene: Scene, speeds: readonly number[]): number {
  const width = widthOf(scene);
  return (
    width /
    Math.max(Math.sqrt(length(scene.gravity ?? ZERO) * width), speedToCome(scene), ...speeds)
  );
}

/** The preferred speed of play, unless that is hopeless, as for a bullet or for two planets. */
export function watchableSpeed(
  scene: Scene,
  preferred: number,
  speeds = startSpeeds(scene),
): number {
  const crossing = crossingTime(scene, speeds);
  const seconds = crossing / preferred;
  const isHopeless = seconds < CROSSING.least || seconds > CROSSING.most;
  return isHopeless && crossing > 0 && crossing < Infinity
    ? roundDown(crossing / CROSSING.chosen)
    : preferred;
}

/** The speeds of the discs that are in sight, from each moment at which those change. */
function speedsInSight(scene: Scene, collisions: readonly Collision[]): [number, number[]][] {
  const reach = scene.box || scene.walls?.length ? Infinity : WIDTHS_IN_SIGHT * widthOf(scene);
  const known = collisions.slice(0, MOST_COLLISIONS);
  const flights = [
    ...startSpeeds(scene).map((speed, id) => ({ id, time: 0, speed })),
    ...known.flatMap(({ time, a, b }) =>
      (b ? [a, b] : [a]).map(({ id, after }) => ({ id, time, speed: length(after) })),
    ),
  ].map((flight, at, all) => {
    const next = all.find(({ id }, place) => place > at && id === flight.id);
    return { ...flight, until: next?.time ?? flight.time + reach / flight.speed };
  });
  const horizon = collisions[MOST_COLLISIONS]?.time ?? Infinity;
  const speedsAt = (moment: number): number[] =>
    flights.filter(({ time, until }) => time <= moment && moment < until).map(({ speed }) => speed);
  return [...new Set(flights.flatMap(({ time, until }) => [time, until]))]
    .filter((moment) => moment < horizon)
    .sort((a, b) => a - b)
    .map((moment) => [moment, speedsAt(moment)]);
}

/** Simulated seconds in a real second at normal speed, through the phases of a run. */
export class Tempo {
  readonly #phases: [Phase, ...Phase[]];

  constructor(speed: number) {
    this.#phases = [{ time: 0, played: 0, speed }];
  }

  /** A bullet needs slow motion, and the swing of the block that stops it does not. */
  static through(scene: Scene, collisions: readonly Collision[], preferred: number): Tempo {
    const first = watchableSpeed(scene, preferred);
    const tempo = new Tempo(first);
    for (const [time, speeds] of speedsInSight(scene, collisions)) {
      const present = tempo.speedAt(time);
      const seconds = crossingTime(scene, speeds) / present;
      if (seconds === Infinity || (seconds >= CROSSING.least && seconds <= TEDIOUS)) continue;
      // Discs that have all but stopped are no reason to race.
      const speed = Math.min(watchableSpeed(scene, preferred, speeds), Math.max(first, preferred));
      if (speed !== present) tempo.#phases.push({ time, played: tempo.playedAt(time), speed });
    }
    return tempo;
  }

  speedAt(time: number): number {
    return this.#phaseAt("time", time).speed;
  }

  /** The real seconds that play takes from the start to this time. */
  playedAt(time: number): number {
    const phase = this.#phaseAt("time", time);
    return phase.played + (time - phase.time) / phase.speed;
  }

  timeAt(played: number): number {
    const phase = this.#phaseAt("played", played);
    return phase.time + (played - phase.played) * phase.speed;
  }

  /** Where so many real seconds of play lead from `time`. */
  after(time: number, seconds: number): number {
    return Math.max(time, this.timeAt(this.playedAt(time) + seconds));
  }

  #phaseAt(clock: "time" | "played", value: number): Phase {
    return this.#phases.findLast((phase) => phase[clock] <= value) ?? this.#phases[0];
  }
}
