import { dsvFormat } from "d3-dsv";
import type { Collision, CollisionBody } from "../api/types.ts";
import type { StudySession } from "./element.ts";

type Speaker = Pick<
  StudySession,
  "scene" | "translate" | "numbers" | "format" | "bodyName" | "partnerName"
>;

/** A spreadsheet would run "=1+1" and read "1/2" as a date; an apostrophe keeps a label text. */
function asText(label: string): string {
  return /^\p{L}/u.test(label) ? label : `'${label}`;
}

function headings({ translate }: Speaker): string[] {
  const body = (index: number): string[] => [
    `${translate("collisions.body")} ${index}`,
    `m${index} (kg)`,
    ...["u", "v"].flatMap((letter) => [`${letter}${index}x (m/s)`, `${letter}${index}y (m/s)`]),
  ];
  return [
    translate("collisions.number"),
    "t (s)",
    ...body(1),
    ...body(2),
    "x (m)",
    "y (m)",
    "nx",
    "ny",
    translate("slider.restitution"),
    `${translate("legend.impulse")} (N·s)`,
    `${translate("collisions.energyLost")} (J)`,
    translate("collisions.simultaneous"),
  ];
}

function cells(session: Speaker, collision: Collision): string[] {
  const { index, time, a, b, point, normal, restitution, impulse, energyLost } = collision;
  // A spreadsheet does not take the true minus sign for one.
  const number = (value: number): string => session.format(value).replaceAll("−", "-");
  const name = ({ id }: CollisionBody): string =>
    session.scene.bodies[id]?.label ? asText(session.bodyName(id)) : session.bodyName(id);
  const motion = (body: CollisionBody | null): string[] =>
    body && !body.fixed
      ? [body.mass, ...body.before, ...body.after].map(number)
      : Array(5).fill("");
  return [
    String(index + 1),
    number(time),
    name(a),
    ...motion(a),
    b ? name(b) : session.partnerName(collision),
    ...motion(b),
    ...[...point, ...normal, restitution, impulse, energyLost].map(number),
    collision.simultaneous ? "1" : "0",
  ];
}

function write(session: Speaker, collisions: readonly Collision[], delimiter: string): string {
  const rows = collisions.map((collision) => cells(session, collision));
  return `${dsvFormat(delimiter).formatRows([headings(session), ...rows])}\n`;
}

/** Where the decimal mark is a comma, spreadsheets expect semicolons between the cells. */
export function collisionsAsCsv(session: Speaker, collisions: readonly Collision[]): string {
  return write(session, collisions, session.numbers.separator);
}

/** With tabs, which is what a spreadsheet splits pasted text at. */
export function collisionsForPasting(session: Speaker, collisions: readonly Collision[]): string {
  return write(session, collisions, "\t");
}
