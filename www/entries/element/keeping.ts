// What a lab tells its user about the keeping of their work.

import { saveWorkFile } from "../../base/store/browser.ts";
import { startAfresh } from "../../model/lab/intents.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { hasWorkDone, SCENES, titleOf } from "../../model/lab/scenes.ts";
import { withFields } from "../../model/lab/work.ts";

/** Says so, once for each trouble, as soon as a change has not been kept. */
export function warnOfLoss(lab: Lab, signal: AbortSignal): void {
  const { store } = lab.shelf;
  let told: typeof store.trouble;
  const check = (): void => {
    const trouble = store.isAtRisk(lab.ownWork.id) ? store.trouble : undefined;
    if (trouble && trouble !== told) {
      const { translate } = lab.words;
      lab.focus.notify(translate(`work.${trouble}`), "error", {
        label: translate("work.save"),
        accept: () => lab.attempt(() => saveWorkFile(store, store.all, translate("work.title"))),
      });
    }
    told = trouble ?? (store.trouble && told);
  };
  store.events.on("written", check, signal);
}

/** For someone who comes back to the first page: a way to where they stopped. */
export function offerLatest(lab: Lab): void {
  const { shelf, focus, words } = lab;
  const latest = shelf.store.list(SCENES).find(({ value }) => value && hasWorkDone(value));
  const work = latest && shelf.get(latest.id);
  if (!work || work.id === lab.work.id) return;
  focus.notify(
    words.translate("work.elsewhere", { name: titleOf(work.doc, words.translate) }),
    "info",
    {
      label: words.translate("work.goOn"),
      accept: () => lab.goTo(withFields(work, { lang: lab.doc.lang })),
    },
  );
}

/** Someone who follows a link may not expect to find their earlier work in it. */
export function tellOfEarlierWork(lab: Lab): void {
  if (!hasWorkDone(lab.work) || lab.focus.notice) return;
  const { translate } = lab.words;
  lab.focus.notify(translate("work.resumed"), "info", {
    label: translate("work.afresh"),
    accept: () => lab.attempt(() => startAfresh(lab)),
  });
}
