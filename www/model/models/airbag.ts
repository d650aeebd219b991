import { positionIn, velocityIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { clamp } from "../../base/maths/rounding.ts";
import { fromPolar } from "../../base/maths/vector.ts";
import type { Vector } from "../../engine/types.ts";
import { defineModel, type Mark, type Parameters, type ReadingContext, reading } from "./model.ts";
import { region, SINGLE_COLLISION_CONTROLS, trackFrom, upright } from "./scenes.ts";
import { slider, speedSlider } from "./sliders.ts";

const DUMMY = { mass: 60, radius: 0.4 };
/** The bag's face is at x = 0, and the dashboard this far behind it. */
const DEPTH = 0.5;
const APPROACH_SECONDS = 0.03;
const FORCES = [3000, 15_000, 250] as const;

type Name = "force" | "speed";

/** A vented bag pushes steadily, and only while it is being squashed. */
function secondsOfPush({ force, speed }: Parameters<Name>): number {
  const slowing = force / DUMMY.mass;
  return (speed - Math.sqrt(Math.max(0, speed ** 2 - 2 * slowing * DEPTH))) / slowing;
}

const squashIn = (frame: Float64Array): number =>
  clamp(positionIn(frame, 0)[0] + DUMMY.radius, 0, DEPTH);

const speedAtDashboard = ({ collisions: [blow] }: ReadingContext<never>) => blow?.a.before[0];

function impulseOfBag(context: ReadingContext<Name>): number {
  const left = speedAtDashboard(context) ?? velocityIn(context.frame, 0)[0];
  return DUMMY.mass * (context.parameters.speed - left);
}

const contactTime = (context: ReadingContext<Name>): number =>
  impulseOfBag(context) / context.parameters.force;

/** It bulges as it is flattened, and grows squarer. */
function bag(squash: number): Mark[] {
  const [half, share] = [(DEPTH - squash) / 2, squash / DEPTH];
  const full = (part: number): number => Math.sign(part) * Math.abs(part) ** (0.85 - 0.4 * share);
  const shape = indices(41).map((step): Vector => {
    const [x, y] = fromPolar(1, 9 * step);
    return [DEPTH - half + half * full(x), 0.45 + (0.27 + 0.12 * share) * full(y)];
  });
  return [
    { shape, colour: "disc-2", opacity: 0.4 },
    { line: shape, colour: "impulse" },
  ];
}

export const airbag = defineModel({
  id: "bag",
  sliders: {
    force: slider("airbag.force", "F", "N", 12_000, FORCES, { min: 100, max: 1e5 }),
    speed: { ...speedSlider("u", 10, 4, 14, 0.5), limits: { min: 1, max: 40 } },
  },
  scene(sliders) {
    const { force, speed } = sliders;
    const start = -DUMMY.radius - speed * APPROACH_SECONDS;
    const push = [-force, 0] as const;
    const times = [APPROACH_SECONDS, APPROACH_SECONDS + secondsOfPush(sliders)];
    return {
      restitution: 0,
      walls: [upright(DEPTH, -1, 1)],
      bodies: [{ ...DUMMY, position: [start, 0], velocity: [speed, 0] }],
      forces: [{ body: 0, times, values: [push, push] }],
    };
  },
  isOnLine: true,
  looks: ["person"],
  view: ({ speed }) => trackFrom(-1.1 - Math.max(14, speed) * APPROACH_SECONDS, 1.1),
  // One length for the sliders' whole travel, so that two graphs can be compared.
  duration: (sliders) => Math.max(0.18, 2 * APPROACH_SECONDS + secondsOfPush(sliders)),
  bestTime: 0.04,
  bestView: region(-1.2, -0.12, 1, 1.15),
  speed: 0.05,
  overlays: ["grid", "labels", "velocity"],
  // Its own chart has the force, and the figure needs the room.
  hiddenControls: [...SINGLE_COLLISION_CONTROLS, "charts"],
  arrowScale: 0.06,
  marks: ({ frame }) => bag(squashIn(frame)),
  chart: {
    title: "airbag.chart",
    lines: [["airbag.chart", "momentum", "area"]],
    range: ({ force }) => [0, 1.05 * Math.max(FORCES[1], force)],
    measure({ time }, { force }, { forces }) {
      const [from = 0, to = 0] = forces?.[0]?.times ?? [];
      return [time >= from && time < to ? force : 0];
    },
  },
  readings: {
    bagImpulse: reading("airbag.impulse", "N·s", impulseOfBag),
    bagTime: reading("inside.contactTime", "s", contactTime),
    squash: reading("airbag.squash", "m", ({ frame }) => squashIn(frame), "s"),
    blow: reading("airbag.blow", "m/s", speedAtDashboard),
  },
});
