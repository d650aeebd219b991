// A bank as a QTI 1.2 package, in the dialect that Canvas writes: a quiz with a group for each part.

import { zipInSteps } from "../../../base/files/zip.ts";
import { cached } from "../../../base/maths/memo.ts";
import { withoutStrayDigits } from "../../../base/maths/rounding.ts";
import { escapeMarkup, printOf } from "../../../base/maths/text.ts";
import { amongWords } from "../../../base/text/languages.ts";
import { readersStyle } from "../../../base/text/numbers.ts";
import type { ChoicePart } from "../../activity/format.ts";
import { withUnit } from "../../activity/wording.ts";
import type { Band } from "./bands.ts";
import { type Asked, type Bank, howToType, type Item } from "./bank.ts";
import { inLanguage, listOf, paragraph } from "./markup.ts";

const HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n';
const TYPES = { number: "numerical", choice: "multiple_choice", essay: "essay" };
/** Canvas keeps four decimals, so a smaller answer is asked for in a smaller unit. */
const SMALLEST = 0.01;
/** Canvas knows feedback by these names. */
const GENERAL = "general_fb";
const IF_WRONG = "general_incorrect_fb";

const material = (html: string, { language }: Bank): string =>
  `<material><mattext texttype="text/html"><![CDATA[${inLanguage(html, language)}]]></mattext></material>`;

const field = (label: string, entry: string | number): string =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

const test = (tag: string, value: number | string): string =>
  `<${tag} respident="response1">${value}</${tag}>`;

const condition = (when: string, then: string, goesOn = false): string =>
  `<respcondition continue="${goesOn ? "Yes" : "No"}"><conditionvar>${when}</conditionvar>${then}</respcondition>`;

const FULL_MARKS = '<setvar action="Set" varname="SCORE">100</setvar>';

/** The power of ten, a multiple of three, that the answer is counted in. */
function powerFor([key]: readonly Band[]): number {
  const size = Math.abs(key?.value ?? 0);
  return size && size < SMALLEST ? 3 * Math.floor(Math.log10(size) / 3) : 0;
}

const inUnits = (value: number, power: number): number => withoutStrayDigits(value / 10 ** power);

/** Canvas gives full marks for every number that it is given, so no slip may be among them. */
function rightAnswers({ box, bands, part }: Asked, power: number): string[] {
  if (box === "choice") return [test("varequal", `option${(part as ChoicePart).right}`)];
  return bands
    .filter(({ verdict }) => verdict === "right")
    .map(({ value, margin }) => {
      const at = (tag: string, side: number): string =>
        test(tag, inUnits(value + side * margin, power));
      return `<or>${at("varequal", 0)}<and>${at("vargte", -1)}${at("varlte", 1)}</and></or>`;
    });
}

/** They go to anyone who is wrong, as a list to look their answer up in. */
function slipsOf({ bands }: Asked, power: number, { translate, language }: Bank): string {
  const slips = bands.filter(({ verdict }) => !/right|close|power/.test(verdict));
  const number = (value: number): string =>
    amongWords(readersStyle(language).brief(inUnits(value, power), 3), language);
  const list = listOf(
    slips.map(({ value, verdict }) =>
      translate.labelled(number(value), `${translate(`verdict.${verdict}`)}`),
    ),
  );
  return list && paragraph(translate("bank.slips")) + list;
}

function response({ box, options }: Asked, bank: Bank): string {
  const labels = options.map(
    (html, at) => `<response_label ident="option${at}">${material(html, bank)}</response_label>`,
  );
  return box === "choice"
    ? `<response_lid ident="response1" rcardinality="Single"><render_choice>${labels.join("")}</render_choice></response_lid>`
    : `<response_str ident="response1" rcardinality="Single"><render_fib${box === "number" ? ' fibtype="Decimal"' : ""}><response_label ident="answer1"/></render_fib></response_str>`;
}

function itemXml(item: Item, ident: string, figure: string, bank: Bank): string {
  const [asked] = item.parts;
  const power = powerFor(asked.bands);
  const raised = `${-power}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  const unit = power ? withUnit(`10⁻${raised}`, asked.unit) : asked.unit;
  const text =
    `${item.statement(`%24IMS-CC-FILEBASE%24/${figure}`)}<p>${asked.prompt}</p>` +
    paragraph(unit && bank.translate("bank.unit", { unit })) +
    howToType(item, bank.translate);
  // The slips would give the key away.
  const slips = item.solution && slipsOf(asked, power, bank);
  const feedback = (id: string, html: string): string =>
    html &&
    `<itemfeedback ident="${id}"><flow_mat>${material(html, bank)}</flow_mat></itemfeedback>`;
  const link = (id: string, html: string): string =>
    html && `<displayfeedback feedbacktype="Response" linkrefid="${id}"/>`;
  const conditions = [
    condition("<other/>", link(GENERAL, item.solution), true),
    ...rightAnswers(asked, power).map((when) => condition(when, FULL_MARKS)),
    slips && condition("<other/>", link(IF_WRONG, slips)),
  ];
  const facts =
    field("question_type", `${TYPES[asked.box]}_question`) +
    field("points_possible", asked.part.marks);
  return `<item ident="${ident}" title="${escapeMarkup(item.name)}"><itemmetadata><qtimetadata>${facts}</qtimetadata></itemmetadata><presentation>${material(text, bank)}${response(asked, bank)}</presentation><resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>${conditions.join("")}</resprocessing>${feedback(GENERAL, item.solution)}${feedback(IF_WRONG, slips)}</item>\n`;
}

function* quizXml(bank: Bank, id: string, figures: Map<string, string>): Generator<string> {
  yield `${HEAD}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"><assessment ident="${id}" title="${escapeMarkup(bank.title)}"><section ident="root_section">\n`;
  for (const [at, { name, group, items }] of bank.pools.entries()) {
    yield `<section ident="${id}_${at}" title="${escapeMarkup(name)}"><selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>${group[0].part.marks}</points_per_item></selection_extension></selection></selection_ordering>\n`;
    for (const [number, item] of items.entries()) {
      const figure = cached(figures, item.figure, () => `${id}/figure-${figures.size + 1}.svg`);
      yield itemXml(item, `${id}_${at}_${number}`, figure, bank);
    }
    yield "</section>\n";
  }
  yield "</section></assessment></questestinterop>\n";
}

function* filesOf(bank: Bank): Generator<[string, Iterable<string>]> {
  // Canvas writes over what has the same id, so an edited assignment gets another.
  const contents = bank.pools.map(({ question, items }) => [question, items.length]);
  const id = `carom_${printOf([bank.id, bank.title, bank.language, contents])}`;
  const figures = new Map<string, string>();
  yield [`${id}.xml`, quizXml(bank, id, figures)];
  for (const [svg, path] of figures) yield [path, [svg]];
  const resource = (name: string, type: string, path: string): string =>
    `<resource identifier="${name}" type="${type}" href="${path}"><file href="${path}"/></resource>\n`;
  const resources = [
    resource(id, "imsqti_xmlv1p2", `${id}.xml`),
    ...[...figures.values()].map((path, at) => resource(`${id}_figure${at}`, "webcontent", path)),
  ];
  yield [
    "imsmanifest.xml",
    [
      `${HEAD}<manifest identifier="${id}_manifest" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1"><organizations/><resources>\n${resources.join("")}</resources></manifest>\n`,
    ],
  ];
}

/** Yields after each version. */
export const qtiPackage = (bank: Bank): Generator<void, Blob> => zipInSteps(filesOf(bank));
