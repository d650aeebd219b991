// A language that Carom does not ship: begun in the page, saved as a file, and used in someone else's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ENGLISH, englishTexts } from "../../www/base/text/catalogues.ts";
import { init } from "../../www/engine/init.ts";
import { openHost, openPage, PAGE_URL, serve } from "./harness.mjs";
import { select } from "./homework-helpers.mjs";
import { field, onLab, press, saved, type } from "./lab-helpers.mjs";

const MARKUP = '</script><img src=x onerror="alert(1)">';
const LINK_WARNING = "A link does not carry the translation";
const PHONE = { viewport: { width: 360, height: 740 } };

const hostWith = (translation, attributes) =>
  `<meta charset="utf-8"><style>body { margin: 0 }</style>
  <script type="application/x-carom-translation">${translation}</script><carom-sim ${attributes}></carom-sim>`;

async function translate(page, key, text) {
  await page.getByRole("searchbox").fill(key);
  await page.locator(`textarea[id="${key}"]`).fill(text);
  await page.keyboard.press("Tab");
}

test("a volunteer's half-finished translation shows at once, is kept, and works in another page", async (t) => {
  await init();
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await page.getByRole("combobox", { name: "Language" }).selectOption("Translate…");
  await type(page, "Language tag, such as sw or pt-BR", "Swahili!");
  await page.getByText("A translation needs a language tag").waitFor();
  await type(page, "Language tag, such as sw or pt-BR", "sw");
  await translate(page, "gallery.lessons", "Masomo");
  await translate(page, "head-on/1.title", MARKUP);
  await translate(page, "body.disc", "Diski {jina}");
  await page.getByRole("alert").getByText("Keep each name in braces").waitFor();
  await translate(page, "body.disc", "Diski {name}");
  const all = englishTexts().size;
  await page
    .getByText(`${(all - 3).toLocaleString("en")} of ${all.toLocaleString("en")} texts`)
    .waitFor();
  const file = `${await saved(page, "Save the translation")}`;

  const assertShown = async (place) => {
    await place.getByRole("heading", { name: MARKUP }).waitFor();
    await place.getByRole("rowheader", { name: "Diski 1" }).waitFor();
    await field(place, "Your answer").waitFor();
    assert.equal(await place.locator("img").count(), 0);
  };
  await assertShown(page);
  await page.reload();
  await assertShown(page);
  await press(page, "Share");
  await page.getByText(LINK_WARNING).waitFor();
  const snippet = await page.locator("#script").inputValue();
  await assertShown(
    await openHost(t, `<meta charset="utf-8">${snippet.replace(/<script src.*?<\/script>/, "")}`),
  );
  const offline = await serve(t, { "/offline": `${await saved(page, ENGLISH["share.offline"])}` });
  await assertShown(await openPage(t, `${offline}/offline`));
  await press(page, "Masomo");
  await assertShown(await openHost(t, hostWith(file, 'lang="sw-TZ" lesson="head-on/1"')));
});

test("a translator loses no text to a reload, or to an older file", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  const openTranslator = () => page.locator(".language select").selectOption("Translate…");
  const shows = (name) => page.getByRole("button", { name, exact: true }).waitFor();
  await openTranslator();
  await type(page, "Language tag, such as sw or pt-BR", "pl");
  await translate(page, "results.others", "{count, plural, one {dysk} other {dyski}}");
  await page.getByRole("alert").getByText("plural forms: few, many").waitFor();
  await page.getByRole("searchbox").fill("gallery.lessons");
  await page.locator('textarea[id="gallery.lessons"]').pressSequentially("Lekcje");
  await page.reload();
  await shows("Lekcje");

  await openTranslator();
  const older = { "language.tag": "pl", "gallery.lessons": "Stare", "control.share": "Wyślij" };
  const file = {
    name: "pl.json",
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify(older)),
  };
  const open = () => page.locator("carom-translator [type=file]").setInputFiles(file);
  await open();
  await press(page, "Keep mine");
  await shows("Wyślij");
  await shows("Lekcje");
  await open();
  await press(page, "Take the file’s");
  await shows("Stare");
});

