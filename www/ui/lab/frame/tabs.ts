// The panels beside the figure.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";
import { openPanel } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { type PanelName, TAB_NAMES, type TabName, tabOf } from "../../../model/lab/panels.ts";
import { hiddenNote, unweighedNote } from "../../widgets/notes.ts";
import { translationNote } from "./header.ts";
import "../data/panel.ts";
import "../edit/panel.ts";
import "../lesson/lesson-panel.ts";
import "../solve/predict-panel.ts";
import "./view-panel.ts";
import "../share/panel.ts";
import "../solve/backwards-panel.ts";
import "../measure/charts.ts";
import "../measure/collision-table.ts";
import "../measure/crowd-panel.ts";
import "../measure/inside.ts";
import "../solve/solution-panel.ts";
import "../problem/panel.ts";
import "../measure/table-panel.ts";
import "../measure/tools-panel.ts";
import "../measure/trials-panel.ts";
import { iconButton } from "../../widgets/controls.ts";
import { presentedSide } from "./presenting.ts";

function titleOf({ words, doc }: Lab, name: PanelName | TabName): string {
  if (name === "lesson")
    return words.translate(doc.worded ? "tab.problem" : doc.lesson ? "tab.lesson" : "tab.scene");
  return words.translate(
    name === "measure" || name === "solve" || name === "crowd" ? `tab.${name}` : `control.${name}`,
  );
}

function moveAlong(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  const right = getComputedStyle(event.target as Element).direction === "rtl" ? -1 : 1;
  const target = { ArrowLeft: index - right, ArrowRight: index + right, Home: 0, End: -1 }[
    event.key
  ];
  if (target === undefined) return;
  event.preventDefault();
  const button = buttons.at(target % buttons.length);
  button?.focus();
  button?.click();
}

function tabList<Name extends PanelName | TabName>(
  lab: Lab,
  look: string,
  names: readonly Name[],
  open: Name | undefined,
  pick: (name: Name) => void,
): unknown {
  if (names.length < 2) return nothing;
  const tab = (name: Name): TemplateResult =>
    html`<button role="tab" aria-selected=${name === open} aria-controls="panel" tabindex=${name === open ? 0 : -1}
      @click=${() => pick(name)}>${titleOf(lab, name)}</button>`;
  return html`<div role="tablist" class=${look} @keydown=${moveAlong}>${names.map(tab)}</div>`;
}

function navigation(lab: Lab, open: PanelName): unknown {
  const { panels, focus, words } = lab;
  const inTab = (tab: TabName): PanelName[] => panels.filter((panel) => tabOf(panel) === tab);
  const tabs = TAB_NAMES.filter((tab) => inTab(tab).length > 0);
  const tab = tabOf(open);
  if (!tab) {
    const close = iconButton(words.translate("lab.close"), "close", () =>
      openPanel(lab, focus.lastTabPanel),
    );
    return html`<div class="aside"><h2>${titleOf(lab, open)}</h2>${tabs.length > 0 ? close : nothing}</div>`;
  }
  const openTab = (name: TabName): void => {
    const latest = focus.visited.findLast((panel) => inTab(name).includes(panel));
    openPanel(lab, latest ?? inTab(name)[0] ?? open);
  };
  return [
    tabList(lab, "tabs", tabs, tab, openTab),
    tabList(lab, "chips", inTab(tab), open, (name) => openPanel(lab, name)),
  ];
}

/** What a step asks could be read in any of the panels that measure or solve. */
function contentOf(lab: Lab, name: PanelName): unknown {
  const tab = tabOf(name);
  const isTelling = (tab === "measure" || tab === "solve") && lab.shown.hasSecrets;
  // Each panel's element is named after it.
  const element = unsafeStatic(
    `carom-${name === "lesson" && lab.doc.worded && !lab.posing ? "problem" : name}`,
  );
  return isTelling
    ? hiddenNote(lab)
    : staticHtml`${unweighedNote(lab)}<${element} .lab=${lab}></${element}>`;
}

export function side(lab: Lab, open: PanelName, isLandmark = false): TemplateResult {
  if (lab.focus.isPresenting) return presentedSide(lab, contentOf(lab, open));
  const { language, translate } = lab.words;
  const panel = html`<div id="panel" class="panel" role="tabpanel" tabindex="0" aria-label=${titleOf(lab, open)}>${contentOf(lab, open)}</div>`;
  return html`<div class="side card" role=${isLandmark ? "region" : nothing} aria-label=${isLandmark ? translate("landmark.panels") : nothing}>
    ${navigation(lab, open)} ${keyed(open, panel)}
    ${translationNote(language, "translated")}
  </div>`;
}
