// Where the handles are in the figure, and which one a pointer is on.

import { countIn, positionIn, radiusIn, velocityIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import {
  add,
  distance,
  length,
  nearestOnSegment,
  scale,
  subtract,
  ZERO,
} from "../../base/maths/vector.ts";
import { distanceToWall } from "../../base/maths/walls.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Camera } from "../../drawing/camera.ts";
import { type FigureState, outlineIn, pixelOf, type Start } from "../../drawing/figure-state.ts";
import { laneOf } from "../../drawing/lanes.ts";
import { kindOnTrack, rootOnTrack } from "../../drawing/track.ts";
import type { Vector } from "../../engine/types.ts";
import { axisOf, type Outline } from "../../model/document/mechanisms.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { answersTo } from "../../model/shown/verdict.ts";
import {
  bodyHandle,
  guessHandle,
  type Handle,
  thingHandles,
  toolHandles,
  wallHandle,
} from "./handles.ts";

/** A shorter arrow's tip could not be told from its disc. */
const SHORTEST_ARROW = 16;

/** A handle at one point of the figure. */
export interface Grip extends Handle {
  pixel: Vector;
  /** The value that the pixel stands for, where the grip is set off from a very short arrow. */
  pixelValue?: Vector;
}

/** A lab as it is drawn. */
export interface Picture {
  lab: Lab;
  state: FigureState;
  camera: Camera;
}

/** The grip at the tip of a disc's arrow. One that is too short gets a ring beside it, if `isSetOff`. */
function tip(
  { state, camera }: Picture,
  handle: Handle,
  disc: Omit<Start, "id">,
  time: number,
  isSetOff: boolean,
  root?: Vector,
): Grip[] {
  if (!handle.move) return [];
  const origin = state.originAt(time);
  const centre = root ?? pixelOf(state, camera, disc.position, time);
  const span = camera.stretch(scale(subtract(disc.velocity, origin.velocity), state.arrowScale));
  if (length(span) >= SHORTEST_ARROW) return [{ ...handle, pixel: add(centre, span) }];
  const offset = Math.min(disc.radius * camera.pixelsPerMetre + SHORTEST_ARROW, 30);
  const pixelValue = add(origin.velocity, [offset / camera.pixelsPerMetre / state.arrowScale, 0]);
  return isSetOff ? [{ ...handle, pixel: add(centre, [offset, 0]), pixelValue }] : [];
}

function guessGrips(picture: Picture): Grip[] {
  const { lab, state } = picture;
  const { asked } = lab.shown;
  if (state.time !== asked?.time) return [];
  return answersTo(asked, lab.doc).flatMap(({ mover }) => {
    const handle = guessHandle(lab, mover.id);
    const root =
      state.look === "track" ? rootOnTrack(state, picture.camera, mover.id, "after") : undefined;
    return tip(picture, handle, { ...mover, velocity: handle.value }, state.time, true, root);
  });
}

/** The arrows of the moment on show can be pulled for as long as they are those of the approach. */
function arrowGrips(picture: Picture): Grip[] {
  const { lab, state, camera } = picture;
  const { encounter, overlays, time, selectedBody, frame } = state;
  const { isAtOpening } = lab.playback;
  if (time > 0 && !isAtOpening && (state.starts.length > 0 || lab.shown.hasCollided)) return [];
  const hasArrows = overlays.has("velocity") && countIn(frame) <= BODIES.named;
  const bodies = new Set(hasArrows ? state.masses.keys() : []);
  if (selectedBody !== undefined) bodies.add(selectedBody);
  const struck = encounter && overlays.has("impact") ? encounter.movers : [];
  for (const { id } of struck) {
    // A lone ball's u ends at its centre.
    if (isAtOpening && struck.length === 1 && state.look !== "track") bodies.delete(id);
    else bodies.add(id);
  }
  return [...bodies].flatMap((body) => {
    const mover = struck.find(({ id }) => id === body);
    const velocity = isAtOpening && mover ? mover.before : velocityIn(frame, body);
    const disc = { position: positionIn(frame, body), radius: radiusIn(frame, body), velocity };
    const lane = encounter && mover ? laneOf(encounter, body, "before") : ZERO;
    const phase = kindOnTrack(state, body) === "velocity" ? "after" : "before";
    const root =
      state.look === "track"
        ? rootOnTrack(state, camera, body, phase)
        : add(pixelOf(state, camera, disc.position), lane);
    return tip(picture, bodyHandle(lab, body, "velocity"), disc, time, lab.panel === "edit", root);
  });
}

/** The tips of the arrows, and the ends of the selected wall. */
export function gripsOf(picture: Picture): Grip[] {
  const { lab, state, camera } = picture;
  const centres = indices(Math.min(countIn(state.frame), BODIES.named)).map((body) =>
    positionIn(state.frame, body),
  );
  const impacts =
    state.look === "track" ? [] : (state.encounter?.movers ?? []).map(({ position }) => position);
  const placed = (handle: Handle): Grip => ({
    ...handle,
    pixel: pixelOf(state, camera, handle.value),
  });
  const tools = toolHandles(lab, [...centres, ...impacts]).map(placed);
  if (lab.shown.isHidden) return [...tools, ...guessGrips(picture)];
  const hasEnds = lab.panel === "edit" && state.look !== "track";
  const ends = (hasEnds ? (["from", "to"] as const) : []).flatMap(
    (end) => wallHandle(lab, state.selectedWall ?? -1, end) ?? [],
  );
  const starts = state.starts.flatMap((start) =>
    tip(picture, bodyHandle(lab, start.id, "velocity"), start, 0, true),
  );
  const things = lab.panel === "edit" ? thingHandles(lab, state.frame) : [];
  return [...tools, ...[...things, ...ends].map(placed), ...starts, ...arrowGrips(picture)];
}

/** The body under a pixel, where it is now or where it starts, and how far the pixel is from its axis. */
function discAt({ lab, state, camera }: Picture, pixel: Vector, slop: number) {
  const isEditing = lab.panel === "edit";
  let best: { body: number; away: number; fromRim: number } | undefined;
  const consider = (body: number, outline: Outline, time: number): void => {
    const [from, to] = axisOf(outline).map((end) => pixelOf(state, camera, end, time)) as [
      Vector,
      Vector,
    ];
    const away = distance(pixel, nearestOnSegment(pixel, from, to));
    const radius = outline.radius * camera.pixelsPerMetre;
    const fromRim = Math.abs(away - radius);
    const isHit = away <= radius + (radius < 2 * slop ? slop : 0);
    // The nearest rim wins, so that a small disc can be picked off a large one.
    if (isHit && fromRim < (best?.fromRim ?? Infinity)) best = { body, away, fromRim };
  };
  // Outside the editor, a finger on a crowd or on the scenery scrolls the page.
  const count = isEditing || countIn(state.frame) <= BODIES.named ? state.drawnBodies : 0;
  for (const body of [...indices(count), ...(isEditing ? state.rods.keys() : [])])
    if (isEditing || state.masses[body] !== 0) consider(body, outlineIn(state, body), state.time);
  for (const start of state.starts) consider(start.id, start, 0);
  return best;
}

/** What lies under a pixel, or within `slop` pixels of it. */
export function handleAt(picture: Picture, pixel: Vector, slop: number): Handle | Grip | undefined {
  const { lab, state, camera } = picture;
  const disc = discAt(picture, pixel, slop);
  // Whoever has picked a disc and presses on it means that disc, whatever arrow ends there.
  const isRival = (grip: Grip): boolean =>
    disc === undefined ||
    disc.body !== state.selectedBody ||
    !grip.selects ||
    !grip.isVelocity ||
    (grip.selects.body === disc.body && distance(grip.pixel, pixel) < disc.away);
  const [grip] = gripsOf(picture)
    .filter((grip) => distance(grip.pixel, pixel) <= slop + 4 && isRival(grip))
    .sort((a, b) => distance(a.pixel, pixel) - distance(b.pixel, pixel));
  if (grip) return grip;
  if (disc) return bodyHandle(lab, disc.body, "position");
  const point = add(camera.toMetres(pixel), state.originAt(state.time).position);
  const reach = slop / camera.pixelsPerMetre;
  const walls = lab.panel === "edit" ? state.walls : [];
  const index = walls.findIndex((wall) => wall && distanceToWall(point, wall) <= reach);
  return wallHandle(lab, index);
}
