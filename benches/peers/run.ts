// The command behind `./build.sh bench`.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ENGINE_TITLES, type EngineName } from "./adapter.ts";
import { type ContestName, GAMES, RACES } from "./games/contests.ts";
import { describeMachine, markdownTable, targetsTable, writeBlock } from "./report.ts";
import type { Choice, Section, Target } from "./section.ts";
import { accuracy } from "./sections/accuracy.ts";
import { calls } from "./sections/calls.ts";
import { games, pours, race, solo } from "./sections/race.ts";
import { collision, hour, million } from "./sections/scale.ts";
import { size } from "./sections/size.ts";
import { gas } from "./sections/speed.ts";
import { walls } from "./sections/walls.ts";

const SECTIONS = {
  gas,
  race,
  games,
  pours,
  solo,
  calls,
  walls,
  collision,
  million,
  hour,
  accuracy,
  size,
} satisfies Record<string, Section>;
type SectionName = keyof typeof SECTIONS;
const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];
const ENGINE_NAMES = Object.keys(ENGINE_TITLES) as EngineName[];
const SCENE_NAMES = Object.keys({ ...RACES, ...GAMES }) as ContestName[];
const SEARCH_SECONDS = "3";
const SIZES = "100,1000,10000,100000";

const USAGE = `Usage: ./build.sh bench [section ...] [options]

Sections (default: all): ${SECTION_NAMES.join(", ")}

  --engines A,B   some of ${ENGINE_NAMES.join(", ")}
  --sizes N,M     discs in the gas section (default: ${SIZES})
  --scenes A,B    run only these, of race: ${Object.keys(RACES).join(", ")}
                  and of games: ${Object.keys(GAMES).join(", ")}
  --search S      seconds in which to find a step that matches Carom's overlap, for each peer
                  and scene (default: ${SEARCH_SECONDS}; 0 leaves those rows out)
  --slow          also run the slow peers on the heavy gases, and Rapier SIMD in race and games
  --write         put the tables in docs/performance.md and the plot in docs/cost.svg`;

function oneOf<Name extends string>(names: Name[], name: string): Name {
  if (names.includes(name as Name)) return name as Name;
  throw new Error(`"${name}" is not one of ${names.join(", ")}`);
}

function toCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`"${text}" is not a number of discs`);
}

function toSeconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new Error(`"${text}" is not a number of seconds`);
}

function readCommand(): { sections: SectionName[]; choice: Choice; write: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        engines: { type: "string", default: ENGINE_NAMES.join() },
        sizes: { type: "string", default: SIZES },
        scenes: { type: "string" },
        search: { type: "string", default: SEARCH_SECONDS },
        slow: { type: "boolean", default: false },
        write: { type: "boolean", default: false },
        help: { type: "boolean" },
      },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const named = positionals.map((name) => oneOf(SECTION_NAMES, name));
    const scenes = values.scenes?.split(",").map((name) => oneOf(SCENE_NAMES, name));
    if (scenes && values.write) throw new Error("--write needs whole tables, so drop --scenes");
    const unnamed: SectionName[] = scenes ? ["race", "games"] : SECTION_NAMES;
    return {
      sections: named.length > 0 ? named : unnamed,
      choice: {
        engines: values.engines.split(",").map((name) => oneOf(ENGINE_NAMES, name)),
        sizes: values.sizes.split(",").map(toCount),
        slow: values.slow,
        scenes: scenes ?? SCENE_NAMES,
        searchSeconds: toSeconds(values.search),
      },
      write: values.write,
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { sections, choice, write } = readCommand();

function publish(name: string, markdown: string): void {
  console.log(`\n${markdown}\n`);
  if (write) writeBlock(name, markdown);
}

publish("machine", describeMachine());
const targets: Target[] = [];
for (const name of sections) {
  const findings = SECTIONS[name](choice);
  if (findings.table.length > 1) publish(name, markdownTable(findings.table));
  targets.push(...(findings.targets ?? []));
  if (write && findings.plot) writeFileSync("docs/cost.svg", findings.plot);
}
if (targets.length > 0) console.log(`\n${targetsTable(targets)}\n`);
