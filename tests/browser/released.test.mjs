// What a release has handed out must go on working. Only the documented surface is used here.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, World } from "../../dist/carom.js";
import { TEXTBOOK } from "../worked-example.mjs";
import { eventually } from "./eventually.mjs";
import { openHost, openPage, PAGE_URL, ROOT, serve, WITH_MOTION } from "./harness.mjs";

const read = (name) => readFileSync(new URL(`tests/fixtures/0.1.0/${name}`, ROOT), "utf8");
const NAMES = JSON.parse(read("names.json"));
const SHARED = Object.entries(JSON.parse(read("links.json"))).map(([name, link]) => {
  const text = read(`files/${name}.json`);
  const fromFile = JSON.parse(text);
  return { name, text, fromFile, fromLink: { ...fromFile, ...link.linkAdds }, ...link };
});
const named = (wanted) => SHARED.find(({ name }) => name === wanted);
const PRESENTED = named("presented");

/** Later engines agree with the release only to rounding. Set-ups must agree exactly. */
const ROUNDING = 1e-9;

/** Every released field has its value. Objects may have gained fields; lists may not grow. */
function assertHolds(actual, released, path, tolerance = 0) {
  const message = `${path} is ${JSON.stringify(actual)}, but was ${JSON.stringify(released)}`;
  if (typeof released === "number") {
    const allowed = tolerance * Math.max(1, Math.abs(released));
    assert.ok(typeof actual === "number" && Math.abs(actual - released) <= allowed, message);
  } else if (typeof released !== "object" || released === null) {
    assert.equal(actual, released, message);
  } else {
    assert.ok(typeof actual === "object" && actual !== null, message);
    if (Array.isArray(released)) assert.equal(actual.length, released.length, message);
    for (const [key, value] of Object.entries(released)) {
      assertHolds(actual[key], value, `${path}.${key}`, tolerance);
    }
  }
}

const onLab = (place, action, argument) => place.locator("carom-sim").evaluate(action, argument);

function assertOpens(place, released, name) {
  return eventually(async () => {
    const setup = await onLab(place, (lab) => lab.ready.then(() => lab.setup));
    assertHolds(setup, released, name);
    return setup;
  });
}

async function openElement(t, attributes, options) {
  const page = await openHost(t, `<carom-sim ${attributes}></carom-sim>`, options);
  await onLab(page, (lab) => lab.ready);
  return page;
}

function setAttribute(page, name, value) {
  return onLab(page, (lab, [name, value]) => lab.setAttribute(name, value), [name, value]);
}

/** Plays from `time` and returns the first collision that is announced. */
function playToCollision(place, time) {
  const play = async (lab, time) => {
    await lab.seek(time);
    const heard = new Promise((resolve) => document.addEventListener("collision", resolve));
    lab.play();
    const { detail } = await heard;
    lab.pause();
    return detail;
  };
  return onLab(place, play, time);
}

/** A picture of the page, once it has stopped changing. */
async function restingPicture(page) {
  for (let last; ; ) {
    const picture = await page.screenshot();
    if (last?.equals(picture)) return picture;
    last = picture;
  }
}

async function assertChangesPicture(page, name, change) {
  const before = await restingPicture(page);
  await change();
  await eventually(async () => {
    assert.ok(!before.equals(await page.screenshot()), `${name} changes nothing on screen`);
  });
}

test("each link gives its set-up and its first collisions", async (t) => {
  await init();
  const page = await openPage(t);
  for (const { name, fragment, fromLink, collisions } of SHARED) {
    await page.goto(PAGE_URL + fragment);
    const world = new World((await assertOpens(page, fromLink, name)).scene);
    world.advance((collisions.at(-1)?.time ?? 0) + ROUNDING);
    // Collisions at one instant may be listed in any order.
    const unmatched = world.collisions();
    for (const released of collisions) {
      const index = unmatched.findIndex(
        ({ a, b }) => a.id === released.a.id && b?.id === released.b?.id,
      );
      assert.ok(index >= 0, `${name} has lost the collision at ${released.time} s`);
      assertHolds(unmatched.splice(index, 1)[0], released, name, ROUNDING);
    }

    // Events may leave out some of a crowd's collisions, and any that are to be predicted.
    const [first] = collisions;
    if (first && world.count < 10 && !fromLink.predict) {
      const heard = await playToCollision(page, Math.max(first.time - 0.01, 0));
      assertHolds(heard, first, `${name}'s event`, ROUNDING);
    }
  }
});