test("the desk warns that a link lacks a translation, but only one that was added", async (t) => {
  const swahili = '<script type="application/x-carom-translation">{"language.tag":"sw"}</script>';
  const copy = readFileSync("dist/index.html", "utf8").replace("<body>", `<body>${swahili}`);
  const page = await openPage(t, `${await serve(t, { "/copy": copy })}/copy#homework=desk&lang=sw`);
  await select(page, "New…", "line");
  await press(page, "Hand out");
  await page.getByText(LINK_WARNING).waitFor();
  await page.getByRole("combobox", { name: "Language" }).selectOption("English");
  await page.getByText(LINK_WARNING).waitFor({ state: "detached" });
  await field(page, "Link").waitFor();
});

test("the browser unpacks each shipped translation to its file", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  const languages = page.locator(".language select");
  await languages.selectOption("Translate…");
  for (const tag of ["ar", "de", "es", "fr"]) {
    await languages.selectOption(tag);
    await page.locator(`[lang="${tag}"] #panel`).waitFor();
    assert.deepEqual(JSON.parse(await saved(page, "Save the translation")), {
      "language.tag": tag,
      ...JSON.parse(readFileSync(`content/messages/${tag}.json`, "utf8")),
    });
  }
});

test("a translation that cannot be read is named, and the lab opens without it", async (t) => {
  const page = await openHost(
    t,
    hostWith('{ "language.tag": "sw" "a" }', 'lang="sw" lesson="head-on"'),
  );
  await page.getByText("A translation in this page could not be read").waitFor();
  await field(page, "Your answer").waitFor();
});

test("a link opens in English if its language has no translation", async (t) => {
  for (const fragment of ["lesson=head-on&lang=is-IS", "homework=challenges&lang=is-IS"]) {
    const page = await openPage(t, `${PAGE_URL}#${fragment}`);
    await page.getByRole("button", { name: "Skip to the answer" }).waitFor();
  }
});

/** Each text is two fifths longer. What stands in braces is left alone. */
function pseudoText(text) {
  const [, outside, rest] = /^([^{[]*)(.*)$/s.exec(text);
  const longer = outside.replace(
    /[A-Za-z]{3,}/g,
    (word) => word + "ë".repeat(Math.round(0.4 * word.length)),
  );
  return longer + rest + " ëëëë".repeat(Math.round((0.4 * rest.length) / 5));
}

/** The controls and texts that reach past the screen, or past a box that hides the rest. */
function cutOffIn(sim) {
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => [
      node,
      ...(node.shadowRoot ? inside(node.shadowRoot) : []),
    ]);
  const isCut = (node) => {
    const { width, left, right } = node.getBoundingClientRect();
    if (width < 2 || node.closest(".scrolls, .visually-hidden, .equations")) return false;
    return left < -0.5 || right > 360.5 || node.scrollWidth > node.clientWidth + 1;
  };
  return inside(sim.shadowRoot)
    .filter((node) => node.matches("button, p, h1, h2, h3, label, legend, summary") && isCut(node))
    .map(({ textContent }) => textContent.trim());
}

const PSEUDO = {
  "language.tag": "sq",
  ...Object.fromEntries(Object.entries(ENGLISH).map(([key, text]) => [key, pseudoText(text)])),
};

for (const [name, translation, direction] of [
  ["pseudo-text that is two fifths longer", PSEUDO, "ltr"],
  ["Arabic", { "language.tag": "ar" }, "rtl"],
  ["French", { "language.tag": "fr" }, "ltr"],
])
  test(`in ${name}, nothing is cut off on a phone, and the figure keeps its direction`, async (t) => {
    const file = JSON.stringify(translation).replaceAll("<", "\\u003c");
    const page = await openHost(
      t,
      hostWith(file, `lang="${translation["language.tag"]}" lesson="head-on"`),
      PHONE,
    );
    await onLab(page, (sim) => sim.ready);
    await onLab(page, (sim) => sim.load({ lesson: "billiards", parameters: {} }));
    const directionOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((node) => getComputedStyle(node).direction);
    assert.deepEqual(await Promise.all(["#panel", "canvas", "carom-transport"].map(directionOf)), [
      direction,
      "ltr",
      "ltr",
    ]);
    for (const panel of await onLab(page, ({ lab }) => lab.panels)) {
      await onLab(page, ({ lab }, panel) => lab.focus.openPanel(panel), panel);
      assert.deepEqual(await onLab(page, cutOffIn), [], panel);
    }
  });
