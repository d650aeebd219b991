import { amended } from "../../base/maths/lists.ts";
import { lastAnswer } from "../../base/maths/memo.ts";
import { centreOf, shifted } from "../../base/maths/rectangle.ts";
import { scale } from "../../base/maths/vector.ts";
import { Emitter } from "../../base/tasks/emitter.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import { breathe, inSlices } from "../../base/tasks/scheduler.ts";
import { type Catalogue, catalogueOf } from "../../base/text/catalogues.ts";
import type { MessageKey } from "../../base/text/index.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { LIGHT_PALETTE } from "../../base/theme/palette.ts";
import { pathText } from "../../engine/errors.ts";
import type { Collision, Rectangle } from "../../engine/types.ts";
import type { World } from "../../engine/world.ts";
import { secretsOf } from "../activity/secrets.ts";
import { Template } from "../activity/version.ts";
import { type Presentation, present } from "../document/commands/presentation.ts";
import {
  type Command,
  countBodies,
  type Doc,
  hasLostItems,
  isSame,
  isSameRun,
  modelOf,
  stepOf,
} from "../document/document.ts";
import { type Mismatch, openSetup } from "../document/open.ts";
import { UndoStack } from "../document/undo.ts";
import type { ControlName, OverlayName } from "../format/names.ts";
import { readSetup } from "../format/schema.ts";
import { explain } from "../quantities/explain.ts";
import { Wording } from "../quantities/wording.ts";
import { buildWorld } from "../run/build.ts";
import { viewOfTrack } from "../shown/appearance.ts";
import { ALL_OPEN, overlaysUnder, type Policy } from "../shown/policy.ts";
import type { Shown } from "../shown/shown.ts";
import { solvedAlready } from "../worded/solve.ts";
import { stagingInSteps } from "../worded/staging.ts";
import { Audience, HOST_CHOICES, type HostChoices } from "./audience.ts";
import { CourseStep, isSolved, leaveCase } from "./course-step.ts";
import { Drafts } from "./drafts.ts";
import { Focus, type Notice } from "./focus.ts";
import { handout } from "./handout.ts";
import { Keeper } from "./keeper.ts";
import { type PanelName, panelsFor, tabOf } from "./panels.ts";
import { type Occasion, Playback } from "./playback.ts";
import type { Posing } from "./posing.ts";
import { Shelf } from "./shelf.ts";
import { type Topic, type Work, workOn } from "./work.ts";

const DEFAULT_OVERLAYS: readonly OverlayName[] = ["grid", "labels", "impact", "velocity"];

/** Who asked for a change: the person at the controls, or a link or a script. */
export type Agent = "user" | "program";

export interface LabEvents {
  /** Time has moved. While playing, once for each frame drawn. */
  frame: [];
  /** The document has changed. */
  document: [agent: Agent];
  /** Anything else, such as a selection, play or pause. It also follows each `document`. */
  change: [];
  /** The user is about to go on to other work. */
  leaving: [];
  /** And has done so. It precedes `document`. */
  navigate: [];
  /** The user has chosen how things are shown. */
  chose: [changes: Presentation];
  collisions: [latest: readonly Collision[], count: number];
}

interface Transition extends Occasion {
  agent: Agent;
  /** Enters the work that is being replaced in the undo history. */
  remember(before: Work): void;
  /** The work is only being opened, so there is nothing new to store. */
  isAsFound?: boolean;
}

/** What is put aside while the author tries the students' view. */
interface Backstage {
  work: Work;
  keeper: Keeper;
  undoStack: UndoStack<Work>;
}

interface Wanted {
  work: Work;
  step: Transition;
}

/** One running lab. It holds the document, which only `change`, `open` and `undo` replace. */
export class Lab {
  readonly events = new Emitter<LabEvents>();
  readonly audience = new Audience();
  readonly focus = new Focus(() => this.events.emit("change"));
  undoStack = new UndoStack<Work>();
  readonly playback: Playback;
  readonly drafts = new Drafts({
    doc: () => this.doc,
    numbers: () => this.words.numbers,
    isBuilding: () => this.building !== undefined,
    change: (command, isSequel) => this.#change(command, isSequel ? () => {} : this.#record()),
    changed: () => {
      this.#save();
      this.events.emit("change");
    },
  });
  palette = LIGHT_PALETTE;
  /** Whether a lesson plays as it opens: on Carom's own page, unless motion is reduced. */
  isLively = false;
  /** While a large scene is on its way: resolves once it is there or has been refused. */
  building: Promise<void> | undefined;
  /** How much of it is there, from 0 to 1. */
  shareBuilt = 0;
  #work: Work;
  #keeper: Keeper;
  #backstage: Backstage | undefined;
  /** The work that is being built. Commands go on from it. */
  #wanted: Wanted | undefined;
  readonly #words = lastAnswer<Wording>();
  #step: { key: string; catalogue: Catalogue; step: CourseStep } | undefined;
  readonly #policy = lastAnswer<Policy>();
  readonly #ownStep: Posing | undefined;

