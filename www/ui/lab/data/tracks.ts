// The measured tracks against time, with the windows and the curves that are fitted in them.

import { css, html, nothing } from "lit";
import { indices, replaced } from "../../../base/maths/lists.ts";
import { clamp } from "../../../base/maths/rounding.ts";
import { discColour } from "../../../base/theme/palette.ts";
import { BASE_TEXT_SIZE } from "../../../base/theme/tokens.ts";
import { rangeCloseTo, type Series } from "../../../drawing/plot-options.ts";
import type { Windows } from "../../../model/data/impact.ts";
import { choose, type Study } from "../../../model/data/study.ts";
import { between, thinned } from "../../../model/data/track.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { defineTag, reactive } from "../../widgets/element.ts";
import { showPlot } from "../../widgets/plot.ts";
import { StudyElement } from "./study-element.ts";

const MOST_POINTS = 400;
const CURVE_POINTS = 20;
/** In pixels at the usual size of text. */
const HEIGHTS = { usual: 190, least: 110, heading: 48 };

/** With nothing found, a user starts from the two halves of the run. */
export function windowsOf({ impact, tracks, data }: Study): Windows {
  const [from = 0, to = 1] = [tracks[0]?.times[0], tracks[0]?.times.at(-1)];
  const share = (part: number): number => Number((from + part * (to - from)).toPrecision(4));
  return data.windows ?? impact?.windows ?? [from, share(0.45), share(0.55), to];
}

/** The edges keep their order. */
export function moveWindow(lab: Lab, study: Study, edge: number, to: number): void {
  const windows = lab.doc.data?.windows ?? windowsOf(study);
  const time = clamp(
    Number(to.toFixed(4)),
    windows[edge - 1] ?? -Infinity,
    windows[edge + 1] ?? Infinity,
  );
  lab.try(choose({ windows: replaced(windows, edge, time) as unknown as Windows }), "window");
}

export class Tracks extends StudyElement {
  static override styles = css`
    :host(.fills) { position: relative; overflow: auto; }
    :host(.fills) > div { position: absolute; inset: var(--space-2) var(--space-2) 0; }
  `;

  @reactive private accessor room = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const resizes = new ResizeObserver(() => {
      const zoom = Number.parseFloat(getComputedStyle(this).fontSize) / BASE_TEXT_SIZE;
      this.room = this.classList.contains("fills") ? Math.floor(this.clientHeight / zoom) - 16 : 0;
    });
    resizes.observe(this);
    this.life.addEventListener("abort", () => resizes.disconnect());
  }

  protected override render(): unknown {
    const { lab, study, say } = this;
    if (!study?.tracks[0]) return nothing;
    const { tracks, impact, results } = study;
    const found = study.times[study.chosen];
    const windows = windowsOf(study);
    // A long recording is cut to the neighbourhood of the impact. That must hold still while a window is dragged.
    const reach = found === undefined ? Infinity : study.reach;
    const near = tracks.map((track) =>
      thinned(between(track, (found ?? 0) - reach, (found ?? 0) + reach), MOST_POINTS),
    );
    const [x = 1, y = 0] = results?.line ?? (tracks[0]?.axes[1] ? [1, 1] : []);
    const axes = results?.line
      ? [Math.abs(y) > Math.abs(x) ? 1 : 0]
      : indices(tracks[0]?.axes.length ?? 1);
    const height = this.room
      ? Math.max(HEIGHTS.least, this.room / axes.length - HEIGHTS.heading)
      : HEIGHTS.usual;
    const times = [...new Set(near.flatMap((track) => track.times))].sort((a, b) => a - b);
    const plots = axes.map((axis) => {
      const points = near.flatMap(({ name, times, axes }, at): Series[] =>
        axes[axis]
          ? [
              {
                label: name,
                colour: discColour(at),
                style: "points",
                at: times,
                values: axes[axis],
              },
            ]
          : [],
      );
      const curves = (impact?.parties ?? []).flatMap(({ before, after }) =>
        [before, after].map(({ curve }): Series => {
          const [from, to] = [Math.min(curve.from, curve.origin), Math.max(curve.to, curve.origin)];
          const at = indices(CURVE_POINTS + 1).map(
            (step) => from + ((to - from) * step) / CURVE_POINTS,
          );
          const colour = curve === before.curve ? "before" : "after";
          return {
            label: "",
            colour,
            isFit: true,
            at,
            values: at.map((time) => curve.valueAt(time)[axis] ?? 0),
          };
        }),
      );
      const isVelocity = tracks[0]?.isVelocity;
      const title = `${say(isVelocity ? "slider.velocity" : "slider.position")}${tracks[0]?.axes[1] ? `, ${"xy"[axis]}` : ""} (${isVelocity ? "m/s" : "m"})`;
      return showPlot(lab, {
        ...{ title, height, series: [...curves, ...points] },
        summary: say("data.summary", { title, names: tracks.map(({ name }) => name).join(", ") }),
        x: { label: say("plot.time"), values: times, range: rangeCloseTo(times) },
        y: { range: rangeCloseTo(points.flatMap(({ values }) => values)) },
        bands: {
          edges: windows,
          colours: ["before", "after"],
          move: (edge, to) => moveWindow(lab, study, edge, to),
        },
      });
    });
    return html`<div>${plots}</div>`;
  }
}

defineTag("carom-tracks", Tracks);
