// The boxes of fields of one kind of thing: all of a few, or the picked one of many.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { indices } from "../../../base/maths/lists.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import type { Setting } from "../../../model/lab/drafts.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { numberField } from "../../widgets/number-field.ts";

export interface Listing {
  kind: string;
  count: number;
  /** With more than this, only the picked one has fields. */
  mostListed: number;
  /** Of the box that picks one by its number. */
  name: string;
  hint: MessageKey;
  picked(): number | undefined;
  pick(index: number): void;
}

function picker(lab: Lab, { kind, count, name, hint, picked, pick }: Listing): TemplateResult {
  const setting: Setting = {
    key: `picked ${kind}`,
    limits: { min: 1, max: count, whole: true },
    read: () => (picked() ?? -1) + 1 || undefined,
    apply: (number) => pick(number - 1),
  };
  return html`<p class="hint">${lab.words.translate(hint, { count: String(count) })}</p>
    <div class="fields picker">${numberField(lab, setting, { name, caption: name })}</div>`;
}

export function list(
  lab: Lab,
  listing: Listing,
  itemFor: (lab: Lab, index: number) => unknown,
): TemplateResult {
  const { count, mostListed } = listing;
  const picked = listing.picked() ?? count;
  const listed = count <= mostListed ? indices(count) : picked < count ? [picked] : [];
  const items = repeat(listed, String, (index) => itemFor(lab, index));
  return html`${count > mostListed ? picker(lab, listing) : nothing} ${items}`;
}
