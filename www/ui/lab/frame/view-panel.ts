import { html, type TemplateResult } from "lit";
import { OVERLAY_NAMES, type OverlayName } from "../../../model/format/names.ts";
import { fitView, zoom } from "../../figure/navigation.ts";
import { saveFigure } from "../../figure/save.ts";
import { checkbox, digitsChoice, polarChoice } from "../../widgets/controls.ts";
import { define, LabElement } from "../../widgets/lab-element.ts";

class ViewPanel extends LabElement {
  protected override onFrame(): void {}

  protected override render(): TemplateResult {
    const { lab } = this;
    const {
      overlays,
      words: { translate },
    } = lab;
    const toggle = (changed: OverlayName, isOn: boolean): void =>
      lab.present({
        overlays: OVERLAY_NAMES.filter((name) =>
          name === changed ? isOn : overlays.includes(name),
        ),
      });
    const follow = (isOn: boolean): void =>
      lab.present({ frame: isOn ? "centre-of-mass" : undefined, view: undefined });
    return html`<div class="stack">
      <fieldset>
        <legend>${translate("view.overlays")}</legend>
        <div class="columns">
          ${OVERLAY_NAMES.map((name) => checkbox(lab, translate(`overlay.${name}`), overlays.includes(name), (isOn) => toggle(name, isOn)))}
        </div>
      </fieldset>
      <fieldset class="stack">
        <legend>${translate("view.viewpoint")}</legend>
        ${checkbox(lab, translate("view.centreOfMassFrame"), lab.shown.followsCentreOfMass, follow)}
        <div class="row">
          <button @click=${() => zoom(lab, 1)}>${translate("view.zoomIn")}</button>
          <button @click=${() => zoom(lab, -1)}>${translate("view.zoomOut")}</button>
          <button @click=${() => fitView(lab)}>${translate("view.fit")}</button>
        </div>
      </fieldset>
      <div class="columns">${digitsChoice(lab)} ${polarChoice(lab)}
        ${checkbox(lab, translate("view.e"), lab.doc.restitutionSymbol === "e", (isOn) => lab.present({ restitutionSymbol: isOn ? "e" : undefined }))}
      </div>
      <div class="row">
        <button @click=${() => saveFigure(lab, "png")}>${translate("view.save", { format: "PNG" })}</button>
        <button @click=${() => saveFigure(lab, "svg")}>${translate("view.save", { format: "SVG" })}</button>
      </div>
      <p class="hint">${translate("view.gestures")}</p>
      <p class="hint">${translate("figure.keys")}</p>
    </div>`;
  }
}

define("carom-view", ViewPanel);
