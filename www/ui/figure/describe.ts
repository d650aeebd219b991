import { countIn, positionIn, radiusIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { length, ZERO } from "../../base/maths/vector.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Palette } from "../../base/theme/palette.ts";
import type { Margins } from "../../drawing/camera.ts";
import type { FigureState, Start } from "../../drawing/figure-state.ts";
import { heightOnTrack } from "../../drawing/track.ts";
import type { Spring, VectorInput } from "../../engine/types.ts";
import { FRAME_STRIDE } from "../../engine/world.ts";
import { type Doc, lookOf, modelOf } from "../../model/document/document.ts";
import { bodyIn } from "../../model/document/fields.ts";
import { massInLetters } from "../../model/lab/figure-words.ts";
import { rulerReading } from "../../model/lab/instruments.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { marksOf } from "../../model/lab/lesson-context.ts";
import { hasOwnSpeeds } from "../../model/lab/problem.ts";
import { type Encounter, encounterAt } from "../../model/quantities/encounter.ts";
import { answersTo } from "../../model/shown/verdict.ts";

const EARLIER_BOUNCES = 4;
/** In real seconds. */
const FLASH_SECONDS = 0.3;
const MOST_FLASHES = 8;
const FAINTEST_FLASH = 0.03;
const IMPACT_OVERLAYS = ["impact", "impulse", "components", "momentum-diagram"] as const;

/** A lone ball's last few bounces on a fixed circle. */
function earlierBounces({ shown }: Lab, encounter: Encounter | undefined): Encounter[] {
  const [contact] = encounter?.contacts ?? [];
  if (shown.count !== 2 || shown.hasSecrets || !contact?.isObstacle || !contact.b) return [];
  return shown
    .collisions(EARLIER_BOUNCES + 1)
    .filter(({ index, b }) => b && !encounter?.indices.includes(index))
    .map((record) => encounterAt({ records: [record] }, record));
}

function guessesIn({ shown, doc }: Lab, encounter: Encounter | undefined): FigureState["guesses"] {
  const { asked } = shown;
  const isOnShow = asked && encounter?.indices[0] === asked.indices[0];
  const answers = isOnShow ? answersTo(asked, doc) : [];
  return new Map(answers.flatMap(({ mover, guess }) => (guess ? [[mover.id, guess]] : [])));
}

function startsIn({ doc, shown, panel, focus, words }: Lab): Start[] {
  if (panel !== "edit" || shown.time === 0) return [];
  const { length } = doc.scene.bodies;
  const ids = length <= BODIES.named ? indices(length) : [focus.selection.body ?? -1];
  return ids.flatMap((id) => {
    const body = bodyIn(doc, id);
    if (!body || body.fixed) return [];
    const y = words.isOnLine ? liftOf(doc, shown.frame, id) : body.position[1];
    return [{ ...body, id, position: [body.position[0], y] }];
  });
}

/** What has wheels, feet or a flat side stands on the track itself. */
function liftOf(doc: Doc, frame: Float64Array, body: number): number {
  const look = lookOf(doc, body);
  return look === "disc" || look === "bullet" ? heightOnTrack(frame) : radiusIn(frame, body);
}

function onTrack(doc: Doc, frame: Float64Array): Float64Array {
  const lifted = frame.slice();
  for (const body of indices(countIn(frame)))
    lifted[body * FRAME_STRIDE + 1] = liftOf(doc, frame, body);
  return lifted;
}

/** A bullet points the way that it flies. A car that is knocked back does not turn round. */
function headingOf({ doc, shown }: Lab, body: number): VectorInput {
  if (shown.policy.velocities.has(body)) return ZERO;
  const now =
    lookOf(doc, body) === "bullet" && shown.isVelocityShown(body) ? shown.velocityOf(body) : ZERO;
  const isFlying = length(now) > 0 && !shown.turning.groups.some((group) => group.includes(body));
  return isFlying ? now : (doc.scene.bodies[body]?.velocity ?? ZERO);
}

/** On a track, an anchor is as high as its body. */
function levelled(spring: Spring, frame: Float64Array): Spring {
  const { anchor, body = 0 } = spring;
  return anchor ? { ...spring, anchor: [anchor[0], positionIn(frame, body)[1]] } : spring;
}

function flashesIn({ shown, playback, words }: Lab): FigureState["flashes"] {
  // How hard an impact flashes goes with the masses.
  if (!playback.isPlaying || shown.policy.masses.size > 0 || shown.count > BODIES.named) return [];
  const lifetime = FLASH_SECONDS * shown.speed * playback.player.rate;
  return shown.collisions(MOST_FLASHES).flatMap(({ time, point, impulse }) => {
    const [age, strength] = [(shown.time - time) / lifetime, shown.strengthOf(impulse)];
    const height = words.isOnLine ? heightOnTrack(shown.frame) : point[1];
    return age < 1 && strength > FAINTEST_FLASH
      ? [{ point: [point[0], height] as const, age, strength }]
      : [];
  });
}

export function massText({ shown, words }: Lab, body: number): string {
  return shown.policy.masses.has(body) ? "?" : words.numbers.given(shown.masses[body] ?? 0);
}

export function marginsOf({ words, overlays }: Lab): Margins {
  if (words.isOnLine) return "none";
  return overlays.includes("grid") ? "axes" : "legend";
}

/** What the figure of a lab shows just now, with nothing to grab. */
export function describeFigure(lab: Lab, palette: Palette): FigureState {
  const { shown, focus, words } = lab;
  const { count, appearance } = shown;
  const { bodies, box, walls, strings = [], pockets = [] } = lab.doc.scene;
  const { springs = [], pivots = [], forces = [] } = lab.doc.scene;
  const frame = words.isOnLine ? onTrack(lab.doc, shown.frame) : shown.frame;
  const overlays = new Set(lab.overlays);
  if (lab.panel === "edit" && count <= BODIES.named) overlays.add("velocity");
  // Finding the impact in a crowd takes time, so it is done only if there is a use for it.
  const showsImpact =
    shown.isHidden ||
    focus.highlighted.length > 0 ||
    IMPACT_OVERLAYS.some((name) => overlays.has(name));
  const encounter = showsImpact || lab.doc.predict ? shown.encounter : undefined;
  return {
    look: words.isOnLine
      ? "track"
      : (modelOf(lab.doc)?.look ??
        (shown.isHidden && shown.hasSecrets ? "plot" : undefined) ??
        (box && pockets.length > 0 && count <= BODIES.named ? "cloth" : "solid")),
    time: shown.time,
    frame,
    box: box ?? undefined,
    walls: shown.walls,
    driveOf: (wall) => walls?.[wall]?.velocity ?? ZERO,
    turning: shown.turning,
    strings,
    springs: words.isOnLine ? springs.map((spring) => levelled(spring, frame)) : springs,
    pivots,
    forces,
    about: words.isOnLine || shown.followsCentreOfMass ? undefined : lab.doc.about,
    rods: shown.rods,
    pockets,
    masses: shown.masses,
    drawnBodies: count <= BODIES.drawn ? count : bodies.length <= BODIES.drawn ? bodies.length : 0,
    overlays,
    originAt: shown.originAt,
    arrowScale: appearance.arrowScale,
    typicalSpeed: shown.typicalSpeed,
    colourOf: (body) => shown.colourOf(body, palette),
    massText: (body) =>
      massInLetters(lab, body) ?? (shown.masses[body] ? `${massText(lab, body)} kg` : ""),
    hasSpeeds: hasOwnSpeeds(lab.doc),
    isVelocityShown: (body) => shown.isVelocityShown(body),
    movingCount: count <= BODIES.named ? shown.masses.filter(Boolean).length : count,
    hasTotals: shown.hasTotals,
    flashes: flashesIn(lab),
    ruler: lab.doc.ruler,
    rulerReading: lab.doc.ruler ? rulerReading(lab) : "",
    protractor: lab.doc.protractor,
    gates: lab.doc.gates ?? [],
    detectors: lab.doc.detectors ?? [],
    measured: (!shown.isHidden && !shown.hasSecrets && lab.doc.measured?.slice(0, count)) || [],
    lookOf: (body) => lookOf(lab.doc, body),
    footingOf: (body) => (words.isOnLine ? undefined : shown.footingOf(body)),
    headingOf: (body) => headingOf(lab, body),
    hasLabel: (body) => Boolean(bodies[body]?.label),
    encounter,
    drift: encounter ? shown.drift : ZERO,
    earlier: overlays.has("impact") ? earlierBounces(lab, encounter) : [],
    highlighted: focus.highlighted,
    guesses: guessesIn(lab, encounter),
    trails: shown.trails,
    marks: marksOf(lab),
    starts: startsIn(lab),
    selectedBody: focus.selection.body,
    selectedWall: focus.selection.wall,
    grips: [],
    words,
  };
}
