// Reads a table of numbers as lab programs and spreadsheets save it, whatever stands round it.

import { dsvFormat } from "d3-dsv";
import { total } from "../maths/lists.ts";
import { TABLE } from "../tasks/limits.ts";
import { numberInCell } from "../text/read-number.ts";
import { Refusal } from "../text/refusal.ts";

/** Rows of numbers, and the rows of text above them. */
export interface Block {
  titles: string[][];
  /** NaN stands for a cell with no number. */
  columns: number[][];
  /** By column, what follows the numbers in their cells, such as "cm". */
  units: string[];
}

/** The earlier one wins a tie. */
const DELIMITERS = ["\t", ";", "|", ",", " "];
const LINES_AT_ONCE = 200;
const LINES_SAMPLED = 60;
const LONGEST_LINE = 50_000;
const MOST_TITLES = 40;
/** A number and its unit. */
const WITH_UNIT = /^(.*\d)\s*([a-zµ°][a-z/]{0,4})$/i;
const NO_VALUE = /^(|[-–—?]+|nan|null|none|#?n\/?a|#\S+)$/i;

const isNumber = (cell: string): boolean =>
  !Number.isNaN(numberInCell(cell.trim().replace(WITH_UNIT, "$1"), "."));

function split(lines: readonly string[], delimiter: string): string[][] {
  const tidy = (line: string): string =>
    delimiter === " "
      ? line
          .trim()
          .replace(/(\s+)([([])?/g, (_, gap, bracket) => bracket ?? gap.replace(/ +/g, " "))
      : line;
  // Line by line, so that a stray quote cannot swallow the rest.
  const format = dsvFormat(delimiter);
  return lines.map((line) => format.parseRows(tidy(line))[0]?.map((cell) => cell.trim()) ?? []);
}

function delimiterOf(sample: readonly string[]): string {
  const worth = (cell: string): number => (isNumber(cell) ? 1 : cell ? -1 : 0);
  const ofRow = (row: readonly string[]): number =>
    row[1] === undefined ? 0 : Math.max(0, total(row.map(worth)));
  // After a closing quote, the parser takes any character for the delimiter.
  const scores = DELIMITERS.map((delimiter) => {
    const lines = sample.filter((line) => line.replace(/"[^"]*"/g, "").includes(delimiter));
    return total(split(lines, delimiter).map(ofRow));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** Where the comma is both the decimal mark and the delimiter, each number is split in two. */
function rejoined(row: readonly string[], isScientific: boolean): string[] {
  const cells: string[] = [];
  for (let at = 0; at < row.length; at++) {
    const [cell = "", next = ""] = [row[at], row[at + 1]];
    const isHalf = /^[-−]?\d+$/.test(cell) && (isScientific ? /^\d+e/i : /^\d+$/).test(next);
    cells.push(isHalf ? `${cell},${row[++at]}` : cell);
  }
  return cells;
}

const widthOf = (row: readonly string[]): number => row.findLastIndex(Boolean) + 1;

/**
 * A block for each table in the text. A row that `isHeading` begins another, and any other text
 * among the numbers is passed over. Yields after every few rows.
 */
export function* readTable(
  text: string,
  isHeading: (row: readonly string[]) => boolean,
): Generator<void, { blocks: Block[]; unread: string[] }> {
  const lines = text.split(/\r\n?|\n/, TABLE.rows + MOST_TITLES + 2);
  const refuseLength = (): never => {
    throw new Refusal("data.tooManyRows", { limit: TABLE.rows });
  };
  const isLong =
    lines.length > TABLE.rows && lines.filter((line) => /^\W*\d/.test(line)).length > TABLE.rows;
  if (isLong || lines.length > TABLE.rows + MOST_TITLES + 1) refuseLength();
  yield;
  const refuseWidth = (): never => {
    throw new Refusal("data.tooManyColumns", { limit: TABLE.columns });
  };
  if (lines.some(({ length }) => length > LONGEST_LINE)) refuseWidth();
  const opening = lines.slice(0, 2000).filter((line) => /\d/.test(line));
  const stride = Math.ceil(opening.length / LINES_SAMPLED);
  const sample = opening.filter((_, at) => at % stride === 0).map((line) => line.slice(0, 300));
  const delimiter = delimiterOf(sample);
  const sampled = split(sample, delimiter).flat().filter(isNumber);
  const count = (pattern: RegExp): number => sampled.filter((cell) => pattern.test(cell)).length;
  const mayBeSplit = delimiter === "," && count(/[.,]/) === 0;
  const isScientific = count(/^\d{3,}e/i) > 0;
  const mark = mayBeSplit || count(/,\d*(\D|$)(?!\d+$)/) > count(/\.\d*(\D|$)(?!\d+$)/) ? "," : ".";
  const [blocks, unread]: [Block[], string[]] = [[], []];
  let titles: string[][] = [];
  let rows = 0;

  const take = (given: string[], line: number): void => {
    const values = given.map((cell) => numberInCell(cell, mark));
    const texts = given.filter((cell, at) => Number.isNaN(values[at]) && !NO_VALUE.test(cell));
    const words = texts.filter((cell) => !isNumber(cell));
    const numbers = values.filter(Number.isFinite).length + texts.length - words.length;
    if (
      words[0] &&
      (numbers < Math.min(2, words.length + 1) || numbers < words.length - 2 || isHeading(words))
    ) {
      titles = [...titles.slice(-MOST_TITLES), given];
      return;
    }
    if (numbers === 0) return;
    const isNew = !blocks[0] || titles.some(isHeading) || (titles[0] && rows < 3);
    if (isNew) {
      // A few numbers above a table, such as its masses, are no table.
      const above = rows < 3 ? (blocks.pop()?.titles ?? []) : [];
      blocks.push({ titles: [...above, ...titles], columns: [], units: [] });
      rows = 0;
    }
    titles = [];
    const block = blocks.at(-1) as Block;
    const headed = Math.max(0, ...block.titles.slice(-2).map(widthOf));
    const isSplit = mayBeSplit && (isScientific || (headed > 1 && widthOf(given) > headed));
    const row = isSplit ? rejoined(given, isScientific) : given;
    if (isSplit && headed > 1 && widthOf(row) > headed)
      throw new Refusal("data.commas", { line: `${line}` });
    if (row.length > TABLE.columns) refuseWidth();
    for (let at = 0; at < Math.max(widthOf(row), block.columns.length); at++) {
      const cell = row[at] ?? "";
      let value = isSplit ? numberInCell(cell, mark) : (values[at] ?? NaN);
      if (Number.isNaN(value) && !NO_VALUE.test(cell)) {
        const [, number = "", unit = ""] = WITH_UNIT.exec(cell) ?? [];
        if (unit) block.units[at] ??= unit;
        if (unit === block.units[at]) value = numberInCell(number, mark);
        // A column of notes has nothing to lose.
        if (Number.isNaN(value) && Number.isFinite(block.columns[at]?.at(-1))) unread.push(cell);
      }
      block.columns[at] ??= Array(rows).fill(NaN);
      block.columns[at]?.push(value);
    }
    if (++rows > TABLE.rows) refuseLength();
  };

  for (let start = 0; start < lines.length; start += LINES_AT_ONCE) {
    const chunk = split(lines.slice(start, start + LINES_AT_ONCE), delimiter);
    for (const [at, row] of chunk.entries()) take(row, start + at + 1);
    yield;
  }
  return { blocks, unread };
}
