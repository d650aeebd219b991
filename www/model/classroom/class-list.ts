// A class list as teachers have it: typed, copied from a sheet or a mail, or saved by Moodle or Canvas.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { dsvFormat } from "d3-dsv";
import { Refusal } from "../../base/text/refusal.ts";
import { type Fields, optional, shaped, textUpTo } from "../../base/text/schema.ts";
import { LIMITS } from "../activity/format.ts";
import { isBinary, kindOf } from "./inbox-kinds.ts";
import { looseKey, nameKey } from "./names.ts";

const MEGABYTES = 1;
const LONGEST_CELL = 254;
/** A title or a date may stand above the headings. */
const MOST_TITLE_ROWS = 10;

const cell = textUpTo(LONGEST_CELL);
/** `id` is the school's number for the student, and `canvasId` is Canvas's own. */
const FIELDS = { name: cell, ...optional({ id: cell, email: cell, login: cell, canvasId: cell }) };
export const STUDENT = shaped(FIELDS);
export type Student = Fields<typeof FIELDS>;

export const IDS = ["id", "email", "login", "canvasId"] as const;

/** What the teacher says of numbers that stand beside the names, under no heading. */
export type Unlabelled = "ids" | "other";

const EXAMPLES = 3;
const PUPIL =
  "students?|pupils?|learners?|alumn[oa]s?|estudiantes?|schuler(in(nen)?)?|eleves?|etudiante?s?";
const NAME =
  "(full|first|last|sur|vor|nach|vollstandiger)?names?|(pre)?noms?(complet)?|nombres?(completo)?|apellidos?|vor";

/** Tried on a heading without its case, accents, spaces and signs. */
const HEADINGS = Object.entries({
  first: /^(firstnames?|first|givennames?|forenames?|vornamen?|prenoms?)$/,
  last: /^(lastname|last|surname|familyname|nachname|familienname|apellidos?|nomdefamille)$/,
  // Such as "Élève", "Student name", "Nom et prénom" and "Nombre del alumno".
  name: new RegExp(
    `^(${PUPIL})$|^(${PUPIL})?(${NAME})((and|et|y|und)?(${NAME}))?((of|de[ls]?|dela)?(${PUPIL})s?)?$`,
  ),
  id: /^((student|sisuser|user|pupil)?id(number|nummer)?|student(number|no)|numerodeid|numerodidentification|numero(d)?(etudiant|eleve)|matrikel(nummer|nr)|matricula)$/,
  email:
    /^(student)?e?mail(address|adresse)?$|^(direccionde)?correo(electronico)?$|^(adresse(de)?)?(courriel|e?mail)$|^adresseelectronique$/,
  login:
    /^(username|(sis)?login(id)?|anmeldename|benutzername|(nombrede)?usuario|nomdutilisateur)$/,
});

/** Tried on a heading's Arabic letters alone, with no hamza on them, and with ة as ه and ى as ي. */
const ARABIC_HEADINGS = Object.entries({
  first: /^(الاسمالاول|الاسمالشخصي)$/,
  last: /^(الاسم(الاخير|العايلي)|اسمالعايله|اللقب|النسب)$/,
  name: /^(الاسم(الكامل|الثلاثي|الرباعي|واللقب|والنسب)?|(اسم)?(الطالب|التلميذ)ه?|الطلاب)$/,
  id: /^(المعرف|رقم(المعرف|الهويه|القيد|التسجيل|الطالبه?)|الرقم(التعريفي|الجامعي|المدرسي))$/,
  email: /^(عنوان)?البريد(الالكتروني)?$/,
  login: /^اسم(المستخدم|الدخول)$/,
});

const EMAIL = /[^\s<>(),;:"']+(?:'[^\s<>(),;:"']+)?@[^\s<>(),;"']+/;
/** Canvas lists these among the students, and a sheet may end in a sum or a rule. */
const NO_STUDENT =
  /^(points possible|student, test|test student|(total|المجموع):?|[^\p{L}\p{N}]*)$/iu;

const tidy = (text = ""): string =>
  text.replace(/[\s\p{Cc}\u200b\u200e\u200f\ufeff]+/gu, " ").trim();

