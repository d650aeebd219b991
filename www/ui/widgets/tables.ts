import { html, nothing, type TemplateResult } from "lit";
import { richText } from "./rich-text.ts";

/** A value that is missing is one that the reader may not know. */
export const cells = (values: readonly unknown[]): TemplateResult[] =>
  values.map((value) => html`<td>${value ?? "?"}</td>`);

export const tableRow = (name: unknown, values: readonly unknown[]): TemplateResult =>
  html`<tr><th scope="row">${name}</th>${cells(values)}</tr>`;

export function table(headings: readonly unknown[], rows: unknown, caption = ""): TemplateResult {
  const heading = (text: unknown) => (text ? html`<th scope="col">${text}</th>` : html`<td></td>`);
  return html`<table>${caption ? html`<caption>${caption}</caption>` : nothing}
    <thead><tr>${headings.map(heading)}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** For a table that may be too wide. The keyboard can scroll it. */
export const scrolling = (name: string, content: unknown): TemplateResult =>
  html`<div class="scrolls" tabindex="0" role="group" aria-label=${name}>${content}</div>`;

/** A short table of named results. */
export const readings = (rows: readonly (readonly [name: string, value: string])[]): unknown =>
  html`<table>${rows.map(([name, value]) => tableRow(richText(name), [value]))}</table>`;
