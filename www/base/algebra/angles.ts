// Sines and cosines of angles in degrees. They are exact where a book's would be.

import { degrees } from "../maths/vector.ts";
import { Scalar, TooHard } from "./scalar.ts";
import { Value } from "./value.ts";

type Direction = readonly [cos: Value, sin: Value];

/** An angle that was given by its tangent, say, keeps the sides of its triangle. */
const sidesOf = new WeakMap<Value, () => Direction>();

/** Through the tangent of half the angle, so that the squares add up to one in every digit. */
function inFirstOctant(angle: Scalar): Direction {
  const halfRoot = (square: number): Value =>
    (Value.whole(square).root() as Value).over(Value.whole(2));
  const { number } = angle;
  if (number === 0) return [Value.ONE, Value.ZERO];
  if (number === 30) return [halfRoot(3), halfRoot(1)];
  if (number === 45) return [halfRoot(2), halfRoot(2)];
  const tangent = Value.of(Scalar.near(Math.tan((number * Math.PI) / 360)));
  const square = tangent.times(tangent);
  const whole = Value.ONE.plus(square);
  return [Value.ONE.minus(square).over(whole), tangent.plus(tangent).over(whole)];
}

export function directionAt(angle: Value): Direction {
  const sides = sidesOf.get(angle);
  if (sides) return sides();
  const size = angle.at(new Map());
  if (!size) throw new TooHard();
  const quarters = Math.round(size.number / 90);
  const rest = size.plus(Scalar.ratio(BigInt(-90 * quarters)));
  const [cos, sin] = inFirstOctant(rest.sign < 0 ? rest.negated : rest);
  let direction: Direction = [cos, rest.sign < 0 ? sin.negated : sin];
  for (let turn = 0; turn < ((quarters % 4) + 4) % 4; turn++)
    direction = [direction[1].negated, direction[0]];
  return direction;
}

/** Nothing for a zero vector, or if the angle depends on the letters. */
export function angleOf(x: Value, y: Value): Value | undefined {
  const longer = x.isZero ? y : x;
  if (!longer.sign) return undefined;
  const [across, up] = [x.over(longer.size), y.over(longer.size)];
  if (across.number === undefined || up.number === undefined) return undefined;
  const own = Value.of(Scalar.near(degrees([across.number, up.number])));
  sidesOf.set(own, () => {
    const length = across.times(across).plus(up.times(up)).root(true) as Value;
    return [across.over(length), up.over(length)];
  });
  return own;
}

/** It keeps the sides of an angle's triangle. */
export function opposite(value: Value): Value {
  const [result, sides] = [value.negated, sidesOf.get(value)];
  if (sides) sidesOf.set(result, () => [sides()[0], sides()[1].negated]);
  return result;
}
