// Small pieces that the study panels share.
import { html, nothing, type TemplateResult } from "lit";
import type { MessageKey } from "../../base/text/index.ts";
import { isUnweighed } from "../../model/data/lay-over.ts";
import { modelOf } from "../../model/document/document.ts";
import type { Lab } from "../../model/lab/lab.ts";

const hint = ({ words }: Lab, key: MessageKey) => html`<p class="hint">${words.translate(key)}</p>`;

/** A caption or a file's name, which says so if its numbers are seen from the centre of mass. */
export function withFrame({ shown, words }: Lab, text: string): string {
  return shown.followsCentreOfMass
    ? `${text} · ${words.translate("view.centreOfMassFrame")}`
    : text;
}

export function frameNote(lab: Lab): unknown {
  return lab.shown.followsCentreOfMass ? hint(lab, "view.centreOfMassFrame") : nothing;
}

/** For what is typed in, or measured against the ground, whichever frame the figure is seen from. */
export function labFrameNote(lab: Lab): unknown {
  return lab.shown.followsCentreOfMass ? hint(lab, "study.labFrame") : nothing;
}

export function hiddenNote(lab: Lab): unknown {
  if (lab.shown.isHidden) return hint(lab, "study.hidden");
  return lab.shown.hasSecrets ? hint(lab, "step.hidden") : nothing;
}

/** Readings of the impact that a lesson opens at are final from the first. */
export function soFarNote(lab: Lab): unknown {
  return lab.shown.isUnderWay && !modelOf(lab.doc)?.opensAtImpact
    ? hint(lab, "study.soFar")
    : nothing;
}

/** Over any panel, since most have numbers that follow from the masses. */
export function unweighedNote({ doc, words }: Lab): unknown {
  return doc.measured?.some((_, body) => isUnweighed(doc, body))
    ? html`<p class="callout">${words.translate("data.unitMass")}</p>`
    : nothing;
}

export function discDot({ shown, palette }: Lab, body: number): TemplateResult {
  return html`<i class="dot" .style=${`background: ${shown.colourOf(body, palette)}`}></i>`;
}
