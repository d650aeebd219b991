import { bodyIn } from "../document/fields.ts";
import type { FigureState, Start } from "../drawing/figure-state.ts";
import type { Lab } from "../lab/lab.ts";
import { marksOf } from "../lab/lesson-context.ts";
import { indices } from "../maths/lists.ts";
import { ZERO } from "../maths/vector.ts";
import { MOST_NAMED } from "../shown/appearance.ts";
import { type Encounter, encounterAt } from "../shown/encounter.ts";
import { answersTo } from "../shown/verdict.ts";
import type { Palette } from "../theme/palette.ts";

/** With more, the discs of the fills go to the crowd's own canvas. */
const MOST_SHAPES = 1200;
const EARLIER_BOUNCES = 4;
const IMPACT_OVERLAYS = ["impact", "impulse", "components", "momentum-diagram"] as const;

/** A lone ball's last few bounces on a fixed circle. */
function earlierBounces({ shown }: Lab, encounter: Encounter | undefined): Encounter[] {
  const [contact] = encounter?.contacts ?? [];
  if (shown.count !== 2 || !contact?.isObstacle || !contact.b) return [];
  return shown
    .collisions(EARLIER_BOUNCES + 1)
    .filter(({ index, b }) => b && !encounter?.indices.includes(index))
    .map((record) => encounterAt({ records: [record] }, record));
}

function guessesIn(
  { shown: { asked }, doc }: Lab,
  encounter: Encounter | undefined,
): FigureState["guesses"] {
  const isOnShow = asked && encounter?.indices[0] === asked.indices[0];
  const answers = isOnShow ? answersTo(asked, doc) : [];
  return new Map(answers.flatMap(({ mover, guess }) => (guess ? [[mover.id, guess]] : [])));
}

function startsIn({ doc, shown, tab, focus }: Lab): Start[] {
  if (tab !== "edit" || shown.time === 0) return [];
  const { length } = doc.scene.bodies;
  const ids = length <= MOST_NAMED ? indices(length) : [focus.selection.body ?? -1];
  return ids.flatMap((id) => {
    const body = bodyIn(doc, id);
    return body && !body.fixed ? [{ ...body, id }] : [];
  });
}

/** What the figure of a lab shows just now, with nothing to grab. */
export function describeFigure(lab: Lab, palette: Palette): FigureState {
  const { shown, focus, words } = lab;
  const { count, appearance } = shown;
  const { bodies, box } = lab.doc.scene;
  const overlays = new Set(lab.overlays);
  if (lab.tab === "edit" && count <= MOST_SHAPES) overlays.add("velocity");
  // Finding the impact in a crowd takes time, so it is done only if there is a use for it.
  const showsImpact =
    shown.isHidden ||
    focus.highlighted.length > 0 ||
    IMPACT_OVERLAYS.some((name) => overlays.has(name));
  const encounter = showsImpact || lab.doc.predict ? shown.encounter : undefined;
  return {
    time: shown.time,
    frame: shown.frame,
    box: box ?? undefined,
    walls: shown.walls,
    masses: shown.masses,
    drawnBodies: count <= MOST_SHAPES ? count : bodies.length <= MOST_SHAPES ? bodies.length : 0,
    overlays,
    originAt: shown.originAt,
    arrowScale: appearance.arrowScale,
    colourOf: (body) => appearance.colourOf(body, palette),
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
