// HTML that holds a set-up. The build uses it for index.html, and the Share panel for the rest.
import { escapeMarkup } from "../maths/text.ts";
import type { Setup } from "../setup/setup.ts";

const FRAME_HEIGHT = 800;

/** These sequences would end a script element early, or keep it from ending. */
function inlineScript(script: string): string {
  return script.replace(/<(?=!--|\/?script)/gi, "\\x3C");
}

function elementHtml(setup: Setup): string {
  const json = JSON.stringify(setup).replaceAll("<", "\\u003c");
  return `<carom-sim><script type="application/json">${json}</script></carom-sim>`;
}

/** `template` is the text of www/index.html. */
export function fillPage(template: string, script: string, setup?: Setup): string {
  // One pass, so that nothing put in is searched again.
  return template.replace(/<carom-sim><\/carom-sim>|\/\* script \*\//g, (gap) => {
    if (gap.startsWith("/*")) return inlineScript(script);
    return setup ? elementHtml(setup) : gap;
  });
}

export function frameSnippet(link: string, title: string): string {
  const size = `width="100%" height="${FRAME_HEIGHT}" style="border: 0"`;
  return `<iframe src="${escapeMarkup(link)}" title="${escapeMarkup(title)}" ${size} allow="clipboard-write; fullscreen"></iframe>`;
}

export function scriptSnippet(scriptAddress: string, setup: Setup): string {
  return `<script src="${escapeMarkup(scriptAddress)}" defer></script>\n${elementHtml(setup)}`;
}
