export const shipped = {
  "shipped.line": "Momentum in a line",
  "shipped.line.0":
    "A trolley of mass {m1} runs at {u1} into a trolley of mass {m2} that is at rest. They couple and go on together.\nHow fast do they move afterwards?\nHow much kinetic energy is lost?\nWhat is conserved in this collision?;Kinetic energy but not momentum;Momentum but not kinetic energy;Both",
  "shipped.line.1":
    "Ball 1, of mass {m1}, has velocity {u1}. It meets ball 2, of mass {m2} and velocity {u2}, head on. The coefficient of restitution is {e}. To the right is positive.\nFind the velocity of ball 1 afterwards.\nFind the size of the impulse between the balls.",
  "shipped.line.2":
    "Two trolleys, of masses {m1} and {m2}, are at rest with a compressed spring between them. It is released, and the first leaves with velocity {v1x@1}.\nFind the velocity of the second.\nHow much energy did the spring hold?",
  "shipped.line.3":
    "A ball of mass {m1} hits a wall with velocity {u1} and comes back with velocity {v1x@1}.\nFind the coefficient of restitution.\nFind the change of the ball’s momentum, with its sign.",
  "shipped.plane": "Collisions in a plane",
  "shipped.plane.0":
    "A smooth puck of mass {m1} and radius {R1} slides along the x axis at {u1}. It strikes a puck of mass {m2} and radius {R2}, which is at rest with its centre {y2} above that axis. The collision is elastic.\nHow fast does the second puck leave?\nAt what angle to the x axis does it leave?\nIf the masses were equal, what would the angle between the two paths be afterwards?;45°;It would depend on the speed;90°",
  "shipped.plane.1":
    "A ball of mass {m1} slides over a table at {u1}, at {angle1} to the x axis. It hits a smooth cushion that lies along that axis. The coefficient of restitution is {eWalls}.\nFind its speed afterwards.\nFind the angle between its new path and the cushion.\nFind the size of the impulse from the cushion.",
  "shipped.plane.2":
    "A smooth disc of mass {m1} and radius {R1} moves along the x axis at {u1}. It strikes a disc of mass {m2} and radius {R2}, which is at rest with its centre {y2} above that axis. The coefficient of restitution is {e}.\nFind the speed of the first disc afterwards.\nHow much kinetic energy is lost?",
  "shipped.mystery": "The mystery mass",
  "shipped.mystery.0":
    "Disc 1 has mass {m1}. Nobody has weighed disc 2, and its size tells you nothing. The experiment gives both velocities before and after the collision.\nFind the mass of disc 2.",
  "shipped.mystery.1":
    "Disc 1 has mass {m1}. This time both discs move, and the collision is not elastic.\nFind the mass of disc 2.\nFind the coefficient of restitution.\nWhy can you find the mass without knowing how elastic the collision is?;Momentum is conserved in every collision;Kinetic energy is conserved in every collision;Both discs change their speed by the same amount",
  "shipped.mystery.2":
    "Disc 1, of mass {m1}, strikes the unknown disc off centre. Momentum is conserved along x and along y, so either will do.\nFind the mass of disc 2.",
};
