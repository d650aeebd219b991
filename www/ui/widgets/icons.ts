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
  rename: "M11.5 1 15 4.5l-2 2L9.5 3zM8.5 4 12 7.5 4.5 15H1v-3.5z",
  duplicate: "M5 1h10v10h-2V3H5zM1 5h10v10H1zM3 7v6h6V7z",
  gallery: "M1 2h6v5H1zM9 2h6v5H9zM1 9h6v5H1zM9 9h6v5H9z",
  present: "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
  fit: "M4 1h2v5H1V4h3zM10 1h2v3h3v2h-5zM1 10h5v5H4v-3H1zM10 10h5v2h-3v3h-2z",
  share: "M8 0l4 4H9v7H7V4H4zM2 7h2v6h8V7h2v8H2z",
  question: "M2 1h12v14H2zM4 3v10h8V3zM5 7.6 6 6.6l1.3 1.3L10 5.2l1 1-3.7 3.7z",
  save: "M7 1h2v6h3l-4 4-4-4h3zM2 13h12v2H2z",
  eye: "M8 3C4 3 1.5 6 .5 8c1 2 3.5 5 7.5 5s6.5-3 7.5-5c-1-2-3.5-5-7.5-5zm0 2a3 3 0 1 1 0 6 3 3 0 0 1 0-6z",
  close: "m3.4 2 4.6 4.6L12.6 2 14 3.4 9.4 8l4.6 4.6-1.4 1.4L8 9.4 3.4 14 2 12.6 6.6 8 2 3.4z",
  more: "M1 6.5h3v3H1zM6.5 6.5h3v3h-3zM12 6.5h3v3h-3z",
  sound:
    "M1 6h3l4-4v12l-4-4H1zM10 5a3.5 3.5 0 0 1 0 6zM11 1.5a7 7 0 0 1 0 13v-1.7a5.4 5.4 0 0 0 0-9.6z",
  silent:
    "M1 6h3l4-4v12l-4-4H1zM10.8 5 12.5 7l1.7-2 1 1-1.7 2 1.7 2-1 1-1.7-2-1.7 2-1-1 1.7-2-1.7-2z",
  theme: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
