import { pathText } from "../api/errors.ts";
import type { Collision, Rectangle } from "../api/types.ts";
import type { World } from "../api/world.ts";
import { type Presentation, present } from "../document/commands/presentation.ts";
import {
  amended,
  type Command,
  countBodies,
  type Doc,
  hasLostItems,
  isSame,
  isSameRun,
  topicOf,
  variantOf,
} from "../document/document.ts";
import { type Mismatch, openSetup } from "../document/open.ts";
import { UndoStack } from "../document/undo.ts";
import { centreOf, scale, shifted } from "../maths/vector.ts";
import { buildWorld } from "../run/build.ts";
import { breathe } from "../run/slices.ts";
import { type ControlName, type OverlayName, readSetup } from "../setup/index.ts";
import { MOST_NAMED, viewOfTrack } from "../shown/appearance.ts";
import { explain } from "../shown/explain.ts";
import type { Shown } from "../shown/shown.ts";
import { Wording } from "../shown/wording.ts";
import { LIGHT_PALETTE } from "../theme/palette.ts";
import { Audience, type HostChoices } from "./audience.ts";
import { Drafts } from "./drafts.ts";
import { Emitter } from "./emitter.ts";
import { Focus } from "./focus.ts";
import { type PanelName, panelsFor, tabOf } from "./panels.ts";
import { type Occasion, Playback } from "./playback.ts";
import { Shelf, type Topic, type Work } from "./work.ts";

/** A scene with more bodies takes long enough to build that the page first says so. */
const MOST_BODIES_BUILT_AT_ONCE = 5000;
/** A body that is written out must be read too, which takes longer than placing one of a fill. */
const MOST_LISTED_BUILT_AT_ONCE = 2000;
const DEFAULT_OVERLAYS: readonly OverlayName[] = ["grid", "labels", "impact", "velocity"];

/** Who asked for a change: the person at the controls, or a link or a script. */
export type Agent = "user" | "program";

export interface LabEvents {
  /** Time has moved. While playing, once for each frame drawn. */
  frame: [];
  /** The document has changed. */
  document: [agent: Agent];
  /** Something that a reload must keep has changed: the document, or more. */
  work: [];
  /** Anything else, such as a selection, play or pause. It also follows each `document`. */
  change: [];
  /** The user has gone on to another lesson or file, and `left` this work. It precedes `document`. */
  navigate: [left: Work];
  collisions: [latest: readonly Collision[], count: number];
}

interface Step extends Occasion {
  agent: Agent;
  /** Enters the work that is being replaced in the undo history. */
  remember(before: Work): void;
}

interface Wanted {
  work: Work;
  step: Step;
}

/** One running lab. It holds the document, which only `change`, `open` and `undo` replace. */
export class Lab {
  readonly events = new Emitter<LabEvents>();
  readonly audience = new Audience();
  readonly focus = new Focus(() => this.events.emit("change"));
  readonly shelf = new Shelf();
  readonly undoStack = new UndoStack<Work>();
  readonly playback: Playback;
  readonly drafts = new Drafts({
    doc: () => this.doc,
    numbers: () => this.words.numbers,
    change: (command, isSequel) => this.#change(command, isSequel ? () => {} : this.#record()),
    changed: () => this.events.emit("change"),
  });
  palette = LIGHT_PALETTE;
  /** Whether a lesson plays as it opens: on Carom's own page, unless motion is reduced. */
  isLively = false;
  /** Where the author says that Carom is hosted, for links. */
  hostingUrl: string | undefined;
  /** The author's own work, while they try the students' view. */
  beforePreview: Work | undefined;
  /** Until the user has changed something, there is nothing to save. */
  isTouched = false;
  /** The fingerprint of the set-up that a script last loaded. */
  scriptsSetup: number | undefined;
  /** While a large scene is on its way: resolves once it is there or has been refused. */
  building: Promise<void> | undefined;
  /** How much of it is there, from 0 to 1. */
  shareBuilt = 0;
  #work: Work;
  /** The work that is being built. Commands go on from it. */
  #wanted: Wanted | undefined;
  #words: { doc: Doc; wording: Wording } | undefined;

  /** Throws if the engine refuses the scene. */
  constructor(work: Work) {
    this.#work = work;
    this.playback = new Playback(work.doc, {
      moved: () => this.events.emit("frame"),
      changed: () => this.events.emit("change"),
      passed: (latest, count) => this.events.emit("collisions", latest, count),
      failed: (error) => this.failed(error),
    });
    if (work.doc.predict) this.focus.panel = "predict";
  }

  get work(): Work {
    return this.#work;
  }

