// Homework from end to end, through the controls alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { csvParseRows } from "d3-dsv";
import { strFromU8, unzipSync } from "fflate";
import { FORMULAS, headOn, numbersIn } from "../homework-formulas.mjs";
import { openPage, PAGE_URL, serve } from "./harness.mjs";
import {
  answer,
  begin,
  handIn,
  openShipped,
  pasteCodes,
  select,
  statementOf,
} from "./homework-helpers.mjs";
import { field, press, saved, tick, type, unfold } from "./lab-helpers.mjs";

const source = (name) => readFileSync(createRequire(import.meta.url).resolve(name), "utf8");
const lastBox = (page, name) => field(page, name).last();
const STUDENTS = [0, 1, 3, 5];
const AWKWARD = `=1+1 <img src=x onerror="alert(1)"> & 'co'`;

async function vary(page, name, from, to, step) {
  await tick(page, `${name} varies`);
  for (const [key, value] of Object.entries({ from, to, step }))
    await type(page, `${name} ${key}`, value);
}

async function makeQuestion(page, text) {
  await page.goto(`${PAGE_URL}#lesson=head-on`);
  await press(page, "Make a question");
  await field(page, "Text of the step").fill(text);
  await unfold(page);
  await vary(page, "m1", "0,5", "1.4", "0.1");
  await vary(page, "u1", "2", "3", "0.1");
}

async function setThreeQuestions(page) {
  await makeQuestion(page, "Masses {m1} and {m2} meet at {u1} and {u2}, with ε = {restitution}.");
  await vary(page, "restitution", "0.6", "0.9", "0.1");
  await type(page, "Marks", "2");

  await makeQuestion(page, "Masses {m1} and {m2} meet at {u1} and {u2}, and do not bounce.");
  await type(page, "restitution", "0");
  await select(page, "Ask for", "lost@1");
  await type(page, "Marks", "3");
  await select(page, "Add a part…", "choice");
  await lastBox(page, "Wording").fill("What is conserved?");
  await field(page, "Option 1").fill("Energy");
  await field(page, "Option 2").fill("Momentum");
  await page.getByRole("radio", { name: "Option 2: Right answer" }).check();

  await makeQuestion(
    page,
    "Mass {m1} at {u1} meets {m2} at {u2}, and leaves at {v1x@1}. It is elastic.",
  );
  await vary(page, "m2", "2", "4", "0.1");
  await select(page, "Ask for", "m2");
  await type(page, "Marks", "4");
  await page.getByText("Versions: ").waitFor();
  await field(page, "Title").fill(AWKWARD);
}

/** Every third student gets a sign wrong, every fifth leaves a blank, and every other writes commas. */
async function answerAs(page, student) {
  const written = (value) => value.toPrecision(4).replace(".", student % 2 ? "," : ".");
  // An answer such as 1,234 could mean a thousand, so commas come with a further digit.
  const typed = (value) => written(value) + (student % 2 ? "0" : "");
  await begin(page, student === 0 ? AWKWARD : `Student ${student}`);
  const { v1 } = headOn(...numbersIn(await statementOf(page)));
  await answer(page, 0, typed(student % 3 === 0 ? -v1 : v1));
  await press(page, "Next");
  const { lost } = headOn(...numbersIn(await statementOf(page)), 0);
  if (student % 5 !== 0) await answer(page, 0, typed(lost));
  await page.getByRole("radio", { name: student % 4 === 0 ? "Energy" : "Momentum" }).check();
  await press(page, "Next");
  const text = await statementOf(page);
  const [m1, u1, u2, v] = numbersIn(text.replace(/meets m\s*2/, ""));
  const m2 = (m1 * (u1 - v)) / (u1 + v - 2 * u2);
  await page
    .locator("carom-question")
    .getByRole("textbox")
    .fill(typed(student % 7 === 0 ? 1.1 * m2 : m2));
  await press(page, "Next");
  await press(page, "Hand in now");
  const code = await field(page, "Your code").inputValue();
  await press(page, "Not you?");
  await press(page, "Delete for good");
  const marks = [
    student % 3 ? 2 : 0,
    student % 5 ? 3 : 0,
    student % 4 ? 1 : 0,
    student % 7 ? 4 : 0,
  ];
  return { code, marks: [...marks, marks.reduce((a, b) => a + b), 10] };
}

