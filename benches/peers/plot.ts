// A log-log plot of cost against the number of discs, in colours that read on white and on black.

export interface Series {
  title: string;
  points: { count: number; cost: number }[];
}

const [WIDTH, HEIGHT] = [720, 420];
const [LEFT, RIGHT, TOP, BOTTOM] = [80, 560, 20, 365];
const INK = "#7d8590";
const STYLES = [
  ["#2f81f7", "none"],
  ["#d9640d", "none"],
  ["#1f9d6b", "8 4"],
  ["#a371f7", "8 4"],
  ["#db61a2", "2 4"],
  ["#a88600", "2 4"],
];
const REAL_TIME_MS = 1000;

interface Axis {
  ticks: number[];
  at(value: number): number;
}

function logAxis(values: number[], from: number, to: number): Axis {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...values))) - low);
  return {
    ticks: Array.from({ length: decades + 1 }, (_, i) => Number(`1e${low + i}`)),
    at: (value) => Math.round(from + ((Math.log10(value) - low) / decades) * (to - from)),
  };
}

function text(x: number, y: number, anchor: string, content: string, more = ""): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" ${more}>${content}</text>`;
}

function rule(path: string, opacity = 0.3): string {
  return `<path d="${path}" stroke="${INK}" stroke-opacity="${opacity}"/>`;
}

export function plotCost(series: Series[]): string {
  const points = series.flatMap((line) => line.points);
  const x = logAxis(
    points.map(({ count }) => count),
    LEFT,
    RIGHT,
  );
  const y = logAxis([REAL_TIME_MS, ...points.map(({ cost }) => cost)], BOTTOM, TOP);
  const curves = series.flatMap(({ title, points }, i) => {
    const [colour, dashes] = STYLES[i % STYLES.length] as string[];
    const stroke = `fill="none" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${dashes}"`;
    const places = points.map(({ count, cost }) => [x.at(count), y.at(cost)]);
    const legendY = TOP + 24 * (series.length - i);
    return [
      `<polyline points="${places.join(" ")}" ${stroke}/>`,
      ...places.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="4" fill="${colour}"/>`),
      `<path d="M${RIGHT + 20} ${legendY}h30" ${stroke}/>`,
      text(RIGHT + 58, legendY + 5, "start", title, `fill="${colour}"`),
    ];
  });
  const label = (value: number): string => value.toLocaleString("en");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="14" fill="${INK}">`,
    "<title>Cost of a simulated second of elastic gas against the number of discs</title>",
    ...x.ticks.map((tick) => rule(`M${x.at(tick)} ${TOP}V${BOTTOM}`)),
    ...x.ticks.map((tick) => text(x.at(tick), BOTTOM + 20, "middle", label(tick))),
    ...y.ticks.map((tick) =>
      rule(`M${LEFT} ${y.at(tick)}H${RIGHT}`, tick === REAL_TIME_MS ? 1 : 0.3),
    ),
    ...y.ticks.map((tick) => text(LEFT - 8, y.at(tick) + 5, "end", label(tick))),
    text(LEFT + 6, y.at(REAL_TIME_MS) - 6, "start", "real time"),
    text((LEFT + RIGHT) / 2, HEIGHT - 10, "middle", "discs"),
    text(-(TOP + BOTTOM) / 2, 16, "middle", "ms for a simulated second", 'transform="rotate(-90)"'),
    ...curves,
    "</svg>\n",
  ].join("\n");
}
