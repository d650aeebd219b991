import { positionIn, velocityIn } from "../../base/maths/frame.ts";
import type { Force } from "../../engine/types.ts";
import { defineModel, type Mark, type ReadingContext, reading } from "./model.ts";
import { outline, region, SINGLE_COLLISION_CONTROLS } from "./scenes.ts";
import { massSlider, slider } from "./sliders.ts";

/** The water is at y = 0. */
const BOAT = { radius: 2.2, position: [0, 1.6] } as const;
const WALKER = { radius: 0.85, position: [-1.5, 1.44], ghost: true } as const;
const WALK = 3;
/** Until the walk begins, for each push of the feet, and at rest afterwards. */
const SECONDS = { before: 0.3, push: 0.3, after: 1 };

const HARBOUR: Mark[] = [
  { block: region(-99, -99, 99, 0), colour: "normal", opacity: 0.2 },
  { block: region(2.3, 0.4, 99, 0.6), colour: "muted" },
  ...[2.5, 4, 5.5].map((x): Mark => ({ block: region(x, -99, x + 0.15, 0.4), colour: "muted" })),
];

/** The feet push one way to set off, and the other way to stop. */
function pushOfFeet(body: number, size: number, seconds: number): Force {
  const { before: start, push } = SECONDS;
  const stop = start + seconds;
  return {
    body,
    times: [start, start + push, start + push, stop, stop, stop + push],
    values: [size, size, 0, 0, -size, -size].map((part) => [part, 0]),
  };
}

const shiftOf =
  (body: number) =>
  ({ frame, scene }: ReadingContext<never>): number =>
    positionIn(frame, body)[0] - Number(scene.bodies[body]?.position[0]);

export const boat = defineModel({
  id: "walk",
  sliders: {
    m1: { ...massSlider("m_1", 120), min: 40, max: 300, step: 10 },
    m2: { ...massSlider("m_2", 60), min: 20, max: 100, step: 5 },
    pace: slider("boat.pace", "w", "m/s", 1.5, [0.5, 3, 0.1], { min: 0.1, max: 8 }),
  },
  scene({ m1, m2, pace }) {
    const size = (((m1 * m2) / (m1 + m2)) * pace) / SECONDS.push;
    return {
      bodies: [
        { ...BOAT, mass: m1 },
        { ...WALKER, mass: m2 },
      ],
      forces: [pushOfFeet(0, -size, WALK / pace), pushOfFeet(1, size, WALK / pace)],
    };
  },
  looks: ["boat", "person"],
  view: () => region(-4.6, -1.1, 4, 4),
  duration: ({ pace }) => SECONDS.before + WALK / pace + SECONDS.push + SECONDS.after,
  bestTime: 2.2,
  overlays: ["grid", "labels", "velocity", "centre-of-mass"],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  arrowScale: 0.9,
  marks: ({ parameters: { m1, m2 } }) => {
    const centre = (m2 * WALKER.position[0]) / (m1 + m2);
    return [
      ...HARBOUR,
      { line: outline([centre, 0], [0, -1, 0, 3.9]), colour: "muted", dashed: true },
    ];
  },
  chart: {
    title: "boat.chart",
    lines: [
      ["boat.boat", "disc-1"],
      ["boat.walker", "disc-2", "dashed"],
    ],
    measure: (world) => [0, 1].map((body) => velocityIn(world.frame(), body)[0]),
  },
  readings: {
    drift: reading("boat.drift", "m/s", ({ history }) => Math.min(0, ...(history[0] ?? []))),
    boatShift: reading("boat.shift", "m", shiftOf(0)),
    walkerShift: reading("boat.progress", "m", shiftOf(1)),
  },
});
