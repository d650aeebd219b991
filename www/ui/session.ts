import type { Collision, Scene, VectorInput } from "../api/types.ts";
import type { World } from "../api/world.ts";
import type { Palette } from "../drawing/palette.ts";
import type { Lesson, Parameters, Variant } from "../lessons/lesson.ts";
import type { Translate } from "../locales/index.ts";
import type { ControlName, Language, Setup } from "../setup/index.ts";

/** The parts of a collision's figure that a panel can light up, named as in `Impact`. */
export type ArrowName =
  | "normal"
  | "tangent"
  | "contactPoint"
  | "impulse"
  | "momentum"
  | `${"u" | "v"}${1 | 2}${"" | "n" | "t"}`;

/**
 * - `frame`: the world's time has moved. While playing, once for each frame drawn.
 * - `setup`: something that a link holds has changed.
 * - `change`: anything else, such as a selection, play or pause. It also follows each `setup`.
 */
export type Topic = "frame" | "setup" | "change";

/** What a panel sees of one running lab. */
export interface Session {
  /** To read, never to advance or keep: each new run frees it and makes another. */
  readonly world: World;
  /** Goes up with each new world. Whatever was gathered from the last one is then stale. */
  readonly runNumber: number;
  /** The run's state at time 0. A body's id is its index here, and then in the fills. */
  readonly scene: Scene;
  /** `world.frame()` now; the array is reused. */
  readonly frame: Float64Array;
  readonly playing: boolean;
  /** True while a seek is under way, when `world.time` is not yet where it will end. */
  readonly seeking: boolean;
  /** Where the timeline ends, in seconds. */
  readonly end: number;

  /** With the scene's own numbers, so that it gives this run anywhere. */
  readonly setup: Setup;
  readonly title: string;
  readonly lesson: Lesson | undefined;
  readonly variant: Variant | undefined;
  /** Undefined once the scene has been edited freely, when the lesson's claims may not hold. */
  readonly parameters: Parameters | undefined;
  readonly controls: readonly ControlName[];

  /** Up to now, oldest first; the latest 4,096 at most. Read only when needed. */
  readonly collisions: readonly Collision[];
  /** The one that the figure shows: the chosen one, else the latest, else the first to come. */
  readonly collision: Collision | undefined;
  readonly selectedBody: number | undefined;
  readonly highlighted: readonly ArrowName[];
  /** The student is predicting `collision`: show nothing that gives its outcome away. */
  readonly outcomeHidden: boolean;

  readonly language: Language;
  readonly digits: number;
  readonly palette: Palette;
  readonly translate: Translate;
  /** In the reader's format with a true minus sign, and never "−0.00". */
  format(value: number, digits?: number): string;
  formatVector(vector: VectorInput, digits?: number): string;
  /** Its label, else its number counted from 1. */
  bodyName(id: number): string;
  bodyColour(id: number): string;
  /** What `collision.a` hit: a body's name, or a wall's in the reader's language. */
  partnerName(collision: Collision): string;

  /** Checks and opens a set-up or a bare scene. If it rejects, nothing has changed. */
  load(setup: unknown): Promise<void>;
  setDigits(digits: number): void;
  /** Pauses and goes to that collision. */
  selectCollision(collision: Collision): void;
  selectBody(id: number | undefined): void;
  /** With no names, clears the highlight. */
  highlight(...arrows: ArrowName[]): void;
  /** Shows a line of plain text under the figure, which screen readers announce. */
  notify(message: string, kind?: "info" | "error"): void;
  /** Returns the function that unsubscribes. */
  subscribe(topic: Topic, listener: () => void): () => void;
}
