// Works out each line of the solution again from the numbers that it prints, as a calculator would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seeded } from "../random.mjs";
import { onLab, openLab, openTab } from "./lab-helpers.mjs";

const MECHANISMS = JSON.parse(
  readFileSync(new URL("../cases/forces.json", import.meta.url), "utf8"),
);
const RADIAN = Math.PI / 180;

/** Runs in the page: each line's working and value as lists of numbers and signs. */
async function printedLines(sim, setup) {
  const tokens = (node) => {
    const [first, second] = [...node.children].map(tokens);
    if (node.localName === "mfrac") return ["(", "(", ...first, ")", "/", "(", ...second, ")", ")"];
    if (node.localName === "msup") return [...first, "²"];
    if (node.localName === "msqrt") return ["√", "(", ...first, ")"];
    if (node.localName === "mn") return node.textContent.split(/(\/)/);
    return first ? [...node.children].flatMap(tokens) : [node.textContent].filter(Boolean);
  };
  await sim.load(setup);
  const panel = sim.shadowRoot.querySelector("carom-solution");
  await panel.updateComplete;
  return [...panel.shadowRoot.querySelectorAll(".equation:has(.working)")].map((line) => ({
    working: [...line.querySelectorAll(".working, .working ~ .further")].flatMap(tokens).slice(1),
    value: tokens(line.querySelector(".value")),
  }));
}

const numberIn = (text) => Number(text.replace(",", ".").replaceAll("−", "-"));

/** A number is a list of one, and a vector a list of two. With `sign` 1, nothing cancels. */
function calculate(tokens, sign = -1) {
  const rest = [...tokens];
  const take = (...signs) => signs.includes(rest[0]) && rest.shift();
  const times = (a, b) =>
    a.length === b.length
      ? [a.reduce((sum, part, axis) => sum + part * b[axis], 0)]
      : a.flatMap((x) => b.map((y) => x * y));
  const atom = () => {
    const token = rest.shift();
    if (token === "√") return atom().map(Math.sqrt);
    if (token === "atan2") return [Math.atan2(...atom()) / RADIAN];
    if (token === "cos" || token === "sin") {
      const isBracketed = take("(");
      const [angle] = atom();
      assert.ok(take("°") && (!isBracketed || take(")")), tokens.join(" "));
      return [Math[token](angle * RADIAN)];
    }
    if (token !== "(") return [sign > 0 ? Math.abs(numberIn(token)) : numberIn(token)];
    const inside = [...sum(), ...(take(",", ";") ? sum() : [])];
    assert.ok(take(")"), tokens.join(" "));
    return inside;
  };
  const power = () => {
    const base = atom();
    return take("²") ? times(base, base) : base;
  };
  const product = () => {
    let value = take("−") ? times([sign], power()) : power();
    for (let operator = take("·", "/", "×"); operator; operator = take("·", "/", "×")) {
      const next = power();
      const turned = [next[1], sign * next[0]];
      value = times(value, { "·": next, "/": [1 / next[0]], "×": turned }[operator]);
    }
    return value;
  };
  const sum = () => {
    let value = product();
    for (let operator = take("+", "−"); operator; operator = take("+", "−")) {
      const term = times([operator === "+" ? 1 : sign], product());
      value = value.map((part, axis) => part + term[axis]);
    }
    return value;
  };
  const result = sum();
  assert.deepEqual(rest, [], tokens.join(" "));
  return result;
}

function halfOfLastDigit(text) {
  const [digits, exponent = "0"] = text.split("e");
  return text === "0"
    ? 0
    : 0.5 * 10 ** (numberIn(exponent) - (digits.split(/[.,]/)[1]?.length ?? 0));
}

/** Returns whether the line claims to be exact. */
function assertHolds({ working, value: [relation, ...value] }) {
  const [results, sizes] = [calculate(working), calculate(working, 1)];
  const printed = value.filter((token) => /\d/.test(token));
  for (const [axis, result] of results.entries()) {
    // With ≈, rounded numbers may fail to cancel, by a small share of their own size.
    const slack = Math.abs(sizes[axis]) * (relation === "=" ? 1e-14 : 2e-3);
    const error = Math.abs(result - numberIn(printed[axis]));
    assert.ok(
      error <= halfOfLastDigit(printed[axis]) + slack,
      `${working.join(" ")} is ${result}, not ${relation} ${value.join(" ")}`,
    );
  }
  return relation === "=";
}

