// A text that the teacher marks.

import type { PartKind } from "./kind.ts";

export const WRITTEN: PartKind = {
  fields: {},
  fresh: () => ({}),
  box: "text",
  asked: () => "",
  read: (_, typed) => typed,
  said: (_, response) => `${response}`,
};
