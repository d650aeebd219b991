// The one place that reads numbers, as people type them: 1,5 or 2/3, 1/√3, 5 cos 30° or 250 g.
import { fromPolar } from "../maths/vector.ts";
import type { NumberStyle } from "./numbers.ts";
import { Refusal } from "./refusal.ts";
import { convert, isUnit, type Unit } from "./units.ts";

const PI = /π|pi/i;
const LONGEST_TEXT = 100;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
const TOKEN = /^\s*([\d.,]+(?:e[+-]?\d+)?|sqrt|sin|cos|tan|pi|[-+*/^()√π°])/i;

/** Gives each sign and digit one spelling. */
function plain(text: string): string {
  const lowered = (raised: string): string =>
    [...raised].map((sign) => "0123456789-+"[SUPERSCRIPTS.indexOf(sign)]).join("");
  const parted = (_: string, whole: string, part: string): string =>
    `(${whole || 0}+${part.normalize("NFKC")})`;
  return text
    .replace(new RegExp(`[${SUPERSCRIPTS}]+`, "g"), (raised) => `^(${lowered(raised)})`)
    .replace(/(\d*)\s?([¼-¾⅐-⅞])/g, parted)
    .replace(/[º˚]/g, "°")
    .normalize("NFKC")
    .replace(/[−–‒]/g, "-")
    .replace(/[÷⁄∕]/g, "/")
    .replace(/[×·⋅]|x(?=\s*10\^)/g, "*")
    .replace(/\*\*/g, "^")
    .replace(/sen(?![a-z])/gi, "sin")
    .replace(/(\d)[ '’](?=\d{3}(?!\d))/g, "$1")
    .replace(/(\d)\s*\*\s*10\^(?:\(([+-]?\d+)\)|([+-]?\d+))(?![\d.,^])/g, "$1e$2$3")
    .replace(/^\s*(\p{L}[^\s≈=]{0,9}\s*)?[≈=]/u, "");
}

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
  throw new Refusal("number.ambiguous", { text, decimal: style.brief(value), whole });
}

/** Works out a formula by recursive descent. Whatever is not one comes out as NaN. */
class Formula {
  /** What has not been read yet. */
  rest: string;
  readonly #style: NumberStyle;

  constructor(text: string, style: NumberStyle) {
    this.rest = text;
    this.#style = style;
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
      const operator = this.#take("*", "/");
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
    if (token === "π" || token === "pi") return Math.PI;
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
    const hasPi = PI.test(start.slice(0, start.length - this.rest.length));
    if (!this.#take("°")) {
      if (!hasPi || !isBracketed) throw new Refusal("number.degrees");
      angle = convert(angle, "rad", "°") ?? Number.NaN;
    }
    return isBracketed ? this.#closed(angle) : angle;
  }
}

/** The value in the field's `unit`. Throws a `Refusal` that says why there is none. */
export function readNumber(text: string, style: NumberStyle, unit?: Unit): number {
  const notANumber = new Refusal("number.notANumber", {
    text: text.trim().slice(0, 30),
    example: style.brief(1.5),
  });
  if (text.length > LONGEST_TEXT) throw notANumber;
  const formula = new Formula(plain(text), style);
  const number = formula.sum();
  // Nobody means degrees by π/6.
  const typedUnit = formula.rest.trim() || (unit === "°" && PI.test(text) ? "rad" : "");
  if (!Number.isFinite(number) || (typedUnit && !isUnit(typedUnit))) throw notANumber;
  const value = typedUnit ? convert(number, typedUnit, unit) : number;
  if (value !== undefined) return value + 0;
  throw unit ? new Refusal("number.wrongUnit", { unit }) : new Refusal("number.noUnit");
}
