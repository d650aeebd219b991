// The answers to the shipped homework, by the textbook's formulas, from the numbers in the order
// that each question's text prints them.
const DEGREES = 180 / Math.PI;

export function headOn(m1, m2, u1, u2, e) {
  const impulse = ((1 + e) * m1 * m2 * (u1 - u2)) / (m1 + m2);
  const [v1, v2] = [u1 - impulse / m1, u2 + impulse / m2];
  const lost = (m1 * (u1 ** 2 - v1 ** 2) + m2 * (u2 ** 2 - v2 ** 2)) / 2;
  return { v1, v2, impulse, lost };
}

function offCentre(m1, R1, u1, m2, R2, offset, e) {
  const angle = Math.asin(offset / (R1 + R2));
  const { v1, v2, lost } = headOn(m1, m2, u1 * Math.cos(angle), 0, e);
  return { first: Math.hypot(v1, u1 * Math.sin(angle)), second: v2, angle: angle * DEGREES, lost };
}

export const FORMULAS = {
  line: [
    (m1, u1, m2) => [headOn(m1, m2, u1, 0, 0).v1, headOn(m1, m2, u1, 0, 0).lost],
    (m1, u1, m2, u2, e) => [headOn(m1, m2, u1, u2, e).v1, headOn(m1, m2, u1, u2, e).impulse],
    (m1, m2, v1) => [(-m1 * v1) / m2, (m1 * v1 ** 2 * (1 + m1 / m2)) / 2],
    (m, u, v) => [-v / u, m * (v - u)],
  ],
  plane: [
    (...given) => [offCentre(...given, 1).second, offCentre(...given, 1).angle],
    (m, u, angle, e) => {
      const [along, into] = [u * Math.cos(angle / DEGREES), -u * Math.sin(angle / DEGREES)];
      return [
        Math.hypot(along, e * into),
        Math.atan2(e * into, along) * DEGREES,
        m * (1 + e) * into,
      ];
    },
    (...given) => [offCentre(...given).first, offCentre(...given).lost],
  ],
};

/** Those of a text, but not the numbers that name its balls and discs. */
export function numbersIn(text) {
  const plain = text.replace(/(ball|disc) \d/gi, "").replaceAll("−", "-");
  return (plain.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
}
