import { defineModel } from "./model.ts";
import { isLeaving, region, shelf } from "./scenes.ts";
import { fractionSlider } from "./sliders.ts";

const SPEED = 3.5;
const TABLE = { height: 0.8, left: 0.35, right: 2.5 };
const VIEW = region(-0.9, -0.15, 2.7, 1.4);

export const superball = defineModel({
  id: "table",
  sliders: {
    friction: fractionSlider("slider.friction", "μ", 1),
    grip: fractionSlider("superball.grip", "β", 1),
  },
  scene: ({ friction, grip }) => ({
    friction,
    tangentialRestitution: grip,
    walls: [shelf(0, -50, 50), shelf(TABLE.height, TABLE.left, TABLE.right)],
    bodies: [{ position: [-0.2, 0.9], velocity: [SPEED, -SPEED], radius: 0.09, mass: 0.05 }],
  }),
  view: () => VIEW,
  isOver: (frame) => isLeaving(frame, region(-0.9, -1, 2.7, 1.4)),
  bestTime: 0.76,
  bestView: region(-0.5, -0.1, 1.7, 1.05),
  speed: 0.2,
  overlays: ["velocity", "trails"],
  arrowScale: 0.08,
  marks: () => [
    { block: region(TABLE.left, TABLE.height, TABLE.right, TABLE.height + 0.08), colour: "border" },
  ],
  usualReadings: ["u1x@1", "v1x@1", "v1x@2", "v1x@3"],
});