test("each saved file gives its set-up when dropped on the page", async (t) => {
  const page = await openPage(t, PAGE_URL);
  await onLab(page, (lab) => lab.ready);
  for (const { name, text, fromFile } of SHARED) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "saved.json"));
      return transfer;
    }, text);
    await page.locator("carom-sim").dispatchEvent("drop", { dataTransfer });
    await assertOpens(page, fromFile, name);
  }
});

test("short links name every lesson and variant, and take every option", async (t) => {
  const page = await openPage(t, undefined, WITH_MOTION);
  for (const [lesson, variant] of SHARED.map(({ name }) => name.split("."))) {
    if (!variant) continue;
    await page.goto(`${PAGE_URL}#lesson=${lesson}/${variant}`);
    await assertOpens(page, { lesson, variant }, "setup");
  }
  const options = "controls=text,playback&overlays=grid,trails&lang=es&theme=dark&autoplay";
  const chosen = { controls: ["text", "playback"], overlays: ["grid", "trails"], lang: "es" };
  for (const start of ["#lesson=cradle", named("own-scene").fragment]) {
    await page.goto("about:blank");
    await page.goto(`${PAGE_URL}${start}&${options}`);
    await assertOpens(page, chosen, "setup");
    await page.waitForFunction(() => document.querySelector("carom-sim").playing);
    assert.equal(await page.locator("carom-sim").getAttribute("theme"), "dark");
  }
});

test("the iframe and script snippets give the teacher's set-up", async (t) => {
  const home = `${await serve(t)}/dist/`;
  const hosted = (file) => read(file).replace("https://school.example/carom/", home);
  const site = await serve(t, {
    "/iframe": hosted("iframe.html"),
    "/script": hosted("script.html"),
  });
  const page = await openPage(t);
  for (const [path, place] of [
    ["iframe", page.frameLocator("iframe")],
    ["script", page],
  ]) {
    await page.goto(`${site}/${path}`);
    await assertOpens(place, PRESENTED.fromLink, path);
    await place.getByText(PRESENTED.fromLink.title).filter({ visible: true }).first().waitFor();
  }
});

test("the attributes work in markup, and when they change", async (t) => {
  const markup = 'lesson="billiards/break" controls="text playback" overlays="grid" lang="de"';
  const page = await openElement(t, `${markup} autoplay`);
  const given = { controls: ["text", "playback"], overlays: ["grid"], lang: "de" };
  await assertOpens(page, { lesson: "billiards", variant: "break", ...given }, "setup");
  await page.waitForFunction(() => document.querySelector("carom-sim").playing);

  await onLab(page, (lab) => lab.removeAttribute("autoplay"));
  await setAttribute(page, "lesson", "cradle");
  await assertOpens(page, { lesson: "cradle", ...given }, "setup");
  for (const lang of ["es", "en"]) {
    await assertChangesPicture(page, `lang=${lang}`, () => setAttribute(page, "lang", lang));
    await assertOpens(page, { lang }, "setup");
  }
  for (const theme of ["dark", "light"]) {
    await assertChangesPicture(page, `theme=${theme}`, () => setAttribute(page, "theme", theme));
  }

  await onLab(page, (lab) => lab.removeAttribute("lesson"));
  await setAttribute(page, "scene", JSON.stringify(TEXTBOOK));
  await assertOpens(page, { scene: TEXTBOOK }, "setup");
  await setAttribute(page, "scene", named("one-dimensional").text);
  await assertOpens(page, named("one-dimensional").fromFile, "setup");
});

test("the members and both events work", async (t) => {
  const page = await openElement(t, "");
  const states = await onLab(
    page,
    async (lab, scene) => {
      const changed = new Promise((resolve) => document.addEventListener("change", resolve));
      await lab.load(scene);
      await changed;
      await lab.seek(0.25);
      const sought = [lab.time, lab.playing];
      lab.play();
      const played = lab.playing;
      lab.pause();
      const isRefused = await lab.load({ bodies: [{ radius: -1 }] }).catch(() => true);
      return { sought, played, paused: !lab.playing, isRefused };
    },
    TEXTBOOK,
  );
  assert.deepEqual(states, { sought: [0.25, false], played: true, paused: true, isRefused: true });
  await assertOpens(page, { scene: TEXTBOOK }, "setup");
  const event = JSON.parse(read("collision-event.json"));
  assertHolds(await playToCollision(page, 0.4), event, "detail", ROUNDING);

  await onLab(page, (lab, setup) => void Object.assign(lab, { setup }), PRESENTED.fromLink);
  await assertOpens(page, PRESENTED.fromLink, "setup");
});

