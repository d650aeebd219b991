// Things that programmers build: a scene each, and what is done to it before every frame.
import type { BodyInput, Scene, Vector } from "../../../dist/carom.js";
import { STEP } from "../adapter.ts";

export interface Seen {
  id: number;
  radius: number;
  mass: number;
  fixed: boolean;
  position: Vector;
  velocity: Vector;
  length?: number;
  angle?: number;
}

export interface Player {
  step(): void;
  read(): Seen[];
  add(body: BodyInput): void;
  remove(id: number): void;
  steer(id: number, velocity: Vector): void;
  steerWall(id: number, velocity: Vector): void;
  free(): void;
}

/** How a peer is set up. Carom has no such settings. */
export interface Tuning {
  /** Steps in a frame. The peer's contacts are made as many times as stiff. */
  steps: number;
  sleeps: boolean;
  /** Even the slowest impact bounces, and no speed is capped. */
  isStrict: boolean;
}

export type MakePlayer = (scene: Scene, tuning: Tuning) => Player;

export type Edit = (player: Player) => void;

export interface Game {
  scene: Scene;
  seconds: number;
  /** Only making the edits is timed, and not choosing them. */
  edits?(frame: number, read: () => Seen[]): Edit[];
}

const gravity: Vector = [0, -9.81];
const bin = (width: number, height = 200) => ({ min: [0, 0], max: [width, height] }) as const;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const distance = (a: BodyInput, b: BodyInput) =>
  Math.hypot(a.position[0] - b.position[0], a.position[1] - b.position[1]);
const byArea = (position: Vector, radius: number) => ({
  position,
  radius,
  mass: 100 * radius ** 2,
});

let seed = 1;
function between(low: number, high: number): number {
  seed = (seed * 48271) % 2147483647;
  return low + ((high - low) * seed) / 2147483647;
}

/** Places a little off a square lattice, in rows of some width from a corner up. */
function lattice(count: number, [left, bottom]: Vector, width: number, pitch: number): Vector[] {
  const columns = Math.floor(width / pitch);
  const inCell = (cell: number) => pitch * (cell + between(0.42, 0.58));
  return times(count, (i) => [
    left + inCell(i % columns),
    bottom + inCell(Math.floor(i / columns)),
  ]);
}

const marble = (position: Vector) => ({ position, radius: between(0.08, 0.1) });

export function mixedPour(count: number): Game {
  const width = 0.6 * Math.sqrt(count);
  let [left, height] = [0, 0.525];
  const bodies = times(count, () => {
    const radius = between(0.1, 0.5);
    if (left + 2.2 * radius > width) [left, height] = [0, height + 1.05];
    left += 2.2 * radius;
    return byArea([left - 1.1 * radius, height], radius);
  });
  return {
    seconds: 6,
    scene: { gravity, restitution: 0.3, friction: 0.3, box: bin(width), bodies },
  };
}

/** Two touching fruits of one size become one of the next, and new ones drop in. */
export function merging(count: number): Game {
  const [width, sizes] = [6, 8];
  const radiusOf = (size: number) => 0.1 * 1.26 ** Math.floor(size);
  const bodies: BodyInput[] = [];
  while (bodies.length < count) {
    const radius = radiusOf(sizes * between(0, 1) ** 2);
    const fruit = byArea([between(radius, width - radius), between(radius, 2 * width)], radius);
    if (bodies.every((other) => distance(other, fruit) > other.radius + radius)) bodies.push(fruit);
  }
  function merge(discs: Seen[]): Edit[] {
    for (const a of discs) {
      const b = discs.find(
        (b) => b.id > a.id && b.radius === a.radius && distance(a, b) < 2.02 * a.radius,
      );
      if (!b) continue;
      const size = Math.round(Math.log(a.radius / 0.1) / Math.log(1.26)) + 1;
      const [radius, middle] = [radiusOf(size), (k: 0 | 1) => (a.position[k] + b.position[k]) / 2];
      const place: Vector = [
        Math.min(Math.max(middle(0), radius), width - radius),
        Math.max(middle(1), radius),
      ];
      const removals: Edit[] = [a, b].map((fruit) => (player) => player.remove(fruit.id));
      return size < sizes ? [...removals, (player) => player.add(byArea(place, radius))] : removals;
    }
    return [];
  }
  function edits(frame: number, read: () => Seen[]): Edit[] {
    if (frame < 120 || frame % 3 > 0) return [];
    const discs = read();
    const fruit = byArea([between(0.5, width - 0.5), 1.3 * width], radiusOf(between(0, 5)));
    const drop: Edit[] = discs.length < count ? [(player) => player.add(fruit)] : [];
    return frame % 6 === 0 ? [...merge(discs), ...drop] : drop;
  }
  return {
    seconds: 10,
    edits,
    scene: { gravity, restitution: 0.2, friction: 0.3, box: bin(width), bodies },
  };
}

export function plinko(count: number): Game {
  const peg = (row: number, i: number): BodyInput => ({
    position: [0.4 * (1 + 2 * i + (row % 2)), 8 + 0.7 * row],
    radius: 0.1,
    fixed: true,
  });
  const bodies = times(30, (row) => times(25 - (row % 2), (i) => peg(row, i))).flat();
  const walls = times(19, (i) => ({ from: [i + 1, 0], to: [i + 1, 7] }) as const);
  function drop(): Edit {
    const position: Vector = [between(2, 18), between(30, 32)];
    return (player) => player.add({ position, radius: 0.1, velocity: [0, -2] });
  }
  return {
    seconds: 14,
    edits: (frame) => times(5 * frame < count ? 5 : 0, drop),
    scene: { gravity, restitution: 0.5, friction: 0.1, box: bin(20, 40), bodies, walls },
  };
}

