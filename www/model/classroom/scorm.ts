// SCORM 1.2, as course sites really speak it.

import { unlessThrown } from "../../base/maths/failure.ts";
import { withoutControls } from "../../base/maths/text.ts";

export type ScormApi = Record<
  `LMS${"Initialize" | "Finish" | "GetValue" | "SetValue" | "Commit"}`,
  (...texts: string[]) => unknown
>;

/** By their names after `cmi.`. */
export type ScormValues = Readonly<Record<string, string>>;

export const LONGEST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;

/** It is in a window around this one, or around the one that opened it. */
export function findApi(start: Window | null | undefined): ScormApi | undefined {
  if (!start) return undefined;
  // A window of another site throws.
  const api = unlessThrown(() => Reflect.get(start, "API"));
  return api || (start === start.parent ? undefined : findApi(start.parent));
}

/** Some sites refuse a line break, and half an emoji would make every later commit throw in Moodle. */
export function piecesOf(text: string): string[] {
  const pieces = [""];
  for (const character of withoutControls(text)) {
    if (`${pieces.at(-1)}${character}`.length > LONGEST_RESPONSE) pieces.push("");
    pieces[pieces.length - 1] += character;
  }
  return pieces;
}

export class Scorm {
  readonly #api: ScormApi;

  static connect(api: ScormApi | undefined): Scorm | undefined {
    return api && `${api.LMSInitialize("")}` === "true" ? new Scorm(api) : undefined;
  }

  private constructor(api: ScormApi) {
    this.#api = api;
  }

  /** As it was at the launch. What another tab has sent since does not show. */
  get(name: string): string {
    return `${this.#api.LMSGetValue(`cmi.${name}`) ?? ""}`;
  }

  /** Whether the site took them all into its page. That is not yet its server. */
  set(values: ScormValues): boolean {
    const replies = Object.entries(values).map(([name, value]) =>
      this.#api.LMSSetValue(`cmi.${name}`, value),
    );
    return replies.every((reply) => `${reply}` === "true");
  }

  /** False is a refusal. True proves nothing: Moodle also says so when the network has failed. */
  commit(): boolean {
    return unlessThrown(() => `${this.#api.LMSCommit("")}`) === "true";
  }

  finish(): void {
    this.#api.LMSFinish("");
  }
}
