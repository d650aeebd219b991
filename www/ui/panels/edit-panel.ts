import { css, html, nothing, type TemplateResult } from "lit";

import { repeat } from "lit/directives/repeat.js";
import type { VectorInput } from "../../api/types.ts";
import { length, ZERO } from "../../drawing/vector.ts";
import { restitutionSlider } from "../../lessons/sliders.ts";
import type { MessageKey } from "../../locales/index.ts";
import { define } from "../panel.ts";
import { bodyFields, type Drafts } from "./body-fields.ts";
import { icon } from "./icons.ts";
import { restitutionRow } from "./lesson-panel.ts";
import { numberField } from "./number-field.ts";
import { impactResults } from "./results.ts";
import { checkbox, LabElement, sliderRow, vectorFields } from "./widgets.ts";

/** With more bodies or walls than this, only the selected one has fields. */
const MOST_LISTED = 8;
const STANDARD_GRAVITY = 9.81;

class EditPanel extends LabElement {
  static override properties = { isPolar: { state: true } };
  static override styles = [
    ...LabElement.styles,
    css`
      .item { padding: 0.1em 0 0.25em 0.5em; border-inline-start: 3px solid var(--border); }
      .item.selected { background: var(--surface); }
      .item header { display: flex; align-items: center; justify-content: space-between; }
      .item h2 { overflow-wrap: anywhere; }
      .item header button { min-height: 1.7em; padding: 0 0.4em; border-color: transparent; background: none; }
      .fields { grid-template-columns: repeat(auto-fit, minmax(max(4em, 15%), 1fr)); }
      @container (width < 480px) or (720px <= width < 1150px) {
        .fields { grid-template-columns: repeat(4, 1fr); }
      }
      .fields.picker { grid-template-columns: 9em; }
    `,
  ];

  declare isPolar: boolean | undefined;
  readonly #drafts: Drafts = { positions: new Map(), angles: new Map() };
  #bodyCount = 0;

  protected override willUpdate(): void {
    const lab = this.session;
    if (this.#drafts.positions.size > 0 && (lab.playing || lab.editor.count !== this.#bodyCount))
      this.#dropDrafts();
    this.#bodyCount = lab.editor.count;
  }

  #dropDrafts(): void {
    this.#drafts.positions.clear();

    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const lab = this.session;
    const { editor, translate, scene, undoStack } = lab;
    const isOneDimensional = lab.plan.setup.oneDimensional === true;
    const button = (key: MessageKey, command: () => unknown): TemplateResult =>
      html`<button @click=${() => lab.attempt(command)}>${translate(key)}</button>`;
    const history = (name: "undo" | "redo", direction: 1 | -1, steps: number): TemplateResult =>
      html`<button aria-label=${translate(`edit.${name}`)} title=${translate(`edit.${name}`)} aria-disabled=${steps === 0}
        @click=${() => {
          this.#dropDrafts();
          lab.undo(direction);
        }}>${icon(name)}</button>`;
    const gravityOn: VectorInput = isOneDimensional
      ? [-STANDARD_GRAVITY, 0]
      : [0, -STANDARD_GRAVITY];
    return html`<div class="stack" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.#drafts.positions.size > 0 && this.#dropDrafts()}>
      <div class="row">
        ${button("edit.addDisc", () => editor.addBody(false))}
        ${button("edit.addCircle", () => editor.addBody(true))}
        ${isOneDimensional ? nothing : button("edit.addWall", () => editor.addWall())}
        ${history("undo", -1, undoStack.past.length)} ${history("redo", 1, undoStack.future.length)}
      </div>
      <div class="columns">
        ${checkbox(lab, translate("edit.box"), Boolean(scene.box), (isOn) => editor.setBoxed(isOn))}
        ${checkbox(lab, translate("slider.gravity"), this.#hasGravity, (isOn) => editor.configure({ gravity: isOn ? gravityOn : ZERO }))}
        ${checkbox(lab, translate("edit.snap"), lab.snap, (isOn) => {
          lab.snap = isOn;
        })}
        ${checkbox(lab, translate("edit.oneDimensional"), isOneDimensional, (isOn) => editor.setOneDimensional(isOn))}
        ${
          isOneDimensional
            ? nothing
            : checkbox(lab, translate("edit.polar"), this.isPolar === true, (isOn) => {
                this.isPolar = isOn;
              })
        }
      </div>
      <div class="sliders">${restitutionRow(lab)} ${this.#wallRestitution()}</div>
      ${this.#bodies()} ${this.#walls()} ${this.#surroundings()}
      ${lab.shows("results") && lab.run.forecast ? impactResults(lab) : nothing}
    </div>`;
  }

