import { app } from "../act.ts";
import { type Child, html } from "../dom.ts";

const voice = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const MS_A_LETTER = 65;
/** Safari drops a line that is queued straight after a cancel. */
const AFTER_CANCEL_MS = 80;
let speaking = false;
let waiting: number | undefined;
let quietAt = 0;
let lastSaid = "";

// Voices may load late.
if (voice) voice.onvoiceschanged = () => app.redraw();

/** The switch for speaking aloud, if the browser has a voice. */
export function speakSwitch(): Child {
  const onchange = () => {
    speaking = !speaking;
    hush();
    // Safari speaks later only if its first line comes with a tap.
    if (speaking) voice?.speak(new SpeechSynthesisUtterance(""));
  };
  const box = html("input", { type: "checkbox", checked: speaking || null, onchange });
  return Boolean(voice?.getVoices().length) && html("label", { class: "check" }, box, "Speak");
}

/** Says one phrase, cutting off the last. Nothing waits for it to end. */
export function speak(phrase: string): void {
  if (!speaking) return;
  const isCutOff = hush();
  if (isCutOff) waiting = setTimeout(speakNext, AFTER_CANCEL_MS, phrase);
  else speakNext(phrase);
}

/** Says whether there was a line to cut off. */
function hush(): boolean {
  const wasBusy = Boolean(voice?.speaking || voice?.pending || waiting);
  clearTimeout(waiting);
  [quietAt, lastSaid, waiting] = [0, "", undefined];
  if (wasBusy) voice?.cancel();
  return wasBusy;
}

/** Says one phrase, after whatever is still being said. */
export function speakNext(phrase: string): void {
  // A tap that changes nothing, such as picking a card, brings the same words again.
  if (!speaking || phrase === lastSaid) return;
  [lastSaid, waiting] = [phrase, undefined];
  const utterance = new SpeechSynthesisUtterance(phrase);
  utterance.lang = "en";
  voice?.speak(utterance);
  quietAt = Math.max(quietAt, performance.now()) + MS_A_LETTER * phrase.length;
}

/** Roughly how long the voice has yet to run. Its own word that it has ended may never come. */
export function stillToSay(): number {
  return voice?.speaking ? Math.max(0, quietAt - performance.now()) : 0;
}