/** Mass, length and speed of atoms, dust, marbles, pucks and lorries. */
const SCALES = [
  [1e-27, 1e-10, 1e6],
  [1e-9, 1e-5, 0.01],
  [0.003, 0.01, 0.5],
  [1, 0.5, 3],
  [20_000, 2, 25],
];

function randomSetup(random) {
  const [kilograms, metres, speed] = random.pick(SCALES);
  const isTyped = random.chance(0.7);
  const near = (size, least = 0.3, most = 3) =>
    Number((size * random.between(least, most)).toPrecision(isTyped ? 2 : 17));
  const [radius, across] = [near(metres), random.chance(0.2) ? 0 : 1];
  const disc = {
    position: [0, 0],
    velocity: [near(speed), across * near(speed, -0.02, 0.02)],
    radius,
    mass: near(kilograms),
  };
  const ahead = {
    position: [near(radius, 3, 4), across * near(radius, -1, 1)],
    radius: near(radius, 0.7, 1.5),
  };
  const other = { ...ahead, mass: near(kilograms, 0.05, 20), velocity: [near(speed, -1, 0.1), 0] };
  const wall = { from: [3 * radius, -4 * radius], to: [near(radius, 2, 6), 4 * radius] };
  const struck = (x, y) => ({ position: [x * radius, y * radius], radius, mass: near(kilograms) });
  const things = random.pick([
    ...Array(3).fill({ bodies: [disc, other] }),
    {
      bodies: [
        { ...disc, velocity: [near(speed), 0] },
        ...[1, -1].map((side) => struck(4, side * 1.2)),
      ],
    },
    { bodies: [{ ...disc, velocity: [near(speed), 0] }, ...[4, 6].map((x) => struck(x, 0))] },
    {
      bodies: [disc, struck(3, 0)],
      strings: [{ body: 1, anchor: [3 * radius, 8 * radius], length: 8 * radius }],
    },
    { bodies: [disc, { ...ahead, fixed: true }] },
    { bodies: [disc], walls: [wall] },
    {
      bodies: [disc],
      walls: [{ ...wall, velocity: [near(speed, -1, 0.2), 0], restitution: near(1) }],
    },
    {
      bodies: [disc],
      strings: [{ body: 0, anchor: [-radius, across * radius], length: 3 * radius }],
    },
    {
      bodies: [disc, other],
      bursts: [{ time: 0, between: [0, 1], energy: near(kilograms * speed ** 2) }],
    },
  ]);
  const surface = random.pick([
    {},
    {},
    { stick: true },
    { friction: near(0.3), tangentialRestitution: random.pick([0, 0.5]) },
  ]);
  if (across && random.chance(0.4)) disc.spin = near(speed / radius, -2, 2);
  return {
    scene: { ...things, ...surface, restitution: random.pick([0, 1, 2 / 3, near(1, 0, 0.99)]) },
    digits: random.pick([2, 3, 3, 5]),
    polar: random.chance(0.3),
    oneDimensional: !across && !things.walls && !things.strings,
    lang: random.pick(["en", "de"]),
  };
}

test("each printed line of a solution holds as it is printed, from atoms to lorries", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Solution");
  const random = seeded(9);
  const lorries = [
    { position: [0, 0], velocity: [25, 0], radius: 0.5, mass: 1500 },
    { position: [2, 0.4], radius: 0.5, mass: 2500 },
  ];
  const row = [0, 1, -1].map((y) => ({ position: [2, y], radius: 0.5 }));
  const setups = [
    { bodies: lorries, restitution: 0.3 },
    { bodies: [...row, { position: [0, 1], velocity: [2, 0], radius: 0.5 }], joined: [[0, 1, 2]] },
    {
      bodies: row.slice(0, 2),
      joined: [[0, 1]],
      bursts: [{ time: 1, between: [0, 1], energy: 3 }],
    },
    ...MECHANISMS.map(({ scene }) => scene),
    ...Array.from({ length: 160 }, () => randomSetup(random)),
  ];
  const exact = [];
  for (const setup of setups)
    exact.push(...(await onLab(page, printedLines, setup)).map(assertHolds));
  const approximate = exact.filter((isExact) => !isExact).length;
  t.diagnostic(`${exact.length} lines, ${approximate} of them with ≈`);
  assert.ok(exact.length > 1500 && approximate < 0.02 * exact.length);
});
