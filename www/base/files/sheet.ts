/** A cell of a table to be saved. Text stays text, whatever it looks like; undefined is blank. */
export type Cell = string | number | undefined;

/** Its first row holds the headings. */
export type Sheet = readonly (readonly Cell[])[];
