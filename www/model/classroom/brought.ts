// A student may send the file of their work in place of their code. It holds the same answers.
import { isWorkFile, readWorkFile } from "../../base/store/work-file.ts";
import { Attempt } from "../activity/attempt.ts";
import { codesIn } from "./code-text.ts";
import { writeCode } from "./hand-in.ts";
import { codesInFile, type Found } from "./inbox.ts";
import { HOMEWORK } from "./session.ts";

/** Undefined for any file but a student's own. Work that was never handed in gives no code. */
export async function codesInStudentsFile(file: Blob): Promise<string[] | undefined> {
  const revisions = (await isWorkFile(file)) ? await readWorkFile(file) : [];
  if (!revisions[0] || revisions.some(({ kind }) => kind !== HOMEWORK.name)) return undefined;
  return revisions.flatMap(({ json }) => {
    const { assignment, student, sitting } = HOMEWORK.read(JSON.parse(json));
    return sitting.handedInAt > 0
      ? codesIn(writeCode(new Attempt(assignment, student, sitting)))
      : [];
  });
}

export async function handInsIn(file: File): Promise<Found> {
  const codes = await codesInStudentsFile(file);
  return codes ? { codes, empty: [], causes: new Map() } : codesInFile(file);
}
