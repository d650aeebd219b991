import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ENGINE_TITLES, type EngineName } from "../adapter.ts";
import { figure, type Section } from "../section.ts";

const PEERS = "benches/node_modules";
const BOX2D = `${PEERS}/box2d3-wasm/build/dist/es`;

/** What a page loads, as each engine ships it. */
const DOWNLOADS: Record<EngineName, string[]> = {
  carom: ["dist/carom.js"],
  box2d3: ["entry.mjs", "deluxe/Box2D.deluxe.mjs", "deluxe/Box2D.deluxe.wasm"].map(
    (file) => `${BOX2D}/${file}`,
  ),
  "rapier-simd": [`${PEERS}/@dimforge/rapier2d-simd-compat/rapier.mjs`],
  rapier: [`${PEERS}/@dimforge/rapier2d-compat/dist/rapier.mjs`],
  matter: [`${PEERS}/matter-js/build/matter.min.js`],
  planck: [`${PEERS}/planck/dist/planck.min.js`],
};

function kilobytes(files: string[]): string {
  const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  return figure(sizes.reduce((sum, size) => sum + size) / 1000);
}

export const size: Section = ({ engines }) => ({
  table: [
    ["Download", ...engines.map((engine) => ENGINE_TITLES[engine]), "Carom's whole page"],
    [
      "KB, gzipped",
      ...engines.map((engine) => kilobytes(DOWNLOADS[engine])),
      kilobytes(["dist/index.html"]),
    ],
  ],
});
