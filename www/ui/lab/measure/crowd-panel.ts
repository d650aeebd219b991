import { html, nothing } from "lit";
import { COLOURINGS } from "../../../model/format/names.ts";
import { labelledChoice } from "../../widgets/controls.ts";
import { defineTag, ReadingElement } from "../../widgets/element.ts";
import { hiddenNote, labFrameNote } from "../../widgets/notes.ts";
import {
  densityPlot,
  pressurePlot,
  speedHistogram,
  spreadPlot,
  temperaturePlot,
} from "./crowd-plots.ts";

/** A group with fewer discs has no distribution to speak of. */
const FEWEST_FOR_HISTOGRAM = 20;
const MOST_HISTOGRAMS = 3;

export class CrowdPanel extends ReadingElement {
  protected override render(): unknown {
    const { lab, say } = this;
    const { shown } = lab;
    const options = COLOURINGS.map((each) => [each, say(`crowd.colour.${each}`)] as const);
    const colouring = typeof shown.colouring === "function" ? "group" : "speed";
    const large = shown.groups
      .filter(({ count }) => count >= FEWEST_FOR_HISTOGRAM)
      .slice(0, MOST_HISTOGRAMS);
    return html`<div class="stack">
      ${labFrameNote(lab)} ${hiddenNote(lab)}
      ${labelledChoice(say("crowd.colour"), options, colouring, (colouring) => lab.present({ colouring }))}
      ${shown.groups.length === 0 ? nothing : [temperaturePlot(lab), large.map((group) => speedHistogram(lab, group)), pressurePlot(lab), densityPlot(lab), spreadPlot(lab)]}
    </div>`;
  }
}

defineTag("carom-crowd", CrowdPanel);
