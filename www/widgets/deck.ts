import { byId, html, set } from "../dom.ts";
import type { Action, Code, Keys, Screen } from "../view.d.ts";
import { arrowKeys } from "./arrows.ts";
import { faces, index } from "./cards.ts";
import { button, sends } from "./controls.ts";

let pick: (card: Code) => Action;

/** The 52 cards and the 13 ranks. The buttons are made once, so that focus survives every pick. */
export function makeDeck(): void {
  for (const face of faces().values()) {
    const key = {
      type: "button",
      value: face.code,
      "aria-label": face.name,
      // A pair is two taps on one rank.
      "data-repeats": !face.suit || null,
      onclick: sends(() => pick(face.code)),
    };
    byId(face.suit ? "deck" : "ranks").append(html("button", key, index(face)));
  }
  // Each switch takes a place that its keys leave empty.
  byId("deck").append(otherKeys("No suits", "ranks"));
  byId("ranks").append(otherKeys("With suits", "deck"));
  arrowKeys(byId("deck"));
  arrowKeys(byId("ranks"));
}

function otherKeys(label: string, keys: Keys): HTMLElement {
  return button(label, { keys }, { class: "other-keys", "data-waits-for": `#${keys} .other-keys` });
}

export function drawDeck({ picked, keys, has_other_keys }: Screen, onPick = pick): void {
  pick = onPick;
  byId("deck").hidden = keys !== "deck";
  byId("ranks").hidden = keys !== "ranks";
  byId("ranks").classList.toggle("alone", !has_other_keys);
  for (const card of byId("deck").querySelectorAll<HTMLButtonElement>("[value]")) {
    set(card, { "aria-pressed": picked.includes(card.value) });
  }
}
