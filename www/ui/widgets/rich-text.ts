import { html, type TemplateResult } from "lit";

/** A word such as `sheet_2` is no symbol. */
const SUBSCRIPTED = /(?<![a-z]{2})(\p{L}_[\p{L}\d]+)/u;

/** Sets `v_1` in a catalogue's text as a symbol with a subscript. All else stays plain text. */
export function richText(text: string): (string | TemplateResult)[] {
  const unbroken = text.replaceAll(" = ", "\u00a0=\u00a0");
  return unbroken.split(SUBSCRIPTED).map((part, index) => (index % 2 === 1 ? symbol(part) : part));
}

export function symbol(name: string): TemplateResult {
  const [letter, subscript] = name.split("_");
  return html`<var>${letter}</var>${subscript && html`<sub>${subscript}</sub>`}`;
}
