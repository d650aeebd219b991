import { css, html, nothing, type TemplateResult } from "lit";
import { FRAMES } from "../../../model/data/columns.ts";
import { choose, type Study } from "../../../model/data/study.ts";
import { runOf, runsIn } from "../../../model/data/tracks.ts";
import { showsOf } from "../../../model/lab/lesson-context.ts";
import { addStudyToTrials, layOver } from "../../../model/lab/measurements.ts";
import { button, fileButton, labelledChoice } from "../../widgets/controls.ts";
import { defineTag } from "../../widgets/element.ts";
import { saveButtons } from "../../widgets/saving.ts";
import {
  AFRESH,
  assumptions,
  columnChoices,
  fitChoices,
  rateField,
  warnings,
} from "./assumptions.ts";
import { openTable } from "./open-table.ts";
import { massFields, residualPlot, resultsSheet, resultsTable, verdict } from "./results.ts";
import { StudyElement } from "./study-element.ts";
import "./tracks.ts";

/** Takes a table of measurements, and gives the impact in it. */
export class DataPanel extends StudyElement {
  static override styles = css`
    textarea { width: 100%; resize: vertical; }
    ul { margin: 0; padding-inline-start: 1.1em; overflow-wrap: anywhere; }
    td, small { white-space: nowrap; }
    table { font-size: 0.95em; }
    details table { font-size: var(--text-small); }
    details th { overflow-wrap: anywhere; min-width: 5em; }
    td input { width: 5.5em; }
    td[colspan] { text-align: center; }
    details > .stack { margin-top: var(--space-1); }
    .masses, .windows { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.25em 0.5em; align-items: end; overflow: hidden; padding: 4px; margin: -4px; }
    .windows { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  `;

  /** In a step, where there is no scene to make. */
  declare isBrief: boolean;

  #intake(): TemplateResult {
    const { lab, say } = this;
    const take = async (event: Event): Promise<void> => {
      const box = event.target as HTMLTextAreaElement;
      if (box.value.trim() && (await openTable(lab, box.value))) box.value = "";
    };
    // A long table would hold the page while the box lays it out.
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      if ((event.target as HTMLTextAreaElement).value || !text.includes("\n")) return;
      event.preventDefault();
      void openTable(lab, text);
    };
    return html`<div>${fileButton(say("data.open"), (files) => openTable(lab, files), true)}</div>
      <textarea rows="2" wrap="off" aria-label=${say("data.paste")} placeholder=${say("data.paste")} @paste=${paste} @change=${take}></textarea>
      <p class="hint">${say("data.private")}</p>`;
  }

  #pickers({ data, times, chosen }: Study): unknown {
    const { lab, say } = this;
    const runs = runsIn(data).map((run) => [run, run] as const);
    const impacts = times.map((time, at) => [at, `${lab.words.time(time)} s`] as const);
    if (!runs[1] && !impacts[1]) return nothing;
    return html`<div class="row">
      ${runs[1] ? labelledChoice(say("data.run"), runs, runOf(data), (run) => lab.try(choose({ ...AFRESH, run }))) : nothing}
      ${impacts[1] ? labelledChoice(say("data.impact"), impacts, chosen, (impact) => lab.try(choose({ ...AFRESH, impact }))) : nothing}
    </div>`;
  }

  #study(study: Study): TemplateResult {
    const { lab, say, isBrief } = this;
    const { data, tracks, fault, results } = study;
    const { measured } = lab.doc;
    const doubts = warnings(lab, study).join(" ");
    const plot = html`<carom-tracks .lab=${lab}></carom-tracks>`;
    const actions = html`<div class="row">
      ${isBrief ? nothing : html`<button class=${measured ? nothing : "primary"} @click=${() => lab.attempt(() => layOver(lab, study))}>${say(measured ? "data.layAgain" : "data.layOver")}</button>`}
      ${!isBrief || showsOf(lab).includes("trials") ? button(lab, "data.addTrial", () => addStudyToTrials(lab, study)) : nothing}
    </div>`;
    return html`${this.#pickers(study)} ${isBrief ? plot : nothing}
      ${doubts ? html`<p class="error" role="alert">${doubts}</p>` : nothing}
      ${fault?.key === "data.needsRate" ? rateField(lab) : nothing}
      ${resultsTable(lab, study)} ${fault ? nothing : [massFields(lab, study), verdict(lab, study), actions]}
      ${residualPlot(lab)}
      <ul class="hint" aria-label=${say("data.assumed")}>${assumptions(lab, study).map((text) => html`<li>${text}</li>`)}</ul>
      <div>
        <details><summary>${say("data.columns")}</summary><div class="stack">
          ${columnChoices(lab, data)} ${data.rate && data.columns.some(({ unit }) => unit === FRAMES) ? rateField(lab) : nothing}
        </div></details>
        <details ?hidden=${!tracks[0]}><summary>${say("data.fit")}</summary><div class="stack">${measured && !isBrief ? plot : nothing} ${fitChoices(lab, study)}</div></details>
        <details ?open=${isBrief && !lab.doc.detectors}><summary>${say("data.another")}</summary><div class="stack">${this.#intake()}</div></details>
      </div>
      ${results && !isBrief ? saveButtons(lab, say("control.data"), () => resultsSheet(lab, results)) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { lab, study, say } = this;
    // In a step, no page around it takes files.
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!this.isBrief || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop" && files[0]) void openTable(lab, files);
    };
    const empty =
      this.isBrief && lab.doc.detectors
        ? nothing
        : [residualPlot(lab), html`<p>${say("data.welcome")}</p>`, this.#intake()];
    return html`<div class="stack" @dragover=${drop} @drop=${drop}>${study ? this.#study(study) : lab.doc.data ? nothing : empty}</div>`;
  }
}

defineTag("carom-data", DataPanel);
