// Joins the shipped activities into one file, so that no list of them has to be kept.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const FOLDER = "content/activities";

const activities = readdirSync(FOLDER)
  .sort()
  .map((file) => ({
    ...JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")),
    id: basename(file, ".json"),
  }));
mkdirSync("build", { recursive: true });
writeFileSync("build/activities.json", JSON.stringify(activities));
