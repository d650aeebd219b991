// A term's work, as the file that Save all makes of it.

import { indices } from "../../www/base/maths/lists.ts";
import { Store } from "../../www/base/store/store.ts";
import { writeWorkFile } from "../../www/base/store/work-file.ts";
import { readersStyle } from "../../www/base/text/numbers.ts";
import { init } from "../../www/engine/init.ts";
import { Attempt } from "../../www/model/activity/attempt.ts";
import { columnsOf, isChoice, isNumber } from "../../www/model/activity/format.ts";
import { picked } from "../../www/model/activity/parts/choice.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { newSitting } from "../../www/model/activity/sitting.ts";
import { codesIn } from "../../www/model/classroom/code-text.ts";
import { Desk } from "../../www/model/classroom/desk.ts";
import { writeCode } from "../../www/model/classroom/hand-in.ts";
import { SCENES } from "../../www/model/lab/scenes.ts";
import { freshWork, ownSeries, withFields } from "../../www/model/lab/work.ts";
import { KINDS } from "../../www/model/my-work/kinds.ts";

const ENGLISH = readersStyle("en", ["en-GB"]);
/** Most scenes are small. Every 25th has so many discs written out. */
const CROWD = 1000;

function addScene(store: Store, number: number): void {
  const count = number % 25 === 0 ? CROWD : 2 + (number % 12);
  const bodies = indices(count).map((at) => ({
    position: [at % 40, Math.floor(at / 40)] as const,
    velocity: [Math.sin(at + number), Math.cos(at * number)] as const,
    radius: 0.3,
  }));
  const fresh = freshWork({}, ownSeries(""));
  const { id, ...scene } = withFields(fresh, { title: `Scene ${number}`, scene: { bodies } });
  store.put(SCENES, id, scene);
}

/** One answer in three is wrong, and so has its slip looked for. */
function codeOf({ assignment }: Desk, number: number): string {
  const attempt = new Attempt(assignment, `Student ${number}`, newSitting(`seed ${number}`));
  for (const [place, { question, index, part }] of columnsOf(assignment).entries()) {
    const factor = (number + place) % 3 === 0 ? 1.3 : 1;
    const typed = isNumber(part)
      ? (factor * (attempt.version(question).values[part.asks] ?? 0)).toFixed(4)
      : isChoice(part)
        ? picked(part, number % 3)
        : `No outside force acts, says student ${number}. `.repeat(4);
    attempt.type(question, index, typed);
  }
  attempt.handIn(ENGLISH, (_, error) => {
    throw error;
  });
  return writeCode(attempt);
}

export async function fullStore(scenes: number, handIns: number): Promise<Blob> {
  await init();
  const store = new Store(KINDS);
  for (const number of indices(scenes)) addScene(store, number);
  const desk = new Desk(store);
  const line = shipped("line", "en");
  const written = { kind: "written", text: "Explain.", marks: 3 } as const;
  const questions = line.questions.map((each, at) =>
    at > 0 ? each : { ...each, parts: [...each.parts, written] },
  );
  desk.create({ ...line, questions });
  desk.take(indices(handIns).flatMap((number) => codesIn(codeOf(desk, number))));
  return writeWorkFile(store, store.all);
}
