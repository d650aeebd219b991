// The steps of the impact law. Every number is the engine's; here they are only laid out.
import type { Collision } from "../../api/types.ts";
import type { ArrowName } from "../../ui/session.ts";
import type { StudySession } from "../element.ts";
import { energy, momentum } from "./checks.ts";
import { type Formula, fraction, row, withUnit } from "./mathml.ts";
import { type Equation, type Step, Working } from "./working.ts";

function given(work: Working): Step {
  const equations = work.movers.flatMap(({ symbol, mass, before }) => [
    { name: symbol("m"), value: withUnit(work.datum(mass), "kg") },
    { name: symbol("*u"), value: work.vector(before, "m/s") },
  ]);
  equations.push({ name: "ε", value: work.datum(work.collision.restitution) });
  return { title: "solution.given", arrows: work.arrows("u"), isCompact: true, equations };
}

function axes(work: Working): Step {
  const { a, b } = work.collision;
  const span = b && row`${work.vector(b.position)} − ${work.vector(a.position)}`;
  const derivation = span && {
    law: fraction("*r_2 − *r_1", "|*r_2 − *r_1|"),
    working: fraction(span, row`${work.datum(a.radius)} + ${work.datum(b.radius)}`),
  };
  return {
    title: "solution.axes",
    note: b ? "solution.axes.centres" : "solution.axes.wall",
    arrows: ["normal", "tangent"],
    equations: [
      { name: "*n", ...derivation, value: work.vector(work.impact.normal) },
      { name: "*t", law: row`(${row`−n_y`}, n_x)`, value: work.vector(work.impact.tangent) },
    ],
  };
}

function contact(work: Working): Step {
  const { a, point, normal } = work.collision;
  const working = row`${work.vector(a.position)} + ${work.datum(a.radius)} · ${work.vector(normal)}`;
  return {
    title: "solution.contact",
    arrows: ["contactPoint"],
    equations: [{ name: "*r_c", law: "*r_1 + R_1 *n", working, value: work.vector(point, "m") }],
  };
}

function parts(work: Working): Step {
  const axes = { n: work.impact.normal, t: work.impact.tangent };
  const equations = work.movers.flatMap(({ place, symbol, before }) =>
    (["n", "t"] as const).map((part) => ({
      name: symbol("u", part),
      law: `${symbol("*u")} · *${part}`,
      working: row`${work.vector(before)} · ${work.vector(axes[part])}`,
      value: work.number(work.impact[`u${place}${part}`], "m/s"),
    })),
  );
  const arrows = [...work.arrows("u", "n"), ...work.arrows("u", "t")];
  return { title: "solution.parts", arrows, equations };
}

function approach(work: Working): Step {
  const { u1n, u2n } = work.impact;
  const value = row`${work.number(u1n - u2n, "m/s")} > 0`;
  const working = row`${work.number(u1n)} − ${work.factor(u2n)}`;
  const equation = work.partner ? { name: "u_1n − u_2n", working, value } : { name: "u_n", value };
  return { title: "solution.approach", arrows: work.arrows("u", "n"), equations: [equation] };
}

function tangential(work: Working): Step {
  return {
    title: "solution.tangential",
    note: "solution.tangential.note",
    arrows: work.arrows("v", "t"),
    isOutcome: true,
    equations: work.movers.map(({ place, symbol }) => ({
      name: symbol("v", "t"),
      law: symbol("u", "t"),
      value: work.number(work.impact[`v${place}t`], "m/s"),
    })),
  };
}

function normal(work: Working): Step {
  const impact = work.impact;
  const step = {
    title: "solution.normal",
    arrows: work.arrows("v", "n"),
    isOutcome: true,
  } as const;
  const e = work.datum(work.collision.restitution);
  const [u1n, u2n] = [work.factor(impact.u1n), work.factor(impact.u2n)];
  const [v1n, v2n] = [work.number(impact.v1n, "m/s"), work.number(impact.v2n, "m/s")];
  if (!work.partner) {
    const equation = { name: "v_n", law: row`−ε u_n`, working: row`−${e} · ${u1n}`, value: v1n };
    return { ...step, note: "solution.normal.fixed", equations: [equation] };
  }
  const [m1, m2] = [work.datum(work.collision.a.mass), work.datum(work.partner.mass)];
  const shared = (law: string, working: Formula): Pick<Equation, "law" | "working"> => ({
    law: fraction(law, "m_1 + m_2"),
    working: fraction(working, row`${m1} + ${m2}`),
  });
  const first = shared(
    "(m_1 − ε m_2) u_1n + (1 + ε) m_2 u_2n",
    row`(${m1} − ${e} · ${m2}) · ${u1n} + (1 + ${e}) · ${m2} · ${u2n}`,
  );
  const second = shared(
    "(1 + ε) m_1 u_1n + (m_2 − ε m_1) u_2n",
    row`(1 + ${e}) · ${m1} · ${u1n} + (${m2} − ${e} · ${m1}) · ${u2n}`,
  );
  const equations = [
    { name: "v_1n", ...first, value: v1n },
    { name: "v_2n", ...second, value: v2n },
  ];
  return { ...step, note: "solution.normal.pair", equations };
}

function outcome(work: Working): Step {
  const impact = work.impact;
  const equations = work.movers.map(({ place, symbol, after }) => ({
    name: symbol("*v"),
    law: `${symbol("v", "n")} *n + ${symbol("v", "t")} *t`,
    working: row`${work.number(impact[`v${place}n`])} *n + ${work.factor(impact[`v${place}t`])} *t`,
    value: work.vector(after, "m/s"),
  }));
  return { title: "solution.outcome", arrows: work.arrows("v"), isOutcome: true, equations };
}

function jointOutcome(work: Working): Step {
  const equations = work.movers.map(({ symbol, after }) => ({
    name: symbol("*v"),
    value: work.vector(after, "m/s"),
  }));
  equations.push({ name: "J", value: work.number(work.collision.impulse, "N·s") });
  const arrows: ArrowName[] = [...work.arrows("v"), "impulse"];
  return { title: "solution.joint", arrows, isOutcome: true, equations };
}

export function stepsOf(session: StudySession, collision: Collision): Step[] {
  const work = new Working(session, collision);
  const rest = collision.simultaneous
    ? [jointOutcome]
    : [approach, tangential, normal, outcome, momentum, energy];
  return [given, axes, contact, parts, ...rest].map((step) => step(work));
}