function roleOf(heading: string): string | undefined {
  const plain = looseKey(heading).replace(/[^a-z\d]/g, "");
  const arabic = looseKey(heading).replace(/[^\u0621-\u064a]/g, "");
  const [role] =
    HEADINGS.find(([, pattern]) => pattern.test(plain)) ??
    ARABIC_HEADINGS.find(([, pattern]) => pattern.test(arabic)) ??
    [];
  return role;
}

const rowsOf = (text: string, delimiter: string): string[][] =>
  dsvFormat(delimiter)
    .parseRows(text.replace(/(^|[,;|\n]) +"/g, '$1"'))
    .map((row) => row.map(tidy));

const countRoles = (row: readonly string[]): number =>
  new Set(row.flatMap((each) => roleOf(each) ?? [])).size;

/** Nothing if no row near the top is one of headings. */
function underHeadings(text: string): Student[] | undefined {
  const top = text.split("\n", MOST_TITLE_ROWS).join("\n");
  // Headings in quotes come apart at any delimiter, so the commonest is tried first.
  const [best] = ["\t", ";", ",", "|", "،", "؛"]
    .sort((a, b) => top.split(b).length - top.split(a).length)
    .flatMap((delimiter) =>
      rowsOf(top, delimiter).map((row, at) => ({ delimiter, at, row, count: countRoles(row) })),
    )
    .filter(({ row, count }) => count > 0 && !row.some((each) => EMAIL.test(each)))
    // These are surnames too.
    .filter(
      ({ row, count }) => count > 1 || !row[1] || !row.some((each) => /^(first|last)$/i.test(each)),
    )
    .sort((a, b) => b.count - a.count || a.at - b.at);
  if (!best || NO_STUDENT.test(best.row.join(", "))) return undefined;
  const roles = best.row.map(roleOf);
  // Only in Canvas's own list is "ID" its own number. Any other would credit the wrong student there.
  const place = (heading: RegExp): number => best.row.findIndex((each) => heading.test(each));
  if (Math.min(place(/^sis\W/i), place(/^section$/i)) >= 0) roles[place(/^id$/i)] = "canvasId";
  const rows = rowsOf(text, best.delimiter).slice(best.at + 1);
  return rows.flatMap((row) => {
    const of = (role: string): string => row[roles.indexOf(role)] ?? "";
    if (row.join() === best.row.join()) return [];
    if (best.row.length === 1)
      return [
        {
          name: "",
          [roles[0] === "first" || roles[0] === "last" ? "name" : `${roles[0]}`]: row
            .filter(Boolean)
            .join(", "),
        },
      ];
    if (row.slice(best.row.length).some(Boolean))
      throw new Refusal("class.unclear", { line: row.join(" ").slice(0, LIMITS.name) });
    // Beside a surname, "Nombre" is the first name. Beside a first name, "Name" is the surname.
    const parts =
      of("first") && of("last") ? [of("first"), of("last")] : [of("first"), of("name"), of("last")];
    const isWhole = of("first") && of("name").includes(of("first"));
    const name = isWhole ? of("name") : tidy(parts.join(" "));
    return [{ name, ...Object.fromEntries(IDS.map((id) => [id, of(id)])) }];
  });
}

/** With no headings, an address has an @, an id has a digit, and the rest is the name. */
function studentIn(line: string): Student {
  const [email = ""] = EMAIL.exec(line) ?? [];
  const rest = line.replace(email, "").replace(/mailto:|[<>()"]/g, " ");
  const ids = rest.match(/[^\s,;|]*\d[^\s,;|]*/g) ?? [];
  const cells = rest
    .replace(/[^\s,;|]*\d[^\s,;|]*/g, "")
    .split(/[\t,;|]| - /)
    .flatMap((each) => tidy(each) || []);
  if (ids[1] || cells[2])
    throw new Refusal("class.unclear", { line: tidy(line).slice(0, LIMITS.name) });
  return {
    name: cells.join(/\p{L}\s*,\s*\p{L}/u.test(rest) ? ", " : " "),
    id: ids[0] ?? "",
    email,
  };
}

/** Numbers beside names may be old scores, and a grade under one would go to another student. */
function withSureIds(students: Student[], unlabelled?: Unlabelled): Student[] {
  const inDoubt = students.filter(({ name, email, id }) => id && (name || email));
  const ids = new Set(inDoubt.map(({ id }) => id));
  // What two students share is their class.
  const isShared = ids.size < new Set(inDoubt.map((each) => nameKey(JSON.stringify(each)))).size;
  if (isShared || unlabelled === "other")
    return students.map((each) => (each.name || each.email ? { ...each, id: "" } : each));
  if (!inDoubt[0] || unlabelled === "ids") return students;
  const examples = [...ids].slice(0, EXAMPLES).join("; ").slice(0, LIMITS.name);
  throw new Refusal("class.unlabelled", { examples });
}

function withoutHeadings(text: string): Student[] {
  let lines = text.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line));
  // A mail's recipients, or names in a sentence, all stand on one line.
  lines = lines.flatMap((line) =>
    line.split("@")[2] ? line.split(/(?<=@[^\s,;]+)\s*[,;\s]/) : [line],
  );
  const [only = "", second] = lines;
  const names = only.split(only.includes(";") ? ";" : ",").filter(tidy);
  if (!second && !/[@\d]/.test(only) && names.every((name) => /\S\s+\S/.test(name) || names[2]))
    lines = names;
  // A count down the margin is no id.
  const isCounted = lines.every((line, at) => new RegExp(`^\\s*${at + 1}[.),;\\s]+\\S`).test(line));
  const margin = isCounted ? /^\s*\d+[.),;\s]+/ : /^\s*([-–•*]|\d+[.)])\s+/;
  return lines.map((line) => studentIn(line.replace(margin, "")));
}

