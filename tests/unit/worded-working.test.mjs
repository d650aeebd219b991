// Random problems of every kind, forwards and backwards. The engine must bear out each solution, and
// each line of its working must hold as it is printed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { translator } from "../../www/base/text/index.ts";
import { NumberStyle } from "../../www/base/text/numbers.ts";
import { init } from "../../www/engine/index.ts";
import { problemSections } from "../../www/model/solution/problem-sections.ts";
import { asText } from "../../www/model/solution/sections.ts";
import { give } from "../../www/model/worded/edits.ts";
import { solved } from "../../www/model/worded/solve.ts";
import { stagingOf } from "../../www/model/worded/staging.ts";
import { ProblemWords } from "../../www/model/worded/words.ts";
import { calculate, tokensIn } from "../calculator.mjs";
import { seeded } from "../random.mjs";
import { problemOf } from "../worded.mjs";

await init();

const ROUNDS = Number(process.env.CAROM_ROUNDS ?? 4);
const READER = { translate: translator("en"), numbers: new NumberStyle("en"), digits: 3 };
const LETTERS = { $m: 1.37, $u: 0.83 };
const event = (kind, bodies, givens, rest) => ({ kind, bodies, givens, ...rest });

/** Each gives a problem whose inputs are all given. */
function kindsFor(random) {
  const form = random.pick(["decimals", "decimals", "fractions"]);
  const size = (least, most) => {
    const value = random.between(least, most);
    return form === "decimals" ? value.toPrecision(3) : `${Math.round(value * 12) || 1}/12`;
  };
  const [mass, e, angle] = [
    () => size(0.5, 6),
    () => size(0.2, 0.9),
    (least, most) => `${Math.round(random.between(least, most))}`,
  ];
  const pair = () => ({ m1: mass(), u1: size(4, 9), m2: mass(), u2: size(-3, 2) });
  const resting = () => ({ ...pair(), u2: "0" });
  const stick = { first: { outcome: "stick" } };
  const rod = () => ({
    m1: size(0.1, 0.5),
    u1: size(1, 3),
    m2: mass(),
    l: size(1, 2),
    r: size(0.3, 0.5),
  });
  return {
    line: ["line", { ...pair(), e: e(), t: size(0.1, 0.3), F: "?", Q: "?", v1: "?", v2: "?" }],
    letters: [
      "line",
      { m1: "m", m2: `(${mass()})m`, u1: "u", u2: "0", e: e() },
      { after: [event("wall", [1], { e: e() })] },
    ],
    row: [
      "line",
      { ...resting(), e: e() },
      { after: [event("impact", [1, 2], { m3: mass(), u3: "0", e: e() })] },
    ],
    through: [
      "line",
      { m1: "0.01", u1: "400", m2: mass(), u2: "0", v1: size(100, 300) },
      { first: { outcome: "through" } },
    ],
    plane: [
      "plane",
      { ...pair(), u2: size(0.5, 1), u2angle: angle(100, 170), phi: angle(-40, 40), e: e() },
    ],
    crossing: [
      "plane",
      { ...pair(), u2: size(3, 6), u2angle: angle(40, 140) },
      { ...stick, after: [event("skid", [0], { mu12: e() })] },
    ],
    wall: [
      "wall",
      { m1: mass(), u1: size(2, 9), u1angle: angle(10, 70), e: e(), t: size(0.1, 0.2) },
      { plane: true },
    ],
    bounce: [
      "wall",
      { m1: mass(), e: e() },
      { before: [event("fall", [0], { h1: size(1, 4) })], after: [event("rise", [0])] },
    ],
    explosion: ["explosion", { U: size(-2, 2), m1: mass(), m2: mass(), E: size(5, 50) }],
    pieces: [
      "explosion",
      {
        U: "0",
        m1: mass(),
        m2: mass(),
        m3: mass(),
        v1: size(2, 9),
        v1angle: angle(5, 60),
        v2: size(2, 9),
        v2angle: angle(100, 170),
      },
      { plane: true, pieces: 3 },
    ],
    push: [
      "push",
      { m1: mass(), u1: size(5, 9), F: size(1, 2), t: size(0.2, 1) },
      { first: { shape: random.pick(["steady", "triangle", "sine"]) } },
    ],
    pendulum: [
      "line",
      { ...resting(), u1: size(1, 3) },
      { ...stick, after: [event("swing", [0], { l12: size(1, 2) })] },
    ],
    swings: [
      "line",
      { m1: size(0.1, 0.2), m2: size(1, 2), u2: "0", e: size(0.5, 0.9) },
      {
        before: [event("swing", [0], { l1: size(1, 2), theta1: angle(20, 70) })],
        after: [event("skid", [1], { mu2: e() })],
      },
    ],
    spring: [
      "line",
      { m1: mass(), m2: mass(), u2: "0" },
      {
        ...stick,
        before: [event("swing", [0], { h1: size(1, 2) })],
        after: [event("spring", [0], { k12: size(100, 900) })],
      },
    ],
    launch: [
      "line",
      { m1: mass(), m2: mass(), u2: "0", e: e() },
      { before: [event("spring", [0], { k1: size(100, 900), x1: size(0.1, 0.3) })] },
    ],
    skid: [
      "line",
      { m1: mass(), m2: mass(), u2: "0" },
      { ...stick, before: [event("skid", [0], { w1: size(9, 12), mu1: e(), s1: size(1, 3) })] },
    ],
    hung: ["rod", rod(), { after: [event("swing", [1])] }],
    struck: [
      "rod",
      { ...rod(), e: e() },
      { first: { target: random.pick(["end", "middle"]), outcome: "part" } },
    ],
    free: [
      "rod",
      { ...rod(), u2: "0", e: e() },
      { first: { target: "rod", outcome: random.pick(["part", "stick"]) } },
    ],
  };
}

