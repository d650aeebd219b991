// The fields of a set-up that hold measurements, instruments and the form of the table of trials.

import * as v from "valibot";
import { TABLE } from "../../base/tasks/limits.ts";
import {
  finite,
  flag,
  listOf,
  namedNumbers,
  numberIn,
  oneOf,
  optional,
  shaped,
  textUpTo,
  tupleOf,
  wholeIn,
} from "../../base/text/schema.ts";
import {
  COLUMN_ROLES,
  LONGEST_TEXT,
  MOST_INSTRUMENTS,
  MOST_OWN_COLUMNS,
  MOST_TRACKS,
  TRACK_FITS,
  TRIAL_FITS,
  VIEW_RANGE,
} from "./names.ts";

const text = textUpTo(LONGEST_TEXT);
const size = numberIn({ min: 0, max: 1e30 });
const count = wholeIn({ max: Number.MAX_SAFE_INTEGER });

export const DATA = shaped({
  columns: listOf(
    shaped({
      heading: text,
      values: listOf(v.nullable(finite), 2 * TABLE.rowsKept),
      ...optional({ role: oneOf(COLUMN_ROLES), body: text, run: text, unit: text }),
    }),
    TABLE.columns,
  ),
  ...optional({
    rows: count,
    unread: listOf(text, 3),
    rate: size,
    run: text,
    impact: count,
    windows: tupleOf(finite, finite, finite, finite),
    fit: oneOf(TRACK_FITS),
    backwards: listOf(text, MOST_TRACKS),
    keepsAll: flag,
    onLine: flag,
    masses: namedNumbers(),
    massUncertainty: size,
  }),
});

export const MEASURED = listOf(
  shaped({
    points: listOf(tupleOf(size, finite, finite), TABLE.pointsLaidOver),
    ...optional({ shift: finite, assumedMass: size }),
  }),
  MOST_TRACKS,
);

/** Where each photogate or motion detector stands. */
export const PLACES = listOf(numberIn(VIEW_RANGE), MOST_INSTRUMENTS);

export const TRIAL_TABLE = shaped(
  optional({
    columns: listOf(text, 200),
    own: listOf(
      shaped({
        id: count,
        symbol: text,
        ...optional({ unit: text, formula: text, uncertainty: size }),
      }),
      MOST_OWN_COLUMNS,
    ),
    means: flag,
    fit: oneOf(TRIAL_FITS),
  }),
);
