import type { Collision, Rectangle, Scene, Vector } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import type { Encounter } from "../../drawing/figure-state.ts";
import { AT_REST, type Motion } from "../../drawing/frame.ts";
import { LIGHT_PALETTE } from "../../drawing/palette.ts";
import type { Lesson, MarkContext, Parameters, Variant } from "../../lessons/lesson.ts";
import {
  CONTROL_NAMES,
  type ControlName,
  type Language,
  type OverlayName,
  type Setup,
} from "../../setup/index.ts";
import type { ArrowName, Topic } from "../session.ts";
import {
  centredOnOrigin,
  chooseArrowScale,
  chooseTopSpeed,
  colourOf,
  naturalView,
} from "./appearance.ts";
import type { Plan } from "./plan.ts";
import { Run } from "./run.ts";
import { Wording } from "./wording.ts";

const DEFAULT_OVERLAYS: readonly OverlayName[] = ["grid", "labels", "impact", "velocity"];
const CROWD = 30;

export interface Prediction {
  collision: Collision;
  /** One for each moving body in the collision. */
  guesses: Vector[];
  revealed: boolean;
}

export type TabName = ControlName | "lesson";

/** What one lab holds, and all that follows from it. `Lab` adds the ways to change it. */
export class LabState extends Wording {
  plan: Plan;
  run: Run;
  runNumber = 0;
  palette = LIGHT_PALETTE;
  /** The language where the set-up names none. */
  ambientLanguage: Language = "en";
  tab: TabName = "lesson";
  snap = false;
  /** Standing at the opening impact, whose velocities before it are the ones to edit. */
  posed = false;
  /** While a large scene is on its way: resolves once it is there or has been refused. */
  building: Promise<void> | undefined;
  chosen: Collision | undefined;
  selectedBody: number | undefined;
  selectedWall: number | undefined;
  highlighted: readonly ArrowName[] = [];
  prediction: Prediction | undefined;
  notice: { message: string; kind: "info" | "error" } | undefined;
  #scales: { view: Rectangle; arrowScale: number; topSpeed: number };
  readonly #listeners = {
    frame: new Set<() => void>(),
    setup: new Set<() => void>(),
    change: new Set<() => void>(),
  };

  constructor(plan: Plan) {
    super();
    this.plan = plan;
    this.run = new Run(plan, () => this.emit("change"));
    this.#scales = this.#chooseScales();
  }

  get world(): World {
    return this.run.world;
  }
  get frame(): Float64Array {
    return this.run.frame;
  }
  get end(): number {
    return this.run.end;
  }
  get scene(): Scene {
    return this.plan.setup.scene;
  }
  get setup(): Setup {
    return { ...this.plan.setup, lang: this.language };
  }
  get lesson(): Lesson | undefined {
    return this.plan.lesson;
  }
  get variant(): Variant | undefined {
    return this.plan.variant;
  }
  get parameters(): Parameters | undefined {
    return this.plan.setup.parameters;
  }
  get language(): Language {
    return this.plan.setup.lang ?? this.ambientLanguage;
  }
  get digits(): number {
    return this.plan.setup.digits ?? 3;
  }
  get title(): string {
    return this.plan.setup.title || this.translate(this.lesson?.title ?? "lab.ownScene");
  }
  get collisions(): readonly Collision[] {
    return this.world.collisions();
  }

  get controls(): readonly ControlName[] {
    return (
      this.plan.setup.controls ??
      CONTROL_NAMES.filter((name) => !this.variant?.hiddenControls?.includes(name))
    );
  }

  get overlays(): readonly OverlayName[] {
    return (
      this.plan.setup.overlays ??
      this.variant?.overlays ??
      (this.world.count > CROWD ? [] : DEFAULT_OVERLAYS)
    );
  }

  get collision(): Collision | undefined {
    if (this.outcomeHidden) return this.prediction?.collision;
    return this.chosen ?? this.run.latest ?? this.run.forecast?.collisions[0];
  }

  get encounter(): Encounter | undefined {
    return this.collision ?? this.run.parting;
  }
  get outcomeHidden(): boolean {
    return this.prediction?.revealed === false;
  }

  /** No time beyond the collision being predicted may be shown. */
  get curtain(): number {
    return this.prediction?.revealed === false ? this.prediction.collision.time : Infinity;
  }

  get followsCentreOfMass(): boolean {
    return this.plan.setup.frame === "centre-of-mass";
  }

  get view(): Rectangle {
    const { view } = this.#scales;
    return this.plan.setup.view ?? (this.followsCentreOfMass ? centredOnOrigin(view) : view);
  }

  get arrowScale(): number {
    return this.#scales.arrowScale;
  }
  get topSpeed(): number {
    return this.#scales.topSpeed;
  }

  get markContext(): MarkContext | undefined {
    const { parameters, frame, translate, format, formatVector } = this;
    if (!parameters || this.followsCentreOfMass) return undefined;
    const collision = this.outcomeHidden ? undefined : this.collision;
    return { parameters, frame, time: this.run.time, collision, translate, format, formatVector };
  }

  formatTime(time: number): string {
    return this.numbers.fixed(time, Math.max(3, this.digits), this.run.speed);
  }

  shows(control: ControlName): boolean {
    return this.controls.includes(control);
  }

  /** The origin of the frame of reference, at any time. */
  origin(): (time: number) => Motion {
    return this.followsCentreOfMass ? this.run.centreOfMass() : () => AT_REST;
  }

  bodyColour(id: number, palette = this.palette): string {
    return colourOf(id, this.plan, this.run, palette, this.topSpeed);
  }

  subscribe(topic: Topic, listener: () => void): () => void {
    this.#listeners[topic].add(listener);
    return () => this.#listeners[topic].delete(listener);
  }

  emit(topic: Topic): void {
    for (const listener of [...this.#listeners[topic]]) listener();
    if (topic === "setup") this.emit("change");
  }

  notify(message: string, kind: "info" | "error" = "info"): void {
    this.notice = { message, kind };
    this.emit("change");
  }

  highlight(...arrows: ArrowName[]): void {
    this.highlighted = arrows;
    this.emit("change");
  }

  selectBody(id: number | undefined): void {
    this.select({ body: id });
  }

  select({ body, wall }: { body?: number; wall?: number }): void {
    this.selectedBody = body;
    this.selectedWall = wall;
    this.emit("change");
  }

  /** Throws, and changes nothing, if the engine refuses the scene. */
  protected replaceRun(plan: Plan): void {
    const run = new Run(plan, () => this.emit("change"));
    this.run.free();
    this.plan = plan;
    this.run = run;
    this.runNumber++;
    this.#scales = this.#chooseScales();
    this.chosen = this.prediction = this.notice = undefined;
    this.posed = false;
    if ((this.selectedBody ?? 0) >= run.masses.length) this.selectedBody = undefined;
    if ((this.selectedWall ?? 0) >= (this.scene.walls?.length ?? 0)) this.selectedWall = undefined;
  }

  #chooseScales(): { view: Rectangle; arrowScale: number; topSpeed: number } {
    const { plan, run } = this;
    const view = naturalView(plan, run);
    return {
      view,
      arrowScale: chooseArrowScale(plan, run, plan.setup.view ?? view),
      topSpeed: chooseTopSpeed(plan, run, view),
    };
  }
}
