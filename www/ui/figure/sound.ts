import type { Collision } from "../../engine/types.ts";
import type { Lab } from "../../model/lab/lab.ts";

const CLICK_SECONDS = 0.05;
const PITCH_HZ = 1400;
/** Clicks any closer would be a buzz. */
const LEAST_GAP_SECONDS = 0.03;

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

/** Clicks for each impact that is played through, louder with its impulse. */
export function soundImpacts(lab: Lab, signal: AbortSignal): void {
  const sound = (latest: readonly Collision[]): void =>
    click(Math.max(...latest.map(({ impulse }) => lab.shown.strengthOf(impulse))));
  lab.events.on("collisions", (latest) => lab.focus.hasSound && sound(latest), signal);
}
