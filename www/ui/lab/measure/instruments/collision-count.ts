import { css, html, nothing, svg, type TemplateResult } from "lit";
import { fromPolar } from "../../../../base/maths/vector.ts";
import type { VectorInput } from "../../../../engine/types.ts";
import { controlStyles } from "../../../widgets/control-styles.ts";
import { define } from "../../../widgets/lab-element.ts";
import { InstrumentElement } from "./instrument.ts";

const RADIUS = 100;
/** More chords than this would merge into a shade, and are drawn as one. */
const MOST_CHORDS = 400;

/** The circle of constant energy that the collisions step round. */
class CollisionCount extends InstrumentElement {
  static override styles = [
    controlStyles,
    css`
      svg { justify-self: center; width: min(100%, 18em); fill: none; stroke: var(--border); }
      text { font: italic 13px var(--serif); fill: var(--ink); stroke: none; }
      .path { stroke: var(--accent); stroke-linejoin: round; }
      .shade, .now { fill: var(--accent); stroke: none; }
      .shade { opacity: 0.45; }
      .now { fill: var(--impulse); }
    `,
  ];

  protected override measure(): unknown {
    const { count, totals } = this.lab.shown;
    return count < 2 ? nothing : this.#circle(totals.collisions);
  }

  #circle(count: number): TemplateResult {
    const {
      shown,
      words: { translate },
    } = this.lab;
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
    return html`<svg viewBox="-125 -125 290 235" role="img" aria-label=${translate("count.circle")}>
      <path d="M-110 0H112M0-112V108" /><circle r=${RADIUS} stroke="var(--ink)" />
      <text x="116" y="4">v₂ √m₂</text><text x="6" y="-110">v₁ √m₁</text>
      ${path}<circle class="now" cx=${x} cy=${y} r="4.5" />
    </svg>`;
  }
}

define("carom-count", CollisionCount);
