// Readers of question banks that share no code with the writers. Each gives pools of questions, whose
// boxes mark an answer as the site does.

import { strFromU8, unzipSync } from "fflate";

const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"' };

export const decoded = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => NAMED[name] ?? String.fromCodePoint(code));

export const textOf = (html) =>
  decoded(html.replace(/<br>|<\/(p|li|td|th)>/g, "\n").replace(/<[^>]*>/g, ""));

const all = (xml, tag) => xml.match(new RegExp(`<${tag}[ >].*?</${tag}>`, "gs")) ?? [];
const htmlIn = (xml = "") => /<!\[CDATA\[(.*?)\]\]>/s.exec(xml)?.[1] ?? "";
const innerOf = (xml, tag) => new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, "s").exec(xml)?.[1];

function contentsOf(html) {
  const rows = all(html, "tr").map((row) => all(row, "td").map((cell) => textOf(cell).trim()));
  const [, address, description] = /<img src="(.*?)" alt="(.*?)"/.exec(html);
  const story = textOf(all(html, "p")[0]);
  return { html, story, readings: rows.slice(1), address, description: decoded(description) };
}

/** The first answer that fits decides. */
function clozeBox([, weight, type, inside]) {
  const answers = inside.split("~").map((answer) => {
    const [, share, rest] = /^(=|%0%)(.*)$/s.exec(answer);
    const [text, feedback = ""] = rest.split(/(?<!&amp;)#/).map(decoded);
    const [value, margin] = text.split(":").map(Number);
    return {
      isRight: share === "=",
      text: textOf(text),
      value,
      margin,
      feedback: textOf(feedback),
    };
  });
  const box = { marks: Number(weight), answers };
  if (type !== "NUMERICAL") return { ...box, key: answers.find((each) => each.isRight).text };
  const judge = (typed) =>
    answers.find(
      ({ value, margin }) => Math.abs(typed - value) <= margin + 1e-14 * Math.abs(value),
    );
  return {
    ...box,
    key: answers[0].value,
    judge,
    accepts: (typed) => judge(typed)?.isRight === true,
  };
}

export async function readMoodle(file) {
  const pools = [];
  for (const xml of all(await file.text(), "question")) {
    const type = /type="(\w+)"/.exec(xml)[1];
    if (type === "category") {
      pools.push({ name: decoded(innerOf(xml, "text")), questions: [] });
      continue;
    }
    const html = htmlIn(innerOf(xml, "questiontext"));
    pools.at(-1).questions.push({
      ...contentsOf(html),
      type,
      boxes: [...html.matchAll(/\{(\d*):(\w+):(.*?)\}/gs)].map(clozeBox),
      figure: Buffer.from(innerOf(xml, "file"), "base64").toString(),
      solution: textOf(htmlIn(innerOf(xml, "generalfeedback"))),
      forMarker: textOf(htmlIn(innerOf(xml, "graderinfo"))),
      tries: all(xml, "hint").length + 1,
    });
  }
  return pools;
}

/** Canvas takes every condition with a number for a right answer, whatever score it sets. */
function canvasBox(xml) {
  const facts = Object.fromEntries(
    all(xml, "qtimetadatafield").map((each) =>
      ["fieldlabel", "fieldentry"].map((tag) => innerOf(each, tag)),
    ),
  );
  const box = { marks: Number(facts.points_possible), type: facts.question_type };
  if (box.type === "multiple_choice_question") {
    const options = all(xml, "response_label");
    const right = options.find((each) => each.includes(`ident="${innerOf(xml, "varequal")}"`));
    return {
      ...box,
      key: textOf(htmlIn(right)),
      answers: options.map((each) => ({ text: textOf(htmlIn(each)) })),
    };
  }
  const answers = all(xml, "or").map((each) => {
    const value = Number(innerOf(each, "varequal"));
    return { value, margin: Number(innerOf(each, "varlte")) - value };
  });
  const accepts = (typed) =>
    answers.some(
      ({ value, margin }) => Math.abs(typed - value) <= margin + 1e-14 * Math.abs(value),
    );
  return { ...box, key: answers[0]?.value, accepts };
}

export async function readQti(file) {
  const files = unzipSync(new Uint8Array(await file.arrayBuffer()));
  const manifest = strFromU8(files["imsmanifest.xml"]);
  const quiz = strFromU8(files[/type="imsqti_xmlv1p2" href="(.*?)"/.exec(manifest)[1]]);
  const sections = quiz.split("<section ").slice(2);
  return sections.map((section) => ({
    name: decoded(/title="(.*?)"/.exec(section)[1]),
    picks: Number(innerOf(section, "selection_number")),
    questions: all(section, "item").map((xml) => {
      const contents = contentsOf(htmlIn(innerOf(xml, "presentation")));
      const path = decodeURIComponent(contents.address).replace("$IMS-CC-FILEBASE$/", "");
      const feedback = (id) =>
        textOf(htmlIn(all(xml, "itemfeedback").find((each) => each.includes(`"${id}"`))));
      return {
        ...contents,
        boxes: [canvasBox(xml)],
        figure: manifest.includes(`<file href="${path}"/>`) && strFromU8(files[path]),
        solution: feedback("general_fb"),
        ifWrong: feedback("general_incorrect_fb"),
      };
    }),
  }));
}
