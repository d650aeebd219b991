// Written by src/generate. Do not edit.

export const MOST_BODIES = 1000000;
export const LONGEST_SCENE_TEXT = 268435456;

/** An input's keys, each with the keys of the record or the list of records that it holds. */
export interface Keys {
  readonly [key: string]: Keys | null;
}

export const RECTANGLE_KEYS: Keys = {
  min: null,
  max: null,
};

export const WALL_KEYS: Keys = {
  from: null,
  to: null,
  beltSpeed: null,
  centre: null,
  radius: null,
  start: null,
  end: null,
  spin: null,
  restitution: null,
  velocity: null,
  friction: null,
  tangentialRestitution: null,
  stick: null,
  rollingResistance: null,
};

export const PAIR_KEYS: Keys = {
  between: null,
  restitution: null,
  friction: null,
  tangentialRestitution: null,
  stick: null,
  rollingResistance: null,
  passing: null,
};

export const TETHER_KEYS: Keys = {
  length: null,
  body: null,
  anchor: null,
  between: null,
  restitution: null,
};

export const BURST_KEYS: Keys = {
  time: null,
  between: null,
  energy: null,
};

export const POCKET_KEYS: Keys = {
  centre: null,
  radius: null,
};

export const FORCE_KEYS: Keys = {
  body: null,
  times: null,
  values: null,
};

export const SPRING_KEYS: Keys = {
  length: null,
  stiffness: null,
  acts: null,
  body: null,
  anchor: null,
  between: null,
  damping: null,
};

export const PIVOT_KEYS: Keys = {
  body: null,
  at: null,
  stops: null,
};

export const BODY_KEYS: Keys = {
  position: null,
  velocity: null,
  radius: null,
  mass: null,
  fixed: null,
  ghost: null,
  label: null,
  restitution: null,
  deceleration: null,
  pocketed: null,
  angle: null,
  spin: null,
  inertiaFactor: null,
  friction: null,
  tangentialRestitution: null,
  stick: null,
  rollingResistance: null,
  length: null,
  inertia: null,
};

export const FILL_KEYS: Keys = {
  count: null,
  radius: null,
  mass: null,
  region: RECTANGLE_KEYS,
  temperature: null,
  speeds: null,
  seed: null,
};

export const SETTINGS_KEYS: Keys = {
  gravity: null,
  restitution: null,
  wallRestitution: null,
  box: RECTANGLE_KEYS,
  walls: WALL_KEYS,
  deceleration: null,
  gainLimit: null,
  pairs: PAIR_KEYS,
  strings: TETHER_KEYS,
  bursts: BURST_KEYS,
  pockets: POCKET_KEYS,
  friction: null,
  tangentialRestitution: null,
  stick: null,
  joined: null,
  rollingResistance: null,
  forces: FORCE_KEYS,
  springs: SPRING_KEYS,
  pivots: PIVOT_KEYS,
};

export const SCENE_KEYS: Keys = {
  gravity: null,
  restitution: null,
  wallRestitution: null,
  box: RECTANGLE_KEYS,
  walls: WALL_KEYS,
  deceleration: null,
  gainLimit: null,
  pairs: PAIR_KEYS,
  strings: TETHER_KEYS,
  bursts: BURST_KEYS,
  pockets: POCKET_KEYS,
  friction: null,
  tangentialRestitution: null,
  stick: null,
  joined: null,
  rollingResistance: null,
  forces: FORCE_KEYS,
  springs: SPRING_KEYS,
  pivots: PIVOT_KEYS,
  bodies: BODY_KEYS,
  fills: FILL_KEYS,
  overlaps: null,
};
