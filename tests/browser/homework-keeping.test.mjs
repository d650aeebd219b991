// Answers and marks are kept, and shown to no one else, through the controls alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { FORMULAS, numbersIn } from "../homework-formulas.mjs";
import { openPage, openTabBeside, PAGE_URL, serve } from "./harness.mjs";
import {
  answer,
  answerBox,
  begin,
  handIn,
  openShipped,
  pasteCodes,
  select,
  statementOf,
} from "./homework-helpers.mjs";
import { field, press, saved, tick, unfold } from "./lab-helpers.mjs";
import { sees } from "./shipped.mjs";

const DESK = `${PAGE_URL}#homework=desk`;
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/released/${name}.json`, "utf8"));

async function answerFirst(place) {
  await answer(
    place,
    0,
    FORMULAS.line[0](...numbersIn(await statementOf(place)))[0].toPrecision(4),
  );
  await sees(place, "Right.");
}

/** `line`, with a written part 1d. */
async function handOut(t) {
  const teacher = await openShipped(t, "line");
  await select(teacher, "Add a part…", "written");
  await field(teacher, "Wording").last().fill("Explain.");
  await press(teacher, "Hand out");
  return teacher;
}

async function chooseFile(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("the next student at a computer sees nothing of the last, unless that one chose to keep it", async (t) => {
  const link = await field(await handOut(t), "Link").inputValue();
  const ann = await openPage(t, link);
  await begin(ann, "Ann");
  await answerFirst(ann);
  await answerBox(ann, 3).fill("Half a thou");
  await ann.reload();
  assert.equal(await answerBox(ann, 3).inputValue(), "Half a thou");
  const file = await saved(ann, "Save my work to go on elsewhere");

  // As after logging out of a course site, with the tab left open.
  await ann.goto("about:blank");
  await ann.goto(link);
  await field(ann, "Your name or id").waitFor();
  assert.doesNotMatch(await ann.locator("body").ariaSnapshot(), /Ann/);
  await begin(ann, "ann");
  await sees(ann, "Right.");

  const bo = await openTabBeside(ann, link, { close: true });
  await field(bo, "Your name or id").waitFor();
  assert.doesNotMatch(await bo.locator("body").ariaSnapshot(), /Ann/);
  await begin(bo, "Bo", true);
  await answerFirst(bo);

  const next = await openTabBeside(bo, link, { close: true });
  await next.getByRole("button", { name: "Go on as Bo" }).click();
  await sees(next, "Right.");
  for (let click = 0; click < 2; click++) await press(next, "Remove from this computer");
  await chooseFile(next, "Go on from a file…", "ann.json", file);
  assert.equal(await answerBox(next, 3).inputValue(), "Half a thou");
  const last = await openTabBeside(next, link, { close: true });
  await field(last, "Your name or id").waitFor();
  assert.doesNotMatch(await last.locator("body").ariaSnapshot(), /Ann|Bo/);
});

test("marks stay only by choice, go into the desk's file, and are announced when an edit changes them", async (t) => {
  const teacher = await handOut(t);
  const ann = await openPage(t, await field(teacher, "Link").inputValue());
  await begin(ann, "Ann");
  await answerFirst(ann);
  await answerBox(ann, 3).fill("No outside force.");
  await pasteCodes(teacher, await handIn(ann));
  await field(teacher, "Ann 1d").fill("1");
  await teacher.reload();
  await teacher.getByRole("row", { name: /^Ann 2 – – 1 .* 3$/ }).waitFor();
  const file = await saved(teacher, "Save file");

  const next = await openTabBeside(teacher, DESK, { close: true });
  await press(next, "Marks");
  await sees(next, "Choose files…");
  assert.doesNotMatch(await next.locator("body").ariaSnapshot(), /Ann/);

  const home = await openPage(t, DESK);
  await chooseFile(home, "Open file…", "marks.json", file);
  await unfold(home);
  await field(home, "Marks").last().fill("0.5");
  await press(home, "Marks");
  await sees(home, "Ann, 1d: from 1 to 0.5");
  await tick(home, "This is my own computer: keep the marks on it");
  await press(home, "Remove all hand-ins");
  const later = await openTabBeside(home, DESK, { close: true });
  await press(later, "Marks");
  await press(later, "Bring all back");
  await later.getByRole("row", { name: /^Ann 2 – – 0.5 / }).waitFor();
  await press(later, "Delete Assignment");
  await later.keyboard.press("Control+z");
  await later.getByRole("row", { name: /^Ann 2 – – 0.5 / }).waitFor();
});

test("a desk and a student's work from the first release open, and outlast a host that clears localStorage", async (t) => {
  const { link, student, localStorage: work } = fixture("students").partWay;
  const origin = await serve(t, { "/login": "" });
  const page = await openPage(t, `${origin}/login`);
  const stored = { ...fixture("teacher").localStorage, ...work };
  await page.evaluate((stored) => Object.assign(localStorage, stored) && 0, stored);
  for (let login = 0; login < 2; login++) {
    await page.goto(`${origin}/dist/index.html#homework=desk`);
    await press(page, "Marks");
    await page.getByRole("row", { name: "Eve Novak 3 1 2 1 7" }).waitFor();
    await page.goto(`${origin}/login`);
    await page.goto(`${origin}/dist/index.html${link}`);
    await page.getByRole("button", { name: `Go on as ${student}` }).click();
    assert.equal(await answerBox(page, 2).inputValue(), "The energy goes into");
    await page.goto(`${origin}/login`);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  }
});

