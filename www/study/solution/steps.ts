// The steps of the impact law. Every number is the engine's; here they are only laid out.
import { collide } from "../../api/collide.ts";
import type { Collision, CollisionBody, Impact, VectorInput } from "../../api/types.ts";
import { scale } from "../../drawing/vector.ts";
import type { MessageKey } from "../../locales/index.ts";
import type { ArrowName } from "../../ui/session.ts";
import type { StudySession } from "../element.ts";
import { type Formula, fraction, number, row, squared, withUnit } from "./mathml.ts";

/** Reads: name = law = working = value. */
export interface Equation {
  name: Formula;
  law?: Formula;
  working?: Formula;
  value: Formula;
}

export interface Step {
  title: MessageKey;
  note?: MessageKey;
  arrows: ArrowName[];
  equations: Equation[];
  /** Its numbers would give a prediction away. */
  isOutcome?: boolean;
}

/** A body that can move, with the index in its symbols; a lone one has none. */
interface Mover extends CollisionBody {
  place: 1 | 2;
  symbol(letter: string, part?: string): string;
}

/** A wall acts as a fixed circle would. Centring on the first body keeps the normal's digits. */
function solve({ a, b, normal, restitution }: Collision): Impact {
  const radius = b?.radius ?? a.radius;
  const motion = b && !b.fixed ? { mass: b.mass, velocity: b.before } : { fixed: true };
  return collide(
    { position: [0, 0], radius: a.radius, mass: a.mass, velocity: a.before },
    { position: scale(normal, a.radius + radius), radius, ...motion },
    restitution,
  );
}

export class Solution {
  readonly #session: StudySession;
  readonly #collision: Collision;
  readonly #impact: Impact;
  readonly #movers: Mover[];
  /** The second body, if it can move. */
  readonly #partner: CollisionBody | undefined;

