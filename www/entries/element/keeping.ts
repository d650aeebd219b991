// What a lab tells its user about the opening and the keeping of their work.

import { saveWorkFile } from "../../base/store/browser.ts";
import type { MessageKey } from "../../base/text/index.ts";
import { startAfresh } from "../../model/lab/intents.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { hasWorkDone, SCENES, titleOf } from "../../model/lab/scenes.ts";
import { withFields } from "../../model/lab/work.ts";
import { describeCause } from "../../model/quantities/explain.ts";

/** Says so, once for each trouble, as soon as a change has not been kept. */
export function warnOfLoss(lab: Lab, signal: AbortSignal): void {
  const { store } = lab.shelf;
  let told: typeof store.trouble;
  const check = (): void => {
    const trouble = store.isAtRisk(lab.ownWork.id) ? store.trouble : undefined;
    const { translate } = lab.words;
    const save = (): unknown => saveWorkFile(store, store.all, translate("work.title"));
    if (trouble && trouble !== told)
      lab.offer(translate(`work.${trouble}`), "work.save", save, "error");
    told = trouble ?? (store.trouble && told);
  };
  store.events.on("written", check, signal);
}

/** Of a link or a set-up, whose author knows its fields by their JSON names. */
export function reportRefusal(lab: Lab | undefined, key: MessageKey, error: unknown): void {
  const cause = lab && describeCause(error, lab.words.language);
  if (cause) lab.focus.notify(lab.words.translate(key, { cause }), "error");
}

/** For someone who comes back to the first page: a way to where they stopped. */
export function offerLatest(lab: Lab): void {
  const { shelf, words } = lab;
  const latest = shelf.store.list(SCENES).find(({ value }) => value && hasWorkDone(value));
  const work = latest && shelf.get(latest.id);
  if (!work || work.id === lab.work.id) return;
  const text = words.translate("work.elsewhere", { name: titleOf(work.doc, words.translate) });
  lab.offer(text, "work.goOn", () => lab.goTo(withFields(work, { lang: lab.doc.lang })));
}

/** Someone who follows a link may not expect to find their earlier work in it. */
export function tellOfEarlierWork(lab: Lab): void {
  if (!hasWorkDone(lab.work) || lab.focus.notice) return;
  lab.offer(lab.words.translate("work.resumed"), "work.afresh", () => startAfresh(lab));
}
