// The features that scripts rely on. Types tell a canvas's `reset()` from a form's, which the
// linters that go by names cannot do.
import * as ast from "typescript/ast";
import {
  API,
  type Project,
  type Type,
  TypeFlags,
  type Symbol as TypeScriptSymbol,
} from "typescript/sync";
import { shifted, stringUses } from "./styles.ts";
import {
  childrenOf,
  descendantsOf,
  eventFeatures,
  type Feature,
  isKnown,
  isLacking,
  lackingInEverySense,
  nameOf,
  type Use,
} from "./support.ts";

const BUILTINS = "javascript.builtins";
const EVERY_OWNER = [...childrenOf(BUILTINS), ...childrenOf("api")];

/** What a value of unknown type, as in a library, may well be. */
const LIKELY_OWNERS = [
  ...["Array", "String", "Set", "Map", "Promise"].map((name) => `${BUILTINS}.${name}`),
  ...["Element", "HTMLElement", "Document", "Window", "CanvasRenderingContext2D"].map(
    (name) => `api.${name}`,
  ),
];

/** Where MDN may list what TypeScript calls `name`. */
function placesOf(name: string): Feature[] {
  const plain = name
    .replace(/^Readonly|(?<=.)Constructor$/g, "")
    .replace(/^IteratorObject$/, "Iterator")
    .replace(/^WebAssembly$/, "");
  if (plain === "") return ["webassembly.api"];
  const family = /^\w+\d(Clamped)?Array$/.test(plain) ? [`${BUILTINS}.TypedArray`] : [];
  return [
    ...[BUILTINS, `${BUILTINS}.Intl`, "api"].map((parent) => `${parent}.${plain}`),
    ...family,
  ];
}

/** The names of a type and of all that it extends. */
function namesOf(type: Type): string[] {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(namesOf);
  const apparent = type.getApparentType();
  const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent;
  if (declared.isTupleType()) return ["Array"];
  const bases = declared.getBaseTypes() ?? [];
  return [declared.getSymbol()?.name ?? "", ...bases.flatMap(namesOf)].filter(Boolean);
}

function isDeclaredByUs(symbol: TypeScriptSymbol | undefined): boolean {
  const files = symbol?.declarations.map(({ path }) => path) ?? [];
  return files.length > 0 && !files.some((file) => /\/lib\.[\w.]+\.d\.ts$/.test(file));
}

function memberFeatures({ checker }: Project, owner: ast.Node, name: string): Feature[] {
  const type = checker.getTypeAtLocation(owner).getNonNullableType();
  const memberOf = (place: Feature): Feature => `${place}.${name}`;
  if (type.flags & TypeFlags.Any) {
    const isUnambiguous = lackingInEverySense(EVERY_OWNER.map(memberOf)).length > 0;
    return isUnambiguous ? lackingInEverySense(LIKELY_OWNERS.map(memberOf)) : [];
  }
  if (isDeclaredByUs(type.getApparentType().getProperty(name))) return [];
  const names = namesOf(type);
  if (names.some((typeName) => /^CSSStyle(Declaration|Properties)$/.test(typeName))) {
    return [`css.properties.${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`];
  }
  const isGlobal = names.includes("Window") || names.includes("globalThis");
  const statics = ast.isIdentifier(owner) ? placesOf(owner.text) : [];
  return [
    ...statics.map((place) => `${memberOf(place)}_static`),
    ...names.flatMap(placesOf).map(memberOf),
    ...(isGlobal ? globalFeatures(name) : []),
  ]
    .filter(isKnown)
    .slice(0, 1);
}

function globalFeatures(name: string): Feature[] {
  return [`${BUILTINS}.${name}`, `api.${name}`, `api.Window.${name}`].filter(isKnown).slice(0, 1);
}

function referenceFeatures(project: Project, node: ast.Node): Feature[] {
  if (ast.isPropertyAccessExpression(node))
    return memberFeatures(project, node.expression, node.name.text);
  if (ast.isElementAccessExpression(node) && ast.isStringLiteral(node.argumentExpression)) {
    return memberFeatures(project, node.expression, node.argumentExpression.text);
  }
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent)) {
    const key = node.propertyName ?? node.name;
    const { parent } = node.parent;
    const owner = (ast.isVariableDeclaration(parent) && parent.initializer) || node.parent;
    return key && ast.isIdentifier(key) ? memberFeatures(project, owner, key.text) : [];
  }
  if (!ast.isIdentifier(node)) return [];
  const { name, propertyName } = node.parent as { name?: ast.Node; propertyName?: ast.Node };
  const features = node === name || node === propertyName ? [] : globalFeatures(node.text);
  return features.length > 0 && isDeclaredByUs(project.checker.getSymbolAtLocation(node))
    ? []
    : features;
}

