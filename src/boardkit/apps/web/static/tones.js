// The table's short sounds. They are made by the browser, so there is no file to load.

import { inClass, page } from "./page.js";
import { isOn } from "./preferences.js";

// Each tune is a waveform, the length of a note in seconds, and the notes in hertz.
const TUNES = {
  dice: ["square", 0.045, [190, 260, 170, 230]],
  walk: ["triangle", 0.07, [330, 392]],
  card: ["triangle", 0.09, [523]],
  right: ["sine", 0.11, [523, 659, 784]],
  wrong: ["triangle", 0.18, [233, 175]],
  prize: ["sine", 0.08, [988, 1319]],
  end: ["sine", 0.14, [523, 659, 784, 1047]],
};
const VOLUME = 0.08;

let speaker = null;

/** Sounds are on at first, except on the pupils' devices in a class, which would all play at once. */
export const hasSounds = () => isOn("sounds", !inClass() || page.state.role === "host");

/** Browsers let a page make sounds only from a tap or a key, so this is called at each of them. */
export function wakeSpeaker() {
  if (!page.state?.staged || !hasSounds() || !window.AudioContext) return;
  speaker ??= new AudioContext();
  speaker.resume();
}

export function playTune(name) {
  if (!speaker || !TUNES[name] || !hasSounds()) return;
  const [type, length, notes] = TUNES[name];
  notes.forEach((frequency, place) => {
    const start = speaker.currentTime + place * length;
    const [note, volume] = [new OscillatorNode(speaker, { type, frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 20, start + length);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + length);
  });
}
