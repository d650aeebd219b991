import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { base32crockford } from "@scure/base";
import { csvParseRows } from "d3-dsv";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { csvInSteps } from "../../www/base/files/csv.ts";
import { xlsxFile } from "../../www/base/files/xlsx.ts";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { readersStyle } from "../../www/base/text/numbers.ts";
import { codeFor, codesIn, contentsOf, isPieceOf } from "../../www/model/classroom/code-text.ts";
import { codesInFile, codesInPasted } from "../../www/model/classroom/inbox.ts";

const ANSWERS = '[[[1.234,1],[-0.5,2],[1,1]],[["Wärme entsteht, and sound.",1],null]]';
const codeOf = (name, answers = ANSWERS) => codeFor(1, `["${name}","hcpqbk",${answers},[0,0]]`);
const [ANN, BO, CY] = ["Ann Lee", "Bo", "Cy 李"].map((name) => codeOf(name));

function told(code) {
  const { student = "?", text } = contentsOf(code);
  return text ? student : `${student} damaged`;
}

const toldOf = (text) => codesIn(text).map(told);
const wrapped = (text, width, between) =>
  text.match(new RegExp(`.{1,${width}}`, "gs")).join(between);
const base64 = (content) => wrapped(Buffer.from(content).toString("base64"), 76, "\r\n");
const noise = (seed) => createHash("sha512").update(`${seed}`).digest();
const zip = (files, options) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, body]) => [name, Buffer.from(body)])),
    options,
  );
const open = (content, name = "file") => codesInFile(new File([content], name));

async function namesIn(content) {
  const { codes, empty } = await open(content);
  return [...codes.map(told), ...empty.map((name) => `none in ${name}`)];
}

const part = (type, content) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(content)}\r\n`;
const attached = (name, content) => part(`application/octet-stream; name="${name}"`, content);
const multipart = (kind, ...parts) =>
  `Content-Type: multipart/${kind}; boundary="${kind}"\r\n\r\n${parts.map((each) => `--${kind}\r\n${each}\r\n`).join("")}--${kind}--\r\n`;
const mail = (from, body) =>
  `From: ${from} <s@example.org>\r\nSubject: Week 1\r\nMIME-Version: 1.0\r\n${body}`;
const plainAndHtml = (text) =>
  multipart(
    "alternative",
    part("text/plain", `Hello,\n${wrapped(text, 70, "\n")}\nRegards`),
    `Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${wrapped(`<p>Hello,</p><font>${wrapped(text, 30, "<wbr>")}</font><p>Best wishes</p>`, 75, "=\r\n")}`,
  );
const mbox = (mails) =>
  mails.map((each) => `From s@example.org Mon Mar  2 10:00:00 2026\n${each}\n`).join("");
const runs = (code, between) =>
  `<w:r><w:t>${wrapped(code, 5, `</w:t></w:r>${between}<w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">`)}</w:t></w:r>`;
const docx = (body) => zip({ "word/document.xml": `<w:document><w:p>${body}</w:p></w:document>` });
const PDF = "%PDF-1.7\n";
const PNG = Buffer.from("89504e470d0a1a0a", "hex");

test("a code is read after code=, in a link, in a form and in any markup", () => {
  for (const text of [
    `code=${BO}`,
    `https://example.org/?code=${BO}&x=1`,
    `code=3D${BO}`,
    `<input name="code" value="${BO}">`,
    `<td>${wrapped(BO, 7, "</b><b>")}</td>`,
    BO.replaceAll("-", "&#8209;"),
    `{\\rtf1 ${wrapped(BO, 41, "}{\\b\\fs24 ")}\\par}`,
    `${"<p>Lorem ipsum</p>".repeat(3640)}${wrapped(BO, 3, '<span class="a">&nbsp;')}`,
  ])
    assert.deepEqual(toldOf(`${ANN}\n${text}`), ["Ann Lee", "Bo"], text.slice(-80));
});

test("a code that is cut short anywhere is named, beside good ones, and is a piece of its own", () => {
  const [whole, other] = codesIn(`${BO} ${codeOf("Bob")}`);
  for (let length = "CAROM-1-BCH".length; length < BO.length - "-FIN".length; length++) {
    for (const after of ["", "\n", "\nBest wishes, and finally thanks\n"]) {
      const found = codesIn(`${ANN}${BO.slice(0, length)}${after}${CY}`);
      const name = length < 16 ? "?" : "Bo";
      assert.deepEqual(found.map(told), ["Ann Lee", `${name} damaged`, "Cy 李"]);
      assert.equal(isPieceOf(found[1], whole), name === "Bo", `${length} ${after}`);
      assert.ok(!isPieceOf(found[1], other));
    }
  }
});

