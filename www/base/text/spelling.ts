// Gives each digit and sign of a typed number one spelling.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
const ARABIC_VOWEL_MARKS = /[\u064b-\u0652]/g;
const DIGIT = /\p{Nd}/u;

/** Unicode has each script's digits in a row from zero, and some such rows end to end. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return `${(code - zero) % 10}`;
}

function withPlainSigns(text: string): string {
  const lowered = (raised: string): string =>
    [...raised].map((sign) => "0123456789-+"[SUPERSCRIPTS.indexOf(sign)]).join("");
  const parted = (_: string, whole: string, part: string): string =>
    `(${whole || 0}+${part.normalize("NFKC")})`;
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/[\p{Pd}−˗➖]/gu, "-")
    .replace(new RegExp(`\\^?(-?[${SUPERSCRIPTS}]+)`, "g"), (_, raised: string) => {
      return `^(${lowered(raised.replace("-", "⁻"))})`;
    })
    .replace(/(\d*)\s?([¼-¾⅐-⅞])/g, parted)
    .replace(/[º˚]/g, "°")
    .replace(/[’′´]/g, "'")
    .normalize("NFKC")
    .replace(ARABIC_VOWEL_MARKS, "")
    .replace(/[٫。]/g, ".")
    .replace(/،/g, ",")
    .replace(/٬/g, "'")
    .replace(/٪/g, "%")
    .replace(/[÷⁄∕]/g, "/")
    .replace(/[⋅∙•]/g, "·")
    .replace(/[×✕∗]|(?<=[\d)]\s*)(?<!^0)x(?=\s*[-\d(])/gi, "*")
    .replace(/\*\*/g, "^")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replace(/\s+/g, " ");
}

/** Writes 4.5×10^-2 as 4.5e-2, and so too what calculators, the French 4,5.10^-2 and lost superscripts make of it. */
function withPlainExponents(text: string): string {
  return text
    .replace(/(\d,\d+ ?|\d )\. ?10(?=\^|[+-]\d)/g, "$1*10")
    .replace(/(\d) ?e ?10(?=\^|[+-]\d)\^?/gi, "$1*10^")
    .replace(/^([+-]? ?[\d.,]+ ?[*·] ?10)(?=[+-]\d+(?: ?[^ \d.,*·/^(+-]|$))/, "$1^")
    .replace(/(\d) ?(?:[*·] ?10 ?\^|e) ?(?:\(([+-]?\d+)\)|([+-]?\d+))(?![\d.,^])/gi, "$1e$2$3");
}

/** Without a leading "v =" or a closing full stop. */
export function plainSpelling(text: string): string {
  const bare = withPlainSigns(text)
    .replace(/^ ?(\p{L}[^ ≈=]{0,9} ?)?[≈=~]/u, "")
    .replace(/(?<![.,])[.;!] ?$/, "")
    .trim()
    .replace(/sen(?![a-z])/gi, "sin")
    .replace(/(\d)[ '](?=\d{3}(?!\d))/g, "$1")
    .replace(/(?<![\d.,])(\d+) ?° ?(\d+) ?'/, "($1+$2/60)°")
    .replace(/(\d)'(?=\d)/, "$1.")
    .replace(/^([+-]?)(\d+) (\d+\/\d+)(?![\d.,])/, "$1($2+$3)");
  return withPlainExponents(bare);
}
