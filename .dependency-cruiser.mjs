// The rules of `./build.sh test imports`.

/** The folders of www/, lowest first. Each imports only from itself and those before it. */
const LAYERS = [
  "engine",
  ...["maths", "algebra", "theme", "tasks", "text", "files", "store"].map((name) => `base/${name}`),
  ...[
    "format",
    "models",
    "worded",
    "document",
    "run",
    "data",
    "quantities",
    "shown",
    "activity",
    "lab",
    "solution",
    "classroom",
    "my-work",
  ].map((name) => `model/${name}`),
  "drawing",
  ...["widgets", "figure", "lab", "classroom"].map((name) => `ui/${name}`),
  "entries",
];

const inAnyOf = (folders) => `^www/(${folders.join("|")})/`;

const rules = [
  ...LAYERS.map((layer, index) => ({
    name: `${layer}-imports-only-from-below`,
    from: { path: inAnyOf([layer]) },
    to: { path: "^www/.+[.]ts$", pathNot: inAnyOf(LAYERS.slice(0, index + 1)) },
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
