import { fingerprint } from "../www/base/maths/text.ts";
import { MODELS } from "../www/model/models/index.ts";
import { defaultParameters } from "../www/model/models/model.ts";

const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(9)) : value);

/** Sliders that came after the prints were taken. At their defaults they must change no scene. */
const ADDED = { piston: ["count"], mixing: ["count"] };

/** For each variant, a hash of its limits and of its scene at two settings of the sliders. */
export function lessonPrints() {
  const print = (variant, added = []) => {
    const usual = defaultParameters(variant);
    const sliders = Object.entries(variant.sliders).filter(([name]) => !added.includes(name));
    const lowered = sliders.map(([name, { limits }]) => [
      name,
      limits?.whole ? usual[name] : 0.9 * usual[name],
    ]);
    const scenes = [usual, { ...usual, ...Object.fromEntries(lowered) }].map((values) =>
      variant.scene(values),
    );
    return fingerprint(
      JSON.stringify([sliders.map(([name, { limits }]) => [name, limits]), scenes], rounded),
    );
  };
  return Object.fromEntries(
    Object.entries(MODELS).flatMap(([id, variants]) =>
      variants.map((variant) => [`${id}/${variant.id}`, print(variant, ADDED[id])]),
    ),
  );
}
