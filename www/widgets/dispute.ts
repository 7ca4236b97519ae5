import { type Child, html } from "../dom.ts";
import type { Action, Offer, PeggedFor, ScoringAction } from "../view.d.ts";
import { button, checkbox, MAIN } from "./controls.ts";

const score = (score: ScoringAction): Action => ({ on: { board: { score } } });
const settle = (accept: boolean) => score({ settle: { accept } });

/** The way back to the board from a dispute, which puts it right if it is not. */
export function settleButton({ accept }: Offer): HTMLElement {
  return button(accept ?? "To the board", settle(true), { id: "settle", ...(accept && MAIN) });
}

/** What has been pegged beside what should have been, and the way to leave the board alone. */
export function findings({ findings, accept, pegged }: Offer): Child {
  return (
    findings.length > 0 &&
    html(
      "div",
      { id: "findings", class: "box" },
      html("p", {}, findings.join(" ")),
      ...pegged.map(entries),
      accept && button("Leave the board as it is", settle(false), { id: "decline", class: "link" }),
    )
  );
}

function entries({ title, subject, entries }: PeggedFor): HTMLElement {
  const boxes = entries.map(([place, words, isFor]) =>
    checkbox(words, isFor, (on) => score({ peggedFor: [place, on ? subject : null] })),
  );
  return html("fieldset", {}, html("legend", { class: "quiet" }, title), ...boxes);
}
