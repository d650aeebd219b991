// Renews the lessons in the teachers' guide: npx tsx scripts/write-guide.ts
import { readFileSync, writeFileSync } from "node:fs";
import { init } from "../www/engine/init.ts";
import { GUIDE, withCourse } from "./course-guide.ts";

await init();
writeFileSync(GUIDE, withCourse(readFileSync(GUIDE, "utf8")));