test("a code that lacks its first groups is named, beside good ones, and is a piece of its own", () => {
  const [whole, other] = codesIn(`${BO} ${ANN}`);
  for (let start = "CAROM-1-B".length; start < BO.length - 26; start++) {
    for (const before of ["", "\n", "\nHere is my e-mail: "]) {
      const found = codesIn(`${ANN}${before}${BO.slice(start)}\n${CY}`);
      assert.deepEqual(
        found.map((code) => Boolean(contentsOf(code).text)),
        [true, false, true],
        `${start} ${before}`,
      );
      assert.deepEqual([isPieceOf(found[1], whole), isPieceOf(found[1], other)], [true, false]);
    }
  }
});

test("a code that has lost only its start or its end is read, with its version", () => {
  const later = codeFor(2, '["Di",{"at":1}]');
  for (const code of [BO, later]) {
    for (let start = 1; start <= "CAROM-1-".length; start++)
      for (const before of ["", "Here: ", "code="])
        assert.deepEqual(codesIn(`${before}${code.slice(start)}`), codesIn(code), before + start);
    assert.deepEqual(codesIn(`${code.slice(0, -4)}\nRegards`), codesIn(code));
  }
});

test("two damaged codes side by side are both named", () => {
  const cut = ANN.slice(0, 60);
  assert.deepEqual(toldOf(`${cut}\n${BO.slice(8)}`), ["Ann Lee damaged", "Bo"]);
  assert.deepEqual(toldOf(`${cut}\n${BO.slice(40)}`), ["Ann Lee damaged", "? damaged"]);
  assert.deepEqual(toldOf(BO.slice(30, -30)), ["? damaged"]);
});

test("a code with a wrong letter is a piece of the right one, and not of other work", () => {
  const [whole, other] = codesIn(`${BO} ${codeOf("Bo", ANSWERS.replace("1.234", "1.235"))}`);
  for (const at of [30, 100, BO.length - 8]) {
    const [damaged] = codesIn(`${BO.slice(0, at)}U${BO.slice(at + 1)}`);
    assert.deepEqual([isPieceOf(damaged, whole), isPieceOf(damaged, other)], [true, false]);
  }
});

test("ordinary text, ids and base64 hold no code", () => {
  const ids = Array.from({ length: 1000 }, (_, seed) => {
    const hex = noise(seed).toString("hex");
    return [
      hex.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5"),
      `${wrapped(hex.slice(0, 40), 8, "-")}-final.pdf`,
      wrapped(base32crockford.encode(noise(seed).subarray(0, 20)), 8, "-"),
      noise(seed).toString("base64url"),
      base64(noise(seed)),
    ].join("\n");
  });
  const prose = [
    "My code starts with CAROM-1- and ends with -FIN. See carom-1-d-collisions-ann-lee.txt.",
    "Sent 20260302-20260303-20260304-20260305-final, first-semester-homework-momentum-finished",
    readFileSync("docs/activity-format.md", "utf8"),
  ];
  assert.deepEqual(codesIn([...ids, ...prose].join("\n")), []);
});

test("text is read in the encodings that people save", async () => {
  const text = `Grüße\r\n<p>${wrapped(ANN, 20, "<br>")}</p>`;
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const latin = Buffer.from(text, "latin1");
  for (const content of [text, `\ufeff${text}`, utf16, Buffer.from(utf16).swap16(), latin])
    assert.deepEqual(await namesIn(content), ["Ann Lee"]);
});

test("a mail gives its code once, from whichever part holds it", async () => {
  const signed = multipart(
    "related",
    part("text/html", ANN),
    `Content-ID: <a>\r\n${part("image/png", PNG)}`,
  );
  for (const body of [
    part("text/plain", ANN),
    part("text/plain; charset=utf-16le", Buffer.from(ANN, "utf16le")),
    plainAndHtml(ANN),
    signed,
    multipart("mixed", plainAndHtml("See the file."), attached("code.txt", ANN)),
    multipart("mixed", plainAndHtml(ANN), attached("a.docx", docx(runs(ANN, "")))),
  ])
    assert.deepEqual(await namesIn(mail("Ann", body)), ["Ann Lee"], body);
  assert.deepEqual(await namesIn(mail("Ann", plainAndHtml(ANN.slice(0, 90)))), ["Ann Lee damaged"]);
});

