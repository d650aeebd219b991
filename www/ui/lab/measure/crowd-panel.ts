import { html, nothing } from "lit";
import { COLOURINGS } from "../../../model/format/names.ts";
import { choice } from "../../widgets/controls.ts";
import { define, ReadingElement } from "../../widgets/lab-element.ts";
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

class CrowdPanel extends ReadingElement {
  protected override render(): unknown {
    const { lab } = this;
    const {
      shown,
      words: { translate },
    } = lab;
    const name = translate("crowd.colour");
    const options = COLOURINGS.map(
      (colouring) => [colouring, translate(`crowd.colour.${colouring}`)] as const,
    );
    const colouring = typeof shown.colouring === "function" ? "group" : "speed";
    const large = shown.groups
      .filter(({ count }) => count >= FEWEST_FOR_HISTOGRAM)
      .slice(0, MOST_HISTOGRAMS);
    return html`<div class="stack">
      ${labFrameNote(lab)} ${hiddenNote(lab)}
      <label class="choice">${name} ${choice(name, options, colouring, (colouring) => lab.present({ colouring }))}</label>
      ${shown.groups.length === 0 ? nothing : [temperaturePlot(lab), large.map((group) => speedHistogram(lab, group)), pressurePlot(lab), densityPlot(lab), spreadPlot(lab)]}
    </div>`;
  }
}

define("carom-crowd", CrowdPanel);
