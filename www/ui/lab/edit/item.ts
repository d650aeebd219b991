// The parts that a thing's box of fields is made of.
import { html, nothing, type TemplateResult } from "lit";
import { indices, replaced } from "../../../base/maths/lists.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import type { Unit } from "../../../base/text/units.ts";
import type { Tether } from "../../../engine/types.ts";
import { setInScene } from "../../../model/document/commands/problem.ts";
import { tiedBy } from "../../../model/document/commands/strings.ts";
import type { Command } from "../../../model/document/document.ts";
import { type Axis, type Field, sceneField } from "../../../model/document/fields.ts";
import { type Path, valueAt } from "../../../model/document/paths.ts";
import type { Selection } from "../../../model/lab/focus.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { choice, iconButton, symbolField, tickBox, typedIn } from "../../widgets/controls.ts";

const MOST_CHOICES = 200;
const LONGEST_NAME = 100;
/** In place of a second disc. */
const ANCHOR = -1;

export interface Item {
  title: string;
  fields: unknown;
  /** Folded away. */
  more?: unknown;
  selects?: Selection;
  colour?: string;
  onRemove?(): unknown;
}

export function item(lab: Lab, thing: Item): TemplateResult {
  const { title, fields, more, selects, colour = "", onRemove } = thing;
  const { focus } = lab;
  const { translate } = lab.words;
  const isSelected =
    selects && selects.body === focus.selection.body && selects.wall === focus.selection.wall;
  const removeIt = (event: Event): void => {
    // Its button goes with it, and the focus must stay in the panel.
    const panel = (event.target as Node).getRootNode() as ShadowRoot;
    lab.attempt(() => onRemove?.());
    panel.querySelector("button")?.focus({ preventScroll: true });
  };
  const folded = html`<details><summary aria-label=${translate("edit.moreOf", { name: title })}>${translate("edit.more")}</summary><div class="fields">${more}</div></details>`;
  return html`<section tabindex="-1" class="item ${isSelected ? "selected" : ""}" .style=${`border-color: ${colour}`}
    @focusin=${() => selects && !isSelected && focus.select(selects)}>
    <header role="none"><h2>${title}</h2>
      ${onRemove ? iconButton(translate("edit.delete", { name: title }), "remove", removeIt) : nothing}
    </header>
    <div class="fields">${fields}</div>
    ${more ? folded : nothing}
  </section>`;
}

/** A box for x and one for y, or in one dimension for x alone. `name` has `#` where the axis goes. */
export function vectorFields(
  lab: Lab,
  owner: string,
  name: string,
  fieldFor: (axis: Axis) => Field,
): TemplateResult[] {
  const axes: Axis[] = lab.words.isOnLine ? [0] : [0, 1];
  return axes.map((axis) =>
    symbolField(lab, fieldFor(axis), owner, name.replace("#", "xy".charAt(axis))),
  );
}

/** The first so many of a kind, and one that is in use already. */
export function choosable(count: number, inUse: number | undefined): number[] {
  const first = indices(Math.min(count, MOST_CHOICES));
  return inUse !== undefined && inUse >= first.length && inUse < count ? [...first, inUse] : first;
}

export function movableBodies({ doc: { scene } }: Lab, inUse?: number): number[] {
  return choosable(scene.bodies.length, inUse).filter((id) => !scene.bodies[id]?.fixed);
}

export type Options = readonly (readonly [id: number, title: string])[];

export const byTitle = ({ words }: Lab, bodies: readonly number[]): Options =>
  bodies.map((id) => [id, words.bodyTitle(id)]);

export function targetChoice(
  lab: Lab,
  name: string,
  options: Options,
  chosen: number,
  pick: (id: number) => Command,
): TemplateResult {
  return html`<div class="wide">${choice(name, options, chosen, (id) => lab.try(pick(id)))}</div>`;
}

/** Makes the boxes of one thing in the scene, each named after it for a screen reader. */
export class Boxes {
  readonly #lab: Lab;
  readonly #path: Path;
  readonly title: string;

  constructor(lab: Lab, path: Path, title: string) {
    this.#lab = lab;
    this.#path = path;
    this.title = title;
  }

