import type {
  BodyInput,
  Rectangle,
  Scene,
  Settings,
  Vector,
  VectorInput,
  Wall,
} from "../../api/types.ts";
import { movingIn } from "../../drawing/encounter.ts";
import {
  add,
  boundsOf,
  centreOf,
  contains,
  padded,
  roundDown,
  sizeOf,
  subtract,
  ZERO,
} from "../../drawing/vector.ts";
import type { Drag } from "../../lessons/lesson.ts";
import { extent } from "../state/appearance.ts";
import type { Lab } from "../state/lab.ts";
import { isFree, nearestFreePlace } from "./free-place.ts";

/** A larger scene is edited as it was at the start, so that its fills need not be written out. */
const MOST_BODIES_WRITTEN_OUT = 2000;

export type EditedBody = BodyInput & { velocity: VectorInput; mass: number };

interface EditOptions {
  gesture?: string;
  /** The view to keep. Default: the reader's own, if they chose one, else one that fits. */
  view?: Rectangle | undefined;
}

export function withBody(scene: Scene, id: number, changes: Partial<BodyInput>): Scene {
  return {
    ...scene,
    bodies: scene.bodies.map((body, index) => (index === id ? { ...body, ...changes } : body)),
  };
}

/**
 * Edits the scene as it is now. The edited moment becomes time 0 of a new run, so that a link always
 * gives the run on show. A refused edit throws or rejects, and changes nothing.
 */
