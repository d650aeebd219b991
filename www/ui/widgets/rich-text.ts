import { html, nothing, type TemplateResult } from "lit";
import { discColour } from "../../base/theme/palette.ts";
import { TERM } from "../../model/activity/roles.ts";

/** A word such as `sheet_2` is no symbol. */
const SUBSCRIPTED = /(?<![a-z]{2})(\p{L}′?_[\p{L}\d]+)/u;

/** Sets `v_1` in a catalogue's text as a symbol with a subscript. All else stays plain text. */
export function richText(text: string): (string | TemplateResult)[] {
  const unbroken = text.replaceAll(" = ", "\u00a0=\u00a0");
  return unbroken.split(SUBSCRIPTED).map((part, index) => (index % 2 === 1 ? symbol(part) : part));
}

export function symbol(name: string): TemplateResult {
  const [letter, subscript, prime] = name.split(/_|(?<=_.+)(?=′)/);
  return html`<var>${letter}</var>${subscript && html`<sub>${subscript}</sub>`}${prime}`;
}

/** Discs 2 and 3 are too pale to write in, so a disc's term also has a dot of its true colour. */
const INKS: Readonly<Record<string, string>> = {
  1: "disc-1",
  2: "impulse",
  3: "ink",
  u: "before",
  v: "after",
  p: "momentum",
  n: "normal",
};

export function withTerms(text: string): unknown[] {
  const unbroken = text.replace(/(\d) (?=(m|kg|km|g|s|J|N|rad|000)\b)/g, "$1\u00a0");
  // Splitting gives plain text, a term's kind and its words, over and over.
  return unbroken.split(TERM).map((part, index, parts) => {
    if (index % 3 < 2) return index % 3 ? nothing : richText(part);
    const kind = parts[index - 1] ?? "";
    const dot = Number(kind)
      ? html`<i class="dot" .style=${`background: var(--${discColour(Number(kind) - 1)})`}></i>`
      : nothing;
    return html`<b .style=${`font-weight: 600; white-space: nowrap; color: var(--${INKS[kind]})`}>${dot}${richText(part)}</b>`;
  });
}
