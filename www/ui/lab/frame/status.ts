// The line of news under the figure.
import { html, nothing, type TemplateResult } from "lit";
import { modelOf } from "../../../model/document/document.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { lawOf } from "../../../model/shown/law.ts";
import { iconButton } from "../../widgets/controls.ts";
import { richText } from "../../widgets/rich-text.ts";

function partingNote({ shown, words }: Lab): unknown {
  const encounter = shown.count === 2 ? shown.encounter : undefined;
  const [first, second] = (encounter?.kind === "parting" && lawOf(encounter)?.before) || [];
  if (!first || !second) return undefined;
  const speeds = { u1n: words.quantity(first.n), u2n: words.quantity(second.n) };
  return richText(words.translate("results.notApproaching", speeds));
}

/** In Edit, the field itself says so. */
function draftNote({ drafts, panel, words }: Lab): string | undefined {
  const isOutOfSight =
    panel !== "edit" &&
    drafts.keys.some((key) => /^(bodies|walls|box|strings|springs|forces|pivots)/.test(key));
  return isOutOfSight ? words.translate("edit.hasDrafts") : undefined;
}

function paceNote({ playback: { player }, shown, doc, words }: Lab): string {
  const { translate, numbers } = words;
  if (player.lag !== undefined)
    return translate("play.behind", { fraction: numbers.brief(player.lag, 2) });
  const isRescaled = shown.speed !== (modelOf(doc)?.speed ?? 1);
  return isRescaled ? translate("play.tempo", { fraction: numbers.brief(shown.speed) }) : "";
}

export function status(lab: Lab): TemplateResult {
  const { focus, words } = lab;
  // The gallery shows it itself.
  const notice = focus.isInGallery ? undefined : focus.notice;
  const message = notice?.text ?? draftNote(lab) ?? partingNote(lab);
  const stepped = lab.shown.totals.approximated > 0 ? words.translate("play.approximated") : "";
  const pace = message ? "" : `${stepped} ${paceNote(lab)}`.trim();
  // A crowd often runs behind, and the note must neither cover its floor nor move it.
  return html`<div class="status ${lab.shown.isForecast ? "" : "crowded"}"><div class=${message ? "news" : pace ? "news pace" : nothing}>
    <p role="status" class=${message && notice?.kind !== "info" ? "error" : nothing}>${message}</p>
    <p class="hint">${pace}</p>
    ${notice?.offer ? html`<button @click=${notice.offer.accept}>${notice.offer.label}</button>` : nothing}
    ${notice ? iconButton(words.translate("lab.dismiss"), "close", () => focus.set({ notice: undefined })) : nothing}
  </div></div>`;
}
