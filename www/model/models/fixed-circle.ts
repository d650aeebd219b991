import { positionIn, velocityIn } from "../../base/maths/frame.ts";
import { degrees, fromPolar, length, scale, ZERO } from "../../base/maths/vector.ts";
import { arcOf } from "../../base/maths/walls.ts";
import type { BodyInput, Rectangle, Vector } from "../../engine/types.ts";
import { defineModel, type Mark, type MarkContext, type Parameters, reading } from "./model.ts";
import { isLeaving, region } from "./scenes.ts";
import { gravitySlider, heightSlider, radiusSlider, restitutionSlider, slider } from "./sliders.ts";

function circle(radius: number): BodyInput {
  return { position: [0, 0], radius, fixed: true };
}

function viewAround({ height, r, R }: Parameters<"height" | "r" | "R">): Rectangle {
  const [reach, top] = [R + r, R + 2 * r + height];
  return { min: [-1.5 * reach, -1.05 * reach], max: [1.5 * reach, top + 0.45 * reach] };
}

export const circleBounce = defineModel({
  id: "bounce",
  title: "fixedCircle.bounce.title",
  sliders: {
    x: slider("slider.drop", "x", "m", 0.22, [-1.5, 1.5, 0.005]),
    height: heightSlider(0.6, 0.05, 3, { min: 0 }),
    restitution: restitutionSlider(1),
    r: { ...radiusSlider("r", 0.1, 0.5), secondary: true },
    R: { ...radiusSlider("R", 1.5, 2.5), secondary: true },
    g: { ...gravitySlider(), secondary: true },
  },
  // The height counts from where the ball would rest on top, so no setting starts it inside.
  scene: ({ x, height, r, R, g, restitution }) => ({
    gravity: [0, -g],
    restitution,
    bodies: [{ position: [x, R + r + height], radius: r }, circle(R)],
  }),
  view: (parameters) => viewAround(parameters),
  speed: 0.5,
  bestTime: 1.3,
  bestView: { min: [-1.2, 0.7], max: [2.2, 2.5] },
  opensAtImpact: true,
  overlays: ["grid", "impact", "trails"],
  arrowScale: 0.3,
  isOver: (frame, parameters) => isLeaving(frame, viewAround(parameters)),
  // The textbook's formula, for the engine's v in the table above it to be compared with.
  readouts({ collision, words }) {
    if (!collision) return [];
    const theta = degrees(scale(collision.normal, -1));
    const speed = length(collision.a.before);
    const given = `θ = ${words.fixed(theta, 2)}°, u = ${words.quantity(speed)} m/s`;
    if (collision.a.before[0] !== 0 || collision.restitution !== 1) {
      return [given, words.translate("fixedCircle.formulaFails")];
    }
    const result = words.directed(fromPolar(speed, 2 * theta - 90), "m/s");
    return [given, words.translate("fixedCircle.formula", { result })];
  },
  drag({ body, part, to, atImpact }, { r, R }) {
    if (body !== 0 || part !== "position") return undefined;
    if (atImpact) return { x: to[0] };
    return { x: to[0], height: Math.max(0, Number((to[1] - R - r).toPrecision(4))) };
  },
});

const RADIAN = Math.PI / 180;

function leavingInTheory(start: number): number {
  return Math.asin((2 / 3) * Math.sin(start * RADIAN)) / RADIAN;
}

/** Once the ball is in flight: the point at which its parabola, traced back, grazes the circle. */
function leavingPoint({ frame, parameters }: MarkContext<"r" | "R" | "g">): Vector | undefined {
  const { r, R, g } = parameters;
  const [[x, y], [vx, vy]] = [positionIn(frame, 0), velocityIn(frame, 0)];
  if (Math.hypot(x, y) < 1.001 * (R + r)) return undefined;
  // There the square of the distance from the centre has an inflection, so v² = g y.
  const height = (vx ** 2 + vy ** 2 + 2 * g * y) / (3 * g);
  const seconds = (-Math.sqrt(Math.max(0, g * height - vx ** 2)) - vy) / g;
  return [x - vx * seconds, height];
}

const angleInTheory = ({ parameters }: MarkContext<"start">) => leavingInTheory(parameters.start);

function leavingAngle(context: MarkContext<"r" | "R" | "g">): number | undefined {
  const point = leavingPoint(context);
  return point && degrees(point);
}

export const circleSlide = defineModel({
  id: "slide",
  title: "fixedCircle.slide.title",
  sliders: {
    start: slider("slider.startAngle", "θ_0", "°", 88, [20, 90, 0.5], { min: 0, max: 90 }),
    r: { ...radiusSlider("r", 0.1, 0.5), secondary: true },
    R: radiusSlider("R", 1.5, 2.5),
    g: gravitySlider(),
  },
  scene: ({ start, r, R, g }) => ({
    gravity: [0, -g],
    restitution: 0,
    bodies: [{ position: fromPolar(R + r, start), radius: r }, circle(R)],
  }),
  view: ({ r, R }) => region(-1.2 * (R + r), -1.15 * (R + r), 2 * (R + r), 1.25 * (R + r)),
  speed: 0.5,
  overlays: ["grid", "velocity", "trails"],
  hiddenControls: ["predict", "solution", "collisions"],
  isOver: (frame, { r, R }) => positionIn(frame, 0)[1] < -0.7 * (R + r),
  arrowScale: 0.25,
  readings: {
    theory: reading("fixedCircle.theory", "°", angleInTheory, "θ"),
    leaving: reading("fixedCircle.measured", "°", leavingAngle, "θ"),
  },
  readouts: ({ parameters, words }) =>
    parameters.start === 90 ? [words.translate("fixedCircle.balanced")] : [],
  marks(context) {
    const { parameters, words } = context;
    const { start, r, R } = parameters;
    const [leaving, point] = [leavingInTheory(start), leavingPoint(context)];
    const measured: Mark[] = point
      ? [
          { line: [point, scale(point, 1.25)], colour: "after" },
          { text: `${words.fixed(degrees(point), 1)}°`, at: scale(point, 1.35), colour: "after" },
        ]
      : [];
    const text = `θ = ${words.fixed(leaving, 1)}°`;
    return [
      ...measured,
      { line: [[R, 0], [0, 0], fromPolar(R + r, leaving)], colour: "normal", dashed: true },
      { line: arcOf(ZERO, 0.3 * R, 0, leaving), colour: "normal" },
      { text, at: fromPolar(0.6 * R, leaving / 2), colour: "normal" },
    ];
  },
});