/** Throws a `Refusal` that names the line or the student at fault, or that asks for `unlabelled`. */
export function readClassList(pasted: string, unlabelled?: Unlabelled): Student[] {
  const tooMany = new Refusal("class.tooMany", { limit: `${LIMITS.handIns}` });
  if (pasted.length > MEGABYTES * 2 ** 20) throw tooMany;
  if (pasted.includes("\ufffd")) throw new Refusal("class.encoding");
  const text = pasted
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*(sep=.\n)?/, "");
  const [long] = /[^\n\t,;|]{255}/.exec(text) ?? [];
  const found =
    underHeadings(text) ??
    (long ? [{ name: long }] : withSureIds(withoutHeadings(text), unlabelled));
  const students = new Map<string, Student>();
  for (const each of found) {
    const facts = Object.entries(each).filter(([, value]) => value);
    const student = { name: facts[0]?.[1], ...Object.fromEntries(facts) } as Student;
    if (!facts[0] || NO_STUDENT.test(student.name)) continue;
    if (facts.some(([, value = ""]) => value.length > LONGEST_CELL))
      throw new Refusal("class.unclear", { line: student.name.slice(0, LIMITS.name) });
    // A spreadsheet has dropped the last digits of a long id.
    if (/^\d[.,]\d+e\+\d+$/i.test(student.id ?? ""))
      throw new Refusal("class.rounded", { id: `${student.id}` });
    // A line that is repeated with its id is one student. A bare name may be two.
    const key = nameKey(JSON.stringify(facts));
    if (students.has(key) && !IDS.some((id) => student[id]))
      throw new Refusal("class.twice", { name: student.name });
    students.set(key, student);
  }
  if (students.size > LIMITS.handIns) throw tooMany;
  if (students.size === 0) throw new Refusal("class.none");
  for (const id of IDS) {
    const seen = new Set<string>();
    for (const { [id]: value } of students.values())
      if (value && seen.size === seen.add(nameKey(value)).size)
        throw new Refusal("class.twice", { name: value });
  }
  return [...students.values()];
}

export async function classListIn(file: File, unlabelled?: Unlabelled): Promise<Student[]> {
  if (file.size > MEGABYTES * 2 ** 20)
    throw new Refusal("class.tooMany", { limit: `${LIMITS.handIns}` });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = legacyHookDecode(bytes);
  if (kindOf(file.name, bytes) || isBinary(text)) throw new Refusal("class.encoding");
  return readClassList(text, unlabelled);
}