test("a mailbox, or a mail that forwards others, names each mail that has no code", async () => {
  const mails = [
    mail("Ann", plainAndHtml(ANN)),
    mail("=?UTF-8?Q?Jos=C3=A9?=", part("text/plain", "I forgot.")),
    `From: Bo <b@example.org>\n\n${BO}\n>From the start, it was hard.\n`,
    mail("Di", multipart("mixed", part("text/plain", "Here."), attached("scan.pdf", PDF))),
  ];
  const expected = ["Ann Lee", "Bo", "none in #2 José: Week 1", "none in #4 Di: Week 1/scan.pdf"];
  for (const lineEnd of ["\n", "\r\n", "\r"])
    assert.deepEqual(await namesIn(mbox(mails).replace(/\r?\n/g, lineEnd)), expected);
  const forwarded = mails.slice(0, 2).map((each) => `Content-Type: message/rfc822\r\n\r\n${each}`);
  assert.deepEqual(await namesIn(mail("Head", multipart("mixed", ...forwarded))), [
    "Ann Lee",
    "none in #1 Head: Week 1/message/rfc822/#1 José: Week 1",
  ]);
});

test("a mail is named by its sender's name, or else by the address", async () => {
  for (const [from, name] of [
    ['"Lee, Ann \\"<Annie>\\"" <ann@example.org>', 'Lee, Ann "<Annie>"'],
    ["=?ISO-8859-1?Q?Zo=EB?=\r\n Roy <zoe@example.org>", "Zoë Roy"],
    ["Ann Lee (7b) <a@example.org>", "Ann Lee"],
    ["bo@example.org (Bo Ek)", "Bo Ek"],
    ['"Ann (Annie)" (7b (new)) Lee <a@example.org> (home)', "Ann (Annie) Lee"],
    ["<bo@example.org>", "bo@example.org"],
    ["bo@example.org", "bo@example.org"],
  ]) {
    const source = `From: ${from}\r\nMIME-Version: 1.0\r\n${part("text/plain", "I forgot.")}`;
    assert.deepEqual(await namesIn(source), [`none in #1 ${name}`]);
  }
});

test("pasted text may mix codes, mails as they are shown, and the sources of mails", async () => {
  const shown = `From: Di\nSent: Monday\nSubject: Week 1\n${codeOf("Di")}\n`;
  const sources = [mail("Ann", part("text/plain", ANN)), mail("Bo", plainAndHtml(BO))];
  const { codes, empty } = await codesInPasted([shown, ...sources, CY, ANN].join(""));
  assert.deepEqual([codes.map(told).sort(), empty], [["Ann Lee", "Bo", "Cy 李", "Di"], []]);
});

test("documents and workbooks are read, however their runs split a code", async () => {
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
  const shared = `<si><t>${wrapped(ANN, 50, "_x000D_\n")}</t></si><si><r><t>${wrapped(BO, 11, "</t></r><r><t>")}</t></r></si>`;
  for (const content of [
    docx(runs(ANN, '<w:proofErr w:type="spellStart"/>') + BO.replaceAll("-", "<w:noBreakHyphen/>")),
    zip({ "xl/workbook.xml": "", "xl/sharedStrings.xml": shared }),
    await xlsxFile([["Code"], [ANN], [BO]]).arrayBuffer(),
    zip({
      "META-INF/manifest.xml": "",
      "content.xml": cell(wrapped(ANN, 13, "<text:soft-page-break/>")) + cell(BO),
    }),
  ])
    assert.deepEqual(await namesIn(content), ["Ann Lee", "Bo"]);
});

test("a zip of submissions gives every code, and names every file that has none", async () => {
  const { codes, empty, causes } = await open(
    zip({
      "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html": `<html><p>${ANN}</p></html>`,
      "Bo_12_assignsubmission_file/": "",
      "Bo_12_assignsubmission_file/work.zip": zip({ "a.docx": docx(runs(BO, "")) }, { level: 0 }),
      "licy_13_77_mail.eml": mail("Cy", part("text/plain", CY)),
      "di_LATE_14_78_scan.pdf": PDF,
      "ed_15_text.html": "<p>Sorry</p>",
      "flo_16_79_cut.docx": docx(ANN).subarray(0, 100),
      "gil_17_80_blank.docx": docx(""),
      "__MACOSX/._ed_15_text.html": "\0\x05\x16\x07",
    }),
  );
  assert.deepEqual(codes.map(told), ["Ann Lee", "Bo", "Cy 李"]);
  assert.deepEqual(
    empty.map((name) => [name, causes.get(name)?.key]),
    [
      ["di_LATE_14_78_scan.pdf", "inbox.pdf"],
      ["ed_15_text.html", undefined],
      ["flo_16_79_cut.docx", "inbox.badZip"],
      ["gil_17_80_blank.docx", undefined],
    ],
  );
});