test("three questions are set, four students answer, and the saved marks are those expected", async (t) => {
  const teacher = await openPage(t);
  await setThreeQuestions(teacher);
  await press(teacher, "Hand out");
  const link = await field(teacher, "Link").inputValue();

  const pupil = await openPage(t, link);
  const handIns = [];
  for (const student of STUDENTS) handIns.push(await answerAs(pupil, student));
  assert.equal(await pupil.getByRole("heading", { level: 1 }).textContent(), AWKWARD);

  const strangers = (await answerAs(pupil, 2)).code;
  await teacher.reload();
  await press(teacher, "Marks");
  const quoted = handIns.map(({ code }) => `Hello!\n${code.replace(/.{1,60}/g, "> $&\n")}`);
  await field(teacher, "Paste codes, or whole mails with codes in them, or drop files here").fill(
    [...quoted, handIns[1].code, strangers.slice(0, -20)].join("\n"),
  );
  await press(teacher, "Mark");
  await teacher.getByText("Student 2: the code is damaged").waitFor();
  await teacher.getByText("1 wrong sign (2)").waitFor();
  await teacher.getByText("2b “Energy” (1)").waitFor();
  const [headings, ...rows] = csvParseRows(`${await saved(teacher, "Save as CSV")}`.slice(1));
  assert.deepEqual(headings.slice(0, 7), ["Student", "Q1", "Q2a", "Q2b", "Q3", "Total", "Out of"]);
  assert.deepEqual(
    rows.map((row) => [row[0], ...row.slice(1, 7).map(Number)]),
    handIns.map(({ marks }, at) => [at ? `Student ${STUDENTS[at]}` : `'${AWKWARD}`, ...marks]),
  );

  await press(teacher, "Student 3");
  await type(teacher, "Student 3 1", "7");
  await teacher.getByRole("alert").getByText("at most 2").waitFor();
  await type(teacher, "Student 3 1", "0,5");
  await teacher.getByRole("row", { name: "Student 3 0.5 3 1 4 8.5" }).waitFor();
  await press(teacher, "Remove this hand-in");
  await teacher.getByText("Students: 3").waitFor();
});

test("the zip reports a score and a status to a SCORM runtime, and resumes", async (t) => {
  const teacher = await openShipped(t, "line");
  await field(teacher, "Title").fill(AWKWARD);
  await select(teacher, "Add a part…", "written");
  await lastBox(teacher, "Wording").fill("Explain.");
  await press(teacher, "Hand out");
  const files = unzipSync(await saved(teacher, "Download SCORM 1.2 zip"));
  const manifest = await teacher.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    return [
      xml.querySelector("item title").textContent,
      xml.querySelector("resource").getAttribute("href"),
    ];
  }, strFromU8(files["imsmanifest.xml"]));
  assert.deepEqual(manifest, [AWKWARD, "index.html"]);

  const origin = await serve(t, {
    "/index.html": strFromU8(files["index.html"]),
    "/runtime.js": {
      body: readFileSync("node_modules/scorm-again/dist/scorm12.js"),
      headers: { "content-type": "text/javascript" },
    },
    "/site": `<!doctype html><title>Site</title><link rel="icon" href="data:,"><script src="/runtime.js"></script>`,
  });
  /** Each visit is in a new browser, so that only the site can have kept the work. */
  async function visit(cmi, work) {
    const site = await openPage(t, `${origin}/site`);
    await site.evaluate((cmi) => {
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(cmi);
      window.errors = [];
      for (const name of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
        const call = API[`LMS${name}`].bind(API);
        API[`LMS${name}`] = (...texts) => {
          const reply = call(...texts);
          if (API.LMSGetLastError() !== "0")
            errors.push(`${name} ${texts} ${API.LMSGetLastError()}`);
          return reply;
        };
      }
      document.body.innerHTML = '<iframe src="/index.html" width="1200" height="750"></iframe>';
    }, cmi);
    await work(site.frameLocator("iframe"));
    const end = await site.evaluate(() => {
      document.querySelector("iframe").remove();
      return { errors, isFinished: API.isTerminated(), ...API.renderCMIToJSONObject().cmi };
    });
    assert.deepEqual([end.errors, end.isFinished, end.core.exit], [[], true, "suspend"]);
    return end;
  }

  const core = { student_id: "s42", student_name: "Lee, Ann" };
  let speed;
  const first = await visit({ core }, async (frame) => {
    speed = FORMULAS.line[0](...numbersIn(await statementOf(frame)))[0].toPrecision(3);
    await answer(frame, 0, speed);
    await frame.getByText("Right.", { exact: true }).waitFor();
  });
  assert.deepEqual([first.core.lesson_status, first.core.score.raw], ["incomplete", "11.76"]);

  const resumed = {
    core: { ...core, entry: "resume", lesson_status: "incomplete" },
    suspend_data: first.suspend_data,
  };
  const second = await visit(resumed, async (frame) => {
    assert.equal(Number(await frame.getByRole("textbox").first().inputValue()), Number(speed));
    await field(frame, "1d Explain.").fill("No outside force acts.");
    await frame.getByRole("radio", { name: "Momentum but not" }).check();
    await frame.getByRole("button", { name: "Check" }).last().click();
    await press(frame, "Show the solution");
    await press(frame, "Show the solution");
    await press(frame, "Hand in");
    await press(frame, "Hand in now");
    await frame.getByText("Your score of 17.65% was sent").waitFor();
  });
  assert.deepEqual([second.core.lesson_status, second.core.score.raw], ["completed", "17.65"]);
  assert.equal(second.interactions[0].student_response, "No outside force acts.");
});

