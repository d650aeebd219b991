import assert from "node:assert/strict";
import { test } from "node:test";
import { TEXTBOOK } from "../worked-example.mjs";
import { openPage, serve } from "./harness.mjs";
import { lab, sees, setupOf } from "./shipped.mjs";

/** A host that keeps what it hears and sizes the frame as Canvas LMS does. */
async function openHostOf(t, fragment = "", first = "carom.ready") {
  const source = `${await serve(t)}/dist/index.html${fragment}`;
  const origin = await serve(t, {
    "/host": `<!doctype html><script>
      heard = [];
      addEventListener("message", ({ data }) => {
        heard.push(data);
        if (data.subject === "lti.frameResize") frame.height = data.height;
      });
      </script>
      <iframe id="frame" sandbox="allow-scripts" width="1100" src="${source}"></iframe>
      <iframe id="sibling" srcdoc="Another frame"></iframe>`,
  });
  const page = await openPage(t, `${origin}/host`);
  const post = (message) =>
    page.evaluate((data) => frame.contentWindow.postMessage(data, "*"), message);
  let asked = 0;
  const ask = async (message) => {
    const id = ++asked;
    await post({ ...message, id });
    return (
      await page.waitForFunction((id) => heard.find((data) => data.id === id), id)
    ).jsonValue();
  };
  await page.waitForFunction((first) => heard.some(({ subject }) => subject === first), first);
  return { page, post, ask, inside: page.frameLocator("#frame") };
}

test("the frame reports the height that it wants, as that grows and as it shrinks", async (t) => {
  const { page, inside } = await openHostOf(t);
  const content = await (await page.$("#frame")).contentFrame();
  const hasAllItWants = (width) => {
    const sim = document.querySelector("carom-sim");
    const panel = sim.shadowRoot.querySelector(".panel");
    return (
      innerWidth === width &&
      Math.abs(sim.offsetHeight - innerHeight) <= 1 &&
      panel.scrollHeight <= panel.clientHeight + 1
    );
  };
  const fitAt = async (width) => {
    await page.evaluate((width) => Object.assign(frame, { width }), width);
    await content.waitForFunction(hasAllItWants, width);
    return lab(inside).evaluate(() => innerHeight);
  };
  const wide = await fitAt(1100);
  assert.ok((await fitAt(360)) > wide);
  assert.equal(await fitAt(1100), wide);
});

test("a frame on a broken link says so to its host, shows no lesson, and can still be loaded", async (t) => {
  const { page, ask, inside } = await openHostOf(t, "#v1=abc", "carom.error");
  assert.equal(
    await page.evaluate(() => heard.some(({ subject }) => subject === "carom.ready")),
    false,
  );
  await sees(inside, "it is damaged");
  assert.equal(await inside.getByRole("application").count(), 0);
  assert.match((await ask({ subject: "carom.play" })).message, /damaged/);
  assert.equal((await ask({ subject: "carom.load", setup: TEXTBOOK })).subject, "carom.state");
  await sees(inside, "(1.160, −2.880)");
});

test("a pause stops a long seek", async (t) => {
  const { post, ask } = await openHostOf(t, "#lesson=gas");
  await post({ subject: "carom.seek", time: 1e9 });
  const { subject, time, playing } = await ask({ subject: "carom.pause" });
  assert.deepEqual([subject, time < 1e9, playing], ["carom.state", true, false]);
});

test("the parent loads, seeks, plays and pauses, in the order that it asks", async (t) => {
  const { post, ask } = await openHostOf(t, "#lesson=billiards");
  assert.equal((await ask({ subject: "carom.get" })).setup.lesson, "billiards");
  await post({ subject: "carom.load", setup: TEXTBOOK });
  const state = await ask({ subject: "carom.seek", time: 0.25 });
  assert.deepEqual([state.subject, state.time, state.playing], ["carom.state", 0.25, false]);
  assert.deepEqual(state.setup.scene.bodies[1].position, [3, 0.6]);
  assert.equal((await ask({ subject: "carom.play" })).playing, true);
  assert.equal((await ask({ subject: "carom.pause" })).playing, false);
});

test("a bad command gets an error and changes nothing", async (t) => {
  const { post, ask } = await openHostOf(t);
  const before = await ask({ subject: "carom.get" });
  for (const other of [null, "carom.play", { subject: "lti.capabilities" }]) await post(other);
  for (const [command, cause] of [
    [{ subject: "carom.explode" }, /carom\.explode is not known/],
    [{ subject: "carom.seek", time: "1" }, /time is "1"/],
    [{ subject: "carom.seek", time: Number.NaN }, /time is NaN/],
    [{ subject: "carom.load" }, /must be an object/],
    [
      { subject: "carom.load", setup: { bodies: [{ position: [0, 0], radius: -1 }] } },
      /radius is -1/,
    ],
  ]) {
    const { subject, message } = await ask(command);
    assert.equal(subject, "carom.error", JSON.stringify(command));
    assert.match(message, cause);
  }
  assert.deepEqual({ ...(await ask({ subject: "carom.get" })), id: 1 }, before);
});

test("a frame that is not the parent is not obeyed", async (t) => {
  const { page, ask, inside } = await openHostOf(t);
  await lab(inside).evaluate(() => {
    window.arrived = new Promise((resolve) => addEventListener("message", () => resolve()));
  });
  await page
    .frameLocator("#sibling")
    .locator("body")
    .evaluate(() => {
      parent.frames[0].postMessage({ subject: "carom.load", setup: { lesson: "billiards" } }, "*");
    });
  await lab(inside).evaluate(() => window.arrived);
  await ask({ subject: "carom.get" });
  assert.equal((await setupOf(inside)).lesson, "two-spheres");
});
