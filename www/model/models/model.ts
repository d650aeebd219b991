import type { MessageKey, Translate } from "../../base/text/index.ts";
import type { Unit } from "../../base/text/units.ts";
import type { ColourName } from "../../base/theme/palette.ts";
import type { Collision, Rectangle, Scene, Totals, VectorInput } from "../../engine/types.ts";
import type { World } from "../../engine/world.ts";
import type { ControlName, Look, OverlayName } from "../format/names.ts";
import type { Action } from "../format/setup.ts";

export type Parameters<Name extends string = string> = Readonly<Record<Name, number>>;

export interface Limits {
  min?: number;
  above?: number;
  max?: number;
  whole?: boolean;
}

export interface Slider {
  label: MessageKey;
  /** Shown after the label; `m_1` has a subscript. */
  symbol?: string;
  unit?: Unit;
  value: number;
  /** The slider's travel, which does not limit what can be typed. */
  min: number;
  max: number;
  /** On a logarithmic slider, in decades: 1 gives only powers of ten. */
  step: number;
  logarithmic?: boolean;
  /** What can be typed, where the engine's own checks are not enough. */
  limits?: Limits;
  /** The disc that it belongs to, whose colour it takes. */
  body?: number;
  /** Listed under the results, apart from the few sliders that matter most. */
  secondary?: boolean;
  /** Set only by dragging in the figure. */
  hidden?: boolean;
}

/** Something extra in the figure, in metres. A `block` or a `shape` is scenery, which lies behind all else. */
export type Mark =
  | { block: Rectangle; colour: ColourName; opacity?: number }
  | { shape: readonly VectorInput[]; colour: ColourName; opacity?: number }
  | { line: readonly VectorInput[]; colour?: ColourName; dashed?: boolean }
  | { text: string; at: VectorInput; colour?: ColourName }
  /** An angle between two directions, which are in degrees. `ring` keeps those at one corner apart. */
  | {
      corner: VectorInput;
      from: number;
      to: number;
      name: string;
      ring?: number;
      colour?: ColourName;
    };

export interface MarkContext<Name extends string = string> {
  parameters: Parameters<Name>;
  /** `World.frame()` now. */
  frame: Float64Array;
  time: number;
  /** The collision shown, if it is of two bodies alone and its outcome is not hidden. */
  collision: Collision | undefined;
}

export interface DrawingContext<Name extends string = string> extends MarkContext<Name> {
  words: LessonWords;
  shows: readonly string[];
}

export interface ReadingContext<Name extends string = string> extends MarkContext<Name> {
  scene: Scene;
  actions: readonly Action[];
  wallImpulse: number;
  /** The latest 4,096 up to now. */
  collisions: readonly Collision[];
  totals: Totals;
  disc(id: number): { spin: number } | undefined;
  /** What the model's chart has measured so far, one list for each number. */
  times: readonly number[];
  history: readonly (readonly number[])[];
}

/** A quantity that only one model has. */
export interface Reading<Name extends string = string> {
  label: MessageKey;
  unit: string;
  symbol?: string;
  /** Nothing until there is something to measure. */
  read(context: ReadingContext<Name>): number | undefined;
}

export function reading<Name extends string>(
  label: MessageKey,
  unit: string,
  read: Reading<Name>["read"],
  symbol?: string,
): Reading<Name> {
  return { label, unit, read, symbol };
}

/** A lesson's own plot against time. */
export interface Chart<Name extends string = string> {
  /** With no title, nothing is plotted. */
  title?: MessageKey;
  lines?: readonly (readonly [label: MessageKey, colour: ColourName, style?: "dashed" | "area"])[];
  /** Default: one that fits the lines. */
  range?(parameters: Parameters<Name>): [number, number];
  isLogarithmic?: boolean;
  /** A number for each line. Any further ones are only for the readings. */
  measure(
    world: Pick<World, "time" | "count" | "body" | "frame" | "totals" | "wallImpulse">,
    parameters: Parameters<Name>,
    scene: Scene,
  ): number[];
}

/** The part of the lab's wording that a lesson uses. */
export interface LessonWords {
  translate: Translate;
  quantity(value: number, typical?: number): string;
  fixed(value: number, decimals: number): string;
  directed(vector: VectorInput, unit?: string): string;
}

/** A body, or the tip of its velocity arrow, pulled to a new value. */
export interface Drag {
  body: number;
  part: "position" | "velocity";
  to: VectorInput;
  /** The figure stands at its opening impact, and stays there. Otherwise it goes to time 0. */
  atImpact: boolean;
}