  /** Throws if the engine refuses the scene. A lab that is given a `step` is for that alone. */
  constructor(work: Work, shelf = new Shelf(), step?: Posing) {
    this.#work = work;
    this.#ownStep = step;
    this.drafts.reset(work.drafts);
    this.playback = new Playback(work.doc, {
      moved: () => this.events.emit("frame"),
      changed: () => this.events.emit("change"),
      passed: (latest, count) => this.events.emit("collisions", latest, count),
      failed: (error) => this.failed(error),
      policy: () => this.#presentPolicy(),
    });
    this.#keeper = this.#keeperOf(shelf);
    this.#keeper.opened(work);
    if (work.doc.data) this.focus.panel = "data";
    if (work.doc.predict) this.focus.panel = "predict";
    this.events.on("document", () => void this.#solveProblem());
    void this.#solveProblem();
  }

  /** A worded problem that has come in a link or a file has its scene, but is not yet solved. */
  async #solveProblem(): Promise<void> {
    const { worded } = this.doc;
    if (!worded || solvedAlready(worded)) return;
    if (await inSlices(stagingInSteps(worded), () => this.doc.worded === worded))
      this.events.emit("change");
  }

  get shelf(): Shelf {
    return this.#keeper.shelf;
  }

  get isPreviewing(): boolean {
    return this.#backstage !== undefined;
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
    return this.#words([doc, catalogueOf(language)], () => new Wording(doc, language));
  }

