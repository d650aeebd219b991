// The things in the figure that a pointer or the keyboard can move.
import type { Vector, VectorInput } from "../../api/types.ts";
import { MOST_NAMED } from "../../drawing/bodies.ts";
import type { Camera } from "../../drawing/camera.ts";
import { laneOf, movingIn } from "../../drawing/encounter.ts";
import type { FigureState } from "../../drawing/figure-state.ts";
import { countIn, positionIn, radiusIn } from "../../drawing/frame.ts";
import {
  add,
  distance,
  length,
  nearestOnSegment,
  scale,
  subtract,
  ZERO,
} from "../../drawing/vector.ts";
import type { Lab } from "../state/lab.ts";

/** A shorter arrow's tip could not be told from its disc. */
const SHORTEST_ARROW = 16;

export interface Handle {
  /** A point in metres, or a velocity. */
  value: VectorInput;
  isVelocity: boolean;
  selects?: { body?: number; wall?: number };
  /** Absent if it can only be selected. */
  move?(to: Vector, gesture: string): unknown;
}

/** A handle at one point of the figure. */
export interface Grip extends Handle {
  pixel: Vector;
  /** The value that the pixel stands for, where the grip is set off from a very short arrow. */
  pixelValue?: Vector;
}

export function bodyHandle(lab: Lab, body: number, part: "position" | "velocity"): Handle {
  const isMovable =
    lab.editor.canDrag(body, part) && (part === "position" || lab.run.masses[body] !== 0);
  return {
    value: isMovable ? lab.editor.body(body)[part] : positionIn(lab.frame, body),
    isVelocity: part === "velocity",
    selects: { body },
    move: isMovable ? (to, gesture) => lab.editor.drag({ body, part, to }, gesture) : undefined,
  };
}

/** One end of a wall, or with no end named, all of it. */
export function wallHandle(lab: Lab, index: number, end?: "from" | "to"): Handle | undefined {
  const wall = lab.scene.walls?.[index];
  if (!wall) return undefined;
  const moved = (to: Vector): typeof wall =>
    end ? { ...wall, [end]: to } : { from: to, to: add(wall.to, subtract(to, wall.from)) };
  return {
    value: wall[end ?? "from"],
    isVelocity: false,
    selects: { wall: index },
    move: (to, gesture) => lab.editor.moveWall(index, moved(to), gesture),
  };
}

function bodiesWithArrows(lab: Lab, state: FigureState): Set<number> {
  const { encounter, overlays, time, selectedBody } = state;
  const count = countIn(state.frame);
  const bodies = new Set(
    overlays.has("velocity") && count <= MOST_NAMED ? state.masses.keys() : [],
  );
  if (selectedBody !== undefined) bodies.add(selectedBody);
  if (encounter && overlays.has("impact") && time <= encounter.time) {
    const struck = movingIn(encounter);
    // A lone ball's u ends at its centre.
    if (lab.posed && struck.length === 1) bodies.delete(encounter.a.id);
    else for (const { id } of struck) bodies.add(id);
  }
  return bodies;
}

/** The tips of the arrows, and the ends of the selected wall. */
export function gripsOf(lab: Lab, state: FigureState, camera: Camera): Grip[] {
  const origin = state.originAt(state.time);
  const project = (point: VectorInput): Vector => camera.toPixels(subtract(point, origin.position));
  const tip = (
    handle: Handle,
    position: VectorInput,
    radius: number,
    isSetOff: boolean,
  ): Grip[] => {
    const span = camera.stretch(scale(subtract(handle.value, origin.velocity), state.arrowScale));
    if (!handle.move) return [];
    if (length(span) >= SHORTEST_ARROW) return [{ ...handle, pixel: add(project(position), span) }];
    const offset = Math.min(radius * camera.pixelsPerMetre + SHORTEST_ARROW, 30);
    const pixelValue = add(origin.velocity, [offset / camera.pixelsPerMetre / state.arrowScale, 0]);
    return isSetOff ? [{ ...handle, pixel: add(project(position), [offset, 0]), pixelValue }] : [];
  };
  if (lab.prediction && lab.outcomeHidden) {
    const { collision, guesses } = lab.prediction;
    if (state.time !== collision.time) return [];
    return movingIn(collision).flatMap(({ position, radius }, index) => {
      const handle: Handle = {
        value: guesses[index] ?? [0, 0],
        isVelocity: true,
        move: (to) => lab.guess(index, to),
      };
      return tip(handle, position, radius, true);
    });
  }
  const isEditing = lab.tab === "edit";
  const { encounter, overlays, time } = state;
  const hasLanes = encounter && overlays.has("impact") && time <= encounter.time;
  const phase = lab.posed || time === 0 || time !== encounter?.time ? "before" : "after";
  const tips = [...bodiesWithArrows(lab, state)].flatMap((body) => {
    const handle = bodyHandle(lab, body, "velocity");
    const lane = hasLanes ? laneOf(encounter, body, phase) : ZERO;
    const grips = tip(
      handle,
      positionIn(state.frame, body),
      radiusIn(state.frame, body),
      isEditing,
    );
    return grips.map((grip) => ({ ...grip, pixel: add(grip.pixel, lane) }));
  });
  const ends = (["from", "to"] as const).flatMap((end) => {
    const handle = isEditing ? wallHandle(lab, lab.selectedWall ?? -1, end) : undefined;
    return handle ? [{ ...handle, pixel: project(handle.value) }] : [];
  });
  return [...ends, ...tips];
}

/** What lies under a pixel, or within `slop` pixels of it. */
export function handleAt(
  lab: Lab,
  state: FigureState,
  camera: Camera,
  pixel: Vector,
  slop: number,
): Handle | Grip | undefined {
  const [grip] = gripsOf(lab, state, camera)
    .filter((grip) => distance(grip.pixel, pixel) <= slop + 4)
    .sort((a, b) => distance(a.pixel, pixel) - distance(b.pixel, pixel));
  if (grip) return grip;

  const point = add(camera.toMetres(pixel), state.originAt(state.time).position);
  const reach = slop / camera.pixelsPerMetre;
  const isEditing = lab.tab === "edit";
  // Outside the editor, a finger on a crowd or on the scenery scrolls the page.
  const count = isEditing || countIn(state.frame) <= MOST_NAMED ? state.drawnBodies : 0;
  let best: { body: number; gap: number } | undefined;
  for (let body = 0; body < count; body++) {
    if (!isEditing && state.masses[body] === 0) continue;
    const radius = radiusIn(state.frame, body);
    const gap = distance(point, positionIn(state.frame, body)) - radius;
    const isHit = gap <= (radius < 2 * reach ? reach : 0);
    // The nearest rim wins, so that a small disc can be picked off a large one.
    if (isHit && Math.abs(gap) < (best?.gap ?? Infinity)) best = { body, gap: Math.abs(gap) };
  }
  if (best) return bodyHandle(lab, best.body, "position");
  const walls = isEditing ? (lab.scene.walls ?? []) : [];
  return wallHandle(
    lab,
    walls.findIndex(({ from, to }) => distance(point, nearestOnSegment(point, from, to)) <= reach),
  );
}
