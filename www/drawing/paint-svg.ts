import { sizeOf } from "../base/maths/rectangle.ts";
import { withoutControls } from "../base/maths/text.ts";
import { LIGHT_PALETTE } from "../base/theme/palette.ts";
import { SANS, SERIF } from "../base/theme/tokens.ts";
import {
  BASELINE,
  type Drawing,
  dashesOf,
  HALO_WIDTH,
  SHADING,
  type Shape,
  SUBSCRIPT,
  type TextShape,
} from "./shapes.ts";

type Attributes = Record<string, string | number | undefined>;

const rounded = (value: number): number => Number(value.toFixed(2));

/** Built as nodes, so that a label can only ever be text. */
function node(
  name: string,
  attributes: Attributes,
  children: readonly (Node | string)[] = [],
): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(key, typeof value === "number" ? String(rounded(value)) : value);
  }
  for (const child of children) {
    element.append(typeof child === "string" ? withoutControls(child) : child);
  }
  return element;
}

function textNode(
  { text, isSymbol, isBold, at, size, align, opacity }: TextShape,
  paint: Attributes,
): Element {
  const [main = "", subscript] = isSymbol ? text.split("_") : [text];
  const lowered = {
    "font-size": SUBSCRIPT.size * size,
    "font-style": "normal",
    dy: SUBSCRIPT.drop * size,
  };
  const font = {
    "font-size": size,
    "font-family": isSymbol ? SERIF : SANS,
    "font-style": isSymbol ? "italic" : undefined,
    "font-weight": isBold ? 600 : undefined,
  };
  const place = { x: at[0], y: at[1] + BASELINE * size, "text-anchor": align };
  const runs = subscript ? [main, node("tspan", lowered, [subscript])] : [main];
  return node("text", { ...place, ...font, opacity, ...paint }, runs);
}

/** The halo is a text of its own, since office programs ignore `paint-order` and put it on top. */
function textNodes(shape: TextShape): Element[] {
  const { halo, fill } = shape;
  const behind = { fill: halo, stroke: halo, "stroke-width": HALO_WIDTH, "aria-hidden": "true" };
  return [...(halo ? [textNode(shape, behind)] : []), textNode(shape, { fill })];
}

function shapeNodes(shape: Shape): Element | Element[] {
  if ("text" in shape) return textNodes(shape);
  const paint = {
    fill: shape.fill ?? "none",
    stroke: shape.stroke,
    "stroke-width": shape.width,
    "stroke-dasharray": dashesOf(shape).join(" ") || undefined,
    opacity: shape.opacity,
  };
  if ("radius" in shape) {
    const circle = { cx: shape.centre[0], cy: shape.centre[1], r: shape.radius };
    const shade = shape.isShaded
      ? [node("circle", { ...circle, fill: "url(#shade)", opacity: shape.opacity })]
      : [];
    return [node("circle", { ...circle, ...paint }), ...shade];
  }
  const points = shape.points.map((point) => point.map(rounded).join()).join(" ");
  return node(shape.closed ? "polygon" : "polyline", { points, ...paint });
}

/** On white. */
export function paintSvg(drawing: Drawing, title: string): string {
  const [width, height] = drawing.size.map(rounded);
  const [x, y] = drawing.plot.min;
  const [plotWidth, plotHeight] = sizeOf(drawing.plot);
  const stops = SHADING.stops.map(([offset, colour, opacity]) =>
    node("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  const [fx, fy] = SHADING.light.map((part) => 0.5 + part / 2);
  const rounding = { "stroke-linejoin": "round", "stroke-linecap": "round" };
  const svg = node("svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...rounding }, [
    node("title", {}, [title]),
    node("clipPath", { id: "plot" }, [
      node("rect", { x, y, width: plotWidth, height: plotHeight }),
    ]),
    node("radialGradient", { id: "shade", fx, fy }, stops),
    node("rect", { width, height, fill: LIGHT_PALETTE.background }),
    node("g", { "clip-path": "url(#plot)" }, drawing.inside.flatMap(shapeNodes)),
    ...drawing.around.flatMap(shapeNodes),
  ]);
  return new XMLSerializer().serializeToString(svg);
}
