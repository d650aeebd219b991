import assert from "node:assert/strict";
import { test } from "node:test";
import { fileName } from "../../www/base/files/download.ts";
import { init } from "../../www/engine/index.ts";
import { readSceneFile, writeSceneFile } from "../../www/model/format/scene-file.ts";
import { EXAMPLE } from "../worked-example.mjs";

await init();
const read = (...parts) => readSceneFile(new Blob(parts));
const SETUP = {
  title: 'Stöße "1"',
  parameters: {},
  controls: [],
  overlays: ["grid"],
  scene: { ...EXAMPLE, box: null, walls: [] },
};

test("a saved file opens again, with a line for each body", async () => {
  const file = writeSceneFile({ ...SETUP, lesson: undefined });
  assert.deepEqual(await readSceneFile(file), SETUP);
  assert.equal((await file.text()).match(/^ +\{"position".*\},?$/gm).length, 2);
});

test("a bare scene opens as Windows editors save it", async () => {
  const text = JSON.stringify(EXAMPLE, null, "\t").replaceAll("\n", "\r\n");
  assert.deepEqual(await read("\ufeff", text, "\r\n"), { scene: EXAMPLE });
});

test("broken JSON is refused with its line, in a scene and in a set-up", async () => {
  for (const text of [
    '{\r\n"bodies": [\r\n{"position": [0, 0] "radius": 1}]}',
    '\ufeff{\n"title": "A",\n"scene": {"bodies": [],}}',
    '{\n"lesson": "gas",\n"digits": 1,5}',
    '{\n"lesson":\n“gas”}',
    '{\n"lesson": "gas"\n// note\n}',
    '{\n"scene": {\n"bodies": [',
  ]) {
    await assert.rejects(read(text), /line 3\b.*column \d+/, text);
  }
});

test("a file in another encoding is refused rather than garbled", async () => {
  const text = JSON.stringify(SETUP);
  await assert.rejects(read(Buffer.from(text, "latin1")), /UTF-8/);
  await assert.rejects(read(Buffer.from(`\ufeff${text}`, "utf16le")), /UTF-8/);
});

test("a file may have 16 MB and no more, and its layout never takes it over", async () => {
  assert.deepEqual(await read("{}".padEnd(2 ** 24)), {});
  await assert.rejects(read("{}".padEnd(2 ** 24 + 1)), /limit of 16 MB/);
  const body = { position: [0, 0], radius: 1 };
  const bodies = Array(Math.floor(2 ** 24 / (JSON.stringify(body).length + 2))).fill(body);
  assert.ok(writeSceneFile({ scene: { bodies } }).size <= 2 ** 24);
});

test("a title becomes a plain file name", () => {
  assert.equal(fileName("../Stöße: 1/2?", "json"), "carom-stöße-1-2.json");
  assert.equal(fileName("", "html"), "carom.html");
  assert.equal(fileName("a".repeat(200), "json").length, 65);
});

test("a key given twice is refused, where one value would be lost", async () => {
  const body = '{"label": "\\"mass\\": {", "mass": 1,\n"position": [0, 0], "radius": 1}';
  assert.equal((await read(`{"bodies": [${body}, ${body}]}`)).scene.bodies.length, 2);
  await assert.rejects(read(`{"bodies": [${body}],\n"bodies": []}`), /"bodies" .* line 3/);
});
