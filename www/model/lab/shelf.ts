import { amended } from "../../base/maths/lists.ts";
import { Store } from "../../base/store/store.ts";
import { type Doc, isSame, topicOf } from "../document/document.ts";
import { isRestricted, restrictionsIn, unrestricted } from "./restrictions.ts";
import { SCENES, type Scene } from "./scenes.ts";
import {
  freshWork,
  idFor,
  isOwnScene,
  ownSeries,
  preferencesIn,
  seriesFor,
  seriesOf,
  type Topic,
  type Work,
  withFields,
  workOn,
} from "./work.ts";

/** One lab's way into the store: which work a lesson, a link or a file leads to. */
export class Shelf {
  readonly store: Store;
  /** Names a lab in someone else's page, whose work is its own. Empty on Carom's own page. */
  readonly place: string;
  /** By topic, the work that was last open here. Going back to a link's step finds the link's. */
  readonly #latest = new Map<string, string>();
  /** By id, as they were opened. */
  readonly #unsaved = new Map<string, Work>();

  constructor(store = new Store([SCENES]), place = "") {
    this.store = store;
    this.place = place;
  }

  /** The topics that have been open here. */
  get topics(): string[] {
    return [...this.#latest.keys()];
  }

  get(id: string): Work | undefined {
    const scene = this.store.get(SCENES, id);
    return scene && { ...scene, id };
  }

  put({ id, ...scene }: Work): Scene {
    this.store.put(SCENES, id, scene);
    return scene;
  }

  /** Told of each work that comes into hand. Until it is changed, the store does not have it. */
  note(work: Work): void {
    this.#latest.set(topicOf(work.doc), work.id);
    const { id, origin } = work;
    this.#unsaved.set(id, this.get(id) ? { id, doc: origin, origin } : work);
  }

  /** The stored work, or else as it was when it was opened here. */
  recall(id: string): Work | undefined {
    return this.get(id) ?? this.#unsaved.get(id);
  }

  /** The work so far on a topic, for someone who comes to it from `present`. */
  workOn(topic: Topic, present: Work): Work | undefined {
    return this.recall(this.#idOf(topic, present));
  }

  /** That work or a fresh start, with the reader's preferences. A handout's restrictions and title come too. */
  find(topic: Topic, present: Work): Work {
    const id = this.#idOf(topic, present);
    const start = (): Work => {
      const { doc } = freshWork(topic);
      const limits =
        topic.lesson && isRestricted(present.origin)
          ? { ...restrictionsIn(present.origin), title: present.origin.title }
          : {};
      return workOn(amended(doc, limits), seriesOf(id));
    };
    return withFields(this.recall(id) ?? start(), preferencesIn(present.doc));
  }

  /** A fresh start on what a link, a script or the markup gives. */
  start(doc: Doc, isAuthor = false): Work {
    const series = seriesFor(doc, this.place);
    if (!isAuthor) return workOn(doc, series);
    return { ...workOn(doc, `${series} author`), origin: unrestricted(doc) };
  }

  /** The work so far on that, shown as the link asks. */
  resumed({ id, doc }: Work): Work | undefined {
    const stored = this.get(id);
    const { lang, overlays, frame } = doc;
    const asked = amended<Partial<Doc>>({ ...preferencesIn(doc), overlays, frame }, {});
    return stored && withFields(stored, { ...asked, lang });
  }

  /** The work so far on what a link or the markup gives, or else a fresh start. */
  goOn(doc: Doc, isAuthor?: boolean): Work {
    const fresh = this.start(doc, isAuthor);
    return this.resumed(fresh) ?? fresh;
  }

  /** A file is a scene of its own. Whoever has it can edit it, so it does not restrict them. */
  fromFile(doc: Doc): Work {
    const same = this.#ownScenes().find((work) => isSame(work.doc, doc));
    return same ?? { ...workOn(doc, ownSeries(this.place)), origin: unrestricted(doc) };
  }

  #ownScenes(): Work[] {
    return this.store
      .list(SCENES)
      .flatMap(({ id }) => (isOwnScene(id, this.place) && this.get(id)) || []);
  }

  #idOf(topic: Topic, present: Work): string {
    if (topic.lesson && isRestricted(present.origin)) return idFor(seriesOf(present.id), topic);
    const latest = this.#latest.get(topicOf(topic));
    const work = latest === undefined ? undefined : this.recall(latest);
    if (work && !isRestricted(work.origin)) return work.id;
    if (topic.lesson) return idFor(this.place, topic);
    const own = this.store
      .list(SCENES)
      .find(({ id, value }) => isOwnScene(id, this.place) && value && topicOf(value.doc) === "own");
    return own?.id ?? idFor(ownSeries(this.place), topic);
  }
}
