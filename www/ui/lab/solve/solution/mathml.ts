import { mathml, type TemplateResult } from "lit";

/** A formula in the notation of `typeset`, or MathML that is ready. */
export type Formula = string | TemplateResult;

/** The terms of a long sum, between which the line may break. */
export type Sum = Formula | readonly Formula[];

const TOKEN = /(?<bold>\*)?(?<letter>\p{L})(?:_(?<below>[\p{L}\d]+))?(?<squared>²)?|[\d.]+|\S/gu;

function subscript(text: string): TemplateResult {
  const parts = [...text].map((part) =>
    /\d/.test(part) ? mathml`<mn>${part}</mn>` : mathml`<mi mathvariant="normal">${part}</mi>`,
  );
  return mathml`<mrow>${parts}</mrow>`;
}

function token({ 0: text, groups }: RegExpMatchArray): TemplateResult {
  const { bold, letter, below, squared } = groups ?? {};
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

/**
 * Turns text into MathML: `u_1n` has a subscript, `*u` is a vector, and `²` and `½` are what they
 * seem. Numbers in the reader's format come in through `number`.
 */
function typeset(formula: Formula): unknown {
  return typeof formula === "string" ? [...formula.matchAll(TOKEN)].map(token) : formula;
}

/** A template tag, whose text and whose values are all formulas. */
export function row(texts: TemplateStringsArray, ...values: Formula[]): TemplateResult {
  const parts = texts.flatMap((text, index) => [typeset(text), typeset(values[index] ?? "")]);
  return mathml`<mrow>${parts}</mrow>`;
}

export function fraction(above: Formula, below: Formula): TemplateResult {
  return mathml`<mfrac>${row`${above}`}${row`${below}`}</mfrac>`;
}

export function number(text: string): TemplateResult {
  return mathml`<mn>${text}</mn>`;
}

export function squared(base: Formula): TemplateResult {
  return mathml`<msup>${row`${base}`}<mn>2</mn></msup>`;
}

export function root(inside: Formula): TemplateResult {
  return mathml`<msqrt>${row`${inside}`}</msqrt>`;
}

/** The name of a function, such as cos. */
export function named(name: string): TemplateResult {
  return mathml`<mi class="function">${name}</mi>`;
}

export function withUnit(value: Formula, unit: string | undefined): Formula {
  if (unit === undefined || unit === "°") return row`${value}${unit ?? ""}`;
  return row`${value}${mathml`<mspace width="0.25em"></mspace><mtext>${unit}</mtext>`}`;
}
