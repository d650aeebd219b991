// Reads a formula as it is laid out, and works it out as a student with a calculator would.
import assert from "node:assert/strict";

const RADIAN = Math.PI / 180;
const FUNCTIONS = {
  cos: (angle) => Math.cos(angle * RADIAN),
  sin: (angle) => Math.sin(angle * RADIAN),
  arccos: (value) => Math.acos(value) / RADIAN,
  atan2: (y, x) => Math.atan2(y, x) / RADIAN,
};

/** Units are left out. */
export function tokensIn(math) {
  if (typeof math === "string") return math.match(/Δ?\p{L}(_[\p{L}\d]+)?′?|[\d.]+|[^\s°]/gu) ?? [];
  const closed = (part) => ["(", ...tokensIn(part), ")"];
  if (math.is === "row") return math.parts.flatMap(tokensIn);
  if (math.is === "fraction") return ["(", ...closed(math.above), "/", ...closed(math.below), ")"];
  if (math.is === "power") return [...tokensIn(math.base), "^", ...closed(math.exponent)];
  if (math.is === "root") return ["√", ...closed(math.inside)];
  return math.is === "words" ? [] : [math.text];
}

/** With `sign` 1 nothing cancels, which gives the size of its terms. */
export function calculate(tokens, values, sign = -1) {
  const rest = [...tokens];
  const take = (...signs) => signs.includes(rest[0]) && rest.shift();
  const size = (value) => (sign > 0 ? Math.abs(value) : value);
  const upTo = (end) => {
    const parts = [sum()];
    while (take(",")) parts.push(sum());
    assert.ok(take(end), tokens.join(" "));
    return parts;
  };
  let isInBars = false;
  const atom = () => {
    const token = rest.shift();
    if (token === "(") return upTo(")")[0];
    if (token === "√") return Math.sqrt(atom());
    if (token === "½") return 0.5;
    if (token === "π") return Math.PI;
    if (token === "|") {
      isInBars = true;
      const [inside] = upTo("|");
      isInBars = false;
      return Math.abs(inside);
    }
    if (token in FUNCTIONS) {
      const result = FUNCTIONS[token](...(take("(") ? upTo(")") : [atom()]));
      return sign > 0 ? Math.max(1, Math.abs(result) || 0) : result;
    }
    const value = /^[−\d]/.test(token) ? Number(token.replaceAll("−", "-")) : values[token];
    assert.ok(value !== undefined, `${token} has no value in ${tokens.join(" ")}`);
    return size(value);
  };
  const power = () => {
    const base = atom();
    return take("²") ? base ** 2 : take("^") ? base ** atom() : base;
  };
  const product = () => {
    let value = take("−") ? sign * power() : power();
    while (rest[0] && !/^[+−),]$/.test(rest[0]) && !(isInBars && rest[0] === "|"))
      value = take("·", "/") === "/" ? value / power() : value * power();
    return value;
  };
  const sum = () => {
    let value = product();
    for (let operator = take("+", "−"); operator; operator = take("+", "−"))
      value += (operator === "+" ? 1 : sign) * product();
    return value;
  };
  const result = sum();
  assert.deepEqual(rest, [], tokens.join(" "));
  return result;
}
