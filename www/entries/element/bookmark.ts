// Where the user stopped in a lab that is in someone else's page, which has no address of its own.

import { remember, type Settings, settingsIn } from "../../base/store/settings.ts";
import { HOST_CHOICES, type HostChoices } from "../../model/lab/audience.ts";
import type { Lab } from "../../model/lab/lab.ts";
import type { Shelf } from "../../model/lab/shelf.ts";

export class Bookmark {
  /** The print of the set-up that a script last loaded. */
  script: string | undefined;
  readonly work: string | undefined;
  readonly overruled: (keyof HostChoices)[];
  readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    const found: Settings = shelf.place ? settingsIn(shelf.store, shelf.place) : {};
    const names = (found.work && found.overruled?.split(" ")) || [];
    this.shelf = shelf;
    this.work = found.work;
    this.script = found.work && found.script;
    this.overruled = HOST_CHOICES.filter((name) => names.includes(name));
  }

  /** A visitor who changes nothing leaves nothing behind. */
  follow(lab: Lab, signal: AbortSignal): void {
    const { store, place } = this.shelf;
    const note = (agent: string): void => {
      if (!place || lab.isPreviewing || (agent !== "user" && !settingsIn(store, place).work))
        return;
      const overruled = lab.audience.overruled.join(" ");
      remember(store, { work: lab.work.id, script: this.script, overruled }, place);
    };
    lab.events.on("document", note, signal);
  }
}