export class Editor {
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  get #isLarge(): boolean {
    return this.#lab.run.masses.length > MOST_BODIES_WRITTEN_OUT;
  }

  get #isOneDimensional(): boolean {
    return this.#lab.plan.setup.oneDimensional === true;
  }

  /** The bodies with a lower id can be edited. */
  get count(): number {
    return this.#isLarge ? this.#lab.scene.bodies.length : this.#lab.run.masses.length;
  }

  body(id: number): EditedBody {
    const lab = this.#lab;
    const atStart = this.#isLarge || lab.run.time === 0 ? lab.scene.bodies[id] : undefined;
    if (atStart) return { ...atStart, velocity: atStart.velocity ?? ZERO, mass: atStart.mass ?? 1 };
    const { id: _, ...body } = lab.world.body(id);
    const isBeforeImpact = lab.posed || lab.run.time === lab.curtain;
    const struck = isBeforeImpact && lab.encounter ? movingIn(lab.encounter) : [];
    return { ...body, velocity: struck.find((other) => other.id === id)?.before ?? body.velocity };
  }

  scene(): Scene {
    const { scene, run } = this.#lab;
    if (this.#isLarge || (run.time === 0 && !scene.fills?.length)) return scene;
    const { fills: _, ...settings } = scene;
    return { ...settings, bodies: Array.from({ length: this.count }, (_, id) => this.body(id)) };
  }

  commit(scene: Scene, options: EditOptions = {}): Promise<void> {
    const lab = this.#lab;
    const { setup } = lab.plan;
    const movesStart = lab.run.time > 0 && !this.#isLarge;
    const view = "view" in options ? options.view : setup.view;
    const plan = { ...lab.plan, setup: { ...setup, parameters: undefined, scene, view } };
    const started = lab.start(plan, { at: 0, gesture: options.gesture });
    if (movesStart) lab.notify(lab.translate("edit.newStart"));
    return started;
  }

  configure(changes: Settings, gesture?: string): Promise<void> {
    const { scene, run } = this.#lab;
    return this.commit({ ...(run.time === 0 ? scene : this.scene()), ...changes }, { gesture });
  }

  /** A body that is moved or resized lands in the nearest free place, and nothing else moves. */
  update(id: number, changes: Partial<BodyInput>, options?: EditOptions): Promise<void> {
    const scene = withBody(this.scene(), id, changes);
    const needsRoom = "position" in changes || "radius" in changes || "fixed" in changes;
    return this.commit(needsRoom ? this.#settled(scene, id) : scene, options);
  }

  /** Puts bodies exactly where they were typed, or nowhere. */
  place(positions: ReadonlyMap<number, VectorInput>): Promise<void> {
    const lab = this.#lab;
    let scene = this.scene();
    for (const [id, position] of positions) scene = withBody(scene, id, { position });
    const blocked = [...positions.keys()].find((id) => !isFree(scene, id));
    if (blocked !== undefined)
      throw new Error(lab.translate("edit.overlap", { body: lab.bodyTitle(blocked) }));
    const isInView = [...positions.values()].every((position) => contains(lab.view, position));
    return this.commit(scene, isInView ? {} : { view: undefined });
  }

  /** Moves the lesson's sliders if it has some for this, and otherwise edits freely if allowed. */
  drag(drag: Omit<Drag, "atImpact">, gesture: string): Promise<void> | undefined {
    const lab = this.#lab;
    const to: Vector = this.#isOneDimensional ? [drag.to[0], 0] : drag.to;
    const changes = this.#lessonChanges({ ...drag, to });
    if (changes) return lab.setParameters(changes, { at: lab.posed ? "opening" : 0, gesture });
    return lab.shows("edit")
      ? this.update(drag.body, { [drag.part]: to }, { gesture, view: lab.view })
      : undefined;
  }

  canDrag(body: number, part: Drag["part"]): boolean {
    const lab = this.#lab;
    if (body >= this.count || lab.outcomeHidden) return false;
    return lab.shows("edit") || this.#lessonChanges({ body, part, to: [0, 0] }) !== undefined;
  }

  async addBody(fixed: boolean): Promise<void> {
    const lab = this.#lab;
    const scene = this.scene();
    const fitting = roundDown(Math.min(...sizeOf(lab.view)) / (fixed ? 7 : 12));
    const like = fixed ? undefined : scene.bodies.findLast((body) => !body.fixed);
    const size = fixed
      ? { radius: fitting, fixed }
      : { radius: Math.min(like?.radius ?? fitting, 2 * fitting), mass: like?.mass ?? 1 };
    const id = scene.bodies.length;
    const bodies = [...scene.bodies, { position: this.#middle(), ...size }];
    await this.commit(this.#settled({ ...scene, bodies }, id), { view: lab.view });
    lab.selectBody(id);
  }

  async addWall(): Promise<void> {
    const lab = this.#lab;
    const scene = this.scene();
    const [x, y] = this.#middle();
    const step = roundDown(sizeOf(lab.view)[1] / 10);
    const half = roundDown(sizeOf(lab.view)[0] / 4);
    const wallAt = (steps: number): Wall => ({
      from: [x - half, y + steps * step],
      to: [x + half, y + steps * step],
    });
    const wall = [-3, -4, -2, -1, 0, 1, 2, 3, 4]
      .map(wallAt)
      .find((wall) => this.#isClear(scene, wall));
    if (!wall) throw new Error(lab.translate("edit.noRoom"));
    const walls = [...(scene.walls ?? []), wall];
    await this.commit({ ...scene, walls }, { view: lab.view });
    lab.select({ wall: walls.length - 1 });
  }

  moveWall(index: number, wall: Wall, gesture?: string): Promise<void> {
    const scene = this.scene();
    if (!this.#isClear(scene, wall)) throw new Error(this.#lab.translate("edit.wallBlocked"));
    const walls = scene.walls?.with(index, wall);
    return this.commit({ ...scene, walls }, { gesture, view: this.#lab.view });
  }

  async remove({ body, wall }: { body?: number; wall?: number }): Promise<void> {
    if (wall === undefined && (body ?? Infinity) >= this.count) return;
    const scene = this.scene();
    const bodies = scene.bodies.filter((_, id) => id !== body);
    const walls = scene.walls?.filter((_, index) => index !== wall);
    await this.commit({ ...scene, bodies, walls }, { view: this.#lab.view });
    this.#lab.select({});
  }

  resizeBox(box: Rectangle): Promise<void> {
    const lab = this.#lab;
    const outside = this.scene().bodies.findIndex((body) => !isFree({ box, bodies: [body] }, 0));
    if (outside >= 0)
      throw new Error(lab.translate("edit.outsideBox", { body: lab.bodyTitle(outside) }));
    return this.configure({ box });
  }

  /** A new box takes in the view and every body. */
  setBoxed(isBoxed: boolean): Promise<void> {
    const scene = this.scene();
    const { min, max } = boundsOf([
      ...Object.values(padded(this.#lab.view, -0.05)),
      ...scene.bodies.flatMap(extent),
    ]);
    const step = roundDown(Math.max(...subtract(max, min)) / 10);
    const outwards = (corner: VectorInput, round: (value: number) => number): Vector =>
      corner.map((value) => Number((round(value / step) * step).toPrecision(12))) as Vector;
    const box = isBoxed ? { min: outwards(min, Math.floor), max: outwards(max, Math.ceil) } : null;
    const fills = scene.fills?.map((fill) => ({ region: scene.box ?? undefined, ...fill }));
    return this.commit({ ...scene, box, fills }, { view: isBoxed ? undefined : this.#lab.view });
  }

  /** Lines every body up on the x axis. Walls go, since a slanted one would knock a disc off it. */
  async setOneDimensional(oneDimensional: boolean): Promise<void> {
    const lab = this.#lab;
    if (oneDimensional) {
      if (this.#isLarge) throw new Error(lab.translate("edit.noRoom"));
      const { bodies, box, gravity = ZERO, walls: _, ...rest } = this.scene();
      const half = box ? sizeOf(box)[1] / 2 : 0;
      let scene: Scene = {
        ...rest,
        gravity: [gravity[0], 0],
        box: box && { min: [box.min[0], -half], max: [box.max[0], half] },
        bodies: [],
      };
      for (const [id, { position, velocity = ZERO, ...body }] of bodies.entries()) {
        const flat: BodyInput = { ...body, position: [position[0], 0], velocity: [velocity[0], 0] };
        scene = this.#settled({ ...scene, bodies: [...scene.bodies, flat] }, id, true);
      }
      await this.commit(scene, { view: undefined });
    }
    lab.present({ oneDimensional: oneDimensional || undefined });
  }

  #lessonChanges(drag: Omit<Drag, "atImpact">): Record<string, number | undefined> | undefined {
    const lab = this.#lab;
    if (!lab.parameters || !lab.shows("sliders") || lab.tab === "edit") return undefined;
    return lab.variant?.drag?.({ ...drag, atImpact: lab.posed }, lab.parameters);
  }

  #settled(scene: Scene, id: number, onXAxis = this.#isOneDimensional): Scene {
    const position = nearestFreePlace(scene, id, onXAxis);
    if (!position) throw new Error(this.#lab.translate("edit.noRoom"));
    return withBody(scene, id, { position });
  }

  #isClear({ bodies }: Scene, wall: Wall): boolean {
    return bodies.every((body) => isFree({ bodies: [body], walls: [wall] }, 0));
  }

  /** A round point near the middle of the view. */
  #middle(): Vector {
    const lab = this.#lab;
    const step = roundDown(Math.min(...sizeOf(lab.view)) / 10);
    const [x, y] = roundTo(add(centreOf(lab.view), lab.origin()(lab.run.time).position), step);
    return [x, this.#isOneDimensional ? 0 : y];
  }
}

/** To the nearest multiples of a round step, with no stray digits such as 0.30000000000000004. */
export function roundTo(vector: VectorInput, step: number): Vector {
  return vector.map(
    (value) => Number((Math.round(value / step) * step).toPrecision(14)) + 0,
  ) as Vector;
}
