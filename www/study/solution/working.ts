import { collide } from "../../api/collide.ts";
import type { Collision, CollisionBody, Impact, VectorInput } from "../../api/types.ts";
import { movingIn } from "../../drawing/encounter.ts";
import { scale } from "../../drawing/vector.ts";
import type { MessageKey } from "../../locales/index.ts";
import type { ArrowName } from "../../ui/session.ts";
import type { StudySession } from "../element.ts";
import { type Formula, number, row, withUnit } from "./mathml.ts";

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
  /** Short equations that can share a line. */
  isCompact?: boolean;
  /** Its numbers would give a prediction away. */
  isOutcome?: boolean;
}

/** A body that can move, with the index in its symbols; a lone one has none. */
interface Mover extends CollisionBody {
  place: 1 | 2;
  symbol(letter: string, part?: string): string;
}

/** A wall acts as a fixed circle would. The law needs only the normal, so unit discs stand in. */
function solve({ a, normal, restitution }: Collision, b: CollisionBody | undefined): Impact {
  const motion = b ? { mass: b.mass, velocity: b.before } : { fixed: true };
  return collide(
    { position: [0, 0], radius: 1, mass: a.mass, velocity: a.before },
    { position: scale(normal, 2), radius: 1, ...motion },
    restitution,
  );
}

/** The engine's numbers for one collision, and the ways to write them in a formula. */
export class Working {
  readonly #session: StudySession;
  readonly collision: Collision;
  readonly impact: Impact;
  readonly movers: Mover[];
  /** The second body, if it can move. */
  readonly partner: CollisionBody | undefined;

  constructor(session: StudySession, collision: Collision) {
    const moving = movingIn(collision);
    this.#session = session;
    this.collision = collision;
    this.partner = moving[1];
    this.impact = solve(collision, this.partner);
    this.movers = moving.map((body, index) => ({
      ...body,
      place: index === 0 ? 1 : 2,
      symbol: (letter, part = "") => {
        const below = `${this.partner ? index + 1 : ""}${part}`;
        return below ? `${letter}_${below}` : letter;
      },
    }));
  }

  number(value: number, unit?: string): Formula {
    const text = number(this.#session.format(value));
    return unit ? withUnit(text, unit) : text;
  }

  /** In brackets if negative, to stand in a product or after a sign. */
  factor(value: number): Formula {
    const text = this.#session.format(value);
    return text.startsWith("−") ? row`(${number(text)})` : number(text);
  }

  /** A mass or a restitution, as it was typed. */
  datum(value: number): Formula {
    return number(this.#session.numbers.brief(value, Math.max(6, this.#session.digits)));
  }

  vector(value: VectorInput, unit?: string): Formula {
    const { separator } = this.#session.numbers;
    const pair = row`(${this.number(value[0])}${separator}${this.number(value[1])})`;
    return unit ? withUnit(pair, unit) : pair;
  }

  arrows(letter: "u" | "v", part: "" | "n" | "t" = ""): ArrowName[] {
    return this.movers.map(({ place }): ArrowName => `${letter}${place}${part}`);
  }

  sum(term: (mover: Mover) => Formula): Formula {
    return this.movers.map(term).reduce((sum, next) => row`${sum} + ${next}`);
  }
}
