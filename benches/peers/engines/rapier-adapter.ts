// For both Rapier builds: the default solver, which has no restitution threshold to set.
import type Rapier from "@dimforge/rapier2d-compat";
import { type Create, STEP, slabs } from "../adapter.ts";

export async function adaptRapier(rapier: typeof Rapier): Promise<Create> {
  await rapier.init();
  const { ColliderDesc, RigidBodyDesc, World } = rapier;

  return (scene, { bullets = false } = {}) => {
    const world = new World({ x: scene.gravity[0], y: scene.gravity[1] });
    world.timestep = STEP;
    if (bullets) world.lengthUnit = 10; // 0.21 caps speed at 400 length units a second
    const attach = (collider: Rapier.ColliderDesc, body?: Rapier.RigidBody): void => {
      world.createCollider(
        collider.setFriction(scene.friction ?? 0).setRestitution(scene.restitution),
        body,
      );
    };

    for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
      attach(ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(x, y));
    }
    const bodies = scene.bodies.map(({ position, velocity, radius, mass, fixed }) => {
      const body = world.createRigidBody(
        (fixed ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
          .setTranslation(...position)
          .setLinvel(...velocity)
          .setCanSleep(false)
          .setCcdEnabled(bullets && velocity.some(Boolean)),
      );
      if (!scene.friction) body.lockRotations(true, false);
      attach(ColliderDesc.ball(radius).setMass(mass), body);
      return body;
    });

    return {
      step: () => world.step(),
      state: () =>
        bodies.map((body) => {
          const [p, v] = [body.translation(), body.linvel()];
          return { x: p.x, y: p.y, vx: v.x, vy: v.y };
        }),
      free: () => world.free(),
    };
  };
}
