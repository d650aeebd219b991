// planck, a port of Box2D 2, with its default 8 velocity and 3 position iterations.
import planck from "planck";
import { type Create, density, STEP, slabs } from "../adapter.ts";

const { Box, Circle, Settings, World } = planck;

Settings.velocityThreshold = 0; // the restitution threshold, 1 m/s by default
Settings.maxTranslation = 1000; // the default, 2 m a step, caps speed at 120 m/s

const vector = ([x, y]: [number, number]): planck.Vec2Value => ({ x, y });

export const create: Create = (scene, { bullets = false } = {}) => {
  const world = new World({ gravity: vector(scene.gravity), allowSleep: false });
  const material = { friction: scene.friction ?? 0, restitution: scene.restitution };

  for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
    world
      .createBody({ position: { x, y } })
      .createFixture(new Box(halfWidth, halfHeight), material);
  }
  const bodies = scene.bodies.map((disc) => {
    const body = world.createBody({
      type: disc.fixed ? "static" : "dynamic",
      position: vector(disc.position),
      linearVelocity: vector(disc.velocity),
      fixedRotation: !scene.friction,
      bullet: bullets && disc.velocity.some(Boolean),
    });
    body.createFixture(new Circle(disc.radius), { ...material, density: density(disc) });
    return body;
  });

  return {
    step: () => world.step(STEP, 8, 3),
    state: () =>
      bodies.map((body) => {
        const [p, v] = [body.getPosition(), body.getLinearVelocity()];
        return { x: p.x, y: p.y, vx: v.x, vy: v.y };
      }),
    free() {},
  };
};
