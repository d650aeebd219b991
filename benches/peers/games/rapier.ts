// Either build of Rapier, with its default solver.
import type Rapier from "@dimforge/rapier2d-compat";
import type { BodyInput, Tether, VectorInput } from "../../../dist/carom.js";
import { STEP, slabs } from "../adapter.ts";
import type { MakePlayer, Seen } from "./games.ts";
import { STAVE_RADIUS, staves } from "./staves.ts";

/** Its default, which can be set but not read. */
const CONTACT_HERTZ = 30;
const CENTRE = { x: 0, y: 0 };

type Disc = { body: Rapier.RigidBody; length: number } & Pick<Seen, "radius" | "mass" | "fixed">;

const toXy = ([x, y]: VectorInput) => ({ x, y });

/** It has no friction against a table, so a game has to slow each disc itself. */
function slow({ body, radius }: Disc, speedLost: number): void {
  if (body.isSleeping()) return;
  const [{ x, y }, spin] = [body.linvel(), body.angvel()];
  const kept = Math.max(1 - speedLost / Math.hypot(x, y), 0);
  body.setLinvel({ x: kept * x, y: kept * y }, false);
  body.setAngvel(Math.sign(spin) * Math.max(Math.abs(spin) - speedLost / radius, 0), false);
}

export async function rapierPlayer(rapier: typeof Rapier): Promise<MakePlayer> {
  await rapier.init();
  const { ColliderDesc, JointData, RigidBodyDesc, World } = rapier;

  return (scene, { steps, sleeps }) => {
    const world = new World(toXy(scene.gravity ?? [0, 0]));
    world.timestep = STEP / steps;
    if (steps > 1) {
      world.integrationParameters.contact_natural_frequency = CONTACT_HERTZ * steps;
      world.integrationParameters.normalizedAllowedLinearError /= steps;
    }

    function create(position: VectorInput, moves = false, velocity?: VectorInput | null, spin = 0) {
      const obstacle = velocity || spin ? "kinematicVelocityBased" : "fixed";
      const description = RigidBodyDesc[moves ? "dynamic" : obstacle]();
      description.setTranslation(...position).setLinvel(...(velocity ?? [0, 0]));
      return world.createRigidBody(description.setAngvel(spin).setCanSleep(sleeps));
    }
    function attach(shape: Rapier.ColliderDesc, body: Rapier.RigidBody): void {
      shape.setFriction(scene.friction ?? 0).setRestitution(scene.restitution ?? 1);
      world.createCollider(shape, body);
    }
    /** Its own capsules stand upright. */
    const capsule = (length: number, radius: number, angle = 0) =>
      ColliderDesc.capsule(length / 2, radius).setRotation(angle - Math.PI / 2);

    for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
      attach(ColliderDesc.cuboid(halfWidth, halfHeight), create([x, y]));
    }
    const walls = (scene.walls ?? []).map((wall) => {
      if (!("centre" in wall)) {
        const body = create([0, 0], false, wall.velocity);
        attach(ColliderDesc.segment(toXy(wall.from), toXy(wall.to)), body);
        return body;
      }
      const body = create(wall.centre, false, null, wall.spin);
      for (const [[x0, y0], [x1, y1]] of staves(wall.radius)) {
        const [length, angle] = [Math.hypot(x1 - x0, y1 - y0), Math.atan2(y1 - y0, x1 - x0)];
        const stave = capsule(length, STAVE_RADIUS, angle);
        attach(stave.setTranslation((x0 + x1) / 2, (y0 + y1) / 2), body);
      }
      return body;
    });

    const discs: (Disc | undefined)[] = [];
    const bodyOf = (id: number) => discs[id]?.body as Rapier.RigidBody;
    function add({ position, radius, mass = 1, fixed = false, ...rest }: BodyInput): void {
      const [body, length] = [create(position, !fixed, rest.velocity), rest.length ?? 0];
      if (rest.angle) body.setRotation(rest.angle, false);
      if (!scene.friction && length === 0) body.lockRotations(true, false);
      attach(
        (length > 0 ? capsule(length, radius) : ColliderDesc.ball(radius)).setMass(mass),
        body,
      );
      discs.push({ body, radius, length, mass, fixed });
    }
    scene.bodies.forEach(add);
    function link({ between, body, anchor }: Tether, joint: Rapier.JointData): void {
      const [a, b] = between ?? [undefined, body ?? 0];
      const first = a === undefined ? create(anchor ?? [0, 0]) : bodyOf(a);
      world.createImpulseJoint(joint, first, bodyOf(b), true);
    }
    for (const string of scene.strings ?? []) {
      link(string, JointData.rope(string.length, CENTRE, CENTRE));
    }
    for (const { stiffness, damping = 0, ...spring } of scene.springs ?? []) {
      link(spring, JointData.spring(spring.length, stiffness, damping, CENTRE, CENTRE));
    }

    const speedLost = (scene.deceleration ?? 0) * STEP;
    return {
      step() {
        if (speedLost > 0) for (const disc of discs) if (disc) slow(disc, speedLost);
        for (let step = 0; step < steps; step++) world.step();
      },
      read: () =>
        discs.flatMap((disc, id): Seen[] => {
          if (!disc) return [];
          const { body, radius, length, mass, fixed } = disc;
          const [p, v, angle] = [body.translation(), body.linvel(), length && body.rotation()];
          return [
            { id, radius, length, mass, fixed, angle, position: [p.x, p.y], velocity: [v.x, v.y] },
          ];
        }),
      add,
      remove(id) {
        world.removeRigidBody(bodyOf(id));
        discs[id] = undefined;
      },
      steer: (id, velocity) => bodyOf(id).setLinvel(toXy(velocity), true),
      steerWall: (id, velocity) => walls[id]?.setLinvel(toXy(velocity), true),
      free: () => world.free(),
    };
  };
}
