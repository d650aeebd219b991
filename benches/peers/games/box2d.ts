// Box2D v3, with four sub-steps in each step.
import type { BodyInput, Scene, Tether, VectorInput } from "../../../dist/carom.js";
import { density, STEP, slabs } from "../adapter.ts";
import { b2, SUB_STEPS, take } from "../engines/box2d3.ts";
import type { Player, Seen, Tuning } from "./games.ts";
import { STAVE_RADIUS, staves } from "./staves.ts";

type BodyId = ReturnType<typeof b2.b2CreateBody>;
type Disc = { body: BodyId } & Pick<Seen, "radius" | "length" | "mass" | "fixed">;

function angleOf(body: BodyId): number {
  const rotation = b2.b2Body_GetRotation(body);
  const angle = rotation.GetAngle();
  rotation.delete();
  return angle;
}

export function box2dPlayer(scene: Scene, { steps, sleeps, isStrict }: Tuning): Player {
  const [worldDef, bodyDef, shapeDef] = [
    b2.b2DefaultWorldDef(),
    b2.b2DefaultBodyDef(),
    b2.b2DefaultShapeDef(),
  ];
  worldDef.gravity.Set(...(scene.gravity ?? [0, 0]));
  worldDef.enableSleep = sleeps;
  worldDef.contactHertz *= steps;
  if (isStrict) Object.assign(worldDef, { restitutionThreshold: 0, maximumLinearSpeed: 1e5 });
  shapeDef.material.friction = scene.friction ?? 0;
  shapeDef.material.restitution = scene.restitution ?? 1;
  const world = b2.b2CreateWorld(worldDef);
  const [circle, segment, stave, vector] = [
    new b2.b2Circle(),
    new b2.b2Segment(),
    new b2.b2Capsule(),
    new b2.b2Vec2(0, 0),
  ];

  function create(
    position: VectorInput,
    moves = false,
    velocity?: VectorInput | null,
    spin = 0,
  ): BodyId {
    const { b2_dynamicBody, b2_kinematicBody, b2_staticBody } = b2.b2BodyType;
    const obstacle = velocity || spin ? b2_kinematicBody : b2_staticBody;
    Object.assign(bodyDef, {
      type: moves ? b2_dynamicBody : obstacle,
      angularVelocity: spin,
      allowFastRotation: true,
    });
    bodyDef.position.Set(...position);
    bodyDef.linearVelocity.Set(...(velocity ?? [0, 0]));
    return b2.b2CreateBody(world, bodyDef);
  }

  for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
    b2.b2CreatePolygonShape(create([x, y]), shapeDef, b2.b2MakeBox(halfWidth, halfHeight));
  }
  const walls = (scene.walls ?? []).map((wall) => {
    if (!("centre" in wall)) {
      const body = create([0, 0], false, wall.velocity);
      segment.point1.Set(...wall.from);
      segment.point2.Set(...wall.to);
      b2.b2CreateSegmentShape(body, shapeDef, segment);
      return body;
    }
    const body = create(wall.centre, false, null, wall.spin);
    for (const [from, to] of staves(wall.radius)) {
      stave.center1.Set(...from);
      stave.center2.Set(...to);
      stave.radius = STAVE_RADIUS;
      b2.b2CreateCapsuleShape(body, shapeDef, stave);
    }
    return body;
  });

  const [table, discs] = [create([0, 0]), [] as (Disc | undefined)[]];
  const bodyOf = (id: number) => discs[id]?.body as BodyId;
  function add({
    position,
    radius,
    mass = 1,
    fixed = false,
    velocity,
    angle = 0,
    ...rest
  }: BodyInput): void {
    const length = rest.length ?? 0;
    bodyDef.rotation.SetAngle(angle);
    const body = create(position, !fixed, velocity);
    bodyDef.rotation.SetAngle(0);
    shapeDef.density = density({ mass, radius }) / (1 + (2 * length) / (Math.PI * radius));
    circle.radius = stave.radius = radius;
    stave.center1.Set(-length / 2, 0);
    stave.center2.Set(length / 2, 0);
    if (length > 0) b2.b2CreateCapsuleShape(body, shapeDef, stave);
    else b2.b2CreateCircleShape(body, shapeDef, circle);
    discs.push({ body, radius, length, mass, fixed });
    if (!scene.deceleration) return;
    const [joint, force] = [b2.b2DefaultMotorJointDef(), mass * scene.deceleration];
    Object.assign(joint.base, { bodyIdA: table, bodyIdB: body, collideConnected: true });
    Object.assign(joint, { maxVelocityForce: force, maxVelocityTorque: 0.5 * radius * force });
    b2.b2CreateMotorJoint(world, joint);
  }
  scene.bodies.forEach(add);
  function link({ between, body, anchor, length }: Tether, law: object): void {
    const [bodyIdA, bodyIdB] = between?.map(bodyOf) ?? [
      create(anchor ?? [0, 0]),
      bodyOf(body ?? 0),
    ];
    const joint = b2.b2DefaultDistanceJointDef();
    Object.assign(joint.base, { bodyIdA, bodyIdB, collideConnected: true });
    b2.b2CreateDistanceJoint(world, Object.assign(joint, { length, enableSpring: true }, law));
  }
  for (const string of scene.strings ?? []) {
    link(string, { hertz: 0, enableLimit: true, minLength: 0, maxLength: string.length });
  }
  for (const { stiffness, damping = 0, ...spring } of scene.springs ?? []) {
    // It takes a spring by how it would swing its two ends, which are of 1 kg here.
    const mass = spring.between ? 0.5 : 1;
    const rate = Math.sqrt(stiffness / mass);
    link(spring, { hertz: rate / (2 * Math.PI), dampingRatio: damping / (2 * mass * rate) });
  }

  function steer(body: BodyId, velocity: VectorInput): void {
    vector.Set(...velocity);
    b2.b2Body_SetLinearVelocity(body, vector);
  }
  return {
    step() {
      for (let step = 0; step < steps; step++) b2.b2World_Step(world, STEP / steps, SUB_STEPS);
    },
    read: () =>
      discs.flatMap((disc, id) => {
        if (!disc) return [];
        const position = take(b2.b2Body_GetPosition(disc.body));
        return {
          id,
          radius: disc.radius,
          mass: disc.mass,
          fixed: disc.fixed,
          length: disc.length ?? 0,
          angle: disc.length ? angleOf(disc.body) : 0,
          position,
          velocity: take(b2.b2Body_GetLinearVelocity(disc.body)),
        };
      }),
    add,
    remove(id) {
      b2.b2DestroyBody(bodyOf(id));
      discs[id] = undefined;
    },
    steer: (id, velocity) => steer(bodyOf(id), velocity),
    steerWall: (id, velocity) => steer(walls[id] as BodyId, velocity),
    free: () => b2.b2DestroyWorld(world),
  };
}
