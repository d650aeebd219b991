// Small pieces that the study panels share.
import { html, nothing, type TemplateResult } from "lit";
import { modelOf } from "../../model/document/document.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { richText } from "./rich-text.ts";

/** A caption or a file's name, which says so if its numbers are seen from the centre of mass. */
export function withFrame({ shown, words }: Lab, text: string): string {
  return shown.followsCentreOfMass
    ? `${text} · ${words.translate("view.centreOfMassFrame")}`
    : text;
}

export function frameNote({ shown, words }: Lab): TemplateResult | typeof nothing {
  if (!shown.followsCentreOfMass) return nothing;
  return html`<p class="hint">${words.translate("view.centreOfMassFrame")}</p>`;
}

/** For what is typed in, or measured against the ground, whichever frame the figure is seen from. */
export function labFrameNote({ shown, words }: Lab): TemplateResult | typeof nothing {
  if (!shown.followsCentreOfMass) return nothing;
  return html`<p class="hint">${words.translate("study.labFrame")}</p>`;
}

export function hiddenNote({ shown, words }: Lab): TemplateResult | typeof nothing {
  if (!shown.isHidden && !shown.hasSecrets) return nothing;
  return html`<p class="hint">${words.translate(shown.isHidden ? "study.hidden" : "step.hidden")}</p>`;
}

/** Readings of the impact that a lesson opens at are final from the first. */
export function soFarNote({ shown, words, doc }: Lab): TemplateResult | typeof nothing {
  if (!shown.isUnderWay || modelOf(doc)?.opensAtImpact) return nothing;
  return html`<p class="hint">${words.translate("study.soFar")}</p>`;
}

export function discDot({ shown, palette }: Lab, body: number): TemplateResult {
  return html`<i class="dot" .style=${`background: ${shown.colourOf(body, palette)}`}></i>`;
}

/** A short table of named results. */
export function readings(
  rows: readonly (readonly [name: string, value: string])[],
): TemplateResult {
  return html`<table>${rows.map(
    ([name, value]) => html`<tr><th scope="row">${richText(name)}</th><td>${value}</td></tr>`,
  )}</table>`;
}
