import type { TableView } from "../../../view.d.ts";

/** Notes, in semitones above middle C. */
const TUNES = {
  won: [0, 4, 7, 12],
  wonWell: [0, 4, 7, 12, 16, 19, 24],
  lost: [4, 0],
  skunked: [3, 2, 1, -5],
};
const CARDS = { deal: 6, throw: 2, card: 1, other: 0 };

interface Speaker {
  audio: AudioContext;
  noise: AudioBuffer;
}

/** Longer than the longest tune. */
const REST_MS = 2500;

let opened: Speaker | undefined;
let resting: number | undefined;

/** A running context drains the battery, so it is stopped whenever nothing is sounding. */
function restSoon(): void {
  clearTimeout(resting);
  resting = setTimeout(() => opened?.audio.suspend(), REST_MS);
}

// On iOS a context does not recover from a switch of apps, and a new one does.
document.addEventListener("visibilitychange", () => {
  void opened?.audio.close();
  opened = undefined;
});

/** Opening it takes longer than any tap should. */
export function speaker(): Speaker {
  if (opened) return opened;
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  opened = { audio, noise };
  void audio.suspend();
  return opened;
}

/** The cards and pegs of the last event, and a tune for an occasion. */
export function sound({ cue, ending }: TableView): void {
  const { audio, noise } = speaker();
  // A browser keeps it silent until the player has tapped something.
  if (navigator.userActivation?.hasBeenActive === false) return;
  void audio.resume();
  restSoon();
  const now = audio.currentTime;
  for (let card = 0; card < CARDS[cue.event]; card++) swish(audio, noise, now + 0.07 * card);
  for (const [place, [side]] of cue.pegs.entries()) {
    tone(audio, side === 0 ? 900 : 640, now + 0.4 + 0.12 * place, 0.07);
  }
  const tune =
    ending?.won || cue.is_perfect
      ? TUNES[ending?.skunk || cue.is_perfect ? "wonWell" : "won"]
      : ending && TUNES[ending.skunk ? "skunked" : "lost"];
  for (const [place, note] of (tune || []).entries()) {
    tone(audio, 261.6 * 2 ** (note / 12), now + 0.6 + 0.14 * place, 0.5);
  }
}

/** A card on felt: a breath of noise. */
function swish(audio: AudioContext, buffer: AudioBuffer, at: number): void {
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800 }))
    .connect(fading(audio, at, 0.09));
  noise.start(at);
}

/** A peg in wood if it is short, and a note if it is long. */
function tone(audio: AudioContext, frequency: number, at: number, seconds: number): void {
  const wave = new OscillatorNode(audio, { type: "triangle", frequency });
  wave.connect(fading(audio, at, seconds));
  wave.start(at);
  wave.stop(at + seconds);
}

function fading(audio: AudioContext, at: number, seconds: number): GainNode {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(0.14, at + 0.005)
    .exponentialRampToValueAtTime(0.001, at + seconds);
  volume.connect(audio.destination);
  return volume;
}
