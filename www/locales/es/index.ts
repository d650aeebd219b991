import { errors } from "./errors.ts";
import { gallery } from "./gallery.ts";
import { homework } from "./homework.ts";
import { inbox } from "./inbox.ts";
import { lab } from "./lab.ts";
import { lessons } from "./lessons.ts";
import { measure } from "./measure.ts";
import { questions } from "./questions.ts";
import { share } from "./share.ts";
import { shipped } from "./shipped.ts";
import { study } from "./study.ts";
import { work } from "./work.ts";

export const es = {
  ...lab,
  ...lessons,
  ...study,
  ...share,
  ...errors,
  ...gallery,
  ...inbox,
  ...measure,
  ...work,
  ...homework,
  ...questions,
  ...shipped,
};
