import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { packTexts } from "../../scripts/pack-texts.ts";
import { inPackedOrder, unpacker } from "../../www/base/text/packed/index.ts";

/** The texts as they come out again, asked for from the last to the first. */
function unpacked(english, translation) {
  const originals = new Map(Object.entries(english));
  const packed = JSON.parse(JSON.stringify(packTexts(originals, translation)));
  const textOf = unpacker(originals, packed);
  const entries = [...originals.keys()].reverse().map((key) => [key, textOf(key)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== undefined));
}

test("texts in any script come back as they were, and one that is missing stays missing", () => {
  const english = { a: "Disc {name}", b: "", c: "Undo", d: "2 m/s, at rest.", e: "Go", f: "Go" };
  const translation = {
    a: "圆盘 {name}",
    b: "🎱\n\t\uffff",
    d: "‏٢ م/ث، ساكن.",
    f: "a".repeat(2000),
  };
  assert.deepEqual(unpacked(english, translation), translation);
  assert.deepEqual(unpacked(english, {}), {});
});

test("random texts from small and large alphabets come back as they were", () => {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  for (const letters of [1, 2, 40, 5000]) {
    const texts = (size) =>
      Object.fromEntries(
        Array.from({ length: 200 }, (_, key) => [
          key,
          String.fromCharCode(...Array.from({ length: 1 + below(80) }, () => 32 + below(size))),
        ]),
      );
    const translation = texts(letters);
    assert.deepEqual(unpacked(texts(90), translation), translation, `${letters} letters`);
  }
});

test("a key that English lacks has no text, and a text may not hold the mark that ends one", () => {
  const english = new Map([["a", "Undo"]]);
  assert.equal(unpacker(english, packTexts(english, { a: "Tendua", b: "Rudia" }))("b"), undefined);
  assert.throws(() => packTexts(english, { a: "a\0b" }), /U\+0000/);
});

test("what a first screen shows is packed before a lesson's steps, and the desk's long texts last", () => {
  const long = "A sentence that is a good deal longer than a label.";
  const english = {
    "desk.hint": long,
    "gas/1.text": long,
    "desk.title": "Desk",
    "lab.welcome": long,
  };
  assert.deepEqual(
    inPackedOrder(new Map(Object.entries(english))).map(([key]) => key),
    ["desk.title", "lab.welcome", "gas/1.text", "desk.hint"],
  );
});

test("the table of 8 MB is let go once the last text is read", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const megabytesHeld = () => {
    // The second collection waits until the first has freed its buffers.
    collect();
    collect();
    return process.memoryUsage().arrayBuffers / 2 ** 20;
  };
  const english = new Map([
    ["a", "Undo"],
    ["b", "Redo"],
  ]);
  const textOf = unpacker(english, packTexts(english, { a: "Annuler", b: "Refaire" }));
  textOf("a");
  const before = megabytesHeld();
  textOf("b");
  assert.equal(Math.round(before - megabytesHeld()), 8);
  assert.deepEqual([textOf("a"), textOf("b")], ["Annuler", "Refaire"]);
});
