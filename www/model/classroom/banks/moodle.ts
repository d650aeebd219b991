// A bank as Moodle XML: a category for each question, with its versions as embedded answers (Cloze).

import { strFromU8, strToU8 } from "fflate";
import { escapeMarkup } from "../../../base/maths/text.ts";
import type { ChoicePart } from "../../activity/format.ts";
import { kindOf } from "../../activity/parts/index.ts";
import { type Asked, type Bank, howToType, type Item, type Pool } from "./bank.ts";
import { escaped, inLanguage } from "./markup.ts";
import { marksOf } from "./plan.ts";

const FIGURE = "figure.svg";

/** The HTML has no `]]>`, since every `>` of a user's is escaped. */
const inHtml = (tag: string, html: string, files = ""): string =>
  `<${tag} format="html"><text><![CDATA[${html}]]></text>${files}</${tag}>`;

/** Moodle strips what looks like a tag from a name. */
const nameText = (name: string): string =>
  `<text>${escapeMarkup(name.replaceAll("<", "‹").replaceAll(">", "›"))}</text>`;

/** A slash parts the names, and two stand for one. */
function category(...names: string[]): string {
  const path = names.map((name) => ` ${name.replaceAll("/", "//")} `).join("/");
  return `<question type="category"><category>${nameText(`$course$/top/${path}`)}</category></question>\n`;
}

/** A gap's weight must be whole, so the marks are scaled until they all are. */
function weightsOf({ group }: Pool): number[] {
  const marks = group.map(({ part }) => (marksOf(group) ? part.marks : 1));
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;
  const scale = [1, 2, 4, 10, 100].find((by) => marks.every((each) => isWhole(by * each))) ?? 1000;
  return marks.map((each) => Math.round(scale * each));
}

function gap({ box, bands, options, part, unit }: Asked, weight: number, { translate }: Bank) {
  const share = (isRight: boolean): string => (isRight ? "=" : "%0%");
  const answers =
    box === "number"
      ? bands.map(
          ({ value, margin, verdict }) =>
            `${share(verdict === "right")}${value}:${margin}${verdict === "right" ? "" : `#${escaped(translate(`verdict.${verdict}`))}`}`,
        )
      : options.map((html, at) => share(at === (part as ChoicePart).right) + (html.trim() || "–"));
  // Moodle decodes what is in a gap once more than the text round it.
  const inside = answers.join("~").replaceAll("&", "&amp;");
  return box === "number"
    ? `<p>{${weight}:NUMERICAL:${inside}} ${escaped(unit)}</p>`
    : `<div>{${weight}:MULTICHOICE_V:${inside}}</div>`;
}

/** In a quiz with several tries, each hint allows one more. */
function hintsOf({ group, question }: Pool): string {
  const most = group.map(({ part }) => kindOf(part).mostTries?.(part) ?? Infinity);
  return inHtml("hint", "", "<shownumcorrect/>").repeat(Math.min(question.attempts, ...most) - 1);
}

function questionXml(item: Item, pool: Pool, bank: Bank): string {
  const { name, figure, parts, solution } = item;
  const directed = (html: string): string => inLanguage(html, bank.language);
  const weights = weightsOf(pool);
  const isEssay = parts[0].box === "essay";
  const asked = parts.map(
    (each, at) => `<p>${each.prompt}</p>${isEssay ? "" : gap(each, weights[at] ?? 1, bank)}`,
  );
  const text =
    item.statement(`@@PLUGINFILE@@/${FIGURE}`) + howToType(item, bank.translate) + asked.join("");
  const file = `<file name="${FIGURE}" path="/" encoding="base64">${btoa(strFromU8(strToU8(figure), true))}</file>`;
  const own = isEssay
    ? `<defaultgrade>${marksOf(pool.group)}</defaultgrade><responseformat>editor</responseformat><responsefieldlines>5</responsefieldlines>${inHtml("graderinfo", directed(parts[0].key))}`
    : hintsOf(pool);
  return `<question type="${isEssay ? "essay" : "cloze"}"><name>${nameText(name)}</name>${inHtml("questiontext", directed(text), file)}${inHtml("generalfeedback", directed(solution))}<penalty>0</penalty>${own}</question>\n`;
}

/** Yields after each version. */
export function* moodleXml(bank: Bank): Generator<void, Blob> {
  const pieces: BlobPart[] = ['<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n'];
  for (const pool of bank.pools) {
    // A random question is worth 1 until the teacher says otherwise, so the name has the marks.
    const marks = bank.translate("bank.marks", { count: marksOf(pool.group) });
    pieces.push(category(bank.title, `${pool.name} (${marks})`));
    for (const item of pool.items) {
      pieces.push(new Blob([questionXml(item, pool, bank)]));
      yield;
    }
  }
  return new Blob([...pieces, "</quiz>\n"], { type: "application/xml" });
}