  get doc(): Doc {
    return this.#work.doc;
  }

  get shown(): Shown {
    return this.playback.shown;
  }

  get words(): Wording {
    const { doc } = this;
    const language = this.audience.language(doc);
    if (this.#words?.doc !== doc || this.#words.wording.language !== language)
      this.#words = { doc, wording: new Wording(doc, language) };
    return this.#words.wording;
  }

  get overlays(): readonly OverlayName[] {
    const chosen = this.audience.overlays(this.doc) ?? variantOf(this.doc)?.overlays;
    return chosen ?? (this.shown.count > MOST_NAMED ? [] : DEFAULT_OVERLAYS);
  }

  get view(): Rectangle {
    const { appearance, followsCentreOfMass } = this.shown;
    const view = this.panel === "edit" ? appearance.viewOfStart : appearance.view;
    const chosen =
      this.doc.view ?? (followsCentreOfMass ? shifted(view, scale(centreOf(view), -1)) : view);
    return this.words.isOnLine ? viewOfTrack(chosen, this.doc.scene) : chosen;
  }

  get panels(): PanelName[] {
    return panelsFor(this.audience.controls(this.doc), this.shown, this.doc.lesson !== undefined);
  }

  /** The open one, if any. */
  get panel(): PanelName | undefined {
    if (this.focus.isPresenting) return undefined;
    const { panels } = this;
    return panels.includes(this.focus.panel) ? this.focus.panel : panels.find(tabOf);
  }

  shows(control: ControlName): boolean {
    return this.audience.controls(this.doc).includes(control);
  }

  /**
   * Applies a command; changes that share a `gesture` are undone together. In a small scene it is
   * done before this returns. If it rejects, nothing has changed.
   */
  async change(command: Command, gesture?: string): Promise<void> {
    await this.#change(command, this.#record(gesture), gesture !== undefined);
    await this.drafts.retry();
  }

  /** Changes how the document is shown. The user's choice takes the place of the host's. */
  present(changes: Presentation, gesture?: string): void {
    const { audience } = this;
    const chosen = (["controls", "overlays", "lang"] as const).filter((key) => key in changes);
    audience.overruled = [...new Set([...audience.overruled, ...chosen])];
    this.attempt(() => this.#change(present(changes), this.#record(gesture)));
  }

  /** Looking around is no step to undo, and so leaves redo as it is. */
  lookAt(view: Rectangle | undefined): void {
    this.attempt(() => this.#change(present({ view }), () => {}));
  }

  setHostingUrl(url: string): void {
    this.hostingUrl = url;
    this.isTouched = true;
    this.events.emit("work");
    this.events.emit("change");
  }

  /** Takes up what the page around the element asks for. `undefined` leaves it to the document. */
  setHost(changes: HostChoices): void {
    this.audience.host = amended(this.audience.host, changes);
    this.audience.overruled = this.audience.overruled.filter((key) => !(key in changes));
    this.events.emit("document", "program");
    this.events.emit("change");
  }

  /** Checks and opens a set-up or a bare scene. If it rejects, nothing has changed. */
  async load(setup: unknown, agent: Agent): Promise<void> {
    const { doc, mismatch } = openSetup(readSetup(setup));
    await this.open({ doc, origin: doc }, agent);
    if (mismatch) this.report(mismatch);
  }

  async open(work: Work, agent: Agent): Promise<void> {
    const remember = (left: Work): void => {
      // What a script loads over an untouched lab is where the user's history begins.
      if (agent === "user" || this.undoStack.peek(-1)) this.undoStack.record(left);
      if (agent === "user") this.events.emit("navigate", left);
      else this.audience.overruled = [];
    };
    await this.#commit(work, { agent, isOpening: true, remember });
    this.introduce();
  }

  /** Puts other work in the place of this, with no step to undo. */
  swap(work: Work): Promise<void> {
    return this.#commit(work, { agent: "user", isOpening: true, remember: () => {} });
  }

  /** Plays a lesson through once, if the lab is one that does. */
  introduce(): void {
    const { parameters, predict } = this.doc;
    if (this.isLively && parameters && !predict && this.shows("playback")) this.playback.tour();
  }

  /** Goes on with the work on another topic. The reader's preferences come along. */
  visit(topic: Topic): void {
    const { lang, digits, polar, snap, restitutionSymbol, controls } = this.doc;
    // So do a student's controls, or a link's limits would end at the next lesson.
    const carried = {
      lang,
      digits,
      polar,
      snap,
      restitutionSymbol,
      ...(!this.audience.isAuthor && { controls }),
    };
    if (topicOf(topic) === topicOf(this.doc)) return;
    const work = this.shelf.find(topic, carried);
    if (!work.doc.predict) this.focus.panel = topic.lesson ? "lesson" : "edit";
    this.attempt(() => this.open(work, "user"));
  }

  /** Takes an undo step back (−1), or redoes one (1). While a scene is being built, it gives that up. */
  undo(direction: 1 | -1): void {
    if (this.#wanted) {
      this.#wanted = this.building = undefined;
      this.events.emit("change");
      return;
    }
    const work = this.undoStack.peek(direction);
    if (!work) return;
    const isOpening = work.origin !== this.#work.origin;
    const remember = (before: Work): void => this.undoStack.step(direction, before);
    this.drafts.clear();
    this.attempt(() => this.#commit(work, { agent: "user", isOpening, remember }));
  }

  /** Runs a command whose refusal the user should read under the figure. */
  attempt(command: () => unknown): void {
    (async () => command())().catch((error) => this.failed(error));
  }

  failed(error: unknown): void {
    this.focus.notify(explain(error, this.words), "error");
  }

  /** Says that a set-up's sliders were dropped, and offers them back. */
  report({ path, inScene, bySliders, otherwise }: Mismatch): void {
    const { translate, numbers } = this.words;
    const show = (value: unknown): string =>
      typeof value === "number"
        ? numbers.given(value)
        : (JSON.stringify(value)?.slice(0, 40) ?? "–");
    const values = { field: pathText(path), scene: show(inScene), sliders: show(bySliders) };
    this.focus.notify(translate("lab.clash", values), "error", {
      label: translate("lab.useSliders"),
      accept: () => this.attempt(() => this.load(otherwise, "user")),
    });
  }

  free(): void {
    this.#wanted = undefined;
    this.playback.free();
  }

  #record(gesture?: string): Step["remember"] {
    return (before) => this.undoStack.record(before, gesture);
  }

  async #change(command: Command, remember: Step["remember"], isRapid = false): Promise<void> {
    const { doc, origin } = this.#wanted?.work ?? this.#work;
    const next = command(doc);
    if (isSame(next, doc)) this.events.emit("change");
    else await this.#commit({ doc: next, origin }, { agent: "user", isRapid, remember });
  }

  #commit(work: Work, latest: Step): Promise<void> {
    // Changes that arrive during a build are one step with it.
    const step = latest.isOpening ? latest : (this.#wanted?.step ?? latest);
    const { scene } = work.doc;
    const isLarge =
      countBodies(scene) > MOST_BODIES_BUILT_AT_ONCE ||
      countBodies({ ...scene, fills: [] }) > MOST_LISTED_BUILT_AT_ONCE;
    const isQuick = !isLarge || isSameRun(work.doc, this.doc);
    this.#wanted = this.building = undefined;
    if (isQuick) {
      this.#adopt(work, step);
      return Promise.resolve();
    }
    this.#wanted = { work, step };
    this.shareBuilt = 0;
    const built = this.#build(this.#wanted);
    this.building = built.catch(() => {});
    this.events.emit("change");
    return built;
  }

  async #build(wanted: Wanted): Promise<void> {
    const goOn = (share: number): boolean => {
      if (this.#wanted !== wanted) return false;
      this.shareBuilt = share;
      this.events.emit("change");
      return true;
    };
    let world: World | undefined;
    try {
      world = await buildWorld(wanted.work.doc.scene, goOn);
      // Taking it up and drawing it is a task of its own.
      await breathe();
      if (this.#wanted !== wanted) return world?.free();
    } finally {
      if (goOn(1)) this.#wanted = this.building = undefined;
    }
    this.#adopt(wanted.work, wanted.step, world);
  }

  #adopt(work: Work, step: Step, world?: World): void {
    const before = this.#work;
    const { doc } = work;
    const isOpening = step.isOpening || work.origin !== before.origin;
    this.playback.follow(doc, { ...step, isOpening }, world);
    this.#work = work;
    step.remember(before);
    if (topicOf(doc) !== topicOf(before.doc)) {
      this.shelf.put(before);
      this.shelf.remove(doc);
    }
    if (isOpening) this.drafts.clear();
    else this.drafts.follow(before.doc);
    // Indices name other things once one has been taken out.
    if (isOpening || hasLostItems(before.doc, doc)) this.focus.selection = {};
    if (!isSameRun(doc, before.doc) || doc.predict !== before.doc.predict)
      this.focus.notice = undefined;
    if (isOpening && doc.predict) this.focus.panel = "predict";
    this.isTouched ||= step.agent === "user";
    this.events.emit("work");
    this.events.emit("document", step.agent);
    this.events.emit("change");
  }
}
