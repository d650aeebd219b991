// A worked solution on its way out of the page: as text, as LaTeX, on paper or in a file.

import { html, render } from "lit";
import { saveText } from "../../../base/files/download.ts";
import { sizeOf } from "../../../base/maths/rectangle.ts";
import { clamp } from "../../../base/maths/rounding.ts";
import { escapeMarkup } from "../../../base/maths/text.ts";
import { length, ZERO } from "../../../base/maths/vector.ts";
import { directionOf } from "../../../base/text/languages.ts";
import { Camera } from "../../../drawing/camera.ts";
import { paintSvg } from "../../../drawing/paint-svg.ts";
import { Lab } from "../../../model/lab/lab.ts";
import { workOn } from "../../../model/lab/work.ts";
import { asLatex, asText, type Section } from "../../../model/solution/sections.ts";
import { stagingOf } from "../../../model/worded/staging.ts";
import { marginsOf } from "../../figure/describe.ts";
import { drawForPaper } from "../../figure/save.ts";
import { copyText } from "../../widgets/controls.ts";
import { mathStyles, sectionContents } from "./mathml.ts";

export const EXPORTS = ["text", "latex", "print", "save"] as const;

const FIGURE_WIDTH = 520;
/** The figures are drawn when the fastest disc is so many of its radii from the impact. */
const RADII_APART = 3;

const PAPER = `body { max-width: 48em; margin: 2em auto; padding: 0 1em; font: 16px/1.4 system-ui, sans-serif; }
  h3 { margin: 0; font-size: 1em; } p { margin: 0.2em 0 0.4em; } .hint { color: #555; }
  li { margin-top: 1em; break-inside: avoid; } var { font-family: serif; }
  .figures { display: flex; gap: 1em; } figure { flex: 1; margin: 0; } img { width: 100%; }`;

/** A moment before what is worked out, and one after it. No other impact comes between. */
function timesRound({ doc, shown }: Lab): number[] {
  if (doc.worded) return [0, stagingOf(doc.worded).end];
  const { time = 0, movers = [] } = shown.encounter ?? {};
  const crossings = movers.map(
    ({ radius, before, after = ZERO }) => radius / Math.max(length(before), length(after)),
  );
  const reach = RADII_APART * Math.min(...crossings);
  const others = shown.collisionTimes;
  const previous = others.findLast((other) => other < time);
  const next = others.find((other) => other > time) ?? Infinity;
  return [
    Math.max(time - reach, previous === undefined ? 0 : (previous + time) / 2),
    Math.min(time + reach, (time + next) / 2),
  ];
}

/** A crowd would have to be run again for each, so it is pictured once, as it is on show. */
async function figuresOf(lab: Lab): Promise<string[]> {
  const [width, height] = sizeOf(lab.view);
  const size = [
    FIGURE_WIDTH,
    lab.words.isOnLine ? 210 : clamp((FIGURE_WIDTH * height) / width, 260, 420),
  ] as const;
  const picture = (own: Lab): string =>
    paintSvg(drawForPaper(own, new Camera(size, lab.view, marginsOf(lab))), "");
  if (!lab.shown.isForecast) return [picture(lab)];
  const copy = new Lab(workOn({ ...lab.doc, lang: lab.words.language, overlays: lab.overlays }));
  try {
    copy.focus.openPanel("solution");
    const pictures: string[] = [];
    for (const time of timesRound(lab)) {
      await copy.playback.seek(time);
      pictures.push(picture(copy));
    }
    return pictures;
  } finally {
    copy.free();
  }
}

async function pageOf(lab: Lab, title: string, sections: readonly Section[]): Promise<string> {
  const figures = await figuresOf(lab);
  const { translate, language } = lab.words;
  const figure = (svg: string, at: number, all: string[]): unknown => {
    const caption = all[1]
      ? translate(at ? "solution.figure.after" : "solution.figure.before")
      : title;
    return html`<figure><img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt=${caption}><figcaption>${caption}</figcaption></figure>`;
  };
  const body = document.createElement("body");
  render(
    html`<h1>${title}</h1><div class="figures">${figures.map(figure)}</div>
      <ol>${sections.map((section) => html`<li>${sectionContents(section)}</li>`)}</ol>`,
    body,
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeMarkup(title)}</title>`;
  const contents = body.outerHTML.replace(/<!--.*?-->/g, "");
  return `<!doctype html>\n<html lang="${language}" dir="${directionOf(language)}"><head>${head}<style>${PAPER}${mathStyles.cssText}</style></head>${contents}</html>\n`;
}

/** From a frame of its own, so that nothing else of the page is on the paper. */
function print(page: string): void {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: page, inert: true });
  Object.assign(frame.style, { position: "fixed", width: "0", height: "0", border: "0" });
  frame.addEventListener("load", () => {
    frame.contentWindow?.addEventListener("afterprint", () => setTimeout(() => frame.remove()));
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}

/** Where there is no clipboard, what was to be copied is saved. */
export async function exportSolution(
  lab: Lab,
  title: string,
  sections: readonly Section[],
  how: (typeof EXPORTS)[number],
): Promise<void> {
  if (how === "print") return print(await pageOf(lab, title, sections));
  if (how === "save") return saveText(title, "html", await pageOf(lab, title, sections));
  const text = (how === "latex" ? asLatex : asText)(title, sections);
  if (await copyText(text)) lab.focus.notify(lab.words.translate("share.copied"));
  else saveText(title, "txt", text);
}
