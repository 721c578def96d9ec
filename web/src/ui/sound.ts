import { settings } from '$/browser/settings.svelte';

/** Each sound is a few synthesised notes: pitch in hertz, start and length in seconds. */
const SOUNDS = {
  turn: {
    wave: 'sine',
    notes: [
      [660, 0, 0.2],
      [880, 0.11, 0.35],
    ],
  },
  card: { wave: 'triangle', notes: [[420, 0, 0.06]] },
  build: {
    wave: 'triangle',
    notes: [
      [170, 0, 0.1],
      [125, 0.05, 0.14],
    ],
  },
  coins: {
    wave: 'sine',
    notes: [
      [1570, 0, 0.1],
      [2090, 0.06, 0.22],
    ],
  },
  hit: {
    wave: 'sawtooth',
    notes: [
      [90, 0, 0.12],
      [55, 0.05, 0.3],
    ],
  },
  reward: {
    wave: 'sine',
    notes: [
      [523, 0, 0.15],
      [659, 0.08, 0.15],
      [784, 0.16, 0.3],
    ],
  },
  end: {
    wave: 'triangle',
    notes: [
      [392, 0, 0.2],
      [523, 0.16, 0.2],
      [784, 0.32, 0.7],
    ],
  },
} as const;

export type Sound = keyof typeof SOUNDS;

/** A sound that could not start within this time has lost its meaning. */
const LATEST_MS = 300;

let context: AudioContext | undefined;

async function wake(): Promise<AudioContext> {
  context ??= new AudioContext();
  await context.resume();
  return context;
}

// Browsers hold all sound back until a gesture, and some only wake within one.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => settings.sound && void wake(), true);
}

export function sound(name: Sound, delay = 0): void {
  if (!settings.sound) return;
  const asked = performance.now();
  void wake().then((audio) => performance.now() - asked < LATEST_MS && playOn(audio, name, delay));
}

function playOn(audio: AudioContext, name: Sound, delay: number): void {
  for (const [frequency, offset, length] of SOUNDS[name].notes) {
    const start = audio.currentTime + delay + offset;
    const voice = new OscillatorNode(audio, { type: SOUNDS[name].wave, frequency });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
