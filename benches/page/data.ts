// The command behind `./build.sh bench data`: the longest task while a long table is opened.
import { writeFileSync } from "node:fs";
import { normalChance } from "../../www/base/maths/statistics.ts";
import { TABLE } from "../../www/base/tasks/limits.ts";
import { opens, page, press, report, sees, types } from "./stopwatch.ts";

const [ROWS = 100_000] = process.argv.slice(2).map(Number);
const SECONDS = 10;

/** Two carts as Logger Pro saves them, which meet half way. */
function write(path: string, rows: number): string {
  const line = (_: unknown, row: number): string => {
    const time = (SECONDS * row) / rows;
    const since = time - SECONDS / 2;
    const carts = (since < 0 ? [0.2, -0.05] : [-0.08, 0.07]).flatMap((speed, cart) => {
      const scatter = normalChance(`${cart} ${row}`);
      return [1 + 0.16 * cart + speed * since + 5e-4 * scatter, speed + 0.01 * scatter, scatter];
    });
    return [time, ...carts].map((value) => value.toFixed(6)).join();
  };
  const ofCart = (cart: number): string =>
    `Position ${cart} (m),Velocity ${cart} (m/s),Acceleration ${cart} (m/s²)`;
  writeFileSync(
    path,
    [`Time (s),${ofCart(1)},${ofCart(2)}`, ...Array.from({ length: rows }, line)].join("\n"),
  );
  return path;
}

const [long, tooLong] = [
  write("build/long.csv", ROWS),
  write("build/too-long.csv", TABLE.rows + 1),
];
const choose = (path: string): Promise<void> =>
  page.locator("carom-data input[type=file]").setInputFiles(path);

await report({
  "Open the lab": () => opens("").then(() => sees("Lessons")),
  "Open Data": () => press("Measure").then(() => press("Data")),
  [`Open ${ROWS} rows`]: () => choose(long).then(() => sees("Measured at t = 5.00")),
  "Type a mass": () => types("Mass of 1", "0.3"),
  "Lay the model over them": () =>
    press("Lay the model over it").then(() => sees("Fit the model again")),
  [`Refuse ${TABLE.rows + 1} rows`]: () => choose(tooLong).then(() => sees("more than the limit")),
  "Open the page again, with the table": () => page.reload().then(() => sees("Measured at")),
});
