import type { Collision, Scene, VectorInput } from "../../api/types.ts";
import { type Translate, translator } from "../../locales/index.ts";
import { NumberStyle } from "../../locales/numbers.ts";
import type { Language } from "../../setup/index.ts";

/** How a lab puts things into words and numbers. */
export abstract class Wording {
  abstract readonly language: Language;
  abstract readonly digits: number;
  abstract readonly scene: Scene;
  readonly #styles = new Map<Language, NumberStyle>();

  /** Of the reader's own country where that shares the language: Mexico writes 1.5, Spain 1,5. */
  get numbers(): NumberStyle {
    const { language } = this;
    let style = this.#styles.get(language);
    if (!style) {
      const own = navigator.languages.find(
        (tag) => /^\w\w-\w\w$/.test(tag) && tag.startsWith(language),
      );
      style = new NumberStyle(own ?? language);
      this.#styles.set(language, style);
    }
    return style;
  }

  readonly translate: Translate = (key, values) => translator(this.language)(key, values);

  readonly format = (value: number, digits = this.digits): string =>
    this.numbers.fixed(value, digits);

  readonly formatVector = (vector: VectorInput, digits = this.digits): string =>
    this.numbers.vector(vector, digits);

  bodyName(id: number): string {
    return this.scene.bodies[id]?.label || String(id + 1);
  }

  /** Such as "Disc 2". */
  bodyTitle(id: number): string {
    return this.translate(this.scene.bodies[id]?.fixed ? "body.circle" : "body.disc", {
      name: this.bodyName(id),
    });
  }

  partnerName({ b, wall }: Collision): string {
    if (b) return this.bodyName(b.id);
    if (typeof wall === "string") return this.translate(`wall.${wall}`);
    return this.translate("body.wall", { name: String((wall ?? 0) + 1) });
  }

  /** What `collision.a` hit, such as "Disc 2" or "Floor". */
  partnerTitle(collision: Collision): string {
    return collision.b ? this.bodyTitle(collision.b.id) : this.partnerName(collision);
  }
}
