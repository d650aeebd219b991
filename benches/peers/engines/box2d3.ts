// Box2D v3 on one thread, with the recommended 4 sub-steps. Node gets its SIMD build.
import loadBox2D from "box2d3-wasm";
import { type Create, density, STEP, slabs } from "../adapter.ts";

export const SUB_STEPS = 4;
export const b2 = await loadBox2D();

/** Copies a vector out of wasm memory and releases it. */
export function take(vector: { x: number; y: number; delete(): void }): [number, number] {
  const pair: [number, number] = [vector.x, vector.y];
  vector.delete();
  return pair;
}

export const create: Create = (scene, { bullets = false } = {}) => {
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(...scene.gravity);
  worldDef.enableSleep = false;
  worldDef.restitutionThreshold = 0; // 1 m/s by default
  worldDef.maximumLinearSpeed = 1e5; // 400 m/s by default
  const world = b2.b2CreateWorld(worldDef);

  const bodyDef = b2.b2DefaultBodyDef();
  const shapeDef = b2.b2DefaultShapeDef();
  const circle = new b2.b2Circle();
  shapeDef.material.friction = scene.friction ?? 0;
  shapeDef.material.restitution = scene.restitution;

  for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
    bodyDef.position.Set(x, y);
    const polygon = b2.b2MakeBox(halfWidth, halfHeight);
    b2.b2CreatePolygonShape(b2.b2CreateBody(world, bodyDef), shapeDef, polygon);
    polygon.delete();
  }
  const bodies = scene.bodies.map((disc) => {
    bodyDef.type = disc.fixed ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody;
    bodyDef.position.Set(...disc.position);
    bodyDef.linearVelocity.Set(...disc.velocity);
    bodyDef.isBullet = bullets && disc.velocity.some(Boolean);
    shapeDef.density = density(disc);
    circle.radius = disc.radius;
    const body = b2.b2CreateBody(world, bodyDef);
    b2.b2CreateCircleShape(body, shapeDef, circle);
    return body;
  });
  for (const handle of [worldDef, bodyDef, shapeDef, circle]) handle.delete();

  return {
    step: () => b2.b2World_Step(world, STEP, SUB_STEPS),
    state: () =>
      bodies.map((body) => {
        const [x, y] = take(b2.b2Body_GetPosition(body));
        const [vx, vy] = take(b2.b2Body_GetLinearVelocity(body));
        return { x, y, vx, vy };
      }),
    free: () => b2.b2DestroyWorld(world),
  };
};
