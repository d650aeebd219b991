// The panels beside the figure.
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { TabName } from "../lab/focus.ts";
import { openTab } from "../lab/intents.ts";
import type { Lab } from "../lab/lab.ts";
import "../panels/edit/panel.ts";
import "../panels/lesson-panel.ts";
import "../panels/predict-panel.ts";
import "../panels/view-panel.ts";
import "../share/panel.ts";
import "../study/charts.ts";
import "../study/collision-table.ts";
import "../study/solution/panel.ts";

const PANELS: Record<TabName, (lab: Lab) => TemplateResult> = {
  lesson: (lab) => html`<carom-lesson .lab=${lab}></carom-lesson>`,
  edit: (lab) => html`<carom-edit .lab=${lab}></carom-edit>`,
  view: (lab) => html`<carom-view .lab=${lab}></carom-view>`,
  predict: (lab) => html`<carom-predict .lab=${lab}></carom-predict>`,
  solution: (lab) => html`<carom-solution .lab=${lab}></carom-solution>`,
  collisions: (lab) => html`<carom-collisions .lab=${lab}></carom-collisions>`,
  charts: (lab) => html`<carom-charts .lab=${lab}></carom-charts>`,
  share: (lab) => html`<carom-share .lab=${lab}></carom-share>`,
};

function titleOf({ words, doc }: Lab, name: TabName): string {
  if (name !== "lesson") return words.translate(`control.${name}`);
  return words.translate(doc.lesson ? "tab.lesson" : "tab.scene");
}

export function tabs(lab: Lab, open: TabName): TemplateResult {
  const names = lab.tabs;
  const onKey = (event: KeyboardEvent): void => {
    const index = names.indexOf(open);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const button = buttons.at(target % names.length);
    button?.focus();
    button?.click();
  };
  const tab = (name: TabName): TemplateResult =>
    html`<button role="tab" id="tab-${name}" aria-selected=${name === open} aria-controls="panel"
      tabindex=${name === open ? 0 : -1} @click=${() => openTab(lab, name)}>${titleOf(lab, name)}</button>`;
  return html`<div class="side">
    <div role="tablist" ?hidden=${names.length < 2} @keydown=${onKey}>${names.map(tab)}</div>
    ${keyed(open, html`<div id="panel" class="panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${open}">${PANELS[open](lab)}</div>`)}
  </div>`;
}