/** Options that are written out in the call, such as a number format's `roundingMode`, and events. */
function argumentFeatures(
  project: Project,
  call: ast.CallExpression | ast.NewExpression,
): Feature[] {
  const given = [...(call.arguments ?? [])];
  const callees = referenceFeatures(project, call.expression);
  if (callees.some((callee) => nameOf(callee) === "addEventListener")) {
    return given.filter(ast.isStringLiteral).flatMap(({ text }) => eventFeatures(text));
  }
  const options = given
    .filter(ast.isObjectLiteralExpression)
    .flatMap(({ properties }) => [...properties]);
  return options.flatMap((option) => {
    if (ast.isSpreadAssignment(option) || !ast.isIdentifier(option.name)) return [];
    const key = `options_${option.name.text}_parameter`;
    const feature = callees.flatMap(descendantsOf).find((known) => nameOf(known) === key);
    if (!feature) return [];
    const value =
      ast.isPropertyAssignment(option) &&
      ast.isStringLiteral(option.initializer) &&
      option.initializer.text;
    return value ? [feature, `${feature}.${value}`, `${feature}.string_values`] : [feature];
  });
}

/** Whether the code asks if `node` is there, as in `typeof node`, `node?.()` or `node ?? other`. */
function isAskedAbout(node: ast.Node): boolean {
  const { parent } = node;
  const { expression, condition, questionDotToken } = parent as Partial<
    Record<"expression" | "condition" | "questionDotToken", ast.Node>
  >;
  if (ast.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.getText();
    if (/^(&&|\|\||\?\?)=?$/.test(operator)) return parent.left === node || isAskedAbout(parent);
    return (
      /^[!=]==?$/.test(operator) &&
      [parent.left, parent.right].some((side) => /^(undefined|null|void 0)$/.test(side.getText()))
    );
  }
  if (ast.isParenthesizedExpression(parent)) return isAskedAbout(parent);
  if (ast.isPrefixUnaryExpression(parent))
    return parent.operator === ast.SyntaxKind.ExclamationToken;
  const isTest =
    ast.isTypeOfExpression(parent) || ast.isIfStatement(parent) || questionDotToken !== undefined;
  return node === condition || (isTest && node === expression);
}

/** A literal's text, with each `${…}` blanked to a CSS name of the same length. */
function literalText(node: ast.Node): string | undefined {
  if (ast.isStringLiteral(node) || ast.isNoSubstitutionTemplateLiteral(node)) return node.text;
  if (!ast.isTemplateExpression(node)) return undefined;
  const start = node.getStart();
  const letters = node.getText().split("");
  for (const { expression, literal } of node.templateSpans) {
    letters.fill("_", expression.pos - start - 2, literal.getStart() - start + 1);
  }
  // One that stands for whole rules or declarations would spoil the next.
  return letters
    .slice(1, -1)
    .join("")
    .replace(/(?<=(^|[;{}])\s*)_+(?=\s+[^\s{])/g, (gap) => " ".repeat(gap.length));
}

/** A feature that the file asks about anywhere counts as guarded throughout the file. */
function fileUses(project: Project, file: ast.Node): Use[] {
  const uses: Use[] = [];
  const guarded = new Set<Feature>();
  const visit = (node: ast.Node): void => {
    const isTypeOnly = ast.isTypeNode(node) && !ast.isExpressionWithTypeArguments(node);
    if (isTypeOnly || ast.isInterfaceDeclaration(node)) return;
    const isCall = ast.isCallExpression(node) || ast.isNewExpression(node);
    const features = isCall ? argumentFeatures(project, node) : referenceFeatures(project, node);
    for (const feature of features.filter(isLacking)) {
      if (!isCall && isAskedAbout(node)) guarded.add(feature);
      uses.push({ feature, offset: node.getStart() });
    }
    if (
      ast.isBinaryExpression(node) &&
      node.operatorToken.kind === ast.SyntaxKind.InKeyword &&
      ast.isStringLiteral(node.left)
    ) {
      for (const feature of memberFeatures(project, node.right, node.left.text))
        guarded.add(feature);
    }
    const text = literalText(node);
    if (text) uses.push(...shifted(stringUses(text), node.getStart() + 1));
    node.forEachChild(visit);
  };
  visit(file);
  return uses.filter(({ feature }) => !guarded.has(feature));
}

/** `files` are TypeScript or JavaScript. */
export function scriptUses(files: readonly string[]): Map<string, Use[]> {
  const api = new API({ cwd: process.cwd() });
  try {
    const { options } = api.parseCommandLine([
      "--allowJs",
      "--target",
      "esnext",
      "--module",
      "preserve",
      "--noEmit",
      "--allowImportingTsExtensions",
    ]);
    const program = api.createProgram(files, options);
    return new Map(
      files.map((name) => {
        const file = program.getSourceFile(name);
        if (!file) throw new Error(`TypeScript could not read ${name}`);
        return [name, fileUses(program.getProject(), file)];
      }),
    );
  } finally {
    api.close();
  }
}
