import { html, nothing, type TemplateResult } from "lit";
import type { Collision } from "../../api/types.ts";
import { movingIn } from "../../drawing/encounter.ts";
import { positionIn, radiusIn, velocityIn } from "../../drawing/frame.ts";
import { define } from "../panel.ts";
import { LabElement } from "./widgets.ts";

const MOST_ROWS = 30;
/** About as long as one sentence takes to hear. */
const QUIET_MS = 5000;
const SPOKEN_DIGITS = 2;

/** What a screen reader gets in place of the figure: a table, and a sentence for each collision. */
export class Narrator extends LabElement {
  static override properties = { sentence: { state: true } };

  declare sentence: string | undefined;
  #waiting: { collision: Collision; count: number } | undefined;
  #quiet: ReturnType<typeof setTimeout> | undefined;

  /** While time runs, collisions that come too fast are counted, and only the last is told. */
  tell(collision: Collision, count: number): void {
    this.#waiting = { collision, count: count + (this.#waiting?.count ?? 0) };
    if (this.#quiet === undefined || !this.session.playing) this.#speak();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#quiet);
    this.#quiet = this.#waiting = undefined;
  }

  /** A table that changes while it is being read cannot be read. */
  protected override onFrame(): void {
    if (!this.session.playing) super.onFrame();
  }

  #speak(): void {
    clearTimeout(this.#quiet);
    this.#quiet = this.#waiting && setTimeout(() => this.#speak(), QUIET_MS);
    if (!this.#waiting) return;
    const { collision, count } = this.#waiting;
    this.#waiting = undefined;
    const lab = this.session;
    const { translate } = lab;
    const digits = Math.min(lab.digits, SPOKEN_DIGITS);
    const partner = lab.partnerTitle(collision);
    const isHidden = collision.time >= lab.curtain;
    this.sentence = [
      count > 1 ? translate("narrator.many", { count: String(count) }) : "",
      translate("narrator.hit", {
        time: lab.format(collision.time, digits),
        body: lab.bodyTitle(collision.a.id),
        partner,
      }),
      ...(isHidden ? [] : movingIn(collision)).map(({ id, after }) =>
        translate("narrator.leaves", {
          body: lab.bodyTitle(id),
          velocity: lab.formatVector(after, digits),
        }),
      ),
    ]
      .join(" ")
      .trim();
  }

  protected override render(): TemplateResult {
    const lab = this.session;
    const { translate, format, formatVector, frame } = lab;
    const { masses, time } = lab.run;
    const bodies = Array.from({ length: Math.min(masses.length, MOST_ROWS) }, (_, body) => body);
    const caption = translate("narrator.scene", {
      time: format(time),
      shown: String(bodies.length),
      count: String(masses.length),
    });
    const columns = [
      ["slider.position", "m"],
      ["legend.velocity", "m/s"],
      ["slider.radius", "m"],
      ["slider.mass", "kg"],
    ] as const;
    const table = html`<table>
      <caption>${caption}</caption>
      <tr><th scope="col">${translate("narrator.body")}</th>${columns.map(([key, unit]) => html`<th scope="col">${translate(key)} (${unit})</th>`)}</tr>
      ${bodies.map(
        (body) => html`<tr>
          <th scope="row">${lab.bodyTitle(body)}</th>
          <td>${formatVector(positionIn(frame, body))}</td>
          <td>${formatVector(velocityIn(frame, body))}</td>
          <td>${lab.numbers.brief(radiusIn(frame, body))}</td>
          <td>${masses[body] ? lab.numbers.brief(masses[body]) : translate("narrator.fixed")}</td>
        </tr>`,
      )}
    </table>`;
    return html`<div class="visually-hidden">
      <p aria-live="polite" aria-atomic="true">${this.sentence}</p>
      ${bodies.length > 0 ? table : nothing}
    </div>`;
  }
}

define("carom-narrator", Narrator);
