// Keeps the page's address and its lab in step. The address holds what Share would give, and a
// history entry only the id of some work in the store, so Back and Forward never undo anything.

import { remember, settingsIn } from "../../base/store/settings.ts";
import type { Store } from "../../base/store/store.ts";
import { atOnce, inSlices } from "../../base/tasks/scheduler.ts";
import { useKeptTranslations } from "../../model/activity/translations.ts";
import { isHomeworkLink } from "../../model/classroom/links.ts";
import { type Doc, isSame } from "../../model/document/document.ts";
import { linkInSteps } from "../../model/format/link.ts";
import { fieldsWith } from "../../model/format/schema.ts";
import { handout } from "../../model/lab/handout.ts";
import type { Lab } from "../../model/lab/lab.ts";
import type { CaromSim } from "../element/carom-sim.ts";
import { offerLatest, reportRefusal } from "../element/keeping.ts";
import { declaredJson, declaredSetup, markupPrint, themeOf } from "../element/markup.ts";
import type { Opening, Source } from "../element/source.ts";
import { type Entry, presentEntry, reloadedEntry, setEntry } from "./history.ts";
import { openingIn } from "./opening.ts";
import { takeOverReleased } from "./released.ts";

/** A slider changes the document on every frame, and browsers limit how often an address may change. */
const QUIET_MS = 300;

export class Address implements Source {
  readonly place = "";
  readonly refusal = "share.link.refused";
  readonly startAfresh = (): void => location.assign("#");
  readonly #element: CaromSim;
  #store: Store | undefined;
  /** What the address stands for. While that holds it is left alone, so a short link stays short. */
  #held: Doc | undefined;
  #hasLinksTheme = false;
  /** Counts writes, so that a slow one cannot overtake a later one, or a new address. */
  #turn = 0;
  /** The new address that is being opened. Meanwhile nothing is written. */
  #arrival: object | undefined;

  constructor(element: CaromSim) {
    this.#element = element;
    addEventListener("popstate", () =>
      this.#follow().catch((error) => reportRefusal(element.lab, this.refusal, error)),
    );
  }

  async prepare(store: Store): Promise<void> {
    this.#store = store;
    useKeptTranslations(store);
    await takeOverReleased(store);
    // An offline page has been replaced. The address is from the old one, whose work is in My work.
    const entry = reloadedEntry();
    if (entry && entry.page !== markupPrint(this.#element)) setEntry("replaceState", undefined, "");
  }

  lastWork(): string | undefined {
    return reloadedEntry()?.work;
  }

  async first(): Promise<Opening> {
    return (await this.#read()) ?? { setup: declaredSetup(this.#element) };
  }

  started(lab: Lab, isResumed: boolean): void {
    const { store } = lab.shelf;
    const chosen = settingsIn(store).language;
    if (chosen) lab.audience.ambientLanguage = chosen;
    if (!/v1|lesson/.test(location.hash) && !reloadedEntry()) offerLatest(lab);
    this.#opened(lab, isResumed);
    lab.events.on("leaving", () => this.#writeNow(lab));
    lab.events.on("navigate", () => {
      if (lab.isPreviewing) return;
      setEntry("pushState", this.#entry(lab));
      this.#writeNow(lab);
    });
    lab.events.on("document", () => this.#writeSoon(lab));
    lab.events.on("chose", ({ lang }) => {
      if (!lang || lab.isPreviewing) return;
      lab.audience.ambientLanguage = lang;
      remember(store, { language: lang });
    });
    new MutationObserver(() => {
      this.#held = this.#hasLinksTheme ? undefined : this.#held;
      this.#writeSoon(lab);
    }).observe(this.#element, { attributeFilter: ["theme"] });
  }

  #entry(lab: Lab): Entry {
    return { work: lab.ownWork.id, page: markupPrint(this.#element) };
  }

  /** At a link to homework the page is about to be loaded afresh, and the address is no longer the lab's. */
  #isAway(lab: Lab): boolean {
    return lab.isPreviewing || this.#arrival !== undefined || isHomeworkLink(location.hash);
  }

  #writeNow(lab: Lab): void {
    atOnce(this.#write(lab, ++this.#turn));
  }

  #writeSoon(lab: Lab): void {
    if (this.#isAway(lab)) return;
    // An undo or a script may have led to other work, which a reload must find at once.
    if (presentEntry()?.work !== lab.work.id) setEntry("replaceState", this.#entry(lab));
    const turn = ++this.#turn;
    void inSlices(this.#write(lab, turn), () => turn === this.#turn, QUIET_MS);
  }

  *#write(lab: Lab, turn: number): Generator<void, void> {
    if (this.#isAway(lab)) return;
    const setup = handout(lab);
    if (this.#held && isSame(this.#held, setup)) return;
    const theme = this.#hasLinksTheme ? themeOf(this.#element) : undefined;
    const autoplay = this.#element.hasAttribute("autoplay");
    let fragment = "";
    try {
      // An offline page is its own link. A bookmark of it must follow the file when that is replaced.
      if (!declaredJson(this.#element)) fragment = yield* linkInSteps({ setup, theme, autoplay });
    } catch {
      // A scene too large for a link clears the fragment, which would give an older scene.
    }
    if (turn !== this.#turn) return;
    setEntry("replaceState", this.#entry(lab), fragment);
    this.#held = setup;
  }

  async #read(): Promise<Opening | undefined> {
    const opening = await openingIn(this.#element);
    if (!opening) return undefined;
    this.#hasLinksTheme = this.#element.hasAttribute("theme");
    const { theme } = (this.#store && settingsIn(this.#store)) ?? {};
    if (theme && !this.#hasLinksTheme) this.#element.setAttribute("theme", theme);
    return opening;
  }

  /** The address is written over if it is not what Share would give: an older one may hold answers. */
  #opened(lab: Lab, isResumed: boolean): void {
    const { doc, origin } = lab.work;
    const { prediction, ...answers } = fieldsWith(doc, "answer");
    const hasAnswers =
      prediction?.guesses || Object.values(answers).some((each) => each !== undefined);
    this.#held = isResumed || doc !== origin || hasAnswers ? undefined : handout(lab);
    setEntry("replaceState", this.#entry(lab));
    this.#writeSoon(lab);
  }

  async #follow(): Promise<void> {
    const arrival = {};
    this.#arrival = arrival;
    this.#held = undefined;
    this.#turn++;
    let isResumed: boolean | undefined;
    try {
      isResumed = await this.#open(arrival);
    } finally {
      if (this.#arrival === arrival) this.#arrival = undefined;
    }
    const { lab } = this.#element;
    if (!lab || isResumed === undefined || this.#arrival) return;
    this.#opened(lab, isResumed);
  }

  /** Returns whether the work was in the store, or nothing if the address opens none. */
  async #open(arrival: object): Promise<boolean | undefined> {
    const element = this.#element;
    const entry = presentEntry();
    await element.ready.catch(() => {});
    const { lab } = element;
    await lab?.endPreview();
    const known = entry && lab?.shelf.recall(entry.work);
    if (lab && known) {
      lab.focus.set({ isInGallery: false });
      await lab.open(known, "program");
      return lab.shelf.get(known.id) !== undefined;
    }
    // Unless something else opens, the entry stands for the work that stays on screen.
    if (lab) setEntry("replaceState", this.#entry(lab));
    const opening = await this.#read();
    if (!opening || this.#arrival !== arrival) return undefined;
    const isResumed = await element.follow(opening);
    lab?.focus.set({ isInGallery: false });
    return isResumed;
  }
}
