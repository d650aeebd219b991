import type { BodyInput, Rectangle, Scene } from "../../engine/types.ts";
import { defineModel, type Parameters } from "./model.ts";
import { trackFrom } from "./scenes.ts";
import { massSlider, radiusForMass, restitutionSlider, velocitySlider } from "./sliders.ts";

const APPROACH_SECONDS = 1;

/** Two discs that meet at x = 0. */
export function meeting(
  { restitution, m1, m2, u1, u2 }: Parameters<"restitution" | "m1" | "m2" | "u1" | "u2">,
  radiusOf: (mass: number) => number,
): Scene {
  // Discs that are not approaching would have come through each other, so they start in touch.
  const lead = u1 > u2 ? APPROACH_SECONDS : 0;
  const disc = (side: 1 | -1, mass: number, u: number): BodyInput => ({
    position: [side * radiusOf(mass) - u * lead, 0],
    velocity: [u, 0],
    radius: radiusOf(mass),
    mass,
  });
  return { restitution, bodies: [disc(-1, m1, u1), disc(1, m2, u2)] };
}

function viewOfMeeting({ u1, u2 }: Parameters<"u1" | "u2">): Rectangle {
  const reach = 1.4 + Math.max(2, Math.abs(u1), Math.abs(u2));
  return trackFrom(-reach, reach);
}

export const headOn = defineModel({
  id: "line",
  sliders: {
    restitution: restitutionSlider(1),
    m1: massSlider("m_1", 1),
    m2: massSlider("m_2", 2),
    u1: { ...velocitySlider("u_1", 2, 3), secondary: true },
    u2: { ...velocitySlider("u_2", -0.5, 3), secondary: true },
  },
  scene: (parameters) => meeting(parameters, radiusForMass),
  formerScene: (parameters) => meeting(parameters, () => 1),
  isOnLine: true,
  bestTime: 0.45,
  view: (parameters) => viewOfMeeting(parameters),
  duration({ m1, m2, u1, u2 }) {
    // Play stops before the faster ball is out of sight, at the most that any ε gives it.
    const centre = (m1 * u1 + m2 * u2) / (m1 + m2);
    const fastest = Math.max(...[u1, u2, 2 * centre - u1, 2 * centre - u2].map(Math.abs));
    const room = viewOfMeeting({ u1, u2 }).max[0] - 1;
    return (u1 > u2 ? APPROACH_SECONDS : 0) + Math.min(1.2, room / fastest);
  },
  speed: 0.6,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact"],
  arrowScale: 0.5,
  readsInAnyFrame: true,
  usualReadings: ["closing@impact", "parting@impact", "lost@impact"],
  drag({ body, part, to }) {
    if (part !== "velocity") return undefined;
    return body === 0 ? { u1: to[0] } : { u2: to[0] };
  },
});
