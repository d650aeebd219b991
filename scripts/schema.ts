// Joins the schemas of the engine's scene and of the page's set-up into the one that is shipped.

import { readFileSync, writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { SETUP_FIELDS } from "../www/model/format/schema.ts";

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

export function writeSchema(): void {
  const { $schema, ...setup } = toJsonSchema(SETUP_FIELDS, {
    target: "draft-2020-12",
    typeMode: "output",
    ignoreActions: ["finite"],
    errorMode: "ignore",
  });
  Object.assign(setup.properties ?? {}, { scene: { $ref: "#/$defs/scene" } });
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Carom scene file",
    description:
      "A scene, or a set-up that holds one. Overlaps and other relations between values are checked on loading.",
    anyOf: [{ $ref: "#/$defs/scene" }, { $ref: "#/$defs/setup" }],
    $defs: { ...readJson("www/scene.schema.json").$defs, setup },
  };
  writeFileSync("dist/scene.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
}
