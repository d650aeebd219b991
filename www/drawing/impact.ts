// The textbook figure of one impact.
import type { CollisionBody, Vector, VectorInput } from "../api/types.ts";
import { projector } from "./bodies.ts";
import { isHeadOn, laneOf, movingIn } from "./encounter.ts";
import type { Encounter, FigureState } from "./figure-state.ts";
import { positionIn, velocityIn } from "./frame.ts";
import { momentumScale } from "./motion.ts";
import type { ArrowOptions, Sketch } from "./sketch.ts";
import {
  add,
  along,
  clamp,
  degrees,
  degreesBetween,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
} from "./vector.ts";

const DIMMED = 0.3;

export class ImpactFigure {
  readonly #sketch: Sketch;
  readonly #state: FigureState;
  readonly #encounter: Encounter;
  readonly #project: (point: VectorInput) => Vector;
  readonly #bodies: CollisionBody[];
  /** Unit vectors, in pixels. */
  readonly #axes: { n: Vector; t: Vector };

  constructor(sketch: Sketch, state: FigureState, encounter: Encounter) {
    this.#sketch = sketch;
    this.#state = state;
    this.#encounter = encounter;
    this.#project = projector(sketch, state, encounter.time);
    this.#bodies = movingIn(encounter);
    const onScreen = (direction: VectorInput): Vector => unit(sketch.camera.stretch(direction));
    this.#axes = { n: onScreen(encounter.normal), t: onScreen(perpendicular(encounter.normal)) };
  }

