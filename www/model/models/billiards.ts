import { indices } from "../../base/maths/lists.ts";
import { clamp } from "../../base/maths/rounding.ts";
import {
  add,
  along,
  cross,
  degrees,
  degreesBetween,
  fromPolar,
  length,
  unit,
} from "../../base/maths/vector.ts";
import { arcOf } from "../../base/maths/walls.ts";
import type { BodyInput, Collision, Scene } from "../../engine/types.ts";
import { defineModel, type Parameters } from "./model.ts";
import { isAtRest } from "./scenes.ts";
import { massSlider, restitutionSlider, slider, speedSlider } from "./sliders.ts";

const DIAGRAM_RADIUS = 0.5;

/** A pool ball and the cloth of a nine-foot table. */
const BALL = { radius: 0.028575, mass: 0.17 };
const TABLE = { min: [-1.27, -0.635], max: [1.27, 0.635] } as const;
const SPOT = 0.635;

/** After a head-on hit one ball stands still, to rounding, and there is no angle. */
function bothMove({ a, b }: Collision): boolean {
  return Math.min(length(a.after), length(b?.after ?? [0, 0])) > 1e-9 * length(a.before);
}

export const rightAngle = defineModel({
  id: "right-angle",
  title: "billiards.rightAngle.title",
  sliders: {
    angle: slider("slider.contactAngle", "φ", "°", 35, [-85, 85, 1], { min: -89.9, max: 89.9 }),
    speed: { ...speedSlider("u_1", 2.5, 0.5, 3), secondary: true },
    restitution: restitutionSlider(1),
    m2: massSlider("m_2", 1),
  },
  scene: ({ angle, speed, restitution, m2 }) => ({
    restitution,
    bodies: [
      { position: [-speed, 0], velocity: [speed, 0], radius: DIAGRAM_RADIUS },
      { position: fromPolar(2 * DIAGRAM_RADIUS, angle), radius: DIAGRAM_RADIUS, mass: m2 },
    ],
  }),
  view: ({ speed }) => {
    const size = Math.max(1, speed / 3);
    return { min: [-3.2 * size, -2.6 * size], max: [4.2 * size, 2.8 * size] };
  },
  bestTime: 1.55,
  // A lighter ball leaves faster, so play stops sooner.
  duration: ({ m2 }) => 1 + Math.min(1, 0.6 * (1 + m2)),
  speed: 0.6,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact", "trails"],
  arrowScale: 1,
  // Ball 2 leaves along the line of centres, so the two paths meet at the centre of ball 1.
  marks({ collision, time, words }) {
    if (!collision?.b || time < collision.time || !bothMove(collision)) return [];
    const { position: corner, after } = collision.a;
    const [first, second] = [unit(after), unit(collision.b.after)];
    const angle = degreesBetween(first, second);
    const from = degrees(second);
    const sweep = Math.sign(cross(second, first)) * angle;
    const arc = arcOf(corner, 0.28, from, sweep);
    const side = along(corner, first, 0.2);
    const square = [side, along(side, second, 0.2), along(corner, second, 0.2)];
    return [
      { line: [corner, collision.b.position], colour: "after", dashed: true },
      { line: Math.abs(angle - 90) < 1e-6 ? square : arc, colour: "ink" },
      { text: `${words.fixed(angle, 1)}°`, at: add(corner, fromPolar(-0.8, from + 0.5 * sweep)) },
    ];
  },
  readsInAnyFrame: true,
  usualReadings: ["between@impact", "v2speed@impact"],
  drag({ body, part, to, atImpact }) {
    if (!atImpact) return undefined;
    if (part === "velocity") return body === 0 ? { speed: Math.max(0.1, to[0]) } : undefined;
    return body === 1 ? { angle: clamp(Math.round(degrees(to)), -89, 89) } : undefined;
  },
});

function rack(): BodyInput[] {
  const pitch = 2 * BALL.radius;
  return indices(5).flatMap((row) => {
    const x = SPOT + (row * pitch * Math.sqrt(3)) / 2;
    return indices(row + 1).map((seat) => ({ ...BALL, position: [x, (seat - row / 2) * pitch] }));
  });
}

function frictionless(parameters: Parameters<"aim" | "speed" | "restitution">): Scene {
  const { aim, speed, restitution } = parameters;
  const cueBall: BodyInput = { ...BALL, position: [-SPOT, 0], velocity: fromPolar(speed, aim) };
  return { restitution, box: TABLE, bodies: [cueBall, ...rack()] };
}

const POCKETS = [-1, 0, 1].flatMap((end) =>
  [-1, 1].map((side) => ({
    centre: [end * TABLE.max[0], side * TABLE.max[1]] as const,
    radius: end ? 0.07 : 0.055,
  })),
);

export const breakShot = defineModel({
  id: "break",
  title: "billiards.break.title",
  sliders: {
    aim: { label: "slider.aim", unit: "°", value: 0.3, min: -3, max: 3, step: 0.05 },
    speed: speedSlider("u_1", 5, 2, 10),
    restitution: restitutionSlider(1),
  },
  scene: (parameters) => ({
    ...frictionless(parameters),
    wallRestitution: 0.75,
    deceleration: 0.5,
    pockets: POCKETS,
  }),
  formerScene: frictionless,
  look: "cloth",
  isOver: isAtRest,
  speed: 0.5,
  chart: {
    title: "billiards.momentum",
    lines: [["billiards.momentum", "momentum"]],
    measure: (world) => [world.totals().momentum[0]],
  },
  usualReadings: ["p-x@now", "K@now"],
  overlays: ["trails"],
  hiddenControls: ["predict"],
  arrowScale: 0.08,
  colouring: (body) => (body === 0 ? "white" : body % 2 === 0 ? "disc-1" : "disc-2"),
  trails: () => [0],
});
