// matter-js works in pixels and milliseconds, treats circles as 26-gons and has no bullets.
import Matter from "matter-js";
import { type Create, STEP, slabs } from "../adapter.ts";

const { Bodies, Body, Composite, Engine, Resolver } = Matter;
const SMALLEST_RADIUS_PX = 25; // from here up a circle gets all its sides

Object.assign(Resolver, { _restingThresh: 0 }); // the restitution threshold, 2 px a step by default

export const create: Create = (scene) => {
  const smallest = scene.bodies.reduce((least, body) => Math.min(least, body.radius), Infinity);
  const px = SMALLEST_RADIUS_PX / smallest;
  const [gx, gy] = scene.gravity;
  const engine = Engine.create({
    enableSleeping: false,
    gravity: { x: gx * px, y: gy * px, scale: 1e-6 },
  });
  // Applied after creation, because making a body static overwrites its material.
  const material = {
    restitution: scene.restitution,
    friction: 0,
    frictionStatic: 0,
    frictionAir: 0,
  };
  const add = (body: Matter.Body): Matter.Body => {
    Composite.add(engine.world, Object.assign(body, material));
    return body;
  };

  for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
    add(
      Bodies.rectangle(x * px, y * px, 2 * halfWidth * px, 2 * halfHeight * px, { isStatic: true }),
    );
  }
  const bodies = scene.bodies.map(
    ({ position: [x, y], velocity: [vx, vy], radius, mass, fixed }) => {
      const body = Bodies.circle(x * px, y * px, radius * px, { isStatic: Boolean(fixed) });
      if (!fixed) {
        Body.setMass(body, mass);
        Body.setInertia(body, Infinity); // or the polygon's corners turn energy into spin
        Body.setVelocity(body, { x: vx * px * STEP, y: vy * px * STEP });
      }
      return add(body);
    },
  );

  return {
    step: () => Engine.update(engine, 1000 / 60),
    state: () =>
      bodies.map((body) => {
        const [p, v] = [body.position, Body.getVelocity(body)];
        return { x: p.x / px, y: p.y / px, vx: v.x / px / STEP, vy: v.y / px / STEP };
      }),
    free: () => Engine.clear(engine),
  };
};

// Its friction is no Coulomb coefficient.
create.isSmooth = true;
