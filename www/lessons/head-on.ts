import { defineVariant, type Lesson } from "./lesson.ts";
import { massSlider, restitutionSlider, velocitySlider } from "./sliders.ts";

const RADIUS = 1;
const APPROACH_SECONDS = 1;

const line = defineVariant({
  id: "line",
  text: "headOn.text",
  question: "headOn.question",
  sliders: {
    restitution: restitutionSlider(1),
    m1: massSlider("m_1", 1),
    m2: massSlider("m_2", 2),
    u1: velocitySlider("u_1", 2, 3),
    u2: velocitySlider("u_2", -0.5, 3),
  },
  scene({ restitution, m1, m2, u1, u2 }) {
    // Discs that are not approaching would have come through each other, so they start in touch.
    const lead = u1 > u2 ? APPROACH_SECONDS : 0;
    return {
      restitution,
      bodies: [
        { position: [-RADIUS - u1 * lead, 0], velocity: [u1, 0], radius: RADIUS, mass: m1 },
        { position: [RADIUS - u2 * lead, 0], velocity: [u2, 0], radius: RADIUS, mass: m2 },
      ],
    };
  },
  view({ u1, u2 }) {
    const reach = 2 * RADIUS + Math.max(2, Math.abs(u1), Math.abs(u2));
    return { min: [-reach, -1.5], max: [reach, 1.5] };
  },
  duration: () => 2.2 * APPROACH_SECONDS,
  speed: 0.6,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact"],
  arrowScale: 0.5,
  readouts({ collision, words }) {
    if (!collision?.b) return [];
    const { a, b, energyLost } = collision;
    const approach = a.before[0] - b.before[0];
    return [
      words.translate("headOn.readout", {
        approach: words.quantity(approach),
        parting: words.quantity(b.after[0] - a.after[0], approach),
        lost: words.quantity(energyLost),
      }),
    ];
  },
  drag({ body, part, to }) {
    if (part !== "velocity") return undefined;
    return body === 0 ? { u1: to[0] } : { u2: to[0] };
  },
});

export const headOn: Lesson = { id: "head-on", title: "headOn.title", variants: [line] };
