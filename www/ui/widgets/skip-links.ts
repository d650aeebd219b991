// The first stops of the keyboard, which go straight to what is asked. They show only with the focus.

import { css, html, type TemplateResult } from "lit";
import type { Translate } from "../../base/text/index.ts";

/** What each goes to: the first of these that the page has. */
const TARGETS = {
  question: ["[data-question]", "#panel", "h2"],
  answer: ["[data-answer] :is(input, textarea, button)"],
} as const;

export const skipStyles = css`
  .skip { position: absolute; z-index: 5; top: 0.3em; inset-inline-start: 0.3em; }
  .skip:not(:focus) { width: 1px; min-width: 0; height: 1px; min-height: 0; padding: 0; border: 0; overflow: hidden; clip-path: inset(50%); }
`;

/** The first that is in sight, in any shadow root. */
function find(root: ParentNode, selector: string): HTMLElement | undefined {
  for (const element of root.querySelectorAll<HTMLElement>("*")) {
    const found = element.matches(selector)
      ? element
      : element.shadowRoot && find(element.shadowRoot, selector);
    if (found?.offsetParent) return found;
  }
  return undefined;
}

function skip({ target }: Event, selectors: readonly string[]): void {
  const root = (target as Element).getRootNode() as ShadowRoot;
  const [found] = selectors.flatMap((selector) => find(root, selector) ?? []);
  if (found && found.tabIndex < 0) found.tabIndex = -1;
  found?.focus();
}

/** They are buttons, since the address's fragment holds the set-up. */
export function skipLinks(translate: Translate, isAsking: boolean): TemplateResult {
  const link = (
    key: "skip.question" | "skip.answer" | "skip.content",
    selectors: readonly string[],
  ) =>
    html`<button class="skip" @click=${(event: Event) => skip(event, selectors)}>${translate(key)}</button>`;
  return isAsking
    ? html`${link("skip.question", TARGETS.question)} ${link("skip.answer", [...TARGETS.answer, ...TARGETS.question])}`
    : link("skip.content", TARGETS.question);
}
