import { defineModel, type MarkContext, reading } from "./model.ts";
import { ballOnTrack, trackFrom, upright } from "./scenes.ts";
import { massSlider, radiusForMass, restitutionSlider, slider, speedSlider } from "./sliders.ts";

const TIMES = { min: 0.01, max: 0.1 };

/** The engine's impacts take no time, so this changes only the chart. */
export const CONTACT_TIME = slider(
  "inside.contactTime",
  "Δt",
  "s",
  0.02,
  [TIMES.min, TIMES.max, 0.005],
  TIMES,
);

const meanForce = ({ collision, parameters }: MarkContext<"contactTime">) =>
  collision && collision.impulse / parameters.contactTime;

export const impulse = defineModel({
  id: "wall",
  sliders: {
    contactTime: CONTACT_TIME,
    restitution: restitutionSlider(0),
    mass: massSlider("m", 2),
    speed: { ...speedSlider("u", 3, 0.5, 4), secondary: true },
  },
  scene: ({ mass, speed, restitution }) => ({
    restitution,
    walls: [upright(0, -1.2, 1.2)],
    bodies: [ballOnTrack(-radiusForMass(mass) - speed, mass, speed)],
  }),
  isOnLine: true,
  view: ({ speed }) => trackFrom(-Math.max(3, speed) - 2, 1.5),
  duration: () => 2,
  bestTime: 0.5,
  speed: 0.7,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact"],
  // Their impacts take no time, or another time than the slider's.
  hiddenControls: ["inside", "charts"],
  instruments: ["force"],
  readings: { force: reading("inside.mean", "N", meanForce) },
  usualReadings: ["impulse@impact", "force@now"],
  impactTable: false,
  arrowScale: 0.4,
});
