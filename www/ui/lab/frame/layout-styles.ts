import { css, unsafeCSS } from "lit";
import { tokensFor } from "../../../base/theme/tokens.ts";
import { skipStyles } from "../../widgets/skip-links.ts";

const [LIGHT, DARK] = [unsafeCSS(tokensFor("light")), unsafeCSS(tokensFor("dark"))];

const root = css`
  :host([hidden]) { display: none; }
  .strut { display: block; max-width: 100%; }
  /* The host page's rules reach :host, so inheritance is cut off one level down. */
  .root {
    all: initial;
    ${LIGHT}
    display: block;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    visibility: inherit;
    direction: ltr;
    background: var(--surface);
    color: var(--ink);
    font-family: var(--carom-font, system-ui, sans-serif);
    font-size: medium;
    -webkit-text-size-adjust: 100%;
  }
  @media screen and (prefers-color-scheme: dark) { :host(:not([theme="light"])) .root { ${DARK} } }
  @media screen { :host([theme="dark"]) .root { ${DARK} } }
  .message { display: grid; gap: 0.5em; align-content: center; justify-items: center; min-height: 14em; padding: 1em; text-align: center; }
  .lab { display: flex; flex-direction: column; font-size: max(0.9375em, 1.04cqi); line-height: 1.4; }
  .body, .stage, .scene, .side { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
  .card { background: var(--background); }
  carom-gallery { padding: 0 var(--space-3); }
`;

const bar = css`
  .head { display: flex; flex: none; align-items: center; gap: var(--space-2); padding: var(--space-1) var(--space-2); }
  .brand { display: flex; align-items: center; gap: 0.3em; font: 700 var(--text-title) / 1 var(--serif); }
  .brand svg { width: 1.45em; }
  h1 { min-width: 0; margin: 0; font-size: 1.1em; line-height: 1.15; overflow-wrap: anywhere; }
  .actions { display: flex; flex: none; gap: var(--space-1); margin-inline-start: auto; }
  .head button { flex: none; }
  .language span { display: none; }
  .preview { justify-content: space-between; padding: var(--space-1) var(--space-3); border-bottom: 2px solid var(--accent); }
  @container (width < 400px) { h1 { font-size: 0.85em; } }
  @container (width < 860px) {
    .brand, .worded span { display: none; }
    /* The list stays the browser's own, unseen over the language's two letters. */
    .language { position: relative; display: grid; width: 2.4em; }
    .language span { display: grid; place-items: center; border: 1px solid var(--border); border-radius: var(--radius-control); background: var(--background); font-size: var(--text-small); font-weight: 600; }
    .language :focus-visible + span { outline: 2px solid var(--accent); }
    .language select { position: absolute; inset: 0; opacity: 0; }
  }
  /* A long word of the title needs all the room that the buttons can spare. */
  @container (width < 420px) {
    .head { gap: var(--space-1); padding-inline: var(--space-1); }
    .head h1 { font-size: 0.95em; }
    .head button { min-width: 2.25em; padding-inline: 0.3em; }
    .actions { gap: 0.2em; }
    .language { width: 2.25em; }
  }
`;

const figure = css`
  .figure { --usual: clamp(250px, 76cqi, 460px); --height: var(--carom-figure-height, var(--usual)); position: relative; flex: none; height: var(--height); }
  .on-line .figure { --usual: clamp(205px, 42cqi, 300px); }
  canvas { position: absolute; }
  canvas[tabindex] { inset: 0; width: 100%; height: 100%; touch-action: pan-x pan-y; user-select: none; -webkit-user-select: none; }
  canvas[tabindex]:focus-visible { outline-offset: -2px; border-radius: var(--radius-card); }
  .corner { position: absolute; top: 0.25em; right: 0.4em; display: flex; gap: var(--space-1); font-size: var(--text-small); }
  .corner button { min-height: 2em; }
  .busy { position: absolute; top: 45%; left: 50%; translate: -50%; display: grid; gap: 0.3em; justify-items: center; padding: var(--space-2) var(--space-3); border: 1px solid var(--border); border-radius: var(--radius-control); background: var(--background); }
  progress { accent-color: var(--accent); }
  .with-tracks :is(.figure, carom-transport) { display: none; }
  carom-tracks { flex: auto; min-height: 21em; }
  .status, carom-transport { flex: none; }
  .news { display: flex; align-items: center; gap: var(--space-1); padding: 0.15em var(--space-2); font-size: var(--text-small); overflow-wrap: anywhere; }
  .news p:first-child:not(:empty) { flex: 1; }
  .news button { flex: none; min-height: 1.9em; }
`;

