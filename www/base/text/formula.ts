// The arithmetic in a typed number, such as 1/√3 or 5 cos 30°.
import { fromPolar } from "../maths/vector.ts";
import type { NumberStyle } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

const NAME = "(?:sqrt|sin|cos|tan|pi)(?![a-z])|π";
const TOKEN = new RegExp(`^\\s*([\\d.,]+(?:e[+-]?\\d+)?|${NAME}|[-+*·/^()√°])`, "i");
/** A unit may begin with a bracket or an operator, as in 2 (m/s) and 5/s. */
const WORDS_NEXT = new RegExp(`^\\s*[*·/(]?\\s*(?!${NAME})\\p{L}`, "iu");

/** Takes either decimal mark. "1,500" could be 1.5 or 1500, unless the comma is the reader's. */
function literal(text: string, style: NumberStyle): number {
  const grouped = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (!grouped) return Number(text.replace(",", "."));
  const [, groups = "", mark = "", decimals] = grouped;
  const whole = groups.replaceAll(mark, "");
  if (decimals !== undefined || whole.length < groups.length - 1)
    return Number(`${whole}.${decimals ?? 0}`);
  const value = Number(text.replace(",", "."));
  if (mark === style.decimalMark) return value;
  throw new Refusal("number.ambiguous", { text, first: style.brief(value), second: whole });
}

/** Works out a formula by recursive descent. Whatever is not one comes out as NaN. */
export class Formula {
  /** What has not been read yet. */
  rest: string;
  readonly #style: NumberStyle;
  readonly #pi: number;

  /** Another `pi` shows what part π has in the result. */
  constructor(text: string, style: NumberStyle, pi = Math.PI) {
    this.rest = text;
    this.#style = style;
    this.#pi = pi;
  }

  sum(): number {
    let value = this.#product();
    for (let sign = this.#take("+", "-"); sign; sign = this.#take("+", "-"))
      value += sign === "+" ? this.#product() : -this.#product();
    return value;
  }

  get #next(): string {
    return TOKEN.exec(this.rest)?.[1]?.toLowerCase() ?? "";
  }

  #take(...tokens: string[]): string | undefined {
    const token = this.#next;
    if (!tokens.includes(token)) return undefined;
    this.rest = this.rest.replace(TOKEN, "");
    return token;
  }

  #product(): number {
    let value = this.#signed();
    for (let hasDivided = false; ; ) {
      if (WORDS_NEXT.test(this.rest)) return value;
      const operator = this.#take("*", "·", "/");
      if (operator) {
        hasDivided = operator === "/";
        value = hasDivided ? value / this.#signed() : value * this.#signed();
      } else if (/^[a-z(√π]/.test(this.#next)) {
        // Books disagree on whether 1/2√3 has the root above the line or below it.
        if (hasDivided) throw new Refusal("number.brackets");
        value *= this.#power();
      } else {
        return value;
      }
    }
  }

  #signed(): number {
    return this.#take("+", "-") === "-" ? -this.#power() : this.#power();
  }

  #power(): number {
    const base = this.#atom();
    if (!this.#take("^")) return base;
    const exponent = this.#signed();
    // Browsers round powers differently, and all read 1e-27 alike.
    return base === 10 && Number.isInteger(exponent) ? Number(`1e${exponent}`) : base ** exponent;
  }

  #atom(): number {
    const token = this.#take(this.#next) ?? "";
    if (token === "(") return this.#closed(this.sum());
    if (token === "π" || token === "pi") return this.#pi;
    if (token === "√" || token === "sqrt") return Math.sqrt(this.#atom());
    if (/^(sin|cos|tan)$/.test(token)) {
      const [cos, sin] = fromPolar(1, this.#degrees());
      return token === "tan" ? sin / cos : token === "sin" ? sin : cos;
    }
    return /^[\d.,]/.test(token) ? literal(token, this.#style) : Number.NaN;
  }

  #closed(value: number): number {
    return this.#take(")") ? value : Number.NaN;
  }

  #degrees(): number {
    const start = this.rest;
    const isBracketed = this.#take("(");
    let angle = isBracketed ? this.sum() : this.#signed();
    const hasPi = /π|pi/i.test(start.slice(0, start.length - this.rest.length));
    if (!this.#take("°")) {
      if (!hasPi || !isBracketed) throw new Refusal("number.degrees");
      angle *= 180 / this.#pi;
    }
    return isBracketed ? this.#closed(angle) : angle;
  }
}
