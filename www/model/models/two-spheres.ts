import { boundsOf, extent, padded } from "../../base/maths/rectangle.ts";
import { add, degrees, fromPolar, scale, subtract } from "../../base/maths/vector.ts";
import { collide } from "../../engine/collide.ts";
import type { Body } from "../../engine/types.ts";
import { defineModel, type Parameters, type Slider } from "./model.ts";
import { region } from "./scenes.ts";
import { massSlider, radiusSlider, restitutionSlider, slider, velocitySlider } from "./sliders.ts";

const APPROACH_SECONDS = 1;
/** Short, to keep them in the view of their impact. */
const PARTING_SECONDS = 0.5;

function centreCoordinate(value: number): Slider {
  return { label: "slider.position", value, min: -5, max: 5, step: 0.1, hidden: true };
}

const sliders = {
  restitution: restitutionSlider(1),
  m1: massSlider("m_1", 1.3),
  m2: massSlider("m_2", 1),
  R1: { ...radiusSlider("R_1", 1, 2.5), secondary: true },
  R2: { ...radiusSlider("R_2", 2, 2.5), secondary: true },
  u1x: { ...velocitySlider("u_1x", 1, 4), secondary: true },
  u1y: { ...velocitySlider("u_1y", 1, 4), secondary: true },
  u2x: { ...velocitySlider("u_2x", -1.4, 4), secondary: true },
  u2y: { ...velocitySlider("u_2y", 1, 4), secondary: true },
  angle: { ...slider("slider.contactAngle", "φ", "°", 35, [-180, 180, 1]), secondary: true },
  x1: centreCoordinate(0.7),
  y1: centreCoordinate(1),
} satisfies Record<string, Slider>;

type Sphere = Pick<Body, "position" | "velocity" | "radius" | "mass">;

function atContact(p: Parameters<keyof typeof sliders>): [Sphere, Sphere] {
  const secondCentre = add([p.x1, p.y1], fromPolar(p.R1 + p.R2, p.angle));
  return [
    { position: [p.x1, p.y1], velocity: [p.u1x, p.u1y], radius: p.R1, mass: p.m1 },
    { position: secondCentre, velocity: [p.u2x, p.u2y], radius: p.R2, mass: p.m2 },
  ];
}

/** Discs that are not approaching would have come through each other, so they start in touch. */
const leadOf = (pair: [Sphere, Sphere]): number =>
  collide(...pair).approaching ? APPROACH_SECONDS : 0;

export const twoSpheres = defineModel({
  id: "oblique",
  sliders,
  scene(p) {
    const pair = atContact(p);
    const lead = leadOf(pair);
    const bodies = pair.map((sphere) => ({
      ...sphere,
      position: subtract(sphere.position, scale(sphere.velocity, lead)),
    }));
    return { restitution: p.restitution, bodies };
  },
  view(p) {
    const pair = atContact(p);
    // The arrows reach furthest at ε = 1. Axes that followed ε would give a hidden outcome away.
    const { v1, v2 } = collide(...pair);
    const points = pair.flatMap(({ position, velocity, radius }, index) => [
      ...extent({ position, radius }),
      add(position, velocity),
      add(position, index === 0 ? v1 : v2),
    ]);
    // Whole metres, so that the axes hold still while a slider moves a little.
    const { min, max } = padded(boundsOf(points), 0.08);
    if (max[0] - min[0] < 2) return { min, max };
    return region(Math.floor(min[0]), Math.floor(min[1]), Math.ceil(max[0]), Math.ceil(max[1]));
  },
  duration: (p) => leadOf(atContact(p)) + PARTING_SECONDS,
  look: "plot",
  bestView: { min: [-0.6, 0.3], max: [6, 5.2] },
  speed: 0.6,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact"],
  arrowScale: 1,
  drag({ body, part, to, atImpact }, { x1, y1 }) {
    if (!atImpact) return undefined;
    if (part === "velocity") {
      return body === 0 ? { u1x: to[0], u1y: to[1] } : { u2x: to[0], u2y: to[1] };
    }
    if (body === 0) return { x1: to[0], y1: to[1] };
    return { angle: Math.round(degrees(subtract(to, [x1, y1]))) };
  },
});
