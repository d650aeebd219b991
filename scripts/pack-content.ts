// Joins the shipped activities into one file, and the translations into another, so that no list of them has to be kept.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { textsByKey, type Worded } from "../www/base/text/lesson-texts.ts";
import { packTexts } from "./pack-texts.ts";

/** Each with its name. */
const filesIn = <Content>(folder: string): [string, Content][] =>
  readdirSync(folder)
    .sort()
    .map((file) => [
      basename(file, ".json"),
      JSON.parse(readFileSync(`${folder}/${file}`, "utf8")),
    ]);

const activities = filesIn<Worded>("content/activities").map(([id, activity]) => ({
  ...activity,
  id,
}));

const { en = {}, ...catalogues } = Object.fromEntries(
  filesIn<Record<string, string>>("content/messages"),
);
const english = textsByKey(en, activities);
const translations = Object.entries(catalogues).map(([tag, texts]) => ({
  tag,
  ...packTexts(english, texts),
}));

mkdirSync("build", { recursive: true });
writeFileSync("build/activities.json", JSON.stringify(activities));
writeFileSync("build/translations.json", JSON.stringify(translations));
