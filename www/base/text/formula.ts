// The arithmetic in a typed number, such as 1/√3 or 5 cos 30°, and the algebra in 5u/9.
import {
  applied,
  constant,
  type Expression,
  named,
  namesIn,
  type Operator,
  PI,
} from "../algebra/expression.ts";
import type { NumberStyle } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

const NAME = "(?:sqrt|(?:a|arc)?(?:sin|cos|tan)|pi)(?![a-z])|π";
const SIGNS = `[\\d.,]+(?:e[+-]?\\d+)?|${NAME}|[-+*·/^()√°]`;
const TOKEN = new RegExp(`^\\s*(${SIGNS})`, "i");
/** Each letter is a name of its own, with any subscript and primes after it. */
const TOKEN_OR_LETTER = new RegExp(`^\\s*(${SIGNS}|\\p{L}(?:_[\\p{L}\\d]+|\\d+)?'*)`, "iu");
const FUNCTION = new RegExp(`^(?:${NAME})`, "i");
/** A unit may begin with a bracket or an operator, as in 2 (m/s) and 5/s. */
const WORDS_NEXT = new RegExp(`^\\s*[*·/(]?\\s*(?!${NAME})\\p{L}`, "iu");
const NONSENSE = constant(Number.NaN);

/** Takes either decimal mark. "1,500" could be 1.5 or 1500, unless the comma is the reader's. */
function digitsOf(text: string, style: NumberStyle): string {
  const plain = text.replace(",", ".");
  const grouped = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (!grouped) return plain;
  const [, groups = "", mark = "", decimals] = grouped;
  const whole = groups.replaceAll(mark, "");
  if (decimals !== undefined) return `${whole}.${decimals}`;
  if (whole.length < groups.length - 1) return whole;
  if (mark === style.decimalMark) return plain;
  throw new Refusal("number.ambiguous", { text, first: style.brief(Number(plain)), second: whole });
}

/** Reads a formula by recursive descent. Whatever is not one comes to NaN. */
export class Formula {
  /** What has not been read yet. */
  rest: string;
  readonly #style: NumberStyle;
  readonly #token: RegExp;

  /** Without `hasLetters`, a letter is where the formula ends and its unit begins. */
  constructor(text: string, style: NumberStyle, hasLetters = false) {
    this.rest = text;
    this.#style = style;
    this.#token = hasLetters ? TOKEN_OR_LETTER : TOKEN;
  }

  sum(): Expression {
    let sum = this.#product();
    for (let sign = this.#take("+", "-"); sign; sign = this.#take("+", "-"))
      sum = applied(sign as Operator, sum, this.#product());
    return sum;
  }

  get #next(): string {
    const token = this.#token.exec(this.rest)?.[1] ?? "";
    return FUNCTION.test(token) ? token.toLowerCase() : token;
  }

  #take(...tokens: string[]): string | undefined {
    const token = this.#next;
    if (!tokens.includes(token)) return undefined;
    this.rest = this.rest.replace(this.#token, "");
    return token;
  }

  #product(): Expression {
    let product = this.#signed();
    for (let hasDivided = false; ; ) {
      if (this.#token === TOKEN && WORDS_NEXT.test(this.rest)) return product;
      const [operator, next] = [this.#take("*", "·", "/"), this.#next];
      if (operator) {
        hasDivided = operator === "/";
        product = applied(hasDivided ? "/" : "*", product, this.#signed());
      } else if (/^[\p{L}(√]/u.test(next)) {
        // Books disagree on whether 1/2√3 has the root above the line or below it, but not on 5/9 u.
        const isCoefficient = !namesIn(product)[0] && /^\p{L}/u.test(next) && !FUNCTION.test(next);
        if (hasDivided && !isCoefficient) throw new Refusal("number.brackets");
        hasDivided = false;
        product = applied("*", product, this.#power());
      } else {
        return product;
      }
    }
  }

  #signed(): Expression {
    return this.#take("+", "-") === "-" ? applied("negate", this.#power()) : this.#power();
  }

  #power(): Expression {
    const base = this.#atom();
    return this.#take("^") ? applied("^", base, this.#signed()) : base;
  }

  #atom(): Expression {
    const token = this.#take(this.#next) ?? "";
    if (token === "(") return this.#closed(this.sum());
    if (token === "π" || token === "pi") return named(PI);
    if (token === "√" || token === "sqrt") return applied("sqrt", this.#atom());
    if (/^(sin|cos|tan)$/.test(token)) return applied(token as Operator, this.#degrees());
    if (FUNCTION.test(token)) return applied(`a${token.slice(-3)}` as Operator, this.#product());
    if (/^\p{L}/u.test(token)) return named(token.replace("_", ""));
    const digits = /^[\d.,]/.test(token) ? digitsOf(token, this.#style) : "?";
    return Number.isNaN(Number(digits)) ? NONSENSE : constant(digits);
  }

  #closed(inside: Expression): Expression {
    return this.#take(")") ? inside : NONSENSE;
  }

  #degrees(): Expression {
    const start = this.rest;
    const isBracketed = this.#take("(");
    let angle = isBracketed ? this.sum() : this.#signed();
    const hasPi = /π|pi/i.test(start.slice(0, start.length - this.rest.length));
    if (!this.#take("°")) {
      if (!hasPi || !isBracketed) throw new Refusal("number.degrees");
      angle = applied("*", angle, applied("/", constant(180), named(PI)));
    }
    return isBracketed ? this.#closed(angle) : angle;
  }
}
