// The checks of browser features and of imports, tried on code that is known to be good or bad.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are samples of code
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import binaryen from "binaryen";

/** Runs one of the project's tools in a folder that holds only `files`. */
function runAmong(t, files, [tool, ...args]) {
  const cwd = mkdtempSync(join(tmpdir(), "carom-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), content);
  }
  return spawnSync(resolve("node_modules/.bin", tool), args, { cwd, encoding: "utf8" });
}

const checkBrowsers = (t, files) =>
  runAmong(t, files, ["tsx", resolve("scripts/browsers/check.ts"), ...Object.keys(files)]);
const checkImports = (t, files) =>
  runAmong(t, files, ["depcruise", "--config", resolve(".dependency-cruiser.mjs"), "www"]);

/** The kind of file, its text, and the end of the name of what a browser lacks. */
const TOO_NEW = [
  ["ts", "Promise.withResolvers<void>();", "Promise.withResolvers"],
  ["ts", "const { withResolvers } = Promise;", "Promise.withResolvers"],
  ["ts", "(context?: CanvasRenderingContext2D) => context?.reset();", "Context2D.reset"],
  ["ts", 'if (URL.canParse("a")) alert();', "URL.canParse_static"],
  ["ts", "(list: readonly number[]) => list.with(0, 1);", "Array.with"],
  ["ts", "(pair: [number, number]) => pair.toSorted();", "Array.toSorted"],
  ["ts", "new Float64Array(2).toReversed();", "TypedArray.toReversed"],
  ["ts", "new Map().values().map(String);", "Iterator.map"],
  ["ts", "new Set().union(new Set());", "Set.union"],
  ["ts", "requestIdleCallback(() => {});", "requestIdleCallback"],
  ["ts", "window.requestIdleCallback(() => {});", "requestIdleCallback"],
  ["ts", 'new Intl.Segmenter("en");', "Intl.Segmenter"],
  ["ts", 'new Intl.NumberFormat("en", { roundingMode: "ceil" });', "roundingMode_parameter"],
  ["ts", "class Menu extends HTMLElement { open() { this.showPopover(); } }", "showPopover"],
  ["ts", 'document.addEventListener("scrollend", () => {});', "scrollend_event"],
  ["ts", 'document.body.style.textWrap = "balance";', "text-wrap"],
  ["ts", "css`${shared} p { color: light-dark(${light}, #000); }`;", "light-dark"],
  ["ts", "`--${name}: var(--carom-${name}, light-dark(${light}, ${dark}));`;", "light-dark"],
  ["ts", "`color-mix(in srgb, ${ink}, white)`;", "color-mix"],
  ["ts", "html`<div class=${look} popover></div>`;", "popover"],
  ["js", "(unknown) => unknown.toSorted();", "Array.toSorted"],
  ["js", 'document.createElement("canvas").getContext("2d").reset();', "Context2D.reset"],
  ["css", "p { color: light-dark(#fff, #000) }", "light-dark"],
  ["css", "p { color: red; color: light-dark(var(--ink), #000) }", "light-dark"],
  ["css", "p { color: rgb(from red r g b / 50%) }", "relative_syntax"],
  ["css", "p:has(a) { margin: 0 }", "selectors.has"],
  ["css", "p { & a { margin: 0 } }", "nesting"],
  ["css", "p { margin: 0; a:hover { margin: 0 } }", "nesting"],
  ["css", "p { .note { margin: 0 } }", "nesting"],
  ["css", "@media (width < 9em) { p { height: 2lh } }", "length.lh"],
  ["css", "p { grid-template-rows: subgrid }", "subgrid"],
  ["css", "p { user-select: none }", "user-select"],
  ["css", "@starting-style { p { opacity: 0 } }", "starting-style"],
  ["html", "<style>html { background: light-dark(#fff, #000) }</style>", "light-dark"],
];

const PORTABLE = [
  ["ts", "(form: HTMLFormElement) => form.reset();"],
  ["ts", "class Box { with() {} toSorted() {} } new Box().with(); new Box().toSorted();"],
  ["ts", "[1].at(-1); [1].findLast(Boolean); structuredClone(new DecompressionStream('gzip'));"],
  ["ts", "(requestIdleCallback: () => void) => requestIdleCallback();"],
  ["ts", 'if (typeof requestIdleCallback === "function") requestIdleCallback(() => {});'],
  ["ts", 'if ("canParse" in URL) URL.canParse("a");'],
  ["ts", "(context: CanvasRenderingContext2D) => context.reset?.();"],
  ["ts", '["sqrt(2)", "Hint: round(x); then add"];'],
  ["ts", 'html`<a href="#top" @touchstart=${stop}><math><mi>x</mi></math></a>`;'],
  ["js", "(unknown) => unknown.reset();"],
  ["css", "math { font-family: math, serif }"],
  ["css", "@supports selector(:has(a)) { p:has(a) { text-wrap: balance } }"],
  ["css", "p { -webkit-user-select: none; user-select: none; height: 1em; height: 1lh }"],
  ["css", "@container (width < 9em) { p:is(.a) { width: clamp(1px, 5cqi, 9dvh) } }"],
];

const asFiles = (samples) =>
  Object.fromEntries(
    samples.map(([kind, text], i) => [
      `${i}.${kind}`,
      `\n${text}\n${kind.endsWith("ts") ? "export {};" : ""}`,
    ]),
  );

function wasmWith(body) {
  const module = binaryen.parseText(`(module (func $f (export "f") ${body}))`);
  module.setFeatures(binaryen.Features.All);
  return module.emitBinary();
}

test("the browser check names each feature that is too new, and its line", (t) => {
  const tailCall = { "new.wasm": wasmWith("(return_call $f)") };
  const { status, stderr } = checkBrowsers(t, { ...asFiles(TOO_NEW), ...tailCall });
  const missed = TOO_NEW.filter(
    ([kind, , feature], i) =>
      !new RegExp(`^${i}\\.${kind}:2: \\S*${feature} is not in`, "m").test(stderr),
  );
  assert.deepEqual(missed, []);
  assert.match(stderr, /^new\.wasm: /m);
  assert.equal(status, 1);
});

test("the browser check passes what is old enough, guarded, or only named alike", (t) => {
  const simd = { "old.wasm": wasmWith("(drop (f64x2.splat (f64.const 1)))") };
  const { status, stderr } = checkBrowsers(t, { ...asFiles(PORTABLE), ...simd });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

const LAYERED = {
  "www/engine/a.ts": "export type A = 1;",
  "www/engine/page/inner.ts": 'import "../a.ts";',
  "www/engine/deep/c.ts": 'import "../page/inner.ts";',
  "www/entries/b.ts": 'import type { A } from "../engine/a.ts"; export type B = A;',
  "www/entries/leaf.ts": "export type Leaf = 1;",
  "www/script.ts": 'import "./entries/b.ts";',
};

test("the import check passes imports that point one way", (t) => {
  const { status, stdout } = checkImports(t, LAYERED);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /6 modules, 4 dependencies/);
});

for (const [fault, files, complaint] of [
  [
    "a later layer",
    { "www/engine/x.ts": 'import "../entries/leaf.ts";' },
    /engine-imports-only-from-below/,
  ],
  [
    "a later layer's type, from a subfolder",
    { "www/engine/deep/x.ts": 'export type { Leaf } from "../../entries/leaf.ts";' },
    /engine-imports-only-from-below/,
  ],
  [
    "a script at the top",
    { "www/engine/x.ts": 'import "../script.ts";' },
    /engine-imports-only-from-below/,
  ],
  [
    "a dynamic import",
    { "www/engine/x.ts": 'import("../entries/leaf.ts");' },
    /engine-imports-only/,
  ],
  ["a missing file", { "www/engine/x.ts": 'import "./gone.ts";' }, /no-unresolved-import/],
  [
    "an unlisted folder",
    { "www/misc/x.ts": "export {};", "www/script.ts": 'import "./misc/x.ts";' },
    /folder-is-not-a-layer/,
  ],
  [
    "a cycle of types",
    {
      "www/engine/x.ts": 'import type { Y } from "./y.ts"; export type X = Y[];',
      "www/engine/y.ts": 'import type { X } from "./x.ts"; export type Y = X[];',
    },
    /no-cycle/,
  ],
]) {
  test(`the import check refuses ${fault}`, (t) => {
    const { status, stdout } = checkImports(t, { ...LAYERED, ...files });
    assert.match(stdout, complaint);
    assert.notEqual(status, 0);
  });
}
