import { css } from "lit";

/** The look of text, controls and tables, shared by every part of the lab. */
export const controlStyles = css`
  :host { display: block; min-width: 0; }
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :not(canvas) { scroll-margin-top: calc(var(--covered, 0px) + 8px); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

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
    min-height: 2em;
    max-width: 100%;
    padding: 0.2em 0.6em;
    border: 1px solid var(--border);
    border-radius: 5px;
    background: var(--background);
  }
  button { cursor: pointer; touch-action: manipulation; }
  button:hover { background: var(--surface); }
  button:disabled, button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  button.primary, button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--background);
  }
  button svg { width: 1.15em; height: 1.15em; vertical-align: -0.2em; fill: currentColor; }
  input[type="checkbox"], input[type="radio"] { width: 1.1em; height: 1.1em; margin: 0; flex: none; }
  input[aria-invalid="true"] { border-color: var(--before) !important; }
  label.choice { display: flex; align-items: center; gap: 0.5em; min-height: 1.8em; }

  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  caption { padding-bottom: 0.2em; text-align: start; font-weight: 600; }
  th, td { padding: 0.2em 0.35em; text-align: end; }
  th { font-weight: 400; color: var(--muted); }
  th:first-child { padding-inline-start: 0; text-align: start; }
  thead th { border-bottom: 1px solid var(--border); }

  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75em; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em; }
  .columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(11em, 1fr)); gap: 0 0.8em; }
  .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.2em, 1fr)); gap: 0.25em 0.35em; align-items: end; }
  /* Dense, so that a unit stays in its row when a refused number's reason comes before it. */
  .sliders { display: grid; grid-template-columns: max-content minmax(3em, 1fr) 5em max-content; grid-auto-flow: dense; gap: 0.15em 0.45em; align-items: center; --fault-order: 0; }
  .slider { display: contents; }
  .slider input { width: 100%; height: 1.7em; margin: 0; }
  .unit { min-width: 1.7em; color: var(--muted); font-size: 0.92em; }
  .results { font-size: 0.95em; }
  .results small { font-size: 0.88em; white-space: nowrap; }
  @container (width < 425px) {
    /* Two vectors fill a narrow panel, so each row's name goes above them. */
    .paired, .paired :is(caption, thead, tbody) { display: block; }
    .paired tr { display: grid; grid-template-columns: 1fr 1fr; }
    .paired tbody th { grid-column: 1 / -1; padding-bottom: 0; }
    .paired thead td { display: none; }
    .paired td { padding: 0; }
  }
  .scrolls { overflow: auto; }
  .hint { color: var(--muted); font-size: 0.92em; }
  .error, .before { color: var(--before); }
  .after { color: var(--after); }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
