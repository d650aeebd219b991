// Joins the schemas of the engine's scene and of the page's set-up into the one that is shipped.
import { readFileSync, writeFileSync } from "node:fs";

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

export function writeSchema(): void {
  // A set-up's own `$defs` join the scene's, so `#/$defs/name` reaches either.
  const { $defs: setupParts, ...setup } = readJson("www/model/format/setup.schema.json");
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Carom scene file",
    description:
      "A scene, or a set-up that holds one. Overlaps and other relations between values are checked on loading.",
    anyOf: [{ $ref: "#/$defs/scene" }, { $ref: "#/$defs/setup" }],
    $defs: { ...readJson("www/scene.schema.json").$defs, setup, ...setupParts },
  };
  writeFileSync("dist/scene.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
}
