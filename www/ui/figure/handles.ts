// The things in the figure that a pointer or the keyboard can move. A move changes the start of the
// problem by as much as the thing is moved, whatever moment is on show.

import { positionIn } from "../../base/maths/frame.ts";
import { replaced } from "../../base/maths/lists.ts";
import { asTyped } from "../../base/maths/rounding.ts";
import { add, distance, subtract, ZERO } from "../../base/maths/vector.ts";
import { isSegment } from "../../base/maths/walls.ts";
import type { Vector, VectorInput } from "../../engine/types.ts";
import { placeBody, setBody } from "../../model/document/commands/bodies.ts";
import { isPinned, movePivot } from "../../model/document/commands/pivots.ts";
import { guessedVelocity, guessFor, setGuess } from "../../model/document/commands/prediction.ts";
import { moveTool, present } from "../../model/document/commands/presentation.ts";
import {
  moveSliders,
  setInScene,
  takeMomentsAbout,
} from "../../model/document/commands/problem.ts";
import { pullRamp, slideRamp } from "../../model/document/commands/ramps.ts";
import { leverOf, pullRod } from "../../model/document/commands/rods.ts";
import { setWall } from "../../model/document/commands/walls.ts";
import { type Command, inTurn, modelOf } from "../../model/document/document.ts";
import { bodyIn } from "../../model/document/fields.ts";
import { axisOf } from "../../model/document/mechanisms.ts";
import { type Ramp, rampAt, wallsOf } from "../../model/document/ramps.ts";
import type { Selection } from "../../model/lab/focus.ts";
import { inPlace } from "../../model/lab/intents.ts";
import type { Lab } from "../../model/lab/lab.ts";
import type { Drag, Parameters } from "../../model/models/model.ts";

/** Of one kind. More rings would hide the scene. */
const MOST_HANDLES = 40;

export interface Handle {
  /** A point in metres, or a velocity. */
  value: VectorInput;
  isVelocity: boolean;
  selects?: Selection;
  /** Points that it snaps to when it comes near. */
  magnets?: readonly VectorInput[];
  /** Absent if it can only be selected. */
  move?(to: Vector): Command;
}

/** A handle of the lesson's sliders, if it has some for this part of the body. */
function sliderHandle(
  lab: Lab,
  body: number,
  part: Drag["part"],
): Pick<Handle, "value" | "move"> | undefined {
  const { doc, shown, playback } = lab;
  const { parameters } = doc;
  // A step of one's own activity has only the sliders that it names.
  if (!parameters || (lab.posing && !doc.step) || !lab.shows("sliders") || lab.panel === "edit")
    return undefined;
  const atImpact = playback.isAtOpening;
  const changes = (to: Vector): Partial<Parameters> | undefined =>
    modelOf(doc)?.drag?.({ body, part, to, atImpact }, parameters);
  if (!changes([0, 0])) return undefined;
  const mover = atImpact ? shown.encounter?.movers.find(({ id }) => id === body) : undefined;
  const value = mover?.[part === "velocity" ? "before" : part] ?? bodyIn(doc, body)?.[part];
  return value && { value, move: (to) => moveSliders(changes(to) ?? {}) };
}

export function bodyHandle(lab: Lab, body: number, part: Drag["part"]): Handle {
  const start = bodyIn(lab.doc, body);
  const isVelocity = part === "velocity";
  const handle = { value: start?.[part] ?? ZERO, isVelocity, selects: { body } };
  if (
    !start ||
    lab.shown.isHidden ||
    (isVelocity && (start.fixed || isPinned(lab.doc.scene, body)))
  )
    return handle;
  const move = ([x, y]: Vector): Command => {
    const changes = { [part]: [x, lab.words.isOnLine ? 0 : y] };
    return inPlace(lab, (isVelocity ? setBody : placeBody)(body, changes));
  };
  // A free edit takes the sliders away, and a step's question is about those. A worded
  // problem is changed through its givens.
  const isAsked = ((lab.doc.parameters && lab.posing) || lab.doc.worded) && lab.panel !== "edit";
  return {
    ...handle,
    ...(sliderHandle(lab, body, part) ?? (lab.shows("edit") && !isAsked && { move })),
  };
}

export function guessHandle(lab: Lab, body: number): Handle {
  const guess = guessFor(lab.doc, body);
  const value = guessedVelocity(guess) ?? [guess.x ?? 0, guess.y ?? 0];
  const move = ([x, y]: Vector): Command => setGuess({ body, x, y: lab.words.isOnLine ? 0 : y });
  return { value, isVelocity: true, move };
}

