import { html, type TemplateResult } from "lit";
import { OVERLAY_NAMES, type OverlayName } from "../../../model/format/names.ts";
import { fitView, zoom } from "../../figure/navigation.ts";
import { saveFigure } from "../../figure/save.ts";
import { checkbox, digitsChoice, polarChoice } from "../../widgets/controls.ts";
import { LabElement, tag } from "../../widgets/element.ts";

@tag("carom-view")
export class ViewPanel extends LabElement {
  protected override onFrame(): void {}

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const { overlays } = lab;
    const toggle = (changed: OverlayName, isOn: boolean): void => {
      const isDrawn = (name: OverlayName) => (name === changed ? isOn : overlays.includes(name));
      lab.present({ overlays: OVERLAY_NAMES.filter(isDrawn) });
    };
    const follow = (isOn: boolean): void =>
      lab.present({ frame: isOn ? "centre-of-mass" : undefined, view: undefined });
    return html`<div class="stack">
      <fieldset>
        <legend>${say("view.overlays")}</legend>
        <div class="columns">
          ${OVERLAY_NAMES.map((name) => checkbox(lab, say(`overlay.${name}`), overlays.includes(name), (isOn) => toggle(name, isOn)))}
        </div>
      </fieldset>
      <fieldset class="stack">
        <legend>${say("view.viewpoint")}</legend>
        ${checkbox(lab, say("view.centreOfMassFrame"), lab.shown.followsCentreOfMass, follow)}
        <div class="row">
          <button @click=${() => zoom(lab, 1)}>${say("view.zoomIn")}</button>
          <button @click=${() => zoom(lab, -1)}>${say("view.zoomOut")}</button>
          <button @click=${() => fitView(lab)}>${say("view.fit")}</button>
        </div>
      </fieldset>
      <div class="columns">${digitsChoice(lab)} ${polarChoice(lab)}
        ${checkbox(lab, say("view.e"), lab.doc.restitutionSymbol === "e", (isOn) => lab.present({ restitutionSymbol: isOn ? "e" : undefined }))}
      </div>
      <div class="row">
        <button @click=${() => saveFigure(lab, "png")}>${say("view.save", { format: "PNG" })}</button>
        <button @click=${() => saveFigure(lab, "svg")}>${say("view.save", { format: "SVG" })}</button>
      </div>
      <p class="hint">${say("view.gestures")}</p>
      <p class="hint">${say("figure.keys")}</p>
    </div>`;
  }
}
