// The lab's work outlives its tab, and none of it goes out with a link.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLink } from "../../www/model/format/link.ts";
import { elementHtml } from "../../www/ui/lab/share/page-html.ts";
import { openHost, openPage, openTabBeside, PAGE_URL, serve } from "./harness.mjs";
import {
  bodiesOf,
  field,
  openFile,
  openLab,
  openTab,
  pickLesson,
  press,
  saved,
  TEXTBOOK,
  textIn,
  tick,
  type,
} from "./lab-helpers.mjs";
import { nudgeSlider, sees, setupOf, shared } from "./shipped.mjs";

const massOf = async (page) => (await setupOf(page)).scene.bodies[0].mass;
const shows = (page, lesson, selector = "carom-sim") =>
  page.waitForFunction(
    ([lesson, selector]) => document.querySelector(selector).setup?.lesson === lesson,
    [lesson, selector],
  );
const linked = async (address) => (await readLink(new URL(address).hash)).setup;

async function build(page, mass) {
  await pickLesson(page, "Build a scene");
  await type(page, "Disc 1 Mass", mass);
}

/** The first step of Head-on asks for the mass that stops the first ball: 0.5 kg. */
async function solveFirstStep(page) {
  await pickLesson(page, "Head-on");
  await type(page, "Your answer", "0.5");
  await sees(page, "Right.");
}

async function recordTrial(page) {
  await openTab(page, "Trials");
  await press(page, "Record trial");
}

test("steps, trials, a scene and the language are there after the tab has closed, with ways to go on", async (t) => {
  const first = await openLab(t);
  await solveFirstStep(first);
  await recordTrial(first);
  await build(first, "7");
  await first.getByRole("combobox", { name: "Language" }).selectOption("de");
  const page = await openTabBeside(first, PAGE_URL, { close: true });
  await press(page, "Weitermachen");
  assert.equal(await massOf(page), 7);
  await page.getByRole("combobox", { name: "Sprache" }).selectOption("en");
  await press(page, "Lessons");
  await sees(page, "You have solved 1 of");
  await press(page, "Continue: Head-on, step 2");
  await page.goto(`${PAGE_URL}#lesson=head-on/1`);
  await sees(page, "This is your earlier work on it.");
  const { stepAnswer, trials } = await setupOf(page);
  assert.deepEqual([stepAnswer, trials.length], [0.5, 1]);
  await press(page, "Start afresh");
  assert.equal((await setupOf(page)).trials, undefined);
});

test("Back and Forward go to places, and never to an older state", async (t) => {
  const page = await openLab(t);
  await build(page, "3");
  await pickLesson(page, "Head-on");
  await build(page, "7");
  await page.goBack();
  await shows(page, "head-on");
  await page.goBack();
  await shows(page, undefined);
  assert.equal(await massOf(page), 7);

  await openTab(page, "Share");
  await page.getByText("Choose what students see").click();
  await type(page, "Title", "Sheet 4");
  await tick(page, "Solution");
  const link = await shared(page, "Link");
  await page.goBack();
  await shows(page, "two-spheres");
  await pickLesson(page, "Build a scene");
  await openTab(page, "Share");
  assert.equal(await shared(page, "Link"), link);
});

test("a preview shows what a student gets on every step, and writes nothing", async (t) => {
  const page = await openLab(t);
  await solveFirstStep(page);
  await press(page, "Next step");
  await openTab(page, "Share");
  await press(page, "Preview as a student");
  await press(page, "Step 1 of 4");
  assert.equal((await setupOf(page)).stepAnswer, undefined);
  await type(page, "Your answer", "9");
  await press(page, "Back to editing");
  await page.goBack();
  await page.waitForFunction(() => document.querySelector("carom-sim").setup.step === 1);
  await page.reload();
  assert.equal((await setupOf(page)).stepAnswer, 0.5);
});

test("a link's problem can be restored after Next step, a reload and Back", async (t) => {
  const page = await openPage(t, `${PAGE_URL}#lesson=head-on`);
  await type(page, "Mass m2", "3");
  await press(page, "Step 2 of 4");
  await page.reload();
  await setupOf(page);
  await page.goBack();
  await press(page, "Restore original");
  assert.equal(await textIn(page, "Mass m2"), "2");
});