const side = css`
  .side { padding: var(--space-2) var(--space-2) 0; border-top: 1px solid var(--grid); }
  [role="tablist"] { display: flex; flex: none; }
  [role="tab"] { border-color: transparent; background: none; color: var(--muted); }
  .tabs { padding: 0.2em; border-radius: var(--radius-control); background: var(--surface); }
  .tabs button { flex: auto; min-height: 2.1em; padding: 0 0.2em; }
  .tabs [aria-selected="true"], .tabs [aria-selected="true"]:hover { border-color: var(--grid); background: var(--background); color: var(--ink); box-shadow: 0 1px 2px #0002; }
  .chips { flex-wrap: wrap; border-bottom: 1px solid var(--grid); font-size: var(--text-small); }
  .chips button { flex: auto; min-height: 2.5em; padding: 0 0.35em; border-width: 0 0 2px; border-radius: 0; outline-offset: -2px; }
  .chips [aria-selected="true"] { border-color: var(--accent); color: var(--ink); }
  .aside { display: flex; flex: none; align-items: center; justify-content: space-between; }
  .aside h2 { font: 700 var(--text-title) / 1.2 var(--serif); }
  .panel { position: relative; margin: 0 -4px; padding: var(--space-2) 4px; outline-offset: -2px; }
  .panel > *, .under .card > * { container-type: inline-size; }
  .panel > .callout { margin-bottom: var(--space-2); font-size: var(--text-small); }
  .translated { flex: none; padding-bottom: var(--space-1); font-size: 0.78em; }
  .under { display: none; }
`;

const arrangements = css`
  /* In a frame the figure gives way first, and then the panel scrolls. */
  .frame .lab { max-height: 100vh; }
  .frame .stage { flex: 0 1000 auto; min-height: calc(clamp(160px, 32vh, 250px) + 3.4em); }
  .frame .lab:not(.with-side) .stage, .frame .on-line .stage { min-height: min(100vh, 15em); }
  .frame .figure { flex-shrink: 1; }
  .frame .side { min-height: 8em; }
  .frame :is(.panel, carom-gallery) { overflow: auto; }

  /* On a phone the figure and Play stay in sight while the controls that change them scroll by. */
  @media (height >= 560px) {
    @container (width < 480px) {
      :not(.frame) > .with-side { --covered: calc(var(--carom-figure-height, clamp(250px, 76vw, 365px)) + 3.6em); }
      :not(.frame) > .with-side:not(.with-tracks) .stage { position: sticky; top: 0; z-index: 1; box-shadow: 0 1px 0 var(--grid); }
    }
  }

  @container (width >= 640px) {
    .head { padding: var(--space-2) var(--space-3) 0; }
    .body { flex-direction: row; gap: min(var(--space-3), 1.3cqi); padding: var(--space-2) min(var(--space-3), 1.5cqi); }
    .card { border: 1px solid var(--grid); border-radius: var(--radius-card); }
    .stage, .frame .stage { flex: 1; gap: var(--space-2); }
    .scene { flex: auto; overflow: hidden; }
    .figure { --usual: clamp(360px, 42cqi, 600px); flex: auto; min-height: 8em; }
    .on-line .figure { --usual: clamp(260px, 30cqi, 420px); }
    .side { flex: none; width: clamp(19.5em, 32cqi, 30em); max-height: 47em; padding: var(--space-2) min(var(--space-3), 1.3cqi) 0; }
    .content .figure, .content .scene { flex: none; }
    .panel { flex: 1; overflow: auto; }
    @supports (scrollbar-width: thin) { .panel { scrollbar-width: thin; } }
    .status { position: relative; }
    .news { position: absolute; bottom: var(--space-1); left: 50%; width: max-content; max-width: 92%; translate: -50%; border: 1px solid var(--border); border-radius: var(--radius-control); background: var(--background); box-shadow: 0 2px 8px #0002; }
    .crowded { min-height: 1.6em; }
    .crowded .pace { position: static; margin: auto; padding-block: 0; translate: none; border: 0; box-shadow: none; }

    /* On its own page, the figure is the page. */
    .window .lab:not(.in-gallery) { height: 100vh; height: 100dvh; }
    .window .body { flex: 1; }
    .window .figure { height: 0; }
    .window carom-tracks { min-height: 0; }
    .window .side { max-height: none; }
    .under { display: grid; flex: none; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: var(--space-2); }
    .under .card { height: 13.2em; padding: var(--space-1) var(--space-2); overflow: hidden; }
  }

  .root.translating { padding-bottom: 42vh; }
  @container (width >= 640px) { .root.translating .lab:not(.in-gallery) { max-height: 58vh; } }
  carom-translator { position: fixed; z-index: 6; inset: auto 0 0; height: 42vh; background: var(--background); font-size: 0.9375em; }
  .root.presenting { position: fixed; inset: 0; z-index: 2147483647; }
  .root.presenting .lab { height: 100%; max-height: none; font-size: max(1em, min(1.5cqi, 2.8vh)); }
  .root.presenting :is(.body, .stage, .scene, .figure) { flex: 1; padding: 0; border: 0; border-radius: 0; }
  .root.presenting .side { max-height: none; border-width: 0 0 0 1px; border-radius: 0; }
  .root.presenting .panel { overflow: auto; }
  .clicker { flex: none; padding-block: var(--space-1); font-size: var(--text-small); }
  @container (width >= 640px) { .root.presenting .side { width: 26.5em; font-size: max(1rem, 0.86em); } }
  @container (width < 640px) { .root.presenting .side { flex: 1; } }

  @media print {
    .root { background: none; }
    .root :is(.actions, .corner, .status, .worded, [role="tablist"], carom-transport) { display: none; }
    .root .lab:not(.in-gallery), .root .body, .root .side { display: block; width: auto; height: auto; max-height: none; }
    .root .figure { flex: none; height: 24em; }
    .root .panel { overflow: visible; }
  }
`;

export const frameStyles = [root, bar, skipStyles];
export const layoutStyles = [...frameStyles, figure, side, arrangements];
