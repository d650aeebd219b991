// On a course site the page claims only what it knows, and never lowers what the site has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/init.ts";
import { CourseSite, percentOf } from "../../www/model/classroom/course-site.ts";
import { Scorm } from "../../www/model/classroom/scorm.ts";
import {
  editPart,
  handIn,
  newDesk,
  respond,
  rightAnswer,
  SHEET,
  studentOf,
} from "../classroom.mjs";
import { Computer } from "../computer.mjs";
import { seeded } from "../random.mjs";
import { StandInSite } from "../stand-in-site.mjs";

await init();

function course(options) {
  const [site, desk, own] = [new StandInSite(options), newDesk(), new Computer()];
  const state = { site, desk, own, isOnline: true };
  state.launch = async (how, computer = own) => {
    const store = await computer.open();
    const scorm = Scorm.connect(site.launch(how));
    const page = await CourseSite.open(scorm, studentOf(desk, "").assignment, {
      store,
      isOnline: () => state.isOnline,
    });
    const act = async (command, send = () => page.save()) => {
      page.session.act(command);
      await send();
      await store.flush();
    };
    await store.flush();
    return Object.assign(page, {
      act,
      answer: (question, factor = 1) =>
        act((attempt) => respond(attempt, question, 0, factor * rightAnswer(attempt, question))),
      handIn: () => act(handIn, () => page.resend()),
    });
  };
  return state;
}

const numbersOf = ({ session }) => session.attempt.sitting.workings.map(({ numbers }) => numbers);

test("a score and a status arrive, and the attempt goes on from the site's copy on another computer", async () => {
  const { site, launch } = course();
  const first = await launch();
  await first.answer(0);
  first.finish();
  assert.deepEqual(
    [site.grade, site.latest["cmi.core.lesson_status"], first.delivery],
    [33.33, "incomplete", "sent"],
  );
  const second = await launch("normal", new Computer());
  assert.deepEqual([numbersOf(second), second.delivery], [numbersOf(first), "confirmed"]);
  await second.answer(2);
  await second.handIn();
  assert.deepEqual(
    [site.grade, site.latest["cmi.core.lesson_status"], site.refusals],
    [83.33, "completed", []],
  );
});

test("a new attempt has new numbers and empty boxes, also for an assignment that is dealt by name", async () => {
  const { site, desk, launch } = course();
  desk.open(SHEET);
  const first = await launch();
  await first.handIn();
  await first.act((attempt) => attempt.type(0, 0, `${rightAnswer(attempt, 0)}`));
  const second = await launch("new");
  assert.notDeepEqual(numbersOf(second), numbersOf(first));
  assert.equal(second.session.attempt.draft(0, 0), undefined);
  await second.handIn();
  assert.equal(site.grade, 0);
});

test("offline, the page says so, and sends the work once it is back", async () => {
  const state = course();
  const page = await state.launch();
  await page.answer(0);
  [state.isOnline, state.site.network] = [false, "down"];
  await page.answer(2);
  await page.handIn();
  assert.deepEqual([page.delivery, state.site.grade], ["offline", 33.33]);
  [state.isOnline, state.site.network] = [true, "up"];
  await page.resend();
  assert.deepEqual([page.delivery, state.site.grade], ["sent", 83.33]);
});

for (const [network, delivery] of [
  ["down", "sent"],
  ["logged-out", "refused"],
]) {
  for (const way of ["sending again", "the next launch"]) {
    test(`a hand-in that was lost while ${network} is never called confirmed, and arrives by ${way}`, async () => {
      const { site, launch } = course();
      const page = await launch();
      await page.answer(0);
      site.network = network;
      await page.answer(2);
      await page.act((attempt) => respond(attempt, 1, 1, "No outside force."));
      await page.handIn();
      assert.deepEqual([page.delivery, site.grade], [delivery, 33.33]);
      site.network = "up";
      await (way === "sending again" ? page.resend() : launch());
      const { latest, grade, report } = site;
      assert.deepEqual(
        [grade, latest["cmi.core.score.max"], latest["cmi.core.lesson_status"]],
        [83.33, 100, "completed"],
      );
      assert.deepEqual(report, { "question-2b": "No outside force." });
    });
  }
}

test("an attempt that the site never heard of is not taken for a new one", async () => {
  const { site, launch } = course();
  site.network = "logged-out";
  await (await launch()).answer(0);
  site.network = "up";
  await launch();
  assert.equal(site.grade, 33.33);
});

test("a tab that is out of date never undoes what another has sent", async () => {
  const { site, launch } = course();
  const old = await launch();
  await old.answer(0, 2);
  const newer = await launch();
  for (const question of [0, 2]) await newer.answer(question);
  await newer.act((attempt) => respond(attempt, 1, 0, "Momentum"));
  await newer.handIn();
  await old.act((attempt) => attempt.type(2, 0, "1"));
  old.finish();
  const review = await launch("normal", new Computer());
  assert.deepEqual(
    [site.grade, percentOf(review.session.attempt), review.mode],
    [100, 100, "review"],
  );
});

for (const isHandedIn of [false, true]) {
  test(`an old tab on another computer that ${isHandedIn ? "hands in" : "is typed in"} does not lower the grade`, async () => {
    const { site, launch } = course();
    await (await launch()).answer(0);
    const old = await launch();
    await (await launch("normal", new Computer())).answer(2);
    await (isHandedIn ? old.handIn() : old.act((attempt) => attempt.type(1, 1, "x")));
    const next = await launch();
    await next.handIn();
    assert.deepEqual([site.grade, next.score], [83.33, 83.33]);
  });
}

