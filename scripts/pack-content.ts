// Joins the shipped activities into one file, and the translations into another, so that no list of them has to be kept.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** Each with its name. */
const filesIn = (folder: string): [string, Record<string, unknown>][] =>
  readdirSync(folder)
    .sort()
    .map((file) => [
      basename(file, ".json"),
      JSON.parse(readFileSync(`${folder}/${file}`, "utf8")),
    ]);

const activities = filesIn("content/activities").map(([id, activity]) => ({ ...activity, id }));

const catalogues = new Map(filesIn("content/messages"));
const english = catalogues.get("en") ?? {};
catalogues.delete("en");
const translations = [...catalogues].map(([tag, texts]) => ({
  tag,
  messages: Object.keys(english).map((key) => texts[key] ?? null),
  lessons: Object.fromEntries(Object.entries(texts).filter(([key]) => !(key in english))),
}));

mkdirSync("build", { recursive: true });
writeFileSync("build/activities.json", JSON.stringify(activities));
writeFileSync("build/translations.json", JSON.stringify(translations));
