import { css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { roundDown } from "../../../base/maths/rounding.ts";
import { dot, subtract, ZERO } from "../../../base/maths/vector.ts";
import type { Collision, UnfoldedImpact } from "../../../engine/types.ts";
import { unfoldImpact } from "../../../engine/unfold.ts";
import { settingField } from "../../../model/document/fields.ts";
import { CONTACT_TIMES } from "../../../model/format/names.ts";
import { hasLever } from "../../../model/quantities/encounter.ts";
import { iconButton } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";
import { hiddenNote } from "../../widgets/notes.ts";
import { numberField } from "../../widgets/number-field.ts";
import { showPlot } from "../../widgets/plot.ts";
import { readings } from "../../widgets/tables.ts";

const SAMPLES = 101;
const REPLAY_MS = 3000;
/** The picture's own units: its size, and the larger disc's radius. */
const PICTURE = { width: 300, height: 110, radius: 48 };

/** One in which the discs squash by about a fifth of a radius, which can be seen. */
function visibleContactTime({ a, b, normal }: Collision): number {
  const closing = Math.abs(dot(subtract(a.before, b?.before ?? ZERO), normal));
  return roundDown((0.6 * Math.min(a.radius, b?.radius ?? a.radius)) / (closing || 1));
}

/** The impact on show, unfolded over a contact time: force against time, and the discs as they squash. */
export class InsidePanel extends LabElement {
  static override styles = css`
    svg.squash { width: 100%; max-height: 8em; border-radius: var(--radius-control); background: var(--surface); }
    .scrub { flex-wrap: nowrap; }
  `;

  /** Just the chart. */
  @reactive accessor isBrief: boolean | undefined;
  @reactive private accessor sample = (SAMPLES - 1) / 2;
  #replay = 0;

  protected override render(): unknown {
    const { lab, say } = this;
    const { words, shown, doc } = lab;
    if (shown.isHidden) return hiddenNote(lab);
    const { encounter } = shown;
    // It is unfolded as two discs that squash and part again.
    const record = encounter && !hasLever(encounter) ? encounter.record : undefined;
    if (!record || record.kind === "pocket" || record.restitution < 0)
      return html`<p class="hint">${say("inside.none")}</p>`;
    const contactTime = doc.contactTime ?? visibleContactTime(record);
    const unfolded = unfoldImpact(record, contactTime, SAMPLES);
    const plot = this.#plot(record, unfolded, contactTime);
    if (this.isBrief) return plot;
    const at = (values: ArrayLike<number>): number => values[this.sample] ?? 0;
    const name = say("inside.contactTime");
    const scrub = (event: Event): void => {
      this.#replay++;
      this.sample = (event.target as HTMLInputElement).valueAsNumber;
    };
    return html`<div class="stack">
      ${doc.measured ? html`<p class="callout">${say("data.noForce")}</p>` : nothing}
      <div class="form"><span>${name}</span>
        ${numberField(lab, settingField(["contactTime"], "s", CONTACT_TIMES), { name, suffix: "s", placeholder: words.numbers.full(contactTime) })}
      </div>
      ${plot} ${this.#picture(record, at(unfolded.squeezes))}
      <div class="row scrub">
        ${iconButton(say("inside.replay"), "play", () => this.#play())}
        <input type="range" min="0" max=${SAMPLES - 1} aria-label=${say("inside.moment")} aria-valuetext="${words.quantity(at(unfolded.times))} s"
          .style=${`--share: ${this.sample / (SAMPLES - 1)}`} .value=${live(String(this.sample))} @input=${scrub}>
      </div>
      ${readings([
        [say("inside.force"), `${words.quantity(at(unfolded.forces), unfolded.peakForce)} N`],
        [say("inside.peak"), `${words.quantity(unfolded.peakForce)} N`],
        [say("inside.mean"), `${words.quantity(record.impulse / contactTime)} N`],
        [say("inside.squeeze"), `${words.quantity(Math.max(...unfolded.squeezes))} m`],
      ])}
      <p class="hint">${say("inside.note")} ${record.tangentialImpulse ? say("inside.normalOnly") : nothing}</p>
    </div>`;
  }

  #plot(
    { impulse }: Collision,
    { times, forces, peakForce }: UnfoldedImpact,
    contactTime: number,
  ): TemplateResult {
    const { words } = this.lab;
    const [unit, perSecond] = contactTime < 1 && contactTime >= 1e-4 ? ["ms", 1000] : ["s", 1];
    const area = this.say("inside.area", { impulse: words.quantity(impulse) });
    const title = this.say("inside.title");
    return showPlot(this.lab, {
      title,
      note: area,
      hasTools: !this.isBrief,
      summary: `${area}. ${this.say("inside.peak")}: ${words.quantity(peakForce)} N`,
      marker: this.isBrief ? undefined : this.sample,
      x: {
        label: `${this.say("collisions.time")} (${unit})`,
        values: Array.from(times, (time) => time * perSecond),
        range: [0, contactTime * perSecond],
      },
      y: { range: [0, 1.1 * peakForce || 1] },
      series: [{ label: title, colour: "momentum", values: [...forces], style: "area" }],
    });
  }

  /** Each moving disc gives way by its share of the squeeze, and bulges to keep its area. */
  #picture({ a, b }: Collision, squeeze: number): TemplateResult {
    const { shown, palette, words } = this.lab;
    const { width, height } = PICTURE;
    const soft = b && !b.fixed ? [a, b] : [a];
    const scale = PICTURE.radius / Math.max(...soft.map(({ radius }) => radius)) / 1.12;
    const total = soft.reduce((sum, { radius }) => sum + radius, 0);
    const disc = ({ id, radius }: Collision["a"], place: number): SVGTemplateResult => {
      const share = Math.max(0.3, 1 - squeeze / total);
      const across = radius * scale * share;
      return svg`<ellipse cx=${width / 2 + (place ? across : -across)} cy=${height / 2} rx=${across} ry=${(radius * scale) / Math.sqrt(share)} fill=${shown.colourOf(id, palette)}></ellipse>`;
    };
    return html`<svg class="squash" viewBox="0 0 ${width} ${height}" role="img" aria-label=${words.translate("inside.picture", { squeeze: words.quantity(squeeze) })}>
      ${soft.length === 1 ? svg`<rect x=${width / 2} width="14" height=${height} fill="var(--muted)"></rect>` : nothing}${soft.map(disc)}
    </svg>`;
  }

  async #play(): Promise<void> {
    const [replay, start] = [++this.#replay, performance.now()];
    for (let share = 0; share < 1 && replay === this.#replay && this.isConnected; ) {
      share = Math.min(1, (performance.now() - start) / REPLAY_MS);
      this.sample = Math.round(share * (SAMPLES - 1));
      await new Promise(requestAnimationFrame);
    }
  }
}

defineTag("carom-inside", InsidePanel);
