// What the page and the page that frames it say to each other. See docs/embedding.md.
import { toNumber } from "../api/arguments.ts";
import type { CaromSim } from "../element.ts";

interface Command {
  subject: string;
  id?: unknown;
  time?: unknown;
  setup?: unknown;
}

const COMMANDS = new Map<string, (lab: CaromSim, command: Command) => unknown>([
  ["carom.play", (lab) => lab.play()],
  ["carom.pause", (lab) => lab.pause()],
  ["carom.seek", (lab, { time }) => lab.seek(toNumber("time", time))],
  ["carom.load", (lab, { setup }) => lab.load(setup)],
  ["carom.get", () => {}],
]);

function isCommand(data: unknown): data is Command {
  const subject = (data as Partial<Command> | null | undefined)?.subject;
  return typeof subject === "string" && subject.startsWith("carom.");
}

async function obey(lab: CaromSim, command: Command): Promise<object> {
  const action = COMMANDS.get(command.subject);
  if (!action) {
    const known = [...COMMANDS.keys()].join(", ");
    throw new Error(`${command.subject.slice(0, 40)} is not known; use ${known}`);
  }
  await action(lab, command);
  return { subject: "carom.state", time: lab.time, playing: lab.playing, setup: lab.setup };
}

function failure(error: unknown): object {
  return { subject: "carom.error", message: (error as Error).message };
}

/** `opened` resolves when the page's own link has been dealt with. */
export function talkToParent(lab: CaromSim, opened: Promise<void>): void {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.body);

  const ready = opened.then(() => lab.ready);
  // Commands run one after another, so a play that follows a load plays the new scene.
  let queue = ready
    .then(() => ({ subject: "carom.ready" }), failure)
    .then((message) => parent.postMessage(message, "*"));

  addEventListener("message", ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== parent || !isCommand(data)) return;
    // A sandboxed or file:// parent has no origin that could be named.
    const target = /^https?:/.test(origin) ? origin : "*";
    queue = queue.then(async () => {
      const reply = await ready.then(() => obey(lab, data)).catch(failure);
      parent.postMessage({ ...reply, id: data.id }, target);
    });
  });
}
