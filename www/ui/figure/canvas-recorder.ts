// Films a canvas with the browser's own recorder.

import { Refusal } from "../../base/text/refusal.ts";

const FRAME_RATE = 30;
/** In order of choice. Slides and phones take H.264 most readily. */
const FORMATS = [
  { type: "video/mp4;codecs=avc1", extension: "mp4" },
  { type: "video/webm;codecs=vp8", extension: "webm" },
  { type: "video/mp4", extension: "mp4" },
] as const;

/** Nothing where the browser cannot record. */
export function videoFormat(): (typeof FORMATS)[number] | undefined {
  const canFilm = "MediaRecorder" in globalThis && "captureStream" in HTMLCanvasElement.prototype;
  return FORMATS.find(({ type }) => canFilm && MediaRecorder.isTypeSupported(type));
}

/** It runs from when it is made until `stop`. Time stands still in a hidden tab, and so does the video. */
export class CanvasRecorder {
  readonly #recorder: MediaRecorder;
  readonly #pieces: Blob[] = [];
  readonly #stopped: Promise<unknown>;
  #hasFailed = false;
  /** In milliseconds. */
  readonly #hidden = { since: 0, inAll: 0 };

  constructor(canvas: HTMLCanvasElement, mimeType: string) {
    const recorder = new MediaRecorder(canvas.captureStream(FRAME_RATE), { mimeType });
    recorder.addEventListener("dataavailable", ({ data }) => this.#pieces.push(data));
    recorder.addEventListener("error", () => (this.#hasFailed = true));
    this.#stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
    this.#recorder = recorder;
    recorder.start();
    document.addEventListener("visibilitychange", this.#followPage);
  }

  /** Paints every frame for as long as it `goesOn`. Resolves to the seconds that this took. */
  async film(paint: () => unknown, goesOn: (seconds: number) => boolean): Promise<number> {
    const start = this.#seconds;
    while (!this.#hasFailed && goesOn(this.#seconds - start)) {
      paint();
      await new Promise(requestAnimationFrame);
    }
    return this.#seconds - start;
  }

  stop(): void {
    const recorder = this.#recorder;
    document.removeEventListener("visibilitychange", this.#followPage);
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of recorder.stream.getTracks()) track.stop();
  }

  /** Resolves once it has stopped. */
  async video(): Promise<Blob> {
    await this.#stopped;
    const video = new Blob(this.#pieces, { type: this.#pieces[0]?.type });
    if (this.#hasFailed || video.size === 0) throw new Refusal("view.videoFailed");
    return video;
  }

  get #seconds(): number {
    return (performance.now() - this.#hidden.inAll) / 1000;
  }

  readonly #followPage = (): void => {
    if (this.#recorder.state === "inactive") return;
    if (document.hidden) this.#hidden.since = performance.now();
    else this.#hidden.inAll += performance.now() - this.#hidden.since;
    this.#recorder[document.hidden ? "pause" : "resume"]();
  };
}
