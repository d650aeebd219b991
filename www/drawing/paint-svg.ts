import {
  BASELINE,
  DASHES,
  type Drawing,
  HALO_WIDTH,
  SANS,
  SERIF,
  type Shape,
  SUBSCRIPT,
  type TextShape,
} from "./shapes.ts";
import { sizeOf } from "./vector.ts";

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
    // XML has no way to write control characters.
    element.append(
      typeof child === "string" ? child.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ") : child,
    );
  }
  return element;
}

function textNode({ text, isSymbol, at, size, align, fill, halo, opacity }: TextShape): Element {
  const [main = "", subscript] = isSymbol ? text.split("_") : [text];
  const lowered = {
    "font-size": SUBSCRIPT.size * size,
    "font-style": "normal",
    dy: SUBSCRIPT.drop * size,
  };
  return node(
    "text",
    {
      x: at[0],
      y: at[1] + BASELINE * size,
      "text-anchor": align,
      "font-size": size,
      "font-family": isSymbol ? SERIF : SANS,
      "font-style": isSymbol ? "italic" : undefined,
      fill,
      opacity,
      stroke: halo,
      "stroke-width": halo && HALO_WIDTH,
      "paint-order": halo && "stroke",
    },
    subscript ? [main, node("tspan", lowered, [subscript])] : [main],
  );
}

function shapeNode(shape: Shape): Element {
  if ("text" in shape) return textNode(shape);
  const paint = {
    fill: shape.fill ?? "none",
    stroke: shape.stroke,
    "stroke-width": shape.width,
    "stroke-dasharray": shape.dashed ? DASHES.join(" ") : undefined,
    opacity: shape.opacity,
  };
  if ("radius" in shape) {
    return node("circle", { cx: shape.centre[0], cy: shape.centre[1], r: shape.radius, ...paint });
  }
  const points = shape.points.map((point) => point.map(rounded).join()).join(" ");
  return node(shape.closed ? "polygon" : "polyline", { points, ...paint });
}

export function paintSvg(drawing: Drawing, title: string, background: string): string {
  const [width, height] = drawing.size.map(rounded);
  const [x, y] = drawing.plot.min;
  const [plotWidth, plotHeight] = sizeOf(drawing.plot);
  const svg = node(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "stroke-linejoin": "round" },
    [
      node("title", {}, [title]),
      node("clipPath", { id: "plot" }, [
        node("rect", { x, y, width: plotWidth, height: plotHeight }),
      ]),
      node("rect", { width, height, fill: background }),
      node("g", { "clip-path": "url(#plot)" }, drawing.inside.map(shapeNode)),
      ...drawing.around.map(shapeNode),
    ],
  );
  return new XMLSerializer().serializeToString(svg);
}
