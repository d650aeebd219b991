import { html, type TemplateResult } from "lit";

const PATHS = {
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  reset: "M8 2V0L4 3l4 3V4a4 4 0 1 1-4 4H2a6 6 0 1 0 6-6z",
  previous: "M2 3h2v10H2zM14 3v10L5 8z",
  next: "M12 3h2v10h-2zM2 3v10l9-5z",
  stepBack: "M10 3 5 8l5 5 1.4-1.4L7.8 8l3.6-3.6z",
  stepOn: "m6 3 5 5-5 5-1.4-1.4L8.2 8 4.6 4.4z",
  undo: "M6 2 1 6l5 4V7h4a2.5 2.5 0 0 1 0 5H7v2h3a4.5 4.5 0 0 0 0-9H6z",
  redo: "m10 2 5 4-5 4V7H6a2.5 2.5 0 0 0 0 5h3v2H6a4.5 4.5 0 0 1 0-9h4z",
  remove: "M6 1h4v1h4v2H2V2h4zM3 5h10l-1 10H4z",
  theme: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
