// The command behind `./build.sh bench store`: the longest task while a large store is used.
import { writeFileSync } from "node:fs";
import { fullStore } from "./full-store.ts";
import { opens, page, press, report, saves, sees, types } from "./stopwatch.ts";

const [SCENES = 500, HAND_INS = 2000] = process.argv.slice(2).map(Number);

const file = Buffer.from(await (await fullStore(SCENES, HAND_INS)).arrayBuffer());
const path = "build/full-store.json";
writeFileSync(path, file);

const ACTIONS: Record<string, () => Promise<unknown>> = {
  "Open the lab, with an empty store": () => opens("").then(() => sees("Lessons")),
  "Open the gallery, with an empty store": () => page.locator("[aria-label=Lessons]").click(),
  "Merge the file": async () => {
    await press("My work");
    await page.locator("carom-my-work input[type=file]").setInputFiles(path);
    await sees("New here");
    await sees("Show more");
  },
  "Open the desk": () => opens("#homework=desk").then(() => sees("Versions: ")),
  "Mark every hand-in": async () => {
    await press("Marks");
    await sees(`Students: ${HAND_INS}`);
  },
  "Keep the marks on this computer": () => page.locator("input[type=checkbox]").check(),
  "Give a mark": () => types("Student 1 1d", "2"),
  "Save the marks as CSV": () => saves("Save as CSV"),
  "Save the marks as a spreadsheet": () => saves("Save as spreadsheet"),
  "Open the lab": () => opens("").then(() => sees("Lessons")),
  "Change a scene": () => types("Mass m1", "3"),
  "Open the gallery and My work": () =>
    page
      .locator("[aria-label=Lessons]")
      .click()
      .then(() => sees("Show more")),
  "Save all to a file": () => saves("Save all to a file"),
};

console.log(
  `${SCENES} scenes and ${HAND_INS} hand-ins, ${(file.length / 2 ** 20).toFixed(1)} MB as a file\n`,
);
await report(ACTIONS);
