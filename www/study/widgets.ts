// Small pieces that the study panels share.
import { html, nothing, type TemplateResult } from "lit";
import { richText } from "../ui/rich-text.ts";
import type { Session } from "../ui/session.ts";

/** The engine's numbers are those of the lab, whichever frame the figure is seen from. */
export function labFrameNote(session: Session): TemplateResult | typeof nothing {
  if (session.setup.frame !== "centre-of-mass") return nothing;
  return html`<p class="hint">${session.translate("study.labFrame")}</p>`;
}

export function hiddenNote(session: Session): TemplateResult | typeof nothing {
  if (!session.outcomeHidden) return nothing;
  return html`<p class="hint">${session.translate("study.hidden")}</p>`;
}

/** A short table of named results. */
export function readings(
  rows: readonly (readonly [name: string, value: string])[],
): TemplateResult {
  return html`<table>${rows.map(
    ([name, value]) => html`<tr><th scope="row">${richText(name)}</th><td>${value}</td></tr>`,
  )}</table>`;
}
