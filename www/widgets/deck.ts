import { byId, html, set } from "../dom.ts";
import type { Action, Code } from "../view.d.ts";
import { arrowKeys } from "./arrows.ts";
import { faces, index } from "./cards.ts";
import { sends } from "./controls.ts";

let pick: (card: Code) => Action;

/** The buttons are made once, so that focus survives every pick. */
export function makeDeck(): void {
  for (const face of faces().values()) {
    const card = { type: "button", value: face.code, "aria-label": face.name };
    byId("deck").append(
      html("button", { ...card, onclick: sends(() => pick(face.code)) }, index(face)),
    );
  }
  arrowKeys(byId("deck"));
}

export function drawDeck(picked: Code[], onPick = pick): void {
  pick = onPick;
  for (const card of byId("deck").querySelectorAll("button")) {
    set(card, { "aria-pressed": picked.includes(card.value) });
  }
}
