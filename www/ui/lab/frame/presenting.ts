// Teaching from the front: the step beside the figure, and a clicker's way through the course.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { openPanel } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { iconButton } from "../../widgets/controls.ts";
import { isInTextBox } from "../../widgets/keys.ts";
import type { SolutionPanel } from "../solve/solution-panel.ts";

const isUnanswered = ({ posing }: Lab): boolean =>
  Boolean(posing?.question.parts[0]) && posing?.stage !== "solution";

/** The first press gives the step's answer, and with it the results. */
function toggleSolution(lab: Lab): void {
  const { posing } = lab;
  if (posing && isUnanswered(lab)) posing.act((attempt) => attempt.giveUp(posing.index));
  else if (lab.shows("solution")) openPanel(lab, lab.panel === "solution" ? "lesson" : "solution");
}

/** Through the lines of the solution if that is open, and otherwise through the steps. */
function turn(lab: Lab, within: Element, direction: 1 | -1): void {
  const solution = within.querySelector<SolutionPanel>("carom-solution");
  if (solution?.unfold(direction)) return;
  if (solution) toggleSolution(lab);
  if (!solution || direction > 0) lab.posing?.turn(direction);
}

/** A clicker's buttons send Page Down, Page Up, and B for a blank screen. Returns whether it was one. */
export function pressClicker(lab: Lab, event: KeyboardEvent): boolean {
  const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key as string];
  const isBlank = event.key === "b" && !isInTextBox(event) && !event.ctrlKey && !event.metaKey;
  if (direction) turn(lab, event.currentTarget as Element, direction);
  else if (isBlank) toggleSolution(lab);
  return direction !== undefined || isBlank;
}

export function presentedSide(lab: Lab, content: unknown): TemplateResult {
  const { translate } = lab.words;
  const go = (direction: 1 | -1) => (event: Event) =>
    turn(lab, (event.currentTarget as Element).closest(".side") as Element, direction);
  const solution = html`<button aria-pressed=${lab.panel === "solution"} @click=${() => toggleSolution(lab)}>${translate("control.solution")}</button>`;
  return html`<div class="side card">
    ${keyed(lab.panel, html`<div class="panel" tabindex="0" role="region" aria-label=${lab.words.title}>${content}</div>`)}
    <div class="row clicker">
      ${iconButton(translate("present.back"), "stepBack", go(-1))} ${iconButton(translate("present.on"), "stepOn", go(1))}
      ${lab.shows("solution") && lab.shown.encounter && !isUnanswered(lab) ? solution : nothing}
    </div>
  </div>`;
}
