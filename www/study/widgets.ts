// Small pieces that the study panels share.
import { html, nothing, type TemplateResult } from "lit";
import { variantOf } from "../document/document.ts";
import type { Lab } from "../lab/lab.ts";
import { richText } from "../widgets/rich-text.ts";

/** The engine's numbers are those of the lab, whichever frame the figure is seen from. */
export function labFrameNote({ shown, words }: Lab): TemplateResult | typeof nothing {
  if (!shown.followsCentreOfMass) return nothing;
  return html`<p class="hint">${words.translate("study.labFrame")}</p>`;
}

export function hiddenNote({ shown, words }: Lab): TemplateResult | typeof nothing {
  if (!shown.isHidden) return nothing;
  return html`<p class="hint">${words.translate("study.hidden")}</p>`;
}

/** Readings of the impact that a lesson opens at are final from the first. */
export function soFarNote({ shown, words, doc }: Lab): TemplateResult | typeof nothing {
  if (!shown.isUnderWay || variantOf(doc)?.opensAtImpact) return nothing;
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
