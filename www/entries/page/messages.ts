// What the page and the page that frames it say to each other. See docs/embedding.md.
import { toNumber } from "../../engine/arguments.ts";
import type { CaromSim } from "../element/carom-sim.ts";
import { watchWantedHeight } from "../element/wanted-height.ts";
import type { Classroom } from "../homework/classroom.ts";

interface Command {
  subject: string;
  id?: unknown;
  time?: unknown;
  setup?: unknown;
}

const COMMANDS = new Map<string, (element: CaromSim, command: Command) => unknown>([
  ["carom.play", (element) => element.play()],
  ["carom.pause", (element) => element.pause()],
  ["carom.seek", (element, { time }) => element.seek(toNumber("time", time))],
  ["carom.load", (element, { setup }) => element.load(setup)],
  ["carom.get", () => {}],
]);

function isCommand(data: unknown): data is Command {
  const subject = (data as Partial<Command> | null | undefined)?.subject;
  return typeof subject === "string" && subject.startsWith("carom.");
}

async function obey(element: CaromSim, command: Command): Promise<object> {
  const action = COMMANDS.get(command.subject);
  if (!action) {
    const known = [...COMMANDS.keys()].join(", ");
    throw new Error(`${command.subject.slice(0, 40)} is not known; use ${known}`);
  }
  await action(element, command);
  // After a first link that was refused, only a load can succeed.
  if (!element.lab) await element.ready;
  const { time, playing, setup } = element;
  return { subject: "carom.state", time, playing, setup };
}

function failure(error: unknown): object {
  return { subject: "carom.error", message: (error as Error).message };
}

const announce = (message: object): void => parent.postMessage(message, "*");
const announceHeight = (height: number): void => announce({ subject: "lti.frameResize", height });

export const tellParentOfRefusal = (error: unknown): void => announce(failure(error));

/** Homework takes no commands, but says when it is ready and how high it is. */
export function tellParentOfHomework(classroom: Classroom): void {
  classroom.classList.add("framed");
  const measure = (): void => announceHeight(Math.ceil(classroom.getBoundingClientRect().height));
  new ResizeObserver(measure).observe(classroom);
  void classroom.ready.then(() => ({ subject: "carom.ready" }), failure).then(announce);
}

export function talkToParent(element: CaromSim): void {
  watchWantedHeight(element, announceHeight);

  // Commands run one after another, so a play that follows a load plays the new scene.
  let queue = element.ready.then(() => ({ subject: "carom.ready" }), failure).then(announce);
  let pausesWaiting = 0;

  addEventListener("message", ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== parent || !isCommand(data)) return;
    // A sandboxed or file:// parent has no origin that could be named.
    const target = /^https?:/.test(origin) ? origin : "*";
    // A pause does not wait for a long seek: it stops one that is under way, or that comes first.
    const stopLongSeek = (): void => {
      if (pausesWaiting > 0 && element.lab?.playback.isSeeking) element.pause();
    };
    const pauses = data.subject === "carom.pause" ? 1 : 0;
    pausesWaiting += pauses;
    stopLongSeek();
    queue = queue.then(async () => {
      const obeyed = obey(element, data).catch(failure);
      stopLongSeek();
      parent.postMessage({ ...(await obeyed), id: data.id }, target);
      pausesWaiting -= pauses;
    });
  });
}
