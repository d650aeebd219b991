import { css, html, nothing, type TemplateResult } from "lit";
import { clamp } from "../../../base/maths/vector.ts";
import type { Collision, CollisionBody } from "../../../engine/types.ts";
import { moversOf, withoutRounding } from "../../../model/quantities/encounter.ts";
import { controlStyles } from "../../widgets/control-styles.ts";
import { digitsChoice, polarChoice } from "../../widgets/controls.ts";
import { define, LabElement } from "../../widgets/lab-element.ts";
import { frameNote, hiddenNote, withFrame } from "../../widgets/notes.ts";
import { saveButtons } from "../../widgets/saving.ts";
import { latestCollisionSheet, wholeCollisionSheet } from "./collision-sheet.ts";

const PAGE_LENGTH = 12;

/** Every collision as a row, to pick, to copy or to save. */
class CollisionTable extends LabElement {
  static override styles = [
    controlStyles,
    css`
      table { font-size: 0.9em; }
      th, td { padding: 0.1em 0.3em; }
      thead th { vertical-align: bottom; }
      small { display: block; }
      tbody { border-bottom: 1px solid var(--grid); cursor: pointer; }
      tbody:hover, tbody.picked { background: var(--surface); }
      tbody button { min-width: 2.3em; padding: 0 0.3em; outline-offset: -2px; }
      .name { max-width: 7em; overflow: hidden; text-align: start; text-overflow: ellipsis; white-space: nowrap; }
    `,
  ];

  /** The index of the collision in the top row. */
  #top = 0;
  #followed = "";

  protected override render(): TemplateResult {
    const { lab } = this;
    const { translate } = lab.words;
    const collisions = lab.shown.log;
    const isEmpty = collisions.length === 0;
    return html`<div class="stack">
      ${saveButtons(
        lab,
        withFrame(lab, translate("control.collisions")),
        () => latestCollisionSheet(lab),
        isEmpty,
        () => wholeCollisionSheet(lab),
      )}
      <div class="columns">${digitsChoice(lab)} ${polarChoice(lab)}</div>
      ${frameNote(lab)}
      ${hiddenNote(lab)}
      ${isEmpty ? html`<p class="hint">${translate("collisions.none")}</p>` : this.#page(collisions)}
    </div>`;
  }

  /** The rows move only as far as they must to take in a newly shown collision. */
  #follow(): void {
    const index = this.lab.shown.encounter?.indices.at(-1) ?? 0;
    const shown = `${this.lab.playback.runNumber} ${index}`;
    if (shown !== this.#followed) this.#top = clamp(this.#top, index + 1 - PAGE_LENGTH, index);
    this.#followed = shown;
  }

  #page(collisions: readonly Collision[]): TemplateResult {
    const { translate } = this.lab.words;
    const first = collisions[0]?.index ?? 0;
    const lastTop = first + Math.max(0, collisions.length - PAGE_LENGTH);
    this.#follow();
    this.#top = clamp(this.#top, first, lastTop);
    const rows = collisions
      .slice(this.#top - first)
      .slice(0, PAGE_LENGTH)
      .map((record) => withoutRounding(this.lab.shown.seenRecord(record)));
    const turn = (direction: 1 | -1, label: string): TemplateResult => {
      const onClick = (): void => {
        this.#top += direction * PAGE_LENGTH;
        this.requestUpdate();
      };
      const isAtEnd = this.#top === (direction > 0 ? lastTop : first);
      return html`<button aria-disabled=${isAtEnd} @click=${onClick}>${label}</button>`;
    };
    const numberOf = (collision?: Collision): string => String((collision?.index ?? 0) + 1);
    const range = translate("collisions.range", {
      first: numberOf(rows[0]),
      last: numberOf(rows.at(-1)),
      count: numberOf(collisions.at(-1)),
    });
    return html`<div class="row spread" ?hidden=${first === lastTop}>
        ${turn(-1, translate("collisions.earlier"))} ${range} ${turn(1, translate("collisions.later"))}
      </div>
      <div class="scrolls"><table aria-label=${translate("control.collisions")}>
        ${this.#head()} ${rows.map((collision) => this.#rows(collision))}
      </table></div>
      ${rows.some(({ simultaneous }) => simultaneous) ? html`<p class="hint">* ${translate("collisions.simultaneous")}</p>` : nothing}
      ${rows.some(({ energySupplied }) => energySupplied > 0) ? html`<p class="hint">${translate("collisions.gained")}</p>` : nothing}
      ${first > 0 ? html`<p class="hint">${translate("collisions.kept", { count: String(collisions.length) })}</p>` : nothing}`;
  }

  #head(): TemplateResult {
    const { translate } = this.lab.words;
    const column = (name: string, unit: string): TemplateResult =>
      html`<th scope="col">${name}<small>${unit}</small></th>`;
    return html`<thead><tr>
      <th scope="col">${translate("collisions.number")}</th>
      ${column(translate("collisions.time"), "s")}
      <th scope="col" class="name">${translate("collisions.body")}</th>
      ${column(translate("legend.before"), "m/s")} ${column(translate("legend.after"), "m/s")}
      ${column(translate("collisions.lost"), "J")}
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

define("carom-collisions", CollisionTable);
