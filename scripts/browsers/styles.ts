// The features that CSS and markup rely on.
import { type CssNode, type Declaration, generate, parse, type WalkContext, walk } from "css-tree";
import {
  descendantsOf,
  eventFeatures,
  type Feature,
  isKnown,
  nameOf,
  type Use,
} from "./support.ts";

const VALUE_TYPES = descendantsOf("css.types");
const NESTING = "css.selectors.nesting";

/** A browser drops a declaration that it cannot read, and keeps an earlier or a prefixed one. */
function hasFallback(declaration: Declaration, siblings: Iterable<CssNode>): boolean {
  const { property } = declaration;
  // These are read only when they are used, by which time the earlier one is gone.
  if (property.startsWith("--") || generate(declaration).includes("var(")) return false;
  const declarations = [...siblings].filter((node) => node.type === "Declaration");
  return declarations.some(
    (other, index) =>
      other.property === `-webkit-${property}` ||
      (other.property === property && index < declarations.indexOf(declaration)),
  );
}

function featuresOf(node: CssNode, { rule, atrule, declaration }: WalkContext): Feature[] {
  const property = `css.properties.${declaration?.property}`;
  const atRule = `css.at-rules.${atrule?.name}`;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      // A browser passes over a font that it does not know.
      return declaration?.property === "font-family" ? [] : [`${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const type = VALUE_TYPES.find((feature) => nameOf(feature) === node.name);
      const { first } = node.children;
      const isRelative = first?.type === "Identifier" && first.name === "from";
      return [isRelative ? `${type}.relative_syntax` : (type ?? `${property}.${node.name}`)];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? [NESTING] : [])];
    case "Feature":
      return [`${atRule}.${node.name}`];
    case "FeatureFunction":
      return node.feature === "style" ? [`${atRule}.style_queries_for_custom_properties`] : [];
    case "Rule":
      return rule ? [NESTING] : [];
    // The parser leaves a nested rule unread unless it starts with `&`.
    case "Raw":
      return rule && node.value.includes("{") ? [NESTING] : [];
    default:
      return [];
  }
}

/** What is inside `@supports`, or has a fallback, is not relied on. */
export function cssUses(text: string): Use[] {
  const uses: Use[] = [];
  const context = text.includes("{") ? "stylesheet" : "declarationList";
  const tree = parse(text, { context, positions: true, parseCustomProperty: true });
  walk(tree, function (this: WalkContext, node, _item, siblings) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const offset = node.loc?.start.offset ?? 0;
    if (node.type === "Declaration") {
      // The parser takes a nested rule such as `a:hover {}` for a declaration.
      if (this.rule && node.value.type === "Raw" && node.value.value.includes("{")) {
        uses.push({ feature: NESTING, offset });
      }
      const isProperty =
        node.property.startsWith("--") || isKnown(`css.properties.${node.property}`);
      if (!isProperty || (siblings && hasFallback(node, siblings))) return this.skip;
    }
    for (const feature of featuresOf(node, this)) uses.push({ feature, offset });
    return undefined;
  });
  return uses;
}

export function shifted(uses: readonly Use[], by: number): Use[] {
  return uses.map(({ feature, offset }) => ({ feature, offset: offset + by }));
}

/** Takes lit's `?name` and `@event` too. */
function attributeFeatures(tag: string, name: string): Feature[] {
  if (name.startsWith("@")) return eventFeatures(name.slice(1));
  const bare = name.replace("?", "");
  return [`html.elements.${tag}.${bare}`, `html.global_attributes.${bare}`];
}

export function markupUses(text: string): Use[] {
  const tags = [...text.matchAll(/<([a-z][\w-]*)([^<>]*)/g)].flatMap((match) => {
    const [, tag = "", attributes = ""] = match;
    const names = attributes.replace(/=("[^"]*"|\S*)/g, "").match(/\S+/g) ?? [];
    return [
      isKnown(`html.elements.${tag}`) ? `html.elements.${tag}` : `mathml.elements.${tag}`,
      ...names.flatMap((name) => attributeFeatures(tag, name)),
    ].map((feature) => ({ feature, offset: match.index }));
  });
  const styles = [...text.matchAll(/(?<=<style[^>]*>).*?(?=<\/style>)|(?<=\sstyle=")[^"]*/gs)];
  return [...tags, ...styles.flatMap((style) => shifted(cssUses(style[0]), style.index))];
}

/** For a string in a script, which may be markup, CSS, one CSS value, or none of those. */
export function stringUses(text: string): Use[] {
  if (/<[a-z][\w-]*[\s>]/.test(text)) return markupUses(text);
  if (/[\w-]\s*:[^;]+[;})]/.test(text)) return cssUses(text);
  // Not `sqrt(2)` and its like, which are more likely to be sums than CSS.
  const isValue = /^([a-z]+-[a-z-]+|rgb|hsl|hwb|(ok)?(lab|lch)|color)\(/.test(text);
  return isValue ? cssUses(`--value:${text}`).map((use) => ({ ...use, offset: 0 })) : [];
}
