import { css, html, nothing, svg, type TemplateResult } from "lit";
import { fromPolar } from "../../../base/maths/vector.ts";
import type { VectorInput } from "../../../engine/types.ts";
import type { Lab } from "../../../model/lab/lab.ts";

const RADIUS = 100;
/** More chords than this would merge into a shade, and are drawn as one. */
const MOST_CHORDS = 400;

export const countStyles = css`
  .count { justify-self: center; width: min(100%, 18em); fill: none; stroke: var(--border); }
  .count text { font: italic 13px var(--serif); fill: var(--ink); stroke: none; }
  .count .path { stroke: var(--accent); stroke-linejoin: round; }
  .count .shade, .count .now { fill: var(--accent); stroke: none; }
  .count .shade { opacity: 0.45; }
  .count .now { fill: var(--impulse); }
`;

/** The circle of constant energy that the collisions step round. */
export function collisionCount({ shown, words: { translate } }: Lab): unknown {
  if (shown.count < 2) return nothing;
  const count = shown.totals.collisions;
  const disc = (id: number) => ({ mass: shown.masses[id] ?? 1, velocity: shown.velocityOf(id) });
  const [light, heavy] = [disc(0), disc(1)];
  const place = (lightVelocity: number, heavyVelocity: number): VectorInput => {
    const x = Math.sqrt(heavy.mass) * heavyVelocity;
    const y = -Math.sqrt(light.mass) * lightVelocity;
    const size = Math.hypot(x, y) / RADIUS || 1;
    return [x / size, y / size];
  };
  const [x, y] = place(light.velocity[0], heavy.velocity[0]);
  const start = fromPolar(RADIUS, 180);
  let path: TemplateResult;
  if (count > MOST_CHORDS) {
    const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
    path = svg`<path class="shade" d="M${start} ${arc} ${x} ${-Math.abs(y)} V${Math.abs(y)} ${arc} ${start}" />`;
  } else {
    let heavyVelocity = 0;
    const corners = shown.collisions().map(({ a, b }) => {
      heavyVelocity = b?.after[0] ?? heavyVelocity;
      return place(a.after[0], heavyVelocity);
    });
    const width = heavy.mass > 1000 * light.mass ? 0.5 : 1.2;
    path = svg`<polyline class="path" stroke-width=${width} points=${[start, ...corners].join(" ")} />`;
  }
  return html`<svg class="count" viewBox="-125 -125 290 235" role="img" aria-label=${translate("count.circle")}>
      <path d="M-110 0H112M0-112V108" /><circle r=${RADIUS} stroke="var(--ink)" />
      <text x="116" y="4">v₂ √m₂</text><text x="6" y="-110">v₁ √m₁</text>
      ${path}<circle class="now" cx=${x} cy=${y} r="4.5" />
    </svg>`;
}
