// The working of a scene's own impacts, as it is copied.
import assert from "node:assert/strict";
import { test } from "node:test";
import { latex, plainText, row, textInLatex } from "../../www/base/text/notation.ts";
import { marksOf } from "../../www/model/lab/lesson-context.ts";
import { asLatex, asText, sectionsOf } from "../../www/model/solution/sections.ts";
import { stepsOf } from "../../www/model/solution/steps.ts";
import { Working } from "../../www/model/solution/working.ts";
import { TEXTBOOK } from "../worked-example.mjs";
import { assertClose } from "./close.mjs";
import { labOn } from "./lab-on.mjs";

const disc = (x, y, rest) => ({ position: [x, y], radius: 0.5, ...rest });
const STRIKER = disc(-3, 0, { velocity: [2, 0] });

function sectionsIn({ words, shown }) {
  const work = new Working(words, shown.encounter, 12);
  return sectionsOf(stepsOf(work, true), work);
}

async function assertWorking(t, setup, ...lines) {
  const lab = await labOn(t, setup);
  const text = asText("", sectionsIn(lab));
  for (const line of lines) assert.match(text, line);
  assert.doesNotMatch(text, /from the simulation|does not apply/);
  return lab;
}

test("one disc on two at once gets momentum for each disc, and restitution at each contact", (t) =>
  // By symmetry J (1 + 2 cos² 30°) = (1 + ε) 2 cos 30°.
  assertWorking(
    t,
    { restitution: 0.5, bodies: [STRIKER, disc(0, 0.5), disc(0, -0.5)] },
    /m_1 v_1 = m_1 u_1 − J_12 n_12 − J_13 n_13\n/,
    /m_2 v_2 = m_2 u_2 \+ J_12 n_12\n/,
    /\(v_3 − v_1\) · n_13 = ε \(u_1 − u_3\) · n_13 = .* = 0\.866 m\/s/,
    /2\.0+ J_12 \+ 0\.50+ J_13 = 2\.598 m\/s/,
    /J_12 = 1\.039 N·s/,
    /v_1 = .* = \(0\.200, 0\.000\) m\/s/,
  ));

test("a touching row is worked blow by blow, and a plastic one as one body", async (t) => {
  const bodies = [STRIKER, disc(0, 0), disc(1, 0)];
  await assertWorking(
    t,
    { oneDimensional: true, scene: { restitution: 0.5, bodies } },
    /Blow 1[\s\S]*v_2 − v_1 = ε \(u_1 − u_2\) = .* = 1\.000 m\/s/,
    /Blow 2[\s\S]*m_2 v_2 \+ m_3 v_3 = .* = 1\.500 kg·m\/s[\s\S]*v_3 = v_2 \+ w = .* = 1\.125 m\/s/,
  );
  await assertWorking(t, { restitution: 0, bodies }, /V = .* = \(0\.667, 0\.000\) m\/s/);
});

test("a ballistic pendulum of one's own keeps its momentum across the string", async (t) => {
  const bullet = { position: [-1, 0], radius: 0.02, mass: 0.01, velocity: [400, 0] };
  const bodies = [bullet, { position: [0, 0], radius: 0.1, mass: 2 }];
  const strings = [{ body: 1, anchor: [0, 1], length: 1 }];
  const lab = await assertWorking(
    t,
    { gravity: [0, -9.81], stick: true, bodies, strings },
    /\(m_1 \+ m_2\) V = m_1 u_1s \+ m_2 u_2s = .* = 4\.000 kg·m\/s/,
    /V = .* = 1\.990 m\/s/,
    /Whatever holds them/,
  );
  const before = asText("", sectionsIn(lab));
  assert.doesNotMatch(before, /is the same afterwards/);
  lab.playback.goTo(0.3);
  assert.equal(asText("", sectionsIn(lab)), before);
  assertClose([lab.shown.encounter.record.impulse], [(4 * 2) / 2.01], 1e-4);
});

test("a burst starts from momentum and energy", (t) =>
  // 6 J part 1 kg and 3 kg at 3 m/s and 1 m/s.
  assertWorking(
    t,
    {
      oneDimensional: true,
      scene: {
        bodies: [disc(1, 0, { mass: 3 }), disc(0, 0)],
        bursts: [{ time: 1, between: [0, 1], energy: 6 }],
      },
    },
    /m_2 v_2 \+ m_1 v_1 = m_2 u_2 \+ m_1 u_1/,
    /½ m_2 v_2² \+ ½ m_1 v_1² = ½ m_2 u_2² \+ ½ m_1 u_1² \+ E\n/,
    /v_2 = .* = −3\.000 m\/s/,
    /v_1 = .* = 1\.000 m\/s/,
  ));

test("the angles that a solution names are marked while it is open", async (t) => {
  const lab = await labOn(t, TEXTBOOK);
  assert.deepEqual(marksOf(lab), []);
  lab.focus.openPanel("solution");
  const { from, to } = marksOf(lab).find(({ name }) => name === "β_2");
  assertClose([from, to], [0, (Math.atan2(3, 4) * 180) / Math.PI], 1e-9);
  lab.focus.highlight("deflection");
  assert.deepEqual(
    marksOf(lab).map(({ name }) => name),
    ["δ_1"],
  );
});

test("LaTeX is balanced and plain ASCII, and a title stays text", async (t) => {
  const text = asLatex("50% of $x_1^2 & \\input{y}", sectionsIn(await labOn(t, TEXTBOOK)));
  assert.ok(text.includes("50\\% of \\$x\\_1\\^{}2 \\& \\textbackslash{}input\\{y\\}"));
  assert.equal(text.match(/[^\n -~]/g), null);
  const count = (pattern) => text.match(pattern).length;
  assert.equal(count(/(?<!\\)\{/g), count(/(?<!\\)\}/g));
  assert.equal(count(/\\begin/g), count(/\\end/g));
  assert.equal(latex(row`*u_1n + ω²`), "\\mathbf{u}_{\\mathrm{1n}}+\\omega ^2");
  assert.equal(plainText(row`*u_1n + ω²`), "u_1n + ω²");
  assert.equal(textInLatex("kg·m"), "kg$\\cdot$m");
});
