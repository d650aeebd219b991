// What a figure shows, in words. It reads only what may be shown, so it gives no more away than the picture.

import { radiusIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { degrees, fromPolar, length, subtract } from "../../base/maths/vector.ts";
import type { VectorInput } from "../../engine/types.ts";
import { isUnweighed } from "../data/lay-over.ts";
import { pivotOf } from "../document/mechanisms.ts";
import type { Lab } from "./lab.ts";
import { hasOwnSpeeds, massInProblem } from "./problem.ts";

const MOST_TOLD = 8;
/** A pivot within this share of a body's size looks to be at its centre. */
const AT_CENTRE = 0.01;
/** Anticlockwise from the x axis. */
const WAYS = ["e", "ne", "n", "nw", "w", "sw", "s", "se"] as const;

/** Only within a degree of an axis is it along it, or a glancing blow would sound head-on. */
function wayOf(vector: VectorInput): string {
  const quarters = (degrees(vector) + 360) / 90;
  const isAlongAxis = Math.abs(quarters - Math.round(quarters)) < 1 / 90;
  return WAYS[(isAlongAxis ? 2 * Math.round(quarters) : 2 * Math.floor(quarters) + 1) % 8] ?? "";
}

/** Nothing if the scene's mass is the true one. Measurements without masses give only their ratio. */
export function massInLetters(lab: Lab, body: number): string | undefined {
  const { doc, shown, words } = lab;
  if (!isUnweighed(doc, body)) return massInProblem(lab, body);
  const ratio = Number(shown.masses[body]) / Number(shown.masses[0]);
  return isUnweighed(doc, 0) ? `${body ? `${words.numbers.brief(ratio, 3)} ` : ""}m₁` : "? kg";
}

function massOf(lab: Lab, body: number): string {
  const { shown, words } = lab;
  if (shown.masses[body] === 0 || !lab.overlays.includes("labels")) return "";
  if (shown.policy.masses.has(body)) return words.translate("picture.unknownMass");
  return massInLetters(lab, body) ?? `${words.numbers.given(shown.masses[body] ?? 0)} kg`;
}

/** An arrow has its number only on a line. */
function motionOf(lab: Lab, body: number): string {
  const { shown, words, doc } = lab;
  const hasArrow = words.isOnLine || doc.predict || lab.overlays.includes("velocity");
  if (shown.masses[body] === 0 || !hasArrow) return "";
  if (!shown.isVelocityShown(body)) return words.translate("picture.unknownVelocity");
  const velocity = shown.velocityOf(body);
  if (length(velocity) === 0) return words.translate("picture.still");
  const speed = words.isOnLine && hasOwnSpeeds(doc) && words.numbers.given(length(velocity));
  const way = words.translate("picture.way", { way: wayOf(velocity) });
  return words.translate(speed ? "picture.movesAt" : "picture.moves", { way, speed: speed || "" });
}

function placeOf({ shown, words }: Lab, body: number): string {
  const [x, y] = body ? subtract(shown.positionOf(body), shown.positionOf(body - 1)) : [0, 0];
  const apart = [x, words.isOnLine ? 0 : y] as const;
  if (!length(apart)) return "";
  const way = words.translate("picture.way", { way: wayOf(apart) });
  return words.translate("picture.place", { way, other: words.bodyTitle(body - 1) });
}

function tiltOf({ shown, words }: Lab, body: number): string {
  const rod = shown.rods.get(body);
  if (!rod) return "";
  // Either end of a rod may be its first.
  const way = WAYS.findIndex((each) => each === wayOf(fromPolar(1, (rod.angle * 180) / Math.PI)));
  return words.translate("picture.tilt", { way: WAYS[way % 4] ?? "" });
}

function pivotIn({ shown, words, doc }: Lab, body: number): string {
  const pivot = pivotOf(doc.scene, body);
  if (!pivot) return "";
  const apart = subtract(pivot.at, shown.positionOf(body));
  const isCentral =
    length(apart) < AT_CENTRE * (shown.rods.get(body)?.length ?? radiusIn(shown.frame, body));
  if (isCentral) return words.translate("picture.centrePivot");
  return words.translate("picture.pivot", {
    way: words.translate("picture.way", { way: wayOf(apart) }),
  });
}

function sceneryOf({ doc: { scene }, words }: Lab): string[] {
  const things = (["strings", "springs", "pivots", "forces", "pockets"] as const).flatMap((kind) =>
    indices(scene[kind]?.length ?? 0).map((at) =>
      words.translate(`thing.${kind}`, { name: `${at + 1}` }),
    ),
  );
  const walls = indices(scene.walls?.length ?? 0).map((wall) => words.wallTitle(wall));
  return [
    ...new Set([...(scene.box ? [words.translate("picture.box")] : []), ...walls, ...things]),
  ];
}

/** A few sentences, for a reader who cannot see the figure as it stands just now. */
export function figureInWords(lab: Lab): string {
  const { shown, words, doc } = lab;
  const { translate } = words;
  const told = Math.min(shown.count, doc.scene.bodies.length, MOST_TOLD);
  const bodies = indices(told).map((body) => {
    const facts = [massOf, tiltOf, pivotIn, placeOf, motionOf].flatMap(
      (fact) => fact(lab, body) || [],
    );
    const title = words.bodyTitle(body);
    return `${facts[0] ? translate.labelled(title, facts.join("; ")) : title}.`;
  });
  const scenery = sceneryOf(lab);
  const things = scenery.slice(0, MOST_TOLD).join(", ") + (scenery[MOST_TOLD] ? ", …" : "");
  return [
    translate(words.isOnLine ? "picture.line" : "picture.plane"),
    ...bodies,
    ...(shown.count > told ? [translate("picture.count", { count: `${shown.count}` })] : []),
    ...(things ? [translate("picture.scenery", { things })] : []),
  ].join(" ");
}