/** A scene that is made from sliders, and how it is shown. Its functions run after `init()`. */
export interface Model<Name extends string = string> {
  id: string;
  /** Needed where a lesson has several models. */
  title?: MessageKey;
  sliders: Readonly<Record<Name, Slider>>;
  scene(parameters: Parameters<Name>): Scene;
  /** The scene that these sliders made in an earlier release. A saved set-up may still hold it. */
  formerScene?(parameters: Parameters<Name>): Scene;
  /** The timed actions that go with the scene. */
  actions?(parameters: Parameters<Name>): readonly Action[];
  /** Has buttons that heat and cool it as it runs. */
  hasHeater?: boolean;
  /** In one dimension, on a track. */
  isOnLine?: boolean;
  /** Default: solid discs on a plain ground. */
  look?: "plot" | "cloth";
  /** What its first bodies are drawn as and called, unless a set-up says. */
  looks?: readonly Look[];
  /** The moment and the region for its picture in the gallery. Default: as it opens. */
  bestTime?: number;
  bestView?: Rectangle;
  /** Default: a view that fits the scene. */
  view?(parameters: Parameters<Name>): Rectangle;
  /** Seconds after which play stops. Default: it goes on, and the timeline grows. */
  duration?(parameters: Parameters<Name>): number;
  /** For a small scene with no set duration: whether there is nothing more to see. */
  isOver?(frame: Float64Array, parameters: Parameters<Name>): boolean;
  /** Simulated seconds in a real second at normal speed. Default: 1. */
  speed?: number;
  /** A phase that is too quick to watch at that speed, such as a bullet's flight, is slowed down. */
  hasQuickPhase?: boolean;
  /** Opens paused at the first impact; Play then starts from the approach. */
  opensAtImpact?: boolean;
  overlays: readonly OverlayName[];
  /** Left out unless a set-up asks for them. */
  hiddenControls?: readonly ControlName[];
  /** Keys of `INSTRUMENTS` in ui/lab/measure/instruments.ts, or charts such as `chart-v`, shown under the sliders. */
  instruments?: readonly string[];
  chart?: Chart<Name>;
  /** Its own quantities, by name. Activities hold these names. */
  readings?: Readonly<Record<string, Reading<NoInfer<Name>>>>;
  /** The quantities that it shows, unless a step chooses. Default: its own, now. */
  usualReadings?: readonly string[];
  /** What its marks add for a step that `shows` it. */
  extras?: readonly "report"[];
  /** Its readings and readouts make sense from the centre of mass too. Otherwise they stay the lab's. */
  readsInAnyFrame?: boolean;
  /** Whether its chart and readings, which then use no slider, still fit a scene that has been edited. */
  canRead?(scene: Scene): boolean;
  /** Whether the before-and-after table is shown with the instruments. Default: `opensAtImpact`. */
  impactTable?: boolean;
  /** Metres of arrow for 1 m/s. Default: chosen to suit the scene. */
  arrowScale?: number;
  /**
   * `"speed"` and `"order"` run from blue to red, and `"group"` gives each fill a colour. Default: a
   * colour for each disc, or `"speed"` in a crowd.
   */
  colouring?: "speed" | "order" | "group" | ((body: number) => ColourName | "white");
  /** The bodies that leave a trail. Default: the first 20 that can move. */
  trails?(parameters: Parameters<Name>): readonly number[];
  marks?(context: DrawingContext<Name>): readonly Mark[];
  /** Lines of text under the results. */
  readouts?(context: DrawingContext<Name>): readonly string[];
  /** The sliders that a drag moves. Any other drag edits the scene freely. */
  drag?(drag: Drag, parameters: Parameters<Name>): Partial<Parameters<Name>> | undefined;
}

/** What stands beside a model's figure, unless a step chooses. */
export function usualShows(model: Model): string[] {
  const { impactTable, chart, readouts, hasHeater, instruments = [] } = model;
  const own = { table: impactTable, chart: chart?.title, notes: readouts, heater: hasHeater };
  return [...instruments, ...Object.entries(own).flatMap(([name, isOn]) => (isOn ? [name] : []))];
}

export function usualReadings({ usualReadings, readings = {} }: Model): readonly string[] {
  return usualReadings ?? Object.keys(readings).map((name) => `${name}@now`);
}

/** Fills in defaults, and lets a model's functions see its own sliders by name. */
export function defineModel<Name extends string>(model: Model<Name>): Model {
  return { impactTable: model.opensAtImpact === true, ...model } as unknown as Model;
}

export function defaultParameters(model: Model): Parameters {
  return Object.fromEntries(
    Object.entries(model.sliders).map(([name, slider]) => [name, slider.value]),
  );
}

/** The first limit that a value breaks. */
export function brokenLimit(value: number, limits: Limits = {}): keyof Limits | undefined {
  if (value <= (limits.above ?? -Infinity)) return "above";
  if (value < (limits.min ?? -Infinity)) return "min";
  if (value > (limits.max ?? Infinity)) return "max";
  return limits.whole && !Number.isInteger(value) ? "whole" : undefined;
}
