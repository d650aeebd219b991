// The lab's fixed furniture: the bar, the figure with its play buttons, and the tabs.

import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { directionOf } from "../../../base/text/languages.ts";
import { isSameRun } from "../../../model/document/document.ts";
import { figureInWords } from "../../../model/lab/figure-words.ts";
import { openPanel, restore } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { showsOf } from "../../../model/lab/lesson-context.ts";
import { fitView } from "../../figure/navigation.ts";
import { iconButton, wordedButton } from "../../widgets/controls.ts";
import { undoDirection } from "../../widgets/keys.ts";
import { header, type Shell } from "./header.ts";
import { pressClicker } from "./presenting.ts";
import { status } from "./status.ts";
import { side } from "./tabs.ts";
import "../gallery/gallery.ts";
import "../../figure/narrator.ts";
import "../../figure/transport.ts";

function figureButtons(lab: Lab, shell: Shell): unknown {
  const { focus, doc, panel } = lab;
  const { translate } = lab.words;
  if (focus.isPresenting)
    return iconButton(translate("lab.stopPresenting"), "close", () => shell.setPresenting(false));
  const toggleView = (): void => openPanel(lab, panel === "view" ? focus.lastTabPanel : "view");
  return html`
    ${isSameRun(doc, lab.work.origin) ? nothing : wordedButton(translate("lab.restore"), "reset", () => lab.attempt(() => restore(lab)))}
    ${doc.view && lab.shows("view") ? iconButton(translate("view.fit"), "fit", () => fitView(lab)) : nothing}
    ${lab.shows("view") ? wordedButton(translate("control.view"), "eye", toggleView, panel === "view") : nothing}`;
}

function figure(lab: Lab, shell: Shell): TemplateResult {
  const { playback, words } = lab;
  const { translate } = words;
  const task = translate(lab.building ? "lab.building" : "lab.seeking");
  const isBusy = lab.building || playback.isSeeking || playback.isSearching;
  return html`<div class="figure">
    <canvas tabindex="0" role="application" aria-label=${translate("figure.label", { title: words.title })} aria-describedby="picture keys"></canvas>
    <p id="picture" hidden>${lab.building ? nothing : figureInWords(lab)}</p>
    <p id="keys" hidden>${translate("figure.keys")}</p>
    <div class="corner">${figureButtons(lab, shell)}</div>
    ${isBusy ? html`<label class="busy">${task}<progress value=${lab.building ? lab.shareBuilt : (playback.player.progress ?? nothing)}></progress></label>` : nothing}
  </div>`;
}

/** A track leaves room under it, on a large screen, for the two charts that say most about it. */
function underTrack(lab: Lab): unknown {
  const isWanted =
    lab.focus.hasRoomForCharts &&
    lab.words.isOnLine &&
    !lab.doc.worded &&
    lab.shown.isForecast &&
    lab.shows("charts") &&
    !lab.shown.hasSecrets;
  if (!isWanted) return nothing;
  const { forces, springs } = lab.doc.scene;
  const load = forces?.length ? "chart-given-force" : springs?.length && "chart-spring-force";
  const beside = lab.panel === "lesson" ? showsOf(lab) : [];
  const chart = (name: string): unknown =>
    !beside.includes(name) && html`<carom-charts .lab=${lab} .only=${[name]}></carom-charts>`;
  // Beside measured points, a force would pass for measured too.
  const force = load
    ? chart(load)
    : lab.shows("inside") &&
      !lab.doc.measured &&
      html`<carom-inside .lab=${lab} .isBrief=${true}></carom-inside>`;
  const cards = [chart("chart-v"), force].map((each) =>
    each ? html`<div class="card">${each}</div>` : nothing,
  );
  return cards.every((card) => card === nothing)
    ? nothing
    : html`<div class="under">${cards}</div>`;
}

function onKey(lab: Lab, shell: Shell, event: KeyboardEvent): void {
  const focusOn = (selector: string): void =>
    (event.currentTarget as Element).querySelector<HTMLElement>(selector)?.focus();
  if (lab.focus.isPresenting && pressClicker(lab, event)) {
    event.preventDefault();
    // What had the focus may have gone with its step.
    focusOn("canvas[tabindex]");
  }
  if (event.key === "Escape" && lab.focus.isPresenting) shell.setPresenting(false);
  else if (event.key === "Escape" && lab.panel === "view") {
    openPanel(lab, lab.focus.lastTabPanel);
    focusOn(".corner button:last-child");
  }
  const direction = undoDirection(event);
  if (!direction) return;
  event.preventDefault();
  lab.undo(direction);
}

export function layout(lab: Lab, shell: Shell): TemplateResult {
  const { isPresenting } = lab.focus;
  const isInGallery = lab.focus.isInGallery && lab.shows("lessons") && !isPresenting;
  const panel = isInGallery ? undefined : lab.panel;
  // Until a model is laid over them, measurements have the figure's place.
  const hasTracks = panel === "data" && lab.doc.data !== undefined && !lab.doc.measured;
  // In someone else's page, the landmarks are theirs to give.
  const main = shell.isOwnPage ? "main" : nothing;
  const looks = {
    lab: true,
    "with-side": panel !== undefined,
    "on-line": lab.words.isOnLine,
    "in-gallery": isInGallery,
    "with-tracks": hasTracks,
  };
  return html`<div class=${classMap(looks)} lang=${lab.words.language} dir=${directionOf(lab.words.language)} @keydown=${(event: KeyboardEvent) => onKey(lab, shell, event)}>
    ${isPresenting ? html`<div class="visually-hidden" role=${shell.isOwnPage ? "banner" : nothing}><h1>${lab.words.title}</h1></div>` : header(lab, shell)}
    ${isInGallery ? html`<carom-gallery role=${main} .lab=${lab} .isOwnPage=${shell.isOwnPage}></carom-gallery>` : nothing}
    <div class="body" role=${main} ?hidden=${isInGallery}>
      <div class="stage">
        <div class="scene card" role=${shell.isOwnPage ? "region" : nothing} aria-label=${shell.isOwnPage ? lab.words.translate("landmark.figure") : nothing}>
          ${hasTracks ? html`<carom-tracks class="fills" .lab=${lab}></carom-tracks>` : nothing}
          ${figure(lab, shell)} ${status(lab)}
          <carom-transport .lab=${lab}></carom-transport>
          <carom-narrator .lab=${lab}></carom-narrator>
        </div>
        ${panel && !isPresenting && !hasTracks ? underTrack(lab) : nothing}
      </div>
      ${panel ? side(lab, panel, shell.isOwnPage) : nothing}
    </div>
  </div>`;
}
