// The line under the figure.
import { html, nothing, type TemplateResult } from "lit";
import { isSameRun, variantOf } from "../document/document.ts";
import type { Notice } from "../lab/focus.ts";
import { restore } from "../lab/intents.ts";
import type { Lab } from "../lab/lab.ts";
import { lawOf } from "../shown/law.ts";
import { button } from "../widgets/controls.ts";
import { richText } from "../widgets/rich-text.ts";

function partingNote({ shown, words }: Lab): unknown {
  const encounter = shown.count === 2 ? shown.encounter : undefined;
  const [first, second] = (encounter?.kind === "parting" && lawOf(encounter)?.before) || [];
  if (!first || !second) return undefined;
  const speeds = { u1n: words.quantity(first.n), u2n: words.quantity(second.n) };
  return richText(words.translate("results.notApproaching", speeds));
}

function paceNote({ playback: { player }, shown, doc, words }: Lab): string {
  const { translate, numbers } = words;
  if (player.lag !== undefined)
    return translate("play.behind", { fraction: numbers.brief(player.lag, 2) });
  const isRescaled = shown.speed !== (variantOf(doc)?.speed ?? 1);
  return isRescaled ? translate("play.tempo", { fraction: numbers.brief(shown.speed) }) : "";
}

function offerButton(lab: Lab, offer: Notice["offer"]): unknown {
  if (offer) return html`<button @click=${offer.accept}>${offer.label}</button>`;
  return isSameRun(lab.doc, lab.work.origin)
    ? nothing
    : button(lab, "lab.restore", () => restore(lab));
}

export function status(lab: Lab): TemplateResult {
  const { notice } = lab.focus;
  const { translate, language } = lab.words;
  const message = notice?.text ?? partingNote(lab);
  return html`<div class="status">
    <div>
      <p role="status" class=${message && notice?.kind !== "info" ? "error" : "hint"}>${message}</p>
      <p class="hint">${message ? nothing : paceNote(lab)}</p>
      ${!message && language !== "en" ? html`<p class="hint">${translate("lab.translated")}</p>` : nothing}
    </div>
    ${offerButton(lab, notice?.offer)}
  </div>`;
}
