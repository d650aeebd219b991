import { nothing } from "lit";
import type { Lab } from "../../../model/lab/lab.ts";
import { readingTexts } from "../../../model/lab/reading-texts.ts";
import { soFarNote } from "../../widgets/notes.ts";
import { readings } from "../../widgets/tables.ts";

/** Named readings, as a short table. */
export function readingTable(lab: Lab, names?: readonly string[]): unknown {
  const rows = readingTexts(lab, names);
  return rows[0] ? [readings(rows), soFarNote(lab)] : nothing;
}