  /** With no `fallback` it may be blank, which leaves it to the scene. */
  number(key: string, symbol: string, word: MessageKey, unit?: Unit, fallback?: number): unknown {
    return this.field(sceneField([...this.#path, key], unit, fallback), symbol, word);
  }

  field(field: Field, symbol: string, word: MessageKey): TemplateResult {
    const look = { word: this.#lab.words.translate(word), placeholder: field.clear && "–" };
    return symbolField(this.#lab, field, this.title, symbol, look);
  }

  vector(path: Path, symbol: string, unit: Unit): TemplateResult[] {
    return vectorFields(this.#lab, this.title, symbol, (axis) =>
      sceneField([...this.#path, ...path, axis], unit, 0),
    );
  }

  /** What this thing's contacts are like. */
  surface(): unknown[] {
    const { epsilon, isOnLine } = this.#lab.words;
    const rough = [
      this.number("friction", "μ", "edit.friction"),
      this.number("tangentialRestitution", `${epsilon}_t`, "edit.tangentialRestitution"),
      this.number("rollingResistance", "c", "edit.rollingResistance"),
    ];
    return [
      this.number("restitution", epsilon, "slider.restitution"),
      ...(isOnLine ? [] : rough),
      this.flag("stick", "edit.sticky"),
    ];
  }

  flag(key: string, word: MessageKey): TemplateResult {
    const [lab, path] = [this.#lab, [...this.#path, key]];
    const isOn = valueAt(lab.doc.scene, path) === true;
    const box = this.tick(word, isOn, (to) => setInScene(path, to || undefined));
    return html`<div class="wide flag">${box}</div>`;
  }

  tick(word: MessageKey, isOn: boolean, set: (isOn: boolean) => Command): TemplateResult {
    const label = this.#lab.words.translate(word);
    return tickBox(label, isOn, (to) => this.#lab.try(set(to)), `${this.title} ${label}`);
  }

  name(): TemplateResult {
    const [lab, path] = [this.#lab, [...this.#path, "label"]];
    const word = lab.words.translate("edit.name");
    const rename = (event: Event): void =>
      lab.try(setInScene(path, typedIn(event).trim() || undefined));
    return html`<label class="wide name"><span aria-hidden="true">${word}</span>
      <input aria-label="${this.title} ${word}" maxlength=${LONGEST_NAME} .value=${valueAt(lab.doc.scene, path) ?? ""}
        @change=${rename} @keydown=${(event: Event) => event.stopPropagation()}></label>`;
  }

  /** The body that it acts on. */
  body(options: readonly number[], pick?: (id: number) => Command): TemplateResult {
    const [lab, path] = [this.#lab, [...this.#path, "body"]];
    const name = `${this.title} ${lab.words.translate("actions.target")}`;
    const chosen = valueAt(lab.doc.scene, path) as number;
    return targetChoice(
      lab,
      name,
      byTitle(lab, options),
      chosen,
      pick ?? ((id) => setInScene(path, id)),
    );
  }

  /** The two ends of a string or a spring, of which the second may be an anchor. */
  ends(retie: (body: number, other: number | undefined) => Command): TemplateResult[] {
    const lab = this.#lab;
    const { translate } = lab.words;
    const [body, other = ANCHOR] = tiedBy(valueAt(lab.doc.scene, this.#path) as Tether);
    // A file may have tied it to a fixed body.
    const bodiesWith = (id: number): number[] =>
      [...new Set([...movableBodies(lab, id), id])].filter((each) => each !== ANCHOR);
    const others = byTitle(lab, bodiesWith(other)).filter(([id]) => id !== body);
    const seconds: Options = [[ANCHOR, translate("edit.anchor")], ...others];
    const name = (key: MessageKey): string => `${this.title} ${translate(key)}`;
    const tie = (first: number, second: number): Command =>
      retie(first, second === ANCHOR || second === first ? undefined : second);
    return [
      targetChoice(lab, name("edit.first"), byTitle(lab, bodiesWith(body)), body, (id) =>
        tie(id, other),
      ),
      targetChoice(lab, name("edit.second"), seconds, other, (id) => tie(body, id)),
    ];
  }

  /** The two discs that it is between. */
  between(): TemplateResult[] {
    const [lab, path] = [this.#lab, [...this.#path, "between"]];
    const pair = valueAt(lab.doc.scene, path) as [number, number];
    return pair.map((chosen, place) => {
      const ids = choosable(lab.doc.scene.bodies.length, chosen);
      // Picking the other one swaps the two.
      const pick = (id: number): Command => {
        const swapped = pair.map((old) => (old === id ? chosen : old));
        return setInScene(path, replaced(swapped, place, id));
      };
      const name = `${this.title} ${lab.words.translate(place ? "edit.second" : "edit.first")}`;
      return targetChoice(lab, name, byTitle(lab, ids), chosen, pick);
    });
  }
}