/** Its first end is its top, which sets its height and angle. Otherwise all of it moves. */
function rampHandle(lab: Lab, ramp: Ramp, end?: "from" | "to"): Handle {
  const [{ from: top }] = wallsOf(ramp);
  const move = (to: Vector): Command =>
    inPlace(lab, end === "from" ? pullRamp(ramp, to) : slideRamp(ramp.index, to));
  return {
    value: end === "from" ? top : ramp.foot,
    isVelocity: false,
    selects: { wall: ramp.index },
    move,
  };
}

/** One end of a wall, or with no end named, all of it. In one dimension it only slides. */
export function wallHandle(lab: Lab, index: number, end?: "from" | "to"): Handle | undefined {
  const { scene } = lab.doc;
  const oneDimensional = lab.words.isOnLine;
  const wall = scene.walls?.[index];
  if (!wall) return undefined;
  const ramp = rampAt(scene, index);
  if (ramp) return rampHandle(lab, ramp, end);
  const value = isSegment(wall) ? wall[end ?? "from"] : wall.centre;
  const moved = (to: Vector): typeof wall => {
    if (!isSegment(wall)) return { ...wall, centre: to };
    if (end && !oneDimensional) return { ...wall, [end]: to };
    const [x, y] = subtract(to, value);
    const shift = (point: VectorInput): Vector =>
      add(point, [x, oneDimensional ? 0 : y]).map(asTyped) as Vector;
    return { ...wall, from: shift(wall.from), to: shift(wall.to) };
  };
  const move = (to: Vector): Command => inPlace(lab, setWall(index, moved(to)));
  return { value, isVelocity: false, selects: { wall: index }, move };
}

/** The ends of the ruler and the three points of the protractor, which snap to `magnets`, and the instruments. */
export function toolHandles(lab: Lab, magnets: readonly VectorInput[]): Handle[] {
  const { doc, posing } = lab;
  const instruments = (["gates", "detectors"] as const).flatMap((kind) =>
    (lab.panel === "tools" ? (doc[kind] ?? []) : []).map(
      (x, index, all): Handle => ({
        value: [x, 0],
        isVelocity: false,
        move: ([to]) => present({ [kind]: replaced(all, index, to) }),
      }),
    ),
  );
  const tools = (["ruler", "protractor"] as const).flatMap((tool) =>
    (doc[tool] ?? []).map((value, index) => ({
      value,
      isVelocity: false,
      // Snapped to a centre, its fields would tell the true place.
      magnets: posing?.question.instruments?.[0] ? undefined : magnets,
      move: (to: Vector) => moveTool(tool, index, to),
    })),
  );
  return [...tools, ...instruments];
}

/**
 * The middles of pockets, anchors, pivots, and the tip of the selected rod. A string stays taut as
 * its anchor moves.
 */
export function thingHandles(lab: Lab, frame: Float64Array): Handle[] {
  const { scene } = lab.doc;
  const { pockets = [], strings = [], springs = [], pivots = [], bodies } = scene;
  const { body: selected = -1 } = lab.focus.selection;
  const lever = leverOf(scene, selected);
  const handle = (value: VectorInput, move: (to: Vector) => Command): Handle => ({
    value,
    isVelocity: false,
    move: (to) => inPlace(lab, move(to)),
  });
  return [
    ...(lever
      ? [{ ...handle(lever.tip, (to) => pullRod(selected, to)), selects: { body: selected } }]
      : []),
    ...(lab.doc.about && !lab.words.isOnLine ? [handle(lab.doc.about, takeMomentsAbout)] : []),
    ...pivots.slice(0, MOST_HANDLES).map(({ at, body }, index) => {
      const own = bodies[body];
      return {
        ...handle(at, (to) => movePivot(index, to)),
        magnets: own && [...axisOf(own), own.position],
      };
    }),
    ...springs.slice(0, MOST_HANDLES).flatMap(({ anchor, body = 0 }, index) => {
      if (!anchor) return [];
      const { isOnLine } = lab.words;
      const tie = ([x, y]: Vector): Command =>
        setInScene(["springs", index, "anchor"], [x, isOnLine ? 0 : y]);
      return [handle(isOnLine ? [anchor[0], positionIn(frame, body)[1]] : anchor, tie)];
    }),
    ...pockets.map(({ centre }, index) =>
      handle(centre, (to) => setInScene(["pockets", index, "centre"], to)),
    ),
    ...strings.flatMap(({ anchor, body = 0 }, index) => {
      const tie = (to: Vector): Command =>
        inTurn([
          setInScene(["strings", index, "anchor"], to),
          setInScene(["strings", index, "length"], distance(to, bodies[body]?.position ?? ZERO)),
        ]);
      return anchor ? [handle(anchor, tie)] : [];
    }),
  ];
}
