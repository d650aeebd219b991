// A run by ear: a tone for each body, which is higher the faster it goes, and a click for each impact.

import { positionIn, speedIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { clamp } from "../../base/maths/rounding.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Collision } from "../../engine/types.ts";
import type { Lab } from "../../model/lab/lab.ts";

const CLICK_SECONDS = 0.05;
const PITCH_HZ = 1400;
/** Clicks any closer would be a buzz. */
const LEAST_GAP_SECONDS = 0.03;
const LOWEST_HZ = 165;
const OCTAVES = 2.5;
const TONE_VOLUME = 0.07;
const GLIDE_SECONDS = 0.015;
const TIMBRES = ["sine", "square", "sawtooth"] as const;

/** One for the page, made at the first click: a browser allows sound only after a user's gesture. */
let context: AudioContext | undefined;
let lastClickAt = -Infinity;

function click(loudness: number): void {
  context ??= new AudioContext();
  void context.resume();
  const now = context.currentTime;
  if (now - lastClickAt < LEAST_GAP_SECONDS) return;
  lastClickAt = now;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: PITCH_HZ });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.01 + 0.5 * loudness, now);
  volume.gain.exponentialRampToValueAtTime(1e-4, now + CLICK_SECONDS);
  tone.connect(volume).connect(context.destination);
  tone.start(now);
  tone.stop(now + CLICK_SECONDS);
}

export function setSound(lab: Lab, isOn: boolean): void {
  lab.focus.set({ hasSound: isOn });
  if (isOn) click(0.3);
}

/** A body's tone. It is heard from the side of the figure that the body is on. */
class Voice {
  readonly #tone: OscillatorNode;
  readonly #volume: GainNode;
  readonly #side: StereoPannerNode;

  constructor(context: AudioContext, type: OscillatorType) {
    this.#tone = new OscillatorNode(context, { type });
    this.#volume = new GainNode(context, { gain: 0 });
    this.#side = new StereoPannerNode(context);
    this.#tone.connect(this.#volume).connect(this.#side).connect(context.destination);
    this.#tone.start();
  }

  /** `pace` is its speed as a share of the run's greatest, and `side` is from −1 to 1. */
  follow(pace: number, side: number): void {
    const { currentTime } = this.#tone.context;
    const glide = (parameter: AudioParam, value: number): unknown =>
      parameter.setTargetAtTime(value, currentTime, GLIDE_SECONDS);
    glide(this.#tone.frequency, LOWEST_HZ * 2 ** (OCTAVES * clamp(pace, 0, 1.5)));
    glide(
      this.#volume.gain,
      TONE_VOLUME * Math.min(1, 20 * pace) * (this.#tone.type === "sine" ? 1 : 0.4),
    );
    glide(this.#side.pan, clamp(side, -1, 1));
  }

  stop(): void {
    this.follow(0, 0);
    this.#tone.stop(this.#tone.context.currentTime + 5 * GLIDE_SECONDS);
  }
}

/** Only the first few bodies that can move have a tone, each of its own colour. */
export function soundRun(lab: Lab, signal: AbortSignal): void {
  const voices: Voice[] = [];
  const hush = (): void => {
    for (const voice of voices.splice(0)) voice.stop();
  };
  const follow = (): void => {
    const { focus, playback } = lab;
    if (!context || !focus.hasSound || !playback.isPlaying) {
      hush();
      return;
    }
    const [{ frame, masses, appearance, count }, { min, max }] = [lab.shown, lab.view];
    const bodies = count > BODIES.named ? [] : indices(count).filter((body) => masses[body]);
    for (const [at, type] of TIMBRES.entries()) {
      const body = bodies[at];
      if (body === undefined) break;
      const across = (positionIn(frame, body)[0] - min[0]) / (max[0] - min[0]);
      voices[at] ??= new Voice(context, type);
      voices[at].follow(speedIn(frame, body) / appearance.topSpeed, 2 * across - 1);
    }
  };
  const strike = (latest: readonly Collision[]): void =>
    click(Math.max(...latest.map(({ impulse }) => lab.shown.strengthOf(impulse))));
  lab.events.on("collisions", (latest) => lab.focus.hasSound && strike(latest), signal);
  for (const name of ["frame", "change"] as const) lab.events.on(name, follow, signal);
  // A page that is out of sight gets no frames, and its tones would stand.
  document.addEventListener("visibilitychange", hush, { signal });
  signal.addEventListener("abort", hush);
}
