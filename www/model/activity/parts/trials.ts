// The student records trials, each with another setting of the sliders.

import { wholeIn } from "../../../base/text/schema.ts";
import { LIMITS, type Part } from "../format.ts";
import type { PartKind } from "./kind.ts";

const COUNTS = { min: 1, max: LIMITS.trials, whole: true };

export const TRIALS: PartKind<Part & { count: number }> = {
  fields: { count: wholeIn(COUNTS) },
  fresh: () => ({ count: 3 }),
  numbers: [{ key: "count", label: "part.trials", limits: COUNTS }],
  box: "button",
  asked: ({ count }) => `#${count}`,
  /** Too few are no answer yet, and use no try. */
  read({ count }, _, { template, trials }) {
    const names = [...template.sliders.keys()];
    const { size } = new Set(trials.map((trial) => names.map((name) => trial[name]).join()));
    return size >= count ? size : undefined;
  },
  blank: "part.trials.tooFew",
  isRight: ({ count }, response) => Number(response) >= count,
  fault(_, { template }) {
    const { sliders, shows, experiment } = template.question;
    const canRecord = sliders?.[0] && shows?.includes("trials") && experiment === true;
    return canRecord ? undefined : "part.trials.fault";
  },
  prompt: ({ count }, say) => say.words.translate("part.trials.prompt", { count }),
  said: (_, response, say) =>
    say.words.translate.labelled(say.words.translate("part.trials"), `${response}`),
};
