// The entry of dist/carom-sim.js, which is also the script inside index.html.
import { CaromSim } from "./element.ts";
import { startPage } from "./page/index.ts";
import { isOwnPage } from "./share/home.ts";
import { acceptDroppedFiles } from "./share/open-file.ts";

const isLab = (target: unknown): target is CaromSim => target instanceof CaromSim;
const pageLab = isOwnPage ? [...document.querySelectorAll("carom-sim")].find(isLab) : undefined;

if (pageLab) startPage(pageLab);
acceptDroppedFiles((event) => (pageLab ?? event.composedPath().find(isLab))?.session);
