import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import {
  catalogueOf,
  englishTexts,
  isBrought,
  languages,
  pickLanguage,
} from "../../www/base/text/catalogues.ts";
import { translator } from "../../www/base/text/index.ts";
import { directionOf } from "../../www/base/text/languages.ts";
import { withTexts } from "../../www/base/text/lesson-texts.ts";
import { readersStyle } from "../../www/base/text/numbers.ts";
import { SHIPPED_NAMES, shipped } from "../../www/model/activity/shipped.ts";
import {
  addTranslation,
  formsToAdd,
  hasSameGaps,
  TAG_KEY,
  translationFile,
} from "../../www/model/activity/translations.ts";

const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(`${folder}/${name}`, "utf8"))]);

const speaking = (tag, texts) =>
  translator(pickLanguage([addTranslation({ [TAG_KEY]: tag, ...texts })]));

test("every translation in the page is whole, and unpacks to its file", () => {
  assert.deepEqual(languages().sort(), ["ar", "de", "en", "es", "fr"]);
  for (const [name, texts] of filesIn("content/messages").filter(([name]) => name !== "en.json")) {
    const catalogue = catalogueOf(name.replace(".json", ""));
    const faulty = [...englishTexts().keys()].filter(
      (key) => !texts[key] || catalogue(key) !== texts[key],
    );
    assert.deepEqual(faulty, [], name);
  }
});

test("each text of a translation stands for an English one, and has its gaps and its plural forms", () => {
  for (const [name, texts] of filesIn("content/messages")) {
    const faulty = Object.keys(texts).filter(
      (key) =>
        !englishTexts().has(key) ||
        !hasSameGaps(key, texts[key]) ||
        formsToAdd(key, texts[key], name.slice(0, 2))[0],
    );
    assert.deepEqual(faulty, [], name);
  }
});

test("English stands in for a message that is missing or broken", () => {
  const say = speaking("sw", {
    "edit.redo": "Rudia",
    "body.disc": "Diski {name",
    "edit.undo": " ",
  });
  assert.deepEqual(
    [say("edit.redo"), say("edit.undo"), say("body.disc", { name: "1" })],
    ["Rudia", "Undo", "Disc 1"],
  );
});

test("a count takes the form that its language gives it", () => {
  const others = (count) => translator("en")("results.others", { count });
  assert.match(others(1), /^One more disc takes part/);
  assert.match(others(1200), /^1,200 more discs take part/);
  const forms = "{count, plural, one {dysk} few {dyski} many {dysków} other {dysku}}";
  const say = speaking("pl", { "results.others": forms });
  assert.deepEqual(
    [1, 3, 5, 22].map((count) => say("results.others", { count })),
    ["dysk", "dyski", "dysków", "dyski"],
  );
});

test("a value that looks like a gap stays as it is", () => {
  assert.equal(translator("en")("body.disc", { name: "{name} $&" }), "Disc {name} $&");
});

test("among words that run from the right, a value keeps its own direction", () => {
  assert.deepEqual(["he", "ur-PK", "az-Arab", "az", "en"].map(directionOf), [
    "rtl",
    "rtl",
    "rtl",
    "ltr",
    "ltr",
  ]);
  assert.equal(
    speaking("he", { "body.disc": "דיסקה {name}" })("body.disc", { name: "−1" }),
    "דיסקה \u2068−1\u2069",
  );
});

test("the reader gets the first of their languages that has a catalogue, and their region's decimal mark", () => {
  assert.equal(pickLanguage(["is-IS", "DE-at", "en"]), "de");
  assert.equal(pickLanguage(["", "ja"]), "en");
  for (const tag of ["pt-BR", "pt"]) addTranslation({ [TAG_KEY]: tag });
  assert.deepEqual(
    ["pt-br", "pt-PT"].map((tag) => pickLanguage([tag])),
    ["pt-BR", "pt"],
  );
  assert.deepEqual(
    ["es-MX", "es-ES"].map((tag) => readersStyle("es", [tag]).decimalMark),
    [".", ","],
  );
});

test("a lesson follows each change to its translation, and the file holds no markup", () => {
  for (const title of ["Kichwa", "</script>"]) {
    addTranslation({ [TAG_KEY]: "sw", "head-on.title": title });
    assert.equal(shipped("head-on", pickLanguage(["sw"])).title, title);
  }
  assert.doesNotMatch(translationFile("sw"), /</);
  assert.deepEqual(JSON.parse(translationFile("sw")), {
    [TAG_KEY]: "sw",
    "head-on.title": "</script>",
  });
  assert.throws(() => addTranslation({ "edit.undo": "Tendua" }), /needs a language tag/);
});

test("a correction lies over a page's translation, and a region's texts over its language's", () => {
  addTranslation({ [TAG_KEY]: "it", "edit.undo": "Annulla" }, "kept");
  addTranslation({ [TAG_KEY]: "it", "edit.undo": "Anulla", "edit.redo": "Ripeti" });
  addTranslation({ [TAG_KEY]: "it-CH", "lab.close": "Chiudi" }, "kept");
  const say = translator(pickLanguage(["it-CH"]));
  assert.deepEqual(
    ["edit.undo", "edit.redo", "lab.close"].map((key) => say(key)),
    ["Annulla", "Ripeti", "Chiudi"],
  );
});

test("a change to a translation renews the catalogues of its language, and no others", () => {
  addTranslation({ [TAG_KEY]: "de-CH", "lab.close": "Zu" });
  const before = ["de", "de-CH", "fr"].map(catalogueOf);
  assert.deepEqual(["de", "de-CH", "fr"].map(isBrought), [false, true, false]);
  addTranslation({ [TAG_KEY]: "de", "edit.undo": "Zurück damit" }, "kept");
  assert.deepEqual(
    ["de", "de-CH", "fr"].map((tag, at) => catalogueOf(tag) === before[at]),
    [false, false, true],
  );
  assert.equal(translator("de-CH")("edit.undo"), "Zurück damit");
});

test("a plural is done only with every form of its language", () => {
  const lacks = (forms, tag) => formsToAdd("results.others", `{count, plural, ${forms}}`, tag);
  assert.deepEqual(lacks("one {a} other {b}", "pl"), ["few", "many"]);
  assert.deepEqual(lacks("=1 {a} few {b} many {c} other {d}", "pl"), []);
  assert.deepEqual(lacks("other {a}", "ja"), []);
});

test("a refused text is named by its key", () => {
  assert.throws(() => addTranslation({ [TAG_KEY]: "sw", "action.heat": 5 }), /action\.heat/);
});

test("every lesson's numbers have the decimal mark of the reader's region", () => {
  for (const [locale, foreign] of [
    ["ar-MA", /\d\.\d/],
    ["en-ZA", /\d\.\d/],
    ["es-MX", /\d,\d/],
    ["de-CH", /\d,\d/],
    ["fr-FR", /\d\.\d/],
  ])
    for (const name of SHIPPED_NAMES)
      withTexts(shipped(name, locale.slice(0, 2), [locale]), (key, text) =>
        assert.doesNotMatch(text, foreign, `${locale} ${key}`),
      );
  const asked = (...reader) => shipped("two-spheres", ...reader).questions[0].parts[0].text;
  assert.match(asked("ar", ["ar-MA"]), /1,3/);
  assert.match(asked("ar", ["ar-EG"]), /1\.3/);
  addTranslation({ [TAG_KEY]: "ko", "two-spheres/1a.text": "10,000 kg" });
  assert.equal(asked("ko", ["ko"]), "10,000 kg");
});
