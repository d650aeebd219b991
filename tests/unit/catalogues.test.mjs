import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { CATALOGUES, pickLanguage, translator } from "../../www/locales/index.ts";

const gapsIn = (message) => [...new Set(message.match(/\{\w+\}/g))].sort();

test("every translation has the gaps of its English message", () => {
  for (const [language, catalogue] of Object.entries(CATALOGUES)) {
    for (const [key, message] of Object.entries(CATALOGUES.en)) {
      assert.deepEqual(gapsIn(catalogue[key]), gapsIn(message), `${language} ${key}`);
    }
  }
});

test("no part of a catalogue hides a message of another", async () => {
  const parts = readdirSync("www/locales/en").filter((file) => file !== "index.ts");
  const modules = await Promise.all(parts.map((part) => import(`../../www/locales/en/${part}`)));
  const keys = modules.flatMap((module) => Object.values(module).flatMap(Object.keys));
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test("a value that looks like a gap stays as it is", () => {
  assert.equal(translator("en")("body.disc", { name: "{name} $&" }), "Disc {name} $&");
});

test("the reader gets the first of their languages that has a catalogue", () => {
  assert.equal(pickLanguage(["fr-FR", "DE-at", "en"]), "de");
  assert.equal(pickLanguage(["", "ja"]), "en");
});
