// The command behind `./build.sh bench lab`: the lab's main actions, in usual scenes and ones ten times as large.
import type { Scene } from "../../dist/carom.js";
import { opens, page, report, sees, types } from "./stopwatch.ts";

const PLAY_SECONDS = 1;
const STEPS = 10;

function gas(count: number): Scene {
  const side = Math.sqrt(count);
  const fills = [{ count, radius: 0.2, temperature: 1 }];
  return { box: { min: [0, 0], max: [side, side] }, bodies: [], fills };
}

/** Discs that are listed one by one, as the editor makes them. */
function listed(count: number): Scene {
  const columns = Math.ceil(Math.sqrt(count));
  const bodies = Array.from({ length: count }, (_, index) => ({
    position: [0.5 + (index % columns), 0.5 + Math.floor(index / columns)] as const,
    velocity: [2 * Math.cos(index), 2 * Math.sin(index)] as const,
    radius: 0.3,
  }));
  return { box: { min: [0, 0], max: [columns, columns] }, bodies };
}

const heap = (count: number): Scene => ({
  ...listed(count),
  gravity: [0, -9.81],
  restitution: 0.5,
  friction: 0.3,
});

const KINDS: Record<string, [(count: number) => Scene, number]> = {
  few: [listed, 5],
  heap: [heap, 100],
  gas: [gas, 1000],
};

const button = (name: string) =>
  page.locator(`button:is([aria-label="${name}"], :text-is("${name}"))`).first();
const settles = (): Promise<unknown> =>
  page.waitForFunction(
    "document.querySelector('carom-sim').lab.playback.player.progress === undefined",
  );

async function repeats(name: string): Promise<void> {
  for (let step = 0; step < STEPS; step++) await button(name).click().then(settles);
}

async function opensEveryPanel(): Promise<void> {
  await button("Measure").click();
  for (const name of ["Table", "Crowd", "Charts", "Collisions"]) {
    if (await button(name).count()) await button(name).click();
  }
}

function actionsFor(title: string, scene: Scene): [string, () => Promise<unknown>][] {
  const actions = {
    load: () =>
      page
        .locator("carom-sim")
        .evaluate(
          (lab, text) => Reflect.get(lab, "load").call(lab, JSON.parse(text)),
          JSON.stringify(scene),
        ),
    [`play ${PLAY_SECONDS} s`]: async () => {
      await button("Play").click();
      await page.waitForFunction(`document.querySelector("carom-sim").time >= ${PLAY_SECONDS}`);
      await button("Pause").click();
    },
    "jump to 5 s": () => types("Time in seconds", "5").then(settles),
    "jump back to 2 s": () => types("Time in seconds", "2").then(settles),
    [`${STEPS} steps on`]: () => repeats("Step forward"),
    [`${STEPS} steps back`]: () => repeats("Step back"),
    [`${STEPS} collisions back`]: () => repeats("Previous collision"),
    "open each panel of Measure": opensEveryPanel,
    "open Edit": () => button("Edit").click(),
    "open Share": () => button("Share").click(),
  };
  return [
    [`${title}: open the lab`, () => opens("").then(() => sees("Lessons"))],
    ...Object.entries(actions).map(([name, action]): [string, () => Promise<unknown>] => [
      `${title}: ${name}`,
      action,
    ]),
  ];
}

const named = process.argv.slice(2);
const chosen = Object.entries(KINDS).filter(([kind]) => named.length === 0 || named.includes(kind));
await report(
  Object.fromEntries(
    chosen.flatMap(([kind, [make, usual]]) =>
      [usual, 10 * usual].flatMap((count) => actionsFor(`${kind} of ${count}`, make(count))),
    ),
  ),
);
