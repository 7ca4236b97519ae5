import { type Child, html } from "../dom.ts";
import type { Action, Code, Guess } from "../view.d.ts";
import { face, inline } from "./cards.ts";
import { button } from "./controls.ts";

/** Owns up to guessed suits, and offers each card's other suits. */
export function guesses(all: Guess[], settle: (guess: Code, card: Code) => Action): Child {
  const rows = all.map(({ card, choices }) => {
    const buttons = choices.map((choice) =>
      button(inline([choice]), settle(card, choice), { "aria-current": choice === card || null }),
    );
    return html("div", { role: "group", "aria-label": `Guessed: ${face(card).name}` }, ...buttons);
  });
  const words = "These suits were guessed. Tap the real ones if a flush or nobs depends on them.";
  return (
    all.length > 0 && html("div", { id: "guesses", class: "box" }, html("p", {}, words), ...rows)
  );
}
