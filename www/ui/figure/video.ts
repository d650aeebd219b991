// A run as a short video, of what the figure shows as it plays. So it hides all that the figure does.

import { download, fileName } from "../../base/files/download.ts";
import { LIGHT_PALETTE } from "../../base/theme/palette.ts";
import { Camera } from "../../drawing/camera.ts";
import { paintCanvas } from "../../drawing/paint-canvas.ts";
import type { Shape } from "../../drawing/shapes.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { CanvasRecorder, videoFormat } from "./canvas-recorder.ts";
import { cameraForPaper, drawForPaper } from "./save.ts";

export const LONGEST_VIDEO_SECONDS = 30;
/** The first and the last picture stand for so many seconds. */
const STILL = 0.5;
/** Encoders want an even width and height, which this gives. */
const PIXEL_RATIO = 2;
/** In pixels: a strip under the figure for the clock. */
const CLOCK_HEIGHT = 24;

/** Whoever may not play the run may not record it either. */
export const canRecord = (lab: Lab): boolean =>
  lab.shows("playback") && videoFormat() !== undefined;

/** A video has no timeline to say how slow its motion is, so it gets the clock. */
function paintFrame(canvas: HTMLCanvasElement, lab: Lab, camera: Camera): void {
  const { shown, words } = lab;
  const figure = drawForPaper(lab, camera);
  const [width, height] = camera.size;
  const clock: Shape = {
    ...{ text: `t = ${words.time(shown.time)} s`, at: [8, height + CLOCK_HEIGHT / 2] },
    ...{ align: "start", size: 14, fill: LIGHT_PALETTE.ink },
  };
  const around = lab.shows("timeline") ? [...figure.around, clock] : figure.around;
  const drawing = { ...figure, around, size: [width, height + CLOCK_HEIGHT] as const };
  paintCanvas(canvas, drawing, PIXEL_RATIO, LIGHT_PALETTE.background);
}

/**
 * Plays the run from its start, and saves that. It ends with the timeline, where play stops, when
 * the run is changed, or when `signal` aborts.
 */
export async function saveVideo(lab: Lab, signal: AbortSignal): Promise<void> {
  const format = videoFormat();
  if (!format) return;
  const { playback, words } = lab;
  playback.pause();
  const { end } = lab.shown;
  await playback.seek(0);
  const { size, visible, margins } = cameraForPaper(lab);
  const camera = new Camera([size[0], Math.round(size[1])], visible, margins);
  const { runNumber } = playback;
  const isWanted = (): boolean => !signal.aborted && playback.runNumber === runNumber;
  const canvas = document.createElement("canvas");
  paintFrame(canvas, lab, camera);
  const paint = (): unknown => playback.isSeeking || paintFrame(canvas, lab, camera);
  // The third share is for frames that come late.
  const longest = LONGEST_VIDEO_SECONDS - 3 * STILL;
  const recorder = new CanvasRecorder(canvas, format.type);
  const hold = () => recorder.film(paint, (seconds) => isWanted() && seconds < STILL);
  const isPlaying = (): boolean => isWanted() && playback.isPlaying && lab.shown.time < end;
  let played = 0;
  try {
    await hold();
    if (isWanted()) playback.play();
    played = await recorder.film(paint, (seconds) => isPlaying() && seconds < longest);
    if (isWanted()) playback.pause();
    await hold();
  } finally {
    recorder.stop();
  }
  download(fileName(words.title, format.extension), await recorder.video());
  if (played < longest || !isWanted()) return;
  const values = { time: words.time(lab.shown.time), seconds: String(LONGEST_VIDEO_SECONDS) };
  lab.focus.notify(words.translate("view.videoCut", values));
}