test("a file that cannot be read is refused by its kind", async () => {
  const compound = Buffer.from("d0cf11e0a1b11ae1", "hex");
  for (const [name, content, message] of [
    ["code.txt", PDF, /is a PDF/],
    ["a.png", PNG, /is a picture/],
    ["a.heic", "\0\0\0\x18ftypheic", /is a picture/],
    ["a.msg", compound, /Outlook message/],
    ["a.doc", compound, /old or password-protected Office file/],
    ["a.pages", zip({ "Index/Document.iwa": "" }), /Pages or Numbers/],
    ["a.rar", "Rar!\x1a\x07", /RAR/],
    ["a.exe", "MZ\0\0", /not a text/],
  ])
    await assert.rejects(open(content, name), message);
});

/** A zip of one file, with a field of its entry in the directory changed. */
function withField(offset, value, content) {
  const bytes = Buffer.from(zip({ "a.txt": content }));
  bytes.writeUInt32LE(value, bytes.lastIndexOf("PK\x01\x02") + offset);
  return bytes;
}

test("a zip that is locked, too large, too deep or lies about its size is not unpacked", async () => {
  const [flags, size] = [8, 24];
  const causeIn = async (content) => [...(await open(content)).causes.values()].join();
  assert.match(await causeIn(withField(flags, 0x80001, ANN)), /needs a password/);
  assert.match(await causeIn(withField(size, 2 ** 26, ANN)), /limit of 32 MB/);
  assert.match(await causeIn(withField(size, 100, Buffer.alloc(2 ** 22))), /damaged/);
  const bomb = withField(size, 2 ** 31, ANN);
  await assert.rejects(
    open(zip({ "inner.zip": bomb })),
    /unpacks to more than the limit of 256 MB/,
  );
  const nested = (depth) => (depth ? zip({ a: nested(depth - 1) }) : strToU8(ANN));
  assert.deepEqual(await namesIn(nested(6)), ["Ann Lee"]);
  assert.match(await causeIn(nested(7)), /more than 6 archives/);
  await assert.rejects(open(mbox(Array(20_001).fill("From: a\n\n"))), /limit of 20000 files/);
  const megabyte = new Blob([Buffer.alloc(2 ** 20)]);
  await assert.rejects(codesInFile(new File(Array(257).fill(megabyte), "a")), /limit of 256 MB/);
});

test("2,000 hand-ins are all read, with pauses for the page", async () => {
  const names = Array.from({ length: 2000 }, (_, at) => `Student ${at}`);
  for (const content of [
    names.map((name) => codeOf(name)).join("\n"),
    mbox(names.map((name) => mail(name, plainAndHtml(codeOf(name))))),
    zip(Object.fromEntries(names.map((name) => [`${name}.txt`, codeOf(name)]))),
  ]) {
    let turns = 0;
    const timer = setInterval(() => turns++, 1);
    const found = await namesIn(content).finally(() => clearInterval(timer));
    assert.deepEqual(found, names);
    assert.ok(turns > 1);
  }
});

test("a saved table keeps ids as they are, and formulas inert", async () => {
  const ids = ["007123", "2023cs101", "12345678901234567890", "20-1234", "42@example.org", "Zoë"];
  const risky = ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1", "1/2"];
  const sheet = [...ids, ...risky].map((cell) => [cell, 1]);
  const rows = csvParseRows(await atOnce(csvInSteps(sheet, readersStyle())).text());
  assert.deepEqual(
    rows.map(([cell]) => cell),
    [...ids, ...risky.map((cell) => `'${cell}`)],
  );
  const workbook = unzipSync(new Uint8Array(await xlsxFile(sheet).arrayBuffer()));
  const xml = strFromU8(workbook["xl/worksheets/sheet1.xml"]);
  for (const text of [...ids, "=1+1"])
    assert.ok(xml.includes(`t="inlineStr"><is><t xml:space="preserve">${text}</t>`), text);
});
