import { arrowKeys } from "./arrows.ts";
import { faces, index } from "./cards.ts";
import { button, byId, does, fill, set } from "./dom.ts";

/** The buttons are made once, so that focus survives every pick. */
export function makeDeck(): void {
  const cards = [...faces().values()].map((face) =>
    button({ ...does("deck", face.code), "aria-label": face.name }, index(face)),
  );
  arrowKeys(fill(byId("deck"), ...cards));
}

export function drawDeck(picked: string[]): void {
  for (const card of byId("deck").querySelectorAll("button")) {
    const pressed = String(picked.includes(card.value));
    if (card.getAttribute("aria-pressed") !== pressed) set(card, { "aria-pressed": pressed });
  }
}