test("a preview and a review write nothing, and a preview has other numbers and no solution", async () => {
  const { site, launch } = course();
  const tryOut = async (how) => {
    const before = structuredClone(site.attempts);
    const page = await launch(how);
    await page.answer(2);
    await page.handIn();
    page.finish();
    assert.deepEqual(site.attempts, before);
    return page;
  };
  assert.equal((await tryOut("preview")).session.attempt.isRevealed(2), false);
  const real = await launch();
  assert.notDeepEqual(numbersOf(await tryOut("preview")), numbersOf(real));
  await real.handIn();
  assert.equal((await tryOut("normal")).mode, "review");
});

test("a replaced package agrees with the gradebook, and writes over no answer", async () => {
  const { site, desk, launch } = course();
  const first = await launch();
  await first.answer(0);
  await first.answer(2, 1.04);
  const scores = async () => [
    percentOf((await launch("normal", new Computer())).session.attempt),
    site.grade,
  ];
  editPart(desk, 2, 0, { tolerance: 5 });
  assert.deepEqual(await scores(), [83.33, 83.33]);
  desk.edit({ questions: desk.assignment.questions.slice(1) });
  assert.deepEqual(await scores(), [75, 75]);
  desk.undo(-1);
  assert.deepEqual(await scores(), [83.33, 83.33]);
});

test("another assignment in the same place leaves the grade alone until it is answered", async () => {
  const { site, desk, launch } = course();
  await (await launch()).answer(0);
  desk.create({ ...SHEET, questions: [SHEET.questions[2]] });
  (await launch()).finish();
  assert.equal(site.grade, 33.33);
});

function prose(random, length) {
  return Array.from({ length }, () =>
    random.pick([..."abcdefghijklmnopqrstuvwxyzäöü 0123456789"]),
  ).join("");
}

test("long written answers reach the teacher whole, and never cost the grade", async () => {
  const { site, desk, launch } = course();
  const written = { kind: "written", text: "Why?", marks: 1 };
  desk.addQuestion({
    ...SHEET.questions[1],
    parts: Array.from({ length: 8 }, () => ({ ...written })),
  });
  const random = seeded(1);
  const texts = [
    `${prose(random, 254)}😀${prose(random, 304)}`,
    ...Array.from({ length: 6 }, () => prose(random, 1000)),
  ];
  const expected = Object.fromEntries(
    texts.map((text, at) => [`question-4${"abcdefg"[at]}`, text]),
  );
  const first = await launch();
  await first.answer(0);
  for (const [at, text] of texts.entries())
    await first.act((attempt) => respond(attempt, 3, at, text));
  assert.deepEqual([site.report, site.grade], [expected, 33.33]);
  const elsewhere = await launch("normal", new Computer());
  await elsewhere.answer(2);
  await elsewhere.act((attempt) => respond(attempt, 3, 7, "One more"));
  assert.deepEqual(
    [site.report, site.grade, site.refusals],
    [{ ...expected, "question-4h": "One more" }, 83.33, []],
  );
  assert.equal((await launch()).session.attempt.response(3, 0), texts[0]);
});

test("a site with no interactions gets the grade, and the page knows that it lacks the texts", async () => {
  const { site, launch } = course({ hasInteractions: false });
  const page = await launch();
  await page.answer(0);
  await page.act((attempt) => respond(attempt, 1, 1, "Because."));
  await page.handIn();
  assert.deepEqual(
    [site.grade, site.refusals, page.delivery, page.hasWrittenAnswers],
    [33.33, [], "sent", false],
  );
});

test("the browser's copy has no name, shows to no other login, and can be removed", async () => {
  const { site, own, launch } = course({ student: "ann.lee" });
  const page = await launch();
  await page.answer(0);
  assert.doesNotMatch(own.disk.text, /ann\.lee|Lee, Ann/);
  Object.assign(site, { student: "bo", attempts: [{}] });
  const other = await launch();
  assert.deepEqual([other.session.attempt.score.marks, other.otherAttempts], [0, []]);
  page.forget();
  await page.session.store.flush();
  assert.ok(!own.disk.text.includes(page.session.attempt.sitting.seed));
});

test("trials that the progress has no room for stay in the report, and wait for the hand-in", async () => {
  const { site, desk, launch } = course();
  const step = { ...SHEET.questions[0], parts: [], experiment: true, shows: ["trials"] };
  desk.open({ ...SHEET, id: "trials", questions: Array(8).fill(step) });
  const random = seeded(5);
  const table = () =>
    Array.from({ length: 40 }, () => ({
      m1: random.between(1, 2),
      "v1x@impact": random.between(0, 1),
    }));
  const pieces = () =>
    Object.entries(site.latest).filter(
      ([key, id]) => key.endsWith(".id") && /^trials-[1-8]-/.test(id),
    );
  const first = await launch();
  await first.act((attempt) => {
    for (let index = 0; index < 8; index++) attempt.setBench(index, {}, table());
  });
  first.finish();
  const before = pieces();
  assert.ok(before.length > 16);
  assert.equal(site.latest["cmi.core.lesson_status"], "incomplete");
  const second = await launch("normal", new Computer());
  assert.deepEqual(second.session.attempt.trials(0), []);
  await second.act((attempt) => attempt.setBench(0, {}, table().slice(0, 1)));
  assert.deepEqual(pieces().slice(0, before.length), before);
  assert.equal(pieces().length, before.length + 1);
});
