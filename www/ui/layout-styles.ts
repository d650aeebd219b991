import { css, unsafeCSS } from "lit";
import { COLOURS } from "../drawing/palette.ts";
import { SERIF } from "../drawing/shapes.ts";

const colourProperties = Object.entries(COLOURS)
  .map(([name, [light, dark]]) => `--${name}: var(--carom-${name}, light-dark(${light}, ${dark}));`)
  .join("");

export const layoutStyles = css`
  :host([hidden]) { display: none; }
  :host([theme="light"]) .root { color-scheme: light; }
  :host([theme="dark"]) .root { color-scheme: dark; }

  /* The host page's rules reach :host, so inheritance is cut off one level down. */
  .root {
    all: initial;
    ${unsafeCSS(colourProperties)}
    --serif: ${unsafeCSS(SERIF)};
    display: block;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    visibility: inherit;
    direction: ltr;
    color-scheme: light dark;
    background: var(--background);
    color: var(--ink);
    font-family: var(--carom-font, system-ui, sans-serif);
    font-size: medium;
    -webkit-text-size-adjust: 100%;
  }
  .lab { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4em 1.7em; padding: 0.8em; font-size: 0.91em; line-height: 1.38; }
  .message { display: grid; gap: 0.5em; align-content: center; justify-items: center; min-height: 14em; padding: 1em; text-align: center; }
  .swatches i { position: absolute; transition: color 1ms; }

  .head { display: flex; align-items: center; gap: 0.35em; }
  h1 { margin: 0; overflow-wrap: anywhere; }
  h1, .head .picker select { font: 600 1.5em / 1.25 var(--serif); }
  .picker { min-width: 0; }
  .head .picker select { padding: 0 0.2em; min-height: 1.5em; border-color: transparent; field-sizing: content; cursor: pointer; text-overflow: ellipsis; }
  .head .picker select:hover { border-color: var(--border); }
  .head .picker.beside select { font: inherit; min-height: 2em; border-color: var(--border); }
  .picker option { font: 1rem system-ui, sans-serif; }
  .preferences { display: flex; gap: 0.35em; margin-inline-start: auto; }

  .language span { display: none; }
  @container (width < 560px) or (720px <= width < 900px) {
    h1, .head .picker select { font-size: 1.25em; }
    /* The list stays the browser's own, unseen over the language's two letters. */
    .language { position: relative; display: grid; place-items: center; width: 2.4em; border: 1px solid var(--border); border-radius: 5px; }
    .language:has(:focus-visible) { outline: 2px solid var(--accent); }
    .language span { display: block; }
    .language select { position: absolute; inset: 0; opacity: 0; }
  }

  .figure { position: relative; height: var(--carom-figure-height, clamp(290px, 88cqi, 520px)); }
  canvas { position: absolute; }
  canvas[tabindex] { inset: 0; width: 100%; height: 100%; touch-action: pan-x pan-y; user-select: none; -webkit-user-select: none; }
  canvas[tabindex]:focus-visible { outline-offset: -2px; }
  .refit { position: absolute; top: 34px; right: 18px; }
  .busy {
    position: absolute;
    top: 45%;
    left: 50%;
    translate: -50%;
    display: grid;
    gap: 0.3em;
    justify-items: center;
    padding: 0.7em 1.1em;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--background);
  }
  progress { accent-color: var(--accent); }
  .status { min-height: 1.4em; margin-top: 0.3em; overflow-wrap: anywhere; }
  .status p { display: inline; }

  .side { display: flex; flex-direction: column; min-width: 0; }
  [role="tablist"] { display: flex; flex-wrap: wrap; border-bottom: 1px solid var(--border); }
  [role="tab"] {
    flex: auto;
    min-height: 2.35em;
    padding: 0 0.3em;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    color: var(--muted);
    outline-offset: -2px;
  }
  [role="tab"][aria-selected="true"] { border-color: var(--accent); color: var(--ink); }
  .panel { position: relative; margin: 0 -4px; padding: 0.7em 4px 4px; outline-offset: -2px; }

  /* On a phone the figure stays in sight while the controls that change it scroll by. */
  @media (height >= 620px) {
    @container (width < 480px) {
      .lab.with-side { display: block; --covered: var(--carom-figure-height, max(290px, 88cqi)); }
      .with-side .stage { display: contents; }
      .with-side .figure { position: sticky; top: 0; z-index: 1; background: var(--background); }
    }
  }

  @container (width >= 720px) {
    .lab { padding: 0.8em 1.2em 0.5em; }
    .lab.with-side { grid-template-columns: minmax(0, 1fr) clamp(320px, 37cqi, 490px); }
    .figure { height: var(--carom-figure-height, clamp(400px, 47cqi, 620px)); }
    /* A long panel scrolls by itself, so that the figure stays in sight beside it. */
    .side { min-height: 100%; max-height: 740px; }
    .panel { flex: 1; overflow: auto; scrollbar-width: thin; }
  }
`;
