import { type Child, html, unseen } from "../../../dom.ts";
import type { Sitting } from "../../../view.d.ts";
import { slot } from "../../../widgets/felt.ts";
import { inGame } from "../actions.ts";

export function otherSeat(seat: Sitting): HTMLElement {
  const { who, name, side, cards, on_turn } = seat;
  const isOpen = cards.some(({ card }) => card);
  const held = { class: "fan", "data-open": isOpen || null, "aria-hidden": !isOpen || null };
  return html(
    "div",
    { id: `seat-${who}`, class: "seat", "data-side": side, "data-turn": on_turn || null },
    html("p", { class: "name" }, name, go(seat), !isOpen && unseen(` holds ${cards.length}.`)),
    html("div", held, ...cards.map((card) => slot(card))),
    crib(seat),
  );
}

export function myHand({ cards, on_turn }: Sitting): HTMLElement {
  return html(
    "div",
    {
      id: "seat-me",
      role: "group",
      "aria-label": "Your cards",
      "data-turn": on_turn || null,
      "data-held": cards.length,
    },
    ...cards.map((card) => slot(card, (touch) => inGame({ touch }))),
  );
}

/** It lies by its owner. */
export function crib({ crib }: Sitting): Child {
  if (crib === null) return null;
  const card = (_: unknown, place: number) =>
    html("span", { class: "card down", style: `--place: ${place}` });
  return html(
    "div",
    { id: "crib" },
    html("span", { class: "card empty" }),
    ...Array.from({ length: crib }, card),
    html("span", { class: "label" }, "Crib"),
  );
}

export function go({ call }: Sitting): Child {
  return call && html("b", { class: "go" }, ` ${call}`);
}
