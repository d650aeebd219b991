// The entry of dist/carom-sim.js, which is also the script inside index.html.
import { CaromSim } from "./element/carom-sim.ts";
import { startHomework, startPage } from "./page/index.ts";
import { isOwnPage } from "./share/home.ts";
import { acceptDroppedFiles } from "./share/open-file.ts";

const isSim = (target: unknown): target is CaromSim => target instanceof CaromSim;
const isLabPage = isOwnPage && !startHomework();
const pageElement = isLabPage ? [...document.querySelectorAll("carom-sim")].find(isSim) : undefined;

if (pageElement) startPage(pageElement);
acceptDroppedFiles((event) => (pageElement ?? event.composedPath().find(isSim))?.lab);
