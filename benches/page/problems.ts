// The command behind `./build.sh bench problems`: the time to solve a worded problem, and its longest task.
import { build } from "esbuild";
import { opens, page, press, report, sees } from "./stopwatch.ts";

const { outputFiles } = await build({
  entryPoints: ["benches/page/solving.ts"],
  ...{ bundle: true, minify: true, globalName: "solving", write: false },
});
await page.addScriptTag({ content: outputFiles[0]?.text });
console.log(await page.evaluate("solving.table()"));

async function gives(givens: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(givens)) {
    await page.locator(`input[name="${name}"]`).fill(text);
    await page.keyboard.press("Enter");
  }
}

const starts = (kind: string): Promise<void> =>
  page
    .locator('button:has-text("Lessons")')
    .first()
    .click()
    .then(() => press(kind));
const adds = (label: string): Promise<unknown> =>
  page.locator('select[aria-label="Then…"]').selectOption({ label });

await report({
  "Open the lab": () => opens("").then(() => sees("Lessons")),
  "Start a problem in a plane": () => starts("Impact in a plane"),
  "Type its givens": () =>
    gives({ m1: "2.1", u1: "3.3", m2: "5.1", u2: "0", e: "1", v1angle: "25" }),
  "Show its working": () => press("Show the working").then(() => sees("other roots")),
  "Type a chain of three impacts, in four letters": async () => {
    await starts("Impact on a line");
    await gives({ m1: "m", u1: "u", m2: "km", u2: "0", e: "e" });
    await adds("Body 2 hits a wall");
    await gives({ "e-b": "1/2" });
    await adds("Body 1 hits body 2");
    await page.locator('input[name="v2-c"].found').waitFor();
  },
  "Show the chain's working": () => press("Show the working"),
});
