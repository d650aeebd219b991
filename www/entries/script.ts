// The entry of dist/carom-sim.js, which is also the script inside index.html.

import { acceptPastedTables } from "../ui/lab/data/open-table.ts";
import { isOwnPage } from "../ui/lab/share/home.ts";
import { acceptDroppedFiles } from "../ui/lab/share/open-file.ts";
import { CaromSim } from "./element/carom-sim.ts";
import { startHomework, startPage } from "./page/index.ts";

const isSim = (target: unknown): target is CaromSim => target instanceof CaromSim;
const isLabPage = isOwnPage && !startHomework();
const pageElement = isLabPage ? [...document.querySelectorAll("carom-sim")].find(isSim) : undefined;

if (pageElement) startPage(pageElement);
const labAt = (event: Event) => (pageElement ?? event.composedPath().find(isSim))?.lab;
acceptDroppedFiles(labAt);
acceptPastedTables(labAt);
