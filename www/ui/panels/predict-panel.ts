import { html, nothing, type TemplateResult } from "lit";
import type { CollisionBody } from "../../api/types.ts";
import { movingIn } from "../../drawing/encounter.ts";
import { distance, length, ZERO } from "../../drawing/vector.ts";
import { define } from "../panel.ts";
import { richText, symbol } from "../rich-text.ts";
import type { Prediction } from "../state/lab-state.ts";
import { checkbox, LabElement, vectorFields } from "./widgets.ts";

/** Errors, as shares of the fastest speed before the impact, that earn each verdict. */
const VERDICTS = [
  [0.02, "predict.right"],
  [0.15, "predict.close"],
  [Infinity, "predict.wrong"],
] as const;

class PredictPanel extends LabElement {
  protected override render(): TemplateResult {
    const lab = this.session;
    const { translate, prediction } = lab;
    const isOn = lab.plan.setup.predict === true;
    const toggle = checkbox(lab, translate("predict.hide"), isOn, (predict) =>
      lab.setPredicting(predict),
    );
    return html`<div class="stack">
      <p>${translate("predict.text")}</p>
      ${lab.shows("predict") ? toggle : nothing}
      ${prediction ? this.#exercise(prediction) : nothing}
      ${isOn && !prediction ? html`<p class="hint">${translate("predict.nothing")}</p>` : nothing}
    </div>`;
  }

  #exercise(prediction: Prediction): TemplateResult {
    const lab = this.session;
    const { translate, format, formatVector } = lab;
    const { collision, revealed } = prediction;
    const bodies = movingIn(collision);
    const subscript = (index: number): string => (bodies.length === 2 ? `_${index + 1}` : "");
    const act = (): void => (revealed ? lab.attempt(() => lab.predictNext()) : lab.reveal());
    return html`<p>
        ${symbol("ε")} = ${lab.numbers.brief(collision.restitution)}, ${symbol("n")} = ${formatVector(collision.normal)}
      </p>
      ${bodies.map(
        (body, index) => html`<section>
          <h2>${lab.bodyTitle(body.id)}</h2>
          <p>
            ${symbol(`m${subscript(index)}`)} = ${format(body.mass)} kg,
            ${symbol(`u${subscript(index)}`)} = ${formatVector(body.before)} m/s
          </p>
          ${revealed ? this.#comparison(prediction, body, index) : this.#guessFields(prediction, index, subscript(index))}
        </section>`,
      )}
      <p role="status">${revealed ? richText(this.#verdict(prediction)) : nothing}</p>
      <div class="row"><button class="primary" @click=${act}>${translate(revealed ? "predict.next" : "predict.reveal")}</button></div>`;
  }

  #guessFields({ guesses }: Prediction, index: number, subscript: string): TemplateResult {
    const lab = this.session;
    return html`<div class="fields">${vectorFields(lab, {
      owner: lab.translate("legend.guess"),
      symbols: ["x", "y"].map((axis) => `v${subscript || "_"}${axis}`),
      unit: "m/s",
      value: guesses[index] ?? ZERO,
      apply: ([x, y]) => lab.guess(index, [x, y]),
    })}</div>`;
  }

  #comparison({ guesses }: Prediction, body: CollisionBody, index: number): TemplateResult {
    const { translate, format, formatVector } = this.session;
    const guess = guesses[index] ?? ZERO;
    return html`<table class="results">
      <tr><th scope="row">${translate("legend.guess")}</th><td>${formatVector(guess)} m/s</td></tr>
      <tr><th scope="row">${translate("predict.outcome")}</th><td class="after">${formatVector(body.after)} m/s</td></tr>
      <tr><th scope="row">${translate("predict.error")}</th><td>${format(distance(guess, body.after))} m/s</td></tr>
    </table>`;
  }

  #verdict({ collision, guesses }: Prediction): string {
    const bodies = movingIn(collision);
    const error = Math.max(
      ...bodies.map(({ after }, index) => distance(guesses[index] ?? ZERO, after)),
    );
    const speed = Math.max(...bodies.map(({ before }) => length(before)));
    const [, verdict] = VERDICTS.find(([share]) => error <= share * speed) ?? VERDICTS[2];
    return this.session.translate(verdict);
  }
}

define("carom-predict", PredictPanel);
