// Renews the lessons in the teachers' guide: npx tsx scripts/write-guide.ts
import { readFileSync, writeFileSync } from "node:fs";
import { GUIDE, withCourse } from "./course-guide.ts";

writeFileSync(GUIDE, withCourse(readFileSync(GUIDE, "utf8")));