test("the address holds what Share gives, and a handout keeps its restrictions", async (t) => {
  const page = await openLab(t);
  await recordTrial(page);
  await openTab(page, "Backwards");
  await page.getByRole("tabpanel").getByRole("textbox").fill("0.25");
  await openTab(page, "Predict");
  await page.getByRole("tabpanel").getByRole("checkbox").first().check();
  await openTab(page, "Share");
  await page.getByText("Choose what students see").click();
  await tick(page, "Solution");
  const link = await shared(page, "Link");
  await page.waitForURL(link);
  const { trials, unknown, predict } = await linked(link);
  assert.deepEqual(
    [trials, unknown, predict, (await setupOf(page)).unknown.value],
    [undefined, undefined, true, 0.25],
  );

  // In the teacher's own browser too.
  const student = await openTabBeside(page, link);
  await openTab(student, "Predict");
  assert.equal(await student.getByRole("checkbox", { name: /^Hide/ }).count(), 0);
  await openTab(student, "Share");
  await student.getByText("Choose what students see").click();
  await tick(student, "Charts");
  assert.equal(await student.getByRole("checkbox", { name: "Solution" }).count(), 0);
  assert.ok(!(await student.evaluate('document.querySelector("carom-sim").lab.shows("solution")')));
  assert.equal((await setupOf(student)).trials, undefined);
});

test("My work lists, renames, duplicates and bins, and one file takes it all to another computer", async (t) => {
  const page = await openLab(t);
  await solveFirstStep(page);
  await build(page, "7");
  await openTab(page, "Share");
  await openFile(page, "task.json", JSON.stringify({ title: "Task", scene: TEXTBOOK }));
  await sees(page, "Opened task.json");
  await press(page, "Lessons");
  await press(page, "Rename Your own scene");
  await type(page, "Title", "<b>Trolleys</b>");
  await press(page, "Duplicate <b>Trolleys</b>");
  await page.getByRole("button", { name: "Delete Copy of <b>Trolleys</b>" }).dblclick();
  await page.getByText("Bin (1)").click();
  await press(page, "Empty the bin");
  await press(page, "Delete for good");
  await page.getByText("Bin (").waitFor({ state: "detached" });
  const file = await saved(page, "Save all to a file");

  const other = await openLab(t);
  await build(other, "9");
  await press(other, "Lessons");
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    press(other, "Open file…"),
  ]);
  await chooser.setFiles({ name: "all.json", mimeType: "application/json", buffer: file });
  await sees(other, "New here: 3.");
  await sees(other, "You have solved 1 of");
  await other.getByRole("button", { name: "Task", exact: true }).waitFor();
  assert.deepEqual((await other.locator("carom-my-work .what button").allTextContents()).sort(), [
    "<b>Trolleys</b>",
    "Task",
    "Your own scene",
  ]);
  await press(other, "<b>Trolleys</b>");
  assert.equal(await massOf(other), 7);
});

test("deleted trials are in the bin after a reload, and a double click deletes one disc", async (t) => {
  const page = await openLab(t);
  await pickLesson(page, "Build a scene");
  await recordTrial(page);
  await press(page, "Delete all");
  await page.reload();
  await press(page, "Lessons");
  await page.getByText("Bin (1)").click();
  await press(page, "Bring back");
  await page
    .locator("carom-my-work li", { hasText: "Trials: 1" })
    .getByRole("button", { name: "Your own scene", exact: true })
    .click();
  assert.equal((await setupOf(page)).trials.length, 1);
  await page.getByRole("button", { name: "Delete Disc 1" }).dblclick();
  assert.equal((await bodiesOf(page)).length, 1);
});

test("text in a box, and a value that waits on an overlap, outlast a reload", async (t) => {
  const page = await openLab(t);
  await build(page, "2");
  await type(page, "Disc 1 x", "1.9");
  await field(page, "Disc 2 Mass").fill("5");
  await page.reload();
  await openTab(page, "Edit");
  await sees(page, "comes into use as soon as it fits");
  assert.deepEqual([await textIn(page, "Disc 1 x"), (await bodiesOf(page))[1].mass], ["1.9", 5]);
});

