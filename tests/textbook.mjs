// Problems of OpenStax's College Physics 2e (CP) and University Physics 1 (UP), both under CC BY 4.0.
// Each has the book's numbers, as a reader would type them. An answer is the book's where it is a text,
// and else that of a formula that is worked here. A function stands for an answer in letters.

const { sqrt, sin, cos, atan2, hypot, PI } = Math;
const g = 9.81;
const rad = (degrees) => (degrees * PI) / 180;
const direction = (x, y) => (atan2(y, x) * 180) / PI;
const common = (m1, u1, m2, u2) => (m1 * u1 + m2 * u2) / (m1 + m2);
const lost = (m1, u1, m2, u2) => (0.5 * m1 * m2 * (u1 - u2) ** 2) / (m1 + m2);
const elastic = (m1, u1, m2, u2) => ({
  v1: 2 * common(m1, u1, m2, u2) - u1,
  v2: 2 * common(m1, u1, m2, u2) - u2,
});
/** The share of its speed that a body keeps, when it is turned by one at rest that is `ratio` times as heavy. */
const keptSpeed = (ratio, angle) =>
  (cos(rad(angle)) + sqrt(ratio ** 2 - sin(rad(angle)) ** 2)) / (1 + ratio);
/** The other body's velocity, from the one that is given. */
function recoil(name, momentum, [mass, speed, angle], other) {
  const [x, y] = [momentum - mass * speed * cos(rad(angle)), -mass * speed * sin(rad(angle))];
  return { [name]: hypot(x, y) / other, [`${name}angle`]: direction(x, y) };
}

const stick = { first: { outcome: "stick" } };
const plane = { plane: true };
const event = (kind, bodies, givens, rest) => ({ kind, bodies, givens, ...rest });
const dropped = (h1) => ({ before: [event("fall", [0], { h1 })] });
const pair = (m1, u1, m2, u2, rest) => ({ m1, u1, m2, u2, ...rest });
const skaterInertia = 0.5 * 60 * 0.18 ** 2 + 2 * ((5 * 0.9 ** 2) / 12 + 5 * (0.18 + 0.45) ** 2);
const skaterReduced = (0.25 * 70) / 70.25;
const shell = { top: (50 * sin(rad(40))) ** 2 / (2 * g), level: 50 * cos(rad(40)) };

