// A worded problem as equations: the laws of its events, and its givens.

import {
  applied,
  type Expression,
  named,
  namesIn,
  numberOf,
} from "../../base/algebra/expression.ts";
import { unlessThrown } from "../../base/maths/failure.ts";
import { memo } from "../../base/maths/memo.ts";
import { isRefusal } from "../../base/text/refusal.ts";
import { refuse } from "../../engine/arguments.ts";
import { type EventKind, eventsOf, type Worded } from "../format/worded.ts";
import { misplacedIn } from "./chain.ts";
import { GivensReader, isLetter, LETTER } from "./givens.ts";
import { burst, impact, push } from "./impacts.ts";
import { fall, glide, rise, skid, spring, swing } from "./legs.ts";
import { ASKED, type Group, isValue, type Law, Ledger, type Quantity, Sheet } from "./sheet.ts";
import { brake, strike, swingOnPivot } from "./turning.ts";

const LAWS: Readonly<Record<EventKind, (sheet: Sheet, group: Group) => void>> = {
  ...{ impact, wall: impact, burst, push, strike, brake, glide, fall, rise, skid, spring },
  swing: (sheet, group) =>
    sheet.ledger.shared.has("moment") && !sheet.isBefore
      ? swingOnPivot(sheet)
      : swing(sheet, group),
};

/** A book gives a vector by its size and its angle, or else by its two parts. */
export function isInForm({ part }: Quantity, isPolar = false): boolean {
  return !part || part.length > 1 === isPolar;
}

/** Throws if an event cannot stand where it does. */
export function checkChain(worded: Worded): void {
  const place = misplacedIn(worded);
  const at = place - (worded.before?.length ?? 0);
  const field = at < 0 ? `worded.before[${place}]` : `worded.events[${at}]`;
  if (place >= 0) refuse(field, eventsOf(worded)[place]?.kind, "an event that can happen there");
}

export class System extends Ledger {
  static readonly of = memo((worded: Worded) => new System(worded));
  readonly reader: GivensReader;
  /** Those whose boxes cannot be read. They count as blank. */
  readonly unread = new Set<string>();
  readonly letters: readonly string[];

  private constructor(worded: Worded) {
    super(worded);
    checkChain(worded);
    const events = eventsOf(worded);
    const sheets = events.map((_, place) => new Sheet(this, place));
    const first = sheets[worded.before?.length ?? 0] as Sheet;
    // The legs that lead up to the first event end in its velocities.
    for (const sheet of new Set([first, ...sheets])) {
      const [body = 0] = sheet.event.bodies;
      const arriving = first.from.find(({ bodies }) => bodies.includes(body));
      LAWS[sheet.event.kind](sheet, (sheet.isBefore ? arriving : this.groups.get(body)) as Group);
    }
    this.reader = new GivensReader(this.quantities.values());
    const gravity = this.quantities.get("g");
    if (gravity && this.#isMotionInLetters(gravity)) {
      if (!first.event.givens?.g?.trim()) gravity.text = "g";
      gravity.usual = "g";
    }
    const givens = [...this.quantities.values()].flatMap((quantity) => this.#take(quantity));
    this.laws.unshift(...givens);
    const bounds = this.conditions.flatMap(({ greater, lesser }) =>
      namesIn(applied("-", greater, lesser)),
    );
    this.letters = [...new Set([...givens.flatMap(({ names }) => names), ...bounds])].filter(
      isLetter,
    );
  }

  /** Those that are marked with a question mark, or else all with a box that are not given. */
  get asked(): Quantity[] {
    const all = [...this.quantities.values()];
    const marked = all.filter(({ text }) => text === ASKED);
    const isTyped = (name: string): boolean => isValue(this.quantities.get(name)?.text ?? "");
    // A vector that is given in one form is not sought in the other.
    const isTold = ({ name }: Quantity): boolean => {
      const [, stem, suffix] = /^(.*?)(?:x|y|angle)?(-.*)?$/.exec(name) ?? [];
      const has = (part: string): boolean => isTyped(`${stem}${part}${suffix ?? ""}`);
      return (
        (has("x") && has("y")) ||
        (has("") &&
          (has("angle") ||
            /^0\b(?![.,])/.test(this.quantities.get(`${stem}${suffix ?? ""}`)?.text ?? "")))
      );
    };
    const isSought = (quantity: Quantity): unknown =>
      quantity.isMain &&
      !quantity.text &&
      quantity.key !== "phi" &&
      !(quantity.part && isTold(quantity));
    return marked[0] ? marked : all.filter(isSought);
  }

  /** Those that were typed and can be read, and the usual values of those with a box. */
  get givens(): Quantity[] {
    const isTold = ({ name, text, usual, isMain }: Quantity): unknown =>
      text && text !== ASKED && !this.unread.has(name) && (isMain || text !== usual);
    return [...this.quantities.values()].filter(isTold);
  }

  symbolOf(name: string): string {
    return this.quantities.get(name)?.symbol ?? name.replace(LETTER, "");
  }

  /** A book whose speeds and lengths are all letters has g as one too. */
  #isMotionInLetters(gravity: Quantity): boolean {
    const typed = [...this.quantities.values()].flatMap((quantity) => {
      const isOfMotion = quantity !== gravity && !/^(kg|°|%|)$/.test(quantity.unit);
      return (
        (isOfMotion &&
          isValue(quantity.text) &&
          unlessThrown(() => this.reader.read(quantity).formula)) ||
        []
      );
    });
    const isNumber = (formula: Expression): unknown => !namesIn(formula)[0] && numberOf(formula);
    return typed.flatMap(namesIn).some(isLetter) && !typed.some(isNumber);
  }

  #take(quantity: Quantity): Law[] {
    const { name, text, place } = quantity;
    if (!text || text === ASKED) return [];
    try {
      const { formula, side, orEqual } = this.reader.read(quantity);
      const left = named(name);
      if (!side)
        return [
          {
            place,
            left,
            right: formula,
            names: namesIn(applied("-", left, formula)),
            isGiven: true,
          },
        ];
      const [greater, lesser] = side === "above" ? [left, formula] : [formula, left];
      this.conditions.push({ why: "problem.why.bound", place, greater, lesser, orEqual });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.unread.add(name);
    }
    return [];
  }
}
