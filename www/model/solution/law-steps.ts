// The steps of the law for two bodies. Every result is the engine's; here they are only laid out.
import { dot, length } from "../../base/maths/vector.ts";
import { fraction, row } from "../../base/text/notation.ts";
import type { Contact, Disc, Mover } from "../quantities/encounter.ts";
import type { Law, Parts } from "../shown/law.ts";
import { pairSteps, rebound } from "./pair-steps.ts";
import { roughSteps } from "./rough-steps.ts";
import { bracketed, minus, negated, over, plus, type Term, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

const NO_PARTS: Parts = { n: 0, t: 0 };

function axes(work: Working, { a, b, normal, kind }: Contact, law: Law): Step {
  const place = ({ position, radius }: Disc): Term => work.vector(position, radius);
  const working =
    b && kind === "impact"
      ? over(minus(place(b), place(a)), plus(work.datum(a.radius), work.datum(b.radius)))
      : undefined;
  const between = work.numbered("*r_b − *r_a");
  const turned = row`(${row`−n_y`}${work.words.numbers.separator} n_x)`;
  return {
    title: "solution.axes",
    note:
      kind === "jerk" ? "solution.axes.string" : b ? "solution.axes.centres" : "solution.axes.wall",
    arrows: ["normal", "tangent"],
    equations: [
      work.line("*n", working && fraction(between, `|${between}|`), { value: normal, working }),
      work.line("*t", turned, { value: law.tangent }),
    ],
  };
}

function contactPoint(work: Working, { a, point, normal }: Contact): Step {
  const reach = times(work.datum(a.radius), work.vector(normal));
  const result = inUnit("m", point, plus(work.vector(a.position, a.radius), reach), a.radius);
  const equations = [work.line("*r_c", work.numbered("*r_a + R_a *n"), result)];
  return { title: "solution.contact", arrows: ["contactPoint"], equations };
}

function parts(work: Working, { normal }: Contact, law: Law): Step {
  const axes = { n: normal, t: law.tangent };
  const equations = work.movers.flatMap(({ id, before }, place) =>
    (["n", "t"] as const).map((part) =>
      work.line(work.words.symbol("u", id, part), `${work.words.symbol("*u", id)} · *${part}`, {
        value: (law.before[place] ?? NO_PARTS)[part],
        unit: "m/s",
        typical: length(before),
        working: times(work.vector(before), work.vector(axes[part])),
      }),
    ),
  );
  const arrows = [...work.arrows("u", "n"), ...work.arrows("u", "t")];
  return { title: "solution.parts", arrows, equations };
}

function approach(work: Working, _: Contact, { before: [first = NO_PARTS, second] }: Law): Step {
  const working = second && minus(work.number(first.n), work.number(second.n));
  const name = work.numbered(second ? "u_an − u_bn" : "u_an");
  const line = work.line(name, undefined, inUnit("m/s", first.n - (second?.n ?? 0), working));
  const equation = { ...line, value: row`${line.value ?? ""} > 0` };
  return { title: "solution.approach", arrows: work.arrows("u", "n"), equations: [equation] };
}

function tangential(work: Working, _: Contact, { outcome }: Law): Step {
  const { words } = work;
  const line = ({ id, before }: Mover, place: number): Equation => {
    const result = { value: outcome?.after[place]?.t, unit: "m/s", typical: length(before) };
    return work.line(words.symbol("v", id, "t"), words.symbol("u", id, "t"), result);
  };
  return explained("solution.tangential", work.arrows("v", "t"), work.movers.map(line));
}

function alongNormal(work: Working, contact: Contact, { before, outcome }: Law): Step | Step[] {
  const { restitution, obstacleVelocity, normal } = contact;
  const step = { title: "solution.normal", arrows: work.arrows("v", "n") } as const;
  const [first, second] = work.encounter.movers;
  if (second) {
    const [from, to] = [before, outcome?.after].map((parts) => parts?.map(({ n }) => n));
    const pair = { movers: [first, second], from: from ?? [], to, part: "n" } as const;
    return pairSteps(work, pair, rebound(work, pair, restitution));
  }
  const [e, u1] = [work.datum(restitution), work.number(before[0]?.n ?? 0)];
  const line = (law: Equation["law"], working: Term): Equation => {
    const [after, typical] = [outcome?.after[0], Math.abs(before[0]?.n ?? 0)];
    return work.line(work.numbered("v_an"), law, inUnit("m/s", after?.n, working, typical));
  };
  if (length(obstacleVelocity) > 0) {
    const [drive, typical] = [dot(obstacleVelocity, normal), length(obstacleVelocity)];
    const w = work.number(drive, typical);
    const working = times(work.vector(obstacleVelocity), work.vector(normal));
    const equations = [
      work.line("w_n", "*w · *n", inUnit("m/s", drive, working, typical)),
      line(work.numbered("w_n − ε (u_an − w_n)"), minus(w, times(e, bracketed(minus(u1, w))))),
    ];
    return { ...step, note: "solution.driven", equations };
  }
  const equations = [line(work.numbered("−ε u_an"), times(negated(e), u1))];
  return { ...step, note: "solution.normal.fixed", equations };
}

function putTogether(work: Working, { normal }: Contact, { tangent, outcome }: Law): Step {
  const { words } = work;
  const line = ({ id, before, after }: Mover, place: number): Equation => {
    const { n, t } = outcome?.after[place] ?? NO_PARTS;
    const working = plus(
      times(work.number(n), work.vector(normal)),
      times(work.number(t), work.vector(tangent)),
    );
    const law = `${words.symbol("v", id, "n")} *n + ${words.symbol("v", id, "t")} *t`;
    const typical = after && length(after) === 0 ? length(before) : 0;
    return work.line(words.symbol("*v", id), law, inUnit("m/s", after, working, typical));
  };
  return { title: "solution.outcome", arrows: work.arrows("v"), equations: work.movers.map(line) };
}

export function lawSteps(work: Working, law: Law): Step[] {
  const [contact] = work.encounter.contacts;
  const steps = [
    axes,
    ...(contact.kind === "impact" ? [contactPoint] : []),
    parts,
    ...(length(contact.obstacleVelocity) > 0 ? [] : [approach]),
    ...(contact.friction > 0 ? [alongNormal, roughSteps] : [tangential, alongNormal]),
    putTogether,
  ];
  return steps.flatMap((step) => step(work, contact, law));
}
