// The lab in WebKit, the engine of Safari. Playwright cannot drive a system's WebKit, so this
// speaks WebDriver.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { assertNear, EXAMPLE_AFTER } from "../worked-example.mjs";
import { eventually } from "./eventually.mjs";
import { serve } from "./harness.mjs";

const missing = ["WebKitWebDriver", "xvfb-run"].filter(
  (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0,
);
const skip =
  missing.length > 0 && !process.env.CAROM_REQUIRE_WEBKIT && `${missing.join(" and ")} not found`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns a function that sends a WebDriver command to a browser of test `t`'s own. */
async function openWebKit(t) {
  const port = await freePort();
  // In a group of its own, so that the display, the driver and the browser all end together.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  await eventually(() => send("status"));
  const { sessionId } = await send("session", { capabilities: {} });
  return (command, body) => send(`session/${sessionId}/${command}`, body);
}

/** Runs in the page: the elements that take up room, through every shadow root. */
function shownElements(root = document.body) {
  return [...root.querySelectorAll("*")]
    .flatMap((element) => [
      element,
      ...(element.shadowRoot ? shownElements(element.shadowRoot) : []),
    ])
    .filter((element) => element.getBoundingClientRect().width > 1);
}

test("in WebKit the lab shows the worked example, plays, and gives the solution", {
  skip,
  timeout: 180_000,
}, async (t) => {
  assert.deepEqual(missing, [], "these programs must be installed");
  const send = await openWebKit(t);
  const inPage = (action, ...args) =>
    send("execute/sync", { script: `${shownElements}; return (${action})(...arguments)`, args });
  const sees = (text, selector = "*") =>
    eventually(async () => {
      const isShown = (text, selector) =>
        shownElements().some(
          (element) => element.matches(selector) && element.textContent.includes(text),
        );
      assert.ok(await inPage(isShown, text, selector), `${text} is not on screen`);
    });
  const press = async (name) => {
    const find = (name) =>
      shownElements().find(
        (element) =>
          element.matches("button, [role=tab]") &&
          (element.getAttribute("aria-label") ?? element.textContent).trim() === name,
      );
    const button = await inPage(find, name);
    assert.ok(button, `there is no button named ${name}`);
    await send(`element/${Object.values(button)[0]}/click`, {});
  };

  await send("url", { url: `${await serve(t)}/dist/index.html#lang=en` });
  // The leading digits of the velocities after the impact.
  for (const digits of ["−0.400", "0.019", "0.420", "2.27"]) await sees(digits);

  await inPage(() => {
    const lab = document.querySelector("carom-sim");
    lab.addEventListener("collision", ({ detail }) => Object.assign(window, { hit: detail }));
    lab.pause();
    return lab.seek(0.9);
  });
  await press("Play");
  const { a, b } = await eventually(
    async () => (await inPage(() => window.hit)) ?? assert.fail("no collision"),
  );
  assertNear([a.after, b.after], EXAMPLE_AFTER);

  await press("Solve");
  await sees("2.27", "math");
});

test("WebKit unpacks a translation to the same texts", { skip, timeout: 180_000 }, async (t) => {
  const send = await openWebKit(t);
  await send("url", { url: `${await serve(t)}/dist/index.html#lesson=head-on&lang=ar` });
  const arabic = JSON.parse(readFileSync("content/messages/ar.json", "utf8"));
  const script = `const [keys, done] = arguments;
    const sim = document.querySelector("carom-sim");
    sim.ready.then(() => done(keys.map((key) => sim.lab.words.translate.content(key, ""))));`;
  assert.deepEqual(
    await send("execute/async", { script, args: [Object.keys(arabic)] }),
    Object.values(arabic),
  );
});