/** `[id, start, givens, answers, what else is chosen]`. A problem with several cases is here several times. */
// biome-ignore format: a problem to a line
export const TEXTBOOK = [
  ["CP8.5", "push", { m1: "15 000 kg", u1: "5.4 m/s", v1: "0", F: "1500 N" }, { t: "54" }],
  ["CP8.8", "push", { m1: "70.0 kg", u1: "10.0", v1: "0", t: "0.26 s" }, { F: 700 / 0.26 }],
  ["CP8.9", "push", { m1: "1.50", u1: "4.00", v1: "0", t: "2.50 ms" }, { F: "2.40e3" }],
  ["CP8.11", "push", { m1: "200", u1: "2.80", F: "4000", t: "0.200" }, { J1: "-800", v1: "-1.20" }],
  ["CP8.12", "push", { m1: "0.100 mg", u1: "4.00×10^3", v1: "0", t: "6.00e-8" }, { F: 4e-4 / 6e-8 }],
  ["CP8.14", "explosion", { U: "0", m1: "1.00", m2: "0.0200", v2: "600", t: "10.0 ms" }, { v1: -12, "F-b": 72 / 0.2, F: 1200 }, { after: [event("push", [0], { v1: "0", d: "20.0 cm" })] }],
  ["CP8.15", "push", { m1: "1.00e7", u1: "0.750", v1: "0", d: "6.00 m" }, { F: "4.69e5" }],
  ["CP8.18", "push", { m1: "0.450", u1: "7.00", v1: "0", d: "1.00 cm" }, { t: 0.02 / 7, F: (0.225 * 49) / 0.01 }],
  ["CP8.20", "wall", { m1: "m", u1: "10", u1angle: "60°", e: "1" }, { J1x: ({ m }) => -10 * m, J1y: 0 }, plane],
  ["CP8.22", "push", { m1: "m", v1: "18", v1angle: "55°" }, { J1: ({ m }) => m * hypot(18 * cos(rad(55)), 18 * sin(rad(55)) + sqrt(2 * g)), J1angle: direction(18 * cos(rad(55)), 18 * sin(rad(55)) + sqrt(2 * g)) }, { ...plane, ...dropped("1 meter") }],
  ["CP8.23", "line", pair("150 000", "0.300", "110 000", "−0.120"), { V: "0.122" }, stick],
  ["CP8.26", "line", pair("900", "30.0", "150", "12.0"), { V: common(900, 30, 150, 12) }, stick],
  ["CP8.27", "line", pair("1.80", "28.0", "0.650", "7.00"), { V: "22.4" }, stick],
  ["CP8.30", "line", pair("0.150", "35.0", "70.0", "0", { e: "1" }), elastic(0.15, 35, 70, 0)],
  ["CP8.31", "wall", { m1: "0.240", u1: "3.00", v1: "-2.40", t: "0.0150" }, { F: "86.4", Q: "0.389", kept: "64.0" }],
  ["CP8.33", "line", pair("0.410", "25.0", "110", "8.00"), { V: "8.06", Q: "59.0" }, stick],
  ["CP8.33", "line", pair("110", "8.00", "0.410", "-25.0"), { V: "7.88", Q: lost(110, 8, 0.41, -25) }, stick],
  ["CP8.34", "explosion", { U: "0", m1: "6.00e7", m2: "1100", v2: "575" }, { v1: (-1100 * 575) / 6e7, E: 550 * 575 ** 2 * (1 + 1100 / 6e7) }],
  ["CP8.36", "line", pair("30000", "0.850", "110000", "0"), { V: common(3e4, 0.85, 11e4, 0), Q: lost(3e4, 0.85, 11e4, 0) }, stick],
  ["CP8.37", "explosion", { U: "0", m1: "1500", m2: "4800", E: "5000 J" }, { v2: "0.704", v1: "-2.25" }],
  ["CP8.39", "explosion", { U: "0", m1: "3.92e-25", m2: "6.68e-27", E: "8.40e-13" }, { v2: sqrt((2 * 8.4e-13 * 392) / 398.68 / 6.68e-27), Kafter1: (8.4e-13 * 6.68) / 398.68, Kafter2: (8.4e-13 * 392) / 398.68 }],
  ["CP8.40", "line", pair("5.00e12", "15.0 km/s", "7.36e22", "0"), { V: "1.02e-6", Q: lost(5e12, 15e3, 7.36e22, 0) }, stick],
  ["CP8.40", "line", pair("2000", "9000 km/h", "7.36e22", "0"), { V: "6.79e-17", Q: "6.25e9" }, stick],
  ["CP8.42", "line", pair("1.20e4", "25.0", "80.0", "0"), { V: "24.8" }, stick],
  ["CP8.43", "line", pair("10.0", "8.00", "65.0", "0"), { V: 80 / 75 }, stick],
  ["CP8.45", "plane", pair("m", "6.00", "m", "0", { e: "1", v1angle: "30.0°" }), { v2: "3.00", v2angle: "-60", v1: "5.196" }],
  ["CP8.46", "plane", pair("0.250", "2.00", "0.400", "0", { v1: "1.50", v1angle: "45.0" }), { ...recoil("v2", 0.5, [0.25, 1.5, 45], 0.4), pafterx: 0.5, paftery: 0 }],
  ["CP8.48", "plane", pair("5.50", "9.00", "0.850", "0", { v2: "15.0", v2angle: "85.0" }), recoil("v1", 49.5, [0.85, 15, 85], 5.5)],
  ["CP8.49", "plane", { m1: "6.68e-27", m2: "3.29e-25", K1: "8.00e-13 J", u1angle: "0", u2: "0", e: "1", v1angle: "120" }, { v2: "5.36e5", v2angle: "-29.5", Kafter1: 8e-13 * keptSpeed(329 / 6.68, 120) ** 2 }],
  ["CP8.52", "explosion", { U: "0", m1: "90.0", m2: "0.150", v2: "45.0" }, { "s1-b": (-15 * 0.15) / 90 }, { after: [event("glide", [0], { s2: "15.0 m" })] }],
  ["CP8.61", "explosion", { U: "0", M: "5.00", m1: "0.250", v1: "-10.0" }, { "v2-b": "0.421", "Q-b": "0.237" }, { after: [event("push", [1], { F: "5.00", t: "0.100" })] }],
  ["CP8.AP3", "push", { m1: "1.0", v1: "0", t: "0.045" }, { F: "1.2e2" }, dropped("1.5 m")],
  ["CP8.AP4", "wall", { m1: "75 g", t: "0.024" }, { F: (0.075 * (sqrt(2 * g * 2.2) + sqrt(2 * g * 1.7))) / 0.024, R: 0.075 * g + (0.075 * (sqrt(2 * g * 2.2) + sqrt(2 * g * 1.7))) / 0.024 }, { ...dropped("2.2"), after: [event("rise", [0], { h1: "1.7" })] }],
  ["CP8.AP6", "push", { m1: "1.2", v1: "0", F: "330", t: "0.015" }, { "h1-0": ((330 * 0.015) / 1.2) ** 2 / (2 * g) }, dropped("")],
  ["CP8.AP7", "push", { m1: "2.5", u1: "−12.0", v1: "12.0", t: "0.60" }, { F: "100" }],
  ["CP8.AP11", "wall", { m1: "22 g", u1: "14", v1: "-14", t: "0.0055" }, { F: "112" }],
  ["CP8.AP12", "wall", { m1: "22 g", u1: "7", F: "28", t: "0.011" }, { J1: -28 * 0.011 }],
  ["CP8.AP14", "push", { Fmax: "15", tp: "0.080", tq: "0.24", t: "0.32", u1: "0" }, { J1: 15 * (0.04 + 0.16 + 0.04) }, { first: { shape: "trapezium" } }],
  ["CP8.AP16", "pendulum", pair("40", "5.0", "120", "0"), { V: 1.25, p: 200, pafter: 200 }],
  ["CP8.AP16", "wall", { m1: "50", u1: "6.0", v1: "0" }, { p: 300, pafter: 0 }],
  ["CP8.AP20", "line", pair("m", "+10", "m", "+4"), { vcm: 7, V: 7 }, stick],
  ["CP8.AP21", "line", pair("1.5", "12", "1.5", "6"), { dp: 0 }],
  ["CP8.AP23", "line", pair("200 g", "8.0", "800 g", "0", { v1: "−2.0", v2: "2.5" }), { dp: 0 }],
  ["CP8.AP24", "line", pair("200 g", "8.0", "800 g", "0", { v1: "−2.0", v2: "2.5" }), { vcm: 1.6, p: 1.6, pafter: 1.6 }],
  ["CP8.AP26", "line", pair("m", "20", "m", "-10", { e: "1" }), { v1: -10, v2: 20 }],
  ["CP8.AP30", "line", pair("3m", "12", "m", "-12", { e: "1" }), elastic(3, 12, 1, -12)],
  ["CP8.AP32", "line", pair("m", "4.0", "m", "-8.0", { e: "1", v1: "-8.0" }), { v2: 4 }],
  ["CP8.AP33", "line", pair("m", "12", "m", "0", { v1: "0" }), { e: 1, kept: 100, dp: 0 }],
  ["CP8.AP40", "line", pair("1.0", "4", "1.0", "−8"), { vcm: -2, V: -2 }, stick],
  ["CP8.AP41", "line", pair("2.0", "4", "2.0", "-5", { e: "1" }), { v1: "-5", v2: "4" }],
  ["CP8.AP43", "line", pair("2.0", "15", "5.0", "0"), { Q: "161" }, stick],
  ["CP8.AP44", "line", pair("2.0", "15", "4.0", "7.0"), { Q: lost(2, 15, 4, 7) }, stick],
  ["CP8.AP47", "line", pair("m", "24", "2m", "0"), { V: "8" }, stick],
  ["CP8.AP48", "line", pair("m", "", "2m", "0", { V: "6" }), { u1: 18 }, stick],
  ["CP8.AP50", "line", pair("5.0", "15", "2 m1", "-10", { v1: "-15" }), { v2: 5, Q: 500 - 125 }],
  ["CP8.AP51", "plane", pair("m", "45", "m", "35", { u1angle: "east", u2angle: "south" }), { vcm: hypot(22.5, 17.5), V: hypot(22.5, 17.5), Vangle: direction(45, -35) }, stick],
  ["CP10.39", "rod", { m1: "22.0", u1: "0", m2: "120", R: "1.80", spin0: "0.500 rev/s" }, { spin: (PI * 60) / 82 }, { first: { target: "disc" } }],
  ["CP10.43", "rod", { m1: "50.0 g", u1: "30.0", m2: "2.00", l: "1.20", r: "0.100" }, { spin: "0.156", Kafter: "1.17e-2", pafter: "0.188" }],
  ["CP10.45", "rod", pair("70.0", "2.50", "70.0", "-2.50", { r1: "0.800" }), { spin: 3.125, K: 437.5, Kafter: 437.5 }, { first: { target: "point" } }],
  ["CP10.46", "rod", pair("0.250", "15.0", "70.0", "0", { ma: "5.00", l: "0.900", R: "0.180" }), { V: 3.75 / 70.25, spin: (skaterReduced * 15 * 1.08) / (skaterInertia + skaterReduced * 1.08 ** 2) }, { first: { target: "arms" } }],
  ["CP10.AP11", "rod", { m1: "65", u1: "1.2", m2: "0", l: "6.0", m3: "2.0" }, { L: 234, Lafter3: (234 * 2) / 67 }, { first: { target: "middle" } }],
  ["CP10.AP12", "rod", { m1: "15 g", u1: "5.0", m2: "10 g", l: "12 cm", Kafter2: "K" }, { spin: sqrt((0.015 * 25) / ((0.01 * 0.12 ** 2) / 12)) }, { first: { target: "middle", outcome: "part" } }],
  ["UP9.33", "push", { m1: "150 g", u1: "10", F: "5", J1angle: "north", t: "1.5" }, { pafterx: "1.5", paftery: "7.5" }, plane],
  ["UP9.37", "line", pair("200 g", "400 m/s east", "1.5", "0", { t: "3 ms" }), { V: "47", J1: "-70.6", J2: "70.6", F: "2.35e4" }, stick],
  ["UP9.39", "explosion", { U: "0", m1: "4.5", m2: "0.40 m1" }, { speeds: 2 / 5 }],
  ["UP9.41", "line", pair("50", "5.5", "1.5 m1", "6.2"), { V: "5.9" }, stick],
  ["UP9.43", "plane", pair("5.50", "9.00", "0.850", "0", { v2: "15.0", v2angle: "-15.8" }), { v1: "6.80", v1angle: "5.33" }],
  ["UP9.46", "explosion", { U: "0", M: "100 g", m1: "72 g", v1: "20 to the left" }, { v2: (72 * 20) / 28 }],
  ["UP9.48", "line", pair("400", "6.00", "1.30 m1", "5.60", { e: "1" }), elastic(400, 6, 520, 5.6)],
  ["UP9.49", "line", pair("4 u", "", "235 u", "0", { e: "1" }), { share2: "6.6" }],
  ["UP9.51", "line", pair("35", "3.5", "35", "0"), { V: 1.75 }, stick],
  ["UP9.52", "line", pair("40.0 + 2.50", "10.0", "1000", "0", { e: "1" }), elastic(42.5, 10, 1000, 0)],
  ["UP9.54", "plane", pair("300 g", "3.00", "300 g", "0", { v1: "0.50", v1angle: "50" }), recoil("v2", 3, [1, 0.5, 50], 1)],
  ["UP9.55", "explosion", { m1: "1.0", m2: "0.7", m3: "0.3", v1: "10.0", v1angle: "down", v2angle: "0", v3angle: "up" }, { v3: "33", v2: "1.1e2", "h3-b": "57", "X2-c": shell.level * sqrt((2 * shell.top) / g) * (1 + 2 / 0.7) }, { ...plane, pieces: 3, before: [event("rise", [0], { w: "50.0", wangle: "40.0" })], after: [event("rise", [2], {}), event("fall", [1], { Y2: "0" })] }],
  ["UP9.57", "explosion", { M: "200", Ux: "121", Uy: "38.0", m1: "78", v1x: "-321", v1y: "228", m2: "56", v2x: "16.0", v2y: "-88.0" }, { v3x: "732", v3y: "-79.6" }, { ...plane, pieces: 3 }],
  ["UP9.58", "plane", pair("m", "3.0e6", "4m", "0", { e: "1", v1angle: "85" }), { share1: 100 * keptSpeed(4, 85) ** 2 }],
  ["UP9.60", "plane", pair("75", "8.2", "50", "3.3", { u2angle: "45" }), { "Vx-b": (615 + 165 * cos(rad(45))) / 155, "Vy-b": (165 * sin(rad(45))) / 155 }, { ...stick, after: [event("impact", [0, 2], { m3: "30", u3: "0" }, { outcome: "stick" })] }],
  ["UP9.61", "plane", pair("16 u", "733", "32 u", "528", { u1angle: "15.0", u2angle: "128" }), { V: "341", Vangle: "86.8" }, stick],
  ["UP9.88", "push", { m1: "1500", u1: "0", v1: "30", t: "10" }, { F: "4.5e3" }],
  ["UP9.91", "push", { m1: "5.0 g", v1: "0" }, { J1: 0.005 * sqrt(2 * g * 0.9) }, dropped("90 cm")],
  ["UP9.93", "line", pair("", "v", "", "-v", { V: "v/5" }), { ratio: 1.5 }, stick],
  ["UP9.94", "line", pair("60 + 10", "15", "5.0 g", "2.0"), { p1: 1050, p2: "0.010", dv1: "-0.00093" }, stick],
  ["UP9.94", "line", pair("60 + 10", "15", "5.0 g", "-2.0"), { dv1: "-0.0012" }, stick],
  ["UP9.96", "line", pair("m", "3.6", "5.0 m", "-2.4", { v2: "-0.24" }), { v1: "-7.2" }],
  ["UP9.97", "explosion", { U: "0.1", m1: "100", m2: "10", v2: "5.0" }, { "T-b": 10 / 0.39 }, { after: [event("glide", [0], { s1: "-10" })] }],
  ["UP9.99", "line", pair("m1", "u1", "m2", "u2", { e: "1" }), { v1: ({ m_1, u_1, m_2, u_2 }) => elastic(m_1, u_1, m_2, u_2).v1, v2: ({ m_1, u_1, m_2, u_2 }) => elastic(m_1, u_1, m_2, u_2).v2 }],
  ["UP9.100", "line", pair("m", "5.6", "m", "0"), { V: "2.8" }, stick],
  ["UP9.102", "line", pair("0.50", "17", "90", "0"), { V: "0.094" }, stick],
  ["UP9.103", "explosion", { U: "0", m1: "70", v1: "1.2", v1angle: "east", m2: "80", v2: "1.4", v2angle: "southeast", m3: "55" }, { v3x: -(84 + 112 * cos(rad(45))) / 55, v3y: (112 * sin(rad(45))) / 55 }, { ...plane, pieces: 3 }],
  ["UP9.105", "wall", { u1x: "2.2", u1y: "-0.4", e: "1" }, { v1x: -2.2, v1y: -0.4 }, plane],
  ["UP9.106", "plane", { m1: "m", m2: "m", u1x: "2.2", u1y: "-0.4", u2x: "-1.4", u2y: "2.4", phi: "0", e: "1" }, { v1x: "-1.4", v1y: "-0.4", v2x: "2.2", v2y: "2.4" }],
  ["UP9.108", "plane", { m1: "m", m2: "m", u1x: "2.2", u1y: "-0.4", u2x: "-1.4", u2y: "2.4", phi: "30", e: "1" }, { v1x: 2.2 - (3.6 * cos(rad(30)) - 1.4) * cos(rad(30)), v2y: 2.4 + (3.6 * cos(rad(30)) - 1.4) / 2 }],
  ["UP9.114", "push", { m1: "65", u1x: "3", u1y: "-9", v1: "0" }, { J1: "617", J1angle: "108" }, plane],
  ["UP9.114", "push", { m1: "65", u1: "3", v1: "0", d: "1 cm" }, { F: (32.5 * 9) / 0.01 }],
  ["UP9.114", "push", { m1: "65", u1: "-9", v1: "0", d: "1 cm" }, { F: "2.6e5" }],
  ["UP9.114", "push", { m1: "65", u1: "3", v1: "0", d: "5 cm" }, { F: "5850" }],
  ["UP9.114", "push", { m1: "65", u1: "-9", v1: "0", d: "50 cm" }, { F: "5265" }],
  ["UP11.61", "rod", { m1: "50", u1: "4.0", I: "300 kg·m²", R: "2.0" }, { spin: "0.80" }, { first: { target: "disc" } }],
  ["UP11.66", "rod", { m1: "0.145", u1: "40", m2: "4.0", l: "0.5" }, { spin: 2.9 / (1 / 3 + 0.145 / 4), "torque-b": 2.9 / 0.3 }, { after: [event("brake", [1], { t: "0.3" })] }],
];
