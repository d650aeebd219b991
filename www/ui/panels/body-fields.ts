import { html, type TemplateResult } from "lit";
import type { VectorInput } from "../../api/types.ts";
import { degrees, distance, fromPolar, length } from "../../drawing/vector.ts";
import { MASS_LIMITS, RADIUS_LIMITS } from "../../lessons/sliders.ts";
import { symbol } from "../rich-text.ts";
import type { Lab } from "../state/lab.ts";
import { type Field, numberField } from "./number-field.ts";
import { vectorFields } from "./widgets.ts";

/** What has been typed that the scene cannot hold yet. */
export interface Drafts {
  /** Places that overlap so far, such as an x whose y is still to come. */
  positions: Map<number, VectorInput>;
  /** Directions of discs at rest, whose speed is still to come. */
  angles: Map<number, number>;
}

export function bodyFields(
  lab: Lab,
  id: number,
  drafts: Drafts,
  isPolar: boolean,
): TemplateResult[] {
  const { editor, translate } = lab;
  const body = editor.body(id);
  const owner = lab.bodyTitle(id);
  const axes = lab.plan.setup.oneDimensional ? 1 : 2;
  const scalar = (
    word: string,
    name: string,
    unit: string,
    field: Omit<Field, "name">,
  ): TemplateResult =>
    numberField(lab, {
      name: `${owner} ${word}`,
      caption: html`${symbol(name)} (${unit})`,
      ...field,
    });

  const radius = scalar(translate("slider.radius"), "R", "m", {
    value: body.radius,
    limits: RADIUS_LIMITS,
    async apply(radius) {
      const { position } = editor.body(id);
      await editor.update(id, { radius });
      if (distance(position, editor.body(id).position) > 0)
        lab.notify(translate("edit.movedAside", { body: owner }));
    },
  });
  const position = vectorFields(lab, {
    owner,
    symbols: ["x", "y"].slice(0, axes),
    unit: "m",
    value: drafts.positions.get(id) ?? body.position,
    async apply(position) {
      drafts.positions.set(id, position);
      lab.changed();
      await editor.place(drafts.positions);
      drafts.positions.clear();
      lab.changed();
    },
  });
  if (body.fixed) return [radius, ...position];

  const mass = scalar(translate("slider.mass"), "m", "kg", {
    value: body.mass,
    limits: MASS_LIMITS,
    apply: (mass) => editor.update(id, { mass }),
  });
  const setVelocity = (velocity: VectorInput): Promise<void> => editor.update(id, { velocity });
  if (!isPolar || axes === 1) {
    const symbols = ["v_x", "v_y"].slice(0, axes);
    return [
      mass,
      radius,
      ...position,
      ...vectorFields(lab, {
        owner,
        symbols,
        unit: "m/s",
        value: body.velocity,
        apply: setVelocity,
      }),
    ];
  }
  const speed = length(body.velocity);
  const angle = speed > 0 ? degrees(body.velocity) : (drafts.angles.get(id) ?? 0);
  const setPolar = (size: number, direction: number): Promise<void> => {
    drafts.angles.set(id, direction);
    return setVelocity(fromPolar(size, direction));
  };
  return [
    mass,
    radius,
    ...position,
    scalar(translate("slider.speed"), "v", "m/s", {
      value: speed,
      apply: (size) => setPolar(size, angle),
    }),
    scalar(translate("edit.angle"), "α", "°", {
      value: angle,
      apply: (direction) => setPolar(speed, direction),
    }),
  ];
}
