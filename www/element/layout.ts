// The lab's fixed furniture: the heading, the figure, the play buttons, the status line and the tabs.
import { html, nothing, type TemplateResult } from "lit";
import { fitView } from "../figure/navigation.ts";
import type { Lab } from "../lab/lab.ts";
import "../panels/narrator.ts";
import "../panels/transport.ts";
import { header } from "./header.ts";
import { status } from "./status.ts";
import { tabs } from "./tabs.ts";

function figure(lab: Lab): TemplateResult {
  const { playback, words } = lab;
  const { translate } = words;
  const task = translate(lab.building ? "lab.building" : "lab.seeking");
  const isBusy = lab.building || playback.isSeeking || playback.isSearching;
  const isMoved = lab.doc.view && lab.shows("view");
  return html`<div class="figure">
    <canvas tabindex="0" role="application" aria-label=${translate("figure.label", { title: words.title })} aria-describedby="keys"></canvas>
    <p id="keys" hidden>${translate("figure.keys")}</p>
    ${isMoved ? html`<button class="refit" @click=${() => fitView(lab)}>${translate("view.fit")}</button>` : nothing}
    ${isBusy ? html`<label class="busy">${task}<progress value=${playback.player.progress ?? nothing}></progress></label>` : nothing}
  </div>`;
}

function undoByKey(lab: Lab, event: KeyboardEvent): void {
  // A browser's autofill sends events with no key.
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  lab.undo(key === "y" || event.shiftKey ? 1 : -1);
}

export function layout(lab: Lab, toggleTheme: () => void): TemplateResult {
  const { tab } = lab;
  return html`<div class="lab ${tab ? "with-side" : ""}" lang=${lab.words.language} @keydown=${(event: KeyboardEvent) => undoByKey(lab, event)}>
    <div class="stage">
      ${header(lab, toggleTheme)} ${figure(lab)}
      <carom-transport .lab=${lab}></carom-transport>
      ${status(lab)}
      <carom-narrator .lab=${lab}></carom-narrator>
    </div>
    ${tab ? tabs(lab, tab) : nothing}
  </div>`;
}
