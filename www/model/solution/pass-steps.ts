// Several contacts at one instant. Each pass has an equation of momentum for every disc, and one of
// restitution for every contact. Their unknowns are the impulses.

import { total } from "../../base/maths/lists.ts";
import { vectorWithoutNoise } from "../../base/maths/rounding.ts";
import {
  along,
  distance,
  dot,
  length,
  perpendicular,
  subtract,
  ZERO,
} from "../../base/maths/vector.ts";
import { type Notation, row, rowOf } from "../../base/text/notation.ts";
import type { Vector, VectorInput } from "../../engine/types.ts";
import type { Blow, Contact, Mover } from "../quantities/encounter.ts";
import { pairSteps, rebound } from "./pair-steps.ts";
import { bracketed, minus, over, plus, type Term, times } from "./terms.ts";
import { type Equation, inUnit, type Step, type Working } from "./working.ts";

const MOST_PASSES = 12;
const MOST_CONTACTS = 8;
/** The engine's impulses meet these laws to within this share of the fastest speed. */
const AGREEMENT = 1e-6;

type Push = Blow & Omit<Contact, "impulse">;

/** The discs that are struck in it, with their velocities before and after this pass alone. */
interface Pass {
  pushes: Push[];
  movers: (Mover & { after: Vector })[];
}

/** 1 if a push is on this disc along its normal, −1 if against it, and else 0. */
const signOf = ({ a, b }: Push, { id }: Mover): number =>
  Number(b?.id === id) - Number(a.id === id);

function closingIn({ movers }: Pass, push: Push, phase: "before" | "after"): number {
  const [a, b] = [push.a, push.b].map((disc) => movers.find(({ id }) => id === disc?.id)?.[phase]);
  return dot(subtract(a ?? ZERO, b ?? push.obstacleVelocity), push.normal);
}

/** Nothing unless they account for the whole outcome. Lasting contacts push too, and leave no record. */
function passesOf({ encounter }: Working): Pass[] | undefined {
  const fastest = Math.max(
    ...encounter.movers.map(({ before, after = ZERO }) => length(before) + length(after)),
  );
  const now = new Map(encounter.movers.map(({ id, before }) => [id, before]));
  const passes = encounter.passes?.map((blows): Pass => {
    const pushes = blows.map((blow) => ({
      ...(encounter.contacts[blow.contact] as Contact),
      ...blow,
    }));
    const struck = encounter.movers.filter((mover) => pushes.some((push) => signOf(push, mover)));
    const movers = struck.map((mover) => {
      const before = now.get(mover.id) as Mover["before"];
      const after = pushes.reduce<Vector>((velocity, push) => {
        const share = signOf(push, mover) / mover.mass;
        const pushed = along(velocity, push.normal, share * push.impulse);
        return vectorWithoutNoise(
          along(pushed, perpendicular(push.normal), share * push.tangentialImpulse),
          fastest,
        );
      }, before);
      now.set(mover.id, after);
      return { ...mover, before, after };
    });
    return { pushes, movers };
  });
  const isNear = (difference: number): boolean => Math.abs(difference) <= AGREEMENT * fastest;
  const rebounds = (pass: Pass): boolean =>
    pass.pushes.every((push) =>
      isNear(closingIn(pass, push, "after") + push.restitution * closingIn(pass, push, "before")),
    );
  const arrives = ({ id, after }: Mover): boolean =>
    isNear(distance(after ?? ZERO, now.get(id) ?? ZERO));
  const isPlain = encounter.contacts.every(({ kind }) => kind !== "burst") && !encounter.isOfGroup;
  return isPlain && passes?.every(rebounds) && encounter.movers.every(arrives) ? passes : undefined;
}

/** The equations of one pass. */
class PassWriter {
  readonly #work: Working;
  readonly #pass: Pass;

  constructor(work: Working, pass: Pass) {
    this.#work = work;
    this.#pass = pass;
  }

