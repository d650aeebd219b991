// What a heading says of its column, as Tracker, Vernier, PASCO, Qualisys and people write them.

import { convert, isUnit } from "../../base/text/units.ts";
import type { DataColumn } from "../format/setup.ts";

export type Quantity = "time" | "frame" | "position" | "velocity" | "angle" | "other";

export interface Heading extends Pick<DataColumn, "run" | "unit"> {
  /** Missing if nothing tells. */
  quantity?: Quantity;
  axis?: string;
  /** All the rest of it. */
  body: string;
}

/** The first that any word matches decides. */
const WORDS: readonly (readonly [Quantity, RegExp])[] = [
  [
    "other",
    /^(acc|acel|beschl|force|fuerza|kraft|moment|impuls|energ|pixel|angular|winkelg|step|index|unnamed|residual|[Δθωα])|^(a[xyz]|p[xy]|nr|no|id)$/i,
  ],
  ["velocity", /^(veloc|vitesse|speed|geschw)|^(v|vel)$/i],
  [
    "position",
    /^(pos|dist|displ|despl|abstand|entfernung|strecke|height|höhe|altura)|^(ort|weg)$/i,
  ],
  ["time", /^(time|zeit|tiempo|temp[os]$|elapsed)|^t$/i],
  ["frame", /^(frame|bild|cuadro|fotograma)/i],
  ["angle", /^(angle|winkel|ángulo|phi$|φ)/i],
];
const RUN =
  /(data ?set|run|trial|latest|datensatz|messreihe|versuch|serie|ensayo)(?!\p{L}) ?#? ?\d*/iu;
const UNIT =
  /\(([^()]*)\)|\[([^[\]]*)\]|(?: (?:in|en) |[/,_ ])\s*((?:[cm]?m|ft)(?:\/s)?|m?s|sec\w*)$/gi;

function quantityOfUnit(unit: string): Quantity {
  const kinds = [
    ["m", "position"],
    ["s", "time"],
    ["m/s", "velocity"],
    ["°", "angle"],
  ] as const;
  return kinds.find(([base]) => convert(1, unit, base))?.[1] ?? "other";
}

export function readHeading(text: string): Heading {
  let unit: string | undefined;
  const run = RUN.exec(text)?.[0].trim() ?? /^([^:]+):/.exec(text)?.[1];
  const rest = text
    .normalize("NFKC")
    .replace(run ?? "", "")
    .trim()
    .replace(UNIT, (all, ...found: string[]) => {
      const inner = (found[0] ?? found[1] ?? found[2] ?? "").trim();
      // "(A)" and "(t)" name a body and a variable, and no ampere or tonne.
      if (!/^(px|pixels?)$/i.test(inner) && (!isUnit(inner) || /^[^ms°]$/i.test(inner)))
        return inner === "t" ? "" : all;
      unit = inner;
      return " ";
    });
  // Symbols run together, as in vx, x1 and xA.
  const words =
    rest
      .replace(/\b(v|pos)([xyz])(?![a-z])/g, "$1 $2")
      .replace(/\b([xysv])([A-Zab])\b/g, "$1 $2")
      .match(/\p{L}+|\d+/gu) ?? [];
  const [named, pattern] = WORDS.find(([, each]) => words.some((word) => each.test(word))) ?? [];
  const axis = words.find((word) => /^[xyz]$/i.test(word));
  const symbol = axis ?? (named ? undefined : words.find((word) => /^[sd]$/.test(word)));
  const body = words.filter((word) => word !== symbol && !pattern?.test(word)).join(" ");
  const byUnit = unit && isUnit(unit) ? quantityOfUnit(unit) : undefined;
  const quantity = named === "other" ? named : (byUnit ?? named ?? (symbol && "position"));
  return { quantity: quantity || undefined, axis: axis?.toLowerCase(), body, run, unit };
}

/** Whether a row of text heads a table. */
export function isHeading(row: readonly string[]): boolean {
  const isOfMotion = (cell: string): boolean =>
    cell.length < 100 && /^(time|frame|position|velocity)/.test(readHeading(cell).quantity ?? "");
  return row.slice(0, 20).filter(isOfMotion).length > 1;
}