  constructor(session: StudySession, collision: Collision) {
    const { a, b } = collision;
    this.#session = session;
    this.#collision = collision;
    this.#impact = solve(collision);
    this.#partner = b && !b.fixed ? b : undefined;
    this.#movers = (this.#partner ? [a, this.#partner] : [a]).map((body, index) => ({
      ...body,
      place: index === 0 ? 1 : 2,
      symbol: (letter, part = "") => {
        const below = `${this.#partner ? index + 1 : ""}${part}`;
        return below ? `${letter}_${below}` : letter;
      },
    }));
  }

  get steps(): Step[] {
    const start = [this.#given(), this.#axes(), this.#contact(), this.#parts()];
    if (this.#collision.simultaneous) return [...start, this.#jointOutcome()];
    const law = [this.#approach(), this.#tangential(), this.#normal(), this.#outcome()];
    return [...start, ...law, this.#momentum(), this.#energy()];
  }

  #number(value: number, unit?: string): Formula {
    const text = number(this.#session.format(value));
    return unit ? withUnit(text, unit) : text;
  }

  /** In brackets if negative, to stand in a product or after a sign. */
  #factor(value: number): Formula {
    const text = this.#session.format(value);
    return text.startsWith("−") ? row`(${number(text)})` : number(text);
  }

  /** A mass or a restitution, as it was typed. */
  #datum(value: number): Formula {
    return number(this.#session.numbers.brief(value, Math.max(6, this.#session.digits)));
  }

  #vector(value: VectorInput, unit?: string): Formula {
    const separator = this.#session.formatVector(value).includes(";") ? ";" : ",";
    const pair = row`(${this.#number(value[0])}${separator}${this.#number(value[1])})`;
    return unit ? withUnit(pair, unit) : pair;
  }

  #arrows(letter: "u" | "v", part: "" | "n" | "t" = ""): ArrowName[] {
    return this.#movers.map(({ place }): ArrowName => `${letter}${place}${part}`);
  }

  #sum(term: (mover: Mover) => Formula): Formula {
    return this.#movers.map(term).reduce((sum, next) => row`${sum} + ${next}`);
  }

  #given(): Step {
    const equations = this.#movers.flatMap(({ symbol, mass, before }) => [
      { name: symbol("m"), value: withUnit(this.#datum(mass), "kg") },
      { name: symbol("*u"), value: this.#vector(before, "m/s") },
    ]);
    equations.push({ name: "ε", value: this.#datum(this.#collision.restitution) });
    return { title: "solution.given", arrows: this.#arrows("u"), equations };
  }

  #axes(): Step {
    const { a, b } = this.#collision;
    const span = b && row`${this.#vector(b.position)} − ${this.#vector(a.position)}`;
    const derivation = span && {
      law: fraction("*r_2 − *r_1", "|*r_2 − *r_1|"),
      working: fraction(span, row`${this.#datum(a.radius)} + ${this.#datum(b.radius)}`),
    };
    return {
      title: "solution.axes",
      note: b ? "solution.axes.centres" : "solution.axes.wall",
      arrows: ["normal", "tangent"],
      equations: [
        { name: "*n", ...derivation, value: this.#vector(this.#impact.normal) },
        { name: "*t", law: "(−n_y, n_x)", value: this.#vector(this.#impact.tangent) },
      ],
    };
  }

  #contact(): Step {
    const { a, point, normal } = this.#collision;
    const working = row`${this.#vector(a.position)} + ${this.#datum(a.radius)} ${this.#vector(normal)}`;
    return {
      title: "solution.contact",
      arrows: ["contactPoint"],
      equations: [{ name: "*r_c", law: "*r_1 + R_1 *n", working, value: this.#vector(point, "m") }],
    };
  }

  #parts(): Step {
    const axes = { n: this.#impact.normal, t: this.#impact.tangent };
    const equations = this.#movers.flatMap(({ place, symbol, before }) =>
      (["n", "t"] as const).map((part) => ({
        name: symbol("u", part),
        law: `${symbol("*u")} · *${part}`,
        working: row`${this.#vector(before)} · ${this.#vector(axes[part])}`,
        value: this.#number(this.#impact[`u${place}${part}`], "m/s"),
      })),
    );
    const arrows = [...this.#arrows("u", "n"), ...this.#arrows("u", "t")];
    return { title: "solution.parts", arrows, equations };
  }

  #approach(): Step {
    const { u1n, u2n } = this.#impact;
    const value = row`${this.#number(u1n - u2n, "m/s")} > 0`;
    const working = row`${this.#number(u1n)} − ${this.#factor(u2n)}`;
    const equation = this.#partner
      ? { name: "u_1n − u_2n", working, value }
      : { name: "u_n", value };
    return { title: "solution.approach", arrows: this.#arrows("u", "n"), equations: [equation] };
  }

  #tangential(): Step {
    return {
      title: "solution.tangential",
      note: "solution.tangential.note",
      arrows: this.#arrows("v", "t"),
      isOutcome: true,
      equations: this.#movers.map(({ place, symbol }) => ({
        name: symbol("v", "t"),
        law: symbol("u", "t"),
        value: this.#number(this.#impact[`v${place}t`], "m/s"),
      })),
    };
  }

  #normal(): Step {
    const impact = this.#impact;
    const step = {
      title: "solution.normal",
      arrows: this.#arrows("v", "n"),
      isOutcome: true,
    } as const;
    const e = this.#datum(this.#collision.restitution);
    const [u1n, u2n] = [this.#factor(impact.u1n), this.#factor(impact.u2n)];
    const [v1n, v2n] = [this.#number(impact.v1n, "m/s"), this.#number(impact.v2n, "m/s")];
    if (!this.#partner) {
      const equation = { name: "v_n", law: "−ε u_n", working: row`−${e} · ${u1n}`, value: v1n };
      return { ...step, note: "solution.normal.fixed", equations: [equation] };
    }
    const [m1, m2] = [this.#datum(this.#collision.a.mass), this.#datum(this.#partner.mass)];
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

  #outcome(): Step {
    const impact = this.#impact;
    const equations = this.#movers.map(({ place, symbol, after }) => ({
      name: symbol("*v"),
      law: `${symbol("v", "n")} *n + ${symbol("v", "t")} *t`,
      working: row`${this.#number(impact[`v${place}n`])} *n + ${this.#factor(impact[`v${place}t`])} *t`,
      value: this.#vector(after, "m/s"),
    }));
    return { title: "solution.outcome", arrows: this.#arrows("v"), isOutcome: true, equations };
  }

  #jointOutcome(): Step {
    const equations = this.#movers.map(({ symbol, after }) => ({
      name: symbol("*v"),
      value: this.#vector(after, "m/s"),
    }));
    equations.push({ name: "J", value: this.#number(this.#collision.impulse, "N·s") });
    const arrows: ArrowName[] = [...this.#arrows("v"), "impulse"];
    return { title: "solution.joint", arrows, isOutcome: true, equations };
  }

  #momentum(): Step {
    const { momentumBefore, momentumAfter, impulse } = this.#impact;
    const total = (letter: string, value: VectorInput): Equation => ({
      name: this.#sum(({ symbol }) => `${symbol("m")} ${symbol(letter)}`),
      value: this.#vector(value, "kg·m/s"),
    });
    const law = this.#partner ? "m_1 (u_1n − v_1n)" : "m (u_n − v_n)";
    return {
      title: "solution.momentum",
      note: this.#partner ? "solution.momentum.pair" : "solution.momentum.fixed",
      arrows: ["momentum", "impulse"],
      isOutcome: true,
      equations: [
        total("*u", momentumBefore),
        total("*v", momentumAfter),
        { name: "J", law, value: this.#number(impulse, "N·s") },
      ],
    };
  }

  #energy(): Step {
    const { kineticBefore, kineticAfter, energyLost } = this.#impact;
    const total = (letter: string, value: number): Equation => ({
      name: this.#sum(({ symbol }) => `½ ${symbol("m")} ${symbol(letter)}²`),
      value: this.#number(value, "J"),
    });
    const loss = this.#partner
      ? row`½ ${fraction("m_1 m_2", "m_1 + m_2")} (1 − ε²) ${squared("(u_1n − u_2n)")}`
      : "½ m (1 − ε²) u_n²";
    return {
      title: "solution.energy",
      note: "solution.energy.note",
      arrows: [...this.#arrows("u"), ...this.#arrows("v")],
      isOutcome: true,
      equations: [
        total("u", kineticBefore),
        total("v", kineticAfter),
        { name: "Q", law: loss, value: this.#number(energyLost, "J") },
      ],
    };
  }
}