test("methods that are called before the element is ready wait for it", async (t) => {
  const page = await openHost(t, "");
  const state = await page.evaluate(async () => {
    const lab = document.body.appendChild(document.createElement("carom-sim"));
    lab.play();
    lab.pause();
    await lab.seek(0.25);
    return [lab.time, lab.playing];
  });
  assert.deepEqual(state, [0.25, false]);
});

test("each name in `controls` adds something to the bare figure", async (t) => {
  const page = await openElement(t, 'lesson="two-spheres" controls=""');
  const shown = () => page.locator("carom-sim").ariaSnapshot();
  await assertOpens(page, { controls: [] }, "setup");
  const bare = await shown();
  for (const name of NAMES.controls) {
    await setAttribute(page, "controls", name);
    await assertOpens(page, { controls: [name] }, "setup");
    await eventually(async () => assert.notEqual(await shown(), bare, `${name} shows nothing`));
  }
});

const SMALL = { viewport: { width: 640, height: 600 } };

test("each name in `overlays` draws something", async (t) => {
  const page = await openElement(t, 'controls="" overlays=""', SMALL);
  // The discs of the impact have their velocities drawn by `impact` already.
  const passerBy = { position: [0, 2], velocity: [1, 0], radius: 0.3 };
  const scene = { bodies: [...TEXTBOOK.bodies, passerBy] };
  await onLab(page, (lab, scene) => lab.load(scene).then(() => lab.seek(0.5)), scene);
  const overlays = [];
  for (const name of NAMES.overlays) {
    overlays.push(name);
    await assertChangesPicture(page, name, () => setAttribute(page, "overlays", overlays.join()));
    await assertOpens(page, { overlays }, "setup");
  }
});

test("each custom property shows", async (t) => {
  const markup = `overlays="${NAMES.overlays.join(" ")}"`;
  const page = await openElement(t, markup, { viewport: { width: 1000, height: 700 } });
  const onlookers = [0, 1, 2, 3].map((x) => ({ position: [x, 2], radius: 0.3 }));
  const scene = { bodies: [...TEXTBOOK.bodies, ...onlookers] };
  await onLab(page, (lab, scene) => lab.load(scene).then(() => lab.seek(0.5)), scene);
  // The surface may show only under the pointer.
  await page.getByRole("button").last().hover();
  for (const property of [
    ...NAMES.colours.map((name, index) => [name, `hsl(${300 - 15 * index} 90% 45%)`]),
    ["--carom-font", "monospace"],
    ["--carom-figure-height", "250px"],
  ]) {
    await assertChangesPicture(page, property[0], () =>
      page.evaluate((property) => document.body.style.setProperty(...property), property),
    );
  }
});

test("a frame takes and sends every message", async (t) => {
  const source = `${await serve(t)}/dist/index.html${PRESENTED.fragment}`;
  const site = await serve(t, {
    "/host": `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
      <iframe src="${source}" sandbox="allow-scripts" width="900" height="800"></iframe>`,
  });
  const page = await openPage(t, `${site}/host`);
  const hear = async (key, value) => {
    const find = ([key, value]) => heard.find((message) => message[key] === value);
    return (await page.waitForFunction(find, [key, value])).jsonValue();
  };
  await hear("subject", "carom.ready");
  assert.ok((await hear("subject", "lti.frameResize")).height > 0);

  const state = { subject: "carom.state" };
  const exchanges = [
    [{ subject: "carom.get" }, { ...state, playing: false, setup: PRESENTED.fromLink }],
    [
      { subject: "carom.load", setup: TEXTBOOK },
      { ...state, setup: { scene: TEXTBOOK } },
    ],
    [
      { subject: "carom.seek", time: 0.25 },
      { ...state, time: 0.25 },
    ],
    [{ subject: "carom.play" }, { ...state, playing: true }],
    [{ subject: "carom.pause" }, { ...state, playing: false }],
    [{ subject: "carom.seek", time: "soon" }, { subject: "carom.error" }],
  ];
  for (const [id, [command, answer]] of exchanges.entries()) {
    await page.evaluate((message) => frames[0].postMessage(message, "*"), { ...command, id });
    assertHolds(await hear("id", id), answer, command.subject);
  }
  assert.match((await hear("subject", "carom.error")).message, /time/);
});
