import { css, html, nothing, type TemplateResult } from "lit";
import { clamp } from "../../../base/maths/rounding.ts";
import type { Collision, CollisionBody } from "../../../engine/types.ts";
import { moversOf, withoutRounding } from "../../../model/quantities/encounter.ts";
import { digitsChoice, polarChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";
import { frameNote, hiddenNote, withFrame } from "../../widgets/notes.ts";
import { saveButtons } from "../../widgets/saving.ts";
import { latestCollisionSheet, wholeCollisionSheet } from "./collision-sheet.ts";

const PAGE_LENGTH = 12;

/** Every collision as a row, to pick, to copy or to save. */
export class CollisionTable extends LabElement {
  static override styles = css`
    table { font-size: 0.9em; }
    th, td { padding: 0.1em 0.3em; }
    thead th { vertical-align: bottom; }
    small { display: block; }
    tbody { border-bottom: 1px solid var(--grid); cursor: pointer; }
    tbody:hover, tbody.picked { background: var(--surface); }
    tbody button { min-width: 2.3em; padding: 0 0.3em; outline-offset: -2px; }
    .name { max-width: 7em; overflow: hidden; text-align: start; text-overflow: ellipsis; white-space: nowrap; }
  `;

  /** The index of the collision in the top row. */
  @reactive private accessor top = 0;
  #followed = "";

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const collisions = lab.shown.log;
    const isEmpty = collisions.length === 0;
    const name = withFrame(lab, say("control.collisions"));
    const whole = () => wholeCollisionSheet(lab);
    return html`<div class="stack">
      ${saveButtons(lab, name, () => latestCollisionSheet(lab), isEmpty, whole)}
      <div class="columns">${digitsChoice(lab)} ${polarChoice(lab)}</div>
      ${frameNote(lab)}
      ${hiddenNote(lab)}
      ${isEmpty ? html`<p class="hint">${say("collisions.none")}</p>` : this.#page(collisions)}
    </div>`;
  }

  /** The rows move only as far as they must to take in a newly shown collision. */
  #follow(): void {
    const index = this.lab.shown.encounter?.indices.at(-1) ?? 0;
    const shown = `${this.lab.playback.runNumber} ${index}`;
    if (shown !== this.#followed) this.top = clamp(this.top, index + 1 - PAGE_LENGTH, index);
    this.#followed = shown;
  }

  #page(collisions: readonly Collision[]): TemplateResult {
    const { say } = this;
    const first = collisions[0]?.index ?? 0;
    const lastTop = first + Math.max(0, collisions.length - PAGE_LENGTH);
    this.#follow();
    this.top = clamp(this.top, first, lastTop);
    const rows = collisions
      .slice(this.top - first)
      .slice(0, PAGE_LENGTH)
      .map((record) => withoutRounding(this.lab.shown.seenRecord(record)));
    const turn = (direction: 1 | -1, label: string): TemplateResult => {
      const isAtEnd = this.top === (direction > 0 ? lastTop : first);
      return html`<button aria-disabled=${isAtEnd} @click=${() => (this.top += direction * PAGE_LENGTH)}>${label}</button>`;
    };
    const numberOf = (collision?: Collision): string => String((collision?.index ?? 0) + 1);
    const range = say("collisions.range", {
      first: numberOf(rows[0]),
      last: numberOf(rows.at(-1)),
      count: numberOf(collisions.at(-1)),
    });
    return html`<div class="row spread" ?hidden=${first === lastTop}>
        ${turn(-1, say("collisions.earlier"))} ${range} ${turn(1, say("collisions.later"))}
      </div>
      <div class="scrolls"><table aria-label=${say("control.collisions")}>
        ${this.#head()} ${rows.map((collision) => this.#rows(collision))}
      </table></div>
      ${rows.some(({ simultaneous }) => simultaneous) ? html`<p class="hint">* ${say("collisions.simultaneous")}</p>` : nothing}
      ${rows.some(({ energySupplied }) => energySupplied > 0) ? html`<p class="hint">${say("collisions.gained")}</p>` : nothing}
      ${first > 0 ? html`<p class="hint">${say("collisions.kept", { count: String(collisions.length) })}</p>` : nothing}`;
  }

  #head(): TemplateResult {
    const { say } = this;
    const column = (name: string, unit: string): TemplateResult =>
      html`<th scope="col">${name}<small>${unit}</small></th>`;
    return html`<thead><tr>
      <th scope="col">${say("collisions.number")}</th>
      ${column(say("collisions.time"), "s")}
      <th scope="col" class="name">${say("collisions.body")}</th>
      ${column(say("legend.before"), "m/s")} ${column(say("legend.after"), "m/s")}
      ${column(say("collisions.lost"), "J")}
    </tr></thead>`;
  }

  #rows(collision: Collision): TemplateResult {
    const { words, shown, playback } = this.lab;
    const { index, time, a, energyLost, energySupplied, simultaneous } = collision;
    const [, partner] = moversOf(collision);
    const isPicked = shown.encounter?.indices.includes(index) ?? false;
    const number = String(index + 1);
    const mover = ({ id, before, after }: CollisionBody): TemplateResult =>
      html`<td class="name">${words.bodyName(id)}</td><td>${words.directed(before)}</td><td>${words.directed(after)}</td>`;
    return html`<tbody class=${isPicked ? "picked" : ""} @click=${() => playback.pick(shown.log.find((own) => own.index === index) ?? collision)}>
      <tr>
        <th scope="rowgroup" rowspan="2">
          <button aria-pressed=${isPicked} aria-label=${words.translate("collisions.pick", { number })}>${number}</button>
        </th>
        <td rowspan="2">${words.time(time)}${simultaneous ? "*" : ""}</td>
        ${mover(a)}
        <td rowspan="2">${energyLost === energySupplied ? "0" : words.quantity(energyLost - energySupplied)}</td>
      </tr>
      <tr>${partner ? mover(partner) : html`<td class="name" colspan="3">${words.partnerTitle(collision)}</td>`}</tr>
    </tbody>`;
  }
}

defineTag("carom-collisions", CollisionTable);
