import { html, nothing, type TemplateResult } from "lit";
import { OVERLAY_NAMES, type OverlayName } from "../../../model/format/names.ts";
import { fitView, zoom } from "../../figure/navigation.ts";
import { saveFigure } from "../../figure/save.ts";
import { canRecord, LONGEST_VIDEO_SECONDS, saveVideo } from "../../figure/video.ts";
import { checkbox, digitsChoice, polarChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";

export class ViewPanel extends LabElement {
  @reactive private accessor recording: AbortController | undefined;

  protected override onFrame(): void {}

  /** Closing the panel takes the button that stops it away, so that stops it too. */
  async #toggleVideo(): Promise<void> {
    if (this.recording) {
      this.lab.playback.pause();
      return this.recording.abort();
    }
    const recording = new AbortController();
    this.life.addEventListener("abort", () => recording.abort(), { signal: recording.signal });
    this.recording = recording;
    try {
      await saveVideo(this.lab, recording.signal);
    } finally {
      recording.abort();
      this.recording = undefined;
    }
  }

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
        ${canRecord(lab) ? html`<button @click=${() => lab.attempt(() => this.#toggleVideo())}>${say(this.recording ? "view.stopVideo" : "view.saveVideo")}</button>` : nothing}
      </div>
      <p class="hint" role="status" ?hidden=${!this.recording}>${this.recording ? say("view.recording", { seconds: String(LONGEST_VIDEO_SECONDS) }) : nothing}</p>
      <p class="hint">${say("view.gestures")}</p>
      <p class="hint">${say("figure.keys")}</p>
    </div>`;
  }
}

defineTag("carom-view", ViewPanel);
