import assert from "node:assert/strict";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { CATALOGUES, pickLanguage, translator } from "../../www/base/text/index.ts";
import { SHIPPED_NAMES } from "../../www/model/activity/shipped.ts";

/** The names of the values that a message uses, at any depth. */
function gapsIn(message) {
  const names = (elements) =>
    elements.flatMap(({ type, value, options = {} }) => [
      ...(type > 0 && value ? [value] : []),
      ...Object.values(options).flatMap((option) => names(option.value)),
    ]);
  const parsed = new IntlMessageFormat(message, "en", undefined, { ignoreTag: true });
  return [...new Set(names(parsed.getAst()))].sort();
}

test("every shipped translation is whole, and has the gaps of its English messages", () => {
  for (const [language, catalogue] of Object.entries(CATALOGUES)) {
    const isContent = (key) =>
      SHIPPED_NAMES.some((name) => new RegExp(`^${name}(/\\d|.title$|.summary$)`).test(key));
    const own = Object.keys(catalogue).filter((key) => !isContent(key));
    assert.deepEqual(own.sort(), Object.keys(CATALOGUES.en).sort());
    for (const [key, message] of Object.entries(CATALOGUES.en))
      assert.deepEqual(gapsIn(catalogue[key]), gapsIn(message), `${language} ${key}`);
  }
});

test("English stands in for a message that is missing", (t) => {
  const german = CATALOGUES.de["edit.undo"];
  delete CATALOGUES.de["edit.undo"];
  t.after(() => Object.assign(CATALOGUES.de, { "edit.undo": german }));
  assert.equal(translator("de")("edit.undo"), "Undo");
});

test("a count of one takes the singular", () => {
  const others = (count) => translator("en")("results.others", { count });
  assert.match(others(1), /^One more disc takes part/);
  assert.match(others(1200), /^1,200 more discs take part/);
});

test("a value that looks like a gap stays as it is", () => {
  assert.equal(translator("en")("body.disc", { name: "{name} $&" }), "Disc {name} $&");
});

test("the reader gets the first of their languages that has a catalogue", () => {
  assert.equal(pickLanguage(["fr-FR", "DE-at", "en"]), "de");
  assert.equal(pickLanguage(["", "ja"]), "en");
});
