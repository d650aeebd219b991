import { type CSSResult, css, unsafeCSS } from "lit";
import { SERIF } from "../drawing/shapes.ts";
import { COLOURS } from "../theme/palette.ts";

function theme(scheme: "light" | "dark"): CSSResult {
  const colours = Object.entries(COLOURS).map(
    ([name, [light, dark]]) =>
      `--${name}: var(--carom-${name}, ${scheme === "dark" ? dark : light});`,
  );
  return unsafeCSS(`color-scheme: ${scheme}; ${colours.join("")}`);
}

export const layoutStyles = css`
  :host([hidden]) { display: none; }
  .strut { display: block; max-width: 100%; }

  /* The host page's rules reach :host, so inheritance is cut off one level down. */
  .root {
    all: initial;
    ${theme("light")}
    --serif: ${unsafeCSS(SERIF)};
    display: block;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    visibility: inherit;
    direction: ltr;
    background: var(--background);
    color: var(--ink);
    font-family: var(--carom-font, system-ui, sans-serif);
    font-size: medium;
    -webkit-text-size-adjust: 100%;
  }
  @media (prefers-color-scheme: dark) { :host(:not([theme="light"])) .root { ${theme("dark")} } }
  :host([theme="dark"]) .root { ${theme("dark")} }

  .lab { display: flex; flex-direction: column; padding: 0.8em; font-size: 0.91em; line-height: 1.38; }
  .stage { display: contents; }
  .stage > * { flex: none; }
  .preview { justify-content: space-between; margin-bottom: 0.4em; padding: 0.3em 0.3em 0.3em 0.7em; border-radius: 6px; background: var(--surface); }
  .message { display: grid; gap: 0.5em; align-content: center; justify-items: center; min-height: 14em; padding: 1em; text-align: center; }
  .swatches i { position: absolute; transition: color 1ms; }

  .head { display: flex; align-items: center; gap: 0.35em; }
  h1 { margin: 0; overflow-wrap: anywhere; }
  h1, .head .picker select { font: 600 1.5em / 1.25 var(--serif); }
  .picker { min-width: 0; }
  .head .picker select { padding: 0 0.2em; min-height: 1.5em; border-color: transparent; cursor: pointer; text-overflow: ellipsis; }
  @supports (field-sizing: content) { .head .picker select { field-sizing: content; } }
  .head .picker select:hover { border-color: var(--border); }
  .head .picker.beside select { font: inherit; min-height: 2em; border-color: var(--border); }
  .picker option { font: 1rem system-ui, sans-serif; }
  .preferences { display: flex; gap: 0.35em; margin-inline-start: auto; }

  .language span { display: none; }
  @container (width < 560px) or (680px <= width < 900px) {
    h1, .head .picker select { font-size: 1.25em; }
    /* The list stays the browser's own, unseen over the language's two letters. */
    .language { position: relative; display: grid; width: 2.4em; }
    .language span { display: grid; place-items: center; border: 1px solid var(--border); border-radius: 5px; }
    .language :focus-visible + span { outline: 2px solid var(--accent); }
    .language select { position: absolute; inset: 0; opacity: 0; }
  }

  .figure { --height: var(--carom-figure-height, clamp(290px, 88cqi, 520px)); position: relative; height: var(--height); }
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
  .status { display: flex; align-items: center; justify-content: space-between; gap: 0.5em; min-height: 1.9em; margin-top: 0.2em; overflow-wrap: anywhere; }
  .status button { flex: none; min-height: 1.8em; padding-block: 0; font-size: 0.92em; }
  .status p { display: inline; }

  .side { display: flex; flex-direction: column; min-width: 0; margin-top: 0.2em; }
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
  .panel > * { container-type: inline-size; }

  /* In a frame the figure gives way first, and then the panel scrolls. */
  .fitted .lab { max-height: 100vh; }
  .fitted .figure { flex: 0 1000 auto; min-height: min(var(--height), max(160px, 34vh)); }
  .fitted .side { min-height: 8em; }
  .fitted .panel { overflow: auto; }

  /* On a phone the figure stays in sight while the controls that change it scroll by. */
  @media (height >= 620px) {
    @container (width < 480px) {
      :not(.fitted) > .with-side { --covered: var(--carom-figure-height, clamp(290px, 88vw, 423px)); }
      .with-side .figure { position: sticky; top: 0; z-index: 1; background: var(--background); }
    }
  }

  @container (width >= 680px) {
    .lab { padding: 0.8em 1.2em 0.5em; }
    .lab.with-side { flex-direction: row; gap: min(1.7em, 2cqi); }
    .with-side .stage { display: flex; flex: 1; flex-direction: column; min-width: 0; }
    .figure { --height: var(--carom-figure-height, clamp(400px, 47cqi, 620px)); }
    /* A long panel scrolls by itself, so that the figure stays in sight beside it. */
    .side { width: clamp(310px, 37cqi, 490px); max-height: 740px; margin: 0; }
    .panel { flex: 1; overflow: auto; }
    @supports (scrollbar-width: thin) { .panel { scrollbar-width: thin; } }
  }
`;
