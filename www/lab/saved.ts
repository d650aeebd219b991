// All that a lab needs to go on after a reload, as JSON.
import { type Doc, isSameRun } from "../document/document.ts";
import { openSetup } from "../document/open.ts";
import { readSetup, type Setup } from "../setup/index.ts";
import type { Audience } from "./audience.ts";
import { Lab } from "./lab.ts";
import type { Work } from "./work.ts";

/** It leaves out an origin that has the same problem. */
interface SavedWork {
  setup: Setup;
  origin?: Setup;
}

export interface SavedLab extends SavedWork {
  shelf: SavedWork[];
  audience: Pick<Audience, "isAuthor" | "overruled">;
  rest: Pick<Lab, "hostingUrl" | "isTouched" | "scriptsSetup">;
}

function saveWork({ doc, origin }: Work): SavedWork {
  return isSameRun(doc, origin) ? { setup: doc } : { setup: doc, origin };
}

function reopenWork(saved: SavedWork): Work {
  const open = (setup: Setup): Doc => openSetup(readSetup(setup)).doc;
  const doc = open(saved.setup);
  return { doc, origin: saved.origin ? open(saved.origin) : doc };
}

export function saveLab(lab: Lab): SavedLab {
  const {
    hostingUrl,
    isTouched,
    scriptsSetup,
    audience: { isAuthor, overruled },
  } = lab;
  return {
    ...saveWork(lab.beforePreview ?? lab.work),
    shelf: lab.shelf.works.map(saveWork),
    audience: { isAuthor, overruled },
    rest: { hostingUrl, isTouched, scriptsSetup },
  };
}

export function reopenLab(saved: SavedLab): Lab {
  const shelved = saved.shelf.map(reopenWork);
  const lab = new Lab(reopenWork(saved));
  for (const work of shelved) lab.shelf.put(work);
  Object.assign(lab.audience, saved.audience);
  return Object.assign(lab, saved.rest);
}
