import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { MessageKey } from "../../base/text/index.ts";
import type { Setting } from "../../model/lab/drafts.ts";
import { goToCollision } from "../../model/lab/intents.ts";
import { isFirstScreen } from "../../model/lab/steps.ts";
import { choice } from "../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../widgets/element.ts";
import { type IconName, icon } from "../widgets/icons.ts";
import { numberField } from "../widgets/number-field.ts";
import { setSound } from "./sound.ts";

const RATES = [4, 1, 0.25, 0.05];
/** In real seconds at the chosen speed. */
const STEP = 0.05;
const TICK_PLACES = 200;
/** More marks than this are drawn as thin lines, since diamonds would run together. */
const MOST_DIAMONDS = 12;

/** The play buttons and the timeline, on one row. */
export class Transport extends LabElement {
  static override styles = css`
    :host { container-type: inline-size; }
    .bar { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-1); padding: var(--space-1) var(--space-2); border-top: 1px solid var(--grid); }
    .play { width: 2.8em; height: 2.8em; padding: 0; border-radius: 50%; }
    .play svg { width: 1.25em; height: 1.25em; }
    .track { position: relative; flex: 1 0 4em; margin: 0 var(--space-1); }
    .track input { display: block; }
    .marks { position: absolute; inset: 0 0.6em; pointer-events: none; }
    .marks i { position: absolute; top: 50%; width: 0.55em; height: 0.55em; translate: -50% -50%; rotate: 45deg; outline: 1px solid var(--background); background: var(--momentum); }
    .marks.many i { width: 1px; height: 0.9em; rotate: none; outline: 0; }
    .clock { display: grid; grid-template-columns: auto 5.4em; gap: 0 0.3em; align-items: center; }
    .rest { display: flex; gap: var(--space-1); }
    .bar:not(.calm) .more { display: none; }
    .calm .rest:not(.open) { display: none; }
    @container (width < 860px) { .worded span { display: none; } }
    @container (width < 620px) {
      .bar:not(.calm) .more { display: block; }
      .rest { flex: 100%; justify-content: space-between; }
      .rest:not(.open) { display: none; }
    }
  `;

  /** On a phone, on the first screen and in homework, the lesser buttons wait behind one that opens them. */
  @reactive private accessor isOpen = false;

  protected override onFrame(): void {
    // A crowd leaves no time to lay the page out on every frame.
    if (this.lab.shown.isForecast) this.requestUpdate();
    else super.onFrame();
  }

  protected override render(): unknown {
    const { lab } = this;
    const { playback } = lab;
    const [hasButtons, hasTimeline] = [lab.shows("playback"), lab.shows("timeline")];
    if (!hasButtons && !hasTimeline) return nothing;
    const action = playback.isPlaying || playback.isSeeking ? "pause" : "play";
    const isHandedOut = lab.posing && !lab.doc.step && !lab.focus.isPresenting;
    return html`<div class="bar ${isFirstScreen(lab) || isHandedOut ? "calm" : ""}">
      ${hasButtons ? this.#button(`play.${action}`, action, () => playback.togglePlay(), "primary play") : nothing}
      ${hasTimeline ? this.#timeline() : nothing}
      ${hasButtons ? this.#lesserButtons(!hasTimeline) : nothing}
    </div>`;
  }

  #marks(): TemplateResult {
    const { collisionTimes, end } = this.lab.shown;
    const times = collisionTimes.filter((time) => time <= end);
    const places = new Set(times.map((time) => Math.round((TICK_PLACES * time) / end)));
    const mark = (place: number) => html`<i .style=${`left: ${(100 * place) / TICK_PLACES}%`}></i>`;
    return html`<div class="marks ${places.size > MOST_DIAMONDS ? "many" : ""}">${[...places].map(mark)}</div>`;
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
    return html`<div class="track">
        <input type="range" min="0" max="1" step="any" aria-label=${words.translate("control.timeline")} aria-valuetext="${text} s"
          .style=${`--share: ${time / end}`} .value=${thumb} @input=${(event: Event) => playback.goTo((event.target as HTMLInputElement).valueAsNumber * end)}>
        ${this.#marks()}
      </div>
      <div class="clock"><var aria-hidden="true">t</var>${numberField(lab, clock, { name: words.translate("play.time"), text, suffix: "s" })}</div>`;
  }

  #button(
    key: MessageKey,
    picture: IconName,
    command: () => unknown,
    look?: string,
  ): TemplateResult {
    const { lab } = this;
    const name = lab.words.translate(key);
    const press = (): void => {
      lab.focus.notice = undefined;
      lab.attempt(command);
    };
    return html`<button class=${look ?? nothing} aria-label=${name} title=${name} @click=${press}>${icon(picture)}${
      look === "worded" ? html` <span>${name}</span>` : nothing
    }</button>`;
  }

  #lesserButtons(hasRoom: boolean): TemplateResult {
    const { lab } = this;
    const { playback, focus } = lab;
    const { translate, numbers } = lab.words;
    const { player } = playback;
    const step = (direction: 1 | -1): void =>
      playback.goTo(lab.shown.time + direction * STEP * player.rate * lab.shown.speed);
    const rates = RATES.map((rate) => [rate, `${numbers.brief(rate)}×`] as const);
    const more = html`<button class="more" aria-label=${translate("play.more")} aria-expanded=${this.isOpen} @click=${() => (this.isOpen = !this.isOpen)}>${icon("more")}</button>`;
    return html`${hasRoom ? nothing : more}
      <div class="rest ${this.isOpen || hasRoom ? "open" : ""}">
        ${this.#button("play.reset", "reset", () => playback.reset())}
        ${this.#button("play.previous", "previous", () => goToCollision(lab, -1))}
        ${this.#button("play.stepBack", "stepBack", () => step(-1))}
        ${this.#button("play.stepOn", "stepOn", () => step(1))}
        ${this.#button("play.next", "next", () => goToCollision(lab, 1), "worded")}
        ${choice(translate("play.rate"), rates, player.rate, (rate) => player.setRate(rate))}
        <button aria-label=${translate("play.sound")} title=${translate("play.sound")} aria-pressed=${focus.hasSound}
          @click=${() => setSound(lab, !focus.hasSound)}>${icon(focus.hasSound ? "sound" : "silent")}</button>
      </div>`;
  }
}

defineTag("carom-transport", Transport);
