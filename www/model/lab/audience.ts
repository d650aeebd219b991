import { amended } from "../../base/maths/lists.ts";
import { pickLanguage } from "../../base/text/catalogues.ts";
import type { Language } from "../../base/text/languages.ts";
import type { Doc } from "../document/document.ts";
import { CONTROL_NAMES, type ControlName } from "../format/names.ts";
import type { Setup } from "../format/setup.ts";
import { lacksControls, lessonsControls } from "./restrictions.ts";
import type { Work } from "./work.ts";

export const HOST_CHOICES = ["controls", "overlays", "lang"] as const;

/** What the page around an element asks for by attributes. It wins over the document. */
export type HostChoices = Pick<Setup, (typeof HOST_CHOICES)[number]>;

/** Who is looking at the document, which decides the controls and the language that they get. */
export class Audience {
  host: HostChoices = {};
  /** The host's choices that the user has since made for themselves. */
  overruled: (keyof HostChoices)[] = [];
  /** The language where nothing names one. */
  ambientLanguage: Language = "en";

  language(doc: Doc): Language {
    return pickLanguage([this.#choice(doc, "lang") ?? this.ambientLanguage]);
  }

  overlays(doc: Doc): Setup["overlays"] {
    return this.#choice(doc, "overlays");
  }

  /** The document with the host's choices in it, as it is saved and handed on. */
  setup(doc: Doc): Doc {
    const [controls, lang] = [this.#choice(doc, "controls"), this.#choice(doc, "lang")];
    return amended(doc, { controls, overlays: this.overlays(doc), lang });
  }

  #choice<Key extends keyof HostChoices>(doc: Doc, key: Key): HostChoices[Key] {
    return this.overruled.includes(key)
      ? (doc[key] ?? this.host[key])
      : (this.host[key] ?? doc[key]);
  }

  /** The user's own. What they choose for students takes none of these away. */
  controls({ doc, origin }: Work): readonly ControlName[] {
    const given = this.host.controls ?? (lacksControls(origin) ? origin.controls : undefined);
    return given ?? [...lessonsControls(doc), ...(doc.controls ?? [])];
  }

  /** Those that the user may give to students: no one hands on more than they were given. */
  offeredControls(work: Work): readonly ControlName[] {
    const own = this.host.controls || lacksControls(work.origin) ? this.controls(work) : undefined;
    return CONTROL_NAMES.filter((name) => own?.includes(name) ?? true);
  }

  studentsControls(work: Work): readonly ControlName[] {
    return this.setup(work.doc).controls ?? lessonsControls(work.doc);
  }
}
