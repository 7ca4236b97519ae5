import type { Page } from "../target/page/core.js";
import type { Act } from "./controls.ts";
import { announce, byId, say, set } from "./dom.ts";
import type { Complaint } from "./view.d.ts";

/** Listens to everything that is typed: a hand, the scores and a practice total. */
export function listenToFields(page: Page, act: Act, draw: () => void): void {
  const typed = byId<HTMLInputElement>("typed");
  onSubmit("entry", () => {
    const complaint = page.enter(typed.value);
    complain(complaint);
    if (complaint) return;
    typed.value = "";
    draw();
    // On a phone, this puts away the keyboard that would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) byId("readout").focus();
  });
  typed.addEventListener("input", () => complain(null));

  for (const side of ["mine", "theirs"]) {
    byId(side).addEventListener("input", () => {
      page.enterScore(byId<HTMLInputElement>("mine").value, byId<HTMLInputElement>("theirs").value);
      draw();
    });
    byId(side).addEventListener("blur", () => setTimeout(draw));
  }

  const total = byId<HTMLInputElement>("total");
  onSubmit("claim", () => {
    act("claim", total.value);
    if (!byId("claim").hidden) return;
    total.value = "";
    byId("next").focus();
  });
  byId("next").addEventListener("click", () => setTimeout(() => total.focus()));
}

export function complain(complaint: Complaint | null): void {
  const typed = byId<HTMLInputElement>("typed");
  say(byId("complaint"), complaint?.message ?? null);
  set(typed, { "aria-invalid": complaint && true });
  if (!complaint) return;
  announce(complaint.message);
  typed.focus();
  typed.setSelectionRange(complaint.start, complaint.end);
  byId("complaint").scrollIntoView({ block: "nearest" });
}

function onSubmit(form: string, submit: () => void): void {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}
