/** Small sounds, made on the spot from a few fading tones. */
import { MathUtils } from "three";
import type { Sound } from "../types";

interface Tone {
  hertz: number;
  seconds: number;
  loudness: number;
  after?: number;
  /** The pitch that it slides to. */
  to?: number;
  wave?: OscillatorType;
}

/** Plastic on plastic: two short tones that are out of tune with each other. */
function tick(hertz: number, after: number, loudness: number): Tone[] {
  return [
    { hertz, to: hertz * 0.8, seconds: 0.035, loudness, after, wave: "triangle" },
    { hertz: hertz * 2.76, seconds: 0.018, loudness: loudness * 0.6, after },
  ];
}

function rattle(count: number, seconds: number, lowest: number, highest: number): Tone[] {
  return Array.from({ length: count }, (_, index) => {
    const late = (index + Math.random()) / count;
    return tick(MathUtils.randFloat(lowest, highest), late ** 1.6 * seconds, 0.22 * (1.15 - late));
  }).flat();
}

const SOUNDS: Record<Sound, () => Tone[]> = {
  click: () => [...tick(1500, 0, 0.25), ...tick(2100, 0.022, 0.3)],
  step: () => tick(MathUtils.randFloat(520, 640), 0, 0.07),
  clatter: () => rattle(26, 0.55, 1100, 3400),
  dice: () => rattle(9, 0.5, 700, 1400),
  thud: () => [{ hertz: 150, to: 45, seconds: 0.25, loudness: 0.55 }, ...tick(420, 0, 0.2)],
  clang: () =>
    [1, 1.51, 2.76, 4.07, 5.4].map((ratio) => ({
      hertz: 410 * ratio,
      seconds: 1.1 / ratio ** 0.5,
      loudness: 0.2 / ratio,
    })),
  zap: () => [{ hertz: 1700, to: 160, seconds: 0.22, loudness: 0.12, wave: "sawtooth" }],
  warp: () =>
    [0, 1, 2].map((at) => ({
      hertz: 260 + at * 130,
      to: 1900,
      seconds: 0.55,
      loudness: 0.09,
      after: at * 0.07,
    })),
  fanfare: () =>
    [523, 659, 784, 1047].map((hertz, at) => ({
      hertz,
      seconds: 0.45,
      loudness: 0.16,
      after: at * 0.1,
      wave: "triangle",
    })),
};

export class Sounds {
  muted = false;
  private audio?: AudioContext;

  play(sound: Sound, after = 0, pitch = 1): void {
    // Browsers keep a page silent until it has been touched.
    if (this.muted || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    this.audio ??= new AudioContext();
    const { audio } = this;
    if (audio.state === "suspended") audio.resume();
    for (const tone of SOUNDS[sound]()) {
      const start = audio.currentTime + after + (tone.after ?? 0);
      const end = start + tone.seconds;
      const voice = new OscillatorNode(audio, { type: tone.wave });
      const volume = new GainNode(audio);
      voice.frequency.setValueAtTime(tone.hertz * pitch, start);
      voice.frequency.exponentialRampToValueAtTime((tone.to ?? tone.hertz) * pitch, end);
      volume.gain.setValueAtTime(tone.loudness, start).exponentialRampToValueAtTime(0.001, end);
      voice.connect(volume).connect(audio.destination);
      voice.start(start);
      voice.stop(end);
    }
  }

  close(): void {
    this.muted = true;
    this.audio?.close();
  }
}
