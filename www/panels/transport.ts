import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Setting } from "../lab/drafts.ts";
import { goToCollision } from "../lab/intents.ts";
import type { MessageKey } from "../locales/index.ts";
import { controlStyles } from "../widgets/control-styles.ts";
import { choice } from "../widgets/controls.ts";
import { type IconName, icon } from "../widgets/icons.ts";
import { define, LabElement } from "../widgets/lab-element.ts";
import { numberField } from "../widgets/number-field.ts";

const RATES = [
  [4, "play.fast"],
  [1, "play.normal"],
  [0.25, "play.slow"],
  [0.05, "play.verySlow"],
] as const;
/** In real seconds at the chosen speed. */
const STEP = 0.05;
const TICK_PLACES = 400;

/** The timeline and the play buttons. */
class Transport extends LabElement {
  static override styles = [
    controlStyles,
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
    if (this.lab.shown.isForecast) this.requestUpdate();
    else super.onFrame();
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    return html`${lab.shows("timeline") ? this.#timeline() : nothing} ${lab.shows("playback") ? this.#buttons() : nothing}`;
  }

  #ticks(): string {
    const { collisionTimes, end } = this.lab.shown;
    const places = new Set(collisionTimes.map((time) => Math.round((TICK_PLACES * time) / end)));
    return [...places].map((place) => (place <= TICK_PLACES ? `M${place} 0v1` : "")).join("");
  }

  #timeline(): TemplateResult {
    const { lab } = this;
    const { playback, words } = lab;
    const { time, end } = lab.shown;
    const text = words.time(time);
    const clock: Setting = {
      key: "time",
      unit: "s",
      limits: { min: 0 },
      read: () => lab.shown.time,
      apply: (to) => playback.goTo(to),
    };
    // The thumb stays where it was put until a long seek gets there.
    const thumb = playback.isSeeking ? noChange : live(String(time / end));
    return html`<div class="timeline">
      <div class="track">
        <svg viewBox="0 0 ${TICK_PLACES} 1" preserveAspectRatio="none" aria-hidden="true"><path d=${this.#ticks()}></path></svg>
        <input type="range" min="0" max="1" step="any" aria-label=${words.translate("control.timeline")} aria-valuetext="${text} s"
          .value=${thumb} @input=${(event: Event) => playback.goTo((event.target as HTMLInputElement).valueAsNumber * end)}>
      </div>
      <span aria-hidden="true"><var>t</var> =</span>
      ${numberField(lab, clock, { name: words.translate("play.time"), text })}
      <span aria-hidden="true">s</span>
    </div>`;
  }

  #buttons(): TemplateResult {
    const { lab } = this;
    const {
      playback,
      words: { translate },
    } = lab;
    const { player } = playback;
    const press = (command: () => unknown): void => {
      lab.focus.notice = undefined;
      lab.attempt(command);
    };
    const button = (
      key: MessageKey,
      picture: IconName,
      command: () => unknown,
      look?: "primary" | "worded",
    ): TemplateResult =>
      html`<button class=${look ?? nothing} aria-label=${translate(key)} title=${translate(key)} @click=${() => press(command)}>
        ${icon(picture)}${look && html` <span>${translate(key)}</span>`}</button>`;
    const step = (direction: 1 | -1): void =>
      playback.goTo(lab.shown.time + direction * STEP * player.rate * lab.shown.speed);
    const action = playback.isPlaying || playback.isSeeking ? "pause" : "play";
    return html`<div class="row">
      ${button(`play.${action}`, action, () => playback.togglePlay(), "primary")}
      ${button("play.reset", "reset", () => playback.reset(), "worded")}
      ${button("play.previous", "previous", () => goToCollision(lab, -1))}
      ${button("play.stepBack", "stepBack", () => step(-1))}
      ${button("play.stepOn", "stepOn", () => step(1))}
      ${button("play.next", "next", () => goToCollision(lab, 1), "worded")}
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
