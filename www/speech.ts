import { html } from "./dom.ts";

const voice = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const checkbox = html("input", { type: "checkbox" });

/** The switch for speaking aloud. It shows once the browser has a voice, which may be late. */
export const speakSwitch = html("label", { class: "check" }, checkbox, "Speak");

function showIfVoiced(): void {
  speakSwitch.hidden = !voice?.getVoices().length;
}
showIfVoiced();
if (voice) voice.onvoiceschanged = showIfVoiced;
checkbox.addEventListener("change", () => voice?.cancel());

/** Says one phrase, cutting off the last. Nothing waits for it to end. */
export function speak(phrase: string): void {
  if (!checkbox.checked) return;
  const utterance = new SpeechSynthesisUtterance(phrase);
  utterance.lang = "en";
  voice?.cancel();
  voice?.speak(utterance);
}
