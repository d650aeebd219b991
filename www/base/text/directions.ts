// Directions in words, as in "2.5 m/s west" and "N60E". East is along x, and north along y.

import { shortestTurn } from "../maths/vector.ts";

/** What a box asks for: a part along an axis, a size, or an angle from the x axis. */
export type Sense = "x" | "y" | "size" | "heading";

/** In degrees from the x axis. */
const WORDS: Readonly<Record<number, string>> = {
  0: "east|right|este|derecha|ost|osten|rechts|est|droite|شرق|يمين",
  90: "north|up|norte|arriba|nord|norden|oben|haut|شمال|[أا]على",
  180: "west|left|oeste|izquierda|westen|links|ouest|gauche|غرب|يسار",
  270: "south|down|sur|abajo|süd|süden|unten|sud|bas|جنوب|[أا]سفل",
};
/** O is left out: it is east in German, and west in French and Spanish. */
const LETTERS = "ENWS";

/** What French and Arabic write in one word with a direction, before it. */
const ARTICLE = "(?:l' ?|ال|لل)?";
const POINT = `${ARTICLE}(?:${Object.values(WORDS).join("|")})(?:wards?|ا|ي)?|[${LETTERS}]`;
const TOWARDS =
  "(?:(?:to|towards?|due|the|hacia|al?|el|la|nach|vers|le|à|au|en|نحو|[إا]لى|باتجاه|جهة) )*";
const ANGLE = "([\\d.,]+) ?(?:°|deg(?:rees|rés)?|grados|grad|درج(?:ة|ات))?";
/** Arabic has no word for it. */
const OF = "(?:(?:of|del|von|de|du) |(?=\\p{Script=Arabic}))";
const LAST_WORDS = new RegExp(`(?:^|[ ,(]+)${TOWARDS}(${POINT})\\)?$`, "iu");
const BEARING = new RegExp(`^(${POINT}) ?${ANGLE} ?(${POINT})$`, "iu");
const COMPASS_POINT = new RegExp(`^${TOWARDS}(${POINT})[ -]?(${POINT})?$`, "iu");
const FROM_POINT = new RegExp(`^${ANGLE} ?${TOWARDS}(${POINT}) ${OF}(${POINT})$`, "iu");

function angleOf(point: string): number {
  if (point.length === 1) return 90 * LETTERS.indexOf(point.toUpperCase());
  const isNamed = (words: string): boolean => new RegExp(`^${ARTICLE}(${words})`, "iu").test(point);
  return Number(Object.entries(WORDS).find(([, words]) => isNamed(words))?.[0]);
}

/** The direction that ends the words after a number, and the `unit` that stands before it. */
export function directionIn(words: string) {
  const match = LAST_WORDS.exec(words);
  const [, word = ""] = match ?? [];
  const unit = words.slice(0, match?.index);
  // N and s are units too.
  if (!match || /^[ns]$/.test(word) || (!unit && /^[NS]$/.test(word))) return undefined;
  return { unit, word, angle: angleOf(word) };
}

/** The sign that a direction gives a size. Undefined if it does not lie along what is asked for. */
export function signAlong(angle: number, sense: Sense | undefined): number | undefined {
  if (sense === "size") return 1;
  const isAlong = sense === (angle % 180 === 0 ? "x" : "y");
  return isAlong ? (angle < 180 ? 1 : -1) : undefined;
}

/** The angle from the x axis of "south", or of "south-east". */
export function pointIn(text: string): number | undefined {
  const [, first, second = first] = COMPASS_POINT.exec(text) ?? [];
  if (!first || !second) return undefined;
  const turn = shortestTurn(angleOf(second) - angleOf(first));
  return Math.abs(turn) === 180 ? undefined : shortestTurn(angleOf(first) + turn / 2);
}

/** The angle from the x axis of "N60E" or "30° north of east". `read` takes the number in it. */
export function bearingIn(text: string, read: (text: string) => number): number | undefined {
  const [bearing, fromPoint] = [BEARING.exec(text), FROM_POINT.exec(text)];
  const [from, size, to] = bearing?.slice(1) ?? [3, 1, 2].map((place) => fromPoint?.[place]);
  if (!from || !size || !to) return undefined;
  const turn = (angleOf(to) - angleOf(from) + 360) % 360;
  if (turn % 180 === 0) return undefined;
  const angle = angleOf(from) + (turn === 90 ? 1 : -1) * read(size);
  return angle > 180 ? angle - 360 : angle;
}