export function tumbler(count: number): Game {
  const radius = 0.143 * Math.sqrt(count);
  const places = lattice(2 * count, [-radius, -radius], 2 * radius, 0.23);
  const inside = places.filter((place) => Math.hypot(...place) < radius - 0.12).slice(0, count);
  const bodies = inside.map((position) => ({ position, radius: between(0.08, 0.095) }));
  const walls = [{ centre: [0, 0], radius, spin: 0.8 } as const];
  return { seconds: 6, scene: { gravity, restitution: 0.3, friction: 0.5, walls, bodies } };
}

/** Once its discs have settled, a tin is shaken at 2.5 g. */
export function shaken(count: number): Game {
  const width = 0.2 * Math.sqrt(count);
  const wall = (from: Vector, to: Vector) => ({ from, to, velocity: [0, 0] as Vector });
  const walls = [
    wall([-1, 0], [width + 1, 0]),
    wall([0, -1], [0, 30]),
    wall([width, -1], [width, 30]),
  ];
  const height = (frame: number) => 0.1 * Math.sin(5 * Math.PI * (frame - 120) * STEP);
  function edits(frame: number): Edit[] {
    const velocity: Vector = [0, (height(frame + 1) - height(frame)) / STEP];
    return times(frame < 120 ? 0 : 3, (id) => (player) => player.steerWall(id, velocity));
  }
  const bodies = lattice(count, [0, 0], width, 0.24).map(marble);
  return { seconds: 7, edits, scene: { gravity, restitution: 0.3, friction: 0.4, walls, bodies } };
}

/** A spoon comes down into a pit, and follows the mouse through it. */
export function stirred(count: number): Game {
  function edits(frame: number, read: () => Seen[]): Edit[] {
    const spoon = frame >= 180 && read()[0];
    if (!spoon) return [];
    const t = Math.max(frame - 240, 0) * STEP;
    const x = 4 + 2.5 * Math.sin(t) - spoon.position[0];
    const y =
      2.8 + 2.7 * Math.cos(0.6 * t) * Math.exp(-t / 2) + 0.8 * Math.sin(2 * t) - spoon.position[1];
    const rate = Math.min(1 / STEP, (frame < 240 ? 12 : 6) / Math.hypot(x, y));
    return [(player) => player.steer(0, [x * rate, y * rate])];
  }
  const spoon: BodyInput = { position: [4, 15], radius: 0.3, fixed: true, velocity: [0, 0] };
  const bodies = [spoon, ...lattice(count, [0, 0], 8, 0.24).map(marble)];
  return {
    seconds: 8,
    edits,
    scene: { gravity, restitution: 0.2, friction: 0.3, box: bin(8), bodies },
  };
}

/** People seen from above, who all steer for the middle at 1.4 m/s. */
export function crowd(count: number): Game {
  const half = 0.375 * Math.sqrt(count);
  function steer({ id, position: [x, y], velocity: [u, v] }: Seen): Edit {
    const pull = 0.14 / (Math.hypot(x, y) || 1);
    return (player) => player.steer(id, [0.9 * u - pull * x, 0.9 * v - pull * y]);
  }
  const bodies = lattice(count, [-half, -half], 2 * half, 0.75).map((position) => ({
    position,
    radius: 0.25,
  }));
  return {
    seconds: 6,
    edits: (_, read) => read().map(steer),
    scene: { restitution: 0, deceleration: 1, bodies },
  };
}

export function coinPusher(count: number): Game {
  const walls = [{ from: [-0.05, -1], to: [-0.05, 4], velocity: [0.3, 0] } as const];
  const bodies = lattice(count, [0, 0], 2.4, 0.24).map(([y, x]) => marble([x, y]));
  const box = { min: [-1, 0], max: [30, 2.4] } as const;
  return {
    seconds: 6,
    scene: { restitution: 0.3, friction: 0.2, deceleration: 3, box, walls, bodies },
  };
}

export function chain(count: number): Game {
  const bodies = times<BodyInput>(count, (i) => ({ position: [0.25 * (i + 1), 0], radius: 0.1 }));
  const links = times(count - 1, (i) => ({ length: 0.25, between: [i, i + 1] }) as const);
  const strings = [{ length: 0.25, body: 0, anchor: [0, 0] } as const, ...links];
  return { seconds: 6, scene: { gravity, restitution: 0.3, friction: 0.3, bodies, strings } };
}

export function springs(count: number): Game {
  const { strings = [], ...scene } = chain(count).scene;
  const springs = strings.map((string) => ({ ...string, stiffness: 5000, damping: 2 }));
  return { seconds: 6, scene: { ...scene, springs } };
}

export function rods(count: number): Game {
  const width = 0.45 * Math.sqrt(count);
  const rod = (position: Vector) => ({
    position,
    radius: 0.05,
    length: 0.4,
    angle: between(0, Math.PI),
  });
  const bodies = lattice(count, [0, 0], width, 0.62).map(rod);
  return {
    seconds: 6,
    scene: { gravity, restitution: 0.3, friction: 0.3, box: bin(width), bodies },
  };
}

/** The same every time. */
export function newGame(make: (count: number) => Game, count: number): Game {
  seed = 506952114;
  return make(count);
}
