import assert from "node:assert/strict";
import { test } from "node:test";
import { csvParseRows } from "d3-dsv";
import { strFromU8, unzipSync } from "fflate";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { init } from "../../www/engine/init.ts";
import { shipped } from "../../www/model/activity/shipped.ts";
import { classListIn, readClassList } from "../../www/model/classroom/class-list.ts";
import { gradesFile } from "../../www/model/classroom/grades.ts";
import {
  classListOf,
  commentOn,
  MARKBOOKS,
  mergeMarkbooks,
  NO_MARKS,
} from "../../www/model/classroom/markbook.ts";
import { registerOf } from "../../www/model/classroom/register.ts";
import { reportOn, reportsZip } from "../../www/model/classroom/report.ts";
import {
  editQuestion,
  handIn,
  marksAt,
  newDesk,
  paste,
  respond,
  rightAnswer,
  SHEET,
  studentOf,
} from "../classroom.mjs";
import { FORMULAS, numbersIn } from "../homework-formulas.mjs";

await init();

const ANN = { name: "Ann Lee", id: "007", email: "ann@school.example" };
const JOSE = { name: "José O'Neil", id: "012", email: "j.o'neil@school.example" };
const CLEAN =
  "Name,ID,Email\nAnn Lee,007,ann@school.example\nJosé O'Neil,012,j.o'neil@school.example\n";

test("a list gives the same students however it is pasted", () => {
  const rows = (write) => [ANN, JOSE].map(write).join("\n");
  const lists = [
    CLEAN,
    `\ufeffsep=;\r\n${CLEAN.replaceAll(",", ";").replaceAll("\n", "\r\n")};;\r\n`,
    `Physics 10B\nAutumn, week 3\n\n${CLEAN.replaceAll(",", "\t")}`,
    CLEAN.replaceAll(",", " , ").replaceAll("n L", "n\u00a0L").normalize("NFD"),
    CLEAN + CLEAN,
    CLEAN.replace(/[^,\n]+/g, '"$&"'),
    CLEAN.replace("Name,ID,Email", '"Name","ID","Email"'),
    `${CLEAN}-,-,-\nTotal,19,`,
    `"First name","Last name","ID number",Institution,"Email address"\n${rows(({ name, id, email }) => `${name.replace(" ", ",")},${id},"Hill, West",${email}`)}`,
    `Name;Vorname;ID-Nummer;E-Mail-Adresse\n${rows(({ name, id, email }) => `${name.split(" ").reverse().join(";")};${id};${email}`)}`,
    `Nombre,Apellido(s),Número de ID,Dirección de correo\n${rows(({ name, id, email }) => `${name.replace(" ", ",")},${id},${email}`)}`,
    rows(({ name, id, email }) => `${id}\t${name.replace(" ", "\t")}\t${email}`),
    rows(({ name, id, email }, at) => `${at + 1}. ${name} (${id}) <${email}>`),
    rows(({ name, id, email }, at) => `${at + 1}\t${email}\t${name}\t${id}`),
  ];
  for (const list of lists) assert.deepEqual(readClassList(list, "ids"), [ANN, JOSE], list);
});

test("names alone, ids alone and a mail's recipients are lists too", () => {
  const namesIn = (text) => readClassList(text).map(({ name }) => name);
  for (const text of [
    "Ann Lee\n\n Bo Chen ",
    "• Ann Lee\n• Bo Chen",
    "Ann Lee, Bo Chen",
    "Ann Lee; Bo Chen;",
    "Student\nAnn Lee\nBo Chen",
    '"Ann Lee" <a@x.example>, Bo Chen <b@x.example>',
  ])
    assert.deepEqual(namesIn(text), ["Ann Lee", "Bo Chen"], text);
  for (const text of [
    "Lee, Ann\nChen, Bo",
    "Name\nLee, Ann\nChen, Bo",
    "Lee, Ann <a@x.example>; Chen, Bo <b@x.example>",
  ])
    assert.deepEqual(namesIn(text), ["Lee, Ann", "Chen, Bo"], text);
  assert.deepEqual(readClassList("0042\ns17"), [
    { name: "0042", id: "0042" },
    { name: "s17", id: "s17" },
  ]);
});

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (81)
,,,,,Manual Posting
    Points Possible,,,,,10
