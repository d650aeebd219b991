import type { Rectangle, Scene } from "../api/types.ts";
import type { ControlName, Language, LessonId, OverlayName, ReferenceFrame } from "./names.ts";

/** Everything that a link or a file holds. What is left out comes from the lesson. */
export interface Setup {
  version?: 1;
  /** With neither a lesson nor a scene, the lab opens on `two-spheres`. */
  lesson?: LessonId;
  /** One of the lesson's variants. Default: its first. */
  variant?: string;
  /** Slider values by name. A `scene` without them was edited freely, and has no lesson sliders. */
  parameters?: Readonly<Record<string, number>>;
  /**
   * The state at time 0. It wins over `parameters`: sines and powers differ between browsers, so
   * only the scene's own numbers give the same run everywhere.
   */
  scene?: Scene;
  /** Plain text, shown in place of the lesson's title. */
  title?: string;
  controls?: readonly ControlName[];
  overlays?: readonly OverlayName[];
  /** Default: the language of the page around the element, else the reader's. */
  lang?: Language;
  /** Default: `"lab"`. */
  frame?: ReferenceFrame;
  /** The region to show, in metres. Default: one that fits the scene. */
  view?: Rectangle;
  /** Decimal places shown. Default: 3. */
  digits?: number;
  /** Hides each outcome until the student has predicted it. */
  predict?: boolean;
  /** Keeps edits on the x axis. */
  oneDimensional?: boolean;
}