  get #hasGravity(): boolean {
    return length(this.session.scene.gravity ?? ZERO) > 0;
  }

  #wallRestitution(): unknown {
    const lab = this.session;
    const { box, walls, wallRestitution, restitution } = lab.scene;
    if (!box && !walls?.length) return nothing;
    const slider = { ...restitutionSlider(1), label: "edit.walls" as const };
    return sliderRow(lab, slider, wallRestitution ?? restitution ?? 1, (value, gesture) =>
      lab.editor.configure({ wallRestitution: value }, gesture),
    );
  }

  #listed(count: number, selected: number | undefined): number[] {
    if (count <= MOST_LISTED) return Array.from({ length: count }, (_, index) => index);
    return selected !== undefined && selected < count ? [selected] : [];
  }

  #item(title: string, fields: unknown, item?: { body?: number; wall?: number }): TemplateResult {
    const lab = this.session;
    const isSelected = item && item.body === lab.selectedBody && item.wall === lab.selectedWall;
    const colour =
      item?.body !== undefined && lab.run.masses[item.body] ? lab.bodyColour(item.body) : "";
    const remove = (): void => {
      lab.attempt(() => item && lab.editor.remove(item));
      this.renderRoot.querySelector("button")?.focus();
    };
    const label = lab.translate("edit.delete", { name: title });
    return html`<section class="item ${isSelected ? "selected" : ""}" .style=${`border-color: ${colour}`} @focusin=${() => item && lab.select(item)}>
      <header><h2>${title}</h2>
        ${item ? html`<button aria-label=${label} title=${label} @click=${remove}>${icon("remove")}</button>` : nothing}
      </header>
      <div class="fields">${fields}</div>
    </section>`;
  }

  #bodies(): TemplateResult {
    const lab = this.session;
    const { count } = lab.editor;
    const name = lab.translate("edit.chosen");
    const picker = numberField(lab, {
      name,
      caption: name,
      value: (lab.selectedBody ?? -1) + 1,
      text: lab.selectedBody === undefined ? "" : undefined,
      limits: { min: 1, max: count, whole: true },
      apply: (number) => lab.selectBody(number - 1),
    });
    const hint = lab.translate("edit.pick", { count: String(count) });
    return html`${count > MOST_LISTED ? html`<p class="hint">${hint}</p><div class="fields picker">${picker}</div>` : nothing}
      ${repeat(
        this.#listed(count, lab.selectedBody),
        (body) => body,
        (body) =>
          this.#item(
            lab.bodyTitle(body),
            bodyFields(lab, body, this.#drafts, this.isPolar === true),
            { body },
          ),
      )}`;
  }

  #walls(): unknown {
    const lab = this.session;
    const walls = lab.scene.walls ?? [];
    return this.#listed(walls.length, lab.selectedWall).map((index) => {
      const wall = walls[index];
      if (!wall) return nothing;
      const owner = lab.translate("body.wall", { name: String(index + 1) });
      const fields = (["from", "to"] as const).map((end, order) =>
        vectorFields(lab, {
          owner,
          symbols: [`x_${order + 1}`, `y_${order + 1}`],
          unit: "m",
          value: wall[end],
          apply: (point) => lab.editor.moveWall(index, { ...wall, [end]: point }),
        }),
      );
      return this.#item(owner, fields, { wall: index });
    });
  }

  #surroundings(): unknown[] {
    const lab = this.session;
    const { box, gravity = ZERO } = lab.scene;
    const [boxTitle, gravityTitle] = [lab.translate("edit.box"), lab.translate("slider.gravity")];
    const boxFields =
      box &&
      (["min", "max"] as const).map((corner) =>
        vectorFields(lab, {
          owner: boxTitle,
          symbols: [`x_${corner}`, `y_${corner}`],
          unit: "m",
          value: box[corner],
          apply: (point) => lab.editor.resizeBox({ ...box, [corner]: point }),
        }),
      );
    const gravityFields = vectorFields(lab, {
      owner: gravityTitle,
      symbols: lab.plan.setup.oneDimensional ? ["g_x"] : ["g_x", "g_y"],
      unit: "m/s²",
      value: gravity,
      apply: (value) => lab.editor.configure({ gravity: value }),
    });
    return [
      box ? this.#item(boxTitle, boxFields) : nothing,
      this.#hasGravity ? this.#item(gravityTitle, gravityFields) : nothing,
    ];
  }
}

define("carom-edit", EditPanel);
