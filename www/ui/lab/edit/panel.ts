import { css, html, nothing, type TemplateResult } from "lit";
import { length, ZERO } from "../../../base/maths/vector.ts";
import type { Unit } from "../../../base/text/units.ts";
import type { VectorInput } from "../../../engine/types.ts";
import { present } from "../../../model/document/commands/presentation.ts";
import { editScene } from "../../../model/document/commands/problem.ts";
import { addBox, removeBox } from "../../../model/document/commands/walls.ts";
import { inTurn } from "../../../model/document/document.ts";
import { restitutionField, sceneField } from "../../../model/document/fields.ts";
import { add, inPlace, putOnLine, startFromHere } from "../../../model/lab/intents.ts";
import { restitutionSlider } from "../../../model/models/sliders.ts";
import { controlStyles } from "../../widgets/control-styles.ts";
import { button, checkbox, iconButton, polarChoice, sliderRow } from "../../widgets/controls.ts";
import { define, LabElement } from "../../widgets/lab-element.ts";
import { numberField } from "../../widgets/number-field.ts";
import { impactResults, outcomeSwitch } from "../measure/results.ts";
import { actionList } from "./actions.ts";
import { bodyItems, boxItem, gravityItem, wallItems } from "./items.ts";
import { thingAdders, thingItems } from "./things.ts";

const STANDARD_GRAVITY = 9.81;

/** The start of the problem, as fields. */
class EditPanel extends LabElement {
  static override styles = [
    controlStyles,
    css`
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
      .wide :is(select, input:not([type])) { width: 100%; min-height: 2em; padding-block: 0; }
      .name span { display: block; color: var(--muted); font-size: var(--text-small); }
      .item summary { font-size: var(--text-small); }
      .start { flex-wrap: nowrap; justify-content: space-between; }
      .start button { flex: none; }
      details > .stack { margin-top: 0.3em; }
    `,
  ];

  /** Gravity's fields stay while one of them is typed in, even if that makes it zero for now. */
  #isTypingGravity = false;

  protected override render(): TemplateResult {
    const { lab } = this;
    const { box, walls, gravity = ZERO } = lab.doc.scene;
    const hasGravity = length(gravity) > 0 || this.#isTypingGravity;
    const wallSlider = { ...restitutionSlider(1), label: "edit.walls" as const };
    const step = (name: "undo" | "redo", direction: 1 | -1): TemplateResult =>
      iconButton(
        lab.words.translate(`edit.${name}`),
        name,
        () => lab.undo(direction),
        !lab.undoStack.peek(direction),
      );
    const typingGravity = (isTyping: boolean) => (): void => {
      this.#isTypingGravity = isTyping;
    };
    return html`<div class="stack">
      <div class="row small">
        ${button(lab, "edit.addDisc", () => add(lab, "disc"))}
        ${button(lab, "edit.addCircle", () => add(lab, "circle"))}
        ${button(lab, "edit.addWall", () => add(lab, "wall"))}
        ${step("undo", -1)} ${step("redo", 1)}
      </div>
      <details>
        <summary>${lab.words.translate("edit.moreThings")}</summary>
        <div class="stack">
          <div class="row small">${thingAdders(lab)}</div>
          <div class="form">${this.#sceneNumber("deceleration", "m/s²")} ${lab.words.isOnLine ? nothing : [this.#sceneNumber("friction"), this.#sceneNumber("tangentialRestitution")]}</div>
        </div>
      </details>
      <div class="columns">${this.#switches(hasGravity)}</div>
      <div class="sliders">
        ${sliderRow(lab, restitutionSlider(1), restitutionField("restitution"))}
        ${box || walls?.length ? sliderRow(lab, wallSlider, restitutionField("wallRestitution")) : nothing}
      </div>
      ${this.#start()} ${bodyItems(lab)} ${wallItems(lab)} ${thingItems(lab)} ${box ? boxItem(lab) : nothing}
      ${hasGravity ? html`<div @focusin=${typingGravity(true)} @focusout=${typingGravity(false)}>${gravityItem(lab)}</div>` : nothing}
      ${lab.shows("results") && lab.shown.isForecast ? [outcomeSwitch(lab), impactResults(lab)] : nothing}
      ${actionList(lab)}
    </div>`;
  }

  #sceneNumber(
    key: "deceleration" | "friction" | "tangentialRestitution",
    unit?: Unit,
  ): TemplateResult {
    const name = this.lab.words.translate(`edit.${key}`);
    return html`<span>${name}</span>${numberField(this.lab, sceneField([key], unit, 0), { name, suffix: unit })}`;
  }

  #switches(hasGravity: boolean): unknown[] {
    const { lab } = this;
    const { translate } = lab.words;
    const { scene, snap = false } = lab.doc;
    const oneDimensional = lab.words.isOnLine;
    const down: VectorInput = oneDimensional ? [-STANDARD_GRAVITY, 0] : [0, -STANDARD_GRAVITY];
    const setBoxed = (isOn: boolean): unknown =>
      lab.change(
        isOn ? inTurn([addBox(lab.view), present({ view: undefined })]) : inPlace(lab, removeBox),
      );
    return [
      checkbox(
        lab,
        translate(oneDimensional ? "edit.endWalls" : "edit.box"),
        Boolean(scene.box),
        setBoxed,
      ),
      checkbox(lab, translate("slider.gravity"), hasGravity, (isOn) =>
        lab.change(editScene({ gravity: isOn ? down : ZERO })),
      ),
      checkbox(lab, translate("edit.stick"), scene.stick === true, (isOn) =>
        lab.change(editScene({ stick: isOn || undefined })),
      ),
      checkbox(lab, translate("edit.snap"), snap, (isOn) =>
        lab.present({ snap: isOn || undefined }),
      ),
      checkbox(lab, translate("edit.oneDimensional"), oneDimensional, (isOn) =>
        putOnLine(lab, isOn),
      ),
      polarChoice(lab),
    ];
  }

  /** Always there, so that the fields below do not jump when time moves. */
  #start(): TemplateResult {
    const { lab } = this;
    const { translate } = lab.words;
    const hasFills = Boolean(lab.doc.scene.fills?.length);
    const canStart = hasFills || lab.shown.time > 0;
    return html`<div class="row start">
      <p class="hint">${translate("edit.atStart")} ${hasFills ? translate("edit.fills") : nothing}</p>
      <button aria-disabled=${!canStart} title=${translate("edit.startHere.hint")}
        @click=${() => canStart && lab.attempt(() => startFromHere(lab))}>${translate("edit.startHere")}</button>
    </div>`;
  }
}

define("carom-edit", EditPanel);
