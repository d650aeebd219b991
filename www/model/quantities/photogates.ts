// A photogate is a beam across the x axis. It times how long each disc is in it.

import { positionIn, radiusIn } from "../../base/maths/frame.ts";
import { indices, neighbours } from "../../base/maths/lists.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Scene } from "../../engine/types.ts";
import { countBodies, type Doc } from "../document/document.ts";
import { type Simulation, withSimulation } from "../run/simulation.ts";
import { WORK } from "./sequel.ts";

export const GATE_LETTERS = ["A", "B"] as const;
/** Looks at the run, besides one at each collision. */
const LOOKS = 200;
const MOST_LOOKS = 1000;
const HALVINGS = 36;
const MOST_DISCS = 4;

interface Passage {
  from: number;
  to: number;
}

export type Gated = Pick<Doc, "scene" | "actions" | "gates">;

function passagesIn(run: Simulation, { scene }: Gated, gate: number, horizon: number): Passage[][] {
  const bodies = indices(Math.min(scene.bodies.length, MOST_DISCS));
  /** −1 short of the beam, 0 in it, and 1 past it. */
  const sides = (): number[] => {
    const frame = run.world.frame();
    return bodies.map((body) => {
      const away = positionIn(frame, body)[0] - gate;
      return Math.abs(away) < radiusIn(frame, body) ? 0 : Math.sign(away);
    });
  };
  const looks = [{ time: 0, sides: sides() }];
  while (run.time < horizon * (1 - 1e-12) && looks.length < MOST_LOOKS) {
    run.nextCollision(Math.min(horizon, run.time + horizon / LOOKS), WORK);
    looks.push({ time: run.time, sides: sides() });
  }
  return bodies.map((body) => {
    const passages: Passage[] = [];
    let from = NaN;
    for (const [last, next] of neighbours(looks)) {
      const [was = 0, is = 0] = [last.sides[body], next.sides[body]];
      const when = (hasHappened: (side?: number) => boolean): number => {
        let [early, late] = [last.time, next.time];
        for (let halving = 0; halving < HALVINGS; halving++) {
          run.seek((early + late) / 2, {});
          if (hasHappened(sides()[body])) late = run.time;
          else early = run.time;
        }
        return late;
      };
      if (passages[1]) break;
      if (was !== is && was !== 0) from = when((side) => side !== was);
      // A disc that starts in the beam was never seen to enter it.
      if (was !== is && is !== 0 && from >= 0)
        passages.push({ from, to: when((side) => side === is) });
    }
    return passages;
  });
}

const knownOf = memo((_: Scene) => new Map<string, Passage[][]>());

/** The seconds for which a disc blocked a gate on its first or second `pass`, if that is over by `time`. */
export function blockedFor(
  doc: Gated,
  gate: number,
  body: number,
  pass: number,
  time: number,
): number | undefined {
  const place = doc.gates?.[gate];
  if (place === undefined || !(time > 0) || countBodies(doc.scene) > BODIES.few) return undefined;
  // As time goes on, the run is followed only now and then.
  const horizon = 4 ** Math.ceil(Math.log2(time) / 2);
  const passages = cached(knownOf(doc.scene), JSON.stringify([place, horizon, doc.actions]), () =>
    withSimulation({ version: 1, scene: doc.scene, actions: doc.actions }, (run) =>
      passagesIn(run, doc, place, horizon),
    ),
  );
  const { from = 0, to = Infinity } = passages[body]?.[pass] ?? {};
  return to <= time ? Number((to - from).toPrecision(9)) : undefined;
}
