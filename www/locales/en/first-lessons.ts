export const firstLessons = {
  "twoSpheres.title": "Two spheres",
  "twoSpheres.text":
    "Smooth spheres push each other only along the line of centres, n. Along the tangent t, each keeps the velocity that it had. Momentum is always conserved; kinetic energy only when ε = 1.",
  "twoSpheres.question": "Lower ε to 0. Why do v_1 and v_2 still differ?",
  "billiards.title": "Billiards",
  "billiards.rightAngle.title": "The right angle",
  "billiards.rightAngle.text":
    "A ball strikes an equal ball at rest. At ε = 1 it hands over all of its velocity along n and keeps all of it along t. So the two part at a right angle, however the shot is cut.",
  "billiards.rightAngle.question":
    "Does the angle open or close if ball 2 is heavier? And if ε is below 1?",
  "billiards.break.title": "The break",
  "billiards.break.text":
    "The blow runs through the touching balls in one instant. Until a ball meets a cushion, the sixteen balls together carry just the momentum that the cue ball had. At ε = 1 they keep its energy for ever, as this cloth has no friction.",
  "billiards.break.question":
    "Aim at exactly 0°. Which symmetry do you expect, and does it survive 0.05°?",
  "fixedCircle.title": "Ball on a fixed circle",
  "fixedCircle.bounce.title": "Bouncing",
  "fixedCircle.bounce.text":
    "The ball bounces as if off the tangent line: at ε = 1 it leaves at the angle and the speed v at which it came. After the first, vertical, fall that makes its velocity v (sin 2θ, −cos 2θ), where θ is the angle of the line of centres above the horizontal and y points up.",
  "fixedCircle.bounce.question": "Where must you drop the ball for it to leave horizontally?",
  "fixedCircle.slide.title": "Sliding off",
  "fixedCircle.slide.text":
    "Released on the circle, the ball slides and gathers speed. The circle can push but never pull, so the ball leaves once gravity is too weak to bend its path enough. That happens at two thirds of its starting height above the centre: sin θ = ⅔ sin θ_0, the dashed line.",
  "fixedCircle.slide.question":
    "Would the ball leave at another angle on the Moon, where g = 1.62 m/s²?",
  "billiards.angle": "Angle between v_1 and v_2: {angle}°",
  "fixedCircle.formula": "v (sin 2θ, −cos 2θ) = {result}",
  "fixedCircle.formulaFails": "The 2θ formula holds only for a vertical arrival at ε = 1.",
};