  /** The step that is being put, if any. With no text there is no question. */
  get posing(): Posing | undefined {
    const { doc, id } = this.#work;
    if (this.#ownStep || !doc.step || !this.shows("text")) return this.#ownStep;
    const { language } = this.words;
    const { isPresenting } = this.focus;
    const key = `${id} ${this.isPreviewing} ${isPresenting}`;
    const catalogue = catalogueOf(language);
    if (
      this.#step?.key !== key ||
      this.#step.catalogue !== catalogue ||
      (!isPresenting && this.#step.step.answer !== doc.stepAnswer)
    )
      this.#step = { key, catalogue, step: new CourseStep(this, language) };
    return this.#step.step;
  }

  get overlays(): readonly OverlayName[] {
    const { doc, shown } = this;
    const chosen =
      this.audience.overlays(doc) ?? stepOf(doc)?.setup.overlays ?? modelOf(doc)?.overlays;
    const usual = shown.count > BODIES.named ? [] : DEFAULT_OVERLAYS;
    return overlaysUnder(shown.policy, chosen ?? usual);
  }

  get view(): Rectangle {
    const { appearance, followsCentreOfMass } = this.shown;
    const view = this.panel === "edit" ? appearance.viewOfStart : appearance.view;
    const chosen =
      this.doc.view ?? (followsCentreOfMass ? shifted(view, scale(centreOf(view), -1)) : view);
    return this.words.isOnLine ? viewOfTrack(chosen, this.doc.scene) : chosen;
  }

  get panels(): PanelName[] {
    return panelsFor(this.audience.controls(this.#work), this.shown, this.doc);
  }

  /** The open one, if any. */
  get panel(): PanelName | undefined {
    const { isPresenting, panel } = this.focus;
    const { panels } = this;
    if (isPresenting) {
      const wanted = panel === "solution" || panel === "predict" ? panel : "lesson";
      return panels.includes(wanted) ? wanted : undefined;
    }
    return panels.includes(panel) ? panel : panels.find(tabOf);
  }

  /** A step that was solved before stands at its answer, which the class must not see. */
  setPresenting(isPresenting: boolean): void {
    const step = isPresenting && this.doc.parameters && stepOf(this.doc);
    if (step && this.focus.panel === "solution") this.focus.openPanel("lesson");
    this.focus.set({ isPresenting, notice: undefined });
    if (step && isSolved(this.doc)) this.try(leaveCase);
  }

  shows(control: ControlName): boolean {
    return this.audience.controls(this.#work).includes(control);
  }

  /**
   * Applies a command; changes that share a `gesture` are undone together. In a small scene it is
   * done before this returns. If it rejects, nothing has changed.
   */
  async change(command: Command, gesture?: string): Promise<void> {
    await this.#change(command, this.#record(gesture), gesture !== undefined);
    await this.drafts.retry();
  }

  /** A change whose refusal the user should read under the figure. */
  try(command: Command, gesture?: string): void {
    this.attempt(() => this.change(command, gesture));
  }

  /** Changes how the document is shown. The user's choice takes the place of the host's. */
  present(changes: Presentation, gesture?: string): void {
    const { audience } = this;
    const chosen = HOST_CHOICES.filter((key) => key in changes);
    audience.overruled = [...new Set([...audience.overruled, ...chosen])];
    this.attempt(() => this.#change(present(changes), this.#record(gesture)));
    this.events.emit("chose", changes);
  }

  /** Looking around is no step to undo, and so leaves redo as it is. */
  lookAt(view: Rectangle | undefined): void {
    this.attempt(() => this.#change(present({ view }), () => {}));
  }

  /** Takes up what the page around the element asks for. `undefined` leaves it to the document. */
  setHost(changes: HostChoices): void {
    this.audience.host = amended(this.audience.host, changes);
    this.audience.overruled = this.audience.overruled.filter((key) => !(key in changes));
    this.events.emit("document", "program");
    this.events.emit("change");
  }

  /**
   * Checks and opens a set-up or a bare scene. If it rejects, nothing has changed. `choose` says
   * which work it leads to: by default a fresh start, and the work so far goes to the bin.
   */
  async load(setup: unknown, agent: Agent, choose?: (doc: Doc) => Work): Promise<void> {
    const { doc, mismatch } = openSetup(readSetup(setup));
    if (this.isPreviewing) await this.endPreview();
    const work = choose?.(doc) ?? this.shelf.start(doc);
    await this.open(work, agent);
    if (!choose && this.#work === work) this.shelf.store.setState(work.id, { isBinned: true });
    if (mismatch) this.report(mismatch);
  }

  async open(work: Work, agent: Agent): Promise<void> {
    const remember = (left: Work): void => {
      // What a script loads over an untouched lab is where the user's history begins.
      if (agent === "user" || this.undoStack.peek(-1)) this.undoStack.record(left);
      if (agent === "user") this.events.emit("navigate");
      else this.audience.overruled = [];
    };
    if (agent === "user") this.events.emit("leaving");
    await this.#commit(work, { agent, isOpening: true, isAsFound: true, remember });
    this.introduce();
  }

  /** Shows what a link gives. It has a store of its own, so whatever is done in it is forgotten. */
  preview(): Promise<void> {
    const work = workOn(handout(this));
    this.events.emit("leaving");
    this.#backstage ??= { work: this.#work, keeper: this.#keeper, undoStack: this.undoStack };
    this.#keeper = this.#keeperOf(new Shelf());
    this.undoStack = new UndoStack();
    return this.#swap(work);
  }

  async endPreview(): Promise<void> {
    if (!this.#backstage) return;
    const { work, keeper, undoStack } = this.#backstage;
    this.#backstage = undefined;
    this.#keeper = keeper;
    this.undoStack = undoStack;
    await this.#swap(keeper.shelf.get(work.id) ?? work);
  }

  /** Puts the work in the store even if it has not been changed, as for a file or a new scene. */
  keep(): void {
    this.#save(true);
  }

  /** The work that outlasts a preview. */
  get ownWork(): Work {
    return this.#backstage?.work ?? this.#work;
  }

  /** Plays a lesson through once, if the lab is one that does. */
  introduce(): void {
    const { parameters, predict } = this.doc;
    if (this.isLively && parameters && !predict && this.shows("playback")) this.playback.tour();
  }

  /** Goes on with the work on another topic. The reader's preferences come along. */
  visit(topic: Topic): void {
    const work = this.shelf.find(topic, this.#work);
    if (work.id !== this.#work.id) this.goTo(work);
    if (this.focus.isPresenting) this.setPresenting(true);
  }

  goTo(work: Work): void {
    if (!work.doc.predict)
      this.focus.panel = work.doc.lesson || work.doc.worded ? "lesson" : "edit";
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
    const isAsFound = work.id !== this.#work.id;
    const remember = (before: Work): void => this.undoStack.step(direction, before);
    this.drafts.reset();
    const target = isAsFound ? (this.shelf.get(work.id) ?? work) : { ...work, drafts: {} };
    this.attempt(() => this.#commit(target, { agent: "user", isOpening, isAsFound, remember }));
  }

  /** Runs a command whose refusal the user should read under the figure. */
  attempt(command: () => unknown): void {
    (async () => command())().catch((error) => this.failed(error));
  }

  /** A line under the figure, with a button beside it. */
  offer(text: string, label: MessageKey, command: () => unknown, kind?: Notice["kind"]): void {
    const accept = (): void => this.attempt(command);
    this.focus.notify(text, kind, { label: this.words.translate(label), accept });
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
    const useSliders = (): void => this.try(() => openSetup(otherwise).doc);
    this.offer(translate("lab.clash", values), "lab.useSliders", useSliders, "error");
  }

  free(): void {
    this.#wanted = undefined;
    this.#keeper.free();
    this.#backstage?.keeper.free();
    this.playback.free();
  }

  /** It is asked for many times in each frame. */
  #presentPolicy(): Policy {
    const { posing, doc } = this;
    return this.#policy([posing, posing?.attempt.sitting, doc], () =>
      posing ? secretsOf(Template.of(posing.question), posing.stage) : ALL_OPEN,
    );
  }

  #keeperOf(shelf: Shelf): Keeper {
    const { undoStack } = this;
    const keeper: Keeper = new Keeper(shelf, {
      work: () => this.#work,
      outdated: () => (this.#backstage?.undoStack ?? undoStack).clear(),
      overtaken: (work) => {
        const { id, origin } = this.#work;
        const next = work ?? { id, doc: origin, origin };
        if (keeper === this.#keeper && !isSame(next.doc, this.doc))
          this.attempt(() => this.#swap(next));
      },
    });
    return keeper;
  }

  /** Puts other work in the place of this, with no step to undo. */
  #swap(work: Work): Promise<void> {
    const step = { agent: "user", isOpening: true, isAsFound: true, remember: () => {} } as const;
    return this.#commit(work, step);
  }

  #offerFromBin(id: string): void {
    const bringBack = (): void => this.shelf.store.setState(id, { isBinned: false });
    this.offer(this.words.translate("work.inBin"), "work.bringBack", bringBack);
  }

  #save(isNew = false): void {
    this.#keeper.save({ ...this.#work, drafts: this.drafts.texts }, isNew);
  }

  #record(gesture?: string): Transition["remember"] {
    return (before) => this.undoStack.record(before, gesture);
  }

  async #change(
    command: Command,
    remember: Transition["remember"],
    isRapid = false,
  ): Promise<void> {
    const { id, doc, origin } = this.#wanted?.work ?? this.#work;
    const next = command(doc);
    if ((origin.predict && !next.predict) || (origin.hideTotals && !next.hideTotals))
      throw new Refusal("lab.restricted");
    if (isSame(next, doc)) this.events.emit("change");
    else await this.#commit({ id, doc: next, origin }, { agent: "user", isRapid, remember });
  }

  #commit(work: Work, latest: Transition): Promise<void> {
    // Changes that arrive during a build are one step with it.
    const { isAsFound } = latest;
    const step = latest.isOpening ? latest : { ...(this.#wanted?.step ?? latest), isAsFound };
    const { scene } = work.doc;
    const isLarge =
      countBodies(scene) > BODIES.built || countBodies({ ...scene, fills: [] }) > BODIES.replayed;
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

  #adopt(work: Work, step: Transition, world?: World): void {
    const before = this.#work;
    const { doc } = work;
    const isOpening = step.isOpening || work.origin !== before.origin;
    this.playback.follow(doc, { ...step, isOpening }, world);
    this.#work = work;
    step.remember(before);
    if (isOpening) {
      this.#keeper.opened(work);
      this.#step = undefined;
      this.drafts.reset(work.drafts);
    } else this.drafts.follow(before.doc);
    // Indices name other things once one has been taken out.
    if (isOpening || hasLostItems(before.doc, doc)) this.focus.selection = {};
    if (!isSameRun(doc, before.doc) || doc.predict !== before.doc.predict)
      this.focus.notice = undefined;
    if (isOpening && doc.data && work.id !== before.id) this.focus.panel = "data";
    if (isOpening && doc.predict) this.focus.panel = "predict";
    if (!step.isAsFound) this.#save();
    else if (this.shelf.store.item(work.id)?.isBinned) this.#offerFromBin(work.id);
    this.events.emit("document", step.agent);
    this.events.emit("change");
  }
}