test("two tabs on one scene both have both edits", async (t) => {
  const first = await openLab(t);
  await build(first, "3");
  const second = await openTabBeside(first, PAGE_URL);
  await pickLesson(second, "Build a scene");
  await type(second, "Disc 2 Mass", "4");
  await first.waitForFunction(
    () => document.querySelector("carom-sim").setup.scene.bodies[1].mass === 4,
  );
  await type(first, "Disc 1 Mass", "5");
  await second.waitForFunction(
    () => document.querySelector("carom-sim").setup.scene.bodies[0].mass === 5,
  );
  assert.deepEqual(
    (await bodiesOf(second)).map(({ mass }) => mass),
    [5, 4],
  );
});

test("the same iframe on two pages keeps two pieces of work, on the same site or another", async (t) => {
  const carom = await serve(t);
  const teacher = await openPage(t, `${carom}/dist/index.html#lesson=head-on`);
  await openTab(teacher, "Share");
  const snippet = await shared(teacher, "Iframe");
  const local = '<iframe src="/dist/index.html#lesson=head-on" width="900" height="700"></iframe>';
  const site = await serve(t, { "/a": snippet, "/b": snippet, "/c?id=1": local, "/c?id=2": local });
  let page = teacher;
  for (const [first, second] of [
    ["a", "b"],
    ["c?id=1", "c?id=2"],
  ]) {
    await page.goto(`${site}/${first}`);
    await nudgeSlider(page.frameLocator("iframe"));
    page = await openTabBeside(page, `${site}/${second}`, { close: true });
    assert.equal((await setupOf(page.frameLocator("iframe"))).scene.restitution, 1);
    await page.goto(`${site}/${first}`);
    assert.equal((await setupOf(page.frameLocator("iframe"))).scene.restitution, 0.99);
  }
});

test("an offline page that is replaced opens its new problem, and the old work is in My work", async (t) => {
  const pageWith = (title) =>
    readFileSync("dist/index.html", "utf8").replace("<carom-sim></carom-sim>", () =>
      elementHtml({ title, lesson: "head-on", parameters: {} }),
    );
  const routes = { "/task": pageWith("First") };
  const page = await openPage(t, `${await serve(t, routes)}/task`);
  await type(page, "Mass m2", "3");
  await press(page, "Record trial");
  routes["/task"] = pageWith("Corrected");
  await page.reload();
  assert.deepEqual(
    [(await setupOf(page)).title, await textIn(page, "Mass m2")],
    ["Corrected", "2"],
  );
  await press(page, "Lessons");
  await press(page, "First");
  assert.equal(await textIn(page, "Mass m2"), "3");
});

test("elements keep their work by id, through a change of lesson and when a framework makes them anew", async (t) => {
  const page = await openHost(
    t,
    ["x", "y"].map((id) => `<carom-sim id="${id}" lesson="head-on"></carom-sim>`).join(""),
  );
  const y = page.locator("#y");
  await type(y, "Mass m2", "6");
  for (const lesson of ["pi", "head-on"]) {
    await y.evaluate((element, lesson) => element.setAttribute("lesson", lesson), lesson);
    await shows(page, lesson, "#y");
  }
  assert.equal(await textIn(y, "Mass m2"), "6");
  await page.evaluate(() => {
    document.querySelector("#x").remove();
    document.querySelector("#y").outerHTML = '<carom-sim id="y" lesson="head-on"></carom-sim>';
  });
  assert.equal(await textIn(y, "Mass m2"), "6");
});

test("when storage is full the lab says so, and the file that it offers has the work", async (t) => {
  const page = await openPage(t, `${await serve(t)}/dist/index.html`);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(page.url()).origin,
    quotaSize: 1,
  });
  await build(page, "7.25");
  await sees(page, "storage is full");
  assert.match(`${await saved(page, "Save to a file")}`, /mass\\":7\.25/);
});

test("a tab that the first release left open keeps its ticks, trials and scene", async (t) => {
  const { sessionStorage: stored, address } = JSON.parse(
    readFileSync("tests/fixtures/released/lab.json", "utf8"),
  );
  const origin = await serve(t, { "/before": "" });
  const page = await openPage(t, `${origin}/before`);
  await page.evaluate((stored) => Object.assign(sessionStorage, stored) && 0, stored);
  await page.goto(`${origin}/dist/index.html#lesson=head-on`);
  await sees(page, "Right.");
  assert.equal((await setupOf(page)).trials.length, 2);
  await pickLesson(page, "Build a scene");
  assert.deepEqual((await setupOf(page)).scene, (await linked(PAGE_URL + address)).scene);
});
