// A worked solution as it is read: sections of lines. The page sets them, and here they become text.

import { latex, type Notation, plainText, textInLatex } from "../../base/text/notation.ts";
import type { ArrowName } from "../lab/focus.ts";
import type { Equation, Step, Sum, Working } from "./working.ts";

/** A stretch of a line, before which the line may break. */
export interface Piece {
  /** Such as = or +. The first piece of a line has none. */
  sign: string;
  math: Notation;
  /** A sum's later terms are `further`. */
  role: "name" | "law" | "working" | "value" | "further";
}

export type Line = readonly Piece[];

export interface Section {
  title: string;
  note?: string;
  arrows: readonly ArrowName[];
  lines: readonly Line[];
  /** Its lines are short, and can stand side by side. */
  isCompact?: boolean;
}

function lineOf({ name, law, working, value = "?", isApproximate, isLaw }: Equation): Line {
  const side = (sum: Sum | undefined, role: Piece["role"], sign = "="): Piece[] =>
    [sum ?? []]
      .flat()
      .map((math, at) => (at ? { sign: "+", math, role: "further" } : { sign, math, role }));
  return [
    ...side(name, "name", ""),
    ...side(law, "law"),
    ...side(working, "working"),
    ...(isLaw ? [] : side(value, "value", isApproximate ? "≈" : "=")),
  ];
}

export function sectionsOf(steps: readonly Step[], { words, encounter }: Working): Section[] {
  const [{ a, b }] = encounter.contacts;
  const discs = { a: words.subscript(a.id), b: words.subscript(b?.id ?? 0) };
  return steps.map(({ title, note, number = 0, equations, ...look }) => ({
    ...look,
    title: words.translate(title, { number }),
    note: note && words.translate(note, discs),
    lines: equations.map(lineOf),
  }));
}

export function asText(title: string, sections: readonly Section[]): string {
  const written = (line: Line): string =>
    line
      .map(({ sign, math }) => `${sign} ${plainText(math)}`)
      .join(" ")
      .trim();
  const blocks = sections.map(({ title, note, lines }, at) =>
    [
      `${at + 1}. ${title}`,
      ...(note ? [note] : []),
      ...lines.map((line) => `    ${written(line)}`),
    ].join("\n"),
  );
  return `${[title, ...blocks].join("\n\n")}\n`;
}

/** For the body of a document that uses amsmath. Each side of a long line gets a row. */
export function asLatex(title: string, sections: readonly Section[]): string {
  const prose = (text: string): string =>
    text
      .split(/((?<!\p{L})\p{L}_[\p{L}\d]+)/u)
      .map((part, at) => (at % 2 ? `$${latex(part)}$` : textInLatex(part)))
      .join("");
  const written = (line: Line): string => {
    const isLong = line.filter(({ role }) => role !== "further").length > 3;
    const start = ({ role }: Piece, at: number): string =>
      role === "name" || role === "further"
        ? ""
        : at > 0 && line.slice(1, at).some((each) => each.role !== "further")
          ? isLong
            ? "\\\\\n    &"
            : ""
          : "&";
    return `  ${line
      .map((piece, at) => `${start(piece, at)}${latex(piece.sign)} ${latex(piece.math)}`)
      .join(" ")
      .trim()}`;
  };
  const blocks = sections.map(({ title, note, lines }, at) => {
    const equations = lines[0]
      ? `\n\\begin{align*}\n${lines.map(written).join(" \\\\\n")}\n\\end{align*}`
      : "";
    return `\\paragraph{${at + 1}. ${prose(title)}} ${note ? prose(note) : "\\leavevmode"}${equations}`;
  });
  return `% Needs amsmath.\n\\subsection*{${textInLatex(title)}}\n\n${blocks.join("\n\n")}\n`;
}
