import type { Page } from "../../target/page/core.js";
import { withPage } from "../core.ts";
import { announce, byId, set } from "../dom.ts";
import type { Complaint } from "../view.d.ts";

/** Listens to the field in which a hand is typed or pasted. */
export function listenToEntry(entered: () => void): void {
  const typed = byId<HTMLInputElement>("typed");
  function enterIfAny(): void {
    const text = typed.value;
    // A pasted hand has counted already, and the Enter that follows is from habit.
    if (!text) return;
    // Text that has been changed while the page was arriving stays in the field.
    withPage((page) => typed.value === text && enter(page));
  }
  function enter(page: Page): void {
    const complaint = page.enter(typed.value);
    complain(complaint);
    if (complaint) return;
    typed.value = "";
    entered();
    // On a phone, this puts away the keyboard that would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) byId("readout").focus({ preventScroll: true });
  }
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    enterIfAny();
  });
  typed.addEventListener("input", (event) => {
    // After a paste the browser scrolls to the field, so the answer waits until it has.
    if ((event as InputEvent).inputType === "insertFromPaste") setTimeout(enterIfAny);
    else complain(null);
  });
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
