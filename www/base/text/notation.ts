// Formulas as they are laid out. The page sets them as MathML, and here they become text or LaTeX.

/** In a string, `u_1n` has a subscript, `*u` is a vector, and `²` and `½` are what they seem. */
export type Notation =
  | string
  | { is: "row"; parts: readonly Notation[] }
  | { is: "number" | "function" | "words"; text: string }
  | { is: "fraction"; above: Notation; below: Notation }
  | { is: "power"; base: Notation; exponent: Notation }
  | { is: "root"; inside: Notation };

/** A letter with what belongs to it, a run of digits, or one sign. */
export interface Token {
  text: string;
  letter?: string;
  bold?: string;
  below?: string;
  squared?: string;
}

const TOKEN = /(?<bold>\*)?(?<letter>\p{L})(?:_(?<below>[\p{L}\d]+))?(?<squared>²)?|[\d.]+|\S/gu;

export const tokensOf = (text: string): Token[] =>
  [...text.matchAll(TOKEN)].map((match) => ({ text: match[0], ...match.groups }));

export const rowOf = (parts: readonly Notation[]): Notation => ({ is: "row", parts });

/** A template tag, whose text and whose values are all formulas. */
export function row(texts: TemplateStringsArray, ...values: Notation[]): Notation {
  return rowOf(texts.flatMap((text, index) => [text, values[index] ?? ""]));
}

export const fraction = (above: Notation, below: Notation): Notation => ({
  is: "fraction",
  above,
  below,
});

/** Already in the reader's format. */
export const number = (text: string): Notation => ({ is: "number", text });

export const power = (base: Notation, exponent: Notation): Notation => ({
  is: "power",
  base,
  exponent,
});

export const squared = (base: Notation): Notation => power(base, "2");

export const root = (inside: Notation): Notation => ({ is: "root", inside });

/** The name of a function, such as cos. */
export const named = (text: string): Notation => ({ is: "function", text });

export const inWords = (text: string): Notation => ({ is: "words", text });

export function withUnit(value: Notation, unit: string | undefined): Notation {
  return !unit || unit === "°" ? row`${value}${unit ?? ""}` : row`${value}${inWords(unit)}`;
}

/** What needs no brackets above a fraction's line, and anywhere else. `#` is something in brackets. */
const ONE_TERM = /^.[^+−/]*$/u;
const ONE_FACTOR = /^√?(?:#|[\d.,]+|\p{L}(?:_[\p{L}\d]+)?′?)²?$/u;

function isClosed(text: string, whole: RegExp): boolean {
  const outside = text.replace(/\([^()]*\)/g, "#");
  return outside === text ? whole.test(text) : isClosed(outside, whole);
}

function spelt(notation: Notation): string {
  const closed = (part: Notation, whole = ONE_FACTOR): string => {
    const text = plainText(part);
    return isClosed(text, whole) ? text : `(${text})`;
  };
  if (typeof notation === "string") return notation.replaceAll("*", "").replace(/[,;]/g, "$& ");
  if (notation.is === "row")
    return notation.parts.map(spelt).reduce((text, next) => {
      // A space keeps the next thing out of a subscript or a denominator.
      const runsOn = /[_/^√][\p{L}\d.,]+$/u.test(text) && /^[\p{L}\d(√]/u.test(next);
      return `${text}${runsOn ? " " : ""}${next}`;
    }, "");
  if (notation.is === "fraction")
    return `${closed(notation.above, ONE_TERM)}/${closed(notation.below)}`;
  if (notation.is === "root") return `√${closed(notation.inside)}`;
  if (notation.is !== "power")
    return { number: "$", function: " $ ", words: " $ " }[notation.is].replace(
      "$",
      () => notation.text,
    );
  const exponent = closed(notation.exponent);
  return `${spelt(notation.base)}${exponent === "2" ? "²" : `^${exponent}`}`;
}

/** On one line, as it could be typed into a calculator. */
export function plainText(notation: Notation): string {
  return spelt(notation)
    .replace(/ +/g, " ")
    .replace(/(?<=\() |(?<=\p{L}{3}\d?) (?=\()/gu, "")
    .trim();
}

const COMMANDS: Readonly<Record<string, string>> = {
  ...{ α: "alpha", β: "beta", γ: "gamma", δ: "delta", Δ: "Delta", ε: "varepsilon" },
  ...{ θ: "theta", λ: "lambda", μ: "mu", π: "pi", τ: "tau", φ: "varphi", ω: "omega" },
  ...{ "·": "cdot", "×": "times", "≈": "approx", "≤": "le", "≥": "ge", "≠": "ne" },
  ...{ "∑": "sum", Σ: "Sigma", "±": "pm", "⇒": "Rightarrow", "½": "tfrac12", "%": "%" },
};
const SIGNS: Readonly<Record<string, string>> = {
  ...{ "−": "-", "′": "'", "°": "{}^\\circ ", "²": "{}^2", "⁻": "{}^-", "¹": "{}^1" },
};

const signInLatex = (sign: string): string =>
  Object.hasOwn(COMMANDS, sign) ? `\\${COMMANDS[sign]} ` : (SIGNS[sign] ?? sign);

/** Users' text stays text. */
export function textInLatex(text: string): string {
  const escaped = (sign: string): string =>
    ({ "\\": "\\textbackslash{}", "^": "\\^{}", "~": "\\~{}", "<": "$<$", ">": "$>$" })[sign] ??
    `\\${sign}`;
  return text
    .replace(/[\\^~<>{}$&#%_]/g, escaped)
    .replaceAll("’", "'")
    .replaceAll("\u00a0", " ")
    .replace(/[^\0-\x7f]/gu, (sign) =>
      signInLatex(sign) === sign ? sign : `$${signInLatex(sign).trim()}$`,
    );
}

function tokenInLatex({ text, letter, bold, below, squared }: Token): string {
  if (!letter) return signInLatex(text);
  const base = bold ? `\\mathbf{${signInLatex(letter)}}` : signInLatex(letter);
  return `${base}${below ? `_{\\mathrm{${[...below].map(signInLatex).join("")}}}` : ""}${squared ? "^2" : ""}`;
}

/** For maths mode, with amsmath. */
export function latex(notation: Notation): string {
  if (typeof notation === "string") return tokensOf(notation).map(tokenInLatex).join("");
  if (notation.is === "row") return notation.parts.map(latex).join("");
  if (notation.is === "fraction")
    return `\\frac{${latex(notation.above)}}{${latex(notation.below)}}`;
  if (notation.is === "root") return `\\sqrt{${latex(notation.inside)}}`;
  if (notation.is === "power") return `{${latex(notation.base)}}^{${latex(notation.exponent)}}`;
  if (notation.is === "function") return `\\operatorname{${notation.text}}`;
  if (notation.is === "words") return `\\;\\text{${textInLatex(notation.text)}}\\;`;
  const digits = notation.text.replaceAll("−", "-").replace(",", "{,}");
  return digits.replace(/e(.*)/, "\\times10^{$1}");
}
