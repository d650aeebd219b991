import { html, nothing, type TemplateResult } from "lit";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { describeCause } from "../../model/quantities/explain.ts";
import type { Source } from "./source.ts";

export interface Failure {
  /** Whether it was the engine that did not start, or the first set-up that was refused. */
  stage: "engine" | "setup";
  error: unknown;
}

/** What stands in the element while it has no lab. */
export function placeholder(
  failure: Failure | undefined,
  source: Source,
  language: Language,
): TemplateResult {
  const translate = translator(language);
  if (!failure)
    return html`<label class="message" lang=${language}>${translate("lab.loading")}<progress></progress></label>`;
  const cause = describeCause(failure.error, language);
  const isRefused = failure.stage === "setup";
  return html`<div class="message" lang=${language}>
    <p role="alert">${isRefused ? translate(source.refusal, { cause }) : cause}</p>
    ${isRefused && source.startAfresh ? html`<button @click=${source.startAfresh}>${translate("lab.startAfresh")}</button>` : nothing}
  </div>`;
}
