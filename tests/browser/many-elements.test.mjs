import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost } from "./harness.mjs";
import { setupOf } from "./shipped.mjs";

const GAS = {
  box: { min: [0, 0], max: [40, 40] },
  bodies: [],
  fills: [{ count: 20, radius: 0.1, temperature: 1 }],
};

const WATCH_WASM = `<script>
  instances = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) { super(...args); instances.push(this); }
  };
  nextFrames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
</script>`;

test("twenty share one wasm module, and only those on screen run", async (t) => {
  const element = `<carom-sim autoplay scene='${JSON.stringify(GAS)}'></carom-sim>`;
  const page = await openHost(t, WATCH_WASM + element.repeat(20));
  await page.evaluate(async () => {
    window.labs = [...document.querySelectorAll("carom-sim")];
    await Promise.all(labs.map((lab) => lab.ready));
    await nextFrames(10);
  });
  /** Which of the first, the middle and the last move on while `index` is in view. */
  const running = (index) =>
    page.evaluate(async (index) => {
      labs[index].scrollIntoView();
      await nextFrames(10);
      const before = labs.map((lab) => lab.time);
      await nextFrames(10);
      return [0, 10, 19].filter((i) => labs[i].time !== before[i]);
    }, index);
  assert.deepEqual(await running(0), [0]);
  assert.deepEqual(await running(19), [19]);
  assert.deepEqual(await running(10), [10]);
  assert.equal(await page.evaluate(() => instances.length), 1);
});

test("removed elements give their memory back without garbage collection", async (t) => {
  const page = await openHost(t, WATCH_WASM);
  const scene = { ...GAS, fills: [{ count: 5000, radius: 0.1, temperature: 1 }] };
  const [empty, first, last] = await page.evaluate(async (scene) => {
    const kept = [];
    const mountAndRemove = async (count, text) => {
      const labs = Array.from({ length: count }, () => document.createElement("carom-sim"));
      for (const lab of labs) lab.setAttribute("scene", text);
      document.body.append(...labs);
      await Promise.all(labs.map((lab) => lab.ready));
      for (const lab of labs) lab.remove();
      kept.push(labs);
      await nextFrames(2);
      return instances[0].exports.memory.buffer.byteLength;
    };
    const sizes = [await mountAndRemove(1, '{"bodies":[]}')];
    for (let round = 0; round < 4; round++)
      sizes.push(await mountAndRemove(5, JSON.stringify(scene)));
    return [sizes[0], sizes[1], sizes.at(-1)];
  }, scene);
  assert.ok(first - empty > 5 * 5000 * 40, "the scenes are large enough to be seen");
  // Kept worlds would take three rounds' worth more. Gaps in the heap may take a little.
  assert.ok(last - first < (first - empty) / 2, `${empty}, ${first}, ${last} bytes`);
});

test("the host's styles do not reach in, and none leak out", async (t) => {
  const page = await openHost(
    t,
    `<p>Text</p><button>Host</button><table><tr><td>1</table><div style="width: 1100px"></div>`,
  );
  const looks = (selector) =>
    page.locator(selector).evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        const names = [
          "color",
          "font",
          "letterSpacing",
          "wordSpacing",
          "textTransform",
          "textAlign",
          "textIndent",
          "textShadow",
          "whiteSpace",
          "padding",
          "border",
        ];
        return Object.fromEntries(names.map((name) => [name, style[name]]));
      }),
    );
  const [host, inside] = [
    "body > :is(p, button, table)",
    "carom-sim :is(h1, p, button, td, label)",
  ];
  const hostBefore = await looks(host);
  await page.evaluate(() =>
    document.querySelector("div").append(document.createElement("carom-sim")),
  );
  await setupOf(page);
  await page.locator("carom-sim td").first().waitFor();
  assert.deepEqual(await looks(host), hostBefore);
  assert.equal(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
    0,
  );

  const insideBefore = await looks(inside);
  await page.addStyleTag({
    content: `html { font-size: 10px; --ink: red; --accent: red; --border: red; }
      * { color: lime; font: italic 31px/3 cursive; letter-spacing: 4px; word-spacing: 9px;
          text-transform: uppercase; text-align: right; text-indent: 2em; text-shadow: 0 0 3px red;
          white-space: pre; }
      h1, p, button, td, label { padding: 40px !important; border: 9px solid red !important; }`,
  });
  assert.deepEqual(await looks(inside), insideBefore);
});

test("the script may be loaded twice, and before the element's JSON is parsed", async (t) => {
  const page = await openHost(
    t,
    `<script src="/dist/carom-sim.js"></script>
    <carom-sim><script type="application/json">{ "lesson": "billiards" }</script></carom-sim>`,
  );
  assert.equal((await setupOf(page)).lesson, "billiards");
});
