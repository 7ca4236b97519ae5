import { app } from "../act.ts";
import { type Child, html } from "../dom.ts";

const voice = globalThis.speechSynthesis as SpeechSynthesis | undefined;
let speaking = false;

// Voices may load late.
if (voice) voice.onvoiceschanged = () => app.redraw();

/** The switch for speaking aloud, if the browser has a voice. */
export function speakSwitch(): Child {
  const onchange = () => {
    speaking = !speaking;
    voice?.cancel();
  };
  const box = html("input", { type: "checkbox", checked: speaking || null, onchange });
  return Boolean(voice?.getVoices().length) && html("label", { class: "check" }, box, "Speak");
}

/** Says one phrase, cutting off the last. Nothing waits for it to end. */
export function speak(phrase: string): void {
  if (!speaking) return;
  const utterance = new SpeechSynthesisUtterance(phrase);
  utterance.lang = "en";
  voice?.cancel();
  voice?.speak(utterance);
}
