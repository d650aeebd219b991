// Sets formulas and whole sections of a solution as MathML.

import { css, html, mathml, nothing, type TemplateResult } from "lit";
import { type Notation, type Token, tokensOf } from "../../../base/text/notation.ts";
import type { Line, Piece, Section } from "../../../model/solution/sections.ts";
import { richText } from "../../widgets/rich-text.ts";

export const mathStyles = css`
  .equations { display: grid; gap: 0.5em; }
  .compact { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 2em; }
  mfrac > mrow { padding: 0.12em 0; }
  .equation, .equation > div { display: flex; align-items: baseline; }
  .equation > div { flex-wrap: wrap; row-gap: 0.4em; }
  .minus { padding: 0 0.2em; }
  .minus:first-child { padding: 0; }
  .function { padding: 0 0.15em; }
  .words { padding: 0 0.25em; }
  math { flex: none; font-family: "Cambria Math", "STIX Two Math", math; font-size: 1.08em; }
  .vector { font-weight: 700; }
  @container (width < 420px) {
    math { font-size: 0.96em; }
  }
`;

function subscript(text: string): TemplateResult {
  const parts = [...text].map((part) =>
    /\d/.test(part) ? mathml`<mn>${part}</mn>` : mathml`<mi mathvariant="normal">${part}</mi>`,
  );
  return mathml`<mrow>${parts}</mrow>`;
}

function token({ text, bold, letter, below, squared }: Token): TemplateResult {
  if (text === "½") return mathml`<mfrac displaystyle="false"><mn>1</mn><mn>2</mn></mfrac>`;
  if (/^\d/.test(text)) return mathml`<mn>${text}</mn>`;
  // WebKit takes an operator's minus from the first font alone, and draws nothing if that has none.
  if (text === "−") return mathml`<mtext class="minus">−</mtext>`;
  if (text === "°") return mathml`<mtext>°</mtext>`;
  if (text === "|") return mathml`<mo stretchy="false" lspace="0" rspace="0">|</mo>`;
  if (text === "′") return mathml`<mo lspace="0" rspace="0">′</mo>`;
  if (text === "," || text === ";") return mathml`<mo lspace="0" rspace="0.3em">${text}</mo>`;
  if (!letter) return mathml`<mo stretchy="false">${text}</mo>`;
  const base = bold
    ? mathml`<mi mathvariant="normal" class="vector">${letter}</mi>`
    : mathml`<mi>${letter}</mi>`;
  if (below && squared) return mathml`<msubsup>${base}${subscript(below)}<mn>2</mn></msubsup>`;
  if (below) return mathml`<msub>${base}${subscript(below)}</msub>`;
  return squared ? mathml`<msup>${base}<mn>2</mn></msup>` : base;
}

const grouped = (...parts: Notation[]): TemplateResult => mathml`<mrow>${parts.map(set)}</mrow>`;

function set(notation: Notation): unknown {
  if (typeof notation === "string") return tokensOf(notation).map(token);
  switch (notation.is) {
    case "row":
      return grouped(...notation.parts);
    case "fraction":
      return mathml`<mfrac>${grouped(notation.above)}${grouped(notation.below)}</mfrac>`;
    case "power":
      return mathml`<msup>${grouped(notation.base)}${grouped(notation.exponent)}</msup>`;
    case "root":
      return mathml`<msqrt>${grouped(notation.inside)}</msqrt>`;
    case "function":
      return mathml`<mi class="function">${notation.text}</mi>`;
    case "words":
      return mathml`<mtext class="words">${notation.text}</mtext>`;
    default:
      return mathml`<mn>${notation.text}</mn>`;
  }
}

/** The empty row makes its sign stand between two things, and be spaced so. */
function piece({ sign, math, role }: Piece): TemplateResult {
  const parts = sign ? [{ is: "row", parts: [] } as const, sign, math] : [math];
  return html`<math class=${role} displaystyle="true">${grouped(...parts)}</math>`;
}

/** MathML never breaks a line, so each piece is a formula of its own. A short first one stands apart. */
export function equation(line: Line): TemplateResult {
  const [first, second] = line;
  const hangs = first && typeof first.math === "string" && second?.role !== "further";
  return html`<div class="equation">${hangs ? piece(first) : nothing}<div>${line.slice(hangs ? 1 : 0).map(piece)}</div></div>`;
}

export function sectionContents({ title, note, lines, isCompact }: Section): TemplateResult {
  return html`<h3>${richText(title)}</h3>
    ${note ? html`<p class="hint">${richText(note)}</p>` : nothing}
    <div class=${isCompact ? "equations compact" : "equations"}>${lines.map(equation)}</div>`;
}
