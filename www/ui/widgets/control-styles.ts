import { css, unsafeCSS } from "lit";

/** Each in a rule of its own, since a browser drops a rule that names another's thumb. */
const thumb = (name: string) => css`
  input::${unsafeCSS(name)} { appearance: none; box-sizing: border-box; width: 1.2em; height: 1.2em; border-radius: 50%;
    border: 0.2em solid var(--fill, var(--accent)); background: var(--background); }
`;

/** The look of text, controls and tables, shared by every part of the lab. */
export const controlStyles = css`
  :host { display: block; min-width: 0; }
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :not(canvas) { scroll-margin-top: calc(var(--covered, 0px) + 8px); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

  /* Where the words run from the right, figures, numbers and formulas still run from the left. */
  canvas, svg, math, .equations, .figure, carom-transport, carom-number, input[type="range"] { direction: ltr; }
  [dir="rtl"] { --end: left; }
  td, dd, input, textarea, output { unicode-bidi: plaintext; }

  h2, h3 { margin: 0; font-size: 1em; font-weight: 600; }
  p { margin: 0; }
  a { color: var(--accent); }
  var { font: italic 1.12em/1 var(--serif); }
  sub { font-size: 0.72em; line-height: 0; }
  summary { cursor: pointer; color: var(--muted); padding: 0.15em 0; }
  fieldset { border: 0; margin: 0; padding: 0; min-width: 0; }
  legend { padding: 0; margin-bottom: 0.3em; font-weight: 600; }

  button, select, input, textarea { font: inherit; color: inherit; accent-color: var(--accent); }
  button, select, textarea, input:not([type="range"], [type="checkbox"], [type="radio"]) {
    min-height: 2.25em;
    max-width: 100%;
    padding: 0.2em 0.6em;
    border: 1px solid var(--border);
    border-radius: var(--radius-control);
    background: var(--background);
  }
  button { cursor: pointer; font-weight: 600; touch-action: manipulation; }
  button:hover { background: var(--surface); }
  button:disabled, button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  button.worded[aria-expanded="true"] { border-color: var(--accent); color: var(--accent); }
  button.primary, button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--background);
  }
  button svg { width: 1.15em; height: 1.15em; vertical-align: -0.2em; fill: currentColor; fill-rule: evenodd; }
  input[type="checkbox"], input[type="radio"] { width: 1.1em; height: 1.1em; margin: 0; flex: none; }
  input[aria-invalid="true"] { border-color: var(--before) !important; }
  label.choice { display: flex; align-items: center; gap: 0.5em; min-height: 1.8em; }

  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  caption { padding-bottom: 0.2em; text-align: start; font-weight: 600; }
  th, td { padding: 0.2em 0.35em; text-align: var(--end, right); }
  th { font-weight: 400; color: var(--muted); }
  th:first-child { padding-inline-start: 0; text-align: start; }
  thead th { border-bottom: 1px solid var(--border); }

  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2); }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em; }
  .columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(11em, 1fr)); gap: 0 0.8em; }
  .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.2em, 1fr)); gap: 0.25em 0.35em; align-items: end; }
  .sliders { display: grid; grid-template-columns: minmax(min-content, max-content) minmax(3em, 1fr) 5.6em; gap: var(--space-1) var(--space-2); align-items: center; --fault-order: 0; }
  .slider { display: contents; }
  input[type="range"] {
    --reached: calc(0.6em + (100% - 1.2em) * var(--share, 0));
    appearance: none;
    width: 100%;
    height: 2em;
    margin: 0;
    background: linear-gradient(to right, var(--fill, var(--accent)) var(--reached), var(--border) 0) center / 100% 0.32em no-repeat;
    cursor: pointer;
  }
  ${thumb("-webkit-slider-thumb")} ${thumb("-moz-range-thumb")}
  .form { display: grid; grid-template-columns: max-content minmax(0, 11em); gap: var(--space-1) var(--space-2); align-items: center; --fault-order: 0; }
  .callout { position: relative; padding: var(--space-2) 0.9em; }
  .callout::before { content: ""; position: absolute; inset: 0; border-radius: var(--radius-control); background: var(--accent); opacity: 0.09; pointer-events: none; }
  .dot { display: inline-block; width: 0.7em; height: 0.7em; margin-inline-end: 0.3em; border-radius: 50%; }
  .spread { justify-content: space-between; }
  .small { font-size: var(--text-small); }
  tfoot :is(th, td) { border-top: 1px solid var(--border); color: var(--ink); font-weight: 600; }
  .results { font-size: 0.95em; }
  .results small { font-size: 0.88em; white-space: nowrap; }
  .sides :is(th, td) { padding: 0.2em 0.22em; }
  .sides tbody th { color: var(--ink); white-space: nowrap; }
  .sides thead th { border: 0; font-size: var(--text-small); }
  .sides thead small { display: block; }
  @container (width < 25em) {
    /* Two vectors fill a narrow panel, so each row's name goes above them. */
    .paired, .paired :is(caption, thead, tbody) { display: block; }
    .paired tr { display: grid; grid-template-columns: 1fr 1fr; }
    .paired tbody th { grid-column: 1 / -1; padding-bottom: 0; }
    .paired thead td { display: none; }
    .paired td { padding: 0; }
    .sides thead th { font-size: 0.78em; }
    .sides :is(th, td) { padding-inline: 0.15em; }
  }
  .scrolls { overflow: auto; }
  .swatches i { position: absolute; transition: color 1ms; }
  .hint { color: var(--muted); font-size: 0.92em; }
  .error, .before, th.before { color: var(--before); }
  .after, th.after { color: var(--after); }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
