import { css, html, nothing, type TemplateResult } from "lit";
import { length, ZERO } from "../../../base/maths/vector.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import type { Unit } from "../../../base/text/units.ts";
import type { Scene, VectorInput } from "../../../engine/types.ts";
import { present } from "../../../model/document/commands/presentation.ts";
import { editScene } from "../../../model/document/commands/problem.ts";
import { addBox, removeBox } from "../../../model/document/commands/walls.ts";
import { inTurn } from "../../../model/document/document.ts";
import { restitutionField, sceneField } from "../../../model/document/fields.ts";
import { STANDARD_GRAVITY } from "../../../model/document/mechanisms.ts";
import { add, inPlace, putOnLine, startFromHere } from "../../../model/lab/intents.ts";
import { restitutionSlider } from "../../../model/models/sliders.ts";
import { button, checkbox, polarChoice, sliderRow, undoButtons } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { numberField } from "../../widgets/number-field.ts";
import { impactResults, outcomeSwitch } from "../measure/results.ts";
import { actionList } from "./actions.ts";
import { bodyItems, boxItem, gravityItem, wallItems } from "./items.ts";
import { momentPointItem } from "./mechanisms.ts";
import { thingAdders, thingItems } from "./things.ts";

/** The start of the problem, as fields. */
export class EditPanel extends LabElement {
  static override styles = css`
    .item { padding: 0.1em 0.3em 0.1em 0.5em; border-radius: 0 var(--radius-control) var(--radius-control) 0; border-inline-start: 3px solid var(--border); }
    .item.selected { background: var(--surface); }
    .item header { display: flex; align-items: center; justify-content: space-between; }
    .item h2 { overflow-wrap: anywhere; }
    .item header button { min-height: 1.7em; padding: 0 0.4em; border-color: transparent; background: none; }
    .fields { grid-template-columns: repeat(6, minmax(0, 1fr)); }
    @container (width < 24em) { .fields { grid-template-columns: repeat(4, minmax(0, 1fr)); } }
    .fields.picker { grid-template-columns: 9em; }
    .wide { grid-column: span 2; }
    .wide.flag { grid-column: span 3; }
    .whole { grid-column: 1 / -1; }
    .fields.point { grid-template-columns: repeat(3, minmax(0, 6em)) auto; align-items: end; justify-content: start; }
    .point button { min-height: 2em; border-color: transparent; background: none; justify-self: start; }
    .wide :is(select, input:not([type])) { width: 100%; min-height: 2em; padding-block: 0; }
    .name span { display: block; color: var(--muted); font-size: var(--text-small); }
    .item summary { font-size: var(--text-small); }
    .start { flex-wrap: nowrap; justify-content: space-between; }
    .start button { flex: none; }
    details > .stack { margin-top: 0.3em; }
  `;

  /** Gravity's fields stay while one of them is typed in, even if that makes it zero for now. */
  #isTypingGravity = false;

  /** While a thing is being added: the titles from before, and whether that was done by keyboard. */
  #adding: { titles: readonly (string | null)[]; isByKey: boolean } | undefined;