  /** Before the impact, its u arrows ride on the discs. */
  drawApproach(): void {
    const { frame, time } = this.#state;
    const project = projector(this.#sketch, this.#state);
    for (const [index, { id }] of this.#bodies.entries()) {
      const span = this.#span(velocityIn(frame, id), time);
      const from = add(project(positionIn(frame, id)), laneOf(this.#encounter, id, "before"));
      this.#sketch.arrow(from, span, "before", {
        label: this.#symbol("u", index),
        labelBeside: this.#outerSide(id, "before"),
      });
    }
  }

  /** An earlier bounce, faint and without labels. */
  drawMemory(): void {
    const { a } = this.#encounter;
    const [centre, arriving] = [this.#project(a.position), this.#span(a.before)];
    this.#drawTangent(0.35);
    this.#sketch.arrow(subtract(centre, arriving), arriving, "before", { opacity: DIMMED });
    this.#sketch.arrow(centre, this.#span(a.after), "after", { opacity: DIMMED });
  }

  draw(): void {
    const { overlays, highlighted, outcomeHidden } = this.#state;
    const isPair = this.#bodies.length === 2;
    if (this.#state.time !== this.#encounter.time) this.#drawOutlines();
    if (overlays.has("impact") || highlighted.length > 0 || outcomeHidden) {
      if (!isPair) this.#drawBounce();
      this.#drawVelocities();
      const isOblique = isPair && !isHeadOn(this.#encounter);
      const isAskedFor = highlighted.includes("normal") || highlighted.includes("tangent");
      if (isOblique || isAskedFor || this.#encounter.parting) this.#drawAxes();
    }
    this.#drawComponents();
    if (!outcomeHidden && (overlays.has("impulse") || highlighted.includes("impulse")))
      this.#drawImpulse();
    for (const [index, guess] of this.#state.guesses.entries()) {
      const from = this.#project(this.#bodies[index]?.position ?? this.#encounter.point);
      this.#sketch.arrow(from, this.#span(guess), "guess", {
        label: `${this.#symbol("v", index)}?`,
      });
    }
    const centre = this.#project(this.#encounter.point);
    const fill = this.#sketch.palette.normal;
    if (highlighted.includes("contactPoint")) this.#sketch.glow([centre, centre], fill);
    this.#sketch.shapes.push({ centre, radius: 2.5, fill });
  }

  #span(velocity: VectorInput, time = this.#encounter.time): Vector {
    const relative = subtract(velocity, this.#state.originAt(time).velocity);
    return this.#sketch.camera.stretch(scale(relative, this.#state.arrowScale));
  }

  #symbol(letter: string, index: number, part = ""): string {
    const subscript = (this.#bodies.length === 2 ? index + 1 : "") + part;
    return subscript ? `${letter}_${subscript}` : letter;
  }

  #outerSide(body: number, phase: "before" | "after"): Vector | undefined {
    return isHeadOn(this.#encounter) ? laneOf(this.#encounter, body, phase) : undefined;
  }

  #emphasis(name: string): ArrowOptions & { opacity?: number } {
    const { highlighted } = this.#state;
    if (highlighted.includes(name)) return { lit: true };
    return highlighted.length > 0 ? { opacity: DIMMED } : {};
  }

  get #phases(): (["u", "before"] | ["v", "after"])[] {
    const hasOutcome = !this.#state.outcomeHidden && !this.#encounter.parting;
    return hasOutcome
      ? [
          ["u", "before"],
          ["v", "after"],
        ]
      : [["u", "before"]];
  }

  #drawOutlines(): void {
    const { camera, palette, shapes } = this.#sketch;
    for (const { position, radius } of this.#bodies) {
      const outline = { centre: this.#project(position), radius: radius * camera.pixelsPerMetre };
      shapes.push({ ...outline, stroke: palette.muted, opacity: 0.55 });
    }
  }

  /** A lone ball's u ends at its centre, so that the angles of arrival and departure show. */
  #start(body: CollisionBody, phase: "before" | "after", span: VectorInput): Vector {
    const centre = add(this.#project(body.position), laneOf(this.#encounter, body.id, phase));
    return this.#bodies.length === 1 && phase === "before" ? subtract(centre, span) : centre;
  }

  #drawVelocities(): void {
    // Before goes on top: it is thinner, so both show where they coincide.
    for (const [letter, phase] of this.#phases.reverse()) {
      for (const [index, body] of this.#bodies.entries()) {
        const span = this.#span(body[phase]);
        const lit = this.#state.highlighted.includes("momentum")
          ? "momentum"
          : `${letter}${index + 1}`;
        this.#sketch.arrow(this.#start(body, phase, span), span, phase, {
          label: this.#symbol(letter, index),
          labelBeside: this.#outerSide(body.id, phase),
          labelAtTail: this.#bodies.length === 1 && phase === "before",
          ...this.#emphasis(lit),
        });
      }
    }
  }

  #drawAxes(): void {
    const metre = this.#sketch.camera.pixelsPerMetre;
    const size = metre >= 28 && metre <= 160 ? metre : 56;
    const from = this.#project(this.#encounter.point);
    for (const [label, name] of [
      ["n", "normal"],
      ["t", "tangent"],
    ] as const) {
      this.#sketch.arrow(from, scale(this.#axes[label], size), "axis", {
        label,
        ...this.#emphasis(name),
      });
    }
  }

  #drawComponents(): void {
    const { overlays, highlighted } = this.#state;
    for (const [letter, phase] of this.#phases) {
      for (const [index, body] of this.#bodies.entries()) {
        for (const part of ["n", "t"] as const) {
          const name = `${letter}${index + 1}${part}`;
          const explainsParting = part === "n" && this.#encounter.parting;
          if (!(overlays.has("components") || highlighted.includes(name) || explainsParting))
            continue;
          const axis = this.#axes[part];
          const span = scale(axis, dot(this.#span(body[phase]), axis));
          // The tangential part is the same before and after, so one label does for both.
          const isRepeat = part === "t" && phase === "after" && !highlighted.includes(name);
          const label = isRepeat ? undefined : this.#symbol(letter, index, part);
          const style = { width: 1.2, dashed: true, label, ...this.#emphasis(name) };
          this.#sketch.arrow(this.#start(body, phase, span), span, phase, style);
        }
      }
    }
  }

  #drawImpulse(): void {
    const size =
      this.#encounter.impulse * momentumScale(this.#state) * this.#sketch.camera.pixelsPerMetre;
    const from = this.#project(this.#encounter.point);
    for (const index of this.#bodies.keys()) {
      const span = scale(this.#axes.n, index === 0 ? -size : size);
      this.#sketch.arrow(from, span, "impulse", {
        label: this.#symbol("J", index),
        ...this.#emphasis("impulse"),
      });
    }
  }

  #drawTangent(opacity: number): void {
    const contact = this.#project(this.#encounter.point);
    const reach = this.#sketch.camera.size[0] * 0.14 * opacity;
    const ends = [along(contact, this.#axes.t, -reach), along(contact, this.#axes.t, reach)];
    this.#sketch.line(ends, { stroke: this.#sketch.palette.normal, width: 1.5, opacity });
  }

  /** Off a fixed circle or a wall: the tangent, the line of centres, θ and the two angles. */
  #drawBounce(): void {
    const sketch = this.#sketch;
    const { a, b, normal } = this.#encounter;
    const { numbers, outcomeHidden } = this.#state;
    const [ball, outward] = [this.#project(a.position), scale(this.#axes.n, -1)];
    const guide = { stroke: sketch.palette.normal, width: 1.2, dashed: true };
    const reach = clamp(0.62 * length(this.#span(a.before)), 24, 110);
    const foot = this.#project(b?.position ?? this.#encounter.point);
    sketch.line([foot, along(ball, outward, reach + 22)], guide);
    if (b) {
      this.#drawTangent(1);
      const radius = b.radius * sketch.camera.pixelsPerMetre;
      if (radius > 30) {
        sketch.line([foot, add(foot, [0.6 * radius, 0])], guide);
        const arcRadius = Math.min(0.25 * radius, 40);
        const side = sketch.arc(foot, arcRadius, [[1, 0], outward], { stroke: guide.stroke });
        const text = `θ = ${numbers.fixed(degrees(scale(normal, -1)), 1)}°`;
        sketch.label({
          text,
          size: 15,
          anchor: along(foot, side, arcRadius),
          side,
          fill: guide.stroke,
        });
      }
    }
    for (const [, phase] of outcomeHidden ? [] : this.#phases) {
      const direction = scale(this.#span(a[phase]), phase === "before" ? -1 : 1);
      if (length(direction) < 24) continue;
      const colour = sketch.palette[phase];
      const side = sketch.arc(ball, reach, [outward, direction], { stroke: colour, width: 1.3 });
      const text = `${numbers.fixed(degreesBetween(outward, direction), 1)}°`;
      sketch.label({
        text,
        anchor: along(ball, side, reach),
        side: subtract(unit(direction), scale(outward, 0.8)),
        fill: colour,
      });
    }
  }
}