  get equations(): Equation[] {
    const [work, { pushes, movers }] = [this.#work, this.#pass];
    const rough = pushes.filter(({ tangentialImpulse }) => tangentialImpulse);
    const impulse = (push: Push, letter: string, value: number): Equation =>
      work.line(this.#symbol(letter, push), undefined, inUnit("N·s", value));
    return [
      ...pushes.map((push) =>
        work.line(this.#symbol("*n", push), undefined, { value: push.normal }),
      ),
      ...movers.map((mover) => this.#momentum(mover)),
      ...pushes.map((push) => this.#restitution(push)),
      ...(rough[0] ? [] : pushes.map((push) => this.#inImpulses(push))),
      ...pushes.map((push) => impulse(push, "J", push.impulse)),
      ...rough.map((push) => impulse(push, "T", push.tangentialImpulse)),
      ...movers.map((mover) => this.#velocity(mover)),
    ];
  }

  /** A wall has the number 0. */
  #symbol(letter: string, push: Push): string {
    const { words } = this.#work;
    const alike = this.#pass.pushes.filter(({ a, b }) => a.id === push.a.id && !b);
    const other = push.b ? words.subscript(push.b.id) : "0".repeat(alike.indexOf(push) + 1);
    return `${letter}_${words.subscript(push.a.id)}${other}`;
  }

  /** Each impulse on a disc: its sign, its symbols, and its size and direction. */
  #blowsOn(mover: Mover): (readonly [number, string, number, VectorInput])[] {
    return this.#pass.pushes.flatMap((push) => {
      const [sign, { impulse, tangentialImpulse, normal }] = [signOf(push, mover), push];
      const named = (size: string, way: string) =>
        `${this.#symbol(size, push)} ${this.#symbol(way, push)}`;
      const both = [
        [sign, named("J", "*n"), impulse, normal],
        [sign, named("T", "*t"), tangentialImpulse, perpendicular(normal)],
      ] as const;
      return both.slice(0, sign && (tangentialImpulse ? 2 : 1));
    });
  }

  #momentum(mover: Mover): Equation {
    const { words } = this.#work;
    const momentum = (letter: string) =>
      `${words.symbol("m", mover.id)} ${words.symbol(letter, mover.id)}`;
    const blows = this.#blowsOn(mover).map(([sign, name]) => `${sign < 0 ? "−" : "+"} ${name}`);
    return this.#work.law(momentum("*v"), [momentum("*u"), ...blows].join(" "));
  }

  #restitution(push: Push): Equation {
    const [work, { a, b, isObstacle, normal, restitution, obstacleVelocity }] = [this.#work, push];
    const [first, second] = [a, b].map((disc) =>
      this.#pass.movers.find(({ id }) => id === disc?.id),
    );
    const name = (letter: string, disc: Push["b"]): string =>
      disc === b && (isObstacle || !b)
        ? length(obstacleVelocity)
          ? "*w"
          : "0"
        : work.words.symbol(letter, disc?.id ?? 0);
    const n = this.#symbol("*n", push);
    const relative = bracketed(
      minus(work.vector(first?.before ?? ZERO), work.vector(second?.before ?? obstacleVelocity)),
    );
    const working = times(work.datum(restitution), relative, work.vector(normal));
    const closing = closingIn(this.#pass, push, "before");
    return work.line(
      `(${name("*v", b)} − ${name("*v", a)}) · ${n}`,
      `ε (${name("*u", a)} − ${name("*u", b)}) · ${n}`,
      inUnit("m/s", restitution * closing, working, closing),
    );
  }

  /** The law of restitution at one contact, with each v put in from the equations of momentum. */
  #inImpulses(push: Push): Equation {
    const [work, { pushes, movers }] = [this.#work, this.#pass];
    const terms = pushes.flatMap((other): Notation[] => {
      const shared = total(
        movers.map((mover) => (signOf(push, mover) * signOf(other, mover)) / mover.mass),
      );
      const factor = shared * dot(push.normal, other.normal);
      const isThere = Math.abs(factor) > 1e-12 * Math.abs(shared);
      const size = work.number(Math.abs(factor))(2).math;
      return isThere ? [factor < 0 ? " − " : " + ", row`${size} ${this.#symbol("J", other)}`] : [];
    });
    const change = (1 + push.restitution) * closingIn(this.#pass, push, "before");
    return work.line(
      rowOf(terms.slice(terms[0] === " + " ? 1 : 0)),
      undefined,
      inUnit("m/s", change),
    );
  }

  #velocity(mover: Mover): Equation {
    const [work, { id, mass, before, after }] = [this.#work, mover];
    const working = this.#blowsOn(mover).reduce((sum: Term, [sign, , size, way]) => {
      const change = times(over(work.number(size), work.datum(mass)), work.vector(way));
      return (sign < 0 ? minus : plus)(sum, change);
    }, work.vector(before));
    return work.line(
      work.words.symbol("*v", id),
      undefined,
      inUnit("m/s", after, working, length(before)),
    );
  }
}

/** One blow between two discs on a line needs no impulse. */
function equationsOf(work: Working, pass: Pass): Equation[] {
  const [[push, other], [first, second]] = [pass.pushes, pass.movers];
  const isAlongX = pass.movers.every(({ before, after }) => !before[1] && !after[1]);
  if (other || !push || !first || !second || !isAlongX) return new PassWriter(work, pass).equations;
  const [from, to] = [
    [first.before[0], second.before[0]],
    [first.after[0], second.after[0]],
  ];
  const pair = { movers: [first, second], from, to, part: "" } as const;
  return pairSteps(work, pair, rebound(work, pair, push.restitution)).flatMap(
    ({ equations }) => equations,
  );
}

export function passSteps(work: Working): Step[] {
  const passes = passesOf(work) ?? [];
  if (passes.some(({ pushes }) => pushes.length > MOST_CONTACTS)) return [];
  const shown = passes.slice(0, MOST_PASSES).map((pass, at): Step => {
    const isRough = pass.pushes.some(({ tangentialImpulse }) => tangentialImpulse);
    const equations = equationsOf(work, pass);
    const kind = isRough ? "rough" : equations.some(({ isLaw }) => isLaw) ? "impulses" : "pair";
    const isNew = at === 0 || isRough || pass.pushes.length !== passes[at - 1]?.pushes.length;
    const note = isNew
      ? (`solution.pass.${kind}` as const)
      : at === 1
        ? "solution.pass.next"
        : undefined;
    return {
      title: passes[1] ? "solution.pass" : "solution.atOnce",
      number: at + 1,
      note,
      arrows: ["impulse"],
      equations,
    };
  });
  const rest: Step = {
    title: "solution.pass.more",
    number: passes.length - MOST_PASSES,
    arrows: [],
    equations: [],
  };
  return passes.length > MOST_PASSES ? [...shown, rest] : shown;
}
