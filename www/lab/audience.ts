import { amended, type Doc, variantOf } from "../document/document.ts";
import { CONTROL_NAMES, type ControlName, type Language, type Setup } from "../setup/index.ts";

/** What the page around an element asks for by attributes. It wins over the document. */
export type HostChoices = Pick<Setup, "controls" | "overlays" | "lang">;

function lessonsControls(doc: Doc): ControlName[] {
  const hidden = variantOf(doc)?.hiddenControls;
  return CONTROL_NAMES.filter((name) => !hidden?.includes(name));
}

/** Who is looking at the document, which decides the controls and the language that they get. */
export class Audience {
  /** A document's `controls` are for students. Its author keeps the others too. */
  isAuthor = false;
  /** The author is looking at what students get. */
  isPreviewing = false;
  host: HostChoices = {};
  /** The host's choices that the user has since made for themselves. */
  overruled: (keyof HostChoices)[] = [];
  /** The language where nothing names one. */
  ambientLanguage: Language = "en";

  language(doc: Doc): Language {
    return this.#choice(doc, "lang") ?? this.ambientLanguage;
  }

  overlays(doc: Doc): Setup["overlays"] {
    return this.#choice(doc, "overlays");
  }

  /** The document with the host's choices in it, as it is saved and handed on. */
  setup(doc: Doc): Doc {
    const [controls, overlays, lang] = [
      this.#choice(doc, "controls"),
      this.overlays(doc),
      this.#choice(doc, "lang"),
    ];
    return amended(doc, { controls, overlays, lang });
  }

  #choice<Key extends keyof HostChoices>(doc: Doc, key: Key): HostChoices[Key] {
    return this.overruled.includes(key)
      ? (doc[key] ?? this.host[key])
      : (this.host[key] ?? doc[key]);
  }

  studentsControls(doc: Doc): readonly ControlName[] {
    return this.setup(doc).controls ?? lessonsControls(doc);
  }

  controls(doc: Doc): readonly ControlName[] {
    if (!this.isAuthor || this.isPreviewing) return this.studentsControls(doc);
    return this.host.controls ?? [...lessonsControls(doc), ...(doc.controls ?? [])];
  }
}