function sidesOf(line) {
  const sides = [];
  for (const { sign, math, role } of line)
    if (role === "further") sides.at(-1).tokens.push(sign, ...tokensIn(math));
    else sides.push({ sign, role, tokens: tokensIn(math) });
  return sides;
}

/** Half of the fourth digit, which is the last that a result is printed with. */
const halfDigit = (value) =>
  value ? 0.5 * 10 ** (Math.floor(Math.log10(Math.abs(value))) - 3) : 0;

/** Returns how many of its lines have only ≈ for a result that is no fraction's decimal. */
function assertHolds(sections, letters) {
  const lines = sections.flatMap((section) => section.lines).map(sidesOf);
  const values = Object.fromEntries(letters.map((name) => [name.slice(1), LETTERS[name]]));
  for (const [name, ...rest] of lines) {
    const value = rest.find(({ role }) => role === "value");
    if (value) values[name.tokens.join("")] ??= calculate(value.tokens, values);
  }
  for (const sides of lines)
    for (const [at, { sign, tokens, role }] of sides.entries()) {
      const before = sides[at - 1];
      if (!before) continue;
      const [left, right] = [before.tokens, tokens].map((each) => calculate(each, values));
      const size = calculate(before.tokens, values, 1) + calculate(tokens, values, 1);
      const isWorked = before.role === "working" && role === "value" && sign === "=";
      const hasLetters = tokens.some((token) => letters.includes(`$${token}`));
      // A symbol stands for its value to four digits. Numbers that are written out must do better.
      const allowed = isWorked && !hasLetters ? halfDigit(right) + 1e-12 * size : 3e-3 * size;
      const holds = {
        ">": left > right,
        "<": left < right,
        "≥": left >= right,
        "≤": left <= right,
      }[sign];
      assert.ok(
        holds ?? Math.abs(left - right) <= allowed,
        `${before.tokens.join(" ")} ${sign} ${tokens.join(" ")} in${asText("", sections)}`,
      );
    }
  return lines.filter((sides) => sides.find(({ role }) => role === "value")?.sign === "≈").length;
}

function workingOf(solution) {
  return problemSections(new ProblemWords(solution.system, READER), solution, solution.asked(true));
}

/** With one input made unknown, and something that depends on it given in its place. */
function turnedRound(random, worded, solution) {
  const all = [...solution.system.quantities.values()];
  const input = random.pick(
    all.filter(
      ({ text, usual, unit, isMain }) =>
        isMain && /^[\d(-]/.test(text) && text !== "0" && !usual && unit !== "°",
    ),
  );
  const open = give(input.place, input.key, "")(worded);
  const [loose] = solved(open).solutions;
  const outcomes = all.filter(
    ({ name, isMain, text, unit, part }) =>
      isMain &&
      part?.length !== 1 &&
      !/\d/.test(text) &&
      unit !== "°" &&
      solution.answer(name)?.number &&
      !loose?.isFixed(name),
  );
  if (!outcomes[0] || solution.answer(input.name).number === undefined) return undefined;
  const { place, key, name } = random.pick(outcomes);
  return [
    give(input.place, input.key, "?")(give(place, key, `${solution.answer(name).number}`)(open)),
    input.name,
  ];
}

for (const kind of Object.keys(kindsFor(seeded(0))))
  test(`${kind}: the engine agrees, the working holds as printed, and it can be solved backwards`, () => {
    const random = seeded(kind.length);
    let [lines, approximate] = [0, 0];
    const check = (solution) => {
      const sections = workingOf(solution);
      approximate += assertHolds(sections, solution.system.letters);
      lines += sections.flatMap((section) => section.lines).length;
    };
    for (let round = 0; round < ROUNDS; round++) {
      const worded = problemOf(...kindsFor(random)[kind]);
      const { solutions, system } = solved(worded);
      const about = JSON.stringify(worded);
      assert.equal(solutions.length, 1, about);
      assert.equal(stagingOf(worded).shown.length, system.sheets.length, about);
      check(solutions[0]);
      const [backwards, name] = turnedRound(random, worded, solutions[0]) ?? [];
      if (!backwards) continue;
      const found = solved(backwards).solutions;
      const miss = (each) =>
        Math.abs(each.answer(name)?.number / solutions[0].answer(name).number - 1);
      assert.ok(
        found.some((each) => miss(each) < 1e-6),
        JSON.stringify(backwards),
      );
      for (const solution of found) check(solution);
    }
    assert.ok(lines > 5 * ROUNDS && approximate <= 0.02 * lines, `${approximate} of ${lines}`);
  });
