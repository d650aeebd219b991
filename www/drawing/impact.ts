// The textbook figure of one impact.

import { velocityIn } from "../base/maths/frame.ts";
import { clamp } from "../base/maths/rounding.ts";
import {
  add,
  along,
  degrees,
  degreesBetween,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../base/maths/vector.ts";
import type { Vector, VectorInput } from "../engine/types.ts";
import {
  type Contact,
  type Encounter,
  hasLever,
  isHidden,
  LETTERS,
  type Mover,
  type Phase,
  phasesOf,
} from "../model/quantities/encounter.ts";
import { type FigureSketch, type FigureState, hasKeptOn, pixelOf } from "./figure-state.ts";
import { isHeadOn, laneOf } from "./lanes.ts";
import { momentumScale } from "./motion.ts";
import type { ArrowOptions } from "./sketch.ts";

const DIMMED = 0.3;
/** With more discs in an impact, their arrows' labels would hide the figure. */
const MOST_LABELLED = 6;

export class ImpactFigure {
  readonly #sketch: FigureSketch;
  readonly #state: FigureState;
  readonly #encounter: Encounter;
  readonly #project: (point: VectorInput) => Vector;
  /** Its only contact. With several there is no one n and t. */
  readonly #contact: Contact | undefined;

  constructor(sketch: FigureSketch, encounter: Encounter, drift = sketch.state.drift) {
    this.#sketch = sketch;
    this.#state = { ...sketch.state, drift };
    this.#encounter = encounter;
    this.#project = (point) => pixelOf(sketch.state, sketch.camera, point, encounter.time);
    this.#contact = encounter.contacts.length === 1 ? encounter.contacts[0] : undefined;
  }

  /** The arrows go on with the discs for as long as they are true of them. A bounce is a diagram of angles, and stays. */
  get ridesOnDiscs(): boolean {
    const [state, { time, movers }] = [this.#state, this.#encounter];
    const isPlain = state.highlighted.length === 0 && !this.#contact?.isObstacle;
    return isPlain && state.time > time && movers.every((mover) => hasKeptOn(state, mover));
  }

  /** Before the impact, its u arrows ride on the discs. */
  drawApproach(): void {
    const { frame, time, originAt } = this.#state;
    for (const { id } of this.#encounter.movers) {
      const span = this.#span(velocityIn(frame, id), originAt(time).velocity);
      const from = add(this.#sketch.centreOf(id), laneOf(this.#encounter, id, "before"));
      this.#sketch.arrow(from, span, "before", {
        label: this.#symbol("u", id),
        labelBeside: this.#outerSide(id, "before"),
      });
    }
  }

  /** An earlier bounce, faint and without labels. */
  drawMemory(): void {
    const { movers, contacts } = this.#encounter;
    const [{ position, before, after }] = movers;
    const [centre, arriving] = [this.#project(position), this.#span(before)];
    this.#drawTangent(contacts[0], 0.35);
    this.#sketch.arrow(subtract(centre, arriving), arriving, "before", { opacity: DIMMED });
    this.#sketch.arrow(centre, this.#span(after), "after", { opacity: DIMMED });
  }

  draw(): void {
    const { overlays, highlighted, guesses, time } = this.#state;
    const [encounter, contact] = [this.#encounter, this.#contact];
    if (time !== encounter.time) this.#drawOutlines();
    if (overlays.has("impact") || highlighted.length > 0 || isHidden(encounter)) {
      if (contact?.isObstacle && !hasLever(encounter)) this.#drawBounce(contact);
      this.#drawVelocities();
      const isOblique = !contact?.isObstacle && !isHeadOn(encounter);
      const isAskedFor = highlighted.includes("normal") || highlighted.includes("tangent");
      const isTelling = (isOblique && !this.ridesOnDiscs) || encounter.kind === "parting";
      if (contact && (isTelling || isAskedFor)) this.#drawAxes(contact);
    }
    if (contact) this.#drawComponents(contact);
    for (const { id, position } of encounter.movers) {
      const guess = guesses.get(id);
      const label = `${this.#symbol("v", id) ?? "v"}?`;
      if (guess) this.#sketch.arrow(this.#project(position), this.#span(guess), "guess", { label });
    }
    this.drawImpulses();
    for (const contact of encounter.contacts) {
      const centre = this.#project(contact.point);
      const fill = this.#sketch.palette.normal;
      if (highlighted.includes("contactPoint")) this.#sketch.glow([centre, centre], fill);
      this.#sketch.shapes.push({ centre, radius: 2.5, fill });
    }
  }

  drawImpulses(): void {
    const { overlays, highlighted } = this.#state;
    if (!overlays.has("impulse") && !highlighted.includes("impulse")) return;
    for (const contact of this.#encounter.contacts) this.#drawImpulse(contact);
  }

  /** Unit vectors, in pixels. */
  #axes({ normal }: Contact): { n: Vector; t: Vector } {
    const onScreen = (direction: VectorInput): Vector =>
      unit(this.#sketch.camera.stretch(direction));
    return { n: onScreen(normal), t: onScreen(perpendicular(normal)) };
  }

  #span(velocity: VectorInput | undefined, drift = this.#state.drift): Vector {
    const relative = velocity ? subtract(velocity, drift) : ZERO;
    return this.#sketch.camera.stretch(scale(relative, this.#state.arrowScale));
  }

  #symbol(letter: string, body: number, part = ""): string | undefined {
    const isFew = this.#encounter.movers.length <= MOST_LABELLED;
    return isFew ? this.#state.words.symbol(letter, body, part) : undefined;
  }

  #outerSide(body: number, phase: Phase): Vector | undefined {
    return isHeadOn(this.#encounter) ? laneOf(this.#encounter, body, phase) : undefined;
  }

  #emphasis(name: string): ArrowOptions & { opacity?: number } {
    const { highlighted } = this.#state;
    if (highlighted.includes(name)) return { lit: true };
    return highlighted.length > 0 ? { opacity: DIMMED } : {};
  }

  #drawOutlines(): void {
    const { camera, palette, shapes } = this.#sketch;
    for (const { position, radius, isRod } of this.#encounter.movers) {
      if (isRod) continue;
      const outline = { centre: this.#project(position), radius: radius * camera.pixelsPerMetre };
      shapes.push({ ...outline, stroke: palette.muted, dashed: true, opacity: 0.45 });
    }
  }

  /** A lone ball's u ends at its centre, so that the angles of arrival and departure show. */
  #endsAtCentre(phase: Phase): boolean {
    return this.#encounter.movers.length === 1 && phase === "before";
  }

  #start({ id, position }: Mover, phase: Phase, span: VectorInput): Vector {
    const place = this.ridesOnDiscs ? this.#sketch.centreOf(id) : this.#project(position);
    const centre = add(place, laneOf(this.#encounter, id, phase));
    return this.#endsAtCentre(phase) ? subtract(centre, span) : centre;
  }

  #drawVelocities(): void {
    const showsMomentum = this.#state.highlighted.includes("momentum");
    // Before goes on top: it is thinner, so both show where they coincide.
    for (const phase of phasesOf(this.#encounter).reverse()) {
      for (const mover of this.#encounter.movers) {
        const span = this.#span(mover[phase]);
        this.#sketch.arrow(this.#start(mover, phase, span), span, phase, {
          label: this.#symbol(LETTERS[phase], mover.id),
          labelBeside: this.#outerSide(mover.id, phase),
          labelAtTail: this.#endsAtCentre(phase),
          ...this.#emphasis(showsMomentum ? "momentum" : `${LETTERS[phase]}${mover.id + 1}`),
        });
      }
    }
  }

  #drawAxes(contact: Contact): void {
    const metre = this.#sketch.camera.pixelsPerMetre;
    const size = metre >= 28 && metre <= 160 ? metre : 56;
    const from = this.#project(contact.point);
    const { n, t } = this.#axes(contact);
    this.#sketch.arrow(from, scale(n, size), "axis", { label: "n", ...this.#emphasis("normal") });
    this.#sketch.arrow(from, scale(t, size), "axis", { label: "t", ...this.#emphasis("tangent") });
  }

  #drawComponents(contact: Contact): void {
    const { overlays, highlighted } = this.#state;
    for (const phase of phasesOf(this.#encounter)) {
      for (const mover of this.#encounter.movers) {
        for (const [part, axis] of Object.entries(this.#axes(contact))) {
          const name = `${LETTERS[phase]}${mover.id + 1}${part}`;
          const explainsParting = part === "n" && this.#encounter.kind === "parting";
          if (!(overlays.has("components") || highlighted.includes(name) || explainsParting))
            continue;
          const span = scale(axis, dot(this.#span(mover[phase]), axis));
          // The tangential part is the same before and after, so one label does for both.
          const isRepeat =
            part === "t" && phase === "after" && !mover.isPivoted && !highlighted.includes(name);
          const label = isRepeat ? undefined : this.#symbol(LETTERS[phase], mover.id, part);
          const style = { width: 1.2, dashed: true, label, ...this.#emphasis(name) };
          this.#sketch.arrow(this.#start(mover, phase, span), span, phase, style);
        }
      }
    }
  }

  #drawImpulse(contact: Contact): void {
    const { a, b, isObstacle, point, impulse } = contact;
    if (impulse === undefined) return;
    const size = impulse * momentumScale(this.#state) * this.#sketch.camera.pixelsPerMetre;
    for (const { id } of b && !isObstacle ? [a, b] : [a]) {
      const span = scale(this.#axes(contact).n, id === a.id ? -size : size);
      const label = this.#contact && this.#symbol("J", id);
      const look = { label, ...this.#emphasis("impulse") };
      this.#sketch.arrow(this.#project(point), span, "impulse", look);
    }
  }

  #drawTangent(contact: Contact, opacity: number): void {
    const [point, { t }] = [this.#project(contact.point), this.#axes(contact)];
    const reach = this.#sketch.camera.size[0] * 0.14 * opacity;
    const ends = [along(point, t, -reach), along(point, t, reach)];
    this.#sketch.line(ends, { stroke: this.#sketch.palette.normal, width: 1.5, opacity });
  }

  /** Off a fixed circle or a wall: the tangent, the line of centres, θ and the two angles. */
  #drawBounce(contact: Contact): void {
    const sketch = this.#sketch;
    const { b, normal, point } = contact;
    const [mover] = this.#encounter.movers;
    const { words } = this.#state;
    const [ball, outward] = [this.#project(mover.position), scale(this.#axes(contact).n, -1)];
    const guide = { stroke: sketch.palette.normal, width: 1.2, dashed: true };
    const reach = clamp(0.62 * length(this.#span(mover.before)), 24, 110);
    const foot = this.#project(b?.position ?? point);
    sketch.line([foot, along(ball, outward, reach + 22)], guide);
    if (b) {
      this.#drawTangent(contact, 1);
      const radius = b.radius * sketch.camera.pixelsPerMetre;
      if (radius > 30) {
        sketch.line([foot, add(foot, [0.6 * radius, 0])], guide);
        const arcRadius = Math.min(0.25 * radius, 40);
        const side = sketch.arc(foot, arcRadius, [[1, 0], outward], { stroke: guide.stroke });
        const text = `θ = ${words.fixed(degrees(scale(normal, -1)), 1)}°`;
        sketch.label(text, along(foot, side, arcRadius), side, { size: 15, fill: guide.stroke });
      }
    }
    for (const phase of phasesOf(this.#encounter)) {
      const direction = scale(this.#span(mover[phase]), phase === "before" ? -1 : 1);
      if (length(direction) < 24) continue;
      const colour = sketch.palette[phase];
      const side = sketch.arc(ball, reach, [outward, direction], { stroke: colour, width: 1.3 });
      const text = `${words.fixed(degreesBetween(outward, direction), 1)}°`;
      const away = subtract(unit(direction), scale(outward, 0.8));
      sketch.label(text, along(ball, side, reach), away, { fill: colour });
    }
  }
}