"Lee, Ann",501,007,alee,Physics,4
"Student, Test",999,,5f2e,Physics,
`;

test("Canvas's own number is kept apart from the school's", () => {
  for (const list of [CANVAS, CANVAS.replace(/.*/, (headings) => headings.toUpperCase())])
    assert.deepEqual(readClassList(list), [
      { name: "Lee, Ann", id: "007", login: "alee", canvasId: "501" },
    ]);
});

test("a list that cannot be read safely is refused with its cause", async () => {
  const refusals = [
    [" \n", /No student/],
    ["Ann Lee\nann lee", /“ann lee” is on the list twice/],
    ["Name,ID\nAnn Lee,7\nBo Chen,7", /“7” is on the list twice/],
    ["Ann Lee\t007\t85", /not clear.*Ann Lee 007 85/],
    ["Name,ID\nLee, Ann,007", /not clear.*Lee Ann 007/],
    ["Name,ID\nAnn Lee,2.02401E+11", /rounded the id “2.02401E\+11”/],
    ["Jos\ufffd", /UTF-8/],
    ["x".repeat(900_000), /not clear/],
    ["Ann\n".repeat(300_000), /at most 2000/],
    [Array.from({ length: 2001 }, (_, at) => `s${at}`).join("\n"), /at most 2000/],
  ];
  for (const [text, cause] of refusals) assert.throws(() => readClassList(text), cause);
  await assert.rejects(classListIn(new File(["PK\x03\x04"], "class.xlsx")), /copy the cells/);
  assert.deepEqual(
    await classListIn(new File([Buffer.from(`\ufeff${CLEAN}`, "utf16le")], "class.txt")),
    [ANN, JOSE],
  );
});

test("a hand-in is matched only to a student whom it alone can mean", () => {
  const list = readClassList(
    "Name,ID\nAnn Lee,1\nAnn Lee,2\nJosé Ruiz,3\nRené Roy,4\nRene Roy,5\nLi Wang,6\nWang Li,7\nBo Chen,8",
  );
  const rows = ["Ann Lee", "2", "ruiz jose", "Rene Roy", "Wang Li", "Chen, Bo", "8", "Bo"].map(
    (name) => ({ name }),
  );
  const { seats, strangers } = atOnce(registerOf(list, rows));
  assert.deepEqual(
    Object.fromEntries(seats.map(({ label, rows }) => [label, rows.map(({ name }) => name)])),
    {
      "Ann Lee (1)": [],
      "Ann Lee (2)": ["2"],
      "José Ruiz": ["ruiz jose"],
      "René Roy": [],
      "Rene Roy": ["Rene Roy"],
      "Li Wang": [],
      "Wang Li": ["Wang Li"],
      "Bo Chen": ["Chen, Bo", "8"],
    },
  );
  assert.deepEqual(
    strangers.map(({ name }) => name),
    ["Ann Lee", "Bo"],
  );
  const byLabel = atOnce(
    registerOf(
      list,
      seats.map(({ label }) => ({ name: label })),
    ),
  );
  assert.deepEqual(
    byLabel.seats.map(({ rows }) => rows.length),
    Array(8).fill(1),
  );
});

/** Each gets 2 of the 10 marks. */
function handInAs(desk, name, written) {
  const attempt = studentOf(desk, name);
  respond(attempt, 0, 0, rightAnswer(attempt, 0));
  if (written) attempt.type(1, 1, written);
  paste(desk, handIn(attempt));
  return attempt;
}

async function gradesAt(desk, site, title = "Sheet") {
  const marks = marksAt(desk);
  const register = atOnce(registerOf(classListOf(desk.book), marks.rows));
  return csvParseRows(
    await atOnce(gradesFile(site, title, { marks, book: desk.book }, register)).text(),
  );
}

test("grades go out under the list's ids, without those who are missing", async () => {
  const desk = newDesk();
  desk.setClassList([ANN, JOSE]);
  handInAs(desk, "lee ann");
  desk.comment(marksAt(desk).rows[0], 'Good, but v < u & "why"?\nSee me.');
  assert.deepEqual(await gradesAt(desk, "moodle"), [
    ["Email address", "ID number", "Name", "Sheet (/10)", "Sheet (%)", "Feedback"],
    [ANN.email, "007", "Ann Lee", "2", "20", 'Good, but v &#60; u &#38; "why"?\nSee me.'],
  ]);
  const canvas = (...student) => [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week [2]"],
    ["Points Possible", "", "", "", "", "10"],
    [...student, "", "2"],
  ];
  assert.deepEqual(
    await gradesAt(desk, "canvas", "Week (2)"),
    canvas("Ann Lee", "", "007", ANN.email),
  );
  desk.setClassList(readClassList(CANVAS));
  assert.deepEqual(
    await gradesAt(desk, "canvas", "Week (2)"),
    canvas("Lee, Ann", "501", "007", "alee"),
  );
});

test("no grades go out while one could be too low or another student's", async () => {
  const desk = newDesk();
  desk.setClassList([{ name: "Ann Lee" }]);
  handInAs(desk, "Annie", "Because.");
  await assert.rejects(gradesAt(desk, "canvas"), /whose these hand-ins are.*Annie/);
  desk.assign(desk.book.codes, "Ann Lee");
  await assert.rejects(gradesAt(desk, "canvas"), /mark the written answers of: Ann Lee/);
  const marks = marksAt(desk);
  desk.award(marks, marks.rows[0], marks.columns[2], 3.5);
  assert.equal((await gradesAt(desk, "canvas"))[2].at(-1), "5.5");
  await assert.rejects(gradesAt(desk, "moodle"), /none for: Ann Lee/);
  desk.setClassList(["1", "2"].map((id) => ({ name: "Ann Lee", id })));
  await assert.rejects(gradesAt(desk, "canvas"), /whose these hand-ins are/);
  desk.assign(desk.book.codes, "Ann Lee (2)");
  assert.deepEqual((await gradesAt(desk, "canvas"))[2], ["Ann Lee (2)", "", "2", "", "", "5.5"]);
});

test("a comment and a chosen hand-in follow the work to another name, and survive a merge and an undo", () => {
  const desk = newDesk();
  handInAs(desk, "Annie");
  handInAs(desk, "Annie");
  const [before] = marksAt(desk).rows;
  const older = before.scripts[1].code;
  desk.choose(before, older);
  desk.comment(marksAt(desk).rows[0], "Well done");
  desk.assign(desk.book.codes, "Ann Lee");
  desk.setClassList([ANN]);
  const [row] = marksAt(desk).rows;
  assert.equal(row.script.code, older);
  const stored = MARKBOOKS.read(JSON.parse(JSON.stringify(desk.book)));
  for (const book of [mergeMarkbooks(stored, NO_MARKS), mergeMarkbooks(NO_MARKS, stored)])
    assert.deepEqual([commentOn(row, book), classListOf(book)], ["Well done", [ANN]]);
  desk.undo(-1);
  assert.deepEqual([commentOn(row, desk.book), classListOf(desk.book)], ["Well done", undefined]);
  assert.deepEqual(MARKBOOKS.read(NO_MARKS), NO_MARKS);
});

test("deleting hand-ins for good takes their comments and leaves the list, which another assignment can take", () => {
  const desk = newDesk();
  desk.setClassList([ANN]);
  handInAs(desk, "Ann Lee");
  desk.comment(marksAt(desk).rows[0], "Private");
  desk.setRemoved(desk.book.codes, true);
  desk.emptyRemoved(marksAt(desk));
  assert.doesNotMatch(JSON.stringify(desk.book), /Private/);
  desk.create({ ...SHEET, title: "Next" });
  assert.deepEqual(desk.otherClassLists, [["Sheet", [ANN]]]);
});

test("a report has one student's marks and comment, and no key that is never shown", async () => {
  const desk = newDesk();
  editQuestion(desk, 2, () => ({ solution: "never" }));
  handInAs(desk, "Ann Lee");
  handInAs(desk, "Ann-Lee", "Because.");
  const marks = marksAt(desk);
  desk.comment(
    marks.rows.find(({ name }) => name === "Ann Lee"),
    "Well done",
  );
  const returning = { assignment: desk.assignment, book: desk.book, marks, language: "en" };
  const zip = unzipSync(new Uint8Array(await atOnce(reportsZip(returning)).arrayBuffer()));
  const reports = Object.values(zip).map((bytes) => strFromU8(bytes));
  const [own, other] = ["Ann Lee", "Ann-Lee"].map((name) =>
    reports.find((text) => text.includes(name)),
  );
  assert.match(
    own,
    /Sheet\nAnn Lee\nTotal: 2 \/ 10\n\nWell done\n\nQuestion 1\n(.+\n)+\nQ1: 2 \/ 2\n.*\nAnswer: .*\nRight answer: /,
  );
  assert.doesNotMatch(own.split("Q3")[1], /Right answer/);
  assert.doesNotMatch(own, /Because/);
  assert.match(other, /Q2b: not yet marked \/ 4\nWhy\?\nAnswer: Because\./);
  assert.doesNotMatch(other, /Well done/);
  assert.doesNotMatch(reportOn(marks.rows[0], returning, true), /Answer/);
});

test("a surname is no heading, and French headings are", () => {
  assert.equal(readClassList("Lee, Ann\nLast, Tom\nRay, Zed").length, 3);
  const french = 'Prénom,"Nom de famille","Adresse de courriel"\nAnn,Lee,ann@school.example';
  assert.deepEqual(readClassList(french), [{ name: ANN.name, email: ANN.email }]);
});

test("Moodle gets a comment or an id with no apostrophe, and a spreadsheet no formula", async () => {
  const desk = newDesk();
  desk.setClassList([{ name: "Ann Lee", id: "12-34" }]);
  handInAs(desk, "Ann Lee");
  desk.comment(marksAt(desk).rows[0], "=1+1 is not it");
  const [, row] = await gradesAt(desk, "moodle");
  assert.deepEqual([row[0], row.at(-1)], ["12-34", "&#61;1+1 is not it"]);
});

test("a list is read under Arabic headings, however they are spelt", () => {
  const student = { name: "ليلى حسن", id: "007", email: "l@school.example" };
  for (const [headings, names] of [
    [
      ["الاسم الأول", "اسم العائلة", "رقم المعرّف", "عنوان البريد الإلكتروني"],
      ["ليلى", "حسن"],
    ],
    [
      ["الإسم", "اللقب", "رقم الهويه", "البريد الالكترونى"],
      ["ليلى", "حسن"],
    ],
    [
      ["اســم الطالبة", "الصف", "الرقم الجامعي", "\u200fالبريد"],
      ["ليلى حسن", "7"],
    ],
    [
      ["Name / الاسم", "الصف", "ID", "Email"],
      ["ليلى حسن", "7"],
    ],
  ])
    for (const delimiter of ["\t", ",", "،"]) {
      const rows = [headings, [...names, "007", `\u200e${student.email}`], ["المجموع"]];
      assert.deepEqual(readClassList(rows.map((row) => row.join(delimiter)).join("\n")), [student]);
    }
});

/** The place on the list of the student who gets a hand-in, or −1 if the teacher is asked. */
function placeOf(name, ...names) {
  const list = names.map((each, at) => ({ name: each, id: `12-3${at}` }));
  return atOnce(registerOf(list, [{ name }])).seats.findIndex(({ rows }) => rows[0]);
}

test("another spelling of a name beats another order, and a doubt goes to the teacher", () => {
  for (const [typed, own, other] of [
    ["احمد علي", "أحمد علي", "علي احمد"],
    ["فاطمه مصطفي", "فاطمة مصطفى", "مصطفي فاطمه"],
    ["مُحَمَّد حسـن", "محمد حسن", "حسـن مُحَمَّد"],
    ["عبدالله عمر", "عبد الله عمر", "عمر عبدالله"],
    ["Martin Thomas", "Martin Thomas", "Thomas Martin"],
    ["Zoe Martin", "Zoé Martin", "Martin Zoe"],
    ["Jean Paul Roy", "Jean-Paul Roy", "Paul Jean Roy"],
    ["Soren Lukasz", "Søren Łukasz", "Lukasz Soren"],
    ["Martin, Thomas", "Martin, Thomas", "Thomas, Martin"],
  ])
    assert.deepEqual([placeOf(typed, own, other), placeOf(typed, other, own)], [0, 1], typed);
  assert.equal(placeOf("علي احمد", "أحمد علي"), 0);
  assert.equal(placeOf("امل حسن", "أمل حسن", "آمل حسن", "حسن امل"), -1);
  assert.equal(placeOf("Martin Thomas", "Martin, Thomas", "Thomas, Martin"), -1);
  assert.equal(placeOf("30-12", "Ann Lee"), -1);
});

test("a heading is never a student, and a class is no id", () => {
  for (const heading of [
    ...["الاسم", "Nom et prénom", "NOM Prénom", "Nom de l’élève", "Élèves", "Étudiant(e)"],
    ...["Apellidos y nombre", "Nombre del alumno", "Vor- und Nachname", "Student's name"],
  ])
    assert.deepEqual(readClassList(`${heading}\nAnn Lee`), [{ name: "Ann Lee" }], heading);
  for (const list of [
    "Élève;Né(e) le;Sexe\nLee Ann;01/02/2010;F\nKay Tom;03/04/2010;M",
    "Lee\tAnn\t10B\nKay\tTom\t10B",
  ])
    assert.deepEqual(readClassList(list), [{ name: "Lee Ann" }, { name: "Kay Tom" }], list);
  for (const [list, more] of [
    [`الاسم\tالبريد الإلكتروني\nAnn Lee\t${ANN.email}`, {}],
    [`الاسم الأول,اسم العائلة,رقم الهوية,عنوان البريد الإلكتروني\nAnn,Lee,007,${ANN.email}`, ANN],
  ])
    assert.deepEqual(readClassList(list), [{ name: ANN.name, email: ANN.email, ...more }], list);
});

test("numbers under no heading are ids only if the teacher says so", () => {
  const list = "Ann Lee\t60\nZoé Martin\t63";
  assert.throws(() => readClassList(list), /column with 60; 63 has no heading/);
  assert.deepEqual(readClassList(list, "other"), [{ name: "Ann Lee" }, { name: "Zoé Martin" }]);
  assert.deepEqual(readClassList(list, "ids")[1], { name: "Zoé Martin", id: "63" });
});

test("a student can work a question again from their report alone", () => {
  const reportFor = (name, student) => {
    const desk = newDesk();
    desk.create(shipped(name, "en"));
    const attempt = studentOf(desk, student);
    respond(attempt, 0, 0, 99);
    paste(desk, handIn(attempt));
    const marks = marksAt(desk);
    const returning = { assignment: desk.assignment, book: desk.book, marks, language: "en" };
    return reportOn(marks.rows[0], returning);
  };
  for (const student of ["Ann", "Bo"]) {
    const report = reportFor("line", student);
    const [key] = FORMULAS.line[0](...numbersIn(/Question 1\n(.*)/.exec(report)[1]));
    const [printed] = numbersIn(/Right answer: (.*)/.exec(report)[1]);
    assert.ok(Math.abs(printed - key) <= 5e-4 * Math.abs(key), report);
    assert.match(report, /Question 2\n.*\d/);
  }
  assert.match(reportFor("mystery", "Ann"), /^Disc 2 \| After.* \| .*\d/m);
});