test("an offline file keeps a student's work over a reload, and shows nothing of a hidden mass", async (t) => {
  const teacher = await openShipped(t, "mystery");
  await unfold(teacher);
  await type(teacher, "m2 from", "4.8765");
  await type(teacher, "m2 to", "4.8765");
  await press(teacher, "Hand out");
  const origin = await serve(t, { "/file": `${await saved(teacher, "Download offline page")}` });
  const page = await openPage(t);
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      painted.push(args[0]);
      fillText.apply(this, args);
    };
  });
  const everything = async () =>
    `${await page.locator("body").ariaSnapshot()} ${await page.evaluate("painted")}`;
  await page.goto(`${origin}/file`);
  await begin(page, "Ann");
  await press(page, "More play buttons");
  await press(page, "Next collision");
  await answer(page, 0, "9");
  await field(page, "Your answer").fill("2.");
  await page.reload();
  await page.getByText("Tries left: 2").waitFor();
  assert.equal(await field(page, "Your answer").inputValue(), "2.");
  await press(page, "More play buttons");
  await press(page, "Next collision");
  assert.match(await everything(), /\? kg/);
  assert.doesNotMatch(await everything(), /4\.87|4\.88/);
  await answer(page, 0, "4.88");
  await page.getByText("Right answer: 4.877").waitFor();
  assert.match(await everything(), /4\.8765 kg/);
  const lastStep = page.getByRole("listitem").filter({ hasText: "What was asked" });
  assert.match(await lastStep.locator(".value").textContent(), /4\.87[67]\s*kg/);
});

test("printed versions have their figures, and the key fits each", async (t) => {
  const page = await openShipped(t, "plane");
  await page.evaluate("window.print = () => {}");
  await press(page, "Hand out");
  await field(page, "Names, one on each line, or a number of versions").fill("Ann\n\nBo\n");
  await press(page, "Print, with the answer key");
  const sheets = page.getByRole("article");
  await sheets.nth(2).waitFor();
  for (const [index, name] of ["Ann", "Bo"].entries()) {
    const sheet = sheets.nth(index);
    assert.equal(await sheet.getByRole("img").count(), 3);
    const [speed] = FORMULAS.plane[0](
      ...numbersIn(await sheet.locator("section .text").first().textContent()),
    );
    const key = await page.getByRole("row", { name }).getByRole("cell").first().textContent();
    assert.equal(Number.parseFloat(key), Number(speed.toPrecision(4)));
  }
});

test("on a phone, every page of homework fits, and axe finds nothing", async (t) => {
  const page = await openShipped(t, "line", {
    viewport: { width: 360, height: 664 },
    colorScheme: "dark",
  });
  await page.evaluate(source("axe-core"));
  const landmarks = {
    Steps: "Versions: ",
    Preview: "Answer key",
    "Hand out": "On paper",
    Marks: "Choose files…",
  };
  for (const [tab, text] of Object.entries(landmarks)) {
    await press(page, tab);
    await page.getByText(text).first().waitFor();
    const found = await page.evaluate(async () => [
      ...(await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
    ]);
    assert.deepEqual(found, [], tab);
  }
});

test("the built page reads a mailbox, and names a mail that has no code by its sender", async (t) => {
  const student = await openPage(t, `${PAGE_URL}#homework=line`);
  await begin(student, "Ann Lee");
  const mail = (from, html) =>
    `From: ${from}\r\nTo: Staff: t@example.org;\r\nSubject: Week 1\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: base64\r\n\r\n${btoa(html)}\r\n\r\n`;
  const mails = [
    mail("a@example.org", `<p>${await handIn(student)}</p>`),
    mail("=?UTF-8?Q?Jos=C3=A9?= <j@example.org>", "<p>I forgot.</p>"),
  ];
  const desk = await openShipped(t, "line");
  await pasteCodes(desk, mails.join(""));
  await desk.getByRole("button", { name: "Ann Lee" }).waitFor();
  await desk.getByText("José: Week 1").waitFor();
});
