import { css, html, nothing, type TemplateResult } from "lit";
import type { Collision, CollisionBody } from "../api/types.ts";
import type { World } from "../api/world.ts";
import { movingIn } from "../drawing/encounter.ts";
import { clamp } from "../drawing/vector.ts";
import { controlStyles } from "../ui/control-styles.ts";
import { download } from "../ui/download.ts";
import { define } from "../ui/panel.ts";
import { digitsChoice } from "../ui/panels/widgets.ts";
import { collisionsAsCsv, collisionsForPasting } from "./collision-csv.ts";
import { StudyElement, withoutHidden } from "./element.ts";
import { hiddenNote, labFrameNote } from "./widgets.ts";

/** As many as a world keeps. */
const MOST_KEPT = 4096;
const PAGE_LENGTH = 12;
/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

const logs = new WeakMap<World, Collision[]>();

/** The collisions seen so far. Going back to one of them does not take the later ones away. */
function logOf(world: World): Collision[] {
  let log = logs.get(world) ?? [];
  if (world.totals().collisions <= (log[0]?.index ?? 0) && log[0]?.index !== 0) log = [];
  const since = (log.at(-1)?.index ?? -1) + 1;
  log = [...log, ...world.collisions({ since })].slice(-MOST_KEPT);
  logs.set(world, log);
  return log;
}

/** Every collision as a row, to pick, to copy or to save. */
class CollisionTable extends StudyElement {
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
      .spread { justify-content: space-between; }
    `,
  ];

  /** The index of the collision in the top row. */
  #top = 0;
  #followed = "";

  get #collisions(): Collision[] {
    return withoutHidden(this.session, logOf(this.session.world));
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { translate } = session;
    const collisions = this.#collisions;
    const isEmpty = collisions.length === 0;
    return html`<div class="stack">
      <div class="row spread">
        <label class="row">${digitsChoice(session)}</label>
        <div class="row">
          <button ?disabled=${isEmpty} @click=${this.#copy}>${translate("collisions.copy")}</button>
          <button ?disabled=${isEmpty} @click=${this.#save}>${translate("collisions.save")}</button>
        </div>
      </div>
      ${labFrameNote(session)}
      ${hiddenNote(session)}
      ${isEmpty ? html`<p class="hint">${translate("collisions.none")}</p>` : this.#page(collisions)}
    </div>`;
  }

  /** The rows move only as far as they must to take in a newly shown collision. */
  #follow(): void {
    const { collision, runNumber } = this.session;
    const index = collision?.index ?? 0;
    const shown = `${runNumber} ${index}`;
    if (shown !== this.#followed) this.#top = clamp(this.#top, index + 1 - PAGE_LENGTH, index);
    this.#followed = shown;
  }

  #page(collisions: readonly Collision[]): TemplateResult {
    const { translate, format } = this.session;
    const first = collisions[0]?.index ?? 0;
    const lastTop = first + Math.max(0, collisions.length - PAGE_LENGTH);
    this.#follow();
    this.#top = clamp(this.#top, first, lastTop);
    const rows = collisions.slice(this.#top - first).slice(0, PAGE_LENGTH);
    const turn = (direction: 1 | -1, label: string): TemplateResult => {
      const onClick = (): void => {
        this.#top += direction * PAGE_LENGTH;
        this.requestUpdate();
      };
      const isAtEnd = this.#top === (direction > 0 ? lastTop : first);
      return html`<button aria-disabled=${isAtEnd} @click=${onClick}>${label}</button>`;
    };
    const numberOf = (collision?: Collision): string => format((collision?.index ?? 0) + 1, 0);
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
      ${first > 0 ? html`<p class="hint">${translate("collisions.kept", { count: format(collisions.length, 0) })}</p>` : nothing}`;
  }

  #head(): TemplateResult {
    const { translate } = this.session;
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
    const { session } = this;
    const { format, formatVector, translate } = session;
    const { index, time, a, energyLost, simultaneous } = collision;
    const [, partner] = movingIn(collision);
    const isPicked = index === session.collision?.index;
    const number = format(index + 1, 0);
    const mover = ({ id, before, after }: CollisionBody): TemplateResult =>
      html`<td class="name">${session.bodyName(id)}</td><td>${formatVector(before)}</td><td>${formatVector(after)}</td>`;
    return html`<tbody class=${isPicked ? "picked" : ""} @click=${() => session.selectCollision(collision)}>
      <tr>
        <th scope="rowgroup" rowspan="2">
          <button aria-pressed=${isPicked} aria-label=${translate("collisions.pick", { number })}>${number}</button>
        </th>
        <td rowspan="2">${format(time)}${simultaneous ? "*" : ""}</td>
        ${mover(a)}
        <td rowspan="2">${format(energyLost)}</td>
      </tr>
      <tr>${partner ? mover(partner) : html`<td class="name" colspan="3">${session.partnerTitle(collision)}</td>`}</tr>
    </tbody>`;
  }

  async #copy(): Promise<void> {
    const { session } = this;
    try {
      await navigator.clipboard.writeText(collisionsForPasting(session, this.#collisions));
      session.notify(session.translate("collisions.copied"));
    } catch {
      session.notify(session.translate("collisions.copyRefused"), "error");
    }
  }

  #save(): void {
    const text = BYTE_ORDER_MARK + collisionsAsCsv(this.session, this.#collisions);
    download("collisions.csv", new Blob([text], { type: "text/csv;charset=utf-8" }));
  }
}

define("carom-collisions", CollisionTable);
