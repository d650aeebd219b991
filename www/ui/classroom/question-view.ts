import { css, html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { hasBench } from "../../model/activity/format.ts";
import { QuestionWords } from "../../model/activity/wording.ts";
import type { Session } from "../../model/classroom/session.ts";
import { StepLab } from "../../model/classroom/step-lab.ts";
import { statement, stepTitle } from "../lab/lesson/statement.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { StepHolder } from "./experiment.ts";
import "../lab/lesson/task.ts";
import "../lab/measure/bench.ts";

/** One step, as a student does it. */
export class QuestionView extends FormElement {
  static override styles = css`
    .question { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2) var(--space-3); align-items: start; }
    .solution carom-experiment { order: 1; }
    @container (width >= 50em) {
      .question { grid: min-content auto 1fr / minmax(0, 2fr) minmax(0, 3fr); }
      carom-experiment { grid-area: 1 / 2 / 3; }
      carom-task { grid-area: 2 / 1 / 4; }
      carom-bench { grid-area: 3 / 2; }
    }
  `;

  @reactive accessor session!: Session;
  @reactive accessor index!: number;
  @reactive accessor isReadOnly!: boolean;
  /** It changes inside the session, and is set only to render this again. */
  @reactive accessor sitting: unknown;
  readonly #holder = new StepHolder(this);

  protected override willUpdate(changed: PropertyValues): void {
    const { session, index, language } = this;
    const old = this.#holder.step;
    if (old?.isCurrent && !changed.has("language")) {
      old.follow();
      return;
    }
    const step = new StepLab(session.attempt, index, { language, controls: ["sliders"] }, session);
    this.#holder.replace(step);
    const hasRun =
      session.attempt.isTried(index) || (step.stage === "solution" && !hasBench(step.question));
    if (hasRun) step.playThrough(old ? undefined : true);
  }

  protected override render(): unknown {
    const { step, figure } = this.#holder;
    if (!step) return nothing;
    const { attempt, index, question, lab } = step;
    const say = new QuestionWords(attempt.template(index), this.language);
    const hasReadings =
      step.stage !== "picture" && (hasBench(question) || step.stage !== "solution");
    const onAnswer = (): unknown => this.dispatchEvent(new Event("answer"));
    return html`<div class="question ${hasBench(question) ? "" : step.stage}">
      <div class="stack"><h2>${stepTitle(attempt, index, this.say)}</h2> ${statement(say, attempt, index, false, lab)}</div>
      ${figure}
      <carom-task .lab=${lab} .isReadOnly=${this.isReadOnly} @answer=${onAnswer}></carom-task>
      ${hasReadings ? keyed(lab, html`<carom-bench .lab=${lab}></carom-bench>`) : nothing}
    </div>`;
  }
}

defineTag("carom-question", QuestionView);