test("homework works in a sandboxed frame, and tells its host that it is ready and how high", async (t) => {
  const host = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe sandbox="allow-scripts" src="/dist/index.html#homework=line" width="900" height="300"></iframe>`;
  const page = await openPage(t, `${await serve(t, { "/host": host })}/host`);
  const frame = page.frameLocator("iframe");
  await sees(frame, "This browser cannot keep your work here");
  await begin(frame, "Ann");
  await answer(frame, 0, "2.5 km/hr");
  await sees(frame, "0.6944");
  for (let click = 0; click < 2; click++) await press(frame, "Show the solution");
  await sees(frame, "Right answer");
  await page.waitForFunction(
    () => heard.some(({ subject }) => subject === "carom.ready") && heard.at(-1).height > 600,
  );
});

test("a link that is too long for Google Classroom says so, and offers the offline page", async (t) => {
  const page = await openShipped(t, "line");
  await field(page, "Text of the step").fill(
    Array.from({ length: 300 }, (_, at) => (at ** 3).toString(36)).join(" "),
  );
  await press(page, "Hand out");
  await sees(page, "attach the offline page instead");
  assert.ok((await field(page, "Link").inputValue()).length > 2024);
});

test("on a site like Moodle the page tells the truth offline, and honours preview, review and a new attempt", async (t) => {
  const files = unzipSync(await saved(await handOut(t), "Download SCORM 1.2 zip"));
  const host = `<script type="module">import { StandInSite } from "/tests/stand-in-site.mjs";
    window.site = new StandInSite()</script>`;
  const page = await openPage(
    t,
    `${await serve(t, { "/site": host, "/package": strFromU8(files["index.html"]) })}/site`,
  );
  const frame = page.frameLocator("iframe");
  const launch = (how) =>
    page.evaluate((how) => {
      document.body.replaceChildren();
      window.API = site.launch(how);
      document.body.innerHTML = '<iframe src="/package" width="714" height="666"></iframe>';
    }, how);
  const setOffline = async (isOff) => {
    await page.evaluate(
      (isOff) => Object.assign(site, { network: isOff ? "down" : "up" }) && 0,
      isOff,
    );
    await page.context().setOffline(isOff);
  };

  await launch("preview");
  await sees(frame, "This is a preview");
  await answerFirst(frame);
  await launch("normal");
  await statementOf(frame);
  assert.equal(await page.evaluate("site.grade"), undefined);
  await setOffline(true);
  await answerFirst(frame);
  await answerBox(frame, 3).fill("No outside force.");
  await handIn(frame);
  await sees(frame, "You are offline");
  await sees(frame, "not on the course site yet");
  await setOffline(false);
  await sees(frame, "Your score of 11.76% was sent");
  assert.deepEqual(await page.evaluate("[site.grade, site.report]"), [
    11.76,
    { "question-1d": "No outside force." },
  ]);

  await launch("normal");
  await sees(frame, "looking back at a finished attempt");
  await frame.getByRole("button", { name: "Hand in" }).click();
  await sees(frame, "The course site has 11.76% for this attempt.");
  await launch("new");
  assert.deepEqual(
    [await answerBox(frame, 0).inputValue(), await page.evaluate("site.refusals")],
    ["", []],
  );
});
