// Box2D as a game would use it: four sub-steps, sleep, and its own restitution threshold.
import type { BodyInput, Scene, VectorInput } from "../../../dist/carom.js";
import { density, STEP, slabs } from "../adapter.ts";
import { b2, SUB_STEPS, take } from "../engines/box2d3.ts";
import type { Player } from "./games.ts";

/** It has no hollow shapes, so a drum is made of so many staves of this radius. */
const STAVES = 64;
const STAVE_RADIUS = 0.3;

type BodyId = ReturnType<typeof b2.b2CreateBody>;

export function box2dPlayer(scene: Scene): Player {
  const [worldDef, bodyDef, shapeDef] = [
    b2.b2DefaultWorldDef(),
    b2.b2DefaultBodyDef(),
    b2.b2DefaultShapeDef(),
  ];
  worldDef.gravity.Set(...(scene.gravity ?? [0, 0]));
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
    const [body, radius] = [
      create(wall.centre, false, null, wall.spin),
      wall.radius + STAVE_RADIUS,
    ];
    for (let k = 0; k < STAVES; k++) {
      for (const [end, centre] of [stave.center1, stave.center2].entries()) {
        const angle = (2 * Math.PI * (k + end)) / STAVES;
        centre.Set(radius * Math.cos(angle), radius * Math.sin(angle));
      }
      stave.radius = STAVE_RADIUS;
      b2.b2CreateCapsuleShape(body, shapeDef, stave);
    }
    return body;
  });

  const [table, discs] = [create([0, 0]), [] as ({ body: BodyId; radius: number } | undefined)[]];
  const bodyOf = (id: number) => discs[id]?.body as BodyId;
  function add({ position, radius, mass = 1, fixed, velocity }: BodyInput): void {
    const body = create(position, !fixed, velocity);
    shapeDef.density = density({ mass, radius });
    circle.radius = radius;
    b2.b2CreateCircleShape(body, shapeDef, circle);
    discs.push({ body, radius });
    if (!scene.deceleration) return;
    const [joint, force] = [b2.b2DefaultMotorJointDef(), mass * scene.deceleration];
    Object.assign(joint.base, { bodyIdA: table, bodyIdB: body, collideConnected: true });
    Object.assign(joint, { maxVelocityForce: force, maxVelocityTorque: 0.5 * radius * force });
    b2.b2CreateMotorJoint(world, joint);
  }
  scene.bodies.forEach(add);
  for (const { between, body, anchor, length } of scene.strings ?? []) {
    const [bodyIdA, bodyIdB] = between?.map(bodyOf) ?? [
      create(anchor ?? [0, 0]),
      bodyOf(body ?? 0),
    ];
    const joint = b2.b2DefaultDistanceJointDef();
    Object.assign(joint.base, { bodyIdA, bodyIdB, collideConnected: true });
    Object.assign(joint, {
      length,
      enableSpring: true,
      hertz: 0,
      enableLimit: true,
      minLength: 0,
      maxLength: length,
    });
    b2.b2CreateDistanceJoint(world, joint);
  }

  function steer(body: BodyId, velocity: VectorInput): void {
    vector.Set(...velocity);
    b2.b2Body_SetLinearVelocity(body, vector);
  }
  return {
    step: () => b2.b2World_Step(world, STEP, SUB_STEPS),
    read: () =>
      discs.flatMap((disc, id) => {
        if (!disc) return [];
        const position = take(b2.b2Body_GetPosition(disc.body));
        return {
          id,
          radius: disc.radius,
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
