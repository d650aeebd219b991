import { html, nothing, type TemplateResult } from "lit";
import { collide } from "../../api/collide.ts";
import type { CollisionBody, Impact, VectorInput } from "../../api/types.ts";
import { movingIn } from "../../drawing/encounter.ts";
import type { Encounter } from "../../drawing/figure-state.ts";
import { length, subtract } from "../../drawing/vector.ts";
import { richText, symbol } from "../rich-text.ts";
import type { Lab } from "../state/lab.ts";

/** The engine's sums for one or two bodies. Where they are does not matter to those. */
function sumsOf(
  bodies: readonly CollisionBody[],
  phase: "before" | "after",
  drift: VectorInput,
): Impact {
  const standIn = (index: number): Parameters<typeof collide>[0] => {
    const body = bodies[index];
    const motion = body
      ? { mass: body.mass, velocity: subtract(body[phase], drift) }
      : { fixed: true };
    return { position: [2 * index, 0], radius: 1, ...motion };
  };
  return collide(standIn(0), standIn(1));
}

function row(name: string, unit: string, ...cells: unknown[]): TemplateResult {
  return html`<tr><th scope="row">${name} <small>${unit && `(${unit})`}</small></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

function impactTable(lab: Lab, encounter: Encounter): TemplateResult {
  const { translate, numbers, digits } = lab;
  const bodies = movingIn(encounter);
  const speed = Math.max(...bodies.map(({ before }) => length(before)));
  const momentum = Math.max(...bodies.map(({ mass, before }) => mass * length(before)));
  const drift = lab.origin()(encounter.time).velocity;
  const outcome = (cell: unknown): unknown => (lab.outcomeHidden ? "?" : cell);
  const velocity = (letter: string, index: number, phase: "before" | "after"): TemplateResult => {
    const name = symbol(bodies.length === 2 ? `${letter}_${index + 1}` : letter);
    const value = numbers.vector(subtract(bodies[index]?.[phase] ?? drift, drift), digits, speed);
    return html`<span class=${phase}>${name}</span> = ${phase === "after" ? outcome(value) : value}`;
  };
  const [before, after] = [sumsOf(bodies, "before", drift), sumsOf(bodies, "after", drift)];
  const momentumIn = (sums: Impact): string =>
    numbers.vector(sums.momentumBefore, digits, momentum);
  const energyIn = (sums: Impact): string =>
    numbers.fixed(sums.kineticBefore, digits, before.kineticBefore);
  const moment = translate(encounter.parting ? "results.contact" : "results.impact", {
    time: lab.formatTime(encounter.time),
  });
  const caption = lab.followsCentreOfMass
    ? `${moment} · ${translate("view.centreOfMassFrame")}`
    : moment;
  return html`<table class="results paired">
    <caption>${caption}</caption>
    <thead><tr>
      <td></td><th scope="col">${translate("legend.before")}</th><th scope="col">${translate("legend.after")}</th>
    </tr></thead>
    <tbody>
      ${bodies.map(({ id }, index) => row(lab.bodyTitle(id), "m/s", velocity("u", index, "before"), velocity("v", index, "after")))}
      ${row(translate("legend.momentum"), "kg·m/s", momentumIn(before), outcome(momentumIn(after)))}
      ${row(translate("results.kinetic"), "J", energyIn(before), outcome(energyIn(after)))}
    </tbody>
  </table>`;
}

export function totalsTable(lab: Lab): TemplateResult | typeof nothing {
  if (lab.outcomeHidden) return nothing;
  const { translate, format } = lab;
  const totals = lab.world.totals();
  return html`<table class="results">
    <caption>${translate("results.totals")}</caption>
    ${row(translate("results.kinetic"), "J", format(totals.kinetic))}
    ${row(translate("results.potential"), "J", format(totals.potential))}
    ${row(translate("results.dissipated"), "J", format(totals.dissipated))}
    ${row(translate("legend.momentum"), "kg·m/s", lab.formatVector(totals.momentum))}
    ${row(translate("control.collisions"), "", format(totals.collisions, 0))}
  </table>`;
}

/** The collision on show, before and after, or the reason that there is none. */
export function impactResults(lab: Lab): TemplateResult {
  const { encounter, markContext, translate } = lab;
  if (!encounter) return html`<p class="hint">${translate("results.none")}</p>${totalsTable(lab)}`;
  const readouts = (markContext && lab.variant?.readouts?.(markContext)) ?? [];
  return html`${impactTable(lab, encounter)}
    ${readouts.length > 0 ? html`<div>${readouts.map((line) => html`<p>${richText(line)}</p>`)}</div>` : nothing}`;
}
