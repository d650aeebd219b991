import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { LONGEST_FRAGMENT, linkInSteps, readLink, writeLink } from "../../www/model/format/link.ts";

const packedLink = (text) => `#v1=${deflateSync(text).toString("base64url")}`;

const SETUP = {
  version: 1,
  lesson: "billiards",
  title: "Stöße & <b>choques</b> 🎱",
  controls: [],
  overlays: ["grid", "trails"],
  lang: "de",
  scene: {
    bodies: [{ position: [0.1 + 0.2, 5e-324], velocity: [Math.PI, -1e-300], radius: 1 / 3 }],
  },
};

test("a large scene's link is written in many steps, and gives the scene back", async () => {
  const bodies = Array.from({ length: 3000 }, (_, id) => ({
    position: [id, Math.sin(id)],
    radius: 0.25,
    label: "ö🎱",
  }));
  const link = { setup: { version: 1, scene: { bodies } } };
  assert.ok([...linkInSteps(link)].length > 10);
  assert.deepEqual(await readLink(writeLink(link)), link);
});

test("a link gives back every bit, and is safe to paste anywhere", async () => {
  const link = { setup: SETUP, theme: "dark", autoplay: true };
  assert.deepEqual(await readLink(writeLink(link)), link);
  assert.match(writeLink({ setup: SETUP }), /^#v1=[\w-]+$/);
});

test("other programs can read and write links with zlib alone", async () => {
  const packed = Buffer.from(writeLink({ setup: SETUP }).slice(4), "base64url");
  assert.deepEqual(JSON.parse(inflateSync(packed)), SETUP);
  assert.deepEqual(await readLink(packedLink(JSON.stringify(SETUP))), { setup: SETUP });
});

test("short links name a lesson, and their fields win over a packed set-up", async () => {
  assert.deepEqual(await readLink("#lesson=billiards%2Fbreak&controls=playback,text&overlays="), {
    setup: { lesson: "billiards", variant: "break", controls: ["text", "playback"], overlays: [] },
  });
  const { setup } = await readLink(`${writeLink({ setup: SETUP })}&lang=es`);
  assert.deepEqual(setup, { ...SETUP, lang: "es" });
  for (const anchor of ["", "#", "#top"]) assert.equal(await readLink(anchor), undefined);
});

test("a link opens as meant after a mail program has escaped it", async () => {
  const link = { setup: SETUP, theme: "dark", author: true };
  for (const escaped of [encodeURIComponent, (text) => text.replaceAll("&", "&amp;")]) {
    assert.deepEqual(await readLink(`#${escaped(writeLink(link).slice(1))}`), link);
  }
  assert.deepEqual(await readLink("#lesson%3Dgas"), { setup: { lesson: "gas" } });
});

test("a link cut anywhere, or with a letter changed, is refused as damaged", async () => {
  const link = writeLink({ setup: SETUP });
  for (let end = 4; end < link.length; end++) {
    await assert.rejects(readLink(link.slice(0, end)), /damaged/, `cut at ${end}`);
  }
  const changed = link.slice(0, 60) + (link[60] === "A" ? "B" : "A") + link.slice(61);
  for (const bad of [changed, "#v1=%%%", packedLink("{")]) {
    await assert.rejects(readLink(bad), /damaged/);
  }
});

test("a refusal names the cause", async () => {
  for (const [link, cause] of [
    ["#v2=abc", /newer version/],
    [packedLink('{"version":2}'), /version is 2/],
    [packedLink("[]"), /must be an object/],
    ["#leson=gas", /leson is not known/],
    ["#lesson=magnets", /lesson is "magnets"/],
    ["#lesson=gas&controls=all", /controls\[0\] is "all"/],
    ["#theme=blue", /theme is "blue"/],
    ["#autoplay=false", /autoplay is "false"/],
    [`#v1=${"A".repeat(LONGEST_FRAGMENT)}`, /longer than the limit/],
  ]) {
    await assert.rejects(readLink(link), cause);
  }
});

test("a link may unpack to 16 MB, and unpacking stops there", async () => {
  const padded = (length) => packedLink("{}".padEnd(length));
  assert.deepEqual(await readLink(padded(2 ** 24)), { setup: {} });
  await assert.rejects(readLink(padded(2 ** 24 + 1)), /more than the limit of 16 MB/);
  // Its end is missing, which only a reader that went on past the limit would find.
  await assert.rejects(readLink(padded(2 ** 26).slice(0, -100)), /more than the limit/);
});

test("no link is made that could not be opened", () => {
  for (const label of [randomBytes(LONGEST_FRAGMENT).toString("base64"), " ".repeat(2 ** 24)]) {
    assert.throws(() => writeLink({ setup: { scene: { label } } }), /too large for a link/);
  }
});

test("a link opens with the punctuation of a sentence after it", async () => {
  for (const fragment of [
    "#lesson=gas/2",
    writeLink({ setup: { title: "Why?" }, autoplay: true }),
  ]) {
    for (const marks of [".", ").", ",", "%22.", "%E2%80%9D"])
      assert.deepEqual(await readLink(fragment + marks), await readLink(fragment));
  }
});
