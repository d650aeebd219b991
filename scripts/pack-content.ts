// Joins the shipped activities into one file, and the translations into another, so that no list of them has to be kept.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { textsByKey, type Worded } from "../www/base/text/lesson-texts.ts";
import type { Lesson } from "../www/model/format/lessons.ts";
import { COURSE_PARTS } from "../www/model/format/names.ts";
import { packTexts } from "./pack-texts.ts";

/** Each with its name. */
const filesIn = <Content>(folder: string): [string, Content][] =>
  readdirSync(folder)
    .sort()
    .map((file) => [
      basename(file, ".json"),
      JSON.parse(readFileSync(`${folder}/${file}`, "utf8")),
    ]);

type File = Worded & Partial<Pick<Lesson, "course">>;

const rank = ({ course }: File): number =>
  course ? 1000 * COURSE_PARTS.indexOf(course.part) + course.place : -1;

// The translations are packed in this order, so the page must keep to it.
const activities = filesIn<File>("content/activities")
  .map(([id, activity]) => ({ ...activity, id }))
  .sort((a, b) => rank(a) - rank(b));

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
