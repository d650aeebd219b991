import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { MessageKey } from "../../locales/index.ts";
import { define } from "../panel.ts";
import { type IconName, icon } from "./icons.ts";
import { numberField } from "./number-field.ts";
import { choice, LabElement } from "./widgets.ts";

const RATES = [
  [4, "play.fast"],
  [1, "play.normal"],
  [0.25, "play.slow"],
  [0.05, "play.verySlow"],
] as const;
/** In real seconds at the chosen speed. */
const STEP = 0.05;
const TICK_PLACES = 400;
/** A scene too large to be forecast has its collisions marked only while they are this few. */
const MOST_MARKED = 300;

/** The timeline and the play buttons. */
class Transport extends LabElement {
  static override styles = [
    ...LabElement.styles,
    css`
      :host { container-type: inline-size; }
      .timeline { display: grid; grid-template-columns: minmax(0, 1fr) auto 5.6em auto; gap: 0 0.35em; align-items: center; }
      .track { position: relative; margin-inline-end: 0.4em; }
      .track input { position: relative; display: block; width: 100%; height: 2em; margin: 0; }
      .track svg { position: absolute; top: 0.2em; left: 8px; width: calc(100% - 16px); height: 1.6em; overflow: visible; }
      .track path { stroke: var(--impulse); stroke-width: 2; vector-effect: non-scaling-stroke; }
      .row { margin-top: 0.25em; gap: 0.3em; }
      .row button { min-width: 2.3em; min-height: 2.2em; padding-inline: 0.5em; }
      .row .primary { min-width: 5.8em; }
      select { min-height: 2.2em; margin-inline-start: auto; }
      @container (width < 620px) {
        .row .primary { min-width: 2.8em; }
        .row button span { display: none; }
        select { width: 5.6em; padding-inline: 0.2em; }
      }
    `,
  ];

  protected override onFrame(): void {
    // A crowd leaves no time to lay the page out on every frame.
    if (this.session.run.forecast) this.requestUpdate();
    else super.onFrame();
  }

  protected override render(): TemplateResult {
    const lab = this.session;
    return html`${lab.shows("timeline") ? this.#timeline() : nothing} ${lab.shows("playback") ? this.#buttons() : nothing}`;
  }

  #ticks(): string {
    const { run, world } = this.session;
    const isFew = (run.latest?.index ?? 0) < MOST_MARKED;
    const collisions = run.forecast?.collisions ?? (isFew ? world.collisions() : []);
    const places = new Set(
      collisions.map(({ time }) => Math.round((TICK_PLACES * time) / run.end)),
    );
    return [...places].map((place) => (place <= TICK_PLACES ? `M${place} 0v1` : "")).join("");
  }

  #timeline(): TemplateResult {
    const lab = this.session;
    const { time, end } = lab.run;
    const text = lab.formatTime(time);
    // The thumb stays where it was put until a long seek gets there.
    const thumb = lab.seeking ? noChange : live(String(time / end));
    return html`<div class="timeline">
      <div class="track">
        <svg viewBox="0 0 ${TICK_PLACES} 1" preserveAspectRatio="none" aria-hidden="true"><path d=${this.#ticks()}></path></svg>
        <input type="range" min="0" max="1" step="any" aria-label=${lab.translate("control.timeline")} aria-valuetext="${text} s"
          .value=${thumb} @input=${(event: Event) => lab.goTo((event.target as HTMLInputElement).valueAsNumber * end)}>
      </div>
      <span aria-hidden="true"><var>t</var> =</span>
      ${numberField(lab, { name: lab.translate("play.time"), value: time, text, limits: { min: 0 }, apply: (to) => lab.goTo(to) })}
      <span aria-hidden="true">s</span>
    </div>`;
  }

  #buttons(): TemplateResult {
    const lab = this.session;
    const { translate, player } = lab;
    const button = (
      key: MessageKey,
      picture: IconName,
      command: () => unknown,
      look?: "primary" | "worded",
    ): TemplateResult =>
      html`<button class=${look ?? nothing} aria-label=${translate(key)} title=${translate(key)} @click=${command}>
        ${icon(picture)}${look && html` <span>${translate(key)}</span>`}</button>`;
    const step = (direction: 1 | -1): void =>
      lab.goTo(lab.run.time + direction * STEP * player.rate * lab.run.speed);
    const action = lab.playing || lab.seeking ? "pause" : "play";
    return html`<div class="row">
      ${button(`play.${action}`, action, () => lab.togglePlay(), "primary")}
      ${button("play.reset", "reset", () => lab.goTo(0), "worded")}
      ${button("play.previous", "previous", () => lab.goToCollision(-1))}
      ${button("play.stepBack", "stepBack", () => step(-1))}
      ${button("play.stepOn", "stepOn", () => step(1))}
      ${button("play.next", "next", () => lab.goToCollision(1), "worded")}
      ${choice(
        translate("play.rate"),
        RATES.map(([rate, key]) => [rate as number, translate(key)] as const),
        player.rate,
        (rate) => player.setRate(rate),
      )}
    </div>`;
  }
}

define("carom-transport", Transport);