  get #titles(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>(".item h2")];
  }

  readonly #noteItems = ({ target, detail }: MouseEvent): void => {
    if (!(target instanceof HTMLButtonElement)) return;
    this.#adding = {
      titles: this.#titles.map(({ textContent }) => textContent),
      isByKey: detail === 0,
    };
  };

  /** A new thing's fields are far down the panel, so it goes there. */
  protected override updated(): void {
    if (!this.#adding || this.lab.building) return;
    const { titles, isByKey } = this.#adding;
    this.#adding = undefined;
    const added = this.#titles
      .find(({ textContent }) => !titles.includes(textContent))
      ?.closest<HTMLElement>(".item");
    if (isByKey) added?.focus({ preventScroll: true });
    // Its boxes have no height until they have been rendered too.
    requestAnimationFrame(() => added?.scrollIntoView({ block: "nearest" }));
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { box, walls, gravity = ZERO } = lab.doc.scene;
    const hasGravity = length(gravity) > 0 || this.#isTypingGravity;
    const wallSlider = { ...restitutionSlider(1), label: "edit.walls" as const };
    return html`<div class="stack">
      <div class="row small">
        ${button(lab, "edit.addDisc", () => add(lab, "disc"))}
        ${button(lab, "edit.addCircle", () => add(lab, "circle"))}
        ${button(lab, "edit.addWall", () => add(lab, "wall"))}
        ${undoButtons(this.say, lab.undoStack, (direction) => lab.undo(direction))}
      </div>
      <details>
        <summary>${lab.words.translate("edit.moreThings")}</summary>
        <div class="stack">
          <div class="row small" @click=${{ handleEvent: this.#noteItems, capture: true }}>${thingAdders(lab)}</div>
          <div class="form">${this.#sceneNumber("deceleration", "m/s²")} ${lab.words.isOnLine ? nothing : [this.#sceneNumber("friction"), this.#sceneNumber("tangentialRestitution"), this.#sceneNumber("rollingResistance")]}</div>
        </div>
      </details>
      <div class="columns">${this.#switches(hasGravity)}</div>
      <div class="sliders">
        ${sliderRow(lab, restitutionSlider(1), restitutionField("restitution"))}
        ${box || walls?.length ? sliderRow(lab, wallSlider, restitutionField("wallRestitution")) : nothing}
      </div>
      ${this.#start()} ${bodyItems(lab)} ${wallItems(lab)} ${thingItems(lab)} ${lab.doc.about ? momentPointItem(lab) : nothing} ${box ? boxItem(lab) : nothing}
      ${hasGravity ? html`<div @focusin=${() => (this.#isTypingGravity = true)} @focusout=${() => (this.#isTypingGravity = false)}>${gravityItem(lab)}</div>` : nothing}
      ${lab.shows("results") && lab.shown.isForecast ? [outcomeSwitch(lab), impactResults(lab)] : nothing}
      ${actionList(lab)}
    </div>`;
  }

  #sceneNumber(
    key: "deceleration" | "friction" | "tangentialRestitution" | "rollingResistance",
    unit?: Unit,
  ): unknown {
    const name = this.say(`edit.${key}`);
    return html`<span>${name}</span>${numberField(this.lab, sceneField([key], unit, 0), { name, suffix: unit })}`;
  }

  #switches(hasGravity: boolean): unknown[] {
    const { lab, say } = this;
    const { scene, snap = false } = lab.doc;
    const oneDimensional = lab.words.isOnLine;
    const down: VectorInput = oneDimensional ? [-STANDARD_GRAVITY, 0] : [0, -STANDARD_GRAVITY];
    const setBoxed = (isOn: boolean): unknown =>
      lab.change(
        isOn ? inTurn([addBox(lab.view), present({ view: undefined })]) : inPlace(lab, removeBox),
      );
    const box = (key: MessageKey, isOn: unknown, apply: (isOn: boolean) => unknown) =>
      checkbox(lab, say(key), Boolean(isOn), apply);
    const edit = (changes: Partial<Scene>): unknown => lab.change(editScene(changes));
    return [
      box(oneDimensional ? "edit.endWalls" : "edit.box", scene.box, setBoxed),
      box("slider.gravity", hasGravity, (isOn) => edit({ gravity: isOn ? down : ZERO })),
      box("edit.stick", scene.stick, (isOn) => edit({ stick: isOn || undefined })),
      box("edit.snap", snap, (isOn) => lab.present({ snap: isOn || undefined })),
      box("edit.oneDimensional", oneDimensional, (isOn) => putOnLine(lab, isOn)),
      polarChoice(lab),
    ];
  }

  /** Always there, so that the fields below do not jump when time moves. */
  #start(): TemplateResult {
    const { lab, say } = this;
    const hasFills = Boolean(lab.doc.scene.fills?.length);
    const canStart = hasFills || lab.shown.time > 0;
    return html`<div class="row start">
      <p class="hint">${say("edit.atStart")} ${hasFills ? say("edit.fills") : nothing}</p>
      <button aria-disabled=${!canStart} title=${say("edit.startHere.hint")}
        @click=${() => canStart && lab.attempt(() => startFromHere(lab))}>${say("edit.startHere")}</button>
    </div>`;
  }
}

defineTag("carom-edit", EditPanel);
