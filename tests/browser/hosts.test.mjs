// Other people's layouts, attributes and browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frameSnippet } from "../../www/ui/lab/share/page-html.ts";
import { openHost, openPage, PAGE_URL } from "./harness.mjs";
import { gas, onLab, TEXTBOOK } from "./lab-helpers.mjs";
import { lab, sees, seesWorkedExample, setupOf } from "./shipped.mjs";

test("the element takes the room that there is, in any kind of layout", async (t) => {
  const sim = "<carom-sim></carom-sim>";
  const layouts = [
    `<div style="display: flex">${sim}</div>`,
    `<div style="display: flex; flex-direction: column; align-items: center">${sim}</div>`,
    `<div style="display: grid; place-items: center">${sim}</div>`,
    `<table style="border-spacing: 0"><tr><td style="padding: 0">${sim}</table>`,
  ];
  const page = await openHost(t, `<main style="width: 900px">${layouts.join("")}</main>`);
  for (const element of await page.locator("carom-sim").all()) {
    await element.evaluate((sim) => sim.ready);
    const { width, height } = await element.boundingBox();
    assert.deepEqual([width, height < 800], [900, true]);
  }
});

for (const width of [700, 375]) {
  test(`the iframe snippet in a column of ${width} px shows Play and the sliders with no scrolling`, async (t) => {
    const page = await openHost(
      t,
      `<div style="width: ${width}px">${frameSnippet("/dist/index.html", "Carom")}</div>`,
    );
    const inside = page.frameLocator("iframe");
    await setupOf(inside);
    assert.ok(
      await lab(inside).evaluate(() => document.documentElement.scrollHeight <= innerHeight),
    );
    for (const control of [
      inside.getByRole("button", { name: "Play", exact: true }),
      inside.getByRole("slider", { name: "Mass m2" }),
    ]) {
      assert.ok(
        await control.evaluate(
          (control) => control.getBoundingClientRect().bottom < innerHeight - 12,
        ),
      );
    }
  });
}

test("attributes win over the JSON and over load(), and removing one brings the JSON's back", async (t) => {
  const json = JSON.stringify({
    lesson: "billiards",
    variant: "break",
    parameters: { restitution: 0.9 },
    controls: ["charts"],
    lang: "es",
  });
  const page = await openHost(
    t,
    `<carom-sim lesson="gas" controls="playback" lang="de"><script type="application/json">${json}</script></carom-sim>`,
  );
  const chosen = async () => {
    const { lesson, controls, lang } = await setupOf(page);
    return [lesson, controls, lang];
  };
  assert.deepEqual(await chosen(), ["gas", ["playback"], "de"]);
  await onLab(page, (sim) => sim.removeAttribute("lesson"));
  assert.deepEqual(await chosen(), ["billiards", ["playback"], "de"]);
  await onLab(page, (sim) => sim.load({ lesson: "pi", controls: ["edit"], lang: "en" }));
  assert.deepEqual(await chosen(), ["pi", ["playback"], "de"]);
  await onLab(page, (sim) => ["controls", "lang"].map((name) => sim.removeAttribute(name)));
  assert.deepEqual(await chosen(), ["pi", ["edit"], "en"]);
});

test("a bad attribute rejects ready and shows no lesson, until it is mended", async (t) => {
  const page = await openHost(t, '<carom-sim controls="playback result"></carom-sim>');
  await assert.rejects(setupOf(page), /controls\[1\] is "result"/);
  await sees(page, 'controls[1] is "result"');
  assert.equal(await page.getByRole("application").count(), 0);
  await onLab(page, (sim) => sim.setAttribute("controls", "playback results"));
  await seesWorkedExample(page);
});

test("a crowd takes a host's colour in any CSS notation", async (t) => {
  const page = await openHost(
    t,
    '<carom-sim style="--carom-disc-1: oklch(62.8% 0.2577 29.23)"></carom-sim>',
  );
  await onLab(page, (sim, scene) => sim.load({ lesson: "brownian", scene }), gas(1500));
  assert.equal(await onLab(page, ({ lab }) => lab.palette["disc-1"]), "#ff0000");
});

test("a browser that is too old is told so, and the site is not blamed", async (t) => {
  const page = await openPage(t);
  await page.addInitScript("delete window.DecompressionStream");
  await page.goto(PAGE_URL);
  await sees(page, "This browser is too old for Carom");
  await sees(await openPage(t, PAGE_URL, { javaScriptEnabled: false }), "Carom could not start");
});

test("a reader in Latin America gets Spanish with decimal points", async (t) => {
  const page = await openPage(t, PAGE_URL, { locale: "es-419" });
  await onLab(page, (sim, scene) => sim.load(scene), TEXTBOOK);
  await sees(page, "Energía cinética");
  await sees(page, "(1.160, −2.880)");
});

test("off the page, load() settles, and the figure then has the host's font", async (t) => {
  const page = await openHost(t, '<div style="--carom-font: cursive"></div>');
  const states = await page.evaluate(async () => {
    await customElements.whenDefined("carom-sim");
    const sim = document.createElement("carom-sim");
    const states = [
      await sim
        .load({ bodies: [{ position: [0, 0], radius: -1 }] })
        .catch(({ path }) => path.at(-1)),
    ];
    let font;
    for (const lesson of ["pi", "head-on"]) {
      await sim.load({ lesson });
      await sim.seek(0.5);
      states.push(sim.setup.lesson);
      document.querySelector("div").append(sim);
      while (sim.lab?.doc.lesson !== lesson || sim.time !== 0.5)
        await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      font = sim.shadowRoot.querySelector("canvas[tabindex]").getContext("2d").font;
      sim.remove();
      await null;
    }
    return [...states, font.split(" ").at(-1)];
  });
  assert.deepEqual(states, ["radius", "pi", "head-on", "cursive"]);
});
