import { app } from "../act.ts";
import { announce, byId, set } from "../dom.ts";
import type { Complaint } from "../view.d.ts";

/** Listens to the field in which a hand is typed or pasted. */
export function listenToEntry(): void {
  const typed = byId<HTMLInputElement>("typed");
  function enter(): void {
    // A pasted hand has counted already, and the Enter that follows is from habit.
    if (typed.value) app.act({ enter: typed.value });
  }
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    enter();
  });
  typed.addEventListener("input", (event) => {
    // After a paste the browser scrolls to the field, so the answer waits until it has.
    if ((event as InputEvent).inputType === "insertFromPaste") setTimeout(enter);
    else complain(null);
  });
}

/** Empties the field of text that has been taken, unless it was changed while the page arrived. */
export function clearEntry(taken: string): void {
  const typed = byId<HTMLInputElement>("typed");
  if (typed.value !== taken) return;
  typed.value = "";
  // On a phone, this puts away the keyboard that would cover the answer.
  if (matchMedia("(pointer: coarse)").matches) byId("readout").focus({ preventScroll: true });
}

export function complain(complaint: Complaint | null): void {
  const [typed, words] = [byId<HTMLInputElement>("typed"), byId("complaint")];
  set(typed, { "aria-invalid": complaint && true });
  if (words.textContent || complaint) words.textContent = complaint?.message ?? "";
  if (!complaint) return;
  announce(complaint.message);
  typed.focus();
  typed.setSelectionRange(complaint.start, complaint.end);
  words.scrollIntoView({ block: "nearest" });
}
