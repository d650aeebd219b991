// The rules of `./build.sh test imports`.

/** The folders of www/, lowest first. Each imports only from itself and those before it. */
const LAYERS = [
  "api",
  "maths",
  "theme",
  "setup",
  "locales",
  "lessons",
  "document",
  "run",
  "shown",
  "drawing",
  "files",
  "store",
  "lab",
  "homework",
  "my-work",
  "widgets",
  "figure",
  "study",
  "panels",
  "share",
  "element",
  "classroom",
  "page",
];

/** `www/element-types.ts` belongs to `element`. */
const inAnyOf = (folders) => `^www/(${folders.join("|")})(/|-types[.]ts$)`;

const rules = [
  ...LAYERS.map((layer, index) => ({
    name: `${layer}-imports-only-from-below`,
    from: { path: inAnyOf([layer]) },
    // Of the files at the top, only scripts could lead round the order.
    to: { path: "^www/(.+/|.+[.]ts$)", pathNot: inAnyOf(LAYERS.slice(0, index + 1)) },
  })),
  {
    name: "folder-is-not-a-layer",
    from: {},
    to: { path: "^www/[^/]+/", pathNot: inAnyOf(LAYERS) },
  },
  { name: "no-cycle", from: {}, to: { circular: true } },
  // An import that cannot be followed would escape the other rules.
  { name: "no-unresolved-import", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // dependency-cruiser cannot use TypeScript 7. swc sees imports of types too.
    parser: "swc",
    doNotFollow: { path: "^(node_modules|build)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
