import type { Collision } from "../api/types.ts";
import type { NumberStyle } from "../locales/numbers.ts";
import { SessionElement } from "../ui/panel.ts";
import type { Session } from "../ui/session.ts";

export interface StudySession extends Session {
  readonly numbers: NumberStyle;
  /** The speed that gets the hottest colour in the figure. */
  readonly topSpeed: number;
  /** Such as "Disc 2". */
  bodyTitle(id: number): string;
  partnerTitle(collision: Collision): string;
}

export class StudyElement extends SessionElement<StudySession> {}

/** What happens from this time on would give a prediction away. */
export function hiddenFrom(session: Session): number {
  return session.outcomeHidden ? (session.collision?.time ?? 0) : Infinity;
}

export function withoutHidden(session: Session, collisions: readonly Collision[]): Collision[] {
  const limit = hiddenFrom(session);
  return collisions.filter(({ time }) => time < limit);
}
