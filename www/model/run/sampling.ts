import type { Doc } from "../document/document.ts";
import { withSimulation } from "./simulation.ts";

/** The frame of a document's run at each of these times, from a run on the side. */
export function framesAt(doc: Doc, times: readonly number[]): Float64Array[] {
  return withSimulation(doc, (run) =>
    times.map((time) => {
      run.seek(time, {});
      return run.world.frame().slice();
    }),
  );
}
