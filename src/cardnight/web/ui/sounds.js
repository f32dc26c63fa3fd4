/** Soft sounds, made on the spot from sine waves. */

import { setting } from "../settings/settings.js";

/** @typedef {[hertz: number, starts: number, lasts: number, volume: number]} Note  In seconds. */

/** @type {Record<"turn" | "card" | "win", Note[]>} */
const SOUNDS = {
  turn: [
    [587, 0.1, 0.3, 0.12],
    [880, 0.22, 0.5, 0.1],
  ],
  card: [
    [210, 0, 0.07, 0.16],
    [1300, 0, 0.025, 0.03],
  ],
  win: [
    [523, 0.15, 0.4, 0.09],
    [659, 0.27, 0.4, 0.09],
    [784, 0.39, 0.4, 0.09],
    [1047, 0.54, 0.9, 0.08],
  ],
};
const ATTACK = 0.006;
const SILENCE = 0.0001;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only from a gesture on, and a phone suspends it again when it sleeps. */
function wake() {
  if (!setting("sound") || navigator.userActivation?.hasBeenActive === false) return;
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * Does nothing when muted, or before the player has first touched the page.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  if (navigator.userActivation?.hasBeenActive) wake();
  // Notes given to a suspended context would all ring out later, at once.
  if (!setting("sound") || audio?.state !== "running") return;
  for (const [frequency, starts, lasts, volume] of SOUNDS[name]) {
    const start = audio.currentTime + starts;
    const tone = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + lasts);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}

for (const gesture of ["click", "keyup"]) addEventListener(gesture, wake);
