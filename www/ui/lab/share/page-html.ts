// HTML that holds a set-up. The build uses it for index.html, and the Share panel for the rest.
import { escapeMarkup, jsonForScript } from "../../../base/maths/text.ts";
import type { Setup } from "../../../model/format/setup.ts";

const FRAME_HEIGHT = 800;

/** These sequences would end a script element early, or keep it from ending. */
function inlineScript(script: string): string {
  return script.replace(/<(?=!--|\/?script)/gi, "\\x3C");
}

const jsonScript = (value: unknown): string =>
  `<script type="application/json">${jsonForScript(value)}</script>`;

export const elementHtml = (setup: Setup): string => `<carom-sim>${jsonScript(setup)}</carom-sim>`;

export function homeworkHtml(assignment: unknown, isForCourseSite: boolean): string {
  return `<carom-homework${isForCourseSite ? " scorm" : ""}>${jsonScript(assignment)}</carom-homework>`;
}

/** `template` is the text of www/index.html. `content` takes the place of its empty lab. */
export function fillPage(template: string, script: string, content?: string): string {
  // One pass, so that nothing put in is searched again.
  return template.replace(/<carom-sim><\/carom-sim>|\/\* script \*\//g, (gap) =>
    gap.startsWith("/*") ? inlineScript(script) : (content ?? gap),
  );
}

export function frameSnippet(link: string, title: string): string {
  const size = `width="100%" height="${FRAME_HEIGHT}" style="border: 0"`;
  // With the whole of its host's address, the frame can keep each page's work apart.
  const referrer = 'referrerpolicy="no-referrer-when-downgrade"';
  return `<iframe src="${escapeMarkup(link)}" title="${escapeMarkup(title)}" ${size} allow="clipboard-write; fullscreen" ${referrer}></iframe>`;
}

export function scriptSnippet(scriptAddress: string, setup: Setup): string {
  return `<script src="${escapeMarkup(scriptAddress)}" defer></script>\n${elementHtml(setup)}`;
}
