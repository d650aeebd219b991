// What the build itself must see to, wherever the script ends up.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPage, PAGE_URL } from "./harness.mjs";
import { openShareTab, saveWith, seesWorkedExample } from "./shipped.mjs";

test("the lab opens where the browser's language is not a valid tag", async (t) => {
  const page = await openPage(t);
  await page.addInitScript(() => {
    Object.defineProperties(navigator, {
      language: { value: "en-US@posix" },
      languages: { value: ["en-US@posix"] },
    });
  });
  await page.goto(PAGE_URL);
  await seesWorkedExample(page);
});

test("the offline page carries the licence notices", async (t) => {
  const page = await openPage(t, PAGE_URL);
  await openShareTab(page);
  const offline = readFileSync(await saveWith(t, page, "Download offline page"), "utf8");
  const notices = readFileSync("dist/NOTICES.txt", "utf8").replaceAll("©", "(c)");
  const asciiLines = notices.split("\n").filter((line) => /^[ -~]+$/.test(line));
  assert.ok(asciiLines.length > 0);
  assert.deepEqual(
    asciiLines.filter((line) => !offline.includes(line)),
    [],
  );
});
